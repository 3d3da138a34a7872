"""Random choices and noise."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator

from swatchery.color.spaces import Floats

T = TypeVar("T")
_TABLE_SIDE = 768


def pick(rng: Generator, options: Sequence[T]) -> T:
    return options[int(rng.integers(len(options)))]


def weighted(rng: Generator, weights: Mapping[T, float]) -> T:
    totals = np.cumsum(list(weights.values()))
    return list(weights)[int(totals.searchsorted(rng.random() * totals[-1]))]


@cache
def _table() -> Floats:
    return np.random.default_rng(0).standard_normal((_TABLE_SIDE, _TABLE_SIDE), np.float32)


def noise(rng: Generator, height: int, width: int, cell: float = 1, stretch: float = 1) -> Floats:
    """Read-only noise of about unit spread, with features `cell` pixels tall and `stretch` times as wide."""
    fine = cell <= 1 and stretch == 1
    rows, columns = int(height / max(cell, 1)) + 2, int(width / max(cell * stretch, 1)) + 2
    if max(rows, columns) < _TABLE_SIDE:
        # Cutting from a table is many times quicker than drawing fresh numbers.
        top, left = int(rng.random() * (_TABLE_SIDE - rows)), int(rng.random() * (_TABLE_SIDE - columns))
        field = _table()[top : top + rows, left : left + columns]
    else:
        field = rng.standard_normal((rows, columns), np.float32)
    if fine:
        return field[:height, :width]
    return np.asarray(cv2.resize(field, (width, height), interpolation=cv2.INTER_CUBIC), np.float32)
