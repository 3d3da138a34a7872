"""Any feed as listings: telling its kind, and handing it to that kind's reader."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import islice
from os import PathLike
from pathlib import Path
from zlib import crc32

from swatchery.errors import FeedError
from swatchery.feeds import plain, shopify, woocommerce
from swatchery.feeds.columns import Columns, Headings, listed
from swatchery.feeds.documents import Document, Item, is_json_lines, json_items, json_lines, xml_items
from swatchery.feeds.entry import Entry
from swatchery.feeds.files import FeedFile, Syntax
from swatchery.feeds.listing import Listing, SkippedRows
from swatchery.feeds.photos import folder_entries
from swatchery.feeds.products import variants
from swatchery.feeds.skus import listings
from swatchery.feeds.table import Row, Table
from swatchery.feeds.words import WORDS

Entries = Iterable[Entry | SkippedRows]
Reading = tuple[str, str, Callable[[], Entries]]
"""A feed's kind and layout, and a way to read it from the start."""

PHOTO_FOLDER = "photo-folder"

# Every table knows the platforms' fields by name, so that a mapping can mend any heading in any language.
_FIELDS = WORDS["columns"] | {
    name: [] for name in WORDS["shopify"] | WORDS["woocommerce"] if name not in WORDS["columns"]
}


@dataclass(frozen=True, slots=True)
class Feed:
    """Iterates listings and skipped rows, which between them account for every row.

    Each iteration reads the whole file before it yields anything, so a feed that is cut short yields nothing.
    """

    kind: str
    layout: str
    """The same for feeds that give the same fields, such as last week's export and today's."""
    folder: Path
    """What the listings' relative image paths start from."""
    _entries: Callable[[], Entries] = field(repr=False)

    def __iter__(self) -> Iterator[Listing | SkippedRows]:
        return listings(variants(self._entries()))


def read_feed(path: str | PathLike[str], *, mapping: Mapping[str, str] | None = None) -> Feed:
    """Open a feed's file or a folder of photos. `mapping` gives our fields' columns: `{"title": "Name"}`."""
    path = Path(path).absolute()
    if path.is_dir():
        _refuse_mapping(mapping, "A folder of photos")
        return Feed(PHOTO_FOLDER, PHOTO_FOLDER, path, partial(folder_entries, path))
    file = FeedFile(path)
    read = _read_document if file.syntax in (Syntax.JSON, Syntax.XML) else _read_table
    kind, layout, entries = read(file, mapping)
    return Feed(kind, layout, path.parent, entries)


def _read_table(file: FeedFile, mapping: Mapping[str, str] | None) -> Reading:
    table = Table(file, Headings(_FIELDS, mapping))
    as_shopify = table.under(Headings(_FIELDS, mapping, WORDS["shopify"]))
    as_woocommerce = table.under(Headings(_FIELDS, mapping, WORDS["woocommerce"]))
    read: Callable[[Row], Entries]
    if shopify.is_table(as_shopify.columns):
        kind, table, read = "shopify-csv", as_shopify, shopify.row_entries
    elif woocommerce.is_table(as_woocommerce):
        kind, table, read = "woocommerce-csv", as_woocommerce, woocommerce.row_entries
    elif plain.is_google(table.columns.header):
        kind, read = "google-text", plain.row_entries
    else:
        kind, read = {None: "xlsx", "\t": "tsv"}.get(table.delimiter, "csv"), plain.row_entries
    _require_products(table.columns, file)

    def entries() -> Entries:
        found = (entry for row in table for entry in (read(row) if isinstance(row, Row) else [row]))
        return plain.filled_down(found) if read is plain.row_entries else found

    return kind, _layout(table.columns), entries


def _read_document(file: FeedFile, mapping: Mapping[str, str] | None) -> Reading:
    items: Callable[[FeedFile], Iterator[Item | SkippedRows]]
    if file.syntax is Syntax.XML:
        kind, items = "google-xml", xml_items
    else:
        kind, items = ("jsonl", json_lines) if is_json_lines(file) else ("json", json_items)
    sample = [item[1] for item in islice(items(file), 100) if isinstance(item, tuple)]
    read: Callable[[int, Document], Entries]
    layout = ""
    if any(map(shopify.is_item, sample)):
        _refuse_mapping(mapping, "Shopify's JSON")
        kind, read = "shopify-json", shopify.item_entries
    elif any(map(woocommerce.is_item, sample)):
        _refuse_mapping(mapping, "WooCommerce's JSON")
        kind, read = "woocommerce-json", woocommerce.item_entries
    else:
        headings = Headings(WORDS["columns"], mapping)
        read = partial(plain.item_entries, match=lru_cache(maxsize=256)(headings.match))
        if keys := list(dict.fromkeys(key for item in sample for key in item)):
            headings.check_mapping(keys, file.name)
            _require_products(columns := headings.match(keys), file)
            layout = _layout(columns)

    def entries() -> Entries:
        for item in items(file):
            yield from read(*item) if isinstance(item, tuple) else [item]

    return kind, layout or kind, entries


def _layout(columns: Columns) -> str:
    return f"{crc32(' '.join(sorted(columns.positions)).encode()):08x}"


def _require_products(columns: Columns, file: FeedFile) -> None:
    if not columns.positions.keys() & {"title", "images", "gallery", "hex"}:
        raise FeedError(
            f"{file.name} has no column for a title, photo or hex colour. Its columns are "
            f"{listed(columns.header)}; say which is which, as in --map title=Name --map images=Photo."
        )


def _refuse_mapping(mapping: Mapping[str, str] | None, what: str) -> None:
    if mapping:
        raise FeedError(f"{what} has no columns to map; leave the mapping out.")
