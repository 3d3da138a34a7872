"""Shade families, such as nude and berry, and what to call a lipstick's colour."""

import re
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import Floats, hex_to_lab
from swatchery.recommend.lipstick.rulebook import found_in, rulebook, tone_of
from swatchery.recommend.texts import words_of
from swatchery.recommend.tones import Tone

UNUSUAL = "unusual"
_FARTHEST = 16.0
"""The CIEDE2000 from every family's colours at which a shade is unusual."""
_BETWEEN_SHADES = re.compile(r"/|&|\+|\b(?:and|or)\b", re.IGNORECASE)


@cache
def families() -> tuple[str, ...]:
    return (*rulebook().families, UNUSUAL)


@cache
def _names() -> list[tuple[str, int, Tone]]:
    return [
        (words.strip(), family, tone_of(words))
        for family, listed in enumerate(rulebook().families.values())
        for words in listed.split(",")
    ]


def classify(lab: Floats) -> tuple[NDArray[np.intp], list[str]]:
    """Each colour's family, and its name: the nearest word whose region holds it, or none."""
    names, owners, tones = zip(*_names(), strict=True)
    typical = hex_to_lab([tone.color for tone in tones])
    distances = delta_e2000(np.float32(typical[:, None]), np.float32(lab[None]))
    inside = np.array([tone.contains(lab) for tone in tones])
    best = (distances + 1000 * ~inside).argmin(axis=0)
    is_named = np.asarray(inside.any(axis=0))
    family = np.where(
        is_named | (distances.min(axis=0) < _FARTHEST), np.take(owners, best), len(families()) - 1
    )
    return family, [
        names[place] * is_so for place, is_so in zip(best.tolist(), is_named.tolist(), strict=True)
    ]


def contradicts(shade_name: str, family: int) -> bool:
    """Whether a shade's own name speaks only of other families, as when a "blue red" has a pink swatch."""
    spoken = set(found_in(words_of(shade_name), _family_words()))
    return bool(spoken) and family not in spoken


@cache
def _family_words() -> dict[str, int]:
    return {name: family for name, family, _ in _names()}


@lru_cache(maxsize=4096)
def families_in(answer: str) -> tuple[str, ...]:
    """Of a survey's choice, such as "Nudes" or "maroon/dark red". Raises InputError if it is no colour."""
    found = []
    for part in filter(str.strip, _BETWEEN_SHADES.split(answer[:200].partition("(")[0])):
        # The last family word is the noun: a light pink is a pink, wherever its typical colour lies.
        spoken = list(found_in(words_of(part), _family_words()))
        found.append(spoken[-1] if spoken else classify(hex_to_lab([tone_of(part).color]))[0][0])
    return tuple(families()[family] for family in found)
