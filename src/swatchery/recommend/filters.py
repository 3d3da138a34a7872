"""Which shades may be shown."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from swatchery.material import Category, Finish, Format
from swatchery.recommend.brands import house
from swatchery.recommend.money import Price
from swatchery.recommend.table import (
    CATEGORIES,
    FINISHES,
    FORMATS,
    STOCK,
    Mask,
    Rows,
    ShadeTable,
    among,
    key_of,
)
from swatchery.recommend.tones import Tone

_Test = Callable[[Rows], Mask]
_KINDS: dict[str, Callable[[Any], Any]] = {
    "categories": Category,
    "finishes": Finish,
    "formats": Format,
    "brands": str,
    "skus": str,
    "words": str,
    "tones": lambda tone: tone,
}


@dataclass(frozen=True, slots=True)
class Filter:
    """A shade must meet every field that is set, by having any one of its values. One value needs no list."""

    categories: Collection[Category | str] = ()
    finishes: Collection[Finish | str] = ()
    formats: Collection[Format | str] = ()
    brands: Collection[str] = ()
    """However they are spelt."""
    skus: Collection[str] = ()
    words: Collection[str] = ()
    """Words or phrases, all of which are in the title, shade name or brand."""
    tones: Collection[Tone] = ()
    """Regions of colour."""
    price: Price | None = None
    coverage: tuple[float, float] | None = None
    palette: bool | None = None
    """True for palettes alone, False for single shades alone."""
    together: Collection[Tone] = ()
    """The listing has a shade for each name among these."""
    sold_out: bool = False
    """Whether sold-out shades are shown too."""
    not_categories: Collection[Category | str] = ()
    not_finishes: Collection[Finish | str] = ()
    not_formats: Collection[Format | str] = ()
    not_brands: Collection[str] = ()
    not_skus: Collection[str] = ()
    """These SKUs and the other shades of their products."""
    not_words: Collection[str] = ()
    not_tones: Collection[Tone] = ()

    def __post_init__(self) -> None:
        for kind, convert in _KINDS.items():
            for name in (kind, f"not_{kind}"):
                if (given := getattr(self, name)) != ():
                    values = [given] if isinstance(given, str | Tone) else given or ()
                    object.__setattr__(self, name, tuple(dict.fromkeys(map(convert, values))))

        object.__setattr__(self, "together", tuple(self.together))

    def overlaid(self, other: "Filter | None") -> Self:
        """This filter, with each field that `other` sets taken from there. Exclusions and words add up."""
        if other is None:
            return self
        changes = {}
        for field in fields(other):
            if (value := getattr(other, field.name)) != field.default:
                adds_up = field.name.startswith("not_") or field.name == "words"
                changes[field.name] = getattr(self, field.name) + value if adds_up else value
        return replace(self, **changes)

    def sieve(self, table: ShadeTable) -> Callable[[Rows], Rows]:
        """A function that keeps those of the given rows that pass."""
        tests = list(self._tests(table))

        def passing(rows: Rows) -> Rows:
            for test in tests:
                if len(rows):
                    rows = rows[test(rows)]
            return rows

        return passing

    def rows(self, table: ShadeTable) -> Rows:
        """Every row that passes."""
        return self.sieve(table)(np.arange(len(table)))

    def _tests(self, table: ShadeTable) -> Iterator[_Test]:
        """The cheap and the selective first."""
        columns = table.columns
        if self.brands or self.not_brands:
            houses, names = table.houses
            wanted, unwanted = ({house(name) for name in each} for each in (self.brands, self.not_brands))
            yield _one_of(houses, names, wanted, unwanted - {""})
        if self.tones and all(tone.categories for tone in self.tones):
            yield _one_of(
                columns.category, CATEGORIES, {it for tone in self.tones for it in tone.categories}, ()
            )
        for column, values, allowed, denied in (
            (columns.category, CATEGORIES, self.categories, self.not_categories),
            (columns.finish, FINISHES, self.finishes, self.not_finishes),
            (columns.format, FORMATS, self.formats, self.not_formats),
        ):
            if allowed or denied:
                yield _one_of(column, values, allowed, denied)
        if not self.sold_out:
            yield lambda rows: columns.stock[rows] != STOCK.index(False)
        if self.skus:
            listings = key_of(self.skus)
            yield lambda rows: among(columns.listing[rows], listings)
        if self.not_skus:
            products = np.unique(columns.product[table.rows_of(*self.not_skus)])
            yield lambda rows: ~among(columns.product[rows], products)
        if self.price:
            yield _priced(table, self.price)
        if self.coverage:
            least, most = np.float32(self.coverage[0]), np.float32(self.coverage[1])
            yield lambda rows: (columns.coverage[rows] >= least) & (columns.coverage[rows] <= most)
        if self.palette is not None:
            # Some feeds list each pan of a palette as a variant.
            yield (
                lambda rows: (
                    ((columns.count[rows] > 1) | table.mentions("palette", rows, ["title"])) == self.palette
                )
            )
        for name in {tone.name for tone in self.together}:
            yield _holding(table, [tone for tone in self.together if tone.name == name])
        for phrase in self.words:
            yield _worded(table, phrase, is_wanted=True)
        for phrase in self.not_words:
            yield _worded(table, phrase, is_wanted=False)
        if self.tones:
            yield lambda rows: _toned(table, self.tones, rows)
        if self.not_tones:
            yield lambda rows: ~_toned(table, self.not_tones, rows)


def _one_of(
    column: NDArray[np.integer], values: Sequence[Any], allowed: Collection[Any], denied: Collection[Any]
) -> _Test:
    passes = np.array([(not allowed or value in allowed) and value not in denied for value in values])
    return lambda rows: passes.take(column[rows])


def _priced(table: ShadeTable, price: Price) -> _Test:
    currency = table.currencies.asked(price.currency)
    low, high = -np.inf if price.low is None else price.low, np.inf if price.high is None else price.high
    below = np.less if price.strict else np.less_equal

    def test(rows: Rows) -> Mask:
        prices = table.prices(rows, currency)
        return below(low, prices) & below(prices, high)

    return test


def _worded(table: ShadeTable, phrase: str, *, is_wanted: bool) -> _Test:
    return lambda rows: table.mentions(phrase, rows) == is_wanted


def _holding(table: ShadeTable, tones: Collection[Tone]) -> _Test:
    pans = np.flatnonzero(table.columns.count > 1)
    listings = np.unique(table.columns.listing[pans[_toned(table, tones, pans)]])
    return lambda rows: among(table.columns.listing[rows], listings)


def _toned(table: ShadeTable, tones: Collection[Tone], rows: Rows) -> Mask:
    found = np.zeros(len(rows), bool)
    lab, categories = table.lab(rows), table.columns.category[rows]
    for tone in tones:
        applies = np.array([not tone.categories or category in tone.categories for category in CATEGORIES])
        inside = tone.contains(lab) & applies[categories]
        for phrase in tone.not_named:
            inside &= ~table.mentions(phrase, rows, ["shade_name"])
        found |= inside
    return found
