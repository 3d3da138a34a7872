"""Connections that reach only public addresses, and that end on time."""

import ipaddress
import socket
import ssl
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from typing import Any

import httpcore

from swatchery.errors import DownloadError

Resolver = Callable[[str, int], Sequence[str]]

deadline: ContextVar[float] = ContextVar("deadline")
"""When, by `time.monotonic`, this thread's download must be over."""

_GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
_NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
# Not public, though some Python versions say so: protocol assignments, 6to4 relays, and Azure's host agent.
_ALSO_PRIVATE = tuple(map(ipaddress.IPv4Network, ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32")))
_POLL_SECONDS = 0.5


def is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv4Address):
        return (
            address.is_global
            and not address.is_multicast
            and all(address not in net for net in _ALSO_PRIVATE)
        )
    inner = ipaddress.IPv4Address(address.packed[-4:]) if address in _NAT64 else None
    if inner := inner or address.ipv4_mapped or address.sixtofour:
        return is_public(str(inner))
    return address.is_global and address in _GLOBAL_UNICAST and not address.teredo


def resolve(host: str, port: int) -> list[str]:
    """Also turns odd spellings such as `0x7f.1` into the addresses that they stand for."""
    return [str(entry[4][0]) for entry in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]


class GuardedNetwork(httpcore.NetworkBackend):
    """Resolves a name once and connects to the address that it checked, so DNS cannot swap in another."""

    def __init__(
        self,
        may_be_private: Callable[[str], bool],
        stop: threading.Event,
        resolver: Resolver,
        connector: httpcore.NetworkBackend,
    ) -> None:
        self._may_be_private = may_be_private
        self._stop = stop
        self._resolver = resolver
        self._connector = connector

    def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[Any] | None = None,
    ) -> httpcore.NetworkStream:
        try:
            addresses = self._resolver(host, port)
        except (OSError, UnicodeError) as error:
            raise httpcore.ConnectError(f"the name {host} was not found") from error
        if not self._may_be_private(host) and not all(map(is_public, addresses)):
            raise DownloadError(
                f"{host} is a private address, which a feed may not reach; "
                "if you trust the feed, use --allow-private-hosts."
            )
        failure: Exception = httpcore.ConnectError(f"{host} has no address")
        for address in addresses:
            try:
                stream = self._connector.connect_tcp(address, port, _seconds_left(timeout, self._stop))
                return _PunctualStream(stream, self._stop)
            except (httpcore.ConnectError, httpcore.ConnectTimeout) as error:
                failure = error
        raise failure


class _PunctualStream(httpcore.NetworkStream):
    """Holds every read to the deadline, so that a host cannot stall us by dripping headers or body."""

    def __init__(self, stream: httpcore.NetworkStream, stop: threading.Event) -> None:
        self._stream = stream
        self._stop = stop

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        silent_until = time.monotonic() + _seconds_left(timeout, self._stop)
        # In short waits, so that Ctrl-C does not have to sit out a silent host.
        while (left := silent_until - time.monotonic()) > 0:
            try:
                return self._stream.read(max_bytes, _seconds_left(min(left, _POLL_SECONDS), self._stop))
            except httpcore.ReadTimeout:
                continue
        raise httpcore.ReadTimeout("timed out")

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._stream.write(buffer, _seconds_left(timeout, self._stop))

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        secured = self._stream.start_tls(ssl_context, server_hostname, _seconds_left(timeout, self._stop))
        return _PunctualStream(secured, self._stop)

    def close(self) -> None:
        self._stream.close()

    def get_extra_info(self, info: str) -> Any:  # noqa: ANN401
        return self._stream.get_extra_info(info)


def _seconds_left(timeout: float | None, stop: threading.Event) -> float:
    left = deadline.get() - time.monotonic()
    if stop.is_set():
        raise DownloadError("The download was cancelled.")
    if left <= 0:
        raise DownloadError("The download timed out; it is tried again at the next ingest.")
    return left if timeout is None else min(left, timeout)
