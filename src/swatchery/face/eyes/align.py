"""A projective warp of each eye to one standard frame, with the left one mirrored to match the right.

In the frame, x runs outwards from the middle of the nose and y down from the eye's corners. The two eyes'
centres are one unit apart.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from swatchery.face import mesh
from swatchery.face.crop import Array
from swatchery.face.mesh import Face
from swatchery.images.load import Pixels

SIDE = 96
_CORNER, _SPAN = np.array([-0.08, -0.64]), 1.1
# Points that neither gaze, a blink nor a raised brow moves: mesh numbers on the picture's left and right,
# the place on an average face, and a weight. Fitting many keeps the eye's own width and tilt in the crop.
_ANCHORS = np.array(
    [
        (133, 362, 0.287, 0.007, 3),
        (33, 263, 0.713, -0.007, 3),
        (168, 168, 0.0, -0.114, 1),
        (108, 337, 0.272, -0.67, 1),
        (104, 333, 0.748, -0.604, 1),
        (117, 346, 0.86, 0.274, 1),
        (101, 330, 0.559, 0.403, 1),
        (197, 197, 0.0, 0.12, 1),
    ]
)
_FITTED = _ANCHORS.repeat(_ANCHORS[:, 4].astype(int), axis=0)
_SOCKETS = np.array([[168, 6, 122, 193, 245, 128, 114], [168, 6, 351, 417, 465, 357, 343]])
_OUTLINES = np.hstack([mesh.EYES, mesh.BROW_BOTTOMS, mesh.BROW_TOPS, _SOCKETS])


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    to_picture: Array
    """The 3 x 3 map from the standard frame."""

    @classmethod
    def of(cls, face: Face, side: int) -> "Frame":
        """`side` is 0 for the eye on the picture's left, and 1 for the other."""
        seen = face.points[_FITTED[:, side].astype(int)].astype(np.float64)
        matrix, _ = cv2.findHomography(_FITTED[:, 2:4], seen)
        return cls(matrix)

    def place(self, points: Array) -> Array:
        """Points of the picture, in the frame."""
        return _project(points, np.linalg.inv(self.to_picture))

    def cut(self, rgb: Pixels, size: int = SIDE, margin: int = 0) -> Pixels:
        """From brow to cheek in `size` pixels, with `margin` more on every side."""
        step, whole = _SPAN / size, size + 2 * margin
        top, bottom = _project(np.array([[0.5, -0.5], [0.5, 0.5]]), self.to_picture)
        # Sampling finely and averaging stops a large photo from aliasing.
        fine = min(4, max(1, round(math.dist(top, bottom) * step / 1.5)))
        x, y = _CORNER + step * (0.5 / fine - margin)
        matrix = self.to_picture @ np.array([[step / fine, 0, x], [0, step / fine, y], [0, 0, 1]])
        flags = cv2.WARP_INVERSE_MAP | (cv2.INTER_CUBIC if fine == 1 else cv2.INTER_LINEAR)
        cut: Array = cv2.warpPerspective(
            rgb, matrix, (whole * fine, whole * fine), flags=flags, borderMode=cv2.BORDER_REPLICATE
        )
        return np.asarray(cv2.resize(cut, (whole, whole), interpolation=cv2.INTER_AREA), np.uint8)


def frames(face: Face) -> tuple[Frame, Frame]:
    return Frame.of(face, 0), Frame.of(face, 1)


def align_eyes(rgb: Pixels, face: Face, size: int = SIDE, margin: int = 0) -> Pixels:
    """Both eyes, as 2 x size x size x 3, each with the nose on its left."""
    return np.stack([frame.cut(rgb, size, margin) for frame in frames(face)])


def outline(face: Face) -> Array:
    """The lids, brow and side of the nose in the frame, averaged over both eyes, as one row of x and y."""
    placed = [frame.place(face.points[eye]) for frame, eye in zip(frames(face), _OUTLINES, strict=True)]
    return np.asarray(np.mean(placed, axis=0).ravel())


def to_pixels(points: Array, size: int = SIDE) -> Array:
    """Where points of the frame lie in a crop of `size`."""
    return np.asarray((points - _CORNER) * (size / _SPAN) - 0.5, np.float32)


def _project(points: Array, matrix: Array) -> Array:
    moved = cv2.perspectiveTransform(np.asarray(points, np.float64).reshape(1, -1, 2), matrix)
    return np.asarray(moved.reshape(points.shape), np.float32)
