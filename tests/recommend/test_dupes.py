from itertools import permutations

import numpy as np
import pytest

from swatchery import Filter, InputError, NotFoundError, Price
from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import hex_to_lab, lab_to_hex, lch_to_lab, rgb_to_hex
from tests.recommend.stock import listing, skus, stocked

RED, NEAR_RED, BLUE, GOLD, GREEN = "#b01030", "#b41834", "#2040a0", "#d0a030", "#308040"


def lch(*values):
    return lab_to_hex(lch_to_lab(values))


def palette(sku, *colors, **more):
    return listing(sku, *colors, category="eyeshadow", **more)


@pytest.fixture
def catalog():
    return stocked(
        listing("mine", RED, brand="NYX", product_id="p", price=30),
        listing("sibling", RED, brand="NYX", product_id="p"),
        listing("own brand", RED, brand="nyx professional makeup", price=10),
        listing("near", NEAR_RED, brand="A", price=30),
        listing("glitter", RED, brand="B", finish="glitter", price=12.5),
        listing("euros", "#b81c38", brand="C", price=5, currency="EUR"),
        listing("sold", RED, brand="D", in_stock=False),
        listing("blush", RED, brand="E", category="blush"),
        listing("blue", BLUE, brand="F"),
        listing("draft", RED, published=False),
        listing("blank"),
    )


def test_dupes_weigh_finish_with_colour_across_other_brands(catalog):
    dupes = catalog.similar("mine")
    assert (dupes.source.sku, skus(dupes)) == ("mine", ["near", "euros", "glitter"])
    assert dupes[2].reason == "the same colour; more glittery; 17.50 USD less"
    assert "less" not in dupes[1].reason
    assert skus(catalog.similar("mine", 1, same_brand=True)) == ["own brand"]
    assert skus(catalog.similar("mine", category="blush")) == ["blush"]
    assert catalog.similar("sold")


def test_a_shop_of_one_brand_still_has_dupes():
    assert skus(stocked(listing("a", RED, brand="A"), listing("b", RED, brand="A")).similar("a")) == ["b"]


def test_its_own_brand_is_the_alternative_when_no_other_is_near():
    shades = [("a", RED, "A"), ("b", RED, "A"), ("c", BLUE, "C")]
    dupes = stocked(*(listing(sku, color, brand=brand) for sku, color, brand in shades)).similar("a")
    assert (len(dupes), skus(dupes.alternatives)) == (0, ["b"])


def test_cheaper_means_less_in_the_same_currency(catalog):
    assert skus(catalog.similar("mine", cheaper=True)) == ["glitter"]
    assert not catalog.similar("mine", cheaper=True, where=Filter(price=Price(high=12)))
    assert catalog.similar("euros", cheaper=True).message == "Nothing cheaper is near enough to be a dupe."
    with pytest.raises(InputError, match="no price"):
        catalog.similar("blue", cheaper=True)


@pytest.mark.parametrize(
    ("sku", "cause"), [("x", "no SKU"), ("draft", "not published"), ("blank", "neither")]
)
def test_a_sku_with_nothing_to_compare_says_why(catalog, sku, cause):
    with pytest.raises(NotFoundError, match=cause):
        catalog.similar(sku)


def test_taste_reorders_near_shades_and_brings_in_no_far_ones():
    catalog = stocked(
        listing("mine", RED),
        listing("a", "#b11231", brand="A"),
        listing("b", "#b21432", brand="B"),
        listing("bought", BLUE, brand="B"),
    )
    assert skus(catalog.similar("mine")) == ["a", "b"]
    tasteful = catalog.similar("mine", taste=["bought", "long gone"])
    assert skus(tasteful) == skus(catalog.search(color=RED, taste="bought", where=Filter(not_skus="mine")))
    assert skus(tasteful) == ["b", "a"]
    assert tasteful[0].reason.endswith("a brand that you like")


def test_sparkle_of_the_same_colour_wins():
    catalog = stocked(*(listing(sku, RED, finish="glitter") for sku in ("mine", "gold", "blue")))
    for sku, sparkle in (("mine", GOLD), ("gold", GOLD), ("blue", BLUE)):
        catalog.correct(sku, sparkle_color=sparkle)
    gold, blue = catalog.similar("mine")
    assert (gold.sku, blue.reason) == ("gold", "the same colour; with sparkle of another colour")


