"""A face's 478 landmarks, numbered as in MediaPipe's face mesh.

Pairs of features are given as the picture shows them when the face is upright: first the one on the left.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from swatchery.face.crop import Array, Crop, exposed
from swatchery.images.load import Pixels
from swatchery.models import registry
from swatchery.models.download import fetch
from swatchery.models.runtime import Network

# fmt: off
OVAL = np.array([10, 338, 297, 332, 284, 251, 389, 356, 454, 323, 361, 288, 397, 365, 379, 378, 400, 377,
                 152, 148, 176, 149, 150, 136, 172, 58, 132, 93, 234, 127, 162, 21, 54, 103, 67, 109])
"""Clockwise from the top of the forehead."""
LIP_LINES = np.array([[61, 185, 40, 39, 37, 0, 267, 269, 270, 409, 291],
                      [78, 191, 80, 81, 82, 13, 312, 311, 310, 415, 308],
                      [78, 95, 88, 178, 87, 14, 317, 402, 318, 324, 308],
                      [61, 146, 91, 181, 84, 17, 314, 405, 321, 375, 291]])
"""Left to right: the upper lip's outer and inner edges, then the lower lip's inner and outer edges."""
UPPER_LIDS = np.array([[133, 173, 157, 158, 159, 160, 161, 246, 33],
                       [362, 398, 384, 385, 386, 387, 388, 466, 263]])
LOWER_LIDS = np.array([[133, 155, 154, 153, 145, 144, 163, 7, 33],
                       [362, 382, 381, 380, 374, 373, 390, 249, 263]])
"""Lids and brows run from the inner corner to the outer."""
BROW_BOTTOMS = np.array([[55, 65, 52, 53, 46], [285, 295, 282, 283, 276]])
BROW_TOPS = np.array([[107, 66, 105, 63, 70], [336, 296, 334, 293, 300]])
IRISES = np.array([[468, 469, 470, 471, 472], [473, 474, 475, 476, 477]])
"""The centre, then four points on the rim."""
CHEEKS = np.array([[50, 101, 118, 117, 205, 36, 187, 123], [280, 330, 347, 346, 425, 266, 411, 352]])
# fmt: on
EYES = np.concatenate([UPPER_LIDS, LOWER_LIDS[:, -2:0:-1]], axis=1)
"""Closed outlines."""
OUTER_LIPS = np.concatenate([LIP_LINES[0], LIP_LINES[3, -2:0:-1]])
INNER_LIPS = np.concatenate([LIP_LINES[1], LIP_LINES[2, -2:0:-1]])

MESH_SIZE = (192, 192)
MESH_ROOM = 1.5
_IRIS_MODEL_ORDER = np.concatenate([LOWER_LIDS[:, ::-1], UPPER_LIDS[:, -2:0:-1], IRISES], axis=1)
_EYE_SIDE = 64


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    points: Array
    """478 x 2, in pixels."""
    confidence: float
    """The mesh's own chance that this is a face."""

    @property
    def angle(self) -> float:
        """Clockwise tilt in radians."""
        x, y = (self.points[263] - self.points[33]).tolist()
        return math.atan2(y, x)

    @property
    def center(self) -> Array:
        return np.asarray(self.points[OVAL].mean(0))

    @property
    def size(self) -> float:
        """Pixels from the top of the forehead to the chin, which a turn of the head leaves alone."""
        return math.dist(self.points[10], self.points[152])

    @property
    def turn(self) -> float:
        """0 facing the camera, and near -1 or 1 in profile towards the picture's left or right."""
        left, right = (math.dist(self.points[1], self.points[side]) for side in (234, 454))
        return (left - right) / (left + right)

    @property
    def box(self) -> tuple[float, float, float, float]:
        """x0, y0, x1, y1 in pixels."""
        (x0, y0), (x1, y1) = self.points.min(0).tolist(), self.points.max(0).tolist()
        return x0, y0, x1, y1

    def mesh_crop(self) -> Crop:
        return Crop.around(self.points, self.angle, MESH_SIZE, MESH_ROOM)


def read_mesh(rgb: Pixels, crop: Crop) -> Face:
    """The face in `crop`, with rough eyelids, and irises at the eyes' centres until `refine_eyes`."""
    landmarks, logit = _network(registry.FACE_MESH)(exposed(crop.cut(rgb)))
    points = crop.to_picture(landmarks.reshape(-1, 3)[:, :2] - 0.5)
    irises = points[EYES].mean(1).repeat(5, axis=0)
    return Face(np.concatenate([points, irises]), 0.5 + 0.5 * math.tanh(logit.item() / 2))


def read_eyes(crops: Pixels) -> Array:
    """Lid and iris points within each of two square crops, given one above the other."""
    outlines, irises = _network(registry.IRIS)(exposed(crops).reshape(2, _EYE_SIDE, _EYE_SIDE, 3))
    return np.concatenate([outlines.reshape(2, -1, 3)[:, :16], irises.reshape(2, -1, 3)], axis=1) - 0.5


def refine_eyes(rgb: Pixels, face: Face, read: Callable[[Pixels], Array] = read_eyes) -> Face:
    points, crops = face.points.copy(), []
    for side in (0, 1):
        inner, outer = points[UPPER_LIDS[side, [0, -1]]]
        x, y = ((inner + outer) / 2).tolist()
        step = 2.3 * max(math.dist(inner, outer), face.size / 10) / _EYE_SIDE
        crops.append(Crop((x, y), step, face.angle, (_EYE_SIDE, _EYE_SIDE), mirrored=side == 1))
    found = read(np.vstack([crop.cut(rgb) for crop in crops]))
    for indices, crop, eye in zip(_IRIS_MODEL_ORDER, crops, found, strict=True):
        points[indices] = crop.to_picture(eye)
    return Face(points, face.confidence)


@cache
def _network(model: registry.Model) -> Network:
    # bfloat16 rounds a coordinate to the nearest pixel of the crop, which would show as jitter.
    return Network(fetch(model), exact=True)
