"""Crops a photo to its subject and fits that to a network's square input."""

from dataclasses import dataclass

import cv2
import numpy as np

from swatchery.color.spaces import Floats
from swatchery.extract.result import Box
from swatchery.images.load import Pixels

WHOLE: Box = (0.0, 0.0, 1.0, 1.0)
MAX_STRETCH = 1.5
"""A slim pencil or a long palette gets this many more pixels across than its shape would leave it."""
_THUMBNAIL = 128
_BACKDROP_NOISE = 6


def resize(pixels: Pixels, width: int, height: int) -> Pixels:
    """Area averaging at a fraction of its cost: exact halvings, then one linear step."""
    while pixels.shape[0] >= 2 * height and pixels.shape[1] >= 2 * width:
        even = pixels[: pixels.shape[0] & ~1, : pixels.shape[1] & ~1]
        pixels = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return np.asarray(cv2.resize(pixels, (width, height), interpolation=cv2.INTER_LINEAR))


def crop(pixels: Pixels, box: Box | Floats) -> Pixels:
    """The part of `pixels` under `box`; never empty."""
    height, width = pixels.shape[:2]
    x0, y0 = min(max(round(box[0] * width), 0), width - 1), min(max(round(box[1] * height), 0), height - 1)
    return pixels[y0 : max(round(box[3] * height), y0 + 1), x0 : max(round(box[2] * width), x0 + 1)]


def scaled(boxes: Floats | Box, factor: float) -> Floats:
    """Boxes grown or shrunk about their centres, kept inside the image."""
    corners = np.asarray(boxes, dtype=float)
    centre, reach = (
        (corners[..., :2] + corners[..., 2:]) / 2,
        (corners[..., 2:] - corners[..., :2]) * factor / 2,
    )
    return np.asarray(np.clip(np.concatenate([centre - reach, centre + reach], axis=-1), 0, 1))


def as_box(corners: Floats) -> Box:
    x0, y0, x1, y1 = (round(value, 5) for value in corners.tolist())
    return x0, y0, x1, y1


def border_color(rgb: Pixels) -> tuple[float, ...]:
    edges = np.concatenate([rgb[0, ::4], rgb[-1, ::4], rgb[::4, 0], rgb[::4, -1]])
    return tuple(np.sort(edges, axis=0)[len(edges) // 2].tolist())


def find_subject(rgb: Pixels) -> Box:
    """The photo less any plain margin."""
    small = resize(rgb, _THUMBNAIL, _THUMBNAIL)
    backdrop = np.array(border_color(small), dtype=float)
    plain = cv2.inRange(small, backdrop - _BACKDROP_NOISE, backdrop + _BACKDROP_NOISE)
    x, y, width, height = cv2.boundingRect(cv2.bitwise_not(plain))
    if not width:
        return WHOLE
    margin = 1 + 0.03 * max(width, height)
    corners = np.array([x - margin, y - margin, x + width + margin, y + height + margin]) / _THUMBNAIL
    return as_box(np.clip(corners, 0, 1))


def fitted_size(width: float, height: float, side: int) -> tuple[int, int]:
    scale = side * MAX_STRETCH / max(width, height)
    return min(side, max(round(width * scale), 1)), min(side, max(round(height * scale), 1))


@dataclass(frozen=True, slots=True)
class Frame:
    """A square view of part of a photo, padded with the backdrop's colour."""

    part: Box
    pixels: Pixels
    placed: tuple[int, int, int, int]
    """Left, top, width and height of the photo's part within `pixels`."""

    @classmethod
    def of(cls, rgb: Pixels, part: Box, side: int) -> "Frame":
        source = crop(rgb, part)
        width, height = fitted_size(source.shape[1], source.shape[0], side)
        left, top = (side - width) // 2, (side - height) // 2
        content = resize(source, width, height)
        margins = (top, side - height - top, left, side - width - left)
        pixels = cv2.copyMakeBorder(content, *margins, cv2.BORDER_CONSTANT, value=border_color(content))
        return cls(part, np.asarray(pixels), (left, top, width, height))

    def layer(self, plane: Pixels) -> Pixels:
        """Another plane of the photo, such as its opacity, placed as `pixels` is; zero in the padding."""
        left, top, width, height = self.placed
        framed = np.zeros(self.pixels.shape[:2], np.uint8)
        framed[top : top + height, left : left + width] = resize(crop(plane, self.part), width, height)
        return framed

    def to_photo(self, boxes: Floats) -> Floats:
        """Boxes in this frame's pixels, as fractions of the whole photo."""
        left, top, width, height = self.placed
        x0, y0, x1, y1 = self.part
        within = (boxes - (left, top, left, top)) / (width, height, width, height)
        return np.asarray(np.clip(within * ((x1 - x0, y1 - y0) * 2) + (x0, y0) * 2, 0, 1))
