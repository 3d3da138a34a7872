"""From a photo to its garments."""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.garment import Garment, Outfit, Slot
from swatchery.clothes.palette import garment_palette
from swatchery.clothes.regions import Regions, find_regions
from swatchery.errors import ModelError, NoClothesError
from swatchery.images.load import ImageSource, Pixels, load_image
from swatchery.models.runtime import SHIPPED

FINISHES = SHIPPED / "outfit.npy"
"""Weights of two logistic regressions, shiny then sequinned, each followed by its bias."""
_WORKING_SIZE = 640
_MIN_FINISH_SHARE = 0.1
"""Less of a garment than this, such as a waistband, is too little to judge its cloth by."""


def parse_outfit(image: ImageSource) -> Outfit:
    """The clothes of the main figure, flat lay or shop photo, with their colours.

    Raises `NoClothesError` when there are none.
    """
    picture = load_image(image, at_least=_WORKING_SIZE)
    regions = find_regions(picture.rgb)
    if regions is not None and picture.alpha is not None:
        regions.labels[picture.alpha == 0] = 0
    if regions is None or not regions.labels.any():
        raise NoClothesError(
            "No clothes were found in this photo. Use one that shows the outfit worn, laid flat or on a "
            "hanger, filling a good part of the frame."
        )
    garments = [_garment(slot, picture.rgb, regions) for slot in Slot if (regions.labels == slot.label).any()]
    mask = _enlarged(regions.labels, picture.full_size)
    return Outfit(mask, tuple(sorted(garments, key=lambda garment: -garment.share)))


def _garment(slot: Slot, rgb: Pixels, regions: Regions) -> Garment:
    region = regions.labels == slot.label
    area = int(np.count_nonzero(region))
    share = area / int(np.count_nonzero(regions.labels))
    sure = region & regions.sure
    palette = garment_palette(rgb, sure if np.count_nonzero(sure) > area / 4 else region)
    x, y, wide, tall = cv2.boundingRect(region.view(np.uint8))
    height, width = region.shape
    box = x / width, y / height, (x + wide) / width, (y + tall) / height
    if share < _MIN_FINISH_SHARE:
        return Garment(slot, palette, share, box)
    features = np.mean([look.features(region) for look in regions.looks], axis=0)
    shiny, sequinned = (_finish_weights() @ np.append(features, 1) > 0).tolist()
    return Garment(slot, palette, share, box, shiny or sequinned, sequinned)


@cache
def _finish_weights() -> NDArray[np.float32]:
    try:
        return np.asarray(np.load(FINISHES))
    except (OSError, ValueError, EOFError) as error:
        raise ModelError(f"The model {FINISHES} is missing or damaged; reinstall Swatchery.") from error


def _enlarged(labels: NDArray[np.uint8], size: tuple[int, int]) -> NDArray[np.uint8]:
    """With smooth outlines. Each label is a step up from the one below, so no gap opens between two."""
    if labels.shape[::-1] == size:
        return labels
    mask = np.zeros(size[::-1], np.uint8)
    below = 0
    for label in (slot.label for slot in Slot if (labels == slot.label).any()):
        cover = cv2.resize((labels >= label) * np.uint8(255), size, interpolation=cv2.INTER_LINEAR)
        mask += cv2.threshold(cover, 127, label - below, cv2.THRESH_BINARY, dst=cover)[1].astype(
            np.uint8, copy=False
        )
        below = label
    return mask
