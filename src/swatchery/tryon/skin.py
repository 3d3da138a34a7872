"""Foundation and blush. Both recolour the skin and keep all of its texture."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from swatchery.color.spaces import linear_to_rgb, rgb_to_hex
from swatchery.face import mesh
from swatchery.face.crop import Array, Window, rotation, transform
from swatchery.face.light import LUMA
from swatchery.face.portrait import Portrait
from swatchery.images.load import Pixels
from swatchery.material import Material
from swatchery.tryon.coat import coats, linear
from swatchery.tryon.eyes import Lid
from swatchery.tryon.lips import mouth_window
from swatchery.tryon.paint import Surface, paint, ramp, read_roots, soften, write_roots

_EVENING = 0.55
"""The share of the skin's blotchiness in hue that a full coat hides. All of it would look like a mask."""
_SHEEN_ON_SKIN = 0.3
_BLUSH_DENSITY = 0.25
_CIRCLE = np.array([[np.cos(turn), np.sin(turn)] for turn in np.linspace(0, 2 * np.pi, 17)])
_BLUSH_AXES = ((101, 123, 50), (330, 352, 280))
"""Landmarks: beside the nose, under the cheekbone's outer end, and the apple between them."""


def paint_foundation(canvas: Pixels, portrait: Portrait, material: Material, lids: list[Lid]) -> None:
    clear, face = portrait.regions.clear, portrait.face
    inside = ramp(clear.logits, -1.5, 1)
    # Blended out towards the jaw and hairline, though not around the brows, which would leave a halo.
    whole = cv2.morphologyEx(inside, cv2.MORPH_CLOSE, np.ones((11, 11), np.uint8))
    inside *= ramp(soften(whole, 3.2), 0.4, 0.95)
    x, y, width, height = cv2.boundingRect((inside > 0).view(np.uint8))
    corners = np.array([[x, y], [x + width, y], [x, y + height], [x + width, y + height]], np.float32)
    window = Window.around(clear.crop.to_picture(corners), clear.crop.step, canvas.shape)
    if window.is_empty:
        return
    mask = clear.crop.paste(inside, window)
    for lid in lids:
        _multiply(mask, window, lid.skin, lid.window)
    mouth = mouth_window(portrait, canvas.shape)
    if not mouth.is_empty:
        lips, opening = (
            part.mask(mouth, softness=1.2, inset=-0.8)
            for part in (portrait.regions.lips, portrait.regions.opening)
        )
        _multiply(mask, window, (1 - lips - opening).clip(0), mouth)

    to_face = rotation(-face.angle) / face.size
    chart = np.column_stack([to_face, -to_face @ face.points[mesh.CHEEKS].mean((0, 1))])
    # Along brows and hair the network is unsure, and only pixels as light as skin are taken for skin.
    doubt = clear.crop.paste(0.42 * ramp(clear.logits, 2.5, -0.5), window)
    _recolor(canvas, window, mask, chart, material, portrait, portrait.light.skin, doubt=doubt)


def paint_blush(canvas: Pixels, portrait: Portrait, material: Material, foundation: Material | None) -> None:
    points, light = portrait.face.points, portrait.light
    skin = light.skin
    if foundation is not None:
        coat = coats(foundation)
        skin = (np.sqrt(skin) * (1 - coat.cover[0]) + coat.pigment[0] * np.sqrt(light.white)) ** 2
    # Blush is a veil of pigment, which tints deep skin without turning it chalky.
    color = linear(material.color)
    lift = float(color @ LUMA) * light.exposure / float(skin @ LUMA)
    if lift > 1:
        color = color * (color / color.max()) ** (0.5 * (1 - 1 / lift))
        material = replace(material, color=rgb_to_hex(linear_to_rgb(color / lift**0.45)))

    down = (points[152] - points[10]) * 0.165
    for side, (inner, outer, apple) in enumerate(_BLUSH_AXES):
        # Swept up from the apple towards the temple.
        run = 1.05 * (points[outer] - points[inner]) - 0.5 * down
        middle = points[apple] + 0.06 * run - 0.06 * down
        to_picture = np.column_stack([run, down, middle])
        # A cheek that has turned away is edge-on or folded over, and shows no blush.
        facing = (run[0] * down[1] - run[1] * down[0]) * (2 * side - 1) / portrait.face.size**2
        window = Window.around(transform(_CIRCLE, to_picture), 1, canvas.shape)
        if facing < 1e-3 or window.is_empty:
            continue
        to_cheek = cv2.invertAffineTransform(to_picture)
        u, v = window.coordinates(to_cheek)
        mask = np.maximum(1 - u * u - v * v, 0)
        mask *= mask * np.sqrt(mask)
        mask *= portrait.regions.clear.mask(window, softness=2.5, inset=2.5)
        mask *= _BLUSH_DENSITY * min(1, facing / 0.012)
        _recolor(canvas, window, mask, 0.17 * to_cheek, material, portrait, skin, sheen=0.8)


def _recolor(
    canvas: Pixels,
    window: Window,
    mask: Array,
    chart: Array,
    material: Material,
    portrait: Portrait,
    skin: Array,
    *,
    sheen: float = _SHEEN_ON_SKIN,
    doubt: Array | float = 0,
) -> None:
    """`chart` maps the picture to coordinates on the skin, whose present linear colour is `skin`."""
    roots, usual = read_roots(canvas, window), np.sqrt(skin).astype(np.float32)
    level = float(usual @ LUMA)
    tone = np.tensordot(LUMA / level, roots, 1)
    # What is much brighter than the skin is a reflection of the light, which no pigment colours.
    excess = np.maximum(tone - 1.15, 0)
    shading = roots * ((1 - _EVENING) / usual)[:, None, None]
    shading += _EVENING * tone - 0.8 * excess
    # Stubble, stray hairs and spectacle frames are much darker than it.
    mask *= ramp(tone - doubt, 0.25, 0.55)

    @cache
    def shine() -> Array:
        return ramp(tone, 0.9, 1.35) * sheen

    surface = Surface(
        window,
        shading,
        excess * (0.8 * level),
        shine,
        lambda: np.square(shine()),
        cache(lambda: window.coordinates(chart)),
    )
    paint(roots, surface, coats(material), mask[None], portrait)
    write_roots(canvas, window, roots)


def _multiply(plane: Array, window: Window, factor: Array, part: Window) -> None:
    """Where the two windows overlap."""
    left, top = max(window.left, part.left), max(window.top, part.top)
    width = min(window.left + window.width, part.left + part.width) - left
    height = min(window.top + window.height, part.top + part.height) - top
    if width > 0 and height > 0:
        overlap = Window(left - part.left, top - part.top, width, height).of(factor)
        Window(left - window.left, top - window.top, width, height).of(plane)[:] *= overlap
