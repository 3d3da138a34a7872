"""Makeup on a photo, or on one frame after another."""

from collections.abc import Sequence

import numpy as np

from swatchery.errors import InputError
from swatchery.face.find import Pick, Which, checked_choice
from swatchery.face.portrait import Portrait, read_portrait
from swatchery.face.track import PortraitTracker
from swatchery.images.load import ImageSource, Pixels, load_image
from swatchery.tryon.eyes import find_lids, paint_eyes
from swatchery.tryon.lips import paint_lips
from swatchery.tryon.makeup import MOST_EYE_SHADES, Makeup, Shade, Style
from swatchery.tryon.skin import paint_blush, paint_foundation


def try_on(
    image: ImageSource,
    lipstick: Shade | None = None,
    eyeshadow: Shade | Sequence[Shade] | None = None,
    foundation: Shade | None = None,
    blush: Shade | None = None,
    *,
    gloss: Shade | None = None,
    liner: Shade | None = None,
    style: Style | str | None = None,
    eye_shades: int = MOST_EYE_SHADES,
    face: Which = Pick.MAIN,
    side_by_side: bool = False,
) -> Pixels:
    """The upright photo with the makeup on one face. Every pixel outside the makeup is unchanged.

    `eyeshadow` may be a palette, of which `style` uses up to `eye_shades`. Raises `FaceError` with no face.
    """
    makeup = Makeup(
        lipstick, eyeshadow, foundation, blush, gloss=gloss, liner=liner, style=style, eye_shades=eye_shades
    )
    return wear(image, makeup, face=face, side_by_side=side_by_side)


def wear(
    image: ImageSource, makeup: Makeup, *, face: Which = Pick.MAIN, side_by_side: bool = False
) -> Pixels:
    """`try_on` for a whole set of makeup."""
    which = checked_choice(face)
    rgb = load_image(image).rgb
    worn = render(rgb, read_portrait(rgb, which), makeup)
    return np.hstack([rgb, worn]) if side_by_side else worn


def render(rgb: Pixels, portrait: Portrait, makeup: Makeup) -> Pixels:
    """A made-up copy of `rgb`. Read the portrait once to try many looks on one photo."""
    if not isinstance(makeup, Makeup):
        raise InputError(f"Give a Makeup, such as Makeup(lipstick='#a0123c'), not {type(makeup).__name__}.")
    canvas = rgb.copy()
    lids = find_lids(portrait.face, rgb.shape) if makeup.foundation or makeup.eyeshadow else []
    if makeup.foundation:
        paint_foundation(canvas, portrait, makeup.foundation, lids)
    if makeup.blush:
        paint_blush(canvas, portrait, makeup.blush, makeup.foundation)
    if makeup.eyeshadow:
        paint_eyes(canvas, portrait, makeup, lids)
    if makeup.lipstick or makeup.liner or makeup.gloss:
        paint_lips(canvas, portrait, makeup)
    return canvas


class Mirror:
    """Makeup on the frames of one video or live camera. Give it frames in order; any may be skipped.

    `makeup` can be replaced between frames. A frame with no face comes back bare, with `sees_face` false.
    """

    def __init__(self, makeup: Makeup, *, face: Which = Pick.MAIN, side_by_side: bool = False) -> None:
        self.makeup = makeup
        self.side_by_side = side_by_side
        self.sees_face = False
        self._tracker = PortraitTracker(face)

    def __call__(self, frame: ImageSource) -> Pixels:
        rgb = load_image(frame).rgb
        portrait = self._tracker.update(rgb)
        self.sees_face = portrait is not None
        worn = rgb.copy() if portrait is None else render(rgb, portrait, self.makeup)
        return np.hstack([rgb, worn]) if self.side_by_side else worn
