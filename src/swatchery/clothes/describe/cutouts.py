"""The separate garments in a photo, each cut out so that nothing of the wearer is kept."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.describe.attributes import SPANS
from swatchery.clothes.describe.reading import SLOT_OF_CATEGORY, Reading, read_garment
from swatchery.clothes.describe.view import cut_out
from swatchery.clothes.garment import Garment, Slot
from swatchery.clothes.outfit import parse_outfit
from swatchery.errors import NoClothesError
from swatchery.face.find import find_faces
from swatchery.face.mesh import OVAL
from swatchery.images.load import ImageSource, Pixels, load_image

_WORKING_SIZE = 640
_PICTURE_SIZE = 384
_LEAST_SHARE = 0.15
_LEAST_CROPPED_SHARE = {Slot.UPPER: 0.4, Slot.LOWER: 0.4, Slot.FULL: 0.6}
"""A garment that runs off the photo, like the jeans under a shop's shirt or a hem over its leggings,
needs this share."""
_SURELY_ONE_PIECE = 0.9


@dataclass(frozen=True, slots=True)
class Cutout:
    reading: Reading
    slot: Slot | None
    """Where the parser found it, when the photo holds several garments."""
    parsed: Garment
    picture: Pixels


def cut_garments(image: ImageSource) -> list[Cutout]:
    """Top first. Raises `NoClothesError` when there are none."""
    rgb = load_image(image, at_least=_WORKING_SIZE).rgb
    outfit = parse_outfit(rgb)
    mask = np.where(_faces(rgb), 0, outfit.mask)
    garments = [it for it in outfit.garments if _in_view(it) and (mask == it.slot.label).any()]
    if not garments:
        raise NoClothesError(
            "Too little of any garment shows in this photo; use one taken from further back."
        )
    whole = read_garment(rgb)
    slots = np.bincount(SLOT_OF_CATEGORY, whole.beliefs[SPANS["category"]])
    if len(garments) > 1 and slots[-1] > _SURELY_ONE_PIECE and all(it.slot != Slot.FULL for it in garments):
        return [Cutout(whole, None, garments[0], _picture(rgb, mask > 0))]  # a belted dress, parsed as two
    if len(garments) == 1:
        return [Cutout(whole, None, garments[0], _picture(rgb, mask == garments[0].slot.label))]
    cutouts = []
    for garment in sorted(garments, key=lambda it: it.slot.label):
        picture = _picture(rgb, mask == garment.slot.label)
        cutouts.append(Cutout(read_garment(picture, sure=True), garment.slot, garment, picture))
    return cutouts


def _in_view(garment: Garment) -> bool:
    _, top, _, bottom = garment.box
    cropped = bottom > 0.99 if garment.slot == Slot.LOWER else top < 0.01
    return garment.share >= (_LEAST_CROPPED_SHARE[garment.slot] if cropped else _LEAST_SHARE)


def _faces(rgb: Pixels) -> NDArray[np.bool_]:
    """The parser leaves faces out, but one slip would store a shopper's face."""
    covered = np.zeros(rgb.shape[:2], np.uint8)
    for face in find_faces(rgb):
        outline = face.center + 1.1 * (face.points[OVAL] - face.center)
        cv2.fillPoly(covered, [outline.round().astype(np.int32)], (1,))
    return covered.view(np.bool_)


def _picture(rgb: Pixels, region: NDArray[np.bool_]) -> Pixels:
    piece = cut_out(rgb, region)
    scale = min(1, _PICTURE_SIZE / max(piece.shape))
    return np.asarray(cv2.resize(piece, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
