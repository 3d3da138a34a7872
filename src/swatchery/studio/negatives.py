"""Photos that show no shade: closed packaging, brushes and swatched arms."""

import cv2
import numpy as np

from swatchery.color.spaces import Floats, hex_to_rgb
from swatchery.images.load import Pixels
from swatchery.material import Category
from swatchery.studio.chance import noise, pick, weighted
from swatchery.studio.colors import draw_materials, skin_color
from swatchery.studio.lettering import word, write
from swatchery.studio.light import axes, lit, soft
from swatchery.studio.packaging import Stock, any_stock, profile, wrapped
from swatchery.studio.shapes import figure, grown, lathe, moved, oval, rect, turned
from swatchery.studio.sketch import Paint, Sketch
from swatchery.studio.stage import Stage, Subject
from swatchery.studio.sticks import cap, post

_HEADS = (
    (0.2, 0.8, 1.1, 1.25, 1.25, 1.15, 1, 0.85, 0.7),
    (0.1, 0.5, 0.7, 0.8, 0.85, 0.8, 0.7),
    (1, 1, 0.85, 0.7),
)
_HAIR = ((35, 30, 30), (95, 62, 42), (190, 150, 110), (235, 228, 220))


def _lid(stage: Stage, sketch: Sketch, shape: str, height: float) -> None:
    outline = figure(shape, -0.5, -height / 2, 1, height)
    sketch.fill(
        moved(outline, 0, stage.between(0.01, 0.05)),
        pick(stage.rng, (stage.trim, stage.case.toned(0.6))).slab,
    )
    decorated = stage.maybe(0.7 if shape != "round" else 0.3)
    sketch.fill(outline, stage.art() if decorated else stage.case.slab)
    if stage.maybe(0.4):
        plate = rect(-0.3, -height * 0.16, 0.6, height * 0.32)
        sketch.fill(grown(plate, 0.008), stage.trim.slab)
        sketch.fill(plate, stage.case.slab)
    stage.sign(sketch, (0, 0), (stage.between(0.35, 0.55 if stage.plain else 0.85), min(height * 0.25, 0.3)))
    if stage.maybe(0.5):
        stage.small_print(sketch, height * 0.26, min(0.3, height * 0.4), stage.case.ink)


def _carton(stage: Stage, sketch: Sketch, x: float, height: float) -> None:
    depth = stage.between(0.1, 0.4)
    side = np.array([[0, -height], [depth, -height - depth * 0.3], [depth, -depth * 0.3], [0, 0]])
    sketch.fill(moved(side, x + 0.6, 0), stage.case.toned(0.7).slab)
    sketch.fill(post(-height, 1.2, height, 0, x), stage.art() if stage.maybe(0.35) else stage.case.slab)
    stage.sign(sketch, (x, -height * 0.55), pick(stage.rng, ((0.9, 0.3), (0.5, height * 0.6))))


def closed(stage: Stage) -> Subject:
    if not stage.plain:
        stage.case = any_stock(stage.rng)  # A case that matches its shade would give the colour away.
    sketch = Sketch()
    if stage.category in (Category.EYESHADOW, Category.BLUSH, Category.BRONZER):
        shape = weighted(stage.rng, {"square": 6, "rounded": 1, "round": 0 if stage.plain else 1.5})
        _lid(stage, sketch, shape, 1 if shape == "round" else stage.between(0.4, 1.2))
        return Subject(sketch, None, tilt=0.35)
    height = stage.between(3, 5.5)
    boxed = stage.maybe(0.5)
    if boxed:
        _carton(stage, sketch, -1.6, height + 0.4)
    if not boxed or stage.maybe(0.6):
        cap(stage, sketch, 0, height, pick(stage.rng, (0.05, 0.2)))
        sketch.fill(
            post(-height * stage.between(0.2, 0.35), 1.02, stage.between(0.08, 0.35)), stage.trim.barrel
        )
    return Subject(sketch, None)


