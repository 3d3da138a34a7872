import os
import subprocess
import sys
import threading
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import pytest

from swatchery import Catalog, FeedError, InputError, ModelError
from swatchery.feeds import Listing
from swatchery.store.store import HEADS
from tests.shop import BLUE, RED


@pytest.fixture
def feed_of(shop, monkeypatch):
    """Ingests listings as they are, past whatever the feed readers would tidy or refuse."""

    def ingest(items):
        feed = type("Feed", (SimpleNamespace,), {"__iter__": lambda self: iter(items)})
        monkeypatch.setattr(
            "swatchery.ingest.source.read_feed",
            lambda *_, **__: feed(kind="csv", layout="", folder=shop.folder),
        )
        return shop.ingest()

    return ingest


def test_the_report_accounts_for_every_row(shop):
    (shop.folder / "bad.png").write_text("not a picture")
    report = shop.ingest(
        {"image": shop.photo("a.png", RED)},
        {"hex": BLUE},
        {"image": shop.photo("closed.png")},
        {"title": "Makeup Brush Set", "hex": RED, "image": "a.png"},
        {"image": "bad.png"},
        {},
        {"sku": "B", "title": "Lipstick 1", "hex": BLUE},
        {"sku": "x" * 300, "hex": RED},
    )
    assert sorted(row for outcome in report.outcomes for row in outcome.rows) == list(range(2, 10))
    assert report.statuses == {"ok": 2, "no_shade": 2, "unsupported": 1, "failed": 1}
    assert (report.rows, report.listings, report.added, report.skipped_rows, report.rejected_rows) == (
        8,
        6,
        6,
        1,
        1,
    )
    assert shop.catalog.listing("E").reason == "bad.png: It is not an image."
    assert len(shop.reader.calls) == 3
    assert [outcome.rows for outcome in shop.ingest(every_row=False).outcomes] == [(6,), (9,)]


@pytest.mark.parametrize(
    ("change", "updated", "read"),
    [
        ({}, 0, 0),
        ({"price": "12.50"}, 1, 0),
        ({"title": "Matte Lipstick"}, 1, 1),
        ({"image": "copy.png"}, 1, 0),
    ],
)
def test_a_rerun_reads_photos_only_when_it_must(shop, change, updated, read):
    row = {"image": shop.photo("a.png", RED), "price": "10"}
    shop.photo("copy.png", RED)
    shop.ingest(row)
    revision = shop.catalog.store.revision()
    report = shop.ingest(row | change)
    assert (report.updated, report.read, len(shop.reader.calls)) == (updated, read, 1 + read)
    assert shop.catalog.store.revision() == revision + updated
    assert shop.catalog.listing("A").best_image == 0


def test_a_changed_photo_is_noticed_even_with_its_old_date(shop):
    path = shop.folder / shop.photo("a.png", RED)
    shop.ingest({"image": "a.png"})
    before = path.stat()
    shop.photo("a.png", BLUE)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (shop.ingest().updated, shop.colors()) == (1, [BLUE])
    path.touch()
    assert (shop.ingest().unchanged, len(shop.reader.calls)) == (1, 2)


def test_a_new_model_reads_again_only_on_request_and_only_once(shop):
    shop.ingest({"image": shop.photo("a.png", RED)})
    shop.catalog.store.save_model(HEADS, b"adapted")
    assert [shop.ingest(reread=reread).read for reread in (False, True, True)] == [0, 1, 0]
    assert (shop.reader.calls[-1]["heads"], shop.catalog.listing("A").model_version) == (
        b"adapted",
        "one+heads",
    )


def test_a_crash_on_one_listing_stops_no_other_and_is_retried(shop):
    shop.reader.alter = lambda shades: shades if shades[0].material.color == RED else 1 / 0
    report = shop.ingest({"image": shop.photo("a.png", BLUE)}, {"image": shop.photo("b.png", RED)})
    assert [outcome.status for outcome in report.outcomes] == ["failed", "ok"]
    shop.reader.alter = list
    assert (shop.ingest().read, shop.colors()) == (1, [BLUE])


