"""How part of a photo is fitted into the network's one input size, and how its answers are laid back."""

import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

WIDTH, HEIGHT = 256, 384
GRID = (24, 16)
"""Rows and columns of DINOv2 patches."""
LAYERS = (6, 9, 12)
"""The DINOv2 layers that the decoder reads."""
PADDING = 120
_MAX_STRETCH = 1.3
_MARGIN = 0.1
_MAX_TILES = 5


@dataclass(frozen=True, slots=True)
class Frame:
    """A rectangle of a photo, in pixels."""

    x0: int
    y0: int
    x1: int
    y1: int

    @classmethod
    def whole(cls, image: NDArray[Any]) -> "Frame":
        return cls(0, 0, image.shape[1], image.shape[0])

    @classmethod
    def around(cls, region: NDArray[np.bool_], margin: float = _MARGIN) -> "Frame":
        """The region with a margin, grown towards the network's shape as far as the photo allows."""
        x, y, width, height = cv2.boundingRect(region.view(np.uint8))
        border = 2 * margin * max(width, height)
        wide, tall = width + border, height + border
        wide, tall = max(wide, 0.85 * tall * WIDTH / HEIGHT), max(tall, 0.85 * wide * HEIGHT / WIDTH)
        x0, x1 = _span(x + width / 2, wide, region.shape[1])
        y0, y1 = _span(y + height / 2, tall, region.shape[0])
        return cls(x0, y0, x1, y1)

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.y0, self.y1), slice(self.x0, self.x1)

    @property
    def size(self) -> tuple[int, int]:
        return self.x1 - self.x0, self.y1 - self.y0

    def tiles(self) -> list["Frame"]:
        """Overlapping upright strips of a wide frame, or the middle of one that is upright already."""
        width, height = self.size
        if width < 0.9 * height:
            return [
                Frame(
                    self.x0 + width // 5, self.y0 + height // 5, self.x1 - width // 5, self.y1 - height // 10
                )
            ]
        count = min(math.ceil(2 * width / height), _MAX_TILES)
        strip = math.ceil(1.5 * width / (count + 0.5))
        starts = np.linspace(self.x0, self.x1 - strip, count).astype(int).tolist()
        return [Frame(start, self.y0, start + strip, self.y1) for start in starts]

    def cuts(self, region: NDArray[np.bool_]) -> bool:
        """Whether `region` reaches a side of this frame that has more photo beyond it."""
        x, y, width, height = cv2.boundingRect(region.view(np.uint8))
        return (
            x <= self.x0 > 0
            or y <= self.y0 > 0
            or x + width >= self.x1 < region.shape[1]
            or y + height >= self.y1 < region.shape[0]
        )

    def view(self, image: NDArray[np.uint8], padding: int = PADDING) -> NDArray[np.uint8]:
        """This part of `image` at the network's size: stretched a little if need be, then padded."""
        width, height = self._filled()
        shrinks = self.size[0] >= width and self.size[1] >= height
        canvas = np.full((HEIGHT, WIDTH, *image.shape[2:]), padding, np.uint8)
        canvas[:height, :width] = cv2.resize(
            image[self.slices], (width, height), interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC
        )
        return canvas

    def restore(self, maps: NDArray[np.float32]) -> NDArray[np.float32]:
        """Undo `view` for maps (rows, columns, channels) that cover the network's input at any resolution."""
        width, height = self._filled()
        rows, columns = height * maps.shape[0] // HEIGHT, width * maps.shape[1] // WIDTH
        return np.asarray(cv2.resize(maps[:rows, :columns], self.size, interpolation=cv2.INTER_LINEAR))

    def _filled(self) -> tuple[int, int]:
        """Whole patches, so that no patch is part photo and part padding."""
        width, height = self.size
        wideness = (width / height) / (WIDTH / HEIGHT)
        rows = round(GRID[0] * min(1, _MAX_STRETCH / wideness))
        columns = round(GRID[1] * min(1, _MAX_STRETCH * wideness))
        return max(columns, 1) * WIDTH // GRID[1], max(rows, 1) * HEIGHT // GRID[0]


def _span(centre: float, length: float, limit: int) -> tuple[int, int]:
    whole = min(round(length), limit)
    start = min(max(round(centre - whole / 2), 0), limit - whole)
    return start, start + whole
