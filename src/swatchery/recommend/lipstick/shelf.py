"""A catalog's lipsticks as arrays, numbered once for every stage."""

from collections.abc import Iterable
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from swatchery.material import Category
from swatchery.recommend.filters import Filter
from swatchery.recommend.lipstick.copies import find_copies
from swatchery.recommend.lipstick.families import classify, contradicts
from swatchery.recommend.results import Match, matches_at
from swatchery.recommend.table import CATEGORIES, Mask, ShadeTable
from swatchery.recommend.texts import words_of

Scores = NDArray[np.float32]
"""A number for each lipstick."""
_MATCH_VALUES, _REASON = attrgetter(*Match.__match_args__), Match.__match_args__.index("reason")


class Shelf:
    """Items are numbered with the `size` lipsticks first. Others, such as foundations, can only be liked."""

    def __init__(self, table: ShadeTable) -> None:
        self.table = table
        columns = table.columns
        rows = np.flatnonzero(columns.position == 0)
        # A set of several lipsticks has no one colour to advise.
        is_lipstick = (columns.category == CATEGORIES.index(Category.LIPSTICK)) & (columns.count == 1)
        self.rows = rows = rows[np.lexsort((columns.listing[rows], ~is_lipstick[rows]))]
        self.size = size = int(is_lipstick.sum())
        self.skus = table.text("sku", rows)
        self.numbers = {sku: item for item, sku in enumerate(self.skus)}
        self.lab = table.lab(rows).astype(np.float32)
        products = columns.product[rows]
        products[:size], self._copies = find_copies(table, rows[:size])
        self.line = np.unique(products, return_inverse=True)[1]
        self.house = self._houses()
        self.is_foundation = columns.category[rows] == CATEGORIES.index(Category.FOUNDATION)
        self.finish = columns.finish[rows[:size]]
        prices = table.prices(rows[:size], table.currencies.asked(None))
        self.log_price = np.log(np.maximum(prices, 0.01), dtype=np.float32)
        self.family, self._names = classify(self.lab[:size].astype(float))
        each = (self.lab[:size].tolist(), self.line[:size].tolist(), self.family.tolist())
        self.looks: list[tuple[list[float], int, int]] = list(zip(*each, strict=True))
        """Each lipstick's colour, line and family, for loops that are too short to be worth NumPy."""
        self.for_sale = self.passing(Filter())
        self._terms = np.vstack(
            [-2 * self.lab[:size].T, np.square(self.lab[:size]).sum(axis=1), np.ones(size)], dtype=np.float32
        )
        self._cards: dict[int, tuple[Match, str]] = {}

    def items(self, skus: Iterable[str]) -> list[int]:
        """Once each, in order. A SKU that the catalog no longer has is passed over."""
        given = [skus] if isinstance(skus, str | int) else skus
        numbers = (self.numbers.get(str(sku).strip()) for sku in given)
        return list(dict.fromkeys(item for item in numbers if item is not None))

    def passing(self, where: Filter) -> Mask:
        passes = np.zeros(len(self.table), bool)
        passes[where.sieve(self.table)(self.rows[: self.size])] = True
        return passes[self.rows[: self.size]]

    def rule_out(self, scores: Scores, items: Iterable[int]) -> None:
        """Give -inf to these items, and to other listings of their shades."""
        lipsticks = [item for item in items if item < self.size]
        scores[lipsticks] = -np.inf
        if self._copies.size:
            one, other = self._copies
            scores[one[np.isin(other, lipsticks)]] = -np.inf

    def keep_best_listings(self, scores: Scores) -> None:
        """Where a shade is listed more than once, give -inf to all but the listing that scores best."""
        if self._copies.size:
            one, other = self._copies
            is_worse = (scores[one] < scores[other]) | ((scores[one] == scores[other]) & (one > other))
            scores[one[is_worse]] = -np.inf

    def squared_distances(self, lab: NDArray[np.float32]) -> NDArray[np.float32]:
        """ΔE76², from each of these colours to each lipstick."""
        own = np.ones((len(lab), 5), np.float32)
        own[:, :3], own[:, 4] = lab, np.square(lab).sum(axis=1)
        return own @ self._terms

    def cards(self, items: list[int]) -> list[tuple[Match, str]]:
        """Each item's match, and its colour's name if it has a sure one."""
        if missing := [item for item in items if item not in self._cards]:
            for item, match in zip(missing, matches_at(self.table, self.rows[missing]), strict=True):
                is_sure = item < self.size and not contradicts(match.shade_name, self.family[item])
                self._cards[item] = match, self._names[item] if is_sure else ""
        return [self._cards[item] for item in items]

    def pick(self, item: int, reason: str) -> Match:
        """As `dataclasses.replace` would give it, in half the time."""
        values = list(_MATCH_VALUES((self._cards.get(item) or self.cards([item])[0])[0]))
        values[_REASON] = reason
        return Match(*values)

    def _houses(self) -> NDArray[np.intp]:
        """Where a feed names no brand, its titles nearly always open with it."""
        firsts = self.rows[np.unique(self.line, return_index=True)[1]]
        houses, names = self.table.houses
        keys = [
            names[house] or "".join(words_of(title)[:1])
            for house, title in zip(houses[firsts].tolist(), self.table.text("title", firsts), strict=True)
        ]
        return np.unique(np.array(keys, object), return_inverse=True)[1][self.line]
