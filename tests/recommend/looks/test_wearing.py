import numpy as np
import pytest
from skimage import data

import swatchery as sw
from tests.recommend.looks.counter import few
from tests.recommend.stock import listing, stocked

FACE = data.astronaut()[:260, 100:360]


@pytest.fixture(scope="module")
def catalog():
    more = [listing("draft", "#a00", published=False), listing("bare"), listing("duo", "#aa0000", "#bb5566")]
    kinds = [listing(f"a-{kind}", "#aa5544", category=kind) for kind in sw.Category]
    return stocked(*few(), *more, *kinds, listing("odd", "#aa0000", category=None))


@pytest.mark.parametrize("category", sw.Category)
def test_every_category_can_be_worn(catalog, category):
    assert catalog.makeup(f"a-{category}") != sw.Makeup()


def test_a_sku_renders_as_its_material(catalog):
    worn = sw.try_on(FACE, lipstick=catalog.listing("red").shades[0].material)
    assert np.array_equal(catalog.try_on(FACE, "red"), worn) and not np.array_equal(worn, FACE)


def test_palettes_give_all_their_shades_or_those_chosen(catalog):
    assert len(catalog.makeup(["palette", "gold"]).eyeshadow) == 6
    assert [it.color for it in catalog.makeup(["red", "palette"], shades=[1, 3]).eyeshadow] == [
        "#d8b48e",
        "#5c3b2b",
    ]
    assert catalog.makeup("duo", shades=[1]).lipstick.color == "#bb5566"


def test_a_look_is_worn_as_matched_and_a_sku_changes_its_part():
    catalog = stocked(*few())
    look = catalog.match_garments("#808080")[0]
    eyes = [match.material for match in look.eyeshadow]
    assert catalog.makeup(look) == sw.Makeup(
        look.lip.material, eyes, blush=look.blush.material, style=look.style
    )
    changed = catalog.makeup([look, "blue"], style="halo")
    assert (changed.lipstick.color, changed.style, list(changed.eyeshadow)) == ("#2a48a8", "halo", eyes)


@pytest.mark.parametrize(
    ("wearing", "shades", "cause"),
    [
        ("nope", (), "no SKU"),
        ("draft", (), "not published"),
        ("bare", (), "no shade"),
        ("odd", (), "category"),
        ([], (), "Give SKUs"),
        (["red", "nude"], (), "both worn as lipstick"),
        ("palette", [5], "it has 5"),
        ("palette", [-1], "it has 5"),
        ("duo", [0, 1], "one shade at a time"),
        (["duo", "palette"], [0], "only one palette"),
    ],
)
def test_mistakes_name_their_cause(catalog, wearing, shades, cause):
    with pytest.raises(sw.SwatcheryError, match=cause):
        catalog.makeup(wearing, shades=shades)
