import pytest

from swatchery import Filter
from tests.recommend.stock import listing, skus, stocked


def nars(sku, color, shade="Dragon Girl 12", title="Powermatte", brand="NARS", **more):
    return listing(sku, color, title=title, brand=brand, shade_name=shade, **more)


@pytest.mark.parametrize(
    "again",
    [
        {"color": "#b01036"},
        {"color": "#b01036", "shade": "12 (dragon girl)", "brand": "Nars Cosmetics"},
        {"color": "#b01036", "title": "NARS Powermatte™", "brand": ""},
        {"color": "#b01030", "title": "NARS Powermatte", "shade": ""},
    ],
)
def test_a_product_from_two_feeds_appears_once(again):
    other = listing("other", "#ae1032", brand="Kosas")
    catalog = stocked(nars("a", "#b01030"), nars("b", **again), other)
    for found in (catalog.search(color="#b01030", k=2), catalog.search("red"), catalog.search("lipstick")):
        assert len(found) == 2 and "other" in skus(found)
    assert len(catalog.similar("other")) == 1
    assert skus(catalog.similar("a", same_brand=True)) == ["other"]
    assert skus(catalog.search(color="#b01030", where=Filter(skus="b"))) == ["b"]


@pytest.mark.parametrize(
    "differs", [{"shade": "Walk This Way"}, {"brand": "Kosas"}, {"title": "Audacious"}, {"category": "blush"}]
)
def test_namesakes_are_not_twins(differs):
    catalog = stocked(nars("a", "#b01030"), nars("b", "#b01030", **differs))
    assert sorted(skus(catalog.search(color="#b01030"))) == ["a", "b"]


def test_a_palette_from_two_feeds_is_one_dupe():
    pans = {"mine": ("Kosas", "Nudes"), "a": ("NARS", "Quad"), "b": ("", "NARS Quad")}
    catalog = stocked(
        *(
            listing(sku, "#c08a52", "#43282a", brand=brand, title=title, category="eyeshadow")
            for sku, (brand, title) in pans.items()
        )
    )
    assert len(catalog.similar("mine")) == 1
