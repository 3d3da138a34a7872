"""From scores to a list worth looking at: not ten shades of one product, nor one shade ten times."""

import math
from collections.abc import Callable, Sequence
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from swatchery.recommend.lipstick.shelf import Scores, Shelf

TWINS = 2.0
"""The ΔE76 under which two lipsticks are, to a shopper, one colour."""
LINE_SHARE, LIKED_LINE_SHARE, FAMILY_SHARE = 0.2, 0.5, 0.6
"""The most of an answer that may be of one product line, of one that the shopper likes, and of one family."""
_ALIKE = 9.0
_ALIKE_COST, _LINE_COST = 1.3, 0.6
_POOL, _MOST_SPREAD = 10, 400
"""Candidates for each pick at first, and the most that are compared pair by pair."""


class Variety:
    """An answer of `k` picks in the making, and the limits that it keeps to."""

    def __init__(self, shelf: Shelf, k: int, liked: Sequence[int] = ()) -> None:
        self.items: list[int] = []
        self._looks, self._k = shelf.looks, k
        self._liked_lines = {shelf.looks[item][1] for item in liked if item < shelf.size}
        self._colors: list[list[float]] = []
        self._lines: list[int] = []
        self._families: list[int] = []

    def add(self, item: int) -> None:
        color, line, family = self._looks[item]
        self.items.append(item)
        self._colors.append(color)
        self._lines.append(line)
        self._families.append(family)

    def _has_room_in_line(self, item: int) -> bool:
        line = self._looks[item][1]
        return self._lines.count(line) < self._k * (
            LIKED_LINE_SHARE if line in self._liked_lines else LINE_SHARE
        )

    def is_new_color(self, item: int) -> bool:
        return min(map(math.dist, self._colors, repeat(self._looks[item][0])), default=TWINS) >= TWINS

    def admits(self, item: int) -> bool:
        return (
            self._has_room_in_line(item)
            and self._families.count(self._looks[item][2]) < self._k * FAMILY_SHARE
            and self.is_new_color(item)
        )

    def fill(self, candidates: list[int], admits: Callable[[int], bool]) -> None:
        taken = set(self.items)
        for item in candidates:
            if len(self.items) == self._k:
                break
            if item not in taken and admits(item):
                self.add(item)


def varied(shelf: Shelf, scores: Scores, k: int, spread: float, liked: Sequence[int] = ()) -> list[int]:
    """The best `k` items with a finite score. A limit gives way only when nothing else is left.

    `spread` is the weight of the stylist's rules. They rate hundreds of shades alike, so the more they count,
    the more is taken off shades like those already picked.
    """
    available = int(np.count_nonzero(scores > -np.inf))
    picks = Variety(shelf, k, liked)
    ranked: list[int] = []
    while len(picks.items) < k and len(ranked) < available:
        size = min(8 * len(ranked) or _POOL * k, available)
        pool = np.argpartition(scores, -size)[-size:]
        pool = pool[np.lexsort((pool, -scores[pool]))]
        if spread and not ranked:
            pool[:_MOST_SPREAD] = _spread_out(shelf, pool[:_MOST_SPREAD], scores, k, spread)
        ranked = pool.tolist()
        picks.fill(ranked, picks.admits)
    if len(picks.items) < k:
        picks.fill(ranked, picks.is_new_color)
        picks.fill(ranked, lambda item: True)
    return picks.items


def _spread_out(
    shelf: Shelf, pool: NDArray[np.intp], scores: Scores, k: int, spread: float
) -> NDArray[np.intp]:
    """The pool in a new order, in which each of the first `k` has made those like it fall back."""
    lab, line, left = shelf.lab[pool] / _ALIKE, shelf.line[pool], scores[pool] / spread
    halves = np.square(lab).sum(axis=1) / 2
    costs = _ALIKE_COST * np.exp(np.maximum(lab @ lab.T - halves - halves[:, None], -20))
    costs += np.float32(_LINE_COST) * (line == line[:, None])
    np.fill_diagonal(costs, np.inf)
    first = []
    for _ in range(min(k, len(pool))):
        first.append(place := left.argmax())
        left -= costs[place]
    rest = np.argsort(-left, kind="stable")[: len(pool) - len(first)]
    return np.asarray(pool[np.concatenate([first, rest])])


def adds_variety(shelf: Shelf, picked: list[int], item: int, liked: Sequence[int]) -> bool:
    """Whether an answer keeps within the limits with this as its last pick."""
    picks = Variety(shelf, len(picked) + 1, liked)
    picks.fill(picked, lambda item: True)
    return picks.admits(item)
