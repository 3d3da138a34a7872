"""Tutorials with a look's composition, and catalog shades that recreate it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import hex_to_lab
from swatchery.face.crop import Array
from swatchery.face.eyes.look import SHIMMERY, ZONES, EyeLook
from swatchery.material import Category
from swatchery.recommend.filters import Filter
from swatchery.recommend.rank import Ranking
from swatchery.recommend.results import Match
from swatchery.recommend.search import beside, find
from swatchery.recommend.table import Rows, ShadeTable, key_of

NEAR = 16.0
"""The mean CIEDE2000 over a look's zones, with the cost of its finish, beyond which it is another look."""
_SHADE_WITHIN = 25.0
"""In ΔE76. Wider than for a dupe, since shadow on skin is never quite its colour in the pan."""
_ZONE_SHARES = np.array([0.45, 0.25, 0.3])
_OTHER_FINISH = np.array([6.0, 3.0, 3.0])
_UNSEEN = 3.0
"""A tutorial's products could make the look, but without a photo nothing says that they do."""
_EYESHADOW = Filter(categories=Category.EYESHADOW)


def shades_for(
    table: ShadeTable, look: EyeLook, k: int, where: Filter | None
) -> dict[str, tuple[Match, ...]]:
    """By zone."""
    wanted = _EYESHADOW.overlaid(where)
    return {
        zone: find(
            table,
            material.color,
            wanted,
            k,
            within=_SHADE_WITHIN,
            penalty=lambda rows, place=place: _finish_costs(table, look, rows)[place],  # type: ignore[misc]
        )
        for place, (zone, material) in enumerate(zip(ZONES, look.materials, strict=True))
    }


def palette_for(table: ShadeTable, look: EyeLook, where: Filter | None) -> tuple[Match, ...]:
    """A shade for each zone, all from one palette."""
    palettes = Filter(categories=Category.EYESHADOW, palette=True).overlaid(where)
    rows = palettes.sieve(table)(np.arange(len(table)))
    if not len(rows):
        return ()
    keys, costs, nearest = _by_listing(table, look, rows)
    totals = _ZONE_SHARES @ nearest
    if totals.min() > NEAR:
        return ()
    inside = np.flatnonzero(table.columns.listing[rows] == keys[totals.argmin()])
    chosen = rows[inside[costs[:, inside].argmin(1)]]
    gaps = delta_e2000(look.pigments, table.lab(chosen))
    return tuple(
        beside(table, material.color, Ranking(chosen[[place]], gaps[[place]], gaps[[place]]))[0]
        for place, material in enumerate(look.materials)
    )


@dataclass(frozen=True, slots=True, eq=False)
class TutorialTable:
    revision: int
    owners: Sequence[str]
    links: Sequence[str]
    pictured: Rows
    """The tutorials that have a look, whose colours and shimmer follow."""
    lab: Array
    shimmer: Array
    users: Rows
    """For each SKU of each other tutorial, that tutorial, with the SKU's key in `sku_keys`."""
    sku_keys: Array

    @classmethod
    def of(cls, revision: int, rows: Sequence[Any]) -> "TutorialTable":
        looks = {place: json.loads(row.look) for place, row in enumerate(rows) if row.look}
        uses = [
            (place, sku) for place, row in enumerate(rows) if not row.look for sku in json.loads(row.skus)
        ]
        return cls(
            revision,
            [row.creator for row in rows],
            [row.link for row in rows],
            np.array(list(looks), np.intp),
            hex_to_lab([look[zone] for look in looks.values() for zone in ZONES]).reshape(-1, len(ZONES), 3),
            np.array([look["shimmer"] for look in looks.values()]),
            np.array([place for place, _ in uses], np.intp),
            key_of(sku for _, sku in uses),
        )

    def costs(self, table: ShadeTable, look: EyeLook) -> Array:
        """How far each tutorial is from the look, on the scale of `NEAR`."""
        zones = np.full((len(self.owners), len(ZONES)), np.inf)
        rows = np.flatnonzero(np.isin(table.columns.listing, self.sku_keys))
        rows = Filter(categories=Category.EYESHADOW, sold_out=True).sieve(table)(rows)
        if len(rows):
            keys, _, nearest = _by_listing(table, look, rows)
            places = np.searchsorted(keys, self.sku_keys).clip(0, len(keys) - 1)
            stocked = keys[places] == self.sku_keys
            np.minimum.at(zones, self.users[stocked], nearest.T[places[stocked]] + _UNSEEN)
        zones[self.pictured] = delta_e2000(look.lab, self.lab)
        zones[self.pictured, 0] += _OTHER_FINISH[0] * np.abs(self.shimmer - look.shimmer)
        return np.asarray(zones @ _ZONE_SHARES)


def _finish_costs(table: ShadeTable, look: EyeLook, rows: Rows) -> Array:
    shiny = np.array([look.shimmer >= SHIMMERY, False, False])
    return np.asarray(_OTHER_FINISH[:, None] * (table.sparkles(rows) != shiny[:, None]))


def _by_listing(table: ShadeTable, look: EyeLook, rows: Rows) -> tuple[Array, Array, Array]:
    """The listings' keys in order, each zone's cost for each row, and its least cost in each listing."""
    costs = delta_e2000(look.pigments[:, None], table.lab(rows)) + _finish_costs(table, look, rows)
    order = np.argsort(table.columns.listing[rows])
    keys, starts = np.unique(table.columns.listing[rows[order]], return_index=True)
    return keys, costs, np.minimum.reduceat(costs[:, order], starts, axis=1)