@pytest.mark.parametrize("stop", [ModelError("The model is damaged."), KeyboardInterrupt()], ids=repr)
def test_a_stopped_run_keeps_finished_work(shop, stop):
    def fail(shades):
        raise stop

    shop.reader.alter = fail
    with pytest.raises(type(stop)):
        shop.ingest({"hex": BLUE}, {"image": shop.photo("b.png", RED)})
    assert [listing.sku for listing in shop.catalog.listings()] == ["A"]


def test_work_is_committed_while_other_photos_are_still_being_read(shop):
    seen = threading.Event()
    shop.reader.alter = lambda shades: shades if shades[0].material.color == RED or seen.wait(20) else []

    def progress(count):
        if count == 1 and Catalog(shop.db).listing("B").status == "ok":
            seen.set()

    shop.ingest({"image": shop.photo("a.png", BLUE)}, {"image": shop.photo("b.png", RED)}, progress=progress)
    assert shop.colors() == [BLUE]


def test_a_feed_that_breaks_midway_keeps_what_came_before(shop, feed_of):
    def items():
        yield Listing("A", "A", "Lipstick", (2,), images=(shop.photo("a.png", RED),))
        raise FeedError("It is cut short.")

    with pytest.raises(FeedError, match=r"cut short.*stored"):
        feed_of(items())
    assert shop.colors() == [RED]


def test_text_that_cannot_be_stored_costs_only_its_row(shop, feed_of):
    cells = [("A", "Lip\ud800stick", ()), ("B\ud800", "Lipstick", ()), ("C", "Lip\0stick", ("a\0.png",))]
    report = feed_of(
        [Listing(sku, "P", title, (1,), images=images, colors=(RED,)) for sku, title, images in cells]
    )
    assert (report.rows, [outcome.action for outcome in report.outcomes]) == (
        1,
        ["rejected", "rejected", "added"],
    )


def test_only_the_first_twenty_photos_are_used(shop):
    images = [shop.photo(f"{number}.png", RED, sure=number / 30) for number in range(22)]
    (outcome,) = shop.ingest({"images": ",".join(images)}).outcomes
    assert "first 20 of 22 photos" in outcome.notes[0]
    assert shop.catalog.listing("A").best_image == 19


def test_price_currency_stock_and_link_are_kept(shop):
    link = "https://shop.example/a"
    rows = [
        {"price": "19.90", "availability": "out of stock", "link": link},
        {"price": "5 EUR"},
        {"price": "$5"},
        {},
    ]
    shop.ingest(*rows, currency="cad")
    first, *_ = listings = list(shop.catalog.listings())
    assert (first.price, first.in_stock, first.link) == (Decimal("19.90"), False, link)
    assert [listing.currency for listing in listings] == ["CAD", "EUR", "CAD", None]
    with pytest.raises(InputError, match="three-letter"):
        shop.ingest(currency="$")


def test_another_shops_sku_does_not_replace_ours(shop):
    shop.ingest({"brand": "Ours", "hex": RED})
    shop.feed = shop.folder / "next.csv"
    assert shop.ingest({"brand": "Theirs", "title": "Blush", "hex": BLUE}).rejected_rows == 1
    assert shop.colors() == [RED]
    assert shop.ingest({"brand": "Ours", "title": "Renamed Lipstick", "hex": BLUE}).updated == 1


def test_a_mistyped_feed_makes_no_database(tmp_path):
    with pytest.raises(FeedError):
        Catalog(tmp_path / "a.db").ingest(tmp_path / "nothing.csv")
    assert list(tmp_path.iterdir()) == []


def test_an_unguarded_script_with_stated_colours_loads_nothing_heavy(shop):
    shop.write({"hex": RED})
    script = shop.folder / "script.py"
    script.write_text(
        "import sys, swatchery\n"
        f"print(swatchery.Catalog({shop.db!r}).ingest({str(shop.feed)!r}).added)\n"
        "print({'openvino', 'cv2', 'httpx', 'swatchery.extract.pipeline'} & set(sys.modules))\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "1\nset()\n"


def test_real_feeds_are_accounted_for_without_downloads(shop, shared_data):
    for path in Path(shared_data, "feeds").iterdir():
        report = shop.catalog.ingest(path, download=False)
        assert (report.listings > 0, report.rejected_rows) == (True, 0), path
        assert not [outcome for outcome in report.outcomes if outcome.status != "ok" and not outcome.reason]
        assert shop.catalog.ingest(path, download=False).unchanged == report.listings
