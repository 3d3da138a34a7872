import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from swatchery import Filter, Finish, Price
from swatchery.color.difference import delta_e76, delta_e2000
from swatchery.color.spaces import hex_to_lab, rgb_to_hex, rgb_to_lab
from swatchery.recommend.rank import half_axes
from tests.recommend.stock import listing, stocked

CROWDS = np.array(
    [[210, 160, 125], [170, 30, 60], [40, 40, 170], [128, 128, 128], [20, 18, 20], [90, 20, 200]]
)
CATEGORIES = ["lipstick", "eyeshadow", "blush"]


def random_listings(rng, numbers):
    for number in numbers:
        crowd = CROWDS[rng.integers(len(CROWDS))]
        yield listing(
            f"s{number}",
            *(rgb_to_hex(rng.normal(crowd, rng.choice([3, 20]))) for _ in range(rng.choice([1, 1, 1, 4]))),
            category=CATEGORIES[number // 5 % 3],
            finish=rng.choice(list(Finish)),
            brand=f"Maker {number // 5 % 7}",
            product_id=f"p{number // 5}",
            price=rng.integers(5, 40),
            in_stock=[None, True, True, False][rng.integers(4)],
            published=bool(rng.random() > 0.05),
        )


@pytest.fixture(scope="module")
def shop():
    """Built in steps, some of which overwrite others, so that updating is proved with the rest."""
    rng = np.random.default_rng(7)
    catalog = stocked(*random_listings(rng, range(1200)))
    for numbers in (range(1000, 1600), range(0, 1600, 9)):
        catalog.shades()
        catalog.store.save(list(random_listings(rng, numbers)))
    shades = [(each, shade) for each in catalog.listings() if each.published for shade in each.shades]
    return catalog, shades, hex_to_lab([shade.color for _, shade in shades])


def scan(shades, scores, passes, k):
    best = {}
    for index in np.argsort(scores):
        if np.isfinite(scores[index]) and passes(*shades[index]):
            best.setdefault(shades[index][0].product_id, scores[index])
    return list(best.values())[:k]


@given(
    crowd=st.sampled_from(list(map(tuple, CROWDS))),
    offset=st.tuples(*[st.integers(-40, 40)] * 3),
    k=st.sampled_from([1, 3, 10, 500]),
    within=st.sampled_from([2.0, 10.0, 10.0, 35.0, None]),
    category=st.sampled_from([None, *CATEGORIES]),
    finish=st.sampled_from([None, None, Finish.GLITTER]),
    most=st.sampled_from([None, 12]),
    sold_out=st.booleans(),
    brand=st.sampled_from([None, None, "Maker 3"]),
)
def test_search_equals_a_full_scan(shop, crowd, offset, k, within, category, finish, most, sold_out, brand):
    catalog, shades, labs = shop
    color = rgb_to_hex(np.add(crowd, offset))
    scores = delta_e2000(hex_to_lab(color), labs)
    scores[delta_e76(hex_to_lab(color), labs) > (within or np.inf)] = np.inf

    def passes(each, shade):
        return (
            category in (None, each.category)
            and finish in (None, shade.finish)
            and brand in (None, each.brand)
            and (most is None or each.price <= most)
            and (sold_out or each.in_stock is not False)
        )

    where = Filter(
        category or (), finish or (), (), brand or (), price=most and Price(high=most), sold_out=sold_out
    )
    found = catalog.search(color=color, k=k, where=where, within=within)
    assert [match.delta_e for match in found] == pytest.approx(scan(shades, scores, passes, k), abs=1e-3)
    for match in found[:5]:
        stored = catalog.listing(match.sku)
        assert stored.shades[match.shade].material == match.material
        assert passes(stored, match.material)


@pytest.mark.parametrize(
    "words", ["red", "deep berry", "blue", "grey", "black", "purple", "tan", "tan or grey"]
)
def test_a_colour_word_equals_a_full_scan_of_its_region(shop, words):
    catalog, shades, labs = shop
    found = catalog.search(f"{words} eyeshadow", k=15)
    tones = found.understood.filter.tones
    each = [
        np.where(tone.contains(labs), delta_e2000(hex_to_lab(tone.color), labs), np.inf) for tone in tones
    ]
    scores = np.min(each, axis=0)
    expected = scan(shades, scores, lambda it, _: it.category == "eyeshadow" and it.in_stock is not False, 15)
    assert expected
    assert [match.delta_e for match in found] == pytest.approx(expected, abs=1e-3)


def test_dupes_equal_the_head_of_an_unpruned_ranking(shop):
    catalog, shades, _ = shop
    for each, _ in shades[::150]:
        options = {"shade": 0, "within": None, "taste": [shades[0][0].sku]}
        assert (
            catalog.similar(each.sku, 5, **options).matches == catalog.similar(each.sku, 9999, **options)[:5]
        )


@pytest.mark.parametrize("spread", [2, 8, 30, 120])
def test_no_pair_of_colours_escapes_the_bound(spread):
    rng = np.random.default_rng(spread)
    first = rng.uniform(0, 255, (8000, 3))
    labs, others = rgb_to_lab(first), rgb_to_lab(np.clip(rng.normal(first, spread), 0, 255))
    axes = np.array(
        [half_axes(lab, reach) for lab, reach in zip(labs, delta_e2000(labs, others), strict=True)]
    )
    steps = np.square(labs - others)
    filled = steps[:, 0] / axes[:, 0] ** 2 + steps[:, 1:].sum(axis=1) / axes[:, 1] ** 2
    assert 0.8 < filled.max() <= 1
