"""Which shades may be shown."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from swatchery.errors import InputError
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
from swatchery.recommend.twins import twin_products

_Test = Callable[[Rows], Mask]
_Choice = tuple[NDArray[np.integer], Mask]
"""A column, and which of its numbers pass."""
_KINDS: dict[str, type] = {
    "categories": Category,
    "finishes": Finish,
    "formats": Format,
    "brands": str,
    "skus": str,
    "words": str,
    "tones": Tone,
}
_LISTS = {"together": Tone, **_KINDS, **{f"not_{name}": kind for name, kind in _KINDS.items()}}
_FEW_VALUES = 8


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
        for name, kind in _LISTS.items():
            if type(given := getattr(self, name)) is not tuple or given:
                object.__setattr__(self, name, _listed(given, kind))
        if not isinstance(self.price, Price | None):
            raise InputError(f"price is {self.price!r}; give a range, such as Price(high=20).")
        if self.coverage is not None and np.shape(self.coverage) != (2,):
            raise InputError(f"coverage is {self.coverage!r}; give the least and the most, such as (0, 0.6).")

    def overlaid(self, other: "Filter | None") -> Self:
        """This filter, with each field that `other` sets taken from there. Exclusions and words add up."""
        if other is None:
            return self
        if not isinstance(other, Filter):
            raise InputError(f"where is {other!r}; give a Filter, such as Filter(brands='NARS').")
        changes = {}
        for field in fields(other):
            if (value := getattr(other, field.name)) != field.default:
                adds_up = field.name.startswith("not_") or field.name == "words"
                changes[field.name] = getattr(self, field.name) + value if adds_up else value
        return replace(self, **changes)

    def sieve(self, table: ShadeTable) -> Callable[[Rows], Rows]:
        """A function that keeps those of the given rows that pass."""
        return _sieve([*map(_chosen, self._choices(table)), *self._tests(table)])

    def rows(self, table: ShadeTable) -> Rows:
        """Every row that passes."""
        passes = np.ones(len(table), bool)
        for choice in self._choices(table):
            passes &= _throughout(choice)
        return _sieve(list(self._tests(table)))(np.flatnonzero(passes))

    def _choices(self, table: ShadeTable) -> Iterator[_Choice]:
        """The cheapest tests, the selective first."""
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
            yield _one_of(columns.stock, STOCK, (), [False])

    def _tests(self, table: ShadeTable) -> Iterator[_Test]:
        """The rest, the cheap first."""
        columns = table.columns
        if self.skus:
            listings = key_of(self.skus)
            yield lambda rows: among(columns.listing[rows], listings)
        if self.not_skus:
            shades = table.rows_of(*self.not_skus)
            firsts = shades[np.unique(columns.product[shades], return_index=True)[1]]
            products = np.concatenate([columns.product[:0], *(twin_products(table, row) for row in firsts)])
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


def _listed(given: object, kind: type) -> tuple[Any, ...]:
    if given is None:
        return ()
    values = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if kind is Tone and not all(isinstance(value, Tone) for value in values):
        raise InputError(f"{given!r} is not a tone; make one from words with `tones_of`.")
    return tuple(dict.fromkeys(value if type(value) is kind else kind(value) for value in values))


def _sieve(tests: list[_Test]) -> Callable[[Rows], Rows]:
    def passing(rows: Rows) -> Rows:
        for test in tests:
            if len(rows):
                rows = rows.compress(test(rows))
        return rows

    return passing


def _one_of(
    column: NDArray[np.integer], values: Sequence[Any], allowed: Collection[Any], denied: Collection[Any]
) -> _Choice:
    return column, np.array([(not allowed or value in allowed) and value not in denied for value in values])


def _chosen(choice: _Choice) -> _Test:
    column, passes = choice
    return lambda rows: passes.take(column.take(rows))


def _throughout(choice: _Choice) -> Mask:
    """For every row. Comparing a column with a few numbers is many times quicker than looking each row up."""
    column, passes = choice
    is_most = 2 * passes.sum() > len(passes)
    if len(exceptions := np.flatnonzero(passes != is_most)) > _FEW_VALUES:
        return passes.take(column)
    found = np.zeros(len(column), bool)
    for number in exceptions.tolist():
        found |= column == number
    return ~found if is_most else found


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
