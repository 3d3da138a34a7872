from decimal import Decimal

import numpy as np
import pytest

from swatchery import Catalog, Filter, InputError, Material, StoreError, pick_color
from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab, hex_to_rgb
from tests.recommend.stock import listing, skus, stocked

RED, NEAR_RED, BLUE, GOLD = "#b01030", "#b41834", "#2040a0", "#d0a030"


def test_a_match_carries_what_a_shop_shows():
    details = {"brand": "NARS", "shade_name": "Rita", "link": "https://shop.example/a", "price": 19.99}
    results = stocked(listing("a", RED, **details), listing("b", "#a00a2a")).search(color="B01030")
    same, darker = results
    assert (same.sku, same.material, same.delta_e) == ("a", Material(RED, "matte", coverage=0.95), 0)
    assert (same.title, same.brand, same.shade_name, same.link) == ("Rouge", "NARS", "Rita", details["link"])
    assert (same.price, same.currency, same.reason) == (Decimal("19.99"), "USD", "the same colour")
    assert darker.reason == "close; a little darker"
    assert results.message is None


def test_a_product_appears_once_by_its_best_shade_in_stock():
    shades = [("sold", RED, False), ("near", NEAR_RED, True), ("far", "#bc2440", None)]
    catalog = stocked(*(listing(sku, color, product_id="p", in_stock=stock) for sku, color, stock in shades))
    assert skus(catalog.search(color=RED)) == ["near"]
    assert skus(catalog.search(color=RED, where=Filter(sold_out=True))) == ["sold"]


def test_when_nothing_is_near_it_says_so_and_offers_the_nearest():
    catalog = stocked(listing("a", RED), listing("draft", "#00ff00", published=False))
    results = catalog.search(color="#d04050")
    assert (list(results), skus(results.alternatives)) == ([], ["a"])
    assert results.message == "Nothing is near #d04050. These are the nearest in colour."
    assert not catalog.search(color="#00ff00").alternatives
    assert "no shades" in stocked().search("red under $5 by nars").message


def test_alternatives_give_up_a_wish_but_never_the_callers_filter():
    catalog = stocked(listing("a", RED, finish="gloss"))
    results = catalog.search("matte red")
    assert (len(results), skus(results.alternatives)) == (0, ["a"])
    assert results.message.endswith("These have another finish.")
    assert not catalog.search("red", where=Filter(finishes="matte")).alternatives


def test_a_colour_word_reaches_every_shade_that_it_fits():
    shades = {"ice": "#b5d5ee", "ink": "#16244d", "teal": "#0f7a74", "violet": "#7a3aa0"}
    catalog = stocked(*(listing(sku, color, category="eyeshadow") for sku, color in shades.items()))
    assert sorted(skus(catalog.search("blue eyeshadow"))) == ["ice", "ink"]
    assert skus(catalog.search("dark blue")) == ["ink"]
    assert sorted(skus(catalog.search("eyeshadow, not blue"))) == ["teal", "violet"]


def test_a_word_means_what_it_does_in_the_category():
    catalog = stocked(
        listing("lip", "#b87a6c"),
        listing("lid", "#dcc3ab", category="eyeshadow"),
        listing("pale lip", "#e6d2bd"),
        listing("warm", "#d3a172", category="foundation"),
        listing("cool", "#d3a172", category="foundation", shade_name="Medium, cool undertones"),
        listing("deep", "#6b4028", category="foundation"),
    )
    assert sorted(skus(catalog.search("nude"))) == ["lid", "lip"]
    assert skus(catalog.search("medium warm foundation")) == ["warm"]
    assert skus(catalog.search("deep")) == ["deep"]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("pillow talk", ["exact", "longer", "title"]),
        ("black honey", ["honey"]),
        ("velvet teddy", ["teddy"]),
        ("creme cherie", ["accent"]),
        ("nc42", ["code"]),
        ("nc4", []),
        ("kiss", ["title"]),
        ("nars", ["exact", "unbranded"]),
        ("sku-9", ["sku-9"]),
    ],
)
def test_other_words_match_names(query, expected):
    found = stocked(
        listing("title", RED, title="Pillow Talk Kisses", shade_name="One"),
        listing("longer", RED, shade_name="Pillow Talk Intense"),
        listing("exact", RED, shade_name="Pillow Talk", brand="NARS"),
        listing("honey", "#4e1d16", shade_name="Black Honey"),
        listing("teddy", "#a56a5c", shade_name="Velvet Teddy", finish="satin"),
        listing("accent", RED, title="Crème Chérie™"),
        listing("code", RED, shade_name="NC 42"),
        listing("unbranded", RED, title="NARS Audacious"),
        listing("sku-9", RED),
    ).search(query)
    assert (sorted(skus(found)) if query == "nars" else skus(found)) == expected


