from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swatchery import ColorShare, Complexion, Filter, Garment, InputError, Slot, Undertone
from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab
from swatchery.recommend.looks.rulebook import load_rules
from tests.recommend.looks.counter import color, everything, few, lch
from tests.recommend.stock import listing, skus, stocked

SPARKLING = {"shimmer", "metallic", "glitter"}
colors = st.builds(color, st.integers(0, 100), st.integers(0, 110), st.integers(0, 359))
outfits = st.lists(colors, min_size=1, max_size=4)
occasions = st.sampled_from([None, *load_rules().occasions])
skins = st.sampled_from([None, *range(1, 11), "fair cool", "olive", "deep warm"])


@pytest.fixture(scope="module")
def catalog():
    return stocked(*everything())


@pytest.fixture(scope="module")
def small():
    return stocked(*few())


def garment(slot, share, palette, **shine):
    return Garment(Slot(slot), tuple(ColorShare(*it) for it in palette.items()), share, (0, 0, 1, 1), **shine)


def is_red_family(match):
    _, chroma, hue = lch(match)
    return chroma > 15 and (hue > 330 or hue < 61)


def apart(one, other):
    return delta_e76(hex_to_lab(one.material.color), hex_to_lab(other.material.color))


@given(outfits, occasions, skins, st.booleans())
def test_any_outfit_gets_three_distinct_wearable_looks(catalog, outfit, occasion, skin, sequinned):
    looks = catalog.match_garments(outfit, occasion=occasion, skin_tone=skin, sequinned=sequinned)
    assert (len(looks), looks.notes) == (3, ())
    for look in looks:
        assert [look.eyeshadow[0].category, look.lip.category, look.blush.category] == [
            "eyeshadow",
            "lipstick",
            "blush",
        ]
        assert all(match.in_stock for match in look.products)
        assert is_red_family(look.lip) and is_red_family(look.blush)
        assert look.kind != "nearest" and look.reason and "{" not in look.reason
        assert all(lch(crease)[0] < lch(look.eyeshadow[0])[0] for crease in look.eyeshadow[1:])
    for one, other in combinations(looks, 2):
        assert min(apart(one.lip, other.lip), apart(one.eyeshadow[0], other.eyeshadow[0])) > 4.9


@given(outfits)
def test_a_small_range_still_gives_three_looks_and_no_green_or_blue_lip(small, outfit):
    looks = small.match_garments(outfit)
    assert len({(look.lip.sku, look.eyeshadow[0].material) for look in looks}) == 3
    assert all(look.blush and look.lip.sku not in ("green", "blue") for look in looks)


@given(outfits, st.sampled_from([8, 9, 10]))
def test_shades_show_on_deep_skin_and_are_not_chalky(catalog, outfit, skin):
    looks = catalog.match_garments(outfit, skin_tone=skin)
    for look in looks:
        for match in (look.lip, look.blush, look.eyeshadow[0]):
            assert delta_e76(hex_to_lab(match.material.color), hex_to_lab(looks.skin_color)) > 8.9
        assert lch(look.lip)[0] < 48 and lch(look.blush)[0] < 58
        assert delta_e76(hex_to_lab(look.blush.material.color), hex_to_lab(looks.skin_color)) > 15.9


@given(outfits, st.booleans())
def test_a_funeral_is_muted_whatever_is_worn(catalog, outfit, sequinned):
    for look in catalog.match_garments(outfit, occasion="funeral", sequinned=sequinned):
        assert not SPARKLING & {match.material.finish for match in look.products}
        assert max(lch(look.lip)[1], lch(look.eyeshadow[0])[1]) < 46
        assert "sequins" not in look.reason


@given(colors)
def test_sequins_invite_shimmer(catalog, dress):
    for look in catalog.match_garments(garment("full", 1, {dress: 1}, shiny=True, sequinned=True)):
        assert look.eyeshadow[0].material.finish in SPARKLING and "sequins" in look.reason


