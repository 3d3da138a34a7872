import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swatchery import InputError, Price
from swatchery.color.spaces import hex_to_lab, lab_to_lch
from swatchery.recommend.brands import house
from swatchery.recommend.money import take_price
from swatchery.recommend.rules import phrases, rules
from swatchery.recommend.tones import FAMILIES, tones_of
from tests.recommend.stock import listing, stocked

BRANDS = ["NARS", "L'Oréal", "e.l.f. Cosmetics", "Black Opal", "Rose Inc", "Wet n Wild", "Nude", "Too Faced"]
BRANDS += ["Yves Saint Laurent", "Lime Crime", "Glitter Lab", "IT Cosmetics", "Make Up For Ever", "ONE/SIZE"]


@pytest.fixture(scope="module")
def catalog():
    return stocked(*(listing(str(i), "#b01030", brand=name, price=9) for i, name in enumerate(BRANDS)))


@pytest.mark.parametrize(
    ("query", "summary"),
    [
        ("matte dusty rose lipstick under $20", "dusty rose, matte, lipstick, under 20 USD"),
        ("gold glitter stick eyeshadow by nars", "gold, glitter, stick, eyeshadow, by NARS"),
        ("LOREAL Paris reds", "red, by L'Oréal"),
        ("l’oreal lipsticks", "lipstick, by L'Oréal"),
        ("elf blushes", "blush, by e.l.f. Cosmetics"),
        ("e.l.f. berries", "berry, by e.l.f. Cosmetics"),
        ("black opal foundation", "foundation, by Black Opal"),
        ("rose inc rose blush", "rose, blush, by Rose Inc"),
        ("lime crime lime", "lime, by Lime Crime"),
        ("glitter lab matte", "matte, by Glitter Lab"),
        ("nude lipstick", "nude, lipstick"),
        ("lipstick by nude", "lipstick, by Nude"),
        ("wet and wild or ysl", "by Wet n Wild or Yves Saint Laurent"),
        ("is it red", "red"),
        ("red -glitter", "red, not glitter"),
        ("red - glitter", "red, glitter"),
        ("non-sticky gloss", "lipgloss"),
        ("one/size pink/coral", "pink or coral, by ONE/SIZE"),
        ("make up for ever Y505", "by Make Up For Ever, “y505”"),
        ("rose gold eyeshadow, no glitter", "rose gold, eyeshadow, not glitter"),
        ("glitter-free pink gloss", "pink, lipgloss, not glitter"),
        ("lipstick without shimmer or gloss", "lipstick, not shimmer or metallic or glitter or gloss"),
        ("non-matte nude", "nude, not matte"),
        ("red lipstick not by nars", "red, lipstick, not by NARS"),
        ("red, not orange, not too dark", "not too dark red, not orange"),
        ("oil-free foundation", "foundation, “oil free”"),
        ("brownish nude lip liner", "brown-toned nude, lipliner"),
        ("deep matte red", "deep red, matte"),
        ("very dark red lipstick", "very dark red, lipstick"),
        ("light or dark pink", "light pink or dark pink"),
        ("red, pink and coral lipstick", "red or pink or coral, lipstick"),
        ("blue and gold eyeshadow palettes", "blue and gold, eyeshadow, palettes"),
        ("foundation for fair skin with cool undertones", "fair cool, foundation"),
        ("medium coverage foundation, medium", "medium, foundation, 60% to 85% coverage"),
        ("red lipstick for dark skin", "red, lipstick"),
        ("dark skin nude lipstick", "dark nude, lipstick"),
        ("eyeshadow for blue eyes", "eyeshadow"),
        ("pink lipstick with gold shimmer", "pink, glitter or metallic or shimmer, lipstick"),
        ("blush lipstick", "blush, lipstick"),
        ("cream blush", "cream, blush"),
        ("cream lipstick", "satin, lipstick"),
        ("shadow stick", "stick, eyeshadow"),
        ("lip oil", "lipgloss, “oil”"),
        ("rouge à lèvres mat", "matte, lipstick"),
        ("豆沙色口红", "豆沙色, lipstick"),
        ("burgandy lipstik", "burgundy, lipstick"),
        ("#A0123C matte", "#a0123c, matte"),
        ("a0123c", "#a0123c"),
        ('"hot pink" lipstick', "lipstick, “hot pink”"),
        ("cheap lipstick", "lipstick, up to 9 USD"),
    ],
)
def test_what_is_understood(catalog, query, summary):
    assert catalog.search(query).understood.summary == summary


