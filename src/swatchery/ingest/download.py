"""Bounded, polite downloads of URLs that cannot be trusted."""

import base64
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from pathlib import Path

import httpcore
import httpx

from swatchery.errors import DownloadError
from swatchery.ingest.network import GuardedNetwork, Resolver, deadline, resolve
from swatchery.ingest.options import Limits

_REDIRECTS = (301, 302, 303, 307, 308)
_TRANSIENT = (408, 425, 429, 500, 502, 503, 504)
_HEADERS = {"User-Agent": "Swatchery", "Accept": "*/*", "Accept-Encoding": "gzip"}
_UNREACHABLE_AFTER = 12
_UNREACHABLE_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Answer:
    changed: bool
    """False if the host said that our copy is current, in which case nothing was written."""
    tag: str | None
    modified: str | None


@dataclass(slots=True)
class _Host:
    slots: threading.Semaphore
    quiet_until: float = 0.0
    """Its Retry-After holds for all our requests, not just the one that it answered."""
    failed_connections: int = 0
    """In a row."""
    first_failure: float = 0.0
    last_failure: float = 0.0


class _TryAgain(Exception):
    """A failure that may pass."""


class Downloader:
    """Safe to share between threads. Proxy settings are ignored, since a proxy would hide the address."""

    def __init__(
        self,
        limits: Limits,
        may_be_private: Callable[[str], bool] = lambda host: False,
        *,
        resolver: Resolver = resolve,
        connector: httpcore.NetworkBackend | None = None,
    ) -> None:
        self._limits = limits
        self._stop = threading.Event()
        self._hosts: dict[tuple[str, int | None], _Host] = {}
        network = GuardedNetwork(may_be_private, self._stop, resolver, connector or httpcore.SyncBackend())
        self._pool = httpcore.ConnectionPool(
            httpx.create_ssl_context(), max_connections=64, keepalive_expiry=5, network_backend=network
        )

    def download(self, url: str, target: Path, tag: str | None = None, modified: str | None = None) -> Answer:
        """Write the body to `target`, unless `tag` or `modified` from an earlier answer still holds."""
        conditions = {"If-None-Match": tag, "If-Modified-Since": modified}
        headers = _HEADERS | {name: value for name, value in conditions.items() if value}
        for attempt in range(self._limits.attempts):
            if attempt:
                self._stop.wait(self._limits.backoff_seconds * 2 ** (attempt - 1))
            try:
                return self._follow(url, headers, target)
            except _TryAgain as trouble:
                cause = str(trouble)
            except (httpx.InvalidURL, httpcore.LocalProtocolError, ValueError, OverflowError) as error:
                raise DownloadError(
                    f"It is not a valid URL, or its host's answer is garbled ({error})."
                ) from error
        raise DownloadError(f"The download failed: {cause}. It is tried again at the next ingest.")

    def cancel(self) -> None:
        self._stop.set()

    def close(self) -> None:
        self._pool.close()

    def _follow(self, start: str, headers: dict[str, str], target: Path) -> Answer:
        url = httpx.URL(start)
        budget = self._limits.total_seconds
        for _ in range(self._limits.redirects + 1):
            if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 1) < 65536:
                raise DownloadError("It leads to something other than an http or https address.")
            host = self._hosts.setdefault(
                (url.host, url.port), _Host(threading.Semaphore(self._limits.per_host))
            )
            with host.slots:
                self._await_turn(host)
                deadline.set(time.monotonic() + budget)  # waiting in line is not the host's time
                outcome = self._request(url, headers, target, host)
                budget = deadline.get() - time.monotonic()
            if isinstance(outcome, Answer):
                return outcome
            url = url.join(outcome)
        raise DownloadError(f"It redirects more than {self._limits.redirects} times.")

    def _await_turn(self, host: _Host) -> None:
        now = time.monotonic()
        outage = host.last_failure - host.first_failure
        is_down = host.failed_connections >= _UNREACHABLE_AFTER and outage >= self._limits.outage_seconds
        if is_down and now - host.last_failure < _UNREACHABLE_SECONDS:
            raise DownloadError("Its host cannot be reached. It is tried again at the next ingest.")
        if host.quiet_until - now > self._limits.longest_wait_seconds:
            raise DownloadError("Its host asks for a long pause. It is tried again at the next ingest.")
        if self._stop.wait(max(0, host.quiet_until - now)):
            raise DownloadError("The download was cancelled.")

    def _request(self, url: httpx.URL, headers: dict[str, str], target: Path, host: _Host) -> Answer | str:
        """The answer, or where it redirects to."""
        limits = self._limits
        headers = {"Host": url.netloc.decode()} | headers
        if url.userinfo:
            headers["Authorization"] = (
                "Basic " + base64.b64encode(f"{url.username}:{url.password}".encode()).decode()
            )
        timeouts = {
            "connect": limits.connect_seconds,
            "read": limits.read_seconds,
            "write": limits.read_seconds,
        }
        try:
            with self._pool.stream(
                "GET",
                httpcore.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path),
                headers=[(name.encode(), value.encode()) for name, value in headers.items()],
                extensions={"timeout": timeouts},
            ) as response:
                host.failed_connections = 0
                is_conditional = "If-None-Match" in headers or "If-Modified-Since" in headers
                return self._receive(response, target, host, is_conditional)
        except (httpcore.NetworkError, httpcore.TimeoutException, httpcore.RemoteProtocolError) as error:
            if isinstance(error, httpcore.ConnectError | httpcore.ConnectTimeout):
                host.last_failure = time.monotonic()
                if not host.failed_connections:
                    host.first_failure = host.last_failure
                host.failed_connections += 1
            raise _TryAgain(str(error).rstrip(".") or "the connection broke") from error

    def _receive(
        self, response: httpcore.Response, target: Path, host: _Host, is_conditional: bool
    ) -> Answer | str:
        headers, status = httpx.Headers(response.headers), response.status
        if status in _REDIRECTS and "location" in headers:
            return headers["location"]
        if status in _TRANSIENT:
            host.quiet_until = max(
                host.quiet_until, time.monotonic() + _pause(headers.get("retry-after", ""))
            )
            raise _TryAgain(f"the host answered HTTP {status}")
        if status == 200:
            self._save(response.iter_stream(), headers, target)
        elif not (status == 304 and is_conditional):
            raise DownloadError(f"The host answered HTTP {status}; check the link.")
        return Answer(status == 200, headers.get("etag"), headers.get("last-modified"))

    def _save(self, chunks: Iterator[bytes], headers: httpx.Headers, target: Path) -> None:
        cap = self._limits.max_bytes
        too_large = DownloadError(f"It is larger than the limit of {cap / 1e6:g} MB.")
        stated_size = headers.get("content-length", "")
        if stated_size.isdecimal() and float(stated_size) > cap:
            raise too_large
        if headers.get("content-encoding", "").lower() in ("gzip", "x-gzip", "deflate"):
            chunks = _inflate(chunks)
        with target.open("wb") as file:
            for chunk in chunks:
                if file.tell() + len(chunk) > cap:
                    raise too_large
                file.write(chunk)


def _inflate(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """A megabyte at a time, so that a bomb meets the size cap before it fills memory."""
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    try:
        for chunk in chunks:
            while not inflater.eof and (piece := inflater.decompress(chunk, 1 << 20)):
                yield piece
                chunk = inflater.unconsumed_tail
            if inflater.unused_data:
                break
    except zlib.error as error:
        raise DownloadError("The host sent damaged compressed data.") from error
    if not inflater.eof:
        raise DownloadError("The host sent only part of it. It is tried again at the next ingest.")


def _pause(retry_after: str) -> float:
    """Retry-After is a number of seconds or a date."""
    if retry_after.strip().isdecimal():
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return mktime_tz(date) - time.time() if date else 0.0
