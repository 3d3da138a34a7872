import pytest

from swatchery.recommend.closet.wardrobe import Closet
from swatchery.store.store import Store


@pytest.fixture
def closet(tmp_path):
    store = Store(tmp_path / "shop.db")
    yield Closet(store)
    store.database.close()
