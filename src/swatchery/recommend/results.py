"""What search and the recommenders return."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import overload

from swatchery.material import Category, Format, Material
from swatchery.recommend.query import Understood
from swatchery.recommend.table import CATEGORIES, FINISHES, FORMATS, NO_SPARKLE, STOCK, Rows, ShadeTable


@dataclass(frozen=True, slots=True)
class Match:
    """One shade of one listing."""

    sku: str
    material: Material
    delta_e: float | None
    """CIEDE2000 from the colour asked for, or from a colour word's typical colour; None without either."""
    reason: str
    title: str
    brand: str
    shade_name: str
    category: Category | None
    format: Format | None
    price: Decimal | None
    currency: str | None
    in_stock: bool | None
    link: str | None
    shade: int
    """Index into the listing's shades."""
    shade_count: int
    pairs: "tuple[Pair, ...]" = ()
    """Between palettes: each shade of the other palette, with its counterpart in this one."""


@dataclass(frozen=True, slots=True)
class Pair:
    shade: Match
    counterpart: Match | None
    """None when nothing is like it."""


@dataclass(frozen=True, slots=True)
class Results(Sequence[Match]):
    """A sequence of matches, best first, with what a shopper should be told about them."""

    matches: tuple[Match, ...]
    message: str | None = None
    """Why there are no matches."""
    alternatives: tuple[Match, ...] = ()
    """When there are no matches, the nearest things to them, as `message` explains."""
    understood: Understood | None = None
    """For a search."""
    source: Match | None = None
    """For dupes and equivalents, the shade that they are of."""
    lighter: Match | None = None
    """For foundation, a step lighter than the best match, as `deeper` is a step deeper."""
    deeper: Match | None = None

    def __len__(self) -> int:
        return len(self.matches)

    def __iter__(self) -> Iterator[Match]:
        return iter(self.matches)

    @overload
    def __getitem__(self, index: int) -> Match: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Match, ...]: ...
    def __getitem__(self, index: int | slice) -> Match | tuple[Match, ...]:
        return self.matches[index]


def materials_at(table: ShadeTable, rows: Rows) -> list[Material]:
    columns = table.columns
    values = (
        each[rows].tolist() for each in (columns.color, columns.finish, columns.sparkle, columns.coverage)
    )
    return [
        Material(
            f"#{color:06x}",
            FINISHES[finish],
            None if spark == NO_SPARKLE else f"#{spark:06x}",
            round(cover, 6),
        )
        for color, finish, spark, cover in zip(*values, strict=True)
    ]


def matches_at(
    table: ShadeTable, rows: Rows, delta_e: Sequence[float] | None = None, reasons: Sequence[str] = ()
) -> tuple[Match, ...]:
    """The shades in these rows."""
    columns = table.columns
    values = zip(
        table.text("sku", rows),
        materials_at(table, rows),
        [None] * len(rows) if delta_e is None else [round(float(each), 3) for each in delta_e],
        reasons or [""] * len(rows),
        table.text("title", rows),
        [table.brand_names[code] for code in columns.brand[rows].tolist()],
        table.text("shade_name", rows),
        [CATEGORIES[code] for code in columns.category[rows].tolist()],
        [FORMATS[code] for code in columns.format[rows].tolist()],
        [None if math.isnan(price) else Decimal(repr(price)) for price in columns.price[rows].tolist()],
        [table.currency_names[code] or None for code in columns.currency[rows].tolist()],
        [STOCK[code] for code in columns.stock[rows].tolist()],
        [link or None for link in table.text("link", rows)],
        columns.position[rows].tolist(),
        columns.count[rows].tolist(),
        strict=True,
    )
    return tuple(Match(*each) for each in values)
