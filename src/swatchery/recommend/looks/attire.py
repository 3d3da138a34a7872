"""What an outfit amounts to, for choosing makeup: its colours, the one that leads, and its shine."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from swatchery.clothes.garment import ColorShare, Garment, Outfit, Slot
from swatchery.color.hexcode import normalize_hex
from swatchery.color.spaces import Floats, hex_to_lab, lab_to_lch
from swatchery.errors import InputError
from swatchery.recommend.looks.rulebook import Rules
from swatchery.recommend.looks.schema import Multicolored, Region

Clothes = Outfit | Garment | str | Iterable[Garment | str]
"""Parsed garments, or a hex colour for each plain one."""
_NOTICED = 0.15
"""The least share of an outfit whose shine is answered."""


@dataclass(frozen=True, slots=True)
class Attire:
    colors: tuple[ColorShare, ...]
    """Of the whole outfit, largest first."""
    family: str
    """The rules' name for the leading colour, such as `navy`."""
    color: str
    """The leading colour itself."""
    multicolored: bool
    shiny: bool
    sequinned: bool


def read_attire(clothes: Clothes, rules: Rules, *, shiny: bool = False, sequinned: bool = False) -> Attire:
    garments = _garments(clothes)
    areas: dict[str, float] = defaultdict(float)
    weights: dict[str, float] = defaultdict(float)
    for garment in garments:
        for part in garment.palette:
            color, area = normalize_hex(part.color), garment.share * part.share
            if area > 0:
                areas[color] += area
                weights[color] += area * rules.matching.slots.get(garment.slot, 1)
    if not areas:
        raise InputError("There is nothing to match; give at least one garment or hex colour.")
    total = sum(areas.values())
    colors = tuple(ColorShare(code, areas[code] / total) for code in sorted(areas, key=lambda it: -areas[it]))

    lch = lab_to_lch(hex_to_lab(part.color for part in colors))
    distances = [[_distance(it, lch) for it in (family, *family.also)] for family in rules.outfits.values()]
    families = np.argmin([np.min(each, axis=0) for each in distances], axis=0)
    pulls = np.array([family.pull for family in rules.outfits.values()])
    # A tinted black or a greyish green is more a neutral than a colour.
    ceiling = np.maximum(lch[:, 1] / rules.matching.vivid, pulls.min())
    pull = np.where(ceiling < 1, np.minimum(pulls[families], ceiling), pulls[families])
    pull *= [weights[part.color] for part in colors]
    leader = int(np.bincount(families, pull).argmax())
    noticed = [garment for garment in garments if garment.share >= _NOTICED * total]
    sequinned = sequinned or any(garment.sequinned for garment in noticed)
    return Attire(
        colors,
        family=list(rules.outfits)[leader],
        color=colors[int((pull * (families == leader)).argmax())].color,
        multicolored=_is_multicolored(colors, lch, rules.multicolored),
        shiny=shiny or sequinned or any(garment.shiny for garment in noticed),
        sequinned=sequinned,
    )


def turn(start: float | Floats, end: float | Floats) -> Floats:
    """The short way from one hue to another, in degrees."""
    return np.asarray((end - start + 180) % 360 - 180)


def _garments(clothes: Clothes) -> list[Garment]:
    if isinstance(clothes, Outfit):
        clothes = clothes.garments
    if isinstance(clothes, str) or not isinstance(clothes, Iterable):
        clothes = [clothes]
    return [
        each if isinstance(each, Garment) else Garment(Slot.FULL, (ColorShare(each, 1),), 1, (0, 0, 1, 1))
        for each in clothes
    ]


def _distance(region: Region, lch: Floats) -> Floats:
    """How far each colour lies outside the region, roughly in ΔE76."""
    lightness, chroma, hue = lch.T
    astray = np.abs(turn(region.hue[0] + region.hue_span / 2, hue)) - region.hue_span / 2
    return np.asarray(
        np.abs(lightness - lightness.clip(*region.lightness))
        + np.abs(chroma - chroma.clip(*region.chroma))
        + chroma * np.radians(astray.clip(0))
    )


def _is_multicolored(colors: tuple[ColorShare, ...], lch: Floats, rule: Multicolored) -> bool:
    hues: list[float] = []
    for part, (_, chroma, hue) in zip(colors, lch.tolist(), strict=True):
        is_new = all(abs(turn(hue, other)) >= rule.apart for other in hues)
        if is_new and part.share >= rule.share and chroma >= rule.chroma:
            hues.append(hue)
    return len(hues) >= rule.hues
