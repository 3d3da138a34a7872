"""Skin colour, depth and undertone from a selfie."""

import math
from dataclasses import dataclass

import numpy as np

from swatchery.color.spaces import lab_to_hex, lab_to_lch, linear_to_lab
from swatchery.face.find import Pick, Which
from swatchery.face.portrait import Portrait, read_portrait
from swatchery.images.load import ImageSource, load_image
from swatchery.material import Vocabulary

_MONK_LIGHTNESS = np.array([80, 75, 70.5, 66, 60, 52, 42.5, 31, 21, 14.5])
"""L* of well-exposed skin at each of Ellis Monk's ten tones. From tone 7 on these are the swatches' own;
the lighter ones reach L* 94, as skin only does in a burnt-out photo, so they are spread over real skin."""
_NEUTRAL_HUE = ([25, 45, 60, 78], [50, 54, 49, 46])
"""L*, and the hue in degrees of skin that is neither pink nor golden at that depth."""
_NEUTRAL_WIDTH = 4.0
_LEAST_LEAN = 1.5
"""In CIELAB units. The palest skin has so little chroma that a few degrees of hue cannot be seen."""
_OLIVE_REDNESS = ([25, 45, 60, 78], [6.5, 10.5, 11.5, 7])
"""L*, and the a* under which golden skin reads as olive."""
_ADVICE_BELOW = 0.75


class Undertone(Vocabulary):
    COOL = "cool"
    NEUTRAL = "neutral"
    WARM = "warm"
    OLIVE = "olive"


@dataclass(frozen=True, slots=True)
class Complexion:
    color: str
    """Of the cheeks, away from highlights, and corrected for light that is plainly dim or tinted."""
    depth: int
    """On the Monk Skin Tone scale, from 1 (lightest) to 10 (deepest)."""
    undertone: Undertone
    confidence: float
    """How well the photo suits a reading, from 0 to 1. A score, not a calibrated chance."""
    advice: tuple[str, ...] = ()
    """How to take a better photo, most useful first."""


def read_complexion(image: ImageSource, *, face: Which = Pick.MAIN) -> Complexion:
    return complexion_of(read_portrait(load_image(image, at_least=1280).rgb, face))


def complexion_of(portrait: Portrait) -> Complexion:
    light = portrait.light
    lab = linear_to_lab(light.skin / light.white)
    scores = {
        "The light is coloured; face a window in daylight, with no filter.": _falls(light.cast, 0.16),
        "The photo is dim; move to brighter light.": _falls(-math.log(light.exposure), 0.5),
        "The photo is overexposed; move out of direct light.": _falls(float(light.skin.max()) - 0.78, 0.14),
        "One side of the face is in shadow; turn towards the light.": _falls(light.imbalance - 0.35, 0.7),
        "The cheeks are partly covered; move hair and hands away.": _falls(0.9 - light.visible, 0.45),
        "The face is small; come closer.": _falls(120 - portrait.face.size, 90),
    }
    return Complexion(
        color=lab_to_hex(lab),
        depth=int(np.abs(_MONK_LIGHTNESS - lab[0]).argmin()) + 1,
        undertone=undertone(*lab.tolist()),
        confidence=round(0.95 * math.prod(scores.values()), 3),
        advice=tuple(
            advice for advice in sorted(scores, key=scores.__getitem__) if scores[advice] < _ADVICE_BELOW
        ),
    )


def undertone(lightness: float, a: float, b: float) -> Undertone:
    """Of skin of this CIELAB colour."""
    _, chroma, hue = lab_to_lch([lightness, a, b])
    lean = (hue + 180) % 360 - 180 - np.interp(lightness, *_NEUTRAL_HUE)
    if abs(lean) <= _NEUTRAL_WIDTH or chroma * math.radians(abs(lean)) <= _LEAST_LEAN:
        return Undertone.NEUTRAL
    if lean < 0:
        return Undertone.COOL
    return Undertone.OLIVE if a < np.interp(lightness, *_OLIVE_REDNESS) else Undertone.WARM


def _falls(fault: float, scale: float) -> float:
    """1 with no fault, and a half at a fault of `scale`."""
    return float(0.5 ** ((max(fault, 0) / scale) ** 2))
