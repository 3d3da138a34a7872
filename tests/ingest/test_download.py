import gzip
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from email.utils import formatdate

import pytest

from swatchery import DownloadError
from swatchery.ingest.download import Downloader
from tests.shop import QUICK


@pytest.fixture
def download(tmp_path):
    def download(url, **limits):
        with closing(Downloader(replace(QUICK, **limits), lambda host: True)) as downloader:
            downloader.download(url, tmp_path / "body")
        return (tmp_path / "body").read_bytes()

    return download


def in_turn(*routes):
    remaining = iter(routes)
    return lambda request: next(remaining)


def test_passing_faults_are_retried(host, download):
    cut_short = (200, {"Content-Length": 99}, b"pho")
    assert download(host.serve("/a", in_turn((503, {}, b""), cut_short, b"photo"))) == b"photo"


@pytest.mark.parametrize(("status", "tries"), [(500, 3), (404, 1), (304, 1)])
def test_retries_are_bounded(host, download, status, tries):
    with pytest.raises(DownloadError, match=f"HTTP {status}"):
        download(host.serve("/a", (status, {}, b"")))
    assert len(host.requests) == tries


def test_retry_after_is_waited_for(host, download):
    started = time.monotonic()
    assert download(host.serve("/a", in_turn((429, {"Retry-After": 1}, b""), b"photo"))) == b"photo"
    assert time.monotonic() - started >= 1


@pytest.mark.parametrize(
    "pause", ["3600", formatdate(time.time() + 86400, usegmt=True)], ids=["seconds", "date"]
)
def test_a_long_retry_after_is_left_to_the_next_run(host, download, pause):
    with pytest.raises(DownloadError, match="long pause"):
        download(host.serve("/a", (429, {"Retry-After": pause}, b"")))
    assert len(host.requests) == 1


def test_a_redirect_loop_ends(host, download):
    with pytest.raises(DownloadError, match="redirects more than 5"):
        download(host.serve("/a", (302, {"Location": "/a"}, b"")))


@pytest.mark.parametrize("headers", [{}, {"Content-Length": None}], ids=["declared", "undeclared"])
def test_the_size_is_capped(host, download, headers):
    with pytest.raises(DownloadError, match="larger than"):
        download(host.serve("/a", (200, headers, bytes(2000))), max_bytes=1999)


def test_compressed_bodies_are_inflated_but_never_past_the_cap(host, download):
    body = gzip.compress(bytes(30_000_000), 1)
    url = host.serve("/a", (200, {"Content-Encoding": "gzip"}, body))
    assert download(url) == bytes(30_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(DownloadError, match="larger than"):
            download(url, max_bytes=2_000_000)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
    with pytest.raises(DownloadError, match="only part"):
        download(host.serve("/a", (200, {"Content-Encoding": "gzip"}, body[:99])))


@pytest.mark.parametrize(
    ("start", "drip", "limit"),
    [
        (b"", b"", "read_seconds"),
        (b"HTTP/1.0 200 OK\r\nX: ", b"x", "total_seconds"),
        (b"HTTP/1.0 200 OK\r\n\r\n", b"x", "total_seconds"),
    ],
    ids=["silence", "headers", "body"],
)
def test_a_host_that_hangs_or_drips_times_out(host, download, start, drip, limit):
    over = threading.Event()

    def stall(request):
        request.wfile.write(start)
        for _ in range(200):
            if not over.wait(0.02):
                request.wfile.write(drip)

    with pytest.raises(DownloadError, match="timed out"):
        download(host.serve("/a", stall), attempts=1, **{limit: 0.2})
    over.set()


def test_a_host_gets_several_requests_at_once_but_no_more_than_its_limit(host, tmp_path):
    together, active, peaks = threading.Barrier(3, timeout=10), [], []

    def slow(request):
        active.append(request)
        peaks.append(len(active))
        together.wait()
        time.sleep(0.02)
        active.remove(request)
        return b"photo"

    url = host.serve("/a", slow)
    with (
        closing(Downloader(replace(QUICK, per_host=3), lambda host: True)) as downloader,
        ThreadPoolExecutor(9) as pool,
    ):
        list(pool.map(lambda number: downloader.download(url, tmp_path / str(number)), range(9)))
    assert max(peaks) == 3
