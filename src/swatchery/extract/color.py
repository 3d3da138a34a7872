"""Reads a shade's colour from the photo's own pixels."""

from dataclasses import dataclass

import cv2
import numpy as np

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import Floats, lab_to_lch, rgb_to_lab
from swatchery.extract.framing import Frame, crop, resize, scaled
from swatchery.extract.photo import SIDE, Photo
from swatchery.images.load import Picture, Pixels
from swatchery.material import Category
from swatchery.models.logits import softmax

COMPLEXION = frozenset({Category.FOUNDATION, Category.CONCEALER})
SAMPLE = 0.68
"""The share of a pan's width that is all shade, even when the pan is round."""
_CELLS = SIDE // 4
_OPAQUE = 240


@dataclass(frozen=True, slots=True)
class Patch:
    """Where a shade lies and what colour it is there."""

    box: Floats
    lab: Floats
    spread: float
    """How far, in ΔE76, the pixels read typically lie from `lab`."""
    sample: Floats
    """A box that holds nothing but the shade, to read its texture in."""


def cell_colors(frame_pixels: Pixels) -> Floats:
    """CIELAB of each cell of the photo network's maps."""
    return rgb_to_lab(resize(frame_pixels, _CELLS, _CELLS))


def read_single(photo: Photo, category: Category) -> Patch:
    """The one shade of a bullet, bottle, smear or compact, from the pixels that the network points to."""
    lab = cell_colors(photo.frame.pixels).reshape(-1, 3)
    opacity = photo.picture.alpha if photo.picture.alpha is not None else np.full((1, 1), 255, np.uint8)
    hidden = resize(photo.frame.layer(opacity), _CELLS, _CELLS).ravel() < _OPAQUE
    focus, extent = photo.maps.reshape(2, -1) - 30.0 * hidden
    if category in COMPLEXION:
        # Glass shades a foundation unevenly and differently in each brand, so the whole of it is read.
        weights = softmax(-2 * np.logaddexp(0, -extent) - _unlike_skin(lab))
        color = _typical(lab, weights)
    else:
        weights = softmax(focus)
        color = _heaviest(lab, weights)
    distance = delta_e76(lab, color)
    region = ((extent > 0) & (distance < 35)) | (weights > 0.3 * weights.max())
    box, sample = _main_region(photo.frame, region.reshape(_CELLS, _CELLS), weights)
    return Patch(box, color, float(weights @ distance), sample)


def _heaviest(lab: Floats, weights: Floats) -> Floats:
    """The weighted mean, climbing to the heavier side when weight is split between a bullet and its case."""
    for _ in range(3):
        near = weights / (1 + (delta_e76(lab, weights @ lab) / 22) ** 4)
        weights = near / near.sum()
    return weights @ lab


def _typical(lab: Floats, weights: Floats) -> Floats:
    """The median colour among pixels of about the median lightness."""
    lightness = np.quantile(lab[:, 0], 0.5, weights=weights, method="inverted_cdf")
    alike = weights * np.exp(-0.5 * ((lab[:, 0] - lightness) / 3) ** 2)
    return np.asarray(np.quantile(lab, 0.5, axis=0, weights=alike, method="inverted_cdf"))


def _unlike_skin(lab: Floats) -> Floats:
    """A penalty in log odds, bounded so that a green or lilac corrector can still be read."""
    _, chroma, hue = lab_to_lch(lab).T
    excess = np.maximum(np.abs(hue - 66) - 22, 0) / 3 + np.maximum(np.abs(chroma - 28) - 20, 0) / 2
    return np.asarray(np.minimum(excess, 7))


def _main_region(frame: Frame, region: Pixels, weights: Floats) -> tuple[Floats, Floats]:
    """The box of the connected part with the most weight, and the largest square inside that part."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(region.view(np.uint8))
    main = 1 + np.bincount(labels.ravel(), weights)[1:].argmax()
    left, top, width, height = stats[main, :4]
    depth = cv2.distanceTransform(np.pad(labels == main, 1).view(np.uint8), cv2.DIST_C, 3)[1:-1, 1:-1]
    row, column = np.unravel_index(depth.argmax(), depth.shape)
    reach = depth.max() - 0.5
    square = np.array([column, row, column, row]) + 0.5 + np.array([-reach, -reach, reach, reach])
    box, sample = frame.to_photo(4.0 * np.array([(left, top, left + width, top + height), square]))
    return box, sample


def read_pan(picture: Picture, box: Floats) -> Patch:
    """The median of the pan's central half, which neither rim nor print nor sparkle can shift."""
    centre = scaled(box, 0.5)
    pixels = crop(picture.rgb, centre)
    step = max(1, int((pixels.size / 12000) ** 0.5))
    pixels = pixels[::step, ::step].reshape(-1, 3)
    if picture.alpha is not None and (solid := crop(picture.alpha, centre)[::step, ::step] >= _OPAQUE).any():
        pixels = pixels[solid.ravel()]
    ordered = np.sort(pixels, axis=0, kind="stable")
    low, median, high = rgb_to_lab(ordered[[len(ordered) // 4, len(ordered) // 2, 3 * len(ordered) // 4]])
    return Patch(box, median, float(delta_e76(high, low)) / 2, scaled(box, SAMPLE))
