import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from swatchery import Catalog, StoreError
from swatchery.store import closet, creators, lipstick, migrations, tables  # noqa: F401 (they add tables)
from swatchery.store.dossier import Dossier, Statement
from swatchery.store.store import Store
from tests.shop import BLUE, RED


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def stated(sku, *colors):
    return Dossier(sku, "feed", Statement("Lipstick", colors=colors))


def test_migrations_build_exactly_the_tables(shop):
    with shop.catalog.store.database.writing() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": migrations.VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []
        assert context.get_current_revision() == migrations.revisions()[-1]


@pytest.mark.parametrize("name", ["shop.db", "what? 100% é#.db"])
def test_a_new_file_uses_the_write_ahead_log(tmp_path, name):
    Catalog(tmp_path / name, create=True).close()
    assert run_sql(tmp_path / name, "PRAGMA journal_mode") == [("wal",)]
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_url_names_the_same_catalog_as_a_path(tmp_path):
    Store(tmp_path / "a.db").save([stated("A", RED)])
    assert Catalog(f"sqlite:///{tmp_path}/a.db").listing("A").shades[0].color == RED


def test_a_catalog_in_memory_is_shared_by_threads():
    store = Store("sqlite://")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda sku: store.save([stated(sku, RED)]), "ABCDEFGH"))
    assert len(list(store.listings())) == 8


@pytest.mark.parametrize(
    "read",
    [
        lambda catalog: list(catalog.listings()),
        lambda catalog: catalog.review_queue(),
        lambda catalog: catalog.correct("A", accept=True),
    ],
)
def test_reading_a_mistyped_path_makes_no_file(tmp_path, read):
    with pytest.raises(StoreError, match="no catalog at"):
        read(Catalog(tmp_path / "shpo.db"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("{}/nowhere/shop.db", "does not exist"),
        ("{}", "is a folder"),
        ("", "no name"),
        ("nosuch://user:secret@/shop", "No driver"),
        ("a b://user:secret@host/shop", "not a database URL"),
    ],
)
def test_unusable_names_are_explained_without_the_password(tmp_path, where, message):
    with pytest.raises(StoreError, match=message) as caught:
        Catalog(where.format(tmp_path))
    assert "secret" not in str(caught.value)


def test_other_files_are_refused_and_left_alone(tmp_path):
    (tmp_path / "feed.csv").write_text("sku,title\n" * 50)
    run_sql(tmp_path / "other.db", "CREATE TABLE orders (id)")
    for path in list(tmp_path.iterdir()):
        before = path.read_bytes()
        with pytest.raises(StoreError, match="not a Swatchery catalog"):
            Catalog(path, create=True)
        assert path.read_bytes() == before


def test_a_newer_database_is_refused(tmp_path):
    Catalog(tmp_path / "a.db", create=True).close()
    run_sql(tmp_path / "a.db", "UPDATE swatchery_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer version"):
        Catalog(tmp_path / "a.db")


def test_writers_that_start_together_lose_nothing(shop):
    def write(writer):
        store = Store(shop.db)
        for number in range(10):
            store.save([stated("shared", f"#0000{writer}{number}"), stated(f"{writer}-{number}", RED)])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(4)))
    assert (len(list(shop.catalog.listings())), shop.catalog.store.revision()) == (41, 40)


def test_changes_hold_only_what_was_written_since(shop):
    writer, watcher = Store(shop.db), shop.catalog.store
    writer.save([stated("A", RED), stated("B", RED), stated("C", RED)])
    first = watcher.changes()
    assert sorted(first.listings["sku"]) == sorted(first.shades["sku"]) == ["A", "B", "C"]
    writer.save([stated("A", RED)])
    assert watcher.revision() == first.revision
    writer.save([stated("A", RED), stated("B", BLUE, RED), stated("C")])
    second = watcher.changes(first.revision)
    assert dict(zip(second.listings["sku"], second.listings["status"], strict=True)) == {
        "B": "ok",
        "C": "no_shade",
    }
    assert sorted(zip(second.shades["position"], second.shades["color"], strict=True)) == [
        (0, BLUE),
        (1, RED),
    ]
    assert watcher.changes(second.revision).listings["sku"] == []
    assert watcher.counts() == {"ok": 2, "no_shade": 1, "unsupported": 0, "failed": 0}


def test_listings_come_once_each_across_pages(shop):
    skus = [f"{number:04}" for number in range(1001)]
    shop.catalog.store.save([stated(sku) for sku in reversed(skus)])
    assert [listing.sku for listing in shop.catalog.listings()] == skus


def test_models_are_kept_by_name(shop):
    store = shop.catalog.store
    for weights in (b"\0old", b"new", None):
        store.save_model("heads", weights)
        assert (store.model("heads"), store.model("other")) == (weights, None)
