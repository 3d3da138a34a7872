"""The eye makeup in a photo: its lid, crease and outer colours, and its shimmer."""

from dataclasses import dataclass

import cv2
import numpy as np

from swatchery.color.spaces import hex_to_lab, lab_to_hex, linear_to_lab, rgb_to_linear
from swatchery.face.crop import Array
from swatchery.face.eyes.sight import EyesError, Problem, find_portrait, visible_eyes
from swatchery.face.find import Pick, Which
from swatchery.face.light import LUMA, band_mean
from swatchery.face.portrait import Portrait
from swatchery.images.load import ImageSource, Pixels
from swatchery.material import Finish, Material
from swatchery.tryon.eyes import find_lids

ZONES = {
    "lid": (0.5, 0.17, 0.17, 0.11),
    "crease": (0.62, 0.46, 0.24, 0.09),
    "outer": (1.02, 0.24, 0.12, 0.13),
}
"""Ellipses in the coordinates of try-on's styles: along, up, half width, half height."""
_WHOLE_LID = (0.5, 0.2, 0.36, 0.13)
SHIMMERY = 0.5
_SHEEN = 11.0
# Bare lids are darker and greyer than cheeks. For each zone, how its L* (as a share of the cheek's), a* and
# b* differ from the cheek's, on average and in spread.
_BARE = np.array([[-0.2, -5, -7], [-0.12, -3.5, -2.5], [-0.29, -4, -4.7]])
_BARE_SPREAD = np.array([0.13, 3.8, 4.5])
_VIVID = 4.5
"""Spreads. Uneven light takes bare lids nearly this far."""
# Browns and greys lie nearer, and are told by their pattern over the zones: a logistic regression, fitted to
# bare and made-up faces and to try-on's own smoky eyes.
_MADE_UP, _MADE_UP_FROM = np.array([[-0.54, -0.13, 0.01], [-0.48, 0.18, 0.39], [-0.89, -0.56, -0.74]]), 2.7


@dataclass(frozen=True, slots=True)
class EyeLook:
    """Colours are as worn: the shadow over the skin, corrected for light that is plainly dim or tinted."""

    lid: str
    crease: str
    outer: str
    shimmer: float
    """Of the lid, from 0 (matte) to 1."""
    worn: bool
    """False when the lids look as bare lids of this complexion do."""

    @property
    def lab(self) -> Array:
        return hex_to_lab([self.lid, self.crease, self.outer])

    @property
    def pigments(self) -> Array:
        """`lab` less the sheen that lightens a shimmery lid: the colours to look for in the pan."""
        lab = self.lab
        if self.shimmer >= SHIMMERY:
            lab[0, 0] -= min(_SHEEN, lab[0, 0] / 4)
        return lab

    @property
    def materials(self) -> tuple[Material, Material, Material]:
        """Lid, crease and outer, to give to try-on as its `eyeshadow`."""
        finish = Finish.SHIMMER if self.shimmer >= SHIMMERY else Finish.MATTE
        return Material(lab_to_hex(self.pigments[0]), finish), Material(self.crease), Material(self.outer)


def read_eye_look(image: ImageSource, *, face: Which = Pick.MAIN) -> EyeLook:
    """The eyes may be open or closed."""
    return look_of(*find_portrait(image, face))


def look_of(rgb: Pixels, portrait: Portrait) -> EyeLook:
    visible_eyes(rgb, portrait)
    white = portrait.light.white
    *zones, whole_lid = _zones(rgb, portrait)
    # Lashes, liner and hair lie at the dark end, and glints at the bright.
    lab = linear_to_lab(np.array([band_mean(pixels[:, :3], 0.4, 0.85) for pixels in zones]) / white)
    skin = linear_to_lab(portrait.light.skin / white)
    apart = ((lab - skin) / [skin[0] + 16, 1, 1] - _BARE) / _BARE_SPREAD
    lid, crease, outer = map(lab_to_hex, lab)
    worn = bool(np.linalg.norm(apart, axis=1).max() > _VIVID or (apart * _MADE_UP).sum() > _MADE_UP_FROM)
    return EyeLook(lid, crease, outer, _shimmer(whole_lid, portrait.light.exposure), worn)


def _shimmer(pixels: Array, exposure: float) -> float:
    """From the lid's highlight, its fine grain and its brightness; weighted to fit try-on's own finishes."""
    tone = np.sqrt(pixels[:, :3] @ LUMA / exposure)
    lashes, body, highlight = np.quantile(tone, [0.3, 0.6, 0.95])
    grain = np.median(np.abs(pixels[tone >= lashes, 3]))
    logit = 34 * (highlight - body) + 38 * grain + 4.9 * body - 7.2
    return round(float(0.5 + 0.5 * np.tanh(logit / 2)), 2)


def _zones(rgb: Pixels, portrait: Portrait) -> list[Array]:
    """The pixels of each zone, then of the whole lid: linear RGB, and how far each stands out."""
    ellipses = [*ZONES.values(), _WHOLE_LID]
    found: list[list[Array]] = [[] for _ in ellipses]
    for lid in find_lids(portrait.face, rgb.shape):
        linear = rgb_to_linear(lid.window.of(rgb)).astype(np.float32)
        tone = np.sqrt(linear @ LUMA / portrait.light.exposure)
        grain = tone - cv2.GaussianBlur(tone, (0, 0), sigmaX=0.012 * portrait.face.size, sigmaY=0.3)
        pixels = np.dstack([linear, grain])
        for zone, (along, up, width, height) in zip(found, ellipses, strict=True):
            reach = np.hypot((lid.along - along) / width, (lid.up - up) / height)
            zone.append(pixels[reach <= max(1, reach.min())])
    if not found[0]:
        raise EyesError(Problem.OUT_OF_FRAME)
    return [np.concatenate(zone) for zone in found]