@pytest.mark.parametrize(
    ("currencies", "query", "expected"),
    [
        (["USD", "USD", "CAD", "EUR"], "under $20", ["0", "1"]),
        (["USD", "USD", "CAD", "EUR"], "under 20", ["0", "1"]),
        (["USD", "USD", "CAD", "EUR"], "5-15€", ["3"]),
        (["USD", "EUR", None], "under $20", ["0"]),
        (["USD", "$", None], "under 20 usd", ["0", "1", "2"]),
        (["$"], "under 20 USD", ["0"]),
        ([None], "under £20", ["0"]),
        (["EUR", None], "under $20", []),
        (["USD"], "under $10", []),
        (["USD"], "up to $10", ["0"]),
    ],
)
def test_prices_are_compared_within_one_currency(currencies, query, expected):
    priced = (listing(str(i), RED, price=10, currency=currency) for i, currency in enumerate(currencies))
    assert sorted(skus(stocked(*priced, listing("no price", RED)).search(query))) == expected


def test_a_palette_of_two_colours_has_both():
    catalog = stocked(listing("both", BLUE, GOLD, RED), listing("one", GOLD, RED), listing("single", GOLD))
    assert skus(catalog.search("blue and gold palette")) == ["both"]
    assert sorted(skus(catalog.search("blue or gold palette"))) == ["both", "one"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"k": 0}, "1 or more"),
        ({"color": "#12"}, "hex"),
        ({"within": -1}, "0 or more"),
        ({"within": "5"}, "0 or more"),
        ({"query": "red", "where": {"brands": "NARS"}}, "give a Filter"),
    ],
)
def test_bad_arguments(options, cause):
    with pytest.raises(InputError, match=cause):
        stocked().search(**options)


@pytest.mark.parametrize("field", [{"price": 20}, {"coverage": 0.5}, {"tones": "red"}])
def test_a_filter_names_the_field_that_is_of_the_wrong_kind(field):
    with pytest.raises(InputError, match=next(iter(field)).removesuffix("s")):
        Filter(**field)


def test_a_numeric_sku_need_not_be_text():
    catalog = stocked(listing("1001", "#b01030"), listing("1002", "#b01032"))
    assert skus(catalog.similar(1001, taste=[1002])) == skus(catalog.search(1002, taste=None)) == ["1002"]
    assert skus(catalog.search(where=Filter(skus=1001))) == ["1001"]


def test_a_missing_catalog_is_an_error_and_leaves_no_file(tmp_path):
    with pytest.raises(StoreError, match="no catalog"):
        Catalog(tmp_path / "typo.db").search("red")
    assert not list(tmp_path.iterdir())


def test_a_picked_colour_leaves_out_glints_and_edges():
    rng = np.random.default_rng(0)
    photo = np.full((300, 400, 3), 255, np.uint8)
    photo[100:200, 60:160] = np.clip(rng.normal(hex_to_rgb(RED), 4, (100, 100, 3)), 0, 255)
    photo[149:151, 109:111] = 255
    photo[100:200, 160:300] = hex_to_rgb(BLUE)
    for place in ({"point": (0.275, 0.5)}, {"box": (0.1, 0.3, 0.47, 0.7)}, {"box": (0.47, 0.7, 0.1, 0.3)}):
        assert delta_e76(hex_to_lab(pick_color(photo, **place)), hex_to_lab(RED)) < 1.5
    assert (pick_color(photo), pick_color(photo, point=(1, 1))) == (BLUE, "#ffffff")
    with pytest.raises(InputError, match="fractions"):
        pick_color(photo, point=(110, 150))
    with pytest.raises(InputError, match="transparent"):
        pick_color(np.zeros((9, 9, 4), np.uint8))
