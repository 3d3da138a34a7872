"""Candidate faces from Google's two BlazeFace detectors. The mesh confirms or rejects each one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from swatchery.face.crop import Array, Crop, exposed
from swatchery.images.load import Pixels
from swatchery.models import registry
from swatchery.models.download import fetch
from swatchery.models.runtime import Network

_SHORT, _FULL = 128, 192
"""Each detector goes by the side of its input."""
_GRIDS = {_SHORT: ((16, 2), (8, 6)), _FULL: ((48, 1),)}
"""Cells a side and anchors a cell, for each output layer."""
_MIN_LOGIT = 0.0


@dataclass(frozen=True, slots=True)
class Candidate:
    center: tuple[float, float]
    size: float
    angle: float
    score: float


def sweeps(shape: tuple[int, ...]) -> Iterator[list[Crop]]:
    """Views to search, in groups from the likeliest and cheapest to the least likely."""
    height, width = shape[:2]
    side, middle = max(width, height), ((width - 1) / 2, (height - 1) / 2)

    def view(detector: int, span: float, degrees: float = 0, center: tuple[float, float] = middle) -> Crop:
        return Crop(center, span / detector, math.radians(degrees), (detector, detector))

    def tiles(span: float) -> list[Crop]:
        def centers(length: int) -> list[float]:
            count = max(1, math.ceil((length - span) / (0.75 * span)) + 1)
            return [length / 2] if count == 1 else np.linspace(span / 2, length - span / 2, count).tolist()

        return [view(_FULL, span, 0, (x, y)) for y in centers(height) for x in centers(width)]

    yield [view(_FULL, side), view(_SHORT, side)]
    # A face that fills the picture needs a margin; a small one needs a closer look.
    yield [view(_SHORT, 1.8 * side), *(tiles(side / 2) if side > 1.5 * _FULL else [])]
    yield [view(detector, side, turn) for turn in (60, -60, 120, -120, 180) for detector in (_FULL, _SHORT)]
    if side > 3 * _FULL:
        yield tiles(side / 4)


def detect(rgb: Pixels, view: Crop) -> list[Candidate]:
    """The candidates in one view, in the picture's own coordinates."""
    network, anchors = _detector(view.size[0])
    offsets, logits = network(exposed(view.cut(rgb, cv2.BORDER_CONSTANT)) * 2 - 1)
    kept = np.flatnonzero(logits.ravel() > _MIN_LOGIT)
    scores = 1 / (1 + np.exp(-logits.ravel()[kept]))
    # Each row: the box's centre, its size, then the two eyes.
    rows = offsets[0, kept, :8].reshape(-1, 4, 2)
    rows[:, [0, 2, 3]] += anchors[kept, None]
    found = []
    while len(rows):
        best = rows[scores.argmax()]
        same = np.abs(rows[:, 0] - best[0]).max(1) <= abs(best[1].mean()) / 2
        box = np.average(rows[same], axis=0, weights=scores[same])
        (x, y), _, left, right = view.to_picture(box).tolist()
        angle = math.atan2(right[1] - left[1], right[0] - left[0])
        found.append(Candidate((x, y), float(box[1].max()) * view.step, angle, float(scores.max())))
        rows, scores = rows[~same], scores[~same]
    return found


@cache
def _detector(side: int) -> tuple[Network, Array]:
    anchors = [
        (np.mgrid[:cells, :cells][::-1].reshape(2, -1).T.repeat(count, axis=0) + 0.5) * side / cells - 0.5
        for cells, count in _GRIDS[side]
    ]
    model = registry.FACE_DETECTOR_SHORT if side == _SHORT else registry.FACE_DETECTOR_FULL
    return Network(fetch(model)), np.concatenate(anchors).astype(np.float32)
