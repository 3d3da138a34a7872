"""Eyeshadow, laid out between each eye's lashes and its brow, so that it stretches as the lid closes."""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from swatchery.face import mesh
from swatchery.face.crop import Array, Window, transform
from swatchery.face.mesh import Face
from swatchery.face.portrait import Portrait
from swatchery.images.load import Pixels
from swatchery.tryon.coat import coats
from swatchery.tryon.makeup import Makeup
from swatchery.tryon.paint import Surface, paint, ramp, read_roots, soften, typical, write_roots
from swatchery.tryon.styles import ALONG, LAYOUT_SIDE, UP, layout

_COLUMNS = np.linspace(*ALONG, LAYOUT_SIDE, dtype=np.float32)
_WING = 0.3 * (_COLUMNS - 1).clip(0)
"""Past the outer corner, shadow is swept up towards the temple."""
_USUAL_LID = 0.68
"""The tone of a lid in good light is at least this share of the cheeks'."""


@dataclass(frozen=True, slots=True, eq=False)
class Lid:
    """The skin around one eye, in the coordinates of styles.toml."""

    window: Window
    along: Array
    up: Array
    skin: Array
    """0 on the eyeball and its wet rim, and 1 beyond the lash line."""


def find_lids(face: Face, shape: tuple[int, ...]) -> list[Lid]:
    """Of the eyes that are in the picture."""
    return [lid for side in (0, 1) if (lid := _lid(face, side, shape))]


def _lid(face: Face, side: int, shape: tuple[int, ...]) -> Lid | None:
    inner, outer = face.points[mesh.UPPER_LIDS[side, [0, -1]]]
    run, unit = outer - inner, 0.17 * face.size
    upwards = unit * np.array([math.sin(face.angle), -math.cos(face.angle)])
    to_picture = np.column_stack([run, upwards, inner])
    if abs(run[0] * upwards[1] - run[1] * upwards[0]) < 0.15 * unit**2:
        return None
    to_eye = cv2.invertAffineTransform(to_picture)

    def line(indices: Array, smoothing: int) -> Array:
        x, y = transform(face.points[indices[side]], to_eye).T
        heights = np.interp(_COLUMNS, x, y).astype(np.float32)
        return np.asarray(cv2.blur(heights[None], (smoothing, 1))[0])

    upper, lower = line(mesh.UPPER_LIDS, 3) + _WING, line(mesh.LOWER_LIDS, 3) + _WING
    # Styles follow a rounder curve than the lashes, which would put a kink above each corner.
    arch = line(mesh.UPPER_LIDS, 27) + _WING
    span = (line(mesh.BROW_BOTTOMS, 27) - arch).clip(0.3, 0.95)
    top, bottom = float((arch + span).max()), float(lower.min()) + 0.6 * UP[0]
    corners = np.array([[x, y] for x in ALONG for y in (bottom, top)])
    window = Window.around(transform(corners, to_picture), 0, shape)
    if window.is_empty:
        return None

    along, height = window.coordinates(to_eye)
    column = ((along - ALONG[0]) * ((LAYOUT_SIDE - 1) / (ALONG[1] - ALONG[0]))).clip(0, LAYOUT_SIDE - 1)
    table = np.stack([upper, lower, arch, span], axis=1)[None]
    upper, lower, arch, span = cv2.split(cv2.remap(table, column, np.zeros_like(column), cv2.INTER_LINEAR))
    below = lower - height
    up = np.maximum(height - arch, 0) / span - np.maximum(below, 0) / 0.6
    away = np.maximum(np.maximum(height - upper, below - 0.025), np.abs(along - 0.5) - 0.515)
    return Lid(window, along, up, ramp(away, 0.005, 0.06))


def paint_eyes(canvas: Pixels, portrait: Portrait, makeup: Makeup, lids: list[Lid]) -> None:
    shades, layout_map = layout(makeup)
    for lid in lids:
        scale = LAYOUT_SIDE - 1
        x, y = (
            (lid.along - ALONG[0]) * (scale / (ALONG[1] - ALONG[0])),
            (lid.up - UP[0]) * (scale / (UP[1] - UP[0])),
        )
        weights = np.stack(cv2.split(cv2.remap(layout_map, x, y, cv2.INTER_LINEAR))[: len(shades)])
        weights *= lid.skin * portrait.regions.clear.mask(lid.window, inset=1)
        roots = read_roots(canvas, lid.window)
        tone = 0.5 * (roots[0] + roots[1]) + 0.01
        usual = typical(tone, 1.5 * weights.sum(0))
        # Lashes, liner and stray hairs are far darker than the lid, and tinted lenses than the cheeks.
        cheek = float(np.sqrt(portrait.light.skin[:2]).mean())
        darkest = max(usual, 0.55 * cheek)
        weights *= ramp(tone, 0.35 * darkest, 0.75 * darkest)
        tone /= usual
        # A lid behind a tinted lens, or in deep shadow, gets less light than the rest of the face.
        lit = min(1.0, usual / (_USUAL_LID * cheek))
        paint(roots, _surface(tone, lit, lid, portrait.face), coats(*shades), weights, portrait)
        write_roots(canvas, lid.window, roots)


def _surface(tone: Array, lit: float, lid: Lid, face: Face) -> Surface:
    form = soften(tone, 0.012 * face.size)
    shading = lit * np.minimum(tone / np.sqrt(np.maximum(form, 1)), 0.55 + 0.45 * tone)

    @cache
    def shine() -> Array:
        # The lid is a ball, brightest over the pupil, whatever the head does.
        ball = np.exp(-np.square((lid.along - 0.48) * (1 / 0.28)) - np.square((lid.up - 0.24) * (1 / 0.32)))
        return np.asarray((0.12 + 0.8 * ball) * np.square(np.minimum(shading, 1.2)))

    def glints() -> Array:
        return ramp(shine() * np.square(tone / form), 0.75, 1.6) * 0.6

    return Surface(lid.window, shading, None, shine, glints, lambda: (0.17 * lid.along, 0.115 * lid.up))
