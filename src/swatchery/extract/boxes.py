"""Geometry of xyxy boxes."""

import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import Floats


def areas(boxes: Floats) -> Floats:
    return np.asarray((boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1]))


def intersections(first: Floats, second: Floats) -> Floats:
    """Shared area of every pair, as [first, second]."""
    width, height = (
        np.minimum.outer(first[:, axis + 2], second[:, axis + 2])
        - np.maximum.outer(first[:, axis], second[:, axis])
        for axis in (0, 1)
    )
    return np.asarray(np.maximum(width, 0) * np.maximum(height, 0))


def overlaps(first: Floats, second: Floats) -> Floats:
    """Intersection over union of every pair, as [first, second]."""
    shared = intersections(first, second)
    return np.asarray(shared / np.maximum(areas(first)[:, None] + areas(second) - shared, 1e-12))


def match(found: Floats, truth: Floats, least: float = 0.5) -> NDArray[np.intp]:
    """For each found box in turn, the index of the unclaimed true box that it overlaps most, or -1."""
    partners = np.full(len(found), -1)
    if len(truth):
        table = overlaps(found, truth)
        for index, row in enumerate(table):
            if row.max() >= least:
                partners[index] = row.argmax()
                table[:, partners[index]] = 0
    return partners
