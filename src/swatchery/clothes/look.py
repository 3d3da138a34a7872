"""One pass of the outfit network over part of a photo."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.framing import GRID, LAYERS, Frame
from swatchery.images.load import Pixels
from swatchery.models.dinov2 import dinov2_tokens
from swatchery.models.runtime import shipped

CLOTHES, LOWER, FULL, DRESS = range(4)
"""The logits: clothes or not; lower or upper; full or not; and full or not, given that a dress is worn."""


@dataclass(frozen=True, slots=True)
class Look:
    frame: Frame
    mirrored: bool
    logits: NDArray[np.float32]
    """Height x width x 4, the size of the frame."""
    tokens: NDArray[np.float32]
    """As `dinov2_tokens` gives them."""

    def features(self, region: NDArray[np.bool_]) -> NDArray[np.float32]:
        """The mean of DINOv2's patches over a region of the whole photo, leaning to those well inside it."""
        view = self.frame.view(region.view(np.uint8) * np.uint8(255), padding=0)
        cover = cv2.resize(view, GRID[::-1], interpolation=cv2.INTER_AREA)[:, :: -1 if self.mirrored else 1]
        weights = (cover.ravel().astype(np.float32) / 255) ** 3 + np.float32(1e-9)
        return np.asarray(weights @ self.tokens[1:] / weights.sum())


def look_at(rgb: Pixels, frame: Frame, *, mirrored: bool = False) -> Look:
    """Errors in a mirrored look differ from those in a plain one, so the two are worth averaging."""
    side = -1 if mirrored else 1
    view = np.ascontiguousarray(frame.view(rgb)[:, ::side])
    tokens = dinov2_tokens(view, GRID, LAYERS)
    logits = shipped("outfit")(tokens[None], view[None])[0][0]
    return Look(frame, mirrored, frame.restore(logits[:, ::side]), tokens)