def brushes(stage: Stage) -> Subject:
    hair = Stock.of(stage.rng, pick(stage.rng, _HAIR), "soft")
    tips = stage.between(-0.3, 0.5)

    def bristles(cover: Floats) -> Pixels:
        height, width = cover.shape
        strands = noise(stage.grain, width, height, 1, 20).T * 0.07
        return lit(
            hair.color, wrapped(hair.light, cover) + strands - tips * (axes(height, width)[1] - 0.3) * 0.6
        )

    count = int(stage.rng.integers(5 if stage.plain else 1, 9 if stage.plain else 15))
    fan = stage.between(2, 6) * stage.maybe(0.3)
    sketch, x = Sketch(), 0.0
    for index, size in enumerate(np.sort(stage.rng.uniform(0.55, 1.15, count) ** 2)[::-1].tolist()):
        brush, length, bulk = Sketch(), 6 + size * 1.5, size * 1.25
        head = np.array(pick(stage.rng, _HEADS)) * bulk
        head = np.interp(np.linspace(0, 1, 30) ** 0.75, np.linspace(0, 1, len(head)), head)
        brush.fill(lathe(-length - 1.5 - 1.9 * size, 1.95 * size, head), bristles)
        brush.fill(
            lathe(-length, length, np.array([0.75, 0.8, 0.75, 0.65, 0.52, 0.35]) * size), stage.case.barrel
        )
        brush.fill(lathe(-length - 1.5, 1.55, (bulk * 0.7, size * 0.76)), stage.trim.barrel)
        x += bulk * 0.65
        sketch.add(brush, x * (0.55 if fan else 1), 0, fan * (index - (count - 1) / 2))
        x += bulk * 0.65 + 0.15
    return Subject(sketch, None, lift=0.5)


def _stripe(stage: Stage, color: Pixels, grain: float) -> Paint:
    def paint(cover: Floats) -> Pixels:
        height, width = cover.shape
        tooth = noise(stage.grain, height, width)
        rgb = lit(color, tooth * grain + 0.1 - 0.35 * axes(height, width)[0] ** 2)
        alpha = np.clip(soft(cover, height / 7) * (1.7 + 0.15 * tooth) - 0.65, 0, 0.95)
        return np.asarray(cv2.merge([rgb, cv2.convertScaleAbs(alpha, alpha=255)]), np.uint8)

    return paint


def _forearm(stage: Stage, stripes: list[tuple[Pixels, float]], length: float, span: float) -> Sketch:
    skin, light = skin_color(stage.rng), profile(stage.rng, "soft")

    def paint(cover: Floats) -> Pixels:
        height, width = cover.shape
        blotches = (
            noise(stage.grain, height, width, width / 4) * 0.02 + noise(stage.grain, height, width) * 0.012
        )
        return lit(skin, wrapped(light, cover) + blotches)

    sketch = Sketch()
    steps = np.linspace(0, 1, 40)
    widths = np.polyval(
        np.polyfit((0, 0.08, 0.2, 0.45, 0.75, 1), (0.85, 0.76, 0.68, 0.84, 1.02, 1.04), 4), steps
    )
    sketch.fill(lathe(0, length, widths), paint)
    pitch, slant = length * 0.68 / len(stripes), stage.between(-14, 14)
    for index, (color, grain) in enumerate(stripes):
        y = length * 0.24 + (index + 0.5) * pitch
        wide, tall = float(np.interp(y / length, steps, widths)) * span, min(pitch * 0.95, 0.36)
        shape = (
            oval(-wide / 2, -tall / 2, wide, tall) if span < 0.6 else post(-tall / 2, wide, tall, tall * 0.4)
        )
        sketch.fill(moved(turned(shape, slant), 0, y), _stripe(stage, color, grain))
    return sketch


def arm(stage: Stage) -> Subject:
    shades = draw_materials(stage.rng, stage.category, int(stage.rng.integers(4, 17)))
    stripes = [(hex_to_rgb(shade.color), pick(stage.rng, (0.015, 0.02, 0.09))) for shade in shades]
    length, span = stage.between(2.6, 4), stage.between(0.5, 0.92)
    arms, angle = pick(stage.rng, (1, 1, 2, 3, 3)), pick(stage.rng, (0, 180, 90, 270))
    group = Sketch()
    for index in range(arms):
        group.add(_forearm(stage, stripes, length, span), index * stage.between(0.95, 1.02))
    if stage.maybe(0.5):
        for y in (np.arange(len(stripes)) + 0.5) * (length * 0.68 / len(stripes)) + length * 0.24:
            write(group, word(stage.rng), (40, 40, 40), (-0.85, y), (0.5, 0.09))
    sketch = Sketch()
    sketch.add(group, degrees=angle)
    return Subject(sketch, None, tilt=0.1, cropped=True)
