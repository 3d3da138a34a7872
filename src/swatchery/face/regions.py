"""Which pixels of a face are lips, and which are uncovered skin: read by two small networks."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from swatchery.face.crop import Array, Crop, Window, rotation
from swatchery.face.mesh import OUTER_LIPS, OVAL, Face
from swatchery.images.load import Pixels
from swatchery.models.runtime import shipped

MOUTH_SIZE = (128, 96)
SKIN_SIZE = (128, 160)
_SURE = 8.0
_LIP_INSET = 1.25
"""In logits. Paint shows even where it is thin, so its soft edge has to lie inside the lip line."""
_TEETH_MARGIN = 0.2


@dataclass(frozen=True, slots=True, eq=False)
class Region:
    crop: Crop
    logits: Array
    """Over the crop; positive inside the region. Unlike chances, they enlarge to a clean edge."""

    def mask(self, window: Window, *, softness: float = 2.0, inset: float = 0.0) -> Array:
        """Exactly 0 outside and 1 inside; the edge spans `softness` logits either side of `inset`."""
        logits = self.crop.paste(self.logits, window, -_SURE)
        logits *= 0.5 / softness
        logits += 0.5 - 0.5 * inset / softness
        return np.asarray(logits.clip(0, 1, out=logits))

    def contains(self, points: Array) -> Array:
        x, y = self.crop.from_picture(points).round().astype(int).T
        height, width = self.logits.shape
        return np.asarray(self.logits[y.clip(0, height - 1), x.clip(0, width - 1)] > 0)


@dataclass(frozen=True, slots=True, eq=False)
class Regions:
    lips: Region
    """Visible lips, without the teeth, gums and tongue."""
    opening: Region
    """What shows between the lips."""
    clear: Region
    """The face, less brows, hair, and whatever is in front of it. Eyes and mouth count as clear."""


def mouth_crop(face: Face) -> Crop:
    crop = Crop.around(face.points[OUTER_LIPS], face.angle, MOUTH_SIZE, 1.45)
    return replace(crop, step=max(crop.step, 0.42 * face.size / MOUTH_SIZE[0]))


def skin_crop(face: Face) -> Crop:
    # The mesh stops short of the hairline.
    hairline = face.points[10] + rotation(face.angle) @ np.array([0, -0.14 * face.size], np.float32)
    return Crop.around(np.vstack([face.points[OVAL], hairline]), face.angle, SKIN_SIZE, 1.12)


def read_clear(crop: Pixels) -> Array:
    return _logits("face-skin", crop)[0]


def read_regions(
    rgb: Pixels, face: Face, read: Callable[[Pixels], Array] = read_clear, *, twice: bool = True
) -> Regions:
    """`twice` averages the mouth with its mirror image, for a cleaner lip line than video has time for."""
    mouth, skin = mouth_crop(face), skin_crop(face)
    pixels = mouth.cut(rgb)
    maps = np.array(_logits("face-lips", pixels))
    if twice:
        maps = (maps + np.array(_logits("face-lips", pixels[:, ::-1]))[..., ::-1]) / 2
    lips, opening = maps
    # Beside the teeth the two classes share the odds, which is no reason to doubt that this is the mouth.
    either = (_chance(lips) + _chance(opening)).clip(1e-3, 0.999)
    lips = np.minimum(np.log(either / (1 - either)) - _LIP_INSET, 0.5 * (lips - opening) - _TEETH_MARGIN)
    clear = read(skin.cut(rgb))
    return Regions(Region(mouth, lips), Region(mouth, opening), Region(skin, clear))


def _chance(logits: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-logits)))


def _logits(network: str, rgb: Pixels) -> list[Array]:
    (maps,) = shipped(network)(rgb[None])
    return [cv2.GaussianBlur(logits.clip(-_SURE, _SURE), (5, 5), 1.0) for logits in maps[0]]
