"""Names are resolved from a table and connections are only recorded, so these tests reach no network."""

import socket

import httpcore
import pytest

from swatchery import DownloadError, Limits
from swatchery.ingest.download import Downloader
from swatchery.ingest.network import is_public

PUBLIC = "93.184.216.34"
OK = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\nConnection: close\r\n\r\nok"
NOT_PUBLIC = """
    127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.9 198.18.0.1 224.0.0.1
    240.0.0.1 255.255.255.255 :: ::1 fe80::1%1 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1
    ::127.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 2001:db8::1
"""


class FakeNetwork(httpcore.NetworkBackend):
    def __init__(self, *answers, **names):
        self.answers, self.names, self.connected, self.sent, self.tls_names = list(answers), names, [], [], []

    def resolve(self, host, port):
        if host in self.names:
            return self.names[host].pop(0)
        return list({entry[4][0] for entry in socket.getaddrinfo(host, port, flags=socket.AI_NUMERICHOST)})

    def connect_tcp(self, host, port, timeout=None, local_address=None, socket_options=None):
        self.connected.append(host)
        if not self.answers:
            raise httpcore.ConnectError("refused")
        stream = httpcore.MockStream([self.answers.pop(0)])
        stream.write = lambda buffer, timeout: self.sent.append(buffer)
        stream.start_tls = lambda context, name, timeout: self.tls_names.append(name) or stream
        return stream

    def downloader(self, *trust):
        return Downloader(
            Limits(backoff_seconds=0, outage_seconds=0), *trust, resolver=self.resolve, connector=self
        )


def redirect(to):
    return f"HTTP/1.1 302 Found\r\nLocation: {to}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode()


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", [PUBLIC, f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}", "2606:2800:220:1::1"])
def test_addresses_that_are_public(address):
    assert is_public(address)


@pytest.mark.parametrize(
    "name",
    [
        "127.0.0.1",
        "[::1]",
        "[::ffff:7f00:1]",
        "2130706433",
        "0x7f.1",
        "0177.0.0.1",
        "127.1",
        "0",
        "inner",
        "cdn@inner",
        "mixed",
    ],
)
@pytest.mark.parametrize("redirected", [False, True])
def test_private_hosts_are_never_connected_to(tmp_path, name, redirected):
    url = f"http://{name}/a.jpg"
    network = FakeNetwork(redirect(url), OK, cdn=[[PUBLIC]], inner=[["10.0.0.1"]], mixed=[[PUBLIC, "::1"]])
    with pytest.raises(DownloadError, match=r"private address|not a valid URL"):
        network.downloader().download("http://cdn/a.jpg" if redirected else url, tmp_path / "a")
    assert network.connected == [PUBLIC] * redirected


def test_the_address_checked_is_the_address_used(tmp_path):
    network = FakeNetwork(OK, cdn=[[PUBLIC], ["127.0.0.1"]])
    network.downloader().download("https://cdn/é a.jpg", tmp_path / "a")
    assert (network.connected, network.tls_names, (tmp_path / "a").read_bytes()) == ([PUBLIC], ["cdn"], b"ok")
    assert network.sent[0].startswith(b"GET /%C3%A9%20a.jpg HTTP/1.1\r\nHost: cdn\r\n")


def test_trust_and_passwords_do_not_follow_a_redirect(tmp_path):
    names = {"ours": [["10.0.0.1"]], "cdn": [[PUBLIC]], "inner": [["10.0.0.2"]]}
    network = FakeNetwork(redirect("http://cdn/"), redirect("http://inner/"), OK, **names)
    with pytest.raises(DownloadError, match="private address"):
        network.downloader(lambda host: host == "ours").download("http://me:pw@ours/", tmp_path / "a")
    assert network.connected == ["10.0.0.1", PUBLIC]
    assert [b"Authorization" in sent for sent in network.sent if sent] == [True, False]


@pytest.mark.parametrize("to", ["file:///a.jpg", "ftp://cdn/a.jpg", "http://cdn:99999/"])
def test_redirects_stay_on_http(tmp_path, to):
    network = FakeNetwork(redirect(to), OK, cdn=[[PUBLIC]])
    with pytest.raises(DownloadError, match="other than an http"):
        network.downloader().download("http://cdn/", tmp_path / "a")


def test_a_dead_host_is_not_tried_for_every_photo(tmp_path):
    network = FakeNetwork()
    downloader = network.downloader()
    for number in range(50):
        with pytest.raises(DownloadError, match="next ingest"):
            downloader.download(f"http://{PUBLIC}/{number}", tmp_path / "a")
    assert len(network.connected) == 12
