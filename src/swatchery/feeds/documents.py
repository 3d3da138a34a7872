"""The items of a JSON, JSON Lines or XML feed, one at a time."""

import json
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, ParseError

import ijson
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from swatchery.errors import FeedError
from swatchery.feeds.files import FeedFile
from swatchery.feeds.listing import SkippedRows

MAX_DEPTH = 64

Document = dict[str, Any]
Item = tuple[int, Document]
"""An item's number and its content."""

_LISTS = ("products", "items", "listings", "data", "results", "rows", "records", "data.products")
_ITEM_PATHS = {"item", "product", *(f"{name}.item" for name in _LISTS)}
_XML_ITEMS = {"item", "entry", "product"}
_GOOGLE = "{http://base.google.com/ns/1.0}"


def text_of(value: object) -> str:
    """A JSON value as a cell's text: a list a line each, and an object by its address, name or amount."""
    if isinstance(value, list):
        return "\n".join(map(text_of, value))
    if isinstance(value, dict):
        keys = [key for key in ("src", "url", "hex", "name", "amount", "value") if value.get(key)][:1]
        return " ".join(text_of(value.get(key)) for key in [*keys, "currency", "currencyCode"]).strip()
    if isinstance(value, Decimal):
        return str(value).removesuffix(".0")  # data frames write whole numbers, ids too, with a point
    return "" if value is None else str(value).strip()


def objects_in(value: object) -> list[Document]:
    return [member for member in value if isinstance(member, dict)] if isinstance(value, list) else []


def is_json_lines(file: FeedFile) -> bool:
    with file.text() as stream:
        lines = [line.strip() for line in stream.read(2**20).split("\n") if line.strip()]
    if len(lines) < 2 or lines[0].startswith("[") or lines[0].endswith(("{", "[")):
        return False
    first = next((item for line in lines[:2] if isinstance(item := _parse_line(line), dict)), None)
    return first is not None and not objects_in(first.get("products"))


def json_lines(file: FeedFile) -> Iterator[Item | SkippedRows]:
    for number, line in enumerate(file.lines(), 1):
        if not line.strip():
            continue
        item = _parse_line(line)
        if isinstance(item, dict):
            yield number, item
        elif line.lstrip().startswith("{") and not line.endswith(("\n", "\r")):
            raise FeedError(f"{file.name} looks cut short: it ends inside line {number}. Export it again.")
        else:
            yield SkippedRows((number,), "The line is not a JSON object; check its quotes and brackets.")


def _parse_line(line: str) -> object:
    try:
        return json.loads(line.strip("\ufeff \t\r\n,"), parse_float=Decimal, strict=False)
    except (ValueError, ArithmeticError, RecursionError):
        return None


def json_items(file: FeedFile) -> Iterator[Item | SkippedRows]:
    """The members of the top-level array, or of a list such as `products`, or else the lone object."""
    opening = islice(ijson.parse(_events(file)), 5000)
    path = next((path for path, event, _ in opening if event == "start_map" and path in _ITEM_PATHS), "")
    for number, item in enumerate(ijson.items(ijson.parse(_events(file)), path), 1):
        if isinstance(item, dict) and item.get("products") != []:
            yield number, item
        elif path or (item and isinstance(item, list)):
            yield SkippedRows((number,), "The item is not a JSON object.")


def _events(file: FeedFile) -> Iterator[tuple[str, object]]:
    depth = 0
    with file.text() as stream:
        blocks = ijson.from_iter(iter(lambda: stream.read(2**16).encode(), b""))
        try:
            for event in ijson.basic_parse(blocks, multiple_values=True, allow_comments=True):
                if event[0] in ("start_map", "start_array"):
                    depth += 1
                    if depth > MAX_DEPTH:
                        raise _too_deep(file)
                elif event[0] in ("end_map", "end_array"):
                    depth -= 1
                yield event
        except (ijson.JSONError, ValueError, ArithmeticError) as error:
            cause = " ".join(str(error).split())[:160]
            raise FeedError(
                f"{file.name} is cut short or not valid JSON ({cause!r}). Export it again."
            ) from error


def xml_items(file: FeedFile) -> Iterator[Item]:
    """The RSS items or Atom entries, each as its tags' names and texts."""
    parents: list[Element] = []
    number = item_depth = 0
    for event, element in _xml_events(file):
        name = element.tag.rpartition("}")[2].lower()
        if event == "start":
            if not parents and name == "html":
                raise _web_page(file)
            parents.append(element)
            if len(parents) > MAX_DEPTH:
                raise _too_deep(file)
            if not item_depth and name in _XML_ITEMS:
                item_depth = len(parents)
            continue
        if len(parents) == item_depth:
            number, item_depth = number + 1, 0
            yield number, _tags(element)
        parents.pop()
        if parents and not item_depth:
            parents[-1].remove(element)
    if not number and name not in ("rss", "feed"):
        raise FeedError(
            f"{file.name} is XML with no <item> or <entry>; give a Google Merchant RSS or Atom feed."
        )


def _xml_events(file: FeedFile) -> Iterator[tuple[str, Element]]:
    with file.reading(), file.path.open("rb") as stream:
        start = stream.read(4096)
        if start.lstrip().lower().startswith(b"<!doctype html"):
            raise _web_page(file)
        # Shop plug-ins often print a blank line first, which XML forbids.
        stream.seek(len(start) - len(start.removeprefix(b"\xef\xbb\xbf").lstrip()))
        try:
            yield from iterparse(stream, events=("start", "end"))
        except DefusedXmlException as error:
            raise FeedError(
                f"{file.name} declares XML entities, which are unsafe; remove its DOCTYPE."
            ) from error
        except (ParseError, ValueError, LookupError) as error:
            raise FeedError(
                f"{file.name} is cut short or not valid XML ({error}). Export it again."
            ) from error


def _tags(item: Element) -> Document:
    plain: dict[str, list[str]] = {}
    google: dict[str, list[str]] = {}
    for child in item:
        text = "".join(child.itertext()).strip()
        if not text and child.get("rel", "alternate") == "alternate":
            text = child.get("href", "")
        if text:
            tags = google if child.tag.startswith(_GOOGLE) else plain
            tags.setdefault(child.tag.rpartition("}")[2], []).append(text)
    return plain | google  # g:id is the SKU, where Atom's own id is only an address


def _too_deep(file: FeedFile) -> FeedError:
    return FeedError(
        f"{file.name} nests more than {MAX_DEPTH} levels deep, as no feed does; export it again."
    )


def _web_page(file: FeedFile) -> FeedError:
    return FeedError(f"{file.name} is a web page, not a feed; download the export itself.")
