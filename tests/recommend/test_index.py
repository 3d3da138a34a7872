import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from swatchery import Catalog
from swatchery.recommend import index
from swatchery.store.store import Store
from tests.recommend.stock import listing, skus, stocked

RED, BLUE = "#b01030", "#2040a0"


@pytest.fixture
def loads(monkeypatch):
    """The `since` of every read of the store, with snapshots for catalogs of any size."""
    seen, changes = [], Store.changes
    monkeypatch.setattr(index, "SNAPSHOT_SHADES", 1)
    monkeypatch.setattr(Store, "changes", lambda store, since=0: seen.append(since) or changes(store, since))
    return seen


def test_a_running_catalog_reads_only_what_others_have_changed(tmp_path, loads):
    running = stocked(listing("a", RED), listing("b", RED), listing("c", RED), db=tmp_path / "shop.db")
    assert len(running.search(color=RED)) == 3
    with Catalog(tmp_path / "shop.db") as other:
        other.store.save([listing("a", RED, published=False), listing("d", RED, brand="Neu", title="Glacé")])
        other.correct("b", color=BLUE)
    assert sorted(skus(running.search(color=RED))) == ["c", "d"]
    assert skus(running.search("blue")) == ["b"]
    assert skus(running.search("neu glace")) == ["d"]
    assert loads == [0, 1]


def test_threads_search_while_shades_arrive(tmp_path):
    catalog = stocked(listing("first", RED), db=tmp_path / "shop.db")

    def add_and_find(number):
        catalog.store.save([listing(f"s{number}", RED, title=f"Rouge {number}")])
        return {match.sku: match.title for match in catalog.search(color=RED, k=99)}[f"s{number}"]

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(add_and_find, range(30))) == [f"Rouge {number}" for number in range(30)]
    assert len(catalog.shades()) == 31


def test_replaced_text_does_not_pile_up():
    catalog = stocked()
    for number in range(12):
        catalog.store.save([listing("a", RED, title=f"Rouge {number}")])
        assert catalog.search()[0].title == f"Rouge {number}"
    assert len(catalog.shades().texts["title"]) <= 3


def test_a_second_process_starts_from_the_snapshot(tmp_path, loads):
    path = tmp_path / "shop.db"
    stocked(listing("a", RED, brand="Lancôme", price=9.5, link="https://shop.example/a"), db=path).close()
    path.chmod(0o640)
    first, second = (Catalog(path).search("lancome red under $10") for _ in range(2))
    assert first == second
    assert skus(first) == ["a"]
    assert loads == [0]
    assert (tmp_path / "shop.db-search").stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("change", ["ingest", "swap", "damage"])
def test_a_snapshot_that_is_out_of_date_is_not_used(tmp_path, loads, change):
    path = tmp_path / "shop.db"
    stocked(listing("a", RED), db=path).close()
    with Catalog(path) as catalog:
        catalog.search()
    if change == "ingest":
        stocked(listing("a", BLUE), db=path).close()
    elif change == "swap":  # for another catalog at the same revision
        stocked(listing("a", BLUE), db=tmp_path / "other.db").close()
        shutil.copy(tmp_path / "other.db", path)
    else:
        (tmp_path / "shop.db-search").write_bytes((tmp_path / "shop.db-search").read_bytes()[:-9])
    assert Catalog(path).search()[0].material.color == (RED if change == "damage" else BLUE)
    assert loads == [0, 0]
