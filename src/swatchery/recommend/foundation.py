"""Foundation: the shades nearest to a skin colour, and one shade's equivalents in other brands."""

from dataclasses import replace

import numpy as np

from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import lab_to_hex
from swatchery.errors import InputError
from swatchery.material import Category
from swatchery.recommend.dupes import compared, rivals, surface_cost, with_notes
from swatchery.recommend.filters import Filter
from swatchery.recommend.rank import WITHIN, Ranking, lab_of, rank
from swatchery.recommend.results import Match, Results, matches_at
from swatchery.recommend.search import MAX_ALTERNATIVES, STILL_RELATED, beside
from swatchery.recommend.table import ShadeTable
from swatchery.recommend.tones import Tone, family_of

# In CIE lightness: the least that counts as another shade, the usual step in a range, and the most.
_LEAST_STEP, _STEP, _MOST_STEP = 1.5, 4.0, 12.0
_SURFACE_SHARE = 0.15
"""On skin the colour must be right, so finish and coverage only part shades that are about as near."""


def match_skin(table: ShadeTable, color: str, k: int = 10, *, where: Filter | None = None) -> Results:
    wanted = Filter(categories=Category.FOUNDATION).overlaid(where)
    found = rank(table, color, wanted, k)
    if not len(found):
        nearest = beside(
            table, color, rank(table, color, wanted, min(k, MAX_ALTERNATIVES), within=STILL_RELATED)
        )
        message = "No shade here is near that skin colour." + " These are the nearest." * bool(nearest)
        return Results((), message, nearest)
    lighter, deeper = (_step(table, color, wanted, found.rows[0], way) for way in (1, -1))
    return Results(beside(table, color, found), lighter=lighter, deeper=deeper)


def equivalents(
    table: ShadeTable, row: int, k: int = 10, *, where: Filter | None = None, cheaper: bool = False
) -> Results:
    """The best shade of each other brand; or of each product, where brands are asked for or unknown."""
    source = matches_at(table, np.array([row]))[0]
    if source.category and family_of(source.category) != "skin":
        raise InputError(
            f"{source.sku} is {source.category}, not foundation or concealer; ask for its dupes."
        )
    wanted = rivals(table, row, where, cheaper=cheaper, same_brand=False)
    houses = table.houses[0]
    by_product = wanted.brands or not wanted.not_brands
    groups = None if by_product else np.where(houses > 0, houses, table.columns.product)

    def nearest(count: int, within: float) -> tuple[Match, ...]:
        rows = rank(
            table,
            source.material.color,
            wanted,
            count,
            within=within,
            penalty=lambda rows: _SURFACE_SHARE * surface_cost(table, row, rows),
            groups=groups,
        ).rows
        return with_notes(table, source, compared(table, row, rows), [False] * len(rows))

    if matches := nearest(k, WITHIN):
        return Results(matches, source=source)
    others = nearest(min(k, MAX_ALTERNATIVES), STILL_RELATED)
    message = "No other brand has a shade near this one." + " These are the nearest." * bool(others)
    return Results((), message, others, source=source)


def _step(table: ShadeTable, color: str, wanted: Filter, best: int, way: int) -> Match | None:
    """A shade lighter (1) or deeper (-1) than both the skin and the best match: of its product, if any is."""
    skin = lab_of(color)
    start = way * max(way * skin[0], way * float(table.columns.lightness[best]))
    low, high = sorted((start + way * _LEAST_STEP, start + way * _MOST_STEP))
    aim = lab_to_hex([start + way * _STEP, skin[1], skin[2]])
    beyond = replace(wanted, tones=[Tone("", aim, (low, high), (0, 200), (0, 360))])
    products = table.columns.product
    rows = rank(table, aim, beyond, 1, penalty=lambda rows: 100.0 * (products[rows] != products[best])).rows
    delta_e = delta_e2000(skin, table.lab(rows))
    return next(iter(beside(table, color, Ranking(rows, delta_e, delta_e))), None)
