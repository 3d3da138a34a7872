"""A drawing kept as outlines and paints, so that the camera can choose its scale before any pixel is made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels
from swatchery.studio.light import to_bytes
from swatchery.studio.shapes import moved, turned

Paint = Callable[[Floats], Pixels]
"""Given how much of each pixel a shape covers (0 to 1), returns RGB or RGBA pixels of the same size."""

PRINT = 256
"""Added to a label where ink or glare hides the shade's colour without ending its pan."""


def flat(color: ArrayLike) -> Paint:
    pixel = to_bytes(color).reshape(1, 1, 3)
    return lambda cover: pixel.repeat(cover.shape[1], axis=1).repeat(cover.shape[0], axis=0)


def over(top: Pixels, alpha: Pixels, bottom: Pixels) -> Pixels:
    """Premultiplied pixels laid on others."""
    through = cv2.merge([255 - alpha] * bottom.shape[2])
    return np.asarray(cv2.add(top, cv2.multiply(bottom, through, scale=1 / 255)), np.uint8)


@dataclass(frozen=True, slots=True)
class Layer:
    """Premultiplied RGBA pixels from the corner `origin`, each labelled with its shade's number or 0."""

    rgba: Pixels
    labels: NDArray[np.uint16]
    origin: Floats

    def warped(self, matrix: Floats, origin: Floats, width: int, height: int) -> "Layer":
        """Moved by a homography of pixel coordinates, and cut to a size from `origin`."""
        into, out_of = np.eye(3), np.eye(3)
        into[:2, 2], out_of[:2, 2] = self.origin + 0.5, -origin - 0.5
        full = out_of @ matrix @ into
        warp, rows = (cv2.warpPerspective, full) if full[2, :2].any() else (cv2.warpAffine, full[:2])
        rgba = warp(self.rgba, rows, (width, height), flags=cv2.INTER_LINEAR)
        labels = warp(self.labels, rows, (width, height), flags=cv2.INTER_NEAREST)
        return Layer(np.asarray(rgba, np.uint8), np.asarray(labels, np.uint16), origin)

    def window(self, origin: Floats, height: int, width: int) -> tuple[slice, slice]:
        left, top = (origin - self.origin).astype(int)
        return slice(top, top + height), slice(left, left + width)


def _span(points: Floats, margin: int = 0) -> tuple[Floats, int, int]:
    origin = np.floor(points.min(axis=0)) - margin
    width, height = np.floor(points.max(axis=0)) + 1 + margin - origin
    return origin, int(width), int(height)


@dataclass(frozen=True, slots=True)
class _Mark:
    outlines: Sequence[Floats]
    points: Floats
    paint: Paint
    label: int | None
    opacity: float

    def draw(self, layer: Layer, scale: float) -> None:
        origin, width, height = _span(self.points * scale)
        # Filling large and halving gives truer edges than OpenCV's own smoothing, which fattens shapes.
        zoom = 4 if width * height < 40_000 else 2
        cover = np.zeros((height * zoom, width * zoom), np.uint8)
        for outline in self.outlines:
            corners = ((outline * scale - origin) * (zoom * 16) - 8).astype(np.int32)
            cv2.fillPoly(cover, [corners], (255,), shift=4)
        while len(cover) > height:
            cover = np.asarray(
                cv2.resize(cover, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8
            )
        pixels = self.paint(cover * np.float32(1 / 255))
        solid = 140
        if pixels.shape[2] == 4:
            solid = 220  # A sheer film does not show its true colour.
            cover = np.asarray(cv2.multiply(cover, pixels[..., 3], scale=1 / 255), np.uint8)
            pixels = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB), np.uint8)
        if self.opacity < 1:
            cover = np.asarray(cv2.convertScaleAbs(cover, alpha=self.opacity), np.uint8)
        ink = cv2.multiply(cv2.cvtColor(pixels, cv2.COLOR_RGB2RGBA), cv2.merge([cover] * 4), scale=1 / 255)
        window = layer.window(origin, height, width)
        layer.rgba[window] = over(np.asarray(ink, np.uint8), cover, layer.rgba[window])
        labels = layer.labels[window]
        if self.label == PRINT:
            np.bitwise_or(labels, PRINT, out=labels, where=cover > 40)
        elif self.label is not None:
            np.copyto(labels, self.label, where=cover > solid)


@dataclass(frozen=True, slots=True)
class _Part:
    sketch: "Sketch"
    points: Floats
    at: tuple[float, float]
    degrees: float

    def draw(self, layer: Layer, scale: float) -> None:
        matrix = np.eye(3)
        matrix[:2, :2] = turned(np.eye(2), self.degrees).T
        matrix[:2, 2] = np.rint(np.array(self.at) * scale)
        origin, width, height = _span(self.points * scale, 1)
        part = self.sketch.render(scale).warped(matrix, origin, width, height)
        window = layer.window(origin, height, width)
        layer.rgba[window] = over(part.rgba, part.rgba[..., 3], layer.rgba[window])
        np.copyto(layer.labels[window], part.labels, where=part.rgba[..., 3] > 128)


class Sketch:
    """Marks in the order they are painted. `rendered` keeps the last rendering, for mirrors to reflect."""

    rendered: Layer

    def __init__(self) -> None:
        self._marks: list[_Mark | _Part] = []

    def fill(
        self, shape: Floats | list[Floats], paint: Paint, *, label: int | None = 0, opacity: float = 1
    ) -> None:
        """`label` is a shade's number from 1, 0 for packaging, `PRINT`, or None for a clear glaze."""
        outlines = shape if isinstance(shape, list) else [shape]
        self._marks.append(_Mark(outlines, np.concatenate(outlines), paint, label, opacity))

    def add(self, part: "Sketch", x: float = 0, y: float = 0, degrees: float = 0) -> None:
        """Turns a finished sketch about its origin, and puts that origin at x, y."""
        self._marks.append(_Part(part, moved(turned(part.points(), degrees), x, y), (x, y), degrees))

    def points(self) -> Floats:
        return np.concatenate([mark.points for mark in self._marks])

    def render(self, scale: float) -> Layer:
        """At `scale` pixels a unit."""
        origin, width, height = _span(self.points() * scale, 2)
        layer = Layer(np.zeros((height, width, 4), np.uint8), np.zeros((height, width), np.uint16), origin)
        for mark in self._marks:
            mark.draw(layer, scale)
        self.rendered = layer
        return layer
