"""The colour of a glitter's flecks."""

import cv2
import numpy as np

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels

_TO_LUMA_CHROMA = np.array([[0.299, 0.587, 0.114], [-0.1687, -0.3313, 0.5], [0.5, -0.4187, -0.0813]])
_TO_RGB = np.linalg.inv(_TO_LUMA_CHROMA)
_KNOTS = (-9.0, 0.0, 0.4)
"""Where hue may change course, on the way from the base's brightness (0) to the flecks' (1)."""
_LARGEST = 200
_PLATEAU, _GLINT, _FURTHEST = (0.1, 0.22), 250, 2.0
_JPEG_BLUR, _COARSE = 0.9, 2.0


def sparkle_rgb(surface: Pixels) -> Floats:
    """sRGB of the brightest flecks in a crop that holds nothing but glitter.

    JPEG keeps chroma at half resolution, which drains a small fleck's hue into its surroundings. Where that
    has happened, the hue comes from how chroma follows brightness at a coarser scale.
    """
    top, left = (max(side - _LARGEST, 0) // 2 for side in surface.shape[:2])
    planes = surface[top : top + _LARGEST, left : left + _LARGEST] @ _TO_LUMA_CHROMA.T
    luma, chroma = planes[..., 0], planes[..., 1:]
    base, bright = np.quantile(luma, [0.5, 1 - max(0.012, min(0.2, 4 / luma.size))])
    flecks = np.median(planes[luma >= bright], axis=0)
    rise = np.append(luma, flecks[0]) - base
    ramps = np.maximum(rise[:, None] / max(flecks[0] - base, 1) - _KNOTS, 0)
    sharp, at_flecks = ramps[:-1].reshape(*luma.shape, -1), ramps[-1]
    if _fit(_blur(sharp, _JPEG_BLUR), chroma)[1] < _fit(sharp, chroma)[1]:
        coarse = _blur(sharp, np.hypot(_COARSE, _JPEG_BLUR))
        slopes, _ = _fit(coarse, _blur(chroma, _COARSE))
        flecks[1:] = chroma.mean((0, 1)) + (at_flecks - coarse.mean((0, 1))) @ slopes
    ground = _TO_RGB @ np.median(planes.reshape(-1, 3), axis=0)
    return np.asarray(np.clip(_unblended(_TO_RGB @ flecks, ground, luma), 0, 255))


def _unblended(seen: Floats, ground: Floats, luma: Floats) -> Floats:
    """Flecks smaller than a pixel are seen mixed with the base, so they are carried on to a full glint.

    Flecks that fill whole pixels show as a plateau at the top of the brightness range, and stay as they are.
    """
    base, high, top = np.quantile(luma, [0.5, 0.975, 0.995])
    blended = np.interp((top - high) / max(top - base, 1), _PLATEAU, (0, 1))
    further = np.clip(((_GLINT - seen) / np.maximum(seen - ground, 1)).min(), 0, _FURTHEST)
    return np.asarray(seen + blended * further * (seen - ground))


def _blur(planes: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(planes.astype(np.float32), (0, 0), sigma))


def _fit(ramps: Floats, chroma: Floats) -> tuple[Floats, float]:
    """Least-squares slopes of chroma on the ramps, and the error left."""
    x, y = (values.reshape(-1, values.shape[-1]) - values.mean((0, 1)) for values in (ramps, chroma))
    slopes = np.linalg.solve(x.T @ x + 4e-5 * len(x) * np.eye(len(_KNOTS)), x.T @ y)
    return slopes, float(np.square(y - x @ slopes).mean())
