"""Believable shades for each category."""

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from swatchery.color.spaces import Floats, hex_to_rgb, lab_to_rgb, lch_to_lab, rgb_to_hex
from swatchery.material import Category, Finish, Material
from swatchery.studio.chance import pick, weighted

# Ranges of lightness, chroma and hue.
_FAMILIES = {
    "nude": ((35, 88), (10, 34), (30, 75)),
    "warm": ((35, 75), (30, 60), (30, 80)),
    "rose": ((42, 82), (18, 45), (0, 40)),
    "coral": ((55, 76), (38, 62), (25, 52)),
    "red": ((30, 52), (52, 82), (22, 42)),
    "pink": ((45, 76), (35, 70), (-12, 18)),
    "berry": ((16, 46), (22, 50), (-22, 25)),
    "brick": ((28, 58), (26, 48), (24, 48)),
    "bronze": ((34, 72), (24, 42), (48, 68)),
    "dark": ((10, 34), (1, 22), (-80, 90)),
    "white": ((87, 97), (1, 14), (30, 100)),
    "smoke": ((28, 82), (1, 11), (0, 360)),
    "cool": ((28, 78), (18, 48), (130, 325)),
    "bright": ((38, 78), (40, 72), (0, 360)),
    "pastel": ((76, 90), (12, 30), (0, 360)),
}
_LIPS = {"rose": 4.0, "brick": 5, "red": 3, "berry": 2.5, "pink": 1.5, "coral": 1.5, "nude": 1, "cool": 0.2}
_EYES: dict[str, float] = dict.fromkeys(_FAMILIES, 1.0) | {
    "nude": 7,
    "warm": 3,
    "rose": 2,
    "cool": 2,
    "bright": 2,
    "dark": 2,
}
_FAMILY_ODDS: dict[Category, dict[str, float]] = {
    Category.EYESHADOW: _EYES,
    Category.LIPSTICK: _LIPS,
    Category.LIPGLOSS: _LIPS | {"rose": 8.0, "pink": 3, "coral": 3, "pastel": 0.5},
    Category.LIPLINER: _LIPS | {"brick": 9},
    Category.BLUSH: {"rose": 5, "coral": 4, "pink": 2, "brick": 2, "berry": 1},
    Category.BRONZER: {"bronze": 1},
}
_FACE = {Finish.MATTE: 6.0, Finish.SATIN: 1.5, Finish.SHIMMER: 2}
_FINISH_ODDS: dict[Category, dict[Finish, float]] = {
    Category.EYESHADOW: {Finish.MATTE: 5, Finish.SHIMMER: 2.3, Finish.METALLIC: 2, Finish.GLITTER: 1},
    Category.LIPSTICK: {Finish.MATTE: 5, Finish.SATIN: 4, Finish.GLOSS: 1.5, Finish.METALLIC: 0.4},
    Category.LIPGLOSS: {Finish.GLOSS: 7, Finish.SHIMMER: 2, Finish.GLITTER: 1},
    Category.BLUSH: _FACE,
    Category.BRONZER: _FACE,
}
_SPARKLES = ("#ffe08a", "#f6c85f", "#f4f4f8", "#ffb8dc", "#a8d8ff", "#b6f5d0", "#dcc0ff", "#ffc49a")


def family_color(rng: Generator, family: str) -> Floats:
    return lab_to_rgb(lch_to_lab([low + (high - low) * rng.random() for low, high in _FAMILIES[family]]))


def skin_color(rng: Generator) -> Floats:
    lightness = 20 + 72 * rng.random() ** 0.7
    chroma = np.interp(lightness, (20, 40, 58, 75, 92), (15, 28, 37, 29, 13)) * rng.uniform(0.78, 1.2)
    hue = np.interp(lightness, (20, 60, 92), (48, 63, 70)) + rng.uniform(-9, 9)
    return lab_to_rgb(lch_to_lab([lightness, chroma, hue]))


def mixed(color: ArrayLike, other: ArrayLike, share: float) -> Floats:
    return np.asarray(np.asarray(color, float) * (1 - share) + np.asarray(other, float) * share)


def draw_materials(rng: Generator, category: Category, count: int) -> tuple[Material, ...]:
    """Shades that could be sold together: they keep to a few colour families."""
    odds = _FAMILY_ODDS.get(category)
    theme = [weighted(rng, odds) for _ in range(rng.integers(1, 4 + count // 6))] if odds else []
    finishes = _FINISH_ODDS.get(category, {Finish.MATTE: 2, Finish.SATIN: 1})
    if rng.random() < 0.2:
        finishes = {weighted(rng, finishes): 1}
    materials = []
    for _ in range(count):
        color = family_color(rng, pick(rng, theme)) if theme else skin_color(rng)
        finish, sparkle = weighted(rng, finishes), None
        if finish is Finish.GLITTER:
            color = color * min(1, 215 / color.max())  # Flecks have to outshine their base.
            tint = color if rng.random() < 0.5 else hex_to_rgb(pick(rng, _SPARKLES))
            sparkle = rgb_to_hex(mixed(tint * (250 / max(tint.max(), 1)), 255, rng.uniform(0.1, 0.55)))
        materials.append(Material(rgb_to_hex(color), finish, sparkle))
    return tuple(materials)
