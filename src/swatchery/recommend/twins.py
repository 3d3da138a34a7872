"""One product that is listed twice, as happens when two feeds give it different ids."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from swatchery.recommend.brands import Brands
from swatchery.recommend.table import Rows, ShadeTable, among
from swatchery.recommend.texts import words_of


def twin_products(table: ShadeTable, row: int) -> NDArray[np.int64]:
    """The row's product, and those of its brand, title and category that have a shade in common with it.

    A title alone proves nothing: a brand may sell many things that are called "Eyeshadow".
    """
    columns, houses = table.columns, table.houses[0]
    own = columns.product[row : row + 1]
    if not houses[row]:
        return own
    rows = np.flatnonzero((houses == houses[row]) & (columns.category == columns.category[row]))
    titles, which = np.unique(columns.title[rows], return_inverse=True)
    names = [_name(table.brands, title) for title in table.texts["title"].take(titles)]
    name = names[np.searchsorted(titles, columns.title[row])]
    rows = rows[np.array([each == name for each in names])[which]]
    is_own = columns.product[rows] == own
    if is_own.all():
        return own
    # Feeds write both "120 Classic Ivory" and "Classic Ivory (120)".
    shades = [frozenset(words_of(text)) for text in table.text("shade_name", rows)]
    known = {shade for shade, mine in zip(shades, is_own, strict=True) if mine and shade}
    is_shared = np.array([shade in known for shade in shades])
    # One feed's products may well share a title and a colour, but they would write the title alike.
    is_respelt = columns.title[rows] != columns.title[row]
    is_shared |= is_respelt & np.isin(columns.color[rows], columns.color[rows[is_own]])
    return np.unique(columns.product[rows[is_own | is_shared]])


def without_twins(table: ShadeTable, rows: Rows, k: int) -> list[int]:
    """The places of the first `k` rows that are no twin of an earlier one."""
    products = table.columns.product[rows]
    kept: list[int] = []
    seen: dict[tuple[int, str], list[int]] = {}
    for start in range(0, len(rows), k):
        some = rows[start : start + k]
        labels = zip(table.houses[0][some].tolist(), table.text("title", some), strict=True)
        for place, (house, title) in enumerate(labels, start):
            namesakes = seen.setdefault((house, _name(table.brands, title)), []) if house else []
            if not (namesakes and among(products[namesakes], twin_products(table, rows[place])).any()):
                namesakes.append(place)
                kept.append(place)
                if len(kept) == k:
                    return kept
    return kept


@lru_cache(maxsize=1 << 14)
def _name(brands: Brands, title: str) -> str:
    """Without the brand, which only some feeds put first."""
    words = words_of(title)
    return "".join(words[brands.leading(words)[1] :])
