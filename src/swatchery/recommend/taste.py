"""A shopper's taste, from what they have viewed or bought. It only reorders near things."""

from collections.abc import Iterable

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.recommend.table import FINISHES, Mask, Rows, ShadeTable

MAX_SKUS = 200
"""The last so many are used."""
# The most that each can cost a shade, in CIEDE2000.
_BRAND, _FINISH, _COLOR, _PRICE = 1.0, 0.6, 0.6, 0.4
_UNLIKE_DELTA_E = 20.0
_MAX_COLORS = 64


class Taste:
    """A penalty for `rank`. SKUs that have left the catalog are passed over."""

    def __init__(self, table: ShadeTable, skus: Iterable[str] | None) -> None:
        self._table = table
        skus = [skus] if isinstance(skus, str) else list(() if skus is None else skus)[-MAX_SKUS:]
        self._liked = table.rows_of(*skus) if skus else np.empty(0, np.intp)

    def __bool__(self) -> bool:
        return bool(len(self._liked))

    def __call__(self, rows: Rows) -> Floats:
        table, liked = self._table, self._liked
        if not self:
            return np.zeros(len(rows))
        # A palette counts once, however many pans it has.
        finishes = np.bincount(table.columns.finish[liked], 1 / table.columns.count[liked], len(FINISHES))
        cost = _FINISH * (1 - finishes / finishes.max())[table.columns.finish[rows]]
        cost += _BRAND * ~self.of_liked_brand(rows)

        lab, nearest = table.lab(rows), np.full(len(rows), _UNLIKE_DELTA_E**2)
        for color in table.lab(liked[:: len(liked) // _MAX_COLORS + 1]):
            nearest = np.minimum(nearest, np.square(lab - color).sum(axis=1))
        cost += _COLOR * np.sqrt(nearest) / _UNLIKE_DELTA_E

        currency = table.currencies.asked(None)
        paid = table.prices(liked, currency)
        if len(paid := paid[paid > 0]):
            doublings = np.abs(np.log2(np.maximum(table.prices(rows, currency), 0.01) / np.median(paid)))
            cost += _PRICE * np.fmin(doublings, 1)
        return np.asarray(cost)

    def of_liked_brand(self, rows: Rows) -> Mask:
        if not self:
            return np.zeros(len(rows), bool)
        houses = self._table.houses[0]
        return np.isin(houses[rows], np.setdiff1d(houses[self._liked], [0]))
