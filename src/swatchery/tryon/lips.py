"""Lipstick, liner and gloss."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from swatchery.face import mesh
from swatchery.face.crop import Array, Window
from swatchery.face.portrait import Portrait
from swatchery.images.load import Pixels
from swatchery.tryon.coat import coats
from swatchery.tryon.makeup import Makeup
from swatchery.tryon.paint import Surface, paint, ramp, read_roots, soften, typical, write_roots

_LOWER_LIP = 0.56
"""Its usual share of the two lips' height."""


def mouth_window(portrait: Portrait, shape: tuple[int, ...]) -> Window:
    return Window.around(portrait.face.points[mesh.OUTER_LIPS], 0.045 * portrait.face.size, shape)


def paint_lips(canvas: Pixels, portrait: Portrait, makeup: Makeup) -> None:
    window = mouth_window(portrait, canvas.shape)
    if window.is_empty:
        return
    lips = portrait.regions.lips
    # On a small face the edge is widened towards a whole pixel, so that it does not alias.
    mask = lips.mask(window, softness=min(max(1.0, 0.7 / lips.crop.step), 3.0))
    if mask.max() < 0.5:
        return
    roots = read_roots(canvas, window)
    surface = _surface(roots, mask, window, portrait)
    if makeup.lipstick:
        paint(roots, surface, coats(makeup.lipstick), mask[None], portrait)
    if makeup.liner:
        paint(roots, surface, coats(makeup.liner), (mask * _rim(window, portrait))[None], portrait)
    if makeup.gloss:
        paint(roots, surface, coats(makeup.gloss, lacquered=True), mask[None], portrait)
    write_roots(canvas, window, roots)


def _rim(window: Window, portrait: Portrait) -> Array:
    """Full along the outer lip line, and blended inwards."""
    lips, opening = portrait.regions.lips, portrait.regions.opening
    mouth = cv2.morphologyEx(
        ramp(np.maximum(lips.logits, opening.logits), -2, 1), cv2.MORPH_CLOSE, np.ones((5, 5))
    )
    depth = soften(mouth, 0.011 * portrait.face.size / lips.crop.step)
    return lips.crop.paste(ramp(depth, 0.99, 0.72), window)


def _chart(window: Window, portrait: Portrait) -> list[Array]:
    """Across and up the lips in face sizes, how squarely each spot faces the light, and how far it bulges."""
    lips = portrait.regions.lips
    inside = ramp(cv2.resize(lips.logits, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), -2, 2)
    crop = replace(lips.crop, step=2 * lips.crop.step, size=inside.shape[::-1])
    below = np.cumsum(inside[::-1], axis=0)[::-1] - 0.5 * inside
    thickness = cv2.blur(below[:1], (5, 1))
    (left, _), (right, _) = crop.from_picture(portrait.face.points[[61, 291]]).tolist()
    across = (np.arange(inside.shape[1], dtype=np.float32) - (left + right) / 2) / max(right - left, 1)
    height = below / (thickness + 1e-3)
    lower = np.exp(-np.square((height - 0.36) / 0.16) - np.square(across / 0.3))
    upper = np.exp(-np.square((height - 0.83) / 0.11) - np.square((np.abs(across) - 0.11) / 0.14))
    bulge = 1 - 0.75 * across**2 - 0.13 * np.exp(-np.square((height - _LOWER_LIP - 0.04) / 0.13))
    up = (below - _LOWER_LIP * thickness) * (crop.step / portrait.face.size)
    planes = cv2.merge([0.3 * across + 0 * up, up, lower + 0.7 * upper, bulge.clip(0.7) + 0.05 * lower])
    return list(cv2.split(crop.paste(planes, window)))


def _surface(roots: Array, mask: Array, window: Window, portrait: Portrait) -> Surface:
    size = portrait.face.size
    u, v, facing, bulge = _chart(window, portrait)
    tone = 0.55 * roots[0] + 0.45 * roots[1] + 0.01
    tone /= typical(tone, mask)
    weight = mask + 0.02
    form = soften(tone * weight, 0.016 * size) / soften(weight, 0.016 * size)
    relief = tone / form - 1
    # Pale lips scatter light under their surface and show faint lines. Pigment on top shows them clearly.
    contrast = typical(np.abs(relief), mask)
    relief *= min(1.7, max(0.9, 0.055 / (contrast + 1e-3)))
    # An opaque film evens out two-toned lips and dulls their shine, but keeps every line and shadow.
    shading = form**0.7 * np.maximum(1 + np.minimum(relief, 0.55 * relief), 0.1) * bulge
    shading /= typical(shading, mask)
    # Colour that rose far above the product's own would seem to glow. The rest is the lips' white shine.
    excess = np.maximum(shading - 1, 0)
    shading += 0.11 * np.tanh(excess / 0.13) - excess
    glare = excess * (0.16 * portrait.light.exposure**0.5)

    green = roots[1] + 0.02

    @cache
    def sparkle() -> Array:
        """The lips' own fine highlights, from -1 to 1 on any complexion."""
        fine = soften(green, max(0.5, 0.0016 * size))
        detail = fine / soften(fine, 0.009 * size) - 1
        return np.asarray(np.tanh(detail / (3 * typical(np.abs(detail), mask) + 0.02)))

    @cache
    def shine() -> Array:
        lit = np.square(np.minimum(shading, 1.1))
        return np.asarray((0.1 + 0.7 * facing) * lit * (1 + 0.45 * sparkle()))

    @cache
    def glints() -> Array:
        lit = facing * np.minimum(form, 1.05)
        return np.asarray(0.85 * ramp(lit + 0.65 * sparkle() * np.sqrt(lit), 0.68, 1.5) + 0.05 * lit * lit)

    return Surface(window, shading, glare, shine, glints, lambda: (u, v))
