"""Distances between CIELAB colours. Arguments broadcast against each other."""

import math

import numpy as np
from numpy.typing import ArrayLike

from swatchery.color.spaces import Floats


def delta_e76(lab1: ArrayLike, lab2: ArrayLike) -> Floats:
    """Euclidean distance; about 2 is just noticeable."""
    return np.asarray(np.linalg.norm(np.subtract(lab1, lab2), axis=-1))


def delta_e2000(lab1: ArrayLike, lab2: ArrayLike) -> Floats:
    """CIEDE2000 under reference conditions; about 1 is just noticeable. Two float32 inputs give float32."""
    first, second = np.asarray(lab1), np.asarray(lab2)
    dtype = np.float32 if first.dtype == second.dtype == np.float32 else np.float64
    l1, a1, b1 = np.moveaxis(first, -1, 0).astype(dtype, order="C")
    l2, a2, b2 = np.moveaxis(second, -1, 0).astype(dtype, order="C")

    stretch = 1.5 - 0.5 * _vividness((np.sqrt(a1 * a1 + b1 * b1) + np.sqrt(a2 * a2 + b2 * b2)) / 2)
    a1, a2 = a1 * stretch, a2 * stretch
    c1, c2 = np.sqrt(a1 * a1 + b1 * b1), np.sqrt(a2 * a2 + b2 * b2)
    chroma = (c1 + c2) / 2

    # The standard has special cases for greys. Their hue term is zero whatever the angles, so none is needed.
    h1, h2 = _hue(a1, b1), _hue(a2, b2)
    turn = h2 - h1
    wraps = np.abs(turn) > math.pi + 8 * np.finfo(dtype).eps  # rounding must not wrap exact opposites
    turn = turn - np.copysign(math.tau, turn) * wraps
    hue = h1 + turn / 2
    hue = hue - math.tau * np.floor(hue / math.tau)

    # Single precision is ample for these smooth weights, and its trigonometry is several times faster.
    angle = hue.astype(np.float32)
    hue_weight = (
        1
        - 0.17 * np.cos(angle - math.radians(30))
        + 0.24 * np.cos(2 * angle)
        + 0.32 * np.cos(3 * angle + math.radians(6))
        - 0.20 * np.cos(4 * angle - math.radians(63))
    )
    blueness = np.exp(-np.minimum(np.square((angle - math.radians(275)) / math.radians(25)), 60))
    rotation = -2 * _vividness(chroma) * np.sin(math.radians(60) * blueness)

    from_mid_grey = np.square((l1 + l2) / 2 - 50)
    d_light = (l2 - l1) / (1 + 0.015 * from_mid_grey / np.sqrt(20 + from_mid_grey))
    d_chroma = (c2 - c1) / (1 + 0.045 * chroma)
    d_hue = 2 * np.sqrt(c1 * c2) * np.sin(turn / 2) / (1 + 0.015 * chroma * hue_weight)
    return np.asarray(np.sqrt(d_light**2 + d_chroma**2 + d_hue * (d_hue + rotation * d_chroma)), dtype)


def _hue(a: Floats, b: Floats) -> Floats:
    angle = np.arctan2(b, a)
    return np.asarray(np.where(angle < 0, angle + math.tau, angle))


def _vividness(chroma: Floats) -> Floats:
    cube = chroma * chroma * chroma
    seventh = cube * cube * chroma
    return np.asarray(np.sqrt(seventh / (seventh + 25.0**7)))
