"""Filter, then rank: the exact best shade of each of the best products, without scoring every shade."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral, Real

import numpy as np
from numpy.typing import NDArray

from swatchery.color.difference import delta_e76, delta_e2000
from swatchery.color.hexcode import normalize_hex
from swatchery.color.spaces import Floats
from swatchery.errors import InputError
from swatchery.recommend.filters import Filter
from swatchery.recommend.table import Rows, ShadeTable, unpacked_lab
from swatchery.recommend.twins import without_twins

WITHIN = 10.0
"""The ΔE76 beyond which a shade is no longer near a colour."""
Penalty = Callable[[Rows], Floats]
"""What else counts against each row, in units of CIEDE2000: from 0 to 10,000."""

STEP = 1e-5
"""Scores closer than this tie, and then go in an order that their SKUs fix."""
_SAMPLED, _FEW = 199, 3000
_FARTHEST = 40.0
"""Past this CIEDE2000, bounds rule out too little to be worth computing."""


@dataclass(frozen=True, slots=True)
class Ranking:
    """Best first."""

    rows: Rows
    delta_e: Floats
    """CIEDE2000 from the colour asked for; 0 without one."""
    scores: Floats

    def __len__(self) -> int:
        return len(self.rows)


def rank(
    table: ShadeTable,
    color: str | None = None,
    where: Filter = Filter(),  # noqa: B008
    k: int = 10,
    *,
    within: float | None = WITHIN,
    penalty: Penalty | None = None,
    groups: NDArray[np.integer] | None = None,
    enough: float = math.inf,
) -> Ranking:
    """The `k` rows that pass `where` with the least CIEDE2000 from `color` plus `penalty`.

    Args:
        within: The greatest ΔE76 from `color`; None for any.
        groups: A number for every row of the table; each number appears once. By default, the product.
        enough: A score beyond which the caller wants nothing; rows beyond it may or may not be returned.
    """
    check_limits(k, within)
    passing = where.sieve(table)
    target = None if color is None else lab_of(color)

    def best(rows: Rows) -> Ranking:
        delta_e: Floats = np.zeros(len(rows))
        if target is not None and len(rows):
            delta_e = delta_e2000(target, table.lab(rows))
        scores = delta_e + penalty(rows) if penalty and len(rows) else delta_e
        places = top(table, rows, scores, k, groups)
        return Ranking(rows[places], delta_e[places], scores[places])

    if target is None:
        return best(where.rows(table))
    radius = math.inf if within is None else within
    if where.brands and len(rows := where.rows(table)) <= _FEW:
        return best(rows[delta_e76(target, table.lab(rows)) <= radius])
    # No score is under its CIEDE2000, so once k scores are within the reach, no shade beyond it can win.
    reach = 60 / max(len(table), 1) ** (1 / 3)
    is_crowded = False
    while True:
        rows, is_all = _candidates(table, target, reach, radius)
        found = best(passing(rows))
        if is_all or reach >= enough or (len(found) == k and found.scores[-1] + STEP <= reach):
            return found
        if len(found) == k:
            reach = min(found.scores[-1] + STEP, enough)
        else:
            # Where the filter leaves few rows in all, scoring every one is quicker than creeping outwards.
            is_crowded = is_crowded or len(passing(np.arange(0, len(table), _SAMPLED))) > _FEW / _SAMPLED
            reach = min(reach * 3 if is_crowded else math.inf, enough)


def top(
    table: ShadeTable, rows: Rows, scores: Floats, k: int, groups: NDArray[np.integer] | None = None
) -> Rows:
    """The places in `rows` of the best row of each of the `k` best groups."""
    if not len(rows):
        return rows
    columns = table.columns
    owners = columns.product if groups is None else groups
    ties = (columns.listing[rows] & 0xFFFFFF00) + np.minimum(columns.position[rows], 0xFF)
    keys = (np.rint(scores / STEP).astype(np.int64) << 32) + ties
    wanted = 16 * k
    while True:
        places = np.argpartition(keys, wanted)[:wanted] if wanted < len(keys) else np.arange(len(keys))
        places = places[np.argsort(keys[places])]
        places = places[np.sort(np.unique(owners[rows[places]], return_index=True)[1])]
        places = places[without_twins(table, rows[places], k)]
        if len(places) == k or wanted >= len(keys):
            return places
        wanted *= 16


def check_limits(k: int, within: float | None = None) -> None:
    if not isinstance(k, Integral) or k < 1:
        raise InputError(f"k is {k!r}; ask for a whole number of results, 1 or more.")
    if within is not None and not (isinstance(within, Real) and within >= 0):
        raise InputError(f"within is {within!r}; give a colour difference of 0 or more, such as 10.")


def lab_of(color: str) -> Floats:
    """As the table holds it, so that a shade's own colour is at 0."""
    return _lab_of(normalize_hex(color)).copy()


@lru_cache(maxsize=1024)
def _lab_of(color: str) -> Floats:
    return unpacked_lab(int(color[1:], 16)).astype(float)


def half_axes(lab: Floats, reach: float) -> tuple[float, float]:
    """In lightness and in the a-b plane, of an ellipsoid that holds every colour within CIEDE2000 `reach`.

    CIEDE2000 divides a step in lightness by at most 1 + 0.015 |L - 50|, and one in the plane by at most
    1 + 0.045 C', at the pair's mean; C' exceeds the chroma by under 6.5. Its rotation term then leaves at
    least 1 - sin 60° of the plane's square, and 0.91 of it where a + b > 0, which is far from blue.
    """
    lightness, a, b = lab.tolist()
    if reach > _FARTHEST:
        return math.inf, math.inf
    reach += 1e-3  # for rounding

    def across(share: float) -> float:
        slope = math.sqrt(share) - 0.045 * reach / 2
        return reach * (1 + 0.045 * (math.hypot(a, b) + 6.5)) / slope if slope > 0 else math.inf

    along = reach * (1 + 0.015 * abs(lightness - 50)) / (1 - 0.015 * reach / 2)
    anywhere = across(0.133)
    return along, across(0.91) if a + b > math.sqrt(2) * anywhere else anywhere


def _candidates(table: ShadeTable, target: Floats, reach: float, within: float) -> tuple[Rows, bool]:
    """The rows within ΔE76 `within` that may be within `reach`, and whether the reach left none out."""
    columns = table.columns
    along, across = half_axes(target, reach)
    is_all = min(along, across) >= within
    lightness, a, b = target.astype(np.float32)
    depth = np.float32(min(along, within, 200) + 1e-3)
    start, end = np.searchsorted(columns.lightness, np.array([lightness - depth, lightness + depth]))
    up = np.square(columns.lightness[start:end] - lightness)
    out = np.square(columns.a[start:end] - a)
    out += np.square(columns.b[start:end] - b)
    radius = min(within, 1e3)
    if is_all:
        return np.flatnonzero(up + out <= radius**2) + start, True
    inside = np.flatnonzero(up * float(along**-2) + out * float(across**-2) <= 1)
    return inside[up[inside] + out[inside] <= radius**2] + start, False
