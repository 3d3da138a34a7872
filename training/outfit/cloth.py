"""Sequins, satin and matte prints drawn onto real garments, since few photos show the first two."""

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import Floats, linear_to_rgb, rgb_to_linear
from swatchery.images.load import Pixels

_DYES = np.array(
    [
        [200, 160, 85],
        [175, 175, 182],
        [22, 22, 26],
        [205, 150, 130],
        [150, 15, 35],
        [15, 90, 65],
        [25, 40, 110],
    ]
)
"""Gold, silver, black, rose gold, red, emerald and navy: what evening wear comes in."""


def redress(rgb: Pixels, region: NDArray[np.bool_], cloth: str, rng: np.random.Generator) -> Pixels:
    """`rgb` with `region` remade in "sequins", "satin" or "print", keeping its folds."""
    light = rgb_to_linear(rgb)
    grey = cv2.GaussianBlur(light.mean(axis=-1), (0, 0), 0.8) + 0.01
    folds = np.clip(grey / np.median(grey[region]), 0.25, 2.2) ** 0.7
    dye = rgb_to_linear(np.clip(_DYES[rng.integers(len(_DYES))] + rng.normal(0, 14, 3), 5, 255))
    facing = _facing(region, folds, rng)
    if cloth == "sequins":
        grain = rng.uniform(1, 2.4)
        tilt = _noise(region.shape, grain, grain, rng)
        glints = np.exp(rng.uniform(0.7, 1.3) * tilt + 0.7 * facing - 0.9)[..., None]
        drawn = folds[..., None] * dye * glints + rng.uniform(0.03, 0.15) * np.maximum(glints - 1, 0)
    elif cloth == "satin":
        sheen = (1 / (1 + np.exp(-3 * (facing - 0.9))))[..., None]
        drawn = folds[..., None] * dye * (0.4 + 1.6 * sheen) + rng.uniform(0.04, 0.25) * sheen**2
    else:
        grain = rng.uniform(1.5, 6)
        inked = _noise(region.shape, grain, grain, rng) > rng.uniform(0, 1.4)
        drawn = folds[..., None] ** 0.5 * np.where(
            inked[..., None], rng.uniform(0.1, 0.7) * rng.uniform(0.6, 1, 3), dye
        )
    alpha = cv2.GaussianBlur(region.astype(float), (0, 0), 0.6)[..., None]
    mixed = rgb + alpha * (cv2.GaussianBlur(linear_to_rgb(drawn), (0, 0), rng.uniform(0.3, 0.6)) - rgb)
    # The real photos are JPEGs, and a clean patch would be told from them by that alone.
    encoded = cv2.imencode(
        ".jpg", mixed.astype(np.uint8)[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(70, 95))]
    )[1]
    return np.ascontiguousarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB))


def _facing(region: NDArray[np.bool_], folds: Floats, rng: np.random.Generator) -> Floats:
    """How squarely the cloth faces the light, in standard deviations: from its roundness, folds and drape."""
    roundness = cv2.distanceTransform(region.astype(np.uint8), cv2.DIST_L2, 3) ** 0.5
    drape = _noise(region.shape, rng.uniform(5, 14), rng.uniform(15, 50), rng)
    facing = sum(
        weight * part / (part[region].std() + 1e-6)
        for weight, part in ((0.5, roundness), (1, folds), (0.5, drape))
    )
    return np.clip((facing - facing[region].mean()) / facing[region].std(), -4, 4)


def _noise(shape: tuple[int, ...], across: float, down: float, rng: np.random.Generator) -> Floats:
    cells = rng.normal(size=(int(shape[0] / down) + 1, int(shape[1] / across) + 1))
    return cv2.resize(cells, shape[::-1], interpolation=cv2.INTER_CUBIC)
