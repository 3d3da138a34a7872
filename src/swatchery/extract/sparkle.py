"""The colour of a glitter's flecks."""

import cv2
import numpy as np

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels

_TO_LUMA_CHROMA = np.array(
    [[0.299, 0.587, 0.114], [-0.1687, -0.3313, 0.5], [0.5, -0.4187, -0.0813]], np.float32
)
_TO_RGB = np.linalg.inv(_TO_LUMA_CHROMA)


def sparkle_rgb(surface: Pixels) -> Floats:
    """sRGB of the brightest flecks in a crop that holds nothing but glitter.

    JPEG keeps chroma at half resolution, which drains a small fleck's hue into its surroundings. So the hue
    comes from how chroma follows brightness at a coarser scale, carried on to the flecks' own brightness.
    """
    planes = cv2.transform(surface.astype(np.float32), _TO_LUMA_CHROMA)
    base = np.median(planes.reshape(-1, 3), axis=0)
    peak = np.quantile(planes[..., 0], 1 - max(0.006, min(0.1, 3 / planes[..., 0].size)))
    coarse = cv2.GaussianBlur(planes, (0, 0), 1.5).reshape(-1, 3)
    fleckiness = cv2.GaussianBlur(np.clip(planes[..., 0] - base[0], 0, None), (0, 0), 1.5).ravel()
    centred = fleckiness - fleckiness.mean()
    slope = centred @ coarse[:, 1:] / (centred @ centred + 1e-3)
    chroma = coarse[:, 1:].mean(axis=0) + slope * (peak - base[0] - fleckiness.mean())
    return np.asarray(np.clip(_TO_RGB @ (peak, *chroma), 0, 255))
