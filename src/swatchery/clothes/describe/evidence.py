"""What the heads read: DINOv2's features and colour statistics, pooled over the garment."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from swatchery.clothes.describe import dye
from swatchery.clothes.describe.dye import Array
from swatchery.images.load import Pixels
from swatchery.models.logits import softmax

Weights = Mapping[str, Array]


@dataclass(frozen=True, slots=True)
class Evidence:
    features: Array
    """The whole-image token, then the patches' mean over the garment."""
    colors: Array
    """Quantiles and the main colour, then the square root of a histogram."""
    lab: Array
    """The main colour."""


def gather(view: Pixels, tokens: Array, weights: Weights) -> Evidence:
    hidden = tokens[1:] @ weights["focus_patch"] + tokens[0] @ weights["focus_whole"] + weights["focus_bias"]
    focus = softmax(np.maximum(hidden, 0) @ weights["focus_out"])
    lab = dye.sample(view)
    # Most patches are backdrop, and need not be counted.
    kept = focus > 0.02 * focus.max()
    lab, share = lab[kept], focus[kept] / focus[kept].sum()
    color = dye.main_color(lab, share)
    colors = np.concatenate([dye.spread(lab, share), dye.warped(color), np.sqrt(share @ dye.histograms(lab))])
    return Evidence(np.concatenate([tokens[0], focus @ tokens[1:]]), colors, color)
