"""Glitter flakes and shimmer grain, as tiles laid over coordinates that move with the skin."""

import math
from functools import lru_cache

import cv2
import numpy as np

from swatchery.face.crop import Array

_TILE = 0.4
"""A tile's side in face sizes."""
_TEXELS = 200
"""Along a tile's side, when a flake is one texel wide."""
_FLAKES = 5000


def flakes(u: Array, v: Array, face_size: float, pose: float) -> Array:
    """Brightness at each (u, v), given in face sizes. Flakes stay put, and twinkle as `pose` changes."""
    facing = np.array([0.62, 0.38 * math.cos(pose), 0.38 * math.sin(pose)], np.float32)
    return np.asarray(_lay(_flake_tile(_side(face_size)), u, v) @ facing)


def grain(u: Array, v: Array, face_size: float) -> Array:
    """Fine noise about 0."""
    return _lay(_grain_tile(_side(face_size)), u, v)


def _side(face_size: float) -> int:
    """About a texel to a pixel, in steps too small to notice when a face comes nearer."""
    octaves = math.floor(4 * math.log2(face_size * _TILE / _TEXELS)) / 4
    return round(_TEXELS * 2 ** min(max(octaves, -3), 2))


def _lay(tile: Array, u: Array, v: Array) -> Array:
    scale = len(tile) / _TILE
    return cv2.remap(tile, u * scale, v * scale, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


@lru_cache(maxsize=8)
def _flake_tile(side: int) -> Array:
    """The same flakes at every size; a small tile keeps only the brightest."""
    x, y, phase = np.random.default_rng(0).random((_FLAKES, 3)).T
    kept = _FLAKES * min(1, side / _TEXELS) ** 1.7
    brightness = 2.2 * np.exp(-4.5 * np.arange(_FLAKES) / kept)
    values = brightness[:, None] * np.stack([np.ones(_FLAKES), np.cos(7 * phase), np.sin(7 * phase)], 1)
    tile = np.zeros((side, side, 3), np.float32)
    np.add.at(tile, (np.rint(y * side).astype(int) % side, np.rint(x * side).astype(int) % side), values)
    radius = 0.42 * side / _TEXELS
    return tile if radius < 0.45 else cv2.GaussianBlur(tile, (0, 0), radius) * np.float32(7 * radius**2)


@lru_cache(maxsize=8)
def _grain_tile(side: int) -> Array:
    noise = np.random.default_rng(1).exponential(1, (_TEXELS, _TEXELS)).clip(0, 4).astype(np.float32) - 1
    return cv2.resize(
        noise, (side, side), interpolation=cv2.INTER_AREA if side < _TEXELS else cv2.INTER_CUBIC
    )
