"""The small picture that the describer looks at: the garment, centred, with spare backdrop trimmed off."""

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.images.load import Pixels
from swatchery.models.dinov2 import PATCH, dinov2_tokens

GRID = (16, 12)
"""Rows and columns of DINOv2 patches."""
LAYERS = (6, 9, 12)
HEIGHT, WIDTH = GRID[0] * PATCH, GRID[1] * PATCH
_EDGE = 5
"""A step of this many levels (of 255) is an outline: low, so that white cloth shows on a white backdrop."""
_MARGIN = 0.04
_MAX_STRETCH = 1.15
_MAX_CROP = 1.3


def view_of(rgb: Pixels) -> Pixels:
    """`HEIGHT` x `WIDTH`. A wide photo loses a little of its sides; the rest is padded."""
    rgb = rgb[_content(rgb)]
    tall, wide = rgb.shape[:2]
    if wide > tall and outlines(rgb).mean() > 0.5:  # a scene, whose subject is in the middle
        spare = (wide - max(tall, round(wide / _MAX_CROP))) // 2
        rgb, wide = rgb[:, spare : wide - spare], wide - 2 * spare
    scale = min(HEIGHT / tall, WIDTH / wide)
    height, width = (
        max(1, min(limit, round(side * scale * _MAX_STRETCH)))
        for side, limit in ((tall, HEIGHT), (wide, WIDTH))
    )
    fitted = cv2.resize(rgb, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    view = np.empty((HEIGHT, WIDTH, 3), np.uint8)
    view[:] = np.median(np.concatenate([fitted[0], fitted[-1], fitted[:, 0], fitted[:, -1]]), axis=0)
    top, left = (HEIGHT - height) // 2, (WIDTH - width) // 2
    view[top : top + height, left : left + width] = fitted
    return view


def tokens_of(view: Pixels) -> NDArray[np.float32]:
    return dinov2_tokens(view, GRID, LAYERS)


def outlines(rgb: Pixels) -> NDArray[np.bool_]:
    """Where the picture is not smooth."""
    steps = cv2.morphologyEx(cv2.blur(rgb, (3, 3)), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return np.asarray(np.maximum(np.maximum(steps[..., 0], steps[..., 1]), steps[..., 2]) >= _EDGE)


def cut_out(rgb: Pixels, region: NDArray[np.bool_], backdrop: int = 255) -> Pixels:
    """Only the pixels of `region`, which must not be empty, on a plain backdrop with a margin."""
    x, y, width, height = cv2.boundingRect(region.view(np.uint8))
    box = slice(y, y + height), slice(x, x + width)
    margin = round(2 * _MARGIN * max(width, height))
    piece = np.where(region[box][..., None], rgb[box], np.uint8(backdrop))
    return np.pad(piece, ((margin, margin), (margin, margin), (0, 0)), constant_values=backdrop)


def _content(rgb: Pixels) -> tuple[slice, slice]:
    tall, wide = rgb.shape[:2]
    factor = max(1.0, max(tall, wide) / HEIGHT)
    size = max(1, round(wide / factor)), max(1, round(tall / factor))
    busy = outlines(np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA), np.uint8))
    rows, columns = (np.flatnonzero(np.count_nonzero(busy, axis=axis) > 2) for axis in (1, 0))
    if min(len(rows), len(columns)) < 16:
        return slice(None), slice(None)
    margin = _MARGIN * max(rows[-1] - rows[0], columns[-1] - columns[0])
    down, across = (
        slice(max(0, round((line[0] - margin) * factor)), round((line[-1] + 1 + margin) * factor))
        for line in (rows, columns)
    )
    return down, across
