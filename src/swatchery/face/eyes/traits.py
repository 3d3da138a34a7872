"""Eyes in plain words, each with a confidence, and the eyeshadow style that they suggest."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import numpy as np

from swatchery.errors import InputError
from swatchery.face.crop import Array
from swatchery.face.eyes.measure import IRIS_LAB, SKIN_LAB, Measure, pool
from swatchery.face.eyes.sight import Photos, sightings
from swatchery.face.find import Pick, Which
from swatchery.material import Vocabulary
from swatchery.tryon.makeup import Style

_RULES: dict[str, Any] = tomllib.loads(files(__package__).joinpath("traits.toml").read_text("utf-8"))
_USUAL_SKIN_AB = np.array([12, 13], np.float32)
_USUAL_LIDS = np.array([0.3, 0.12, 0.58], np.float32)


class Shape(Vocabulary):
    NARROW = "narrow"
    ALMOND = "almond"
    ROUND = "round"


class Lid(Vocabulary):
    HOODED = "hooded"
    MONOLID = "monolid"
    CREASED = "creased"


class Tilt(Vocabulary):
    DOWNTURNED = "downturned"
    LEVEL = "level"
    UPTURNED = "upturned"


class Spacing(Vocabulary):
    CLOSE_SET = "close_set"
    BALANCED = "balanced"
    WIDE_SET = "wide_set"


class EyeColor(Vocabulary):
    BROWN = "brown"
    HAZEL_GREEN = "hazel_green"
    BLUE_GREY = "blue_grey"


KINDS: dict[str, type[Vocabulary]] = {
    "shape": Shape,
    "lid": Lid,
    "tilt": Tilt,
    "spacing": Spacing,
    "color": EyeColor,
}
PLACES: dict[str, tuple[int, int]] = {
    word: (kind, place) for kind, words in enumerate(KINDS.values()) for place, word in enumerate(words)
}
"""Where each word lies along the last two axes of `chances`."""
_SPELLINGS = {word.replace("_", ""): word for words in KINDS.values() for word in words} | {
    **dict.fromkeys(("hazel", "green"), EyeColor.HAZEL_GREEN),
    **dict.fromkeys(("blue", "grey", "gray", "bluegray"), EyeColor.BLUE_GREY),
}


@dataclass(frozen=True, slots=True)
class Trait:
    value: Vocabulary
    confidence: float
    """From a third (a guess) to 1. It falls near the edge of a word's range, and in a small photo."""


@dataclass(frozen=True, slots=True)
class EyeTraits:
    shape: Trait
    lid: Trait
    tilt: Trait
    spacing: Trait
    color: Trait
    style: Style
    """An eyeshadow style to give to try-on."""
    style_reason: str

    @property
    def words(self) -> tuple[Vocabulary, ...]:
        return tuple(getattr(self, kind).value for kind in KINDS)


def read_eye_traits(photos: Photos, *, face: Which = Pick.MAIN) -> EyeTraits:
    """From one or more photos of a person, best taken from the front with a relaxed face."""
    measures = np.array([each.measures for each in sightings(photos, face)])
    return traits_of(chances(pool(measures)))


def trait_words(words: str | Iterable[str]) -> tuple[Vocabulary, ...]:
    """However they are spelt."""
    found = []
    for word in [words] if isinstance(words, str) else words:
        if (known := _SPELLINGS.get("".join(filter(str.isalnum, str(word).lower())))) is None:
            raise InputError(f"{word!r} is not an eye trait; use one of {', '.join(PLACES)}.")
        found.append(known)
    return tuple(dict.fromkeys(found))


def traits_of(odds: Array) -> EyeTraits:
    """From one person's `chances`."""
    traits = {
        kind: Trait(list(words)[row.argmax()], round(float(row.max()), 2))
        for (kind, words), row in zip(KINDS.items(), odds, strict=True)
    }
    had = {trait.value for trait in traits.values()}
    suggestion = next(each for each in _RULES["suggestions"] if each["trait"] in had)
    return EyeTraits(**traits, style=Style(suggestion["style"]), style_reason=suggestion["why"])


def chances(measures: Array) -> Array:
    """For measures of any leading shape, the chance of each word: ... x kind x word."""
    cuts, values = _RULES["cuts"], np.moveaxis(measures, -1, 0)
    # 0 in a photo as large as those that the cuts were set on. Smaller ones are noisier.
    coarse = (135 / values[Measure.SPAN] - 1).clip(0, 3)
    kinds = [
        _bands(values[Measure.OPENNESS], cuts["shape"], 0.01 + 0.006 * coarse),
        _lids(values, cuts, coarse),
        _bands(values[Measure.TILT], cuts["tilt"], 0.6 + 0.3 * coarse),
        _bands(values[Measure.SPACING], cuts["spacing"], 0.028 + 0.02 * coarse),
        _colors(measures, coarse),
    ]
    # Pose and expression can mislead any measure, however far it lies from a cut.
    return np.asarray(0.03 + 0.91 * np.stack(kinds, axis=-2), np.float32)


def _bands(value: Array, cuts: list[float], noise: Array) -> Array:
    low, high = _above(cuts[0], value, noise), _above(value, cuts[1], noise)
    return np.stack([low, 1 - low - high, high], axis=-1)


def _lids(values: Array, cuts: Mapping[str, float], coarse: Array) -> Array:
    smooth = _above(cuts["crease"] / (1 + 0.4 * coarse), values[Measure.CREASE], 0.04)
    low_brow = _above(cuts["low_brow"], values[Measure.BROW], 0.012)
    monolid = smooth * (1 - low_brow) * _above(values[Measure.TILT], cuts["monolid_tilt"], 0.6)
    creased = (1 - smooth) * (1 - low_brow)
    # In a small photo a crease is lost in blur, which must not pass for having none.
    seen = _above(1.7, coarse, 0.25)[..., None]
    return np.asarray(
        seen * np.stack([1 - monolid - creased, monolid, creased], -1) + (1 - seen) * _USUAL_LIDS
    )


def _colors(measures: Array, coarse: Array) -> Array:
    lightness = measures[..., IRIS_LAB][..., 0]
    # Warm or cool light that tints the skin tints the iris too.
    tint = 0.3 * (measures[..., SKIN_LAB][..., 1:] - _USUAL_SKIN_AB)
    a, b = np.moveaxis(measures[..., IRIS_LAB][..., 1:] - tint, -1, 0)
    brown = _above(a + 0.35 * (25 - lightness).clip(-3), 2.2 + coarse, 0.7 + 1.2 * coarse)
    blue = (1 - brown) * _above(1.8, b, 0.9 + 1.2 * coarse)
    return np.stack([brown, 1 - brown - blue, blue], axis=-1)


def _above(value: Array | float, cut: Array | float, noise: Array | float) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh((value - cut) / (2 * noise)))
