"""Shading. A light field is 0 where a colour shows true, -1 where it is black and 1 where it is white."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels

_LEVELS = (np.arange(256, dtype=np.float32)[:, None] - 128) / 128
_DOWN, _UP = np.maximum(-_LEVELS, 0), np.maximum(_LEVELS, 0)
_GAIN = 1 - _DOWN + 0.8 * _UP
_GLARE = _UP**1.5


def to_bytes(values: ArrayLike) -> Pixels:
    return np.asarray(np.minimum(np.maximum(np.asarray(values) + 0.5, 0), 255), np.uint8)


def lit(color: ArrayLike, light: Floats) -> Pixels:
    """`color` under a light field. Shadows deepen in hue, as pigment does, and do not go grey."""
    base = np.asarray(color, np.float32)
    body = np.minimum(base * _GAIN * ((base + 1) / (base.max() + 1)) ** (0.7 * _DOWN), 255)
    ramp = to_bytes(body + (255 - body) * _GLARE)
    levels = cv2.addWeighted(light, 128, light, 0, 128, dtype=cv2.CV_8U)
    return np.asarray(cv2.LUT(cv2.merge([levels] * 3), ramp[None]), np.uint8)


def dimmed(rgb: Pixels, gain: Floats) -> Pixels:
    """`rgb` times a gain of 0 to 2 for each pixel."""
    levels = cv2.convertScaleAbs(gain, alpha=128)
    return np.asarray(cv2.multiply(rgb, cv2.merge([levels] * 3), scale=1 / 128), np.uint8)


def axes(height: int, width: int) -> tuple[Floats, Floats]:
    """A row of x and a column of y, each from -1 to 1."""
    x = (np.arange(width, dtype=np.float32) + 0.5) * (2 / width) - 1
    y = (np.arange(height, dtype=np.float32) + 0.5) * (2 / height) - 1
    return x[None], y[:, None]


def bump(values: Floats, at: float, width: float) -> Floats:
    """A bell of height 1."""
    return np.asarray(np.exp(-np.minimum(np.square((values - at) / width), 30)), np.float32)


def soft(field: Floats, radius: float) -> Floats:
    """Blurred as if nothing lay outside it, at a cost that does not grow with the radius."""
    side = (2 * int(radius / 2 + 0.5) + 1,) * 2
    once = cv2.blur(field, side, borderType=cv2.BORDER_CONSTANT)
    return np.asarray(cv2.blur(once, side, borderType=cv2.BORDER_CONSTANT), np.float32)


def relief(height: Floats) -> Floats:
    """The light that a lamp at the upper left throws on a height field."""
    slope = np.array([[-0.2, -0.3, 0], [-0.15, 0, 0.15], [0, 0.3, 0.2]], np.float32)
    return np.asarray(cv2.filter2D(height, -1, slope), np.float32)


def stretched(rgb: Pixels, height: int, width: int) -> Pixels:
    method = cv2.INTER_AREA if rgb.shape[0] > 1.6 * height else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(rgb, (width, height), interpolation=method), np.uint8)
