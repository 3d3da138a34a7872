"""Two ways of reading colour without a model, to score beside ours."""

from collections.abc import Callable

import cv2
import numpy as np
from colorthief import MMCQ
from scipy.optimize import linear_sum_assignment

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import Floats, hex_to_lab, rgb_to_lab
from swatchery.evaluation.labelled import Case, Kind
from swatchery.extract.framing import border_color, resize
from swatchery.images.load import Pixels

SIDE = 200
"""The long side of what the references see. colorthief visits each pixel in Python."""
_BACKDROP = 8
"""Pixels within this ΔE76 of the border's colour are left out of k-means."""
_SPARE = 4
"""Colours asked for beyond the true count, for the packaging to take."""


def reference_errors(case: Case, rgb: Pixels) -> dict[str, list[float | None]]:
    """By reference, the ΔE76 for each true shade; None for no answer.

    A single shade gets the dominant colour. A palette is given every help: the reference is told the count,
    and its colours are dealt to the pans in the way that costs least.
    """
    scale = min(1, SIDE / max(rgb.shape[:2]))
    small = resize(rgb, max(round(rgb.shape[1] * scale), 1), max(round(rgb.shape[0] * scale), 1))
    truth = hex_to_lab([shade.color for shade in case.shades if shade.color])
    errors = {}
    for name, dominant_colors in REFERENCES.items():
        colors = dominant_colors(small, len(truth) + _SPARE)[: 1 if case.kind is Kind.SINGLE else None]
        table = delta_e76(truth[:, None], colors)
        dealt = {
            int(pan): float(table[pan, color])
            for pan, color in zip(*linear_sum_assignment(table), strict=True)
        }
        errors[name] = [dealt.get(pan) for pan in range(len(truth))]
    return errors


def _colorthief(rgb: Pixels, count: int) -> Floats:
    """Its quantiser on the pixels that it would choose. Its loader needs a call that Pillow 14 drops."""
    pixels = rgb.reshape(-1, 3)[::10]
    try:
        palette = MMCQ.quantize(pixels[pixels.min(axis=1) <= 250].tolist(), min(count, 256)).palette
    except Exception:  # it raises a bare Exception when it has nothing to cut
        return np.empty((0, 3))
    return rgb_to_lab(np.minimum(palette, 255))


def _k_means(rgb: Pixels, count: int) -> Floats:
    """Largest cluster first."""
    lab = rgb_to_lab(rgb[::2, ::2]).reshape(-1, 3).astype(np.float32)
    subject = lab[delta_e76(lab, rgb_to_lab(border_color(rgb))) > _BACKDROP]
    pixels = subject if len(subject) >= count else lab
    if len(pixels) < count:
        return pixels
    cv2.setRNGSeed(0)
    until = (cv2.TERM_CRITERIA_EPS + cv2.TERM_CRITERIA_MAX_ITER, 20, 0.5)
    _, labels, centres = cv2.kmeans(pixels, count, np.empty(0, np.int32), until, 1, cv2.KMEANS_PP_CENTERS)
    return np.asarray(centres[np.argsort(-np.bincount(labels.ravel(), minlength=count))])


REFERENCES: dict[str, Callable[[Pixels, int], Floats]] = {"colorthief": _colorthief, "k-means": _k_means}
