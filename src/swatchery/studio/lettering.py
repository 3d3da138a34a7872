"""Print on packaging."""

from functools import cache, lru_cache

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels
from swatchery.studio.chance import pick
from swatchery.studio.light import stretched
from swatchery.studio.shapes import rect
from swatchery.studio.sketch import PRINT, Sketch, flat

_WORDS = (
    "Amber Aura Bare Bloom Blaze Cocoa Coral Dawn Dusk Ember Fable Fig Glow Haze Honey Icon Ivory Jade "
    "Lumen Luxe Mirage Muse Nectar Nova Nude Opal Petal Plush Quartz Rouge Sable Silk Sol Tulle "
    "Velvet Vivid Wisp Zest"
)


def word(rng: Generator) -> str:
    return pick(rng, _WORDS.split())


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(56)


@lru_cache(maxsize=512)
def glyphs(text: str, weight: int = 0) -> Pixels:
    """The text in white on black, cropped to its ink."""
    left, top, right, bottom = _font().getbbox(text, stroke_width=weight)
    page = Image.new("L", (int(right - left) + 2, int(bottom - top) + 2))
    ImageDraw.Draw(page).text((1 - left, 1 - top), text, 255, _font(), stroke_width=weight)
    return np.asarray(page)


def write(
    sketch: Sketch,
    text: str,
    ink: ArrayLike,
    center: tuple[float, float],
    room: tuple[float, float],
    *,
    weight: int = 0,
    upward: bool = False,
) -> None:
    """As large as fits in `room`, a width and a height."""
    letters = np.ascontiguousarray(np.rot90(glyphs(text, weight))) if upward else glyphs(text, weight)
    scale = min(room[0] / letters.shape[1], room[1] / letters.shape[0])
    height, width = letters.shape[0] * scale, letters.shape[1] * scale

    def paint(cover: Floats) -> Pixels:
        return np.asarray(cv2.merge([flat(ink)(cover), stretched(letters, *cover.shape)]), np.uint8)

    sketch.fill(rect(center[0] - width / 2, center[1] - height / 2, width, height), paint, label=PRINT)
