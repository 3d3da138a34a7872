"""Upright crops of a tilted face, and the way back from them."""

import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.images.load import Pixels

Array = NDArray[Any]
"""Usually float32. Points are (x, y) in pixels, with pixel centres on whole numbers."""


@dataclass(frozen=True, slots=True)
class Window:
    """An axis-aligned part of a picture."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, points: Array, margin: float, shape: tuple[int, ...]) -> "Window":
        """Clipped to a picture of `shape`, so it may be empty."""
        (x0, y0), (x1, y1) = points.min(0).tolist(), points.max(0).tolist()
        left, top = max(0, int(x0 - margin)), max(0, int(y0 - margin))
        right, bottom = min(shape[1], int(x1 + margin) + 2), min(shape[0], int(y1 + margin) + 2)
        return cls(left, top, max(0, right - left), max(0, bottom - top))

    @property
    def is_empty(self) -> bool:
        return min(self.width, self.height) < 2

    def of(self, picture: Array) -> Array:
        """A view, through which the picture can be written."""
        return picture[self.top : self.top + self.height, self.left : self.left + self.width]

    def coordinates(self, matrix: Array) -> tuple[Array, Array]:
        """Where a 2 x 3 affine map sends each pixel of the window."""
        x = np.arange(self.left, self.left + self.width, dtype=np.float32)
        y = np.arange(self.top, self.top + self.height, dtype=np.float32)[:, None]
        (a, b, c), (d, e, f) = matrix.tolist()
        return (a * x + c) + b * y, (d * x + f) + e * y


@dataclass(frozen=True, slots=True)
class Crop:
    """A rotated rectangle of a picture, resampled to `size` (width, height)."""

    center: tuple[float, float]
    step: float
    """Picture pixels to one pixel of the crop."""
    angle: float
    """Radians from the picture's x axis to the crop's, clockwise."""
    size: tuple[int, int]
    mirrored: bool = False

    @classmethod
    def around(cls, points: Array, angle: float, size: tuple[int, int], room: float) -> "Crop":
        """The tightest crop that is `room` times as large as the points' extent."""
        turn = rotation(angle)
        level = turn.T @ points[:, :2].T
        low, high = level.min(1), level.max(1)
        x, y = (turn @ (low + high) / 2).tolist()
        return cls((x, y), max(1e-3, room * float(((high - low) / size).max())), angle, size)

    @property
    def matrix(self) -> Array:
        """The affine map from the crop to the picture."""
        cos, sin = self.step * math.cos(self.angle), self.step * math.sin(self.angle)
        flip = -1 if self.mirrored else 1
        x, y = (self.size[0] - 1) / 2, (self.size[1] - 1) / 2
        return np.array(
            [
                [flip * cos, -sin, self.center[0] - flip * cos * x + sin * y],
                [flip * sin, cos, self.center[1] - flip * sin * x - cos * y],
            ]
        )

    def to_picture(self, points: Array) -> Array:
        return transform(points, self.matrix)

    def from_picture(self, points: Array) -> Array:
        return transform(points, cv2.invertAffineTransform(self.matrix))

    def cut(self, picture: Pixels, border: int = cv2.BORDER_REPLICATE) -> Pixels:
        # Sampling finely and averaging stops a large photo from aliasing, at a cost that ignores its size.
        fine = min(4, max(1, round(self.step / 1.5)))
        matrix = self.matrix
        matrix[:, 2] += matrix[:, :2].sum(1) * (0.5 / fine - 0.5)
        matrix[:, :2] /= fine
        size = (self.size[0] * fine, self.size[1] * fine)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        cut: Array = cv2.warpAffine(picture, matrix, size, flags=flags, borderMode=border)
        if fine > 1:
            cut = cv2.resize(cut, self.size, interpolation=cv2.INTER_AREA)
        return cut

    def paste(self, values: Array, window: Window, outside: float = 0.0) -> Array:
        """A map over the crop, resampled to a window of the picture."""
        matrix = self.matrix
        matrix[:, 2] -= window.left, window.top
        return cv2.warpAffine(values, matrix, (window.width, window.height), borderValue=outside)


def rotation(angle: float) -> Array:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin], [sin, cos]], np.float32)


def transform(points: Array, matrix: Array) -> Array:
    return np.asarray(points[..., :2] @ matrix[:, :2].T + matrix[:, 2], np.float32)


def exposed(rgb: Pixels) -> Array:
    """A batch of one in 0..1, brightened if it is dim, for networks that learnt from well-lit faces."""
    height, width = rgb.shape[:2]
    middle = rgb[height // 4 : -height // 4 : 4, width // 4 : -width // 4 : 4].ravel()
    rank = middle.size * 19 // 20
    bright = max(int(np.partition(middle, rank)[rank]), 16)
    if bright < 150:
        rgb = np.asarray(cv2.convertScaleAbs(rgb, alpha=150 / bright), np.uint8)
    return np.multiply(rgb, np.float32(1 / 255))[None]
