"""Patterns for lids, cartons and backdrops."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from swatchery.images.load import Pixels
from swatchery.studio.chance import noise, pick
from swatchery.studio.colors import family_color
from swatchery.studio.light import axes, bump, lit, stretched, to_bytes

_SIDE = 256
_FAMILIES = ("pastel", "rose", "bright", "berry", "nude", "dark", "cool", "warm", "white")


def cutting(rng: Generator, pictures: Sequence[Pixels]) -> Pixels:
    """A part of one of the pictures."""
    picture = pick(rng, pictures)
    height, width = (max(1, int(side * rng.uniform(0.5, 1))) for side in picture.shape[:2])
    top, left = rng.integers(picture.shape[0] - height + 1), rng.integers(picture.shape[1] - width + 1)
    return picture[top : top + height, left : left + width]


def marble(rng: Generator, color: ArrayLike) -> Pixels:
    flow = (
        noise(rng, _SIDE, _SIDE, 90)
        + noise(rng, _SIDE, _SIDE, 24) * 0.25
        + noise(rng, _SIDE, _SIDE, 5) * 0.06
    )
    return lit(color, 0.025 * flow - bump(flow, 0, rng.uniform(0.05, 0.3)) * rng.uniform(0.06, 0.25))


def satin(rng: Generator, color: ArrayLike) -> Pixels:
    x, y = axes(_SIDE, _SIDE)
    folds = noise(rng, _SIDE, _SIDE, 110) * 2.5 + x * rng.uniform(-9, 9) + y * rng.uniform(-9, 9)
    return lit(color, np.sin(folds) * rng.uniform(0.08, 0.35))


def pattern(rng: Generator, color: ArrayLike, style: str | None = None) -> Pixels:
    """A square of ornament on a ground of `color`."""
    style = style or pick(rng, ("wash", "marble", "satin", "leopard", "dots", "checks", "stripes", "flowers"))
    if style in ("marble", "satin"):
        return marble(rng, color) if style == "marble" else satin(rng, color)
    ground = to_bytes(color)
    inks = to_bytes([family_color(rng, pick(rng, _FAMILIES)) for _ in range(rng.integers(2, 7))])
    if style == "wash":
        corners = np.vstack([ground, ground, inks[0]])[rng.integers(3, size=(3, 3))]
        return np.asarray(cv2.resize(corners, (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC), np.uint8)
    if style == "leopard":
        field = noise(rng, _SIDE, _SIDE, rng.uniform(10, 24))
        return np.vstack([ground, ground // 6, inks[0]]).take(np.digitize(field, (0.4, 1.1)), axis=0)
    if style in ("checks", "stripes"):
        columns = int(rng.integers(5, 20))
        cells = np.vstack([ground, inks])[rng.integers(len(inks) + 1, size=(columns, columns))]
        cells = cells[:1] if style == "stripes" else cells
        return np.asarray(cv2.resize(cells, (_SIDE, _SIDE), interpolation=cv2.INTER_NEAREST), np.uint8)
    page = stretched(ground.reshape(1, 1, 3), _SIDE, _SIDE)
    if style == "dots":
        step = int(rng.integers(22, 64))
        radius = int(step * rng.uniform(0.1, 0.34))
        for row, y in enumerate(range(0, _SIDE + step, step)):
            for x in range(row % 2 * step // 2, _SIDE + step, step):
                cv2.circle(page, (x, y), radius, inks[rng.integers(len(inks))].tolist(), -1, cv2.LINE_AA)
        return page
    for x, y, radius in rng.integers((0, 0, 6), (_SIDE, _SIDE, 30), (rng.integers(8, 22), 3)).tolist():
        ink = inks[rng.integers(len(inks))]
        for angle in range(x, x + 180, 60):
            tone = (ink * rng.uniform(0.75, 1)).tolist()
            cv2.ellipse(page, (x, y), (radius, radius // 3), angle, 0, 360, tone, -1, cv2.LINE_AA)
    return page


def backdrop(rng: Generator, pictures: Sequence[Pixels], busy: float) -> Pixels:
    """Mostly white, as shops prefer; `busy` is the chance of a scene or a pattern."""
    if rng.random() < busy:
        if pictures and rng.random() < 0.65:
            return cutting(rng, pictures)
        if rng.random() < 0.35:
            return marble(rng, np.full(3, rng.uniform(205, 245)))
        art = pattern(rng, family_color(rng, pick(rng, _FAMILIES)), pick(rng, ("satin", "wash", None)))
        return np.asarray(cv2.GaussianBlur(art, (0, 0), rng.uniform(0.5, 3)), np.uint8)
    roll = rng.random()
    if roll < 0.66:
        return np.full((1, 1, 3), 255, np.uint8)
    grey = rng.uniform(222, 250) + rng.uniform(-3, 3, 3)
    color = grey if roll < 0.88 else family_color(rng, pick(rng, ("pastel", *_FAMILIES)))
    return lit(color, noise(rng, 8, 8, 8) * pick(rng, (0, 0.02, 0.05)))
