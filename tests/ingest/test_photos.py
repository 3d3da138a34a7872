import os

import pytest

from swatchery import FeedError, ImageError, InputError, Limits
from tests.shop import BLUE, RED, photo_bytes


@pytest.fixture
def outside(shop):
    folder = shop.folder.with_name("shop-private")
    folder.mkdir()
    (folder / "a.png").write_bytes(photo_bytes(BLUE))
    (shop.folder / "link.png").symlink_to(folder / "a.png")
    (shop.folder / "linked").symlink_to(folder)
    return folder


@pytest.mark.parametrize(
    "ref",
    [
        "../shop-private/a.png",
        "..\\shop-private\\a.png",
        "{}/a.png",
        "file://{}/a.png",
        "link.png",
        "linked/a.png",
    ],
)
def test_files_outside_the_feeds_folder_need_an_image_root(shop, outside, ref):
    (outcome,) = shop.ingest({"image": ref.format(outside)}).outcomes
    assert (outcome.status, shop.reader.calls) == ("failed", [])
    assert "outside the feed's folder" in outcome.reason
    with pytest.raises(ImageError, match="outside"):
        shop.catalog.photo("A", 0)
    shop.ingest(image_root=outside)
    assert shop.colors() == [BLUE]


def test_relative_paths_are_also_looked_for_in_the_image_root(shop, outside):
    shop.ingest({"image": "a.png"}, {"image": shop.photo("b.png", RED)}, image_root=outside)
    assert (shop.colors("A"), shop.colors("B")) == ([BLUE], [RED])
    with pytest.raises(InputError, match="not a folder"):
        shop.ingest(image_root=outside / "nowhere")


def test_a_photo_swapped_for_a_link_later_is_not_served(shop, outside):
    shop.ingest({"image": shop.photo("a.png", RED)})
    (shop.folder / "link.png").replace(shop.folder / "a.png")
    with pytest.raises(ImageError, match="not an ordinary file"):
        shop.catalog.photo("A")


def test_only_ordinary_files_of_a_sensible_size_are_opened(shop):
    os.mkfifo(shop.folder / "pipe.png")
    (shop.folder / "huge.png").write_bytes(bytes(5000))
    (shop.folder / "loop.png").symlink_to("loop.png")
    causes = {
        "pipe.png": "ordinary",
        "huge.png": "larger",
        "loop.png": "ordinary",
        "gone.png": "No such file",
    }
    report = shop.ingest(*({"image": name} for name in causes), limits=Limits(max_bytes=4000))
    assert all(
        cause in outcome.reason for cause, outcome in zip(causes.values(), report.outcomes, strict=True)
    )
    assert shop.reader.calls == []


def test_loopback_is_refused_until_allowed(shop, host):
    (outcome,) = shop.ingest({"image": host.serve("/a.png", photo_bytes(RED))}).outcomes
    assert (outcome.status, host.requests) == ("failed", [])
    assert "--allow-private-hosts" in outcome.reason
    with pytest.raises(ImageError, match="private"):
        shop.catalog.photo("A", 0)
    assert shop.ingest(allow_private_hosts=True).updated == 1
    assert (shop.colors(), shop.catalog.photo("A")) == ([RED], photo_bytes(RED))


def test_without_downloads_listings_wait_and_lose_nothing(shop, host):
    url = host.serve("/a.png", photo_bytes(RED))
    report = shop.ingest(
        {"image": url}, {"image": url, "hex": BLUE}, download=False, allow_private_hosts=True
    )
    assert (report.awaiting_photos, host.requests, shop.colors("B")) == (1, [], [BLUE])
    assert not report.outcomes[0].is_fault
    assert "downloads on" in report.outcomes[0].reason
    assert (shop.ingest(allow_private_hosts=True).read, shop.colors()) == (2, [RED])
    assert shop.catalog.listing("B").flags == ("color_disagrees",)
    assert (shop.ingest(download=False).unchanged, len(host.requests)) == (2, 2)


def test_a_rerun_asks_only_whether_photos_changed(shop, host):
    urls = [host.serve("/a.png", photo_bytes(RED)), host.serve("/b.png", photo_bytes())]
    shop.ingest({"images": ",".join(urls)}, allow_private_hosts=True)
    assert shop.ingest(allow_private_hosts=True).read == 0
    assert [status for _, status in host.requests] == [200, 200, 304, 304]
    host.serve("/b.png", photo_bytes(BLUE, sure=1))
    assert shop.ingest(allow_private_hosts=True).updated == 1
    assert (shop.colors(), shop.reader.calls[-1]["images"]) == ([BLUE], 2)


@pytest.mark.parametrize("fault", [(404, {}, b""), (503, {}, b""), b"<html>Sign in</html>"], ids=str)
@pytest.mark.parametrize("other", [(), (BLUE,)], ids=["closed", "worse"])
def test_a_failed_download_never_erases_a_reading(shop, host, fault, other):
    urls = ",".join(
        [host.serve("/a.png", photo_bytes(RED)), host.serve("/b.png", photo_bytes(*other, sure=0.1))]
    )
    shop.ingest({"images": urls}, allow_private_hosts=True)
    host.serve("/a.png", fault)
    (outcome,) = shop.ingest({"images": urls, "title": "New Lipstick"}, allow_private_hosts=True).outcomes
    assert (outcome.status, shop.colors(), shop.catalog.listing("A").title) == ("ok", [RED], "New Lipstick")
    assert "/a.png" in outcome.notes[0]
    assert "earlier reading stands" in outcome.notes[-1]
    host.serve("/a.png", photo_bytes("#a00000"))
    assert (shop.ingest(allow_private_hosts=True).outcomes[0].notes, shop.colors()) == ((), ["#a00000"])


def test_a_feed_can_be_a_url(shop, host):
    host.serve("/shop/a.png", photo_bytes(RED))
    url = host.serve("/shop/feed?key=secret", b"sku,title,image\nA,Lipstick,a.png\n")
    report = shop.catalog.ingest(url)
    assert "private address" in report.outcomes[0].reason
    assert "secret" not in report.feed
    shop.catalog.ingest(url, allow_private_hosts=True)
    assert shop.colors() == [RED]
    with pytest.raises(InputError, match="downloads are off"):
        shop.catalog.ingest(url, download=False)
    with pytest.raises(FeedError, match="HTTP 404"):
        shop.catalog.ingest(url + "x")
