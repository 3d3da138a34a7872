"""A small shop to test with: a feed, photos that are plain colours, and a reader that needs no model."""

import csv
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from swatchery import Catalog, Category, Extraction, Format, Limits, Material, Shade, Status

RED, PINK, BLUE, GOLD = "#b01030", "#f0a0b0", "#2040a0", "#d0a030"
QUICK = Limits(backoff_seconds=0, read_seconds=5)


def pan_box(index, count):
    return (round((index + 0.1) / count, 4), 0.2, round((index + 0.9) / count, 4), 0.8)


def photo_bytes(*colors, sure=0.9):
    """A row of pans. The picture also says what it holds, for the reader below."""
    image = Image.new("RGB", (120, 40), "white")
    for index, color in enumerate(colors):
        left, _, right, _ = pan_box(index, len(colors))
        image.paste(color, (round(left * 120), 8, round(right * 120), 32))
    info, content = PngInfo(), io.BytesIO()
    info.add_text("pans", json.dumps({"colors": colors, "sure": sure}))
    image.save(content, "PNG", pnginfo=info)
    return content.getvalue()


class Reader:
    """Picks the surest photo that has pans. Set `version` and `alter` to play another model."""

    def __init__(self):
        self.version = "one"
        self.alter = lambda shades: shades
        self.calls = []

    def model_version(self, heads=None):
        return self.version + ("+heads" if heads else "")

    def extract(self, images, title="", category=None, *, shade_name="", description="", heads=None):
        self.calls.append({"title": title, "images": len(images), "category": category, "heads": heads})
        seen, skipped = {}, ()
        for index, path in enumerate(images):
            try:
                with Image.open(path) as image:
                    seen[index] = json.loads(image.info["pans"])
            except OSError:
                skipped += ((index, f"{str(path)!r} is not an image."),)
        if not seen:
            return Extraction(Status.FAILED, "No image could be read.", skipped_images=skipped)
        best = max(seen, key=lambda index: (bool(seen[index]["colors"]), seen[index]["sure"]))
        colors, sure = seen[best]["colors"], seen[best]["sure"]
        if not colors:
            return Extraction(Status.NO_SHADE, "It is closed.", confidence=sure, skipped_images=skipped)
        shades = [
            Shade(Material(color), pan_box(i, len(colors)), sure, sure, sure)
            for i, color in enumerate(colors)
        ]
        kind = Category.EYESHADOW if len(colors) > 1 else Category.LIPSTICK
        shades = tuple(self.alter(shades))
        return Extraction(Status.OK, None, kind, best, Format.STICK, shades, sure, sure, sure, sure, skipped)


class Shop:
    def __init__(self, root):
        self.folder = root / "shop"
        self.folder.mkdir()
        self.feed = self.folder / "feed.csv"
        self.db = str(root / "shop.db")
        self.reader = Reader()
        self.catalog = Catalog(self.db, reader=self.reader)

    def photo(self, name, *colors, sure=0.9):
        (self.folder / name).write_bytes(photo_bytes(*colors, sure=sure))
        return name

    def write(self, *rows):
        """Rows are dicts; the SKU defaults to A, B, C… and the title to a lipstick's."""
        rows = [{"sku": chr(65 + i), "title": f"Lipstick {i}", **row} for i, row in enumerate(rows)]
        with self.feed.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
            writer.writeheader()
            writer.writerows(rows)

    def ingest(self, *rows, **options):
        if rows:
            self.write(*rows)
        return self.catalog.ingest(self.feed, **{"limits": QUICK, **options})

    def colors(self, sku="A"):
        return [shade.color for shade in self.catalog.listing(sku).shades]


@pytest.fixture
def shop(tmp_path):
    shop = Shop(tmp_path)
    yield shop
    shop.catalog.close()


class Host(ThreadingHTTPServer):
    """On loopback. A route is a body, a (status, headers, body), or a function of the request's handler."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes, self.requests = {}, []

    def serve(self, path, route):
        self.routes[path] = route
        return f"http://127.0.0.1:{self.server_port}{path}"

    def handle_error(self, request, client_address):
        """Clients hang up on purpose here."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        route = self.server.routes.get(self.path, (404, {}, b""))
        if callable(route) and (route := route(self)) is None:
            return
        if isinstance(route, bytes):
            tag = f'"{hash(route)}"'
            is_current = self.headers["If-None-Match"] == tag
            route = (304, {}, b"") if is_current else (200, {"ETag": tag}, route)
        status, headers, body = route
        self.server.requests.append((self.path, status))
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host():
    with Host() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