@pytest.mark.parametrize(
    ("clothes", "outfit", "first"),
    [
        ("#000000", "black", "Champagne eyes, red lip"),
        ("#fff", "white", "Champagne eyes, rose lip"),
        ("#fffdd0", "beige", "Bronze eyes, warm nude lip"),
        ("#808080", "grey", "Taupe eyes, berry lip"),
        ("#56708f", "denim blue", "Bronze eyes, peach lip"),
        ("#000080", "navy", "Champagne eyes, red lip"),
        ("#0000ff", "blue", "Bronze eyes, coral lip"),
        ("#ff0000", "red", "Champagne eyes, red lip"),
        ("#008000", "green", "Gold eyes, berry lip"),
        ("#663399", "purple", "Plum eyes, mauve lip"),
        ("#ffc0cb", "soft pink", "Rose gold eyes, rose lip"),
        (
            [garment("lower", 0.7, {"#56708f": 1}), garment("upper", 0.3, {"#b5182a": 1})],
            "red",
            "Champagne eyes, red lip",
        ),
        (garment("full", 1, {"#111111": 0.92, "#e0457b": 0.08}), "black", "Champagne eyes, red lip"),
        (
            garment("full", 1, {"#c0182b": 0.4, "#f3cf32": 0.3, "#2248b8": 0.3}),
            "multicoloured",
            "Champagne eyes, red lip",
        ),
    ],
)
def test_names_the_outfit_and_offers_three_kinds(catalog, clothes, outfit, first):
    looks = catalog.match_garments(clothes)
    assert (looks.outfit, looks[0].name, len({look.kind for look in looks})) == (outfit, first, 3)
    assert sum(part.share for part in looks.colors) == pytest.approx(1)


def test_a_red_lip_leans_the_way_of_the_dress(catalog):
    cool, warm = (lch(catalog.match_garments(dress)[0].lip)[2] for dress in ("#b30f36", "#d42a18"))
    assert cool + 8 < warm


def test_the_occasion_reorders(catalog):
    party, work = (catalog.match_garments("#808080", occasion=it)[0] for it in ("party", "the office"))
    assert lch(party.lip)[1] > 55 > 40 > lch(work.lip)[1]
    assert "work" in work.reason


def test_chooses_shades_within_one_palette(small):
    look = small.match_garments("#808080")[0]
    assert [(match.sku, match.shade) for match in look.eyeshadow] == [("palette", 2), ("palette", 3)]


def test_sequins_take_what_shimmer_there_is(small):
    look = small.match_garments("#808080", sequinned=True)[0]
    assert look.eyeshadow[0].sku == "gold" and "sequins" in look.reason
    matte = stocked(*(it for it in few() if it.sku != "gold"))
    assert list(matte.match_garments("#808080", sequinned=True)) == list(matte.match_garments("#808080"))


def test_a_thin_catalog_says_what_is_missing():
    looks = stocked(*few()[:-1]).match_garments("#1c6b45")
    assert [look.blush for look in looks] == [None] * 3
    assert looks.notes == ("The catalog has no suitable blush in stock, so these looks go without.",)

    (only,) = looks = stocked(listing("red", "#b3182b"), listing("green", "#1f7a48")).match_garments(
        "#1c6b45"
    )
    assert (only.name, only.kind, skus(only.products)) == ("Red lip", "nearest", ["red"])
    assert "only one distinct look" in looks.notes[-1]


@pytest.mark.parametrize(
    ("product", "occasion"),
    [
        (listing("a", "#1f7a48"), None),
        (listing("a", "#b3182b", in_stock=False), None),
        (listing("a", "#d0186c"), "wake"),
    ],
)
def test_offers_nothing_rather_than_something_wrong(product, occasion):
    looks = stocked(product).match_garments("#1f7a48", occasion=occasion)
    assert len(looks) == 0 and "no suitable" in looks.notes[0]


def test_more_looks_and_filters(catalog):
    assert len(catalog.match_garments("#000", 6)) == 6
    assert "only" in catalog.match_garments("#000", 40).notes[0]
    brands = stocked(listing("a", "#b3182b", brand="One"), listing("b", "#b3182b", brand="Two"))
    assert brands.match_garments("#000", where=Filter(brands="two"))[0].lip.sku == "b"


@pytest.mark.parametrize(
    ("given_as", "expected"),
    [
        ("Deep skin, warm undertone", "#66402e"),
        ("light-medium", "#c4977c"),
        ("olive", "#b6866a"),
        ("10", "#31211b"),
        ("C68642", "#c68642"),
        (" ", None),
        (Complexion("#775744", 7, Undertone.WARM, 0.9), "#775744"),
    ],
)
def test_skin_tones(small, given_as, expected):
    assert small.match_garments("#000", skin_tone=given_as).skin_color == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"clothes": []}, "nothing to match"),
        ({"clothes": "dress"}, "not a hex"),
        ({"occasion": "moon landing"}, "funeral, wedding"),
        ({"skin_tone": "sparkly"}, "not a known skin tone"),
        ({"skin_tone": 11}, "1 to 10"),
        ({"skin_tone": "#12"}, "not a hex"),
        ({"k": 0}, "1 or more"),
    ],
)
def test_mistakes_name_their_cause(small, arguments, cause):
    with pytest.raises(InputError, match=cause):
        small.match_garments(**{"clothes": "#000", **arguments})
