"""Colour statistics of a garment's own pixels: the view's pixels, weighted by where the garment is."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.describe.view import GRID
from swatchery.color.spaces import lab_to_lch, rgb_to_lab
from swatchery.images.load import Pixels
from swatchery.models.dinov2 import PATCH

Array = NDArray[np.float32]

_TAPS = [2, 7, 11]
"""Rows and columns of a patch that are sampled: single pixels, since a mean would turn stripes grey."""
_RINGS = ((0.0, 1), (1.3, 6), (2.7, 10), (4.2, 12))
_BINS = np.array(
    [
        (level, radius * np.cos(turn), radius * np.sin(turn))
        for level, (radius, count) in product(np.arange(0.6, 7, 1.2), _RINGS)
        for turn in np.arange(count) * 2 * np.pi / count
    ],
    np.float32,
)
BINS = len(_BINS)
_QUANTILES = np.array([0.1, 0.3, 0.5, 0.7, 0.9])


def sample(view: Pixels) -> Array:
    """Lab, as patches x samples x 3."""
    patches = view.reshape(GRID[0], PATCH, GRID[1], PATCH, 3)[:, _TAPS][:, :, :, _TAPS].swapaxes(1, 2)
    return rgb_to_lab(patches.reshape(GRID[0] * GRID[1], -1, 3)).astype(np.float32)


def warped(lab: Array) -> Array:
    """Lab with chroma compressed, in steps of about one colour name: a faint tint turns white to beige."""
    chroma = np.hypot(lab[..., 1:2], lab[..., 2:])
    return np.concatenate([lab[..., :1] / 14, lab[..., 1:] * 2 * np.log1p(chroma / 7) / (chroma + 1e-3)], -1)


def histograms(lab: Array) -> Array:
    """A soft histogram for each patch."""
    points = warped(lab).reshape(-1, 3)
    gaps = (points**2).sum(1, keepdims=True) + (_BINS**2).sum(1) - 2 * points @ _BINS.T
    votes = np.exp(-np.minimum(gaps, 30))
    votes /= votes.sum(1, keepdims=True)
    return np.asarray(votes.reshape(*lab.shape[:2], -1).mean(1))


def main_color(lab: Array, focus: Array) -> Array:
    """The commonest colour, by mean shift from the median."""
    points, weights = lab.reshape(-1, 3), focus.repeat(lab.shape[1])
    color = _quantiles(points, weights)[:, 2]
    for _ in range(3):
        near = weights / (1 + ((points - color) ** 2).sum(1) / 15**2) ** 2
        color = near @ points / near.sum()
    return color


def spread(lab: Array, focus: Array) -> Array:
    """Quantiles of the three warped axes and of chroma."""
    points = warped(lab).reshape(-1, 3)
    axes = np.column_stack([points, np.hypot(points[:, 1], points[:, 2])])
    return _quantiles(axes, focus.repeat(lab.shape[1])).ravel()


def tone_logits(color: Array) -> Array:
    """In the order of `Tone`."""
    lightness, chroma, _ = lab_to_lch(color)
    vivid = (chroma - 38) / 3
    return np.array([(33 - lightness) / 3, 0, (lightness - 70) / 3, 2 * vivid], np.float32)


def _quantiles(points: Array, weights: Array) -> Array:
    order = points.T.argsort(axis=1)
    reached = weights[order].cumsum(axis=1) / weights.sum()
    return np.array(
        [
            axis[ranks[np.searchsorted(shares, _QUANTILES)]]
            for axis, ranks, shares in zip(points.T, order, reached, strict=True)
        ]
    )
