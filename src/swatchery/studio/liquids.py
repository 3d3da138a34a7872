"""Liquids in wands, bottles and squeeze tubes. Each stands on y = 0, one unit wide."""

import numpy as np

from swatchery.material import Category, Format
from swatchery.studio.chance import pick, weighted
from swatchery.studio.packaging import Stock, glass
from swatchery.studio.shapes import lathe, moved, turned
from swatchery.studio.sketch import PRINT, Sketch, flat
from swatchery.studio.smears import with_smear
from swatchery.studio.stage import Stage, Subject
from swatchery.studio.sticks import post

_DOE_FOOT = (0.05, 0.2, 0.28, 0.34, 0.37, 0.39, 0.39, 0.37, 0.33, 0.28, 0.22)


def _vial(stage: Stage, sketch: Sketch, height: float, radius: float, wall: float) -> None:
    """Glass, clear or frosted, with the product seen through it."""
    frosted = stage.maybe(0.35)
    tint = stage.between(0.1, 0.6)
    shell = Stock.of(stage.rng, 238 * (1 - tint) + stage.color * tint, "soft" if frosted else "metal")
    floor = wall + stage.between(0.03, 0.1 * height)
    sketch.fill(post(-height, 1, height, radius), shell.barrel)
    liquid = stage.product(
        "soft" if frosted else pick(stage.rng, ("lacquer", "boxy")), stage.between(0.5, 0.9)
    )
    inner = post(-height + wall, 1 - 2 * wall, height - wall - floor, max(radius, stage.between(0.04, 0.3)))
    sketch.fill(inner, liquid, label=1)
    if not frosted and stage.maybe(0.6):
        glare = post(
            -height * 0.93, stage.between(0.025, 0.07), height * 0.8, 0.03, stage.between(-0.38, -0.25)
        )
        sketch.fill(glare, flat((255,) * 3), label=PRINT, opacity=stage.between(0.25, 0.7))


def wand(stage: Stage) -> Subject:
    height = stage.between(2.5, 4.6)
    handle, radius = height * stage.between(0.42, 0.68), pick(stage.rng, (0.04, 0.08, 0.2))
    style = (
        "clear" if stage.plain else weighted(stage.rng, {"clear": 7, "window": 1, "opaque": 1.3, "fade": 0.6})
    )
    lid = stage.trim if stage.maybe(0.35) else stage.case
    sketch = Sketch()
    if style in ("clear", "fade"):
        _vial(stage, sketch, height, radius, stage.between(0.02, 0.13))
        if style == "fade":
            sketch.fill(post(-height, 1, height * stage.between(0.2, 0.45)), stage.case.barrel)
        stage.sign(sketch, (0, -height * 0.5), (stage.between(0.22, 0.5), height * 0.55), stage.ink_on_shade)
    else:
        sketch.fill(post(-height, 1, height, radius), stage.case.barrel)
        stage.sign(sketch, (0, -height * 0.74), (0.4, height * 0.36))
        if style == "window":
            window = post(-height * 0.5, stage.between(0.2, 0.55), height * 0.4, 0.08)
            sketch.fill(window, stage.product(), label=1)
    if style != "opaque" and stage.maybe(0.25):
        sketch.fill(post(-height - handle, 1, handle, radius), lid.barrel)
        sketch.fill(post(-height - 0.1, 1.01, 0.14, 0.02), stage.trim.barrel)
    else:
        neck = pick(stage.rng, (stage.trim, stage.case, glass(stage.rng)))
        sketch.fill(post(-height - 0.55, 0.56, 0.56), neck.barrel)
        sketch.fill([post(-height - rise, 0.64, 0.07) for rise in (0.2, 0.38)], neck.toned(0.85).barrel)
        sketch.fill(post(-height - 0.06, 0.98, 0.16), stage.trim.barrel)
        brush, tip = Sketch(), -handle - height * stage.between(0.5, 0.68)
        stem = pick(stage.rng, (stage.case, glass(stage.rng), Stock.of(stage.rng, stage.color, "lacquer")))
        brush.fill(post(tip, 0.18, -tip - 0.1), stem.barrel)
        foot = turned(lathe(-0.9, 1, _DOE_FOOT) * stage.between(0.85, 1.25), stage.between(-14, 14))
        brush.fill(moved(foot, 0, tip), stage.product(), label=1)
        brush.fill(post(-handle, 1, handle, radius), lid.barrel)
        if stage.maybe(0.3):
            stage.sign(brush, (0, -handle / 2), (0.45, handle * 0.7), lid.ink)
        side = pick(stage.rng, (1, 1, 1, -1))
        sketch.add(brush, side * stage.between(1.2, 1.6), 0, side * stage.between(0, 22) * stage.quirk(0.2))
    return Subject(with_smear(stage, sketch, Format.LIQUID, 0.16), Format.LIQUID)


