"""Reading order for pans, which follows the palette's own rows when it is photographed at a tilt."""

import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import Floats


def reading_order(boxes: Floats) -> NDArray[np.intp]:
    """Indices of xyxy boxes, given in pixels, row by row and from left to right."""
    if len(boxes) < 2:
        return np.arange(len(boxes))
    centres = np.ascontiguousarray((boxes[:, :2] + boxes[:, 2:]) / 2, float).view(np.complex128)[:, 0]
    heights = boxes[:, 3] - boxes[:, 1]
    tilt = _tilt(centres)
    level = centres * np.exp(-1j * tilt)
    steps = level[None, :] - level[:, None]
    # Each pan links to its neighbour on the right, so that a row may bend or converge with perspective.
    slack = 0.45 * np.minimum.outer(heights, heights) / (np.cos(tilt) + abs(np.sin(tilt)))
    gaps = np.where((steps.real > 0) & (abs(steps.imag) < slack), steps.real, np.inf)
    row = np.arange(len(boxes))
    for index in np.argsort(level.real):
        if np.isfinite(gaps[:, index].min()):
            row[index] = row[gaps[:, index].argmin()]
    depth = np.bincount(row, level.imag)[row] / np.bincount(row)[row]
    return np.lexsort((level.real, depth))


def _tilt(centres: NDArray[np.complex128]) -> float:
    """The rows' angle, within 45 degrees of level: the median direction to each pan's next neighbour."""
    steps = centres[None, :] - centres[:, None]
    sideways = np.where(steps.real > abs(steps.imag), abs(steps), np.inf)
    nearest = sideways.min(axis=1)
    found = np.isfinite(nearest) & (
        nearest <= 1.25 * np.median(nearest[np.isfinite(nearest)].tolist() or [0])
    )
    if found.sum() < 2:
        return 0.0
    angles = np.angle(steps[np.arange(len(centres)), sideways.argmin(axis=1)])[found]
    # Staggered rows point up as often as down, and are level.
    return float(np.median(angles)) if np.std(angles) < 0.25 else 0.0
