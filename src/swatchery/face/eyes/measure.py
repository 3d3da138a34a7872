"""The numbers behind eye traits, from landmarks and pixels."""

import math
from enum import IntEnum

import cv2
import numpy as np

from swatchery.color.spaces import linear_to_lab, rgb_to_linear
from swatchery.face import mesh
from swatchery.face.crop import Array, Crop, rotation
from swatchery.face.mesh import Face
from swatchery.face.portrait import Portrait
from swatchery.images.load import Pixels


class Measure(IntEnum):
    """Places in an array of measures. Lengths are in spans: the distance between the eyes' centres."""

    OPENNESS = 0
    """The eye's height over its width."""
    TILT = 1
    """Degrees by which the outer corner lies above the inner."""
    SPACING = 2
    """The gap between the eyes over the width of one."""
    BROW = 3
    """From the lashes to the brow."""
    CREASE = 4
    """How much darker a line above the lashes is than the lid below it, in log units."""
    IRIS = 5
    """L*, with a* and b* in the next two places. So is `SKIN`."""
    SKIN = 8
    SPAN = 11
    """In pixels of the photo or, if it is blurred, of a sharp photo that would show as much."""


MEASURES = Measure.SPAN + 1
IRIS_LAB, SKIN_LAB = slice(Measure.IRIS, Measure.IRIS + 3), slice(Measure.SKIN, Measure.SKIN + 3)
_STEP = 1 / 200
_ABOVE_LASHES = np.arange(0, 0.17, _STEP)
_CLOSE_UP = (128, 128)
_SPAN_OF_CRISPNESS = ([0.1, 0.177, 0.23, 0.32, 0.37, 0.45], [15, 27, 41, 68, 135, 270])
"""Found by shrinking sharp portraits."""
# Rings in the lower half of the iris, outside the pupil: the upper half lies in the shadow of the lid.
_IRIS_SPOTS = np.concatenate(
    [r * np.exp(1j * np.linspace(-0.1, np.pi + 0.1, 20)) for r in (0.52, 0.63, 0.74)]
)


def span(face: Face) -> float:
    left, right = face.points[mesh.UPPER_LIDS[:, [0, -1]]].mean(1)
    return math.dist(left, right)


def openness(face: Face) -> Array:
    """Of each eye. Heights go by the face's length, so that a turn of the head does not make eyes rounder."""
    upper, lower = (face.points[lids] @ rotation(face.angle) for lids in (mesh.UPPER_LIDS, mesh.LOWER_LIDS))
    width = np.abs(upper[:, -1, 0] - upper[:, 0, 0]).mean() / math.sqrt(1 - 0.5 * face.turn**2)
    return np.asarray((lower - upper)[:, 3:6, 1].mean(1) / width)


def measure(rgb: Pixels, portrait: Portrait) -> Array:
    face, light, between = portrait.face, portrait.light, span(portrait.face)
    level = face.points @ rotation(face.angle)
    inner, outer = level[mesh.UPPER_LIDS[:, 0]], level[mesh.UPPER_LIDS[:, -1]]
    widths = np.abs(outer - inner)[:, 0]
    creases, irises, crispness = zip(*(_close_up(rgb, face, side) for side in (0, 1)), strict=True)
    return np.array(
        [
            openness(face).mean(),
            np.degrees(np.arctan2((inner - outer)[:, 1], widths)).mean(),
            (inner[1, 0] - inner[0, 0]) / widths.mean(),
            (level[mesh.UPPER_LIDS[:, 3:6], 1].mean() - level[mesh.BROW_BOTTOMS[:, 1:4], 1].mean()) / between,
            np.mean(creases),
            *linear_to_lab(np.mean(irises, axis=0) / light.white),
            *linear_to_lab(light.skin / light.white),
            min(between, np.interp(np.mean(crispness), *_SPAN_OF_CRISPNESS)),
        ],
        np.float32,
    )


def _close_up(rgb: Pixels, face: Face, side: int) -> tuple[float, Array, float]:
    """The crease's depth, the iris's colour in linear RGB, and the eye's fine detail over its coarse."""
    x, y = face.points[mesh.UPPER_LIDS[side, 4]].tolist()
    crop = Crop((x, y), span(face) * _STEP, face.angle, _CLOSE_UP)
    seen = crop.cut(rgb)
    lashes = crop.from_picture(face.points[mesh.UPPER_LIDS[side]])

    columns = np.linspace(2.2, 6, 24)
    x_along, y_along = (np.interp(columns, range(9), values) for values in lashes.T)
    lid = _sample(seen, x_along + 1j * (y_along - _ABOVE_LASHES[:, None] / _STEP))
    # A crease does not run quite parallel to the lashes, so each third of the lid is read apart.
    profiles = np.log(rgb_to_linear(lid).mean(2) + 0.004).reshape(len(lid), 3, -1).mean(2)
    dips = np.minimum(np.maximum.accumulate(profiles), np.maximum.accumulate(profiles[::-1])[::-1]) - profiles

    center, *rim = crop.from_picture(face.points[mesh.IRISES[side]]) @ np.array([1, 1j])
    spots = center + np.abs(np.array(rim) - center).mean() * _IRIS_SPOTS
    outline = crop.from_picture(face.points[mesh.EYES[side]])
    inside = np.array([cv2.pointPolygonTest(outline, (spot.real, spot.imag), True) for spot in spots])
    shown = spots[inside >= min(1.5, float(np.median(inside)))]
    iris = np.median(rgb_to_linear(_sample(seen, shown[None])[0]), axis=0)

    eye = seen[40:100, 24:104, 1].astype(np.float32)
    fine, middling, coarse = (cv2.GaussianBlur(eye, (0, 0), sigma) for sigma in (0.8, 1.8, 6))
    return (
        float(dips.max(0).mean()),
        iris,
        float(np.std(fine - middling) / (np.std(middling - coarse) + 1e-6)),
    )


def _sample(rgb: Pixels, spots: Array) -> Pixels:
    """At a grid of points given as x + iy."""
    x, y = spots.real.astype(np.float32), spots.imag.astype(np.float32)
    return np.asarray(cv2.remap(rgb, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), np.uint8)


def pool(measures: Array) -> Array:
    """One person's measures from those of several photos, where sharper ones count for more."""
    spans = measures[:, Measure.SPAN].clip(1, 160)
    pooled = np.average(measures, axis=0, weights=spans**2)
    pooled[Measure.SPAN] = measures[:, Measure.SPAN].max()
    return np.asarray(pooled, np.float32)
