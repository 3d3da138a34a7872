import pytest

from swatchery.recommend.creators.library import CreatorLibrary
from tests.recommend.stock import listing, stocked


@pytest.fixture
def catalog(tmp_path):
    shadows = {"BLUE": ["#3f6fb0"], "GOLD": ["#d9a441"], "SEA": ["#4270ad", "#8a8fa5", "#5c6a90", "#eeeeee"]}
    listings = [listing(sku, *colors, title=sku, category="eyeshadow") for sku, colors in shadows.items()]
    with stocked(*listings, listing("LIPS", "#3f6fb0"), db=tmp_path / "shop.db") as made:
        yield made


@pytest.fixture
def library(catalog):
    return CreatorLibrary(catalog.store, catalog.shades)
