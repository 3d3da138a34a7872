"""Between skin in a photo and the swatch that shops show for it, which is lighter, yellower and stronger."""

import numpy as np

from swatchery.color.spaces import Floats, hex_to_lab, lab_to_hex, lab_to_lch, lch_to_lab

# CIE LCh of neutral skin in studio portraits, and of its swatch, from the deepest to the lightest. The inner
# swatches are about the medians of those that makers call very deep, dark, tan, light medium and fair, turned
# a little from yellow because most foundations are warm.
_SKIN = np.array(
    [[0, 8, 48], [31, 16, 52], [42.5, 20, 54], [52, 22, 51], [66, 17, 48], [78, 14, 47], [100, 10, 47]]
)
_SWATCH = np.array(
    [[0, 10, 42], [39, 28, 51], [52, 32, 56], [64, 32, 60], [76, 26, 63], [83, 20, 64], [100, 10, 68]]
)
# Skin that strays further than this from neutral, in chroma and in degrees of hue, shows the camera's cast.
_MOST_STRENGTH, _MOST_TURN = 1.25, 10.0


def swatch_for(skin: str) -> str:
    """The colour that a shop would show for a foundation that matches this photographed skin."""
    (lightness, chroma, hue), strength, turn = _counterpart(skin, _SKIN, _SWATCH)
    chroma *= np.clip(strength, 1 / _MOST_STRENGTH, _MOST_STRENGTH)
    return lab_to_hex(lch_to_lab([lightness, chroma, hue + np.clip(turn, -_MOST_TURN, _MOST_TURN)]))


def on_skin(swatch: str) -> str:
    """How the skin that a foundation is made for looks in a photo."""
    (lightness, chroma, hue), strength, turn = _counterpart(swatch, _SWATCH, _SKIN)
    return lab_to_hex(lch_to_lab([lightness, chroma * strength, hue + turn]))


def _counterpart(color: str, own: Floats, other: Floats) -> tuple[list[float], float, float]:
    """The other scale's neutral LCh at this depth, and how the colour differs from its own scale's."""
    lightness, chroma, hue = lab_to_lch(hex_to_lab(color)).tolist()
    here, there = ([float(np.interp(lightness, own[:, 0], axis)) for axis in it.T] for it in (own, other))
    return there, chroma / here[1], (hue - here[2] + 180) % 360 - 180
