"""Conversions between sRGB (0..255), linear light (0..1), CIELAB (D65) and LCh. Channels are the last axis.

The constants are those of IEC 61966-2-1 and CIE 15.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from swatchery.color.hexcode import normalize_hex

Floats = NDArray[np.floating[Any]]

_XYZ_FROM_LINEAR = np.array(
    [[0.4124564, 0.3575761, 0.1804375], [0.2126729, 0.7151522, 0.0721750], [0.0193339, 0.1191920, 0.9503041]]
)
_RELATIVE_XYZ = (_XYZ_FROM_LINEAR / _XYZ_FROM_LINEAR.sum(axis=1, keepdims=True)).T
_LINEAR = np.linalg.inv(_RELATIVE_XYZ)
_LAB_FROM_ROOTS = np.array([[0, 500, 0], [116, -500, 200], [0, 0, -200]], dtype=float)
_ROOTS_FROM_LAB = np.linalg.inv(_LAB_FROM_ROOTS)
_LAB_OFFSET = np.array([16.0, 0, 0])
_KNEE = 6 / 29


def rgb_to_linear(rgb: ArrayLike) -> Floats:
    values = np.asarray(rgb)
    if values.dtype == np.uint8:
        return _LINEAR_OF_BYTE.take(values)
    unit = values / 255
    return np.asarray(np.where(unit <= 0.04045, unit / 12.92, ((np.maximum(unit, 0) + 0.055) / 1.055) ** 2.4))


_LINEAR_OF_BYTE: Floats = rgb_to_linear(np.arange(256.0))


def linear_to_rgb(linear: ArrayLike) -> Floats:
    """Clipped to the sRGB gamut, and not rounded."""
    light = np.clip(linear, 0, 1)
    return np.asarray(255 * np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055))


def linear_to_lab(linear: ArrayLike) -> Floats:
    xyz = np.asarray(linear) @ _RELATIVE_XYZ
    roots = np.where(xyz > _KNEE**3, np.cbrt(xyz), xyz / (3 * _KNEE**2) + 4 / 29)
    return np.asarray(roots @ _LAB_FROM_ROOTS - _LAB_OFFSET)


def lab_to_linear(lab: ArrayLike) -> Floats:
    """Not clipped: values outside 0..1 lie outside the sRGB gamut."""
    roots = (np.asarray(lab) + _LAB_OFFSET) @ _ROOTS_FROM_LAB
    return np.asarray(np.where(roots > _KNEE, roots**3, 3 * _KNEE**2 * (roots - 4 / 29)) @ _LINEAR)


def rgb_to_lab(rgb: ArrayLike) -> Floats:
    return linear_to_lab(rgb_to_linear(rgb))


def lab_to_rgb(lab: ArrayLike) -> Floats:
    return linear_to_rgb(lab_to_linear(lab))


def lab_to_lch(lab: ArrayLike) -> Floats:
    """Lightness, chroma, and hue in degrees from 0 to 360."""
    lightness, a, b = np.moveaxis(np.asarray(lab, dtype=float), -1, 0)
    return np.stack([lightness, np.hypot(a, b), np.degrees(np.arctan2(b, a)) % 360], axis=-1)


def lch_to_lab(lch: ArrayLike) -> Floats:
    lightness, chroma, hue = np.moveaxis(np.asarray(lch, dtype=float), -1, 0)
    return np.stack([lightness, chroma * np.cos(np.radians(hue)), chroma * np.sin(np.radians(hue))], axis=-1)


def hex_to_rgb(codes: str | Iterable[str]) -> NDArray[np.uint8]:
    """Shape (3,) for one code, (n, 3) for several."""
    if isinstance(codes, str):
        return np.frombuffer(bytes.fromhex(normalize_hex(codes)[1:]), np.uint8)
    digits = "".join(normalize_hex(code)[1:] for code in codes)
    return np.frombuffer(bytes.fromhex(digits), np.uint8).reshape(-1, 3)


def rgb_to_hex(rgb: ArrayLike) -> str:
    return "#" + np.clip(np.rint(rgb), 0, 255).astype(np.uint8).tobytes().hex()


def hex_to_lab(codes: str | Iterable[str]) -> Floats:
    return rgb_to_lab(hex_to_rgb(codes))


def lab_to_hex(lab: ArrayLike) -> str:
    return rgb_to_hex(lab_to_rgb(lab))
