"""What every format is boiled down to, before its rows are joined into listings."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

from swatchery.errors import InputError
from swatchery.feeds.cells import one_line, plain_text, read_images, read_link, read_stock, stated
from swatchery.feeds.listing import Listing
from swatchery.feeds.prices import read_price
from swatchery.feeds.stated_colors import is_color_code, read_colors
from swatchery.feeds.table import Row
from swatchery.feeds.words import WORDS, fold, split_words

MAX_IMAGES = 20

_SIZE = re.compile(
    r"[\d.,]+ ?(ml|g|gr|gm|(fl\.? ?)?oz)\b.*"
    r"|(mini|full|travel|standard|regular|jumbo|sample)([ -]size)?( \(.*)?",
    re.IGNORECASE,
)
_DAY = re.compile(r"\d{4}-\d\d-\d\d")

T = TypeVar("T")


class Role(Enum):
    VARIANT = auto()
    """Something for sale."""
    PRODUCT = auto()
    """Text and photos that a product's variants share."""
    MENTION = auto()
    """A variant that its product names; it stands in until the feed gives the variant itself."""


@dataclass
class Entry:
    """One row or item, its cells still text."""

    rows: tuple[int, ...]
    role: Role = Role.VARIANT
    product_id: str = ""
    product_alias: str = ""
    """Another name by which variants may refer to this product."""
    variant_id: str = ""
    """The platform's own number, which outlives any renaming."""
    sku: str = ""
    title: str = ""
    brand: str = ""
    product_type: str = ""
    shade_name: str = ""
    size: str = ""
    """The options that leave the colour alone."""
    option_names: tuple[str, ...] = ()
    option_values: tuple[str, ...] = ()
    """Shopify names the options once, on the product, and gives only their values on each variant."""
    description: str = ""
    images: tuple[str, ...] = ()
    may_echo_main_photo: bool = False
    """WooCommerce's APIs give a variation that has no photo its product's main one."""
    hex: str = ""
    finish: str = ""
    format: str = ""
    price: str = ""
    currency: str = ""
    stock: str = ""
    link: str = ""
    published: bool = True
    notes: tuple[str, ...] = ()

    @classmethod
    def from_row(cls, row: Row) -> "Entry":
        entry = cls(
            (row.number,),
            product_id=stated(one_line(row["product_id"])),
            sku=stated(one_line(row["sku"])),
            title=one_line(row["title"]),
            brand=stated(one_line(row["brand"])),
            product_type=stated(one_line(row.first_filled("product_type").replace("\n", ", "))),
            shade_name=stated(one_line(row["shade_name"] or _name_beside_product(row))),
            size=stated(one_line(row["size"])),
            description=stated(row.first_filled("description")),
            images=read_images(*row.all("images")),
            hex=_hex_cells(row),
            finish=stated(one_line(row["finish"])),
            format=stated(one_line(row["format"])),
            stock=stated(row.first_filled("stock")),
            link=stated(row.first_filled("link")),
        )
        price = "sale_price" if _is_on_sale(row) else "price"
        entry.price = stated(row[price])
        entry.currency = f"{row['currency']} {row.columns.heading(price)} {row.columns.heading('price')}"
        entry.take_color(one_line(row["color"]))
        if not entry.shade_name and re.fullmatch(r"[^#\d(]*[g-z][^#\d(]*", entry.hex, re.IGNORECASE):
            entry.shade_name, entry.hex = one_line(entry.hex), ""
        return entry

    def fill(self, source: "Entry", fields: Iterable[str]) -> None:
        """Take from `source` those of `fields` that are empty here."""
        for field in fields:
            if not getattr(self, field):
                setattr(self, field, getattr(source, field))

    def take_color(self, text: str) -> None:
        """Use a cell that may hold a colour's code or a shade's name."""
        if text and is_color_code(text):
            self.hex = self.hex or text
        else:
            self.shade_name = self.shade_name or stated(text)

    def take_options(self, options: Iterable[tuple[str, str]]) -> None:
        """Sort a variant's options, given as names and values, into shade, finish and size."""
        values: dict[str | None, list[str]] = {"shade": [], "finish": [], "size": [], None: []}
        for name, value in options:
            if value and value.lower() != "default title":
                kind = option_kind(name) or ("size" if _SIZE.fullmatch(value) else None)
                values[kind].append(one_line(value))
        self.take_color(" / ".join(values["shade"] or values[None]))
        self.finish = " / ".join(values["finish"]) or self.finish
        self.size = " / ".join(values["size"] + (values[None] if values["shade"] else [])) or self.size

    def listing(self, sku: str) -> Listing:
        notes = list(self.notes)

        def attempt(read: Callable[[str], T], text: str) -> T | None:
            try:
                return read(text) if text else None
            except InputError as error:
                notes.append(str(error))
                return None

        colors = attempt(read_colors, self.hex) or ()
        price, currency = attempt(lambda text: read_price(text, self.currency), self.price) or (None, None)
        in_stock = attempt(read_stock, self.stock)
        link = attempt(read_link, self.link)
        if len(self.images) > MAX_IMAGES:
            notes.append(f"Only the first {MAX_IMAGES} of {len(self.images)} photos are used.")
        if "\ufffd" in self.title + self.shade_name + self.brand:
            notes.append("Some letters are garbled (\ufffd); retype them, and save the feed as UTF-8.")
        if re.fullmatch(r"\d[.,]\d+E\+\d+", self.sku, re.IGNORECASE):
            notes.append(f"A spreadsheet rounded the SKU to {self.sku}; format that column as text.")
        return Listing(
            sku=sku,
            product_id=self.product_id,
            title=self.title,
            rows=self.rows,
            brand=self.brand,
            product_type=self.product_type,
            shade_name=self.shade_name,
            description=plain_text(self.description),
            images=self.images[:MAX_IMAGES],
            colors=colors,
            finish=self.finish,
            format=self.format,
            price=price,
            currency=currency,
            in_stock=in_stock if self.published else False,
            link=link,
            notes=tuple(notes),
            stated_sku=self.sku,
            published=self.published,
        )


@lru_cache(maxsize=256)
def option_kind(name: str) -> str | None:
    """`shade`, `finish` or `size`, if the option's name tells."""
    words = set(split_words(name))
    known = WORDS["options"].items()
    return next((kind for kind, names in known if words & set(split_words(" ".join(names)))), None)


def _name_beside_product(row: Row) -> str:
    """In a table with `Product` and `Name`, and no other column for the shade, `Name` is the shade's."""
    columns = row.columns
    titles = columns.positions.get("title", ())
    if len(titles) != 2 or columns.positions.keys() & {"shade_name", "color"}:
        return ""
    is_pair = [fold(columns.header[position]) for position in titles] == ["product", "name"]
    return row.all("title")[1] if is_pair else ""


def _hex_cells(row: Row) -> str:
    """`Hex 1` and `Hex 2` are a palette's pans, but `Hex` and `RGB` are one colour written twice."""
    if not row.columns.heading("hex")[-1:].isdigit():
        return stated(row.first_filled("hex"))
    return "|".join(filter(stated, row.all("hex")))


def _is_on_sale(row: Row) -> bool:
    if not re.search("[1-9]", row["sale_price"]):
        return False
    start, _, end = row["sale_dates"].partition("/")
    start, end = start or row["sale_start"], end or row["sale_end"]
    today = date.today().isoformat()
    started = not start or bool(_DAY.match(start) and start[:10] <= today)
    running = not end or bool(_DAY.match(end) and today <= end[:10])
    return (started and running) or not row["price"]
