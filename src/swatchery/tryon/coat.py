"""A material as the amounts of light that it returns."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

import numpy as np

from swatchery.color.spaces import hex_to_rgb, rgb_to_linear
from swatchery.face.crop import Array
from swatchery.material import Finish, Material


@dataclass(frozen=True, slots=True)
class Optics:
    """See finishes.toml."""

    body: float
    glare: float = 0
    sheen: float = 0
    pearl: float = 0
    grain: float = 0
    wet: float = 0
    flakes: float = 0


_TABLE = tomllib.loads(files("swatchery.tryon").joinpath("finishes.toml").read_text("utf-8"))
OPTICS = {finish: Optics(**_TABLE[finish]) for finish in Finish}


@dataclass(frozen=True, slots=True, eq=False)
class Coats:
    """A row for each material. Every field adds up linearly, so shades blend by weighting their rows."""

    cover: Array
    pigment: Array
    """The root of the scattered colour, times `cover`."""
    glare: Array
    sheen: Array
    grain: Array
    wet: Array
    flakes: Array


def sparkle(material: Material) -> Array:
    """Linear RGB of the reflecting particles: as stated, or a pale form of the colour itself."""
    if material.sparkle_color:
        return linear(material.sparkle_color)
    color = linear(material.color) + 0.01
    return np.asarray(0.72 * color / color.max() + 0.28)


def linear(color: str) -> Array:
    return np.asarray(rgb_to_linear(hex_to_rgb(color)), np.float32)


@lru_cache(maxsize=256)
def coats(*materials: Material, lacquered: bool = False) -> Coats:
    """`lacquered` adds the wet shine of a lip gloss to any finish."""
    rows = []
    for material in materials:
        optics, color, cover = OPTICS[material.finish], linear(material.color), material.coverage
        # A sheer shimmer still shimmers, and a clear gloss is as wet as an opaque one.
        particles = cover**0.5
        pearl = np.ones(3) if material.finish in (Finish.SATIN, Finish.GLOSS) else sparkle(material)
        sheen = cover * optics.sheen * color + particles * optics.pearl * pearl
        is_wet = lacquered or material.finish == Finish.GLOSS
        rows.append(
            (
                [cover],
                cover * np.sqrt(optics.body * color),
                [cover * optics.glare],
                sheen,
                optics.grain * sheen,
                [OPTICS[Finish.GLOSS].wet if is_wet else particles * optics.wet],
                particles * optics.flakes * sparkle(material),
            )
        )
    return Coats(*(np.array(field, np.float32) for field in zip(*rows, strict=True)))
