"""Where the clothes are: a look at the whole photo, then closer looks at what it found."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.framing import Frame
from swatchery.clothes.garment import Slot
from swatchery.clothes.look import CLOTHES, DRESS, FULL, LOWER, Look, look_at
from swatchery.images.load import Pixels

_MIN_AREA = 0.002
"""Of the photo: a figure about a sixth of its height."""
_DISTINCT_AREA = 0.015
"""Of the photo: with less than this found, tiles are searched too."""
_SURE = 2.0
"""A logit: 88%."""
_MIN_SURE_SHARE = 0.5
_SPECK = 0.03
"""A piece of clothing below this share of the largest piece is noise or a passer-by."""
_SLIVER = 0.025
"""A slot below this share of the clothes is noise."""
_DRESS_VOTE = 0.3


@dataclass(frozen=True, slots=True)
class Regions:
    labels: NDArray[np.uint8]
    """As `Outfit.mask`, at the size of the pixels given."""
    sure: NDArray[np.bool_]
    """Where there is little chance of skin, hair or background."""
    looks: tuple[Look, ...]
    """The close ones."""


def find_regions(rgb: Pixels) -> Regions | None:
    """None when the photo shows no clothes."""
    glance = _glance(rgb, Frame.whole(rgb))
    if np.mean(glance > _SURE) < _DISTINCT_AREA:
        # A distant figure is a few patches of the whole photo, and far more of a tile.
        closer = [_glance(rgb, tile) for tile in Frame.whole(rgb).tiles()]
        glance = max([glance, *closer], key=lambda logits: np.count_nonzero(logits > _SURE))
    found = _without_specks(glance > 0)
    if found.mean() < _MIN_AREA:
        return None
    look = look_at(rgb, Frame.around(found))
    found[look.frame.slices] |= _without_specks(look.logits[..., CLOTHES] > 0)
    if look.frame.cuts(found):
        look = look_at(rgb, Frame.around(found, margin=0.25))
    frame = look.frame
    looks = look, look_at(rgb, frame, mirrored=True)
    logits = (looks[0].logits + looks[1].logits) / 2
    # The glance is blunter, but its errors are different ones.
    clothes = 0.8 * logits[..., CLOTHES] + 0.2 * np.maximum(glance[frame.slices], -2 * _SURE)
    logits[..., CLOTHES] = _snap_to_edges(clothes, rgb[frame.slices])
    labels, sure = np.zeros(found.shape, np.uint8), np.zeros_like(found)
    labels[frame.slices] = label_slots(logits)
    sure[frame.slices] = (logits[..., CLOTHES] > _SURE) & (labels[frame.slices] > 0)
    if sure.mean() < _MIN_AREA or np.count_nonzero(sure) < _MIN_SURE_SHARE * np.count_nonzero(labels):
        return None
    return Regions(labels, sure, looks)


def _glance(rgb: Pixels, frame: Frame) -> NDArray[np.float32]:
    """The logit of clothes over the whole photo: 0 outside the frame."""
    logits = np.zeros(rgb.shape[:2], np.float32)
    logits[frame.slices] = look_at(rgb, frame).logits[..., CLOTHES]
    return logits


def label_slots(logits: NDArray[np.float32]) -> NDArray[np.uint8]:
    """Dress or separates is one vote for the whole outfit, so no garment comes out half of each."""
    clothes = _without_specks(logits[..., CLOTHES] > 0)
    labels = np.where(logits[..., LOWER] > 0, np.uint8(Slot.LOWER.label), np.uint8(Slot.UPPER.label))
    labels *= clothes
    _absorb_islands(labels, Slot.LOWER.label, Slot.UPPER.label)
    _absorb_islands(labels, Slot.UPPER.label, Slot.LOWER.label)
    dress = clothes & (logits[..., DRESS] > 0)
    if dress.any() and logits[..., FULL][dress].mean() > _DRESS_VOTE:
        labels[dress] = Slot.FULL.label
    areas = {slot.label: np.count_nonzero(labels == slot.label) for slot in Slot}
    for label, area in areas.items():
        if 0 < area < _SLIVER * sum(areas.values()):
            labels[labels == label] = max(areas, key=areas.__getitem__)
    return labels


def _absorb_islands(labels: NDArray[np.uint8], island: int, sea: int) -> None:
    """A patch of skirt in the middle of a top is the top's print."""
    count, pieces, stats, _ = cv2.connectedComponentsWithStats((labels == island).view(np.uint8))
    for piece in range(1, count):
        x, y, width, height, _ = stats[piece]
        near = slice(max(y - 1, 0), y + height + 1), slice(max(x - 1, 0), x + width + 1)
        inside = pieces[near] == piece
        shore = labels[near][cv2.dilate(inside.view(np.uint8), np.ones((3, 3), np.uint8)) > inside]
        # The photo's border is shore too, or a garment that runs off three sides would be an island.
        border = sum(np.count_nonzero(side) for side in (inside[0], inside[-1], inside[:, 0], inside[:, -1]))
        if np.count_nonzero(shore == sea) > 0.75 * (len(shore) + border):
            labels[near][inside] = sea


def _snap_to_edges(logits: NDArray[np.floating], rgb: Pixels) -> NDArray[np.floating]:
    """The guided filter (He, Sun and Tang 2010), since the photo is sharper than the network's answer."""
    side = 2 * max(1, round(max(logits.shape) / 250)) + 1

    def mean(plane: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.asarray(cv2.blur(plane, (side, side)))

    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32) / 255
    lean = np.tanh(logits / 2)
    local_grey, local_lean = mean(grey), mean(lean)
    slope = (mean(grey * lean) - local_grey * local_lean) / (mean(grey * grey) - local_grey**2 + 1e-3)
    snapped = mean(slope) * grey + mean(local_lean - slope * local_grey)
    return np.asarray(2 * np.arctanh(np.clip(snapped, -0.999, 0.999)))


def _without_specks(region: NDArray[np.bool_]) -> NDArray[np.bool_]:
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(region.view(np.uint8))
    areas = stats[:, cv2.CC_STAT_AREA]
    areas[0] = 0
    return np.asarray((areas > _SPECK * areas.max()).take(pieces))
