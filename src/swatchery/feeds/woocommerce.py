"""WooCommerce's product CSV, and its JSON: the Store API's and the REST API's."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from swatchery.feeds.cells import one_line, read_images
from swatchery.feeds.documents import Document, objects_in, text_of
from swatchery.feeds.entry import Entry, Role, option_kind
from swatchery.feeds.listing import SkippedRows
from swatchery.feeds.table import Row, Table
from swatchery.feeds.words import split_words

_TYPES = {"simple", "variable", "variation", "grouped", "external"}
_LIST_COMMA = re.compile(r"(?<!\\),")

Attributes = list[tuple[str, list[str]]]
"""Each attribute's name and values."""


def is_table(table: Table) -> bool:
    """Headings follow the shop's language, but the words in the type column never do."""
    if "type" not in table.columns.positions:
        return False
    return any(
        _TYPES.intersection(split_words(row["type"])) for row in islice(table, 5) if isinstance(row, Row)
    )


def row_entries(row: Row) -> Iterator[Entry | SkippedRows]:
    entry = Entry.from_row(row)
    entry.variant_id = one_line(row["id"])
    entry.description = entry.description.replace("\\n", "\n")
    entry.product_type = entry.product_type.replace("\\,", ",")
    entry.brand = entry.brand.replace("\\,", ",")
    entry.published = row["published"].lower() not in ("0", "-1", "false")
    attributes = [
        (name, [value.strip().replace("\\,", ",") for value in _LIST_COMMA.split(values)])
        for name, values in zip(row.all("option_name"), row.all("option_value"), strict=False)
        if values
    ]
    parent = one_line(row["parent"])
    parent = parent[3:].strip() if parent.lower().startswith("id:") else parent and f"sku:{parent}"
    yield from _entries(entry, set(split_words(row["type"])), parent, attributes)


def is_item(item: Document) -> bool:
    return "permalink" in item and any(key in item for key in ("prices", "regular_price", "variations"))


def item_entries(number: int, item: Document) -> Iterator[Entry | SkippedRows]:
    entry = _item_entry(number, item)
    parent = one_line(text_of(item.get("parent") or item.get("parent_id") or None))
    types = {text_of(item.get("type")) or ("variation" if "image" in item else "simple")}
    attributes = [
        (
            text_of(attribute.get("name")),
            text_of(
                attribute.get("terms") or attribute.get("options") or attribute.get("option")
            ).splitlines(),
        )
        for attribute in objects_in(item.get("attributes"))
    ]
    if "variation" in types and not attributes:  # the Store API writes "Color: Ruby, Size: Mini"
        pairs = re.findall(r"([^:,]{1,99}): (.*?)(?:, (?=[^:,]+: )|$)", text_of(item.get("variation"))[:1000])
        attributes = [(name, [value]) for name, value in pairs]
    variations = objects_in(item.get("variations"))
    entry.may_echo_main_photo = "variation" in types
    yield from _entries(entry, types, parent, [] if variations else attributes)
    term_names = {
        (text_of(attribute.get("name")), text_of(term.get("slug"))): text_of(term.get("name"))
        for attribute in objects_in(item.get("attributes"))
        for term in objects_in(attribute.get("terms"))
    }
    for variation in variations:
        mention = _item_entry(number, variation)
        mention.role, mention.product_id = Role.MENTION, entry.product_id
        chosen = [
            (text_of(attribute.get("name")), text_of(attribute.get("value") or attribute.get("option")))
            for attribute in objects_in(variation.get("attributes"))
        ]
        mention.take_options((name, term_names.get((name, slug), slug)) for name, slug in chosen)
        yield mention


def _entries(
    entry: Entry, types: set[str], parent: str, attributes: Attributes
) -> Iterator[Entry | SkippedRows]:
    if "variation" in types:
        entry.product_id = parent
        entry.take_options((name, ", ".join(values)) for name, values in attributes)
        yield entry
        return
    entry.product_id = entry.variant_id or (entry.sku and f"sku:{entry.sku}") or entry.title
    # A product's other attributes, such as its ingredients, describe it and name no shade.
    known = [(name, values) for name, values in attributes if option_kind(name)]
    if "grouped" in types:
        yield SkippedRows(entry.rows, "Only groups other products.", is_fault=False)
    elif "variable" in types:
        entry.role = Role.PRODUCT
        entry.product_alias = entry.sku and f"sku:{entry.sku}"
        entry.take_options((name, values[0]) for name, values in known if len(values) == 1)
        yield entry
        shades = next((values for name, values in known if option_kind(name) == "shade"), [])
        for shade in shades if len(shades) > 1 else ():
            mention = Entry(entry.rows, Role.MENTION, entry.product_id)
            mention.take_color(one_line(shade))
            yield mention
    else:
        entry.take_options((name, ", ".join(values)) for name, values in known)
        yield entry


def _item_entry(number: int, item: Document) -> Entry:
    entry = Entry(
        (number,),
        variant_id=one_line(text_of(item.get("id"))),
        sku=one_line(text_of(item.get("sku"))),
        title=one_line(text_of(item.get("name"))),
        brand=_names(item.get("brands")),
        product_type=_names(item.get("categories")),
        description=text_of(item.get("description") or item.get("short_description")),
        images=read_images(text_of(item.get("images") or item.get("image"))),
        price=text_of(item.get("price") or item.get("regular_price")),
        stock=text_of(item.get("is_in_stock", item.get("stock_status", item.get("in_stock")))),
        link=text_of(item.get("permalink")),
        published=item.get("status", "publish") == "publish",
    )
    if isinstance(prices := item.get("prices"), dict):  # the Store API counts in the currency's smallest unit
        entry.price, entry.currency = text_of(prices.get("price")), text_of(prices.get("currency_code"))
        places = text_of(prices.get("currency_minor_unit", 2))
        if entry.price.isdecimal() and re.fullmatch(r"\d", places):
            entry.price = f"{Decimal(entry.price).scaleb(-int(places)):f}"
    return entry


def _names(terms: object) -> str:
    return one_line(", ".join(text_of(term.get("name")) for term in objects_in(terms)))
