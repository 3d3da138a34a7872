"""Draws what extraction found over the photo that it chose."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from swatchery.extract.result import Extraction
from swatchery.images.load import ImageSource, Pixels, load_image

_SIDE = 800
_CELL = (200, 44)
_MARGIN = 12


def draw_overlay(image: ImageSource, result: Extraction) -> Pixels:
    """The photo with each shade boxed and numbered, above a key of colours, finishes and confidences."""
    photo = Image.fromarray(load_image(image, at_least=_SIDE).rgb)
    scale = _SIDE / max(photo.size)
    photo = photo.resize((max(round(photo.width * scale), 1), max(round(photo.height * scale), 1)))
    columns = _SIDE // _CELL[0]
    top = photo.height + 3 * _MARGIN + 16
    sheet = Image.new("RGB", (_SIDE, top + -(-len(result.shades) // columns) * _CELL[1]), "white")
    left = (_SIDE - photo.width) // 2
    sheet.paste(photo, (left, 0))
    pen, font, small = ImageDraw.Draw(sheet), ImageFont.load_default(15), ImageFont.load_default(11)
    heading = f"{result.category}, {result.format}" if result.shades else f"{result.status}: {result.reason}"
    pen.text((_MARGIN, photo.height + _MARGIN), heading, "black", font)

    for index, shade in enumerate(result.shades):
        x0, y0, x1, y1 = (np.multiply(shade.box, photo.size * 2) + (left, 0) * 2).tolist()
        pen.rectangle((x0 - 1, y0 - 1, x1 + 1, y1 + 1), outline="black", width=4)
        pen.rectangle((x0, y0, x1, y1), outline="white", width=2)
        label = small if x1 - x0 < 50 else font
        pen.text((x0 + 5, y0 + 3), str(index + 1), "white", label, stroke_width=2, stroke_fill="black")

        material = shade.material
        x, y = _MARGIN + index % columns * _CELL[0], top + index // columns * _CELL[1]
        pen.rounded_rectangle((x, y, x + 34, y + 34), 6, material.color, outline="#cccccc")
        if material.sparkle_color:
            pen.ellipse((x + 19, y + 19, x + 31, y + 31), material.sparkle_color)
        pen.text((x + 42, y), f"{index + 1}  {material.color}", "black", font)
        pen.text((x + 42, y + 19), f"{material.finish}, {shade.confidence:.0%} sure", "#555555", small)
    return np.asarray(sheet)
