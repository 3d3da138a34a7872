"""Lays coats on a part of the face.

Images here are planes (channel, height, width) of the square root of linear light. Pigment is mixed with
skin in that form, which lies between covering it and staining it, as a thin film does. Reflections are then
added in linear light.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from swatchery.color.spaces import linear_to_rgb, rgb_to_linear
from swatchery.face.crop import Array, Window
from swatchery.face.portrait import Portrait
from swatchery.images.load import Pixels
from swatchery.tryon import particles
from swatchery.tryon.coat import Coats

_STEPS = 4095
_ROOT_OF_BYTE = np.sqrt(rgb_to_linear(np.arange(256, dtype=np.uint8))).astype(np.float32)
# Fine enough that every byte comes back as itself, which is what leaves bare pixels untouched.
_BYTE_OF_ROOT = np.rint(linear_to_rgb(((np.arange(_STEPS + 1) + 0.5) / _STEPS) ** 2)).astype(np.uint8)


@dataclass(frozen=True, slots=True, eq=False)
class Surface:
    """How a window of bare face takes the light. The functions are only called by finishes that need them."""

    window: Window
    shading: Array
    """What pigment is multiplied by: 1 on typical skin, with every pore, line and shadow around that."""
    glare: Array | None
    """The skin's own white shine, where it is to be kept."""
    shine: Callable[[], Array]
    """Where a broad reflection falls, from 0 to about 1."""
    glints: Callable[[], Array]
    """Where a wet surface shows the light itself."""
    coordinates: Callable[[], tuple[Array, Array]]
    """Fixed to the skin, in face sizes."""


def read_roots(rgb: Pixels, window: Window) -> Array:
    roots = np.empty((3, window.height, window.width), np.float32)
    for plane, channel in zip(roots, cv2.split(window.of(rgb)), strict=True):
        cv2.LUT(channel, _ROOT_OF_BYTE, plane)
    return roots


def write_roots(rgb: Pixels, window: Window, roots: Array) -> None:
    planes = _BYTE_OF_ROOT.take((roots * _STEPS).astype(np.intp), mode="clip")
    window.of(rgb)[:] = cv2.merge(list(planes))


def paint(roots: Array, surface: Surface, coats: Coats, weights: Array, portrait: Portrait) -> None:
    """Change `roots` in place. `weights` has a plane for each coat; where all are 0, nothing changes."""

    def spread(amounts: Array) -> Array:
        if len(weights) == 1:
            return np.asarray(amounts[0, :, None, None] * weights)
        return np.asarray(amounts.T @ weights.reshape(len(weights), -1)).reshape(-1, *weights.shape[1:])

    white, face = portrait.light.white, portrait.face
    pigment = spread(coats.pigment * np.sqrt(white))
    pigment *= surface.shading
    roots *= 1 - spread(coats.cover)
    roots += pigment
    if surface.glare is not None:
        roots += spread(coats.glare) * surface.glare
    if not (coats.sheen.any() or coats.wet.any()):
        return

    shine = surface.shine()
    reflected = spread(coats.sheen * white)
    if coats.grain.any():
        u, v = surface.coordinates()
        reflected += spread(coats.grain * white) * particles.grain(u, v, face.size)
    reflected *= shine
    if coats.flakes.any():
        u, v = surface.coordinates()
        points = particles.flakes(u, v, face.size, pose=14 * face.turn + 9 * face.angle)
        lit = surface.shading if surface.shading.ndim == 2 else surface.shading[1]
        reflected += spread(coats.flakes * white) * (points * (0.35 + shine) * np.minimum(lit, 1) ** 2)
    if coats.wet.any():
        reflected += spread(coats.wet * white) * surface.glints()
    roots *= roots
    roots += reflected
    np.sqrt(np.abs(roots, out=roots), out=roots)


def ramp(values: Array, start: float, end: float) -> Array:
    """Eases from exactly 0 at `start` to exactly 1 at `end`."""
    t = values - start
    t *= 1 / (end - start)
    t.clip(0, 1, out=t)
    return np.asarray(t * t * (3 - 2 * t))


def soften(plane: Array, sigma: float) -> Array:
    """A Gaussian blur, or for a wide one two box blurs, whose cost ignores the width."""
    if sigma < 2.5:
        return cv2.GaussianBlur(plane, (2 * math.ceil(2 * sigma) + 1,) * 2, sigma)
    box = (2 * round(1.22 * sigma) + 1,) * 2
    return cv2.blur(cv2.blur(plane, box), box)


def typical(plane: Array, mask: Array) -> float:
    """The median under the mask; of the whole plane if the mask is empty."""
    stride = max(1, int(math.sqrt(plane.size / 4000)))
    values = plane[::stride, ::stride][mask[::stride, ::stride] > 0.5]
    values = values if values.size else plane.ravel()
    return float(np.partition(values, values.size // 2)[values.size // 2])
