"""Every shade that shoppers may see, as columns in memory. A table never changes, so threads can share it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from hashlib import blake2b
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from swatchery.color.spaces import rgb_to_lab
from swatchery.material import Category, Finish, Format
from swatchery.recommend.brands import Brands
from swatchery.recommend.money import Currencies
from swatchery.recommend.texts import Texts, words_of
from swatchery.store.store import Changes

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]

# The values that the columns of the same names number.
CATEGORIES: tuple[Category | None, ...] = (None, *Category)
FORMATS: tuple[Format | None, ...] = (None, *Format)
FINISHES: tuple[Finish, ...] = tuple(Finish)
STOCK = (None, False, True)
NO_SPARKLE = -1
SPARKLING = frozenset({Finish.SHIMMER, Finish.METALLIC, Finish.GLITTER})
_IS_SPARKLING = np.array([finish in SPARKLING for finish in FINISHES])
TEXTS = ("sku", "title", "shade_name", "link")
SEARCHED = ("title", "shade_name")
_REMEMBERED_PHRASES = 64


@dataclass(frozen=True, slots=True)
class Columns:
    """A row for each shade, in order of lightness."""

    lightness: NDArray[np.float32]
    a: NDArray[np.float32]
    b: NDArray[np.float32]
    color: NDArray[np.int32]
    """0xRRGGBB, as is `sparkle`."""
    sparkle: NDArray[np.int32]
    finish: NDArray[np.uint8]
    coverage: NDArray[np.float32]
    position: NDArray[np.int32]
    count: NDArray[np.int32]
    """How many shades the listing has."""
    listing: NDArray[np.int64]
    """`key_of` its SKU."""
    product: NDArray[np.int64]
    category: NDArray[np.uint8]
    format: NDArray[np.uint8]
    stock: NDArray[np.uint8]
    price: NDArray[np.float64]
    """NaN where there is none."""
    currency: NDArray[np.int32]
    brand: NDArray[np.int32]
    sku: NDArray[np.int32]
    title: NDArray[np.int32]
    shade_name: NDArray[np.int32]
    link: NDArray[np.int32]

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {column.name: getattr(self, column.name) for column in fields(self)}


@dataclass(frozen=True, eq=False)
class ShadeTable:
    """The catalog at one revision. Rows are numbered afresh in each table."""

    revision: int
    columns: Columns
    texts: Mapping[str, Texts]
    """What the columns in `TEXTS` number, and under `folded_NAME` the searchable form of `SEARCHED`."""
    brand_names: tuple[str, ...]
    currency_names: tuple[str, ...]
    _phrases: dict[tuple[str, str], Mask] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, changes: Changes, brands: Sequence[str] = (), currencies: Sequence[str] = ()) -> Self:
        """`brands` and `currencies` keep the numbers that they have in another table."""
        listings, shades = changes.listings, changes.shades
        place = {sku: index for index, sku in enumerate(listings["sku"])}
        owner = np.fromiter(map(place.__getitem__, shades["sku"]), np.int32, len(shades["sku"]))
        color = _packed(shades["color"])
        lab = unpacked_lab(color)
        shown = np.flatnonzero(np.array(listings["published"], bool)[owner])
        order = shown[np.argsort(lab[shown, 0])]

        brand, brand_names = _numbered(listings["brand"], brands)
        currency, currency_names = _numbered([name or "" for name in listings["currency"]], currencies)
        product, products = _numbered(list(zip(listings["brand"], listings["product_id"], strict=True)))
        of_listing: dict[str, NDArray[Any]] = {
            "count": np.bincount(owner, minlength=len(place)).astype(np.int32),
            "listing": key_of(listings["sku"]),
            "product": key_of(f"{name.casefold()}\0{code}" for name, code in products)[product],
            "category": _numbered(listings["category"], CATEGORIES)[0].astype(np.uint8),
            "format": _numbered(listings["format"], FORMATS)[0].astype(np.uint8),
            "stock": _numbered(listings["in_stock"], STOCK)[0].astype(np.uint8),
            "price": np.array(listings["price"], float),
            "currency": currency,
            "brand": brand,
            "sku": np.arange(len(place), dtype=np.int32),
        }
        texts = {"sku": Texts.of(listings["sku"])}
        for name in TEXTS[1:]:
            of_listing[name], distinct = _numbered(listings[name])
            texts[name] = Texts.of([text or "" for text in distinct])
            if name in SEARCHED:
                texts[f"folded_{name}"] = Texts.of(distinct, folded=True)

        sparkle = np.full(len(color), NO_SPARKLE, np.int32)
        sparkling = [index for index, code in enumerate(shades["sparkle_color"]) if code]
        sparkle[sparkling] = _packed(filter(None, shades["sparkle_color"]))
        of_shade: dict[str, NDArray[Any]] = {
            **dict(zip(("lightness", "a", "b"), lab.T, strict=True)),
            "color": color,
            "sparkle": sparkle,
            "finish": _numbered(shades["finish"], FINISHES)[0].astype(np.uint8),
            "coverage": np.array(shades["coverage"], np.float32),
            "position": np.array(shades["position"], np.int32),
        }
        owner = owner[order]
        columns = Columns(
            **{name: values[order] for name, values in of_shade.items()},
            **{name: values[owner] for name, values in of_listing.items()},
        )
        return cls(changes.revision, columns, texts, brand_names, currency_names)

    def updated(self, changes: Changes) -> Self:
        """A new table, with the changed listings in place of their earlier selves."""
        new = self.of(changes, self.brand_names, self.currency_names)
        added = new.columns.arrays()
        for name in TEXTS:
            added[name] = added[name] + len(self.texts[name])
        kept = np.flatnonzero(~among(self.columns.listing, key_of(changes.listings["sku"])))
        places = np.searchsorted(self.columns.lightness[kept], new.columns.lightness)
        order = np.insert(kept, places, len(self) + np.arange(len(new)))
        merged = {
            name: np.concatenate([old, added[name]])[order] for name, old in self.columns.arrays().items()
        }
        texts = {name: old + new.texts[name] for name, old in self.texts.items()}
        return replace(new, columns=Columns(**merged), texts=texts)

    def __len__(self) -> int:
        return len(self.columns.color)

    def lab(self, rows: Rows) -> NDArray[np.float64]:
        columns = self.columns
        return np.array([columns.lightness[rows], columns.a[rows], columns.b[rows]], float).T

    def sparkles(self, rows: Rows) -> Mask:
        """Which rows have a finish in `SPARKLING`."""
        return _IS_SPARKLING[self.columns.finish[rows]]

    def text(self, name: str, rows: Rows) -> list[str]:
        return self.texts[name].take(getattr(self.columns, name)[rows])

    def rows_of(self, *skus: str) -> Rows:
        """The shades of these listings, each listing's in order; none for a SKU that is not here."""
        rows = np.flatnonzero(among(self.columns.listing, key_of(skus)))
        return rows[np.lexsort((self.columns.position[rows], self.columns.listing[rows]))]

    def mentions(self, phrase: str, rows: Rows, names: Iterable[str] = (*SEARCHED, "brand")) -> Mask:
        """Which rows have the phrase in any of the named columns."""
        found = np.zeros(len(rows), bool)
        for name in names:
            if (holding := self._holding(name, phrase)).any():
                found |= holding.take(getattr(self.columns, name).take(rows))
        return found

    def knows(self, phrase: str) -> bool:
        return any(self._holding(name, phrase).any() for name in (*SEARCHED, "brand"))

    @cached_property
    def vocabulary(self) -> set[str]:
        return set().union(*(self.texts[f"folded_{name}"].vocabulary() for name in SEARCHED))

    @cached_property
    def brands(self) -> Brands:
        return Brands(self.brand_names)

    @cached_property
    def houses(self) -> tuple[NDArray[np.int32], tuple[str, ...]]:
        """Each row's house as a number, and the houses. With no brand, it is the one that opens the title."""
        numbers, names = _numbered(self.brands.houses, [""])
        houses = numbers[self.columns.brand]
        if len(names) > 1 and len(unbranded := np.flatnonzero(houses == 0)):
            titles, which = np.unique(self.columns.title[unbranded], return_inverse=True)
            found = [self.brands.leading(words_of(title))[0] for title in self.texts["title"].take(titles)]
            houses[unbranded] = _numbered(found, names)[0][which]
        return houses, names

    @cached_property
    def currencies(self) -> Currencies:
        counts = np.bincount(self.columns.currency[~np.isnan(self.columns.price)]).tolist()
        return Currencies({self.currency_names[code]: count for code, count in enumerate(counts) if count})

    def prices(self, rows: Rows, currency: str) -> NDArray[np.float64]:
        """NaN where a row has no price in that currency."""
        is_same = np.array([self.currencies.stored(name) == currency for name in self.currency_names], bool)
        return np.where(is_same[self.columns.currency[rows]], self.columns.price[rows], np.nan)

    def _holding(self, name: str, phrase: str) -> Mask:
        if (found := self._phrases.get((name, phrase))) is None:
            texts = self.texts.get(f"folded_{name}") or Texts.of(self.brand_names, folded=True)
            if len(self._phrases) >= _REMEMBERED_PHRASES:
                self._phrases.clear()
            found = self._phrases[name, phrase] = texts.holding(phrase)
        return found


