"""What cases are made of, and how light falls on them."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from swatchery.color.spaces import Floats, hex_to_rgb
from swatchery.images.load import Pixels
from swatchery.studio.chance import pick, weighted
from swatchery.studio.colors import family_color
from swatchery.studio.light import axes, bump, lit, relief, soft

_ACROSS = np.linspace(-1, 1, 256, dtype=np.float32)
_METALS = ("#d2ae68", "#dcc08a", "#b9babd", "#c9c9cc", "#dba896", "#cdb79c", "#77757a")


def profile(rng: Generator, sheen: str) -> Floats:
    """The light from edge to edge of a cylinder that is soft, lacquer, metal or boxy."""
    side = pick(rng, (-1, -1, 1))
    x = _ACROSS * side
    light = 0.04 - rng.uniform(0.2, 0.36) * x**4 + 0.05 * x
    if sheen == "soft":
        light += bump(x, rng.uniform(0.2, 0.55), 0.3) * rng.uniform(0.06, 0.16)
    elif sheen == "lacquer":
        strip = np.exp(-np.minimum(((x - rng.uniform(0.35, 0.65)) / rng.uniform(0.06, 0.16)) ** 4, 30))
        light += strip * rng.uniform(0.3, 0.7) + bump(x, -0.75, 0.08) * rng.uniform(0.1, 0.35)
    elif sheen == "boxy":
        edge = rng.uniform(0.45, 0.88)
        light = 0.04 * x - 0.17 * (x < -edge) + bump(x, -edge, 0.03) * 0.25 + bump(x, 0.9, 0.05) * 0.25
    else:
        for at, strength in ((-0.75, 0.45), (-0.45, -0.65), (0.05, 0.3), (0.42, 0.75), (0.75, -0.55)):
            band = bump(x, at + rng.uniform(-0.12, 0.12), rng.uniform(0.06, 0.22))
            light += band * (strength * rng.uniform(0.6, 1.1))
    return np.asarray(light, np.float32)


def wrapped(light: Floats, cover: Floats) -> Floats:
    """A profile spread across each row of a shape, so that it follows any taper."""
    run = np.cumsum(cover, axis=1)
    return light.take((run * (255 / np.maximum(run[:, -1:], 1))).astype(np.intp), mode="clip")


@dataclass(frozen=True, slots=True, eq=False)
class Stock:
    """A packaging material. Its methods are paints."""

    color: Floats
    light: Floats
    shine: float

    @classmethod
    def of(cls, rng: Generator, color: ArrayLike, sheen: str) -> "Stock":
        shine = {"metal": 1.0, "lacquer": 0.5}.get(sheen, 0.2)
        return cls(np.asarray(color, np.float32), profile(rng, sheen), shine)

    @property
    def ink(self) -> tuple[int, int, int]:
        """A print colour that shows on it."""
        return (38, 32, 32) if self.color.mean() > 140 else (238, 226, 200)

    def toned(self, gain: float) -> "Stock":
        return Stock(np.minimum(self.color * gain, 255), self.light, self.shine)

    def barrel(self, cover: Floats) -> Pixels:
        rows = np.arange(len(cover), dtype=np.float32)[:, None]
        ends = bump(rows, 2, 1.5) * 0.16 - bump(rows, len(cover) - 1, 2) * 0.3
        return lit(self.color, wrapped(self.light, cover) + ends)

    def slab(self, cover: Floats) -> Pixels:
        x, y = axes(*cover.shape)
        bevel = max(1.5, min(cover.shape) / 70)
        light = relief(soft(cover, bevel)) * (bevel * (0.35 + 0.7 * self.shine))
        light += (bump(x + 0.7 * y, float(self.light[60]) - 0.5, 0.7) - 0.45) * (0.3 * self.shine)
        return lit(self.color, light)


def metal(rng: Generator) -> Stock:
    return Stock.of(rng, hex_to_rgb(pick(rng, _METALS)), "metal")


def any_stock(rng: Generator) -> Stock:
    family = weighted(
        rng,
        {"black": 9, "metal": 5, "paper": 3, "pastel": 2, "rose": 2, "nude": 2, "berry": 1, "bright": 1.5},
    )
    if family == "metal":
        return metal(rng)
    greys = {"black": rng.uniform(10, 38), "paper": rng.uniform(228, 248)}
    color = greys[family] + rng.uniform(-2, 2, 3) if family in greys else family_color(rng, family)
    return Stock.of(rng, color, pick(rng, ("soft", "lacquer", "lacquer", "boxy")))


def glass(rng: Generator) -> Stock:
    return Stock.of(rng, (236, 235, 235), "metal")
