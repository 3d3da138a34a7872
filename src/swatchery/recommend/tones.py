"""Colour words as regions of colour. The words are in colors.toml."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import Floats, hex_to_lab, lab_to_hex, lab_to_lch, lab_to_linear, lch_to_lab
from swatchery.material import Category
from swatchery.recommend.rules import phrases, rules
from swatchery.recommend.texts import joined

FAMILIES: dict[str, tuple[Category | None, ...]] = {
    "lips": (Category.LIPSTICK, Category.LIPGLOSS, Category.LIPLINER),
    "eyes": (Category.EYESHADOW,),
    "cheeks": (Category.BLUSH,),
    "bronzer": (Category.BRONZER,),
    "skin": (Category.FOUNDATION, Category.CONCEALER),
    "any": (None,),
}
TINGE = "ish"
"""The degree that stands before a colour for the ending of "brownish" or "peachy"."""
_AXES = ("lightness", "chroma", "hue")
_LEAST_MOVE = np.array([12.0, 12.0, 10.0])
_ALL_HUES = 360.0
_FARTHEST_BLEND = 62.0
"""Colours further apart in ΔE76 than this make a name together ("black honey") and not a colour."""


@dataclass(frozen=True, slots=True)
class Tone:
    """What colour words mean: ranges of CIE LCh, around their most typical colour."""

    name: str
    color: str
    lightness: tuple[float, float]
    chroma: tuple[float, float]
    hue: tuple[float, float]
    """Degrees, rising from the first to the second; the first may be negative."""
    categories: tuple[Category | None, ...] = ()
    """Where the words have this meaning; everywhere if empty. None is a listing with no category."""
    not_named: tuple[str, ...] = ()
    """A shade whose own name says one of these is not of this tone."""

    @property
    def radius(self) -> float:
        """A ΔE76 from `color` that nothing in the region exceeds."""
        return _radius(self)

    def contains(self, lab: Floats) -> NDArray[np.bool_]:
        lightness, a, b = lab[..., 0], lab[..., 1], lab[..., 2]
        chroma = np.sqrt(a * a + b * b)
        turn = np.degrees(np.arctan2(b, a, dtype=np.float32)) - self.hue[0]
        return np.asarray(
            (lightness >= self.lightness[0])
            & (lightness <= self.lightness[1])
            & (chroma >= self.chroma[0])
            & (chroma <= self.chroma[1])
            & (turn - 360 * np.floor(turn / 360) <= self.hue[1] - self.hue[0])
        )


@dataclass(frozen=True, slots=True)
class _Region:
    """LCh of the typical colour, and how far the region reaches below and above it on each axis."""

    middle: Floats
    below: Floats
    above: Floats

    @property
    def is_neutral(self) -> bool:
        return bool(self.below[2] + self.above[2] >= _ALL_HUES)


@lru_cache(maxsize=1024)
def _radius(tone: Tone) -> float:
    lab = hex_to_lab(tone.color)
    opposite = (lab_to_lch(lab)[2] + 180 - tone.hue[0]) % 360 + tone.hue[0]
    corners = list(product(tone.lightness, tone.chroma, (*tone.hue, min(opposite, tone.hue[1]))))
    return float(np.linalg.norm(lch_to_lab(corners) - lab, axis=1).max()) + 0.01


@cache
def family_of(category: Category | str | None) -> str:
    return next(family for family, members in FAMILIES.items() if category in members)


@cache
def color_words() -> frozenset[str]:
    """Every phrase that names or modifies a colour."""
    tables = [_entries(section, family) for section in ("colors", "modifiers") for family in FAMILIES]
    return frozenset().union(*tables, _entries("degrees", "any"))


def is_color(word: str) -> bool:
    return word in _entries("colors", "any")


def tones_of(words: Sequence[str], categories: Collection[Category | str] = ()) -> tuple[Tone, ...]:
    """What phrases of `color_words` mean together, for each category. Empty if they make no colour.

    With no category they mean foundation only where they can mean nothing else, as "fair" does.
    """
    return _tones_of(tuple(words), tuple(map(Category, categories)))


@lru_cache(maxsize=1024)
def _tones_of(words: tuple[str, ...], categories: tuple[Category, ...]) -> tuple[Tone, ...]:
    if categories:
        families = list(dict.fromkeys(map(family_of, categories)))
    elif not any(map(is_color, words)) and any(word in _entries("colors", "skin") for word in words):
        families = ["skin"]
    else:
        families = [family for family in FAMILIES if family != "skin"]
    meanings: dict[Tone, tuple[Category | None, ...]] = {}
    for family in families:
        if tone := _tone(words, family):
            members = [each for each in FAMILIES[family] if not categories or each in categories]
            meanings[tone] = (*meanings.get(tone, ()), *members)
    return tuple(replace(tone, categories=members) for tone, members in meanings.items())


def _tone(words: tuple[str, ...], family: str) -> Tone | None:
    colors: list[tuple[_Region, float]] = []
    modifiers: list[tuple[dict[str, Any], float]] = []
    not_named: set[str] = set()
    strength = 1.0
    known = (_entries(section, scope) for scope in (family, "any") for section in ("colors", "modifiers"))
    whole = set(_entries("degrees", "any")).union(*known)
    # "Very dark" is one phrase on skin, and two elsewhere.
    for word in (part for phrase in words for part in ([phrase] if phrase in whole else phrase.split())):
        if degree := _entries("degrees", "any").get(word):
            strength *= degree["strength"]
            continue
        tables = ((section, scope) for scope in (family, "any") for section in ("colors", "modifiers"))
        if not (found := next((table for table in tables if word in _entries(*table)), None)):
            return None
        entry = _entries(*found)[word]
        if found[0] == "colors":
            colors.append((_region(entry), abs(strength)))
        else:
            modifiers.append((entry, strength))
        if strength > 0:
            not_named.update(phrases(entry.get("not_named", "")))
        strength = 1.0
    if not colors:
        alone = _entries("alone", family)
        base = next((pair for pair in modifiers if pair[0]["name"] in alone and pair[1] > 0), None)
        if base is None:
            return None
        modifiers.remove(base)
        colors.append((_region(alone[base[0]["name"]]), 1.0))
    if (region := _blend(colors)) is None:
        return None
    for modifier, strength in modifiers:
        region = _modified(region, modifier, strength, family)
    low, high = np.round([region.middle - region.below, region.middle + region.above], 1).tolist()
    return Tone(
        re.sub(rf"\b{TINGE} (\w+)", r"\1-toned", joined(words)),
        lab_to_hex(lch_to_lab(region.middle)),
        (max(low[0], 0.0), high[0]),
        (max(low[1], 0.0), high[1]),
        (0.0, _ALL_HUES) if region.is_neutral else (low[2], high[2]),
        not_named=tuple(sorted(not_named.difference(" ".join(words).split()))),
    )


@cache
def _entries(section: str, family: str) -> dict[str, dict[str, Any]]:
    entries: dict[str, dict[str, Any]] = {}
    for listed, value in rules("colors")[section].get(family, {}).items():
        names = phrases(listed)
        entry = {"name": names[0], **({"color": value} if isinstance(value, str) else value)}
        entries |= dict.fromkeys(names, entry)
    return entries


def _region(entry: dict[str, Any]) -> _Region:
    middle = lab_to_lch(hex_to_lab(entry["color"]))
    chroma = middle[1]
    below = np.array([12, 6 + chroma / 4, 10 + 120 / max(chroma, 1) if chroma > 8 else _ALL_HUES])
    above = below.copy()
    for axis, name in enumerate(_AXES):
        if name in entry:
            low, high = entry[name]
            if name == "hue":
                span = (high - low) % 360 or _ALL_HUES
                low = middle[axis] - (middle[axis] - low) % 360
                high = low + span
            below[axis], above[axis] = middle[axis] - low, high - middle[axis]
    return _Region(middle, below, above)


def _blend(colors: list[tuple[_Region, float]]) -> _Region | None:
    """The last colour is the noun, and counts for most: a brownish nude is a nude."""
    *adjectives, (region, _) = colors
    for other, strength in reversed(adjectives):
        labs = lch_to_lab([region.middle, other.middle])
        if strength >= 1 and np.linalg.norm(labs[0] - labs[1]) > _FARTHEST_BLEND:
            return None
        share = 0.4 * min(strength, 1)
        middle = lab_to_lch(labs[0] + share * (labs[1] - labs[0]))
        if not region.is_neutral:
            middle[1] += share * (region.middle[1] + share * (other.middle[1] - region.middle[1]) - middle[1])
        reach = np.minimum((region.below + region.above + other.below + other.above) / 4, [14, 18, 16])
        reach[2] = _ALL_HUES if middle[1] < 6 else reach[2] + 60 / middle[1]
        region = _Region(_displayable(middle), reach, reach)
    return region


def _modified(region: _Region, modifier: dict[str, Any], strength: float, family: str) -> _Region:
    """Move the middle part of the way to an edge, and give up the part of the region left behind."""
    warmth = 0 if region.is_neutral else modifier.get("warmth", 0) * warming(region.middle[2], family)
    pull = strength * np.array([modifier.get("lightness", 0), modifier.get("chroma", 0), warmth])
    ahead = np.where(pull > 0, region.above, region.below)
    behind = np.where(pull > 0, region.below, region.above)
    move = np.abs(pull) * np.clip(ahead, _LEAST_MOVE, 2.5 * _LEAST_MOVE)
    move[1] = min(move[1], region.middle[1] * 0.7) if not region.is_neutral else 0
    # A firm word rules out the other side of the old middle; a mild or denied one only trims it.
    behind = np.where(np.abs(pull) >= 0.5, 0.8 * move, behind)
    ahead = ahead - 0.4 * move
    middle = region.middle + np.sign(pull) * move
    middle[0] = np.clip(middle[0], 6, 95)
    if middle[0] < region.middle[0]:
        middle[1] *= (middle[0] / region.middle[0]) ** 0.7  # a colour loses chroma as it darkens
    middle = _displayable(middle)
    ahead, behind = np.maximum(ahead, 4), np.maximum(behind, 3)
    below, above = np.where(pull > 0, behind, ahead), np.where(pull > 0, ahead, behind)
    if not region.is_neutral:  # a dark green may be duller than a green, but is still no black
        below[1] = min(below[1], region.below[1] * max(middle[1] / region.middle[1], 0.1))
    return _Region(middle, below, above)


def warming(hue: float, family: str) -> int:
    """1 where a rising hue is warmer, else -1. Orange is the warmest hue, but on skin it is yellow."""
    warmest = 110 if family == "skin" else 70
    return 1 if (warmest - hue) % 360 < 180 else -1


def _displayable(lch: Floats) -> Floats:
    """With as much of its chroma as sRGB can show."""
    steps = lch * np.linspace([1, 1, 1], [1, 0, 1], 50)
    linear = lab_to_linear(lch_to_lab(steps))
    return np.asarray(steps[np.argmax(((linear > -1e-3) & (linear < 1 + 1e-3)).all(axis=1))])