def key_of(texts: Iterable[str]) -> NDArray[np.int64]:
    """64-bit digests, the same in every process."""
    digests = [blake2b(str(text).encode(errors="replace"), digest_size=8).digest() for text in texts]
    return np.frombuffer(b"".join(digests), "<i8")


def among(keys: NDArray[np.int64], wanted: NDArray[np.int64]) -> Mask:
    """`np.isin` for digests, without its sorting of them all: their low bits rule out nearly every key."""
    if len(wanted) == 1:
        return np.asarray(keys == wanted[0])
    possible = np.zeros(1 << 16, bool)
    possible[wanted.astype(np.uint16)] = True
    found = possible[keys.astype(np.uint16)]
    found[found] = np.isin(keys[found], wanted)
    return found


def unpacked_lab(colors: ArrayLike) -> NDArray[np.float32]:
    """Of 0xRRGGBB. Single precision makes equal colours equal, whichever batch they were converted in."""
    rgb = (np.asarray(colors)[..., None] >> np.array([16, 8, 0], np.int32)).astype(np.uint8)
    return rgb_to_lab(rgb).astype(np.float32)


def _packed(codes: Iterable[str]) -> NDArray[np.int32]:
    return np.frombuffer(bytes.fromhex("".join(codes).replace("#", "00")), ">i4").astype(np.int32)


def _numbered(values: Sequence[Any], known: Sequence[Any] = ()) -> tuple[NDArray[np.int32], tuple[Any, ...]]:
    distinct = tuple(dict.fromkeys([*known, *values]))
    number = {value: index for index, value in enumerate(distinct)}
    return np.fromiter(map(number.__getitem__, values), np.int32, len(values)), distinct
