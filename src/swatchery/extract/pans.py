"""Finds the pans of a palette or compact."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import Floats
from swatchery.extract.boxes import areas, intersections, overlaps
from swatchery.extract.framing import Frame, as_box, scaled
from swatchery.extract.photo import Photo
from swatchery.extract.result import Box
from swatchery.extract.weights import network
from swatchery.models.logits import sigmoid

STRIDE = 8
MAX_PANS = 250
_SIDE, _CROWDED_SIDE = 384, 640
_SMALL = 26
"""Pans narrower than this, in the network's pixels, are worth a closer look."""
_FAINTEST = 0.1
_PLAUSIBLE, _LIKELY = 0.3, 0.45
_TRAY_SHARE, _PAN_SHARE = 0.82, 0.62
"""How near another tray's score, and a pan's own, must come to the main tray's."""
_GAP = 0.4
_REACH, _SIZES = 1.4, 1.0
"""Neighbours touch when grown this many times, and their areas' logarithms differ by less than this."""


@dataclass(frozen=True, slots=True)
class Pans:
    boxes: Floats
    scores: Floats
    runner_up: float = 0.0
    """The score of the best candidate that was turned down."""

    def __len__(self) -> int:
        return len(self.scores)


def find_pans(photo: Photo) -> Pans:
    return select(*candidates(photo))


def candidates(photo: Photo) -> tuple[Floats, Floats]:
    """Boxes and scores, best first. A palette gets a second, closer look, from both sides."""
    part = photo.frame.part
    frame = Frame.of(photo.detailed(part, _SIDE).rgb, part, _SIDE)
    maps = network("pans")(frame.pixels[None])[0][0]
    boxes, scores = decode(maps)
    likely = boxes[scores > 0.25]
    if len(likely) > 1:
        size = float(np.sqrt(np.median(areas(likely))))
        if size < 1.5 * _SMALL:
            closer = _surroundings(frame.to_photo(likely), part)
            size *= min(
                (part[2] - part[0]) / (closer[2] - closer[0]), (part[3] - part[1]) / (closer[3] - closer[1])
            )
            side = _CROWDED_SIDE if size < _SMALL else _SIDE
            frame = Frame.of(photo.detailed(closer, side).rgb, closer, side)
            maps = network("pans")(frame.pixels[None])[0][0]
        mirrored = network("pans")(np.asarray(cv2.flip(frame.pixels, 1))[None])[0][0]
        boxes, scores = decode((maps + mirrored[[0, 3, 2, 1, 4], :, ::-1]) / 2)
    return frame.to_photo(boxes), scores


def _surroundings(boxes: Floats, limit: Box) -> Box:
    """The pans with enough around them to show a lid, or a row that the first look missed."""
    around = scaled(np.concatenate([boxes[:, :2].min(0), boxes[:, 2:].max(0)]), 1.6)
    return as_box(np.clip(around, limit[:2] * 2, limit[2:] * 2))


def decode(maps: NDArray[np.float32]) -> tuple[Floats, Floats]:
    """The network's five maps as boxes in its input's pixels, with their scores, best first."""
    heat = sigmoid(maps[0])
    rows, columns = np.nonzero(heat > _FAINTEST)
    scores = heat[rows, columns]
    centres = np.column_stack([columns, rows, columns, rows]) + 0.5
    votes = ((centres + np.exp(maps[1:, rows, columns].T) * (-1, -1, 1, 1)) * STRIDE).astype(np.float32)
    peaks = np.flatnonzero((heat >= cv2.dilate(heat, np.ones((3, 3), np.uint8)))[rows, columns])
    peaks = peaks[np.argsort(-scores[peaks])][: 4 * MAX_PANS]
    weights = (overlaps(votes[peaks], votes) > 0.6) * scores**2
    boxes = weights @ votes / weights.sum(1, keepdims=True)
    covered = intersections(boxes, boxes) / np.minimum.outer(areas(boxes), areas(boxes))
    kept: list[int] = []
    for index in range(len(boxes)):
        if not kept or covered[index, kept].max() < 0.65:
            kept.append(index)
    return boxes[kept], scores[peaks][kept]


def select(boxes: Floats, scores: Floats) -> Pans:
    """The candidates that make up the product.

    Pans sit in trays of like neighbours. Reflections, lid art and the shelf behind form trays of
    their own, which the network is less sure of.
    """
    keep = np.zeros(len(boxes), bool)
    live = np.flatnonzero((scores > _PLAUSIBLE) & (areas(boxes) > 0))
    if len(live) and scores[live[0]] > _LIKELY:
        tray = _trays(boxes[live])
        mass = np.bincount(tray, scores[live] ** 3)
        level = np.sqrt(mass / np.maximum(np.bincount(tray, scores[live]), 1e-6))
        main = level[mass.argmax()]
        keep[live] = (level[tray] > _TRAY_SHARE * main) & (scores[live] > _PAN_SHARE * main)
        # A box made of the corners of better ones is the gap between them.
        shared = np.tril(intersections(boxes, boxes) * keep, -1).sum(axis=1)
        keep &= (shared < _GAP * areas(boxes)) | (scores > 0.85 * main)
    return Pans(boxes[keep], scores[keep], float(scores[~keep].max(initial=0)))


def _trays(boxes: Floats) -> NDArray[np.intp]:
    """A label for each box, shared by all that are linked through near neighbours of a like size."""
    reach, sizes = scaled(boxes, _REACH), np.log(areas(boxes))
    linked = (intersections(reach, reach) > 0) & (np.abs(sizes[:, None] - sizes) < _SIZES)
    labels = np.arange(len(boxes))
    while not np.array_equal(lowest := np.where(linked, labels, len(boxes)).min(axis=1), labels):
        labels = lowest
    return labels
