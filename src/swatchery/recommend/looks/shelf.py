"""The products that one shopper could wear on lips, lids or cheeks, and the nearest of them to a shade."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from swatchery.color.difference import delta_e76, delta_e2000
from swatchery.color.spaces import Floats, hex_to_lab, lab_to_hex
from swatchery.material import Category, Finish
from swatchery.recommend.filters import Filter
from swatchery.recommend.looks.rulebook import Rules
from swatchery.recommend.looks.schema import Crease, Occasion, Shade, Wearable, listed
from swatchery.recommend.looks.skin import Skin
from swatchery.recommend.rank import rank
from swatchery.recommend.rules import phrases
from swatchery.recommend.table import FINISHES, Mask, Rows, ShadeTable
from swatchery.recommend.tones import Tone

SECTIONS = {
    "lips": (Category.LIPSTICK, Category.LIPGLOSS),
    "eyes": (Category.EYESHADOW,),
    "blushes": (Category.BLUSH,),
}
ALIKE = 5.0
"""Shades within this ΔE76 look the same once they are worn."""
_DEPTHS = (32.0, 56.0, 73.0)
"""L* of deep, medium and light skin."""
_USUAL_DEPTH = 60.0
_SHORTLIST = 12
_MUTED, _LIFT_FOR_CHROMA, _LIFT_FOR_SPARKLE = 25.0, 0.6, 22.0
_LEAST_COVERAGE = 0.2
# What counts against a product, in units of CIEDE2000.
_NEXT_FINISH, _OTHER_FINISH, _SHEER, _PER_DOUBLING, _REPEAT, _BARRED = 0.8, 8.0, 6.0, 0.5, 15.0, 5000.0
_DARKER_CREASE = 6.0


@dataclass(frozen=True, slots=True)
class Option:
    row: int
    delta_e: float
    """CIEDE2000 from the colour aimed for."""
    cost: float
    pinned: bool = False


def on_skin(shade: Shade | Crease, skin: Skin | None) -> Floats:
    """The CIELAB colour to aim for, between those given for light, medium and deep skin."""
    depth = hex_to_lab(skin.color)[0] if skin else _USUAL_DEPTH
    labs = np.broadcast_to(hex_to_lab(listed(shade.colors)), (3, 3))[::-1]
    return np.array([np.interp(depth, _DEPTHS, channel) for channel in labs.T])


class Shelf:
    """For one section of the rules: `lips`, `eyes` or `blushes`."""

    def __init__(
        self,
        table: ShadeTable,
        rules: Rules,
        section: str,
        skin: Skin | None,
        occasion: Occasion,
        where: Filter,
    ) -> None:
        self._table, self._skin, self._occasion = table, skin, occasion
        self._reach = rules.matching.reach
        self._shades: Mapping[str, Shade] = getattr(rules, section)
        self._rule: Wearable = getattr(rules.wearable, section)
        rule = self._rule
        self._stocked = replace(where, categories=SECTIONS[section], sold_out=False)
        self._wearable = self._stocked.overlaid(
            Filter(
                tones=[
                    Tone(
                        "", "#808080", rule.lightness, rule.chroma, (rule.hue[0], rule.hue[0] + rule.hue_span)
                    )
                ],
                coverage=(_LEAST_COVERAGE, 1),
                not_finishes=occasion.never,
            )
        )
        self.worn: list[int] = []
        """The rows in the looks so far, which later looks avoid."""

    def nearest(
        self, aim: Floats, finishes: Sequence[Finish], *, exact: bool, opaque: bool = False
    ) -> list[Option]:
        """Best first. `exact` allows only what is within reach, in one of `finishes`, and not yet worn."""
        columns = self._table.columns
        finishes = finishes or self._rule.finishes
        if exact and set(finishes) <= set(self._occasion.never):
            return []
        other = _BARRED if exact else _OTHER_FINISH
        by_finish = np.array(
            [_NEXT_FINISH * finishes.index(it) if it in finishes else other for it in FINISHES]
        )
        worn = self._table.lab(np.array(self.worn, np.intp))

        def penalty(rows: Rows) -> Floats:
            lab = self._table.lab(rows)
            repeats = (delta_e76(lab[:, None], worn) < ALIKE).sum(axis=1)
            barred = ~self._suits(rows, lab) | (repeats > 0 if exact else self._too_bold(lab))
            cost = by_finish[columns.finish[rows]] + _REPEAT * repeats
            cost += _PER_DOUBLING * np.log2(columns.count[rows]) + opaque * _SHEER * (
                1 - columns.coverage[rows]
            )
            return np.where(barred, _BARRED, cost)

        enough = self._reach + _OTHER_FINISH if exact else math.inf
        found = rank(
            self._table,
            lab_to_hex(aim),
            self._wearable,
            _SHORTLIST,
            within=None,
            penalty=penalty,
            groups=columns.color,
            enough=enough,
        )
        options = map(Option, found.rows.tolist(), found.delta_e.tolist(), found.scores.tolist())
        return [
            it
            for it in options
            if it.cost < min(enough, _BARRED) and not (exact and it.delta_e > self._reach)
        ]

    def pinned(self, skus: Sequence[str], aim: Floats) -> list[Option]:
        """The shades of those SKUs that belong here and are in stock, nearest first, wearable or not."""
        if not skus:
            return []
        rows = self._stocked.sieve(self._table)(self._table.rows_of(*skus))
        apart = delta_e2000(aim, self._table.lab(rows)).tolist()
        options = (Option(row, far, far, pinned=True) for row, far in zip(rows.tolist(), apart, strict=True))
        return sorted(options, key=lambda option: option.cost)[:_SHORTLIST]

    def creases(self, lids: Sequence[Option], aim: Floats) -> list[Option | None]:
        """For each lid, the best deeper shade in its own palette."""
        rows = self._table.rows_of(*self._table.text("sku", np.array([lid.row for lid in lids], np.intp)))
        rows = self._wearable.sieve(self._table)(rows)
        listing = self._table.columns.listing
        costs = self._crease_costs(rows, aim)
        return [
            self._deeper(lid, rows, np.where(listing[rows] == listing[lid.row], costs, _BARRED))
            for lid in lids
        ]

    def single_crease(self, lid: Option, aim: Floats) -> Option | None:
        """A deeper shade that is sold alone, since nobody buys a second palette for one pan."""
        singles = replace(self._wearable, palette=False)
        rows = rank(self._table, lab_to_hex(aim), singles, _SHORTLIST, within=None, enough=self._reach).rows
        return self._deeper(lid, rows, self._crease_costs(rows, aim))

    def name_of(self, row: int) -> str:
        """The rules' shade that a product is most like."""
        return list(self._shades)[int(self._likest(self._table.lab(np.array([row])))[0])]

    def _crease_costs(self, rows: Rows, aim: Floats) -> Floats:
        lab = self._table.lab(rows)
        costs = delta_e2000(aim, lab) + _OTHER_FINISH / 2 * self._table.sparkles(rows)
        shows = lab[:, 0] < (max(hex_to_lab(self._skin.color)[0], _DEPTHS[0]) if self._skin else 100)
        return np.where(shows & ~self._misnamed(rows), costs, _BARRED)

    def _deeper(self, lid: Option, rows: Rows, costs: Floats) -> Option | None:
        lightness = self._table.columns.lightness
        costs = np.where(lightness[rows] <= lightness[lid.row] - _DARKER_CREASE, costs, _BARRED)
        if not len(rows) or (cost := float(costs.min())) > self._reach:
            return None
        return Option(int(rows[costs.argmin()]), cost, cost)

    def _suits(self, rows: Rows, lab: Floats) -> Mask:
        suits = ~self._misnamed(rows)
        if self._skin:
            skin = hex_to_lab(self._skin.color)
            lift = self._rule.lift + _LIFT_FOR_CHROMA * (np.hypot(lab[:, 1], lab[:, 2]) - _MUTED).clip(0)
            lift += _LIFT_FOR_SPARKLE * self._table.sparkles(rows)
            suits &= (delta_e76(lab, skin) >= self._rule.contrast) & (
                lab[:, 0] <= max(skin[0], _DEPTHS[0]) + lift
            )
        return suits

    def _misnamed(self, rows: Rows) -> Mask:
        found = np.zeros(len(rows), bool)
        for phrase in phrases(self._rule.not_named):
            found |= self._table.mentions(phrase, rows, ["title", "shade_name"])
        return found

    def _too_bold(self, lab: Floats) -> Mask:
        too_bold = np.array([shade.boldness > self._occasion.boldest for shade in self._shades.values()])
        return np.asarray(too_bold[self._likest(lab)]) if too_bold.any() else np.zeros(len(lab), bool)

    @cached_property
    def _named(self) -> Floats:
        return np.array([on_skin(shade, self._skin) for shade in self._shades.values()])

    def _likest(self, lab: Floats) -> Rows:
        return np.asarray(delta_e76(lab[:, None], self._named).argmin(axis=1))
