"""Lipsticks that a catalog lists more than once, as when two feeds sell one product."""

from collections import defaultdict
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from swatchery.recommend.table import Rows, ShadeTable
from swatchery.recommend.texts import words_of
from swatchery.recommend.twins import twin_products


def find_copies(table: ShadeTable, rows: Rows) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """Each row's product, with twins as one; and the pairs of places that are one shade, both ways round."""
    products, houses = table.columns.product[rows].tolist(), table.houses[0][rows].tolist()
    names, colors = table.text("shade_name", rows), table.columns.color[rows].tolist()
    alike: dict[tuple[int, object], list[int]] = defaultdict(list)
    for place, (house, name, color) in enumerate(zip(houses, names, colors, strict=True)):
        if house:
            alike[house, color].append(place)
            if words := frozenset(words_of(name)):
                alike[house, words].append(place)

    twins: dict[int, set[int]] = {}
    pairs: set[tuple[int, int]] = set()
    for places in alike.values():
        for one, other in permutations(places, 2):
            if (product := products[one]) != products[other]:
                if product not in twins:
                    twins[product] = set(twin_products(table, rows[one]).tolist())
                if products[other] in twins[product]:
                    pairs.add((one, other))
    merged = [min(twins.get(product, [product])) for product in products]
    return np.array(merged, np.int64), np.array(sorted(pairs), np.intp).reshape(-1, 2).T
