"""Plain tables and Google Merchant feeds, which both give a row or an item to each SKU."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from swatchery.feeds.cells import one_line
from swatchery.feeds.columns import Columns
from swatchery.feeds.documents import Document, objects_in, text_of
from swatchery.feeds.entry import Entry, Role
from swatchery.feeds.listing import SkippedRows
from swatchery.feeds.table import Row
from swatchery.feeds.words import fold

Matcher = Callable[[Sequence[str]], Columns]

_NESTED_SHADES = ("variants", "shades", "product_colors")
_TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)


def is_google(header: Sequence[str]) -> bool:
    return {"id", "title", "imagelink"} <= {fold(heading.removeprefix("g:")) for heading in header}


def row_entries(row: Row) -> Iterator[Entry | SkippedRows]:
    entry = Entry.from_row(row)
    if not entry.images and not entry.hex and _TOTAL.fullmatch(row.cells[0].strip() if row.cells else ""):
        yield SkippedRows(entry.rows, "Holds the table's totals.", is_fault=False)
    else:
        yield entry


def filled_down(items: Iterable[Entry | SkippedRows]) -> Iterator[Entry | SkippedRows]:
    """People name a product once, or merge its cells, and list its other shades in the rows below."""
    above: Entry | None = None
    for item in items:
        if not isinstance(item, Entry) or not item.shade_name:
            above = None
        elif item.title:
            above = replace(item)  # later stages change the entry itself
        elif above and not item.product_id and item.brand in ("", above.brand):
            item.fill(above, ("product_id", "title", "brand", "product_type", "description"))
        else:
            above = None
        yield item


def item_entries(number: int, item: Document, match: Matcher) -> Iterator[Entry]:
    """An object as one entry, or as a product and its shades where it nests a list of them."""
    shades = next((objects_in(item[key]) for key in _NESTED_SHADES if objects_in(item.get(key))), [])
    product = Entry.from_row(as_row(number, item, match))
    if not shades:
        yield product
        return
    product.role = Role.PRODUCT
    product.product_id = product.product_id or product.sku or one_line(f"{product.brand} {product.title}")
    yield product
    for shade in shades:
        entry = Entry.from_row(as_row(number, shade, match))
        entry.product_id = product.product_id
        entry.shade_name = entry.shade_name or entry.title
        yield entry


def as_row(number: int, item: Document, match: Matcher) -> Row:
    return Row(number, [text_of(value) for value in item.values()], match(tuple(item)))
