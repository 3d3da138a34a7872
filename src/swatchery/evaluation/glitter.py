"""Rendered glitter. No real photo comes with its sparkle's true colour."""

import io
from collections.abc import Iterator

import numpy as np
from PIL import Image

from swatchery import studio
from swatchery.evaluation.labelled import Case, Kind, TrueShade
from swatchery.material import Category, Finish, Material
from swatchery.studio.colors import draw_materials

_COUNTS = (1, 4, 6, 9)
_SIZE = 800
_JPEG_QUALITY = 85


def rendered_glitter(photos: int, seed: int, *, clean: bool = False) -> Iterator[Case]:
    """Compacts and palettes of glitter eyeshadow, blurred, tilted and compressed as shops' photos are.

    `clean` ones are sharp pack shots saved without loss, in which a fleck can fill a pixel.
    """
    for number in range(photos):
        rng = np.random.default_rng([seed, number])
        materials = [_glitter(rng) for _ in range(_COUNTS[number % len(_COUNTS)])]
        kind = studio.Kind.PALETTE if len(materials) > 1 else studio.Kind.COMPACT
        shot = studio.shoot(
            rng, kind, size=_SIZE, materials=materials, category=Category.EYESHADOW, plain=clean
        )
        Image.fromarray(shot.rgb).save(
            file := io.BytesIO(), "BMP" if clean else "JPEG", quality=_JPEG_QUALITY
        )
        shades = tuple(
            TrueShade(box, material.color, material.finish, material.sparkle_color)
            for box, material in zip(shot.boxes, shot.materials, strict=True)
        )
        name = f"rendered glitter {number + 1}"
        yield Case(name, name, file.getvalue(), Kind.PALETTE, Category.EYESHADOW, shades=shades)


def _glitter(rng: np.random.Generator) -> Material:
    while (material := draw_materials(rng, Category.EYESHADOW, 1)[0]).finish is not Finish.GLITTER:
        pass
    return material