def test_what_cannot_be_answered_is_reported(catalog):
    understood = catalog.search("pretty burgandy for green eyes").understood
    assert understood.ignored == ("pretty", "for green eyes")
    assert understood.respelt == {"burgandy": "burgundy"}


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("under $20", Price(None, 20, "$", strict=True)),
        ("< 20", Price(None, 20, None, strict=True)),
        ("10-15€", Price(10, 15, "EUR")),
        ("from £5 to £12.50", Price(5, 12.5, "GBP")),
        ("between 30 and 20 dollars", Price(20, 30, "$")),
        ("no more than 12,99 EUR", Price(None, 12.99, "EUR")),
        ("under ₹1,500", Price(None, 1500, "INR", strict=True)),
        ("over $10 under $20", Price(10, 20, "$", strict=True)),
        ("$15 or more", Price(15, None, "$")),
        ("around 10 quid", Price(8, 12, "GBP")),
        ("CA$20", Price(None, 20, "CAD")),
        ("spf 15 under 30.", Price(None, 30, None, strict=True)),
        ("shade 10-15", None),
        ("up to 24 hours", None),
        ("thunder 20", None),
    ],
)
def test_prices(text, price):
    assert take_price(text)[0] == price


@pytest.mark.parametrize(
    ("query", "cause"),
    [("$10 to 20€", "two currencies"), ("over $30 under $20", "swap"), ("red " * 99, "characters long")],
)
def test_a_search_that_cannot_be_meant_says_why(catalog, query, cause):
    with pytest.raises(InputError, match=cause):
        catalog.search(query)


PIECES = """no not free or and with for by skin eyes very too ish dark warm red blue black fair nude gloss
blush lip shadow palette stick sheer nars
under $ € 20 2w1 #fff - , ( " / 红 й \0 \ud800 .* ² ٣""".split()  # noqa: SIM905


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join) | st.text(), min_size=5))
def test_any_text_gets_matches_or_a_message(catalog, queries):
    for query in queries:
        with contextlib.suppress(InputError):
            results = catalog.search(query)
            assert bool(results) != bool(results.message)


def test_spellings_of_a_brand_are_one_house():
    assert house("nyx") == house("NYX Professional Makeup") == house("N.Y.X. Cosmetics")
    assert house("Fenty") == house("FENTY BEAUTY by Rihanna")
    assert house("KVD Vegan Beauty") == house("Kat Von D")
    assert (
        len({house(name) for name in ("Makeup by Mario", "Makeup Revolution", "Make Up For Ever", "")}) == 4
    )


def test_every_word_lies_inside_its_own_region_with_every_modifier():
    for section in ("colors", "alone"):
        for family, entries in rules("colors")[section].items():
            categories = [FAMILIES[family][0] or "eyeshadow"]
            for listed in entries:
                for modifier in ([], ["deep"], ["pale"], ["very", "bright"], ["dusty"], ["cool"]):
                    for tone in tones_of([*modifier, phrases(listed)[0]], categories):
                        assert tone.contains(hex_to_lab(tone.color)), (family, tone)
                assert tones_of(phrases(listed)[:1], categories), listed


@pytest.mark.parametrize(
    ("modifier", "color", "category", "axis", "sign"),
    [
        ("deep", "berry", "lipstick", 0, -1),
        ("pale", "pink", "blush", 0, 1),
        ("dusty", "mauve", "lipstick", 1, -1),
        ("bright", "rose", "lipstick", 1, 1),
        ("warm", "nude", "lipstick", 2, 1),
        ("cool", "nude", "lipstick", 2, -1),
        ("warm", "green", "eyeshadow", 2, -1),
        ("warm", "fair", "foundation", 2, 1),
        ("brown", "nude", "lipstick", 0, -1),
    ],
)
def test_modifiers_move_a_colour_the_way_they_say(modifier, color, category, axis, sign):
    plain, moved = (tones_of(words, [category])[0].color for words in ([color], [modifier, color]))
    assert sign * (lab_to_lch(hex_to_lab(moved)) - lab_to_lch(hex_to_lab(plain)))[axis] > 3
