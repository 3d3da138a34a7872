import re

import pytest

from swatchery import InputError
from swatchery.recommend.looks.rulebook import DEFAULT_RULES, load_rules
from tests.recommend.looks.counter import few
from tests.recommend.stock import listing, stocked

TEXT = DEFAULT_RULES.read_text("utf-8")
RED_LIP, FIRST_LOOK = "\nred = { ", '{ kind = "classic", '


@pytest.fixture
def edited(tmp_path):
    def edited(old, new):
        assert old in TEXT
        (path := tmp_path / "mine.toml").write_text(TEXT.replace(old, new, 1), "utf-8")
        return path

    return edited


@pytest.fixture(scope="module")
def catalog():
    return stocked(*few(), listing("house", "#c83a30"), listing("gone", "#b3182b", in_stock=False))


def test_an_edit_takes_effect_at_once(catalog, edited):
    for lip in ("berry", "red"):
        rules = edited('lip = "red"', f'lip = "{lip}"')
        assert catalog.match_garments("#000", rules=rules)[0].lip.sku == lip


@pytest.mark.parametrize(
    ("place", "pin", "sku"),
    [
        (RED_LIP, '"house"', "house"),
        (RED_LIP, '["gone", "house"]', "house"),
        (RED_LIP, '["gone"]', "red"),
        (FIRST_LOOK, '["house", "gold"]', "house"),
    ],
)
def test_a_pin_is_used_while_in_stock(catalog, edited, place, pin, sku):
    lip = catalog.match_garments("#000", rules=edited(place, f"{place}pin = {pin}, "))[0].lip
    assert (lip.sku, "shop's pick" in lip.reason) == (sku, sku == "house")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (RED_LIP, RED_LIP + 'pin = "hose", ', "lips.red.pin: the catalog has no SKU 'hose'"),
        (RED_LIP, RED_LIP + 'pin = "gold", ', "lips.red.pin: gold is eyeshadow"),
        (RED_LIP, RED_LIP + "shine = 1, ", "lips.red: Object contains unknown field `shine`"),
        (RED_LIP, RED_LIP + 'finishes = ["wet"], ', "lips.red.finishes[0]"),
        ("boldness = 1", "boldness = 9", "lips.warm nude.boldness"),
        ('colors = ["', 'colors = ["x', "lips.warm nude.colors"),
        ('colors = ["', 'colors = ["#fff", "', "lips.warm nude.colors: give one colour, or three"),
        ('blush = "peach"', 'blush = "pear"', "lips.warm nude.blush: 'pear'"),
        ('crease = "brown"', 'crease = "bron"', "eyes.soft brown.crease: 'bron'"),
        ('lip = "red"', 'lip = "rde"', "outfits.black.looks[0].lip: 'rde'"),
        ('lip = "red", ', "", "outfits.black.looks[0]: Object missing required field `lip`"),
        ("Black is", "{dress} is", "outfits.black.looks[0].why: '{dress}'"),
        ("lightness = [0, 24]", "lightness = [24, 0]", "outfits.black.lightness"),
        ("reach = 11", 'reach = "far"', "matching.reach"),
        ("reach = 11", "reach = nan", "matching.reach"),
        ("[creases]", "[crease]", "'crease' is not known"),
        ("[creases]", "[creases", "at line"),
        (TEXT, "", "[lips] is missing"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_names_its_key(catalog, edited, old, new, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        catalog.match_garments("#000", rules=edited(old, new))


def test_a_pinned_look_is_offered_though_the_shop_lacks_its_other_shades(edited):
    catalog = stocked(*(it for it in few() if it.sku != "gold"), listing("house", "#c83a30"))
    look = '{ kind = "classic", eyes = "champagne", '
    rules = edited(look, '{ pin = "house", kind = "classic", eyes = "copper", ')
    assert catalog.match_garments("#000", rules=rules)[0].lip.sku == "house"


def test_files_as_editors_save_them(tmp_path):
    path = tmp_path / "mine.toml"
    with pytest.raises(InputError, match="Cannot read"):
        load_rules(path)
    path.write_bytes(TEXT.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_rules(path).outfits == load_rules().outfits
    path.write_bytes(TEXT.encode("utf-16"))
    with pytest.raises(InputError, match="UTF-8"):
        load_rules(path)


@pytest.mark.parametrize(
    ("said", "occasion"),
    [
        *((name, name) for name in load_rules().occasions),
        ("My sister's WEDDING day", "wedding"),
        ("date-night", "dating"),
        ("first date tonight", "dating"),
        ("office party", "party"),
        ("job interview", "work"),
        ("business casual", "work"),
        ("everyday", "casual"),
        ("black tie", "formal"),
        ("funeral reception", "funeral"),
        ("memorial party", "funeral"),
        ("beach wedding", "wedding"),
        ("weddings", "wedding"),
    ],
)
def test_occasions_in_everyday_words(said, occasion):
    assert load_rules().occasion_named(said) == occasion