def bottle(stage: Stage) -> Subject:
    height, radius = stage.between(1.5, 2.8), pick(stage.rng, (0.04, 0.08, 0.14, 0.28))
    top, wide = stage.between(0.6, 1.1), pick(stage.rng, (0.62, 0.8, 0.98, 0.98))
    lid = stage.trim if stage.maybe(0.3) else stage.case
    sketch = Sketch()
    closure = weighted(stage.rng, {"cap": 5, "pump": 4, "dropper": 1})
    if closure == "cap":
        sketch.fill(post(-height - top, wide, top + 0.04, 0.05), lid.barrel)
        sketch.fill(post(-height - 0.08, wide + 0.01, 0.1, 0.01), stage.trim.barrel)
        if stage.maybe(0.4):
            stage.sign(sketch, (0, -height - top / 2), (wide * 0.7, 0.3), lid.ink)
    else:
        sketch.fill(post(-height - 0.5, 0.24, 0.3), stage.trim.barrel)
        if closure == "pump":
            sketch.fill(post(-height - 0.78, 0.36, 0.34), lid.barrel)
            sketch.fill(post(-height - 0.74, 0.2, 0.09, 0.02, -0.24), lid.barrel)
        else:
            sketch.fill(post(-height - 1.05, 0.3, 0.8, 0.15), stage.case.barrel)
        sketch.fill(post(-height - 0.34, 0.54, 0.4), stage.trim.barrel)
        if stage.maybe(0.4):
            sketch.fill(post(-top, wide, top, 0.05, 0.65 + wide / 2), lid.barrel)
    _vial(stage, sketch, height, radius, stage.between(0.015, 0.09))
    ink = stage.ink_on_shade
    if stage.quirk(0.25):
        patch = post(-height * 0.78, stage.between(0.6, 1), height * stage.between(0.2, 0.45), 0.02)
        sketch.fill(patch, stage.case.barrel, label=PRINT)
        ink = stage.case.ink
    if stage.quirk(0.3):
        stage.sign(sketch, (0, -height * 0.52), (stage.between(0.25, 0.6), height * 0.7), ink)
    else:
        stage.sign(sketch, (0, -height * 0.68), (0.66, 0.2), ink)
        stage.small_print(sketch, -height * 0.42, 0.58, stage.ink_on_shade)
    return Subject(with_smear(stage, sketch, Format.LIQUID, 0.14), Format.LIQUID, tilt=0.08)


def tube(stage: Stage) -> Subject:
    height, foot, waist = stage.between(2, 3.3), stage.between(0.5, 0.9), stage.between(0.58, 0.78)
    top = -height - foot
    widths = waist + (1 - waist) * np.linspace(1, 0, 16) ** 0.85
    opaque = stage.quirk(0.2)
    sketch = Sketch()
    sketch.fill(
        post(-foot - 0.05, waist, foot + 0.05, 0.07), pick(stage.rng, (stage.case, stage.trim)).barrel
    )
    if opaque:
        sketch.fill(lathe(top, height, widths), stage.case.barrel)
    else:
        sketch.fill(
            lathe(top, height, widths), stage.product(pick(stage.rng, ("soft", "lacquer")), 0.7), label=1
        )
    banded = opaque or stage.maybe(0.4)
    if banded:
        sketch.fill(lathe(top, height * 0.4, widths[:7]), stage.case.barrel)
    seal = stage.case if banded else Stock.of(stage.rng, stage.color * 0.6 + 95, "soft")
    sketch.fill(post(top - 0.14, 1.02, 0.17, 0.02), seal.barrel)
    ribs = [post(top - 0.13, 0.018, 0.13, 0, x) for x in np.linspace(-0.46, 0.46, 20)]
    sketch.fill(ribs, flat(seal.color * 0.7), opacity=0.5)
    ink = stage.case.ink if opaque else stage.ink_on_shade
    if banded or stage.maybe(0.5):
        stage.sign(sketch, (0, top + height * 0.22), (0.7, 0.25), stage.case.ink if banded else ink)
        stage.small_print(sketch, top + height * 0.58, 0.55, ink)
    else:
        stage.sign(sketch, (0, top + height * 0.48), (stage.between(0.25, 0.5), height * 0.7), ink)
    creamy = stage.category in (Category.BLUSH, Category.BRONZER, Category.EYESHADOW) and stage.maybe(0.5)
    format = Format.CREAM if creamy else Format.LIQUID
    return Subject(with_smear(stage, sketch, format, 1 if opaque else 0.2), format)
