"""Fills one look of the rules after another with products, each look unlike those before it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from swatchery.color.difference import delta_e76, delta_e2000
from swatchery.color.spaces import Floats, hex_to_lab, lab_to_lch, lch_to_lab
from swatchery.material import Finish
from swatchery.recommend.filters import Filter
from swatchery.recommend.looks.attire import Attire, turn
from swatchery.recommend.looks.results import Look
from swatchery.recommend.looks.rulebook import Rules
from swatchery.recommend.looks.schema import Cloth, Occasion, Recipe, Shade, listed
from swatchery.recommend.looks.shelf import ALIKE, SECTIONS, Option, Shelf, on_skin
from swatchery.recommend.looks.skin import Skin
from swatchery.recommend.results import Match, matches_at
from swatchery.recommend.table import FINISHES, ShadeTable
from swatchery.tryon.makeup import Style

_WARMTH = {"cool": -1.0, "warm": 1.0, "olive": 0.5}
_RELATED_HUE, _HAS_HUE = 40.0, 15.0
"""A shade echoes an outfit colour that is within this many degrees, and has at least this chroma."""
_CREASE_SHARE = 0.4
"""How much a palette's crease shade counts, beside its lid shade."""


class Stylist:
    """For one outfit and shopper."""

    def __init__(
        self,
        table: ShadeTable,
        rules: Rules,
        attire: Attire,
        skin: Skin | None,
        occasion: Occasion,
        where: Filter,
    ) -> None:
        self._table, self._rules = table, rules
        self._attire, self._skin, self._occasion = attire, skin, occasion
        self._lips, self._eyes, self._blushes = (
            Shelf(table, rules, it, skin, occasion, where) for it in SECTIONS
        )
        self._pairs: list[tuple[Option | None, Option | None]] = []

    def fill(self, recipe: Recipe, cloth: Cloth | None, *, exact: bool) -> Look | None:
        """None if the catalog has no new way to wear it. Unless `exact`, any wearable shade may stand in."""
        lip_shade, eye_shade = self._rules.lips[recipe.lip], self._rules.eyes[recipe.eyes]
        finishes = cloth.finishes if cloth else eye_shade.finishes
        lids = self._options(self._eyes, eye_shade, recipe, finishes, exact=exact)
        if cloth:
            lids = [
                lid for lid in lids if lid.pinned or FINISHES[self._table.columns.finish[lid.row]] in finishes
            ]
        if (exact or cloth) and not lids:
            return None
        lips = self._options(self._lips, lip_shade, recipe, lip_shade.finishes, exact=exact)
        if exact and not lips:
            return None

        style = recipe.style or self._occasion.style or eye_shade.style
        crease_aim, creases = None, {}
        if lids and eye_shade.crease and style != Style.WASH:
            crease_aim = on_skin(self._rules.creases[eye_shade.crease], self._skin)
            creases = {
                lid.row: it for lid, it in zip(lids, self._eyes.creases(lids, crease_aim), strict=True) if it
            }

        def cost(pair: tuple[Option | None, Option | None]) -> float:
            crease = creases.get(pair[0].row) if pair[0] else None
            deep = crease.cost if crease else self._rules.matching.reach
            return sum(option.cost for option in pair if option) + _CREASE_SHARE * deep

        choices: list[Sequence[Option | None]] = [lids or [None], lips or [None]]
        pair = next(filter(self._is_new, sorted(product(choices[0], choices[1]), key=cost)), None)
        if pair is None:
            return None
        lid, lip = pair
        lip_name = recipe.lip if exact or not lip else self._lips.name_of(lip.row)
        eyes_name = recipe.eyes if exact or not lid else self._eyes.name_of(lid.row)
        blush = self._blush(self._rules.lips[lip_name].blush, recipe)
        if not (lid or lip or blush):
            return None
        self._pairs.append(pair)
        for shelf, option in ((self._eyes, lid), (self._lips, lip), (self._blushes, blush)):
            shelf.worn += [option.row] if option else []

        eyeshadow = [self._match(lid, "on the lid")] if lid else []
        if lid and crease_aim is not None:
            crease = creases.get(lid.row) or self._eyes.single_crease(lid, crease_aim)
            if crease:
                apart = float(delta_e2000(crease_aim, self._table.lab(np.array([crease.row])))[0])
                eyeshadow.append(self._match(replace(crease, delta_e=apart), "in the crease"))
        sparkles = cloth and lid and eyeshadow[0].material.finish in cloth.finishes
        parts = [f"{eyes_name} eyes"] * bool(lid) + [f"{lip_name} lip"] * bool(lip)
        name = ", ".join(parts) or "blush alone"
        reasons = self._why(recipe, exact=exact), cloth.why if cloth and sparkles else "", self._occasion.why
        return Look(
            name=name[0].upper() + name[1:],
            kind=recipe.kind if exact else "nearest",
            reason=" ".join(filter(None, reasons)),
            eyeshadow=tuple(eyeshadow),
            lip=self._match(lip, "on the lips") if lip else None,
            blush=self._match(blush, "on the cheeks") if blush else None,
            style=style if len(eyeshadow) > 1 or style == Style.SMOKY else Style.WASH,
        )

    def is_pinned(self, recipe: Recipe) -> bool:
        """Whether the shop has picked a product, now in stock, for the look's lid or lip."""
        parts = (self._eyes, self._rules.eyes[recipe.eyes]), (self._lips, self._rules.lips[recipe.lip])
        return any(
            shelf.pinned([*listed(recipe.pin), *listed(shade.pin)], on_skin(shade, self._skin))
            for shelf, shade in parts
        )

    def _options(
        self, shelf: Shelf, shade: Shade, recipe: Recipe, finishes: Sequence[Finish], *, exact: bool
    ) -> list[Option]:
        aim = self._aim(shade, echoes=recipe.kind == "tonal", warms=shelf is not self._eyes)
        return (
            shelf.pinned(listed(recipe.pin), aim)
            or shelf.pinned(listed(shade.pin), aim)
            or shelf.nearest(aim, finishes, exact=exact, opaque=shelf is self._lips and shade.boldness > 1)
        )

    def _blush(self, name: str, recipe: Recipe) -> Option | None:
        shade = self._rules.blushes[name]
        options = self._options(self._blushes, shade, recipe, shade.finishes, exact=True)
        if not options:
            # The right blush twice is better than a wrong one for variety's sake.
            self._blushes.worn.clear()
            options = self._options(self._blushes, shade, recipe, shade.finishes, exact=False)
        return options[0] if options else None

    def _aim(self, shade: Shade, *, echoes: bool, warms: bool) -> Floats:
        matching = self._rules.matching
        lightness, chroma, hue = lab_to_lch(on_skin(shade, self._skin))
        _, outfit_chroma, outfit_hue = lab_to_lch(hex_to_lab(self._attire.color))
        towards = turn(hue, outfit_hue)
        if echoes and outfit_chroma >= _HAS_HUE and abs(towards) <= _RELATED_HUE:
            hue += towards.clip(-matching.echo, matching.echo)
        elif warms and self._skin:
            hue += matching.undertone * _WARMTH.get(self._skin.undertone, 0)
        return lch_to_lab([lightness, chroma, hue])

    def _is_new(self, pair: tuple[Option | None, Option | None]) -> bool:
        def alike(one: Option | None, other: Option | None) -> bool:
            if one is None or other is None:
                return one is other
            return bool(delta_e76(*self._table.lab(np.array([one.row, other.row]))) < ALIKE)

        return not any(all(map(alike, pair, earlier)) for earlier in self._pairs)

    def _why(self, recipe: Recipe, *, exact: bool) -> str:
        outfit = "so many colours" if self._attire.multicolored else self._attire.family
        if exact:
            return recipe.why.replace("{outfit}", outfit)
        return (
            f"Beside {outfit}, {recipe.eyes} eyes and {recipe.lip} lips would work well; "
            "this is the nearest that the catalog offers."
        )

    def _match(self, option: Option, place: str) -> Match:
        reason = f"{place}, the shop's pick" if option.pinned else place
        return matches_at(self._table, np.array([option.row]), [option.delta_e], [reason])[0]