@pytest.mark.parametrize(
    ("category", "color", "finish", "reason"),
    [
        ("lipstick", (47, 40, 25), "satin", "close; a little darker, cooler, less shimmery"),
        ("lipstick", (54.3, 40, 30), "shimmer", "close; lighter"),
        ("lipstick", (50, 46, 30), "metallic", "very close; a little brighter, more metallic"),
        ("lipstick", (50, 40, 38), "shimmer", "close; warmer"),
        ("foundation", (47, 40, 30), "shimmer", "close; a little deeper"),
    ],
)
def test_the_direction_of_the_difference(category, color, finish, reason):
    catalog = stocked(
        listing("a", lch(50, 40, 30), category=category, finish="shimmer"),
        listing("b", lch(*color), category=category, finish=finish),
    )
    assert catalog.similar("a")[0].reason == reason


def test_palettes_pair_one_to_one_at_the_least_total_difference():
    rng = np.random.default_rng(3)
    colors = [[rgb_to_hex(rng.normal([150, 100, 90], 4)) for _ in range(5)] for _ in range(25)]
    catalog = stocked(*(palette(str(i), *pans) for i, pans in enumerate(colors)))
    distances = (delta_e2000(hex_to_lab(colors[0])[:, None], hex_to_lab(pans)) for pans in colors[1:])
    least = [min(each[range(5), order].mean() for order in permutations(range(5))) for each in distances]
    found = catalog.similar("0", 4)
    assert skus(found) == [str(index + 1) for index in np.argsort(least)[:4]]
    assert [match.delta_e for match in found] == pytest.approx(sorted(least)[:4], abs=2e-3)
    assert sorted(pair.counterpart.shade for pair in found[0].pairs) == list(range(5))


def test_a_palette_against_others_and_against_what_you_own():
    catalog = stocked(
        palette("new", RED, NEAR_RED, BLUE, GOLD),
        palette("twin", GOLD, BLUE, RED, NEAR_RED),
        palette("mine", GREEN, RED),
        palette("single", BLUE),
        palette("glitter", GOLD, finish="glitter"),
    )
    assert skus(catalog.similar("new")) == ["twin"]
    assert sorted(skus(catalog.similar("new", shade=2))) == ["single", "twin"]
    pairs = catalog.compare_palettes("new", "mine").pairs
    assert [pair.counterpart and pair.counterpart.shade for pair in pairs] == [1, None, None, None]
    overlap = catalog.new_shades("new", ["mine", "single", "glitter"])
    assert [(shade.shade, shade.reason) for shade in overlap.new] == [
        (3, "the nearest that you own is more glittery")
    ]
    assert [pair.counterpart.sku for pair in overlap.owned] == ["mine", "mine", "single"]
    assert len(catalog.new_shades("new", []).new) == 4
    with pytest.raises(NotFoundError, match="typo"):
        catalog.new_shades("new", ["mine", "typo"])
    with pytest.raises(InputError, match="it has 4"):
        catalog.similar("new", shade=4)


@pytest.fixture
def foundations():
    ranges = [
        ("A", "a", (52, 56, 60, 64, 68)),
        ("B", "b", (55, 61, 65)),
        ("B", "c", (62,)),
        ("C", "d", (57,)),
    ]
    return stocked(
        listing("lipstick", lch(60, 30, 60)),
        *(
            listing(f"{line}{depth}", lch(depth, 30, 60), category="foundation", brand=brand, product_id=line)
            for brand, line, depths in ranges
            for depth in depths
        ),
    )


def test_equivalents_are_one_for_each_other_brand(foundations):
    assert skus(foundations.equivalents("a60")) == ["b61", "d57"]
    assert skus(foundations.equivalents("a60", where=Filter(brands="b"))) == ["b61", "c62"]
    with pytest.raises(InputError, match="not foundation"):
        foundations.equivalents("lipstick")


def test_a_skin_colour_gets_the_nearest_and_a_step_each_way(foundations):
    found = foundations.match_foundation(lch(60, 30, 60), 2)
    assert (skus(found), found.lighter.sku, found.deeper.sku) == (["a60", "b61"], "a64", "a56")
    assert foundations.match_foundation(lch(52, 30, 60)).deeper is None
    beyond = foundations.match_foundation(lch(35, 30, 60))
    assert (len(beyond), beyond.alternatives[0].sku) == (0, "a52")
    assert beyond.message.startswith("No shade here is near")
