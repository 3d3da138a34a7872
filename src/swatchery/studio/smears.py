"""Product out of its packaging: swipes, drops, crushed powder and scribbles."""

import cv2
import numpy as np

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels
from swatchery.material import Category, Finish, Format
from swatchery.studio.chance import noise, pick
from swatchery.studio.light import axes, bump, relief, soft
from swatchery.studio.shapes import oval, rect, turned
from swatchery.studio.sketch import Sketch
from swatchery.studio.stage import Stage, Subject
from swatchery.studio.surfaces import shaded_surface

_FORMATS = {
    Category.EYESHADOW: (Format.POWDER,) * 5 + (Format.CREAM,),
    Category.LIPSTICK: (Format.STICK, Format.STICK, Format.LIQUID),
    Category.LIPGLOSS: (Format.LIQUID,),
    Category.LIPLINER: (Format.STICK,),
    Category.BLUSH: (Format.POWDER, Format.POWDER, Format.CREAM, Format.CREAM, Format.LIQUID),
    Category.BRONZER: (Format.POWDER, Format.POWDER, Format.CREAM),
}


def _film(stage: Stage, form: Floats, alpha: Floats) -> Pixels:
    rgb = shaded_surface(stage.grain, stage.materials[0], form, 0.3)
    return np.asarray(cv2.merge([rgb, cv2.convertScaleAbs(np.clip(alpha, 0, 1), alpha=255)]), np.uint8)


def swipe(stage: Stage, length: float, wet: bool, label: int = 1) -> Sketch:
    """A stroke of cream or a drop of liquid along x, centred on the origin, that thins towards its tail."""
    breadth, bend = stage.between(0.3, 0.85 if wet else 0.65), stage.between(-0.3, 0.3)
    blunt, taper = stage.between(2, 2.6 if wet else 6), stage.between(0, 0.32)
    fade = stage.between(0, 1.1) * stage.maybe(0.65)
    shine = 0.85 if wet or stage.materials[0].finish is Finish.GLOSS else 0.12

    def paint(cover: Floats) -> Pixels:
        rng, (height, width) = stage.grain, cover.shape
        x, y = axes(height, width)
        v = (y - bend * (x * x - 0.5)) / ((0.95 - abs(bend) / 2) * (1 - taper * (x + 1)))
        tail = np.clip(x * 0.6 + 0.45, 0, 1)
        rows = np.asarray((v * 0.3 + 0.5) * height, np.float32)
        columns = np.broadcast_to((x + 1) * (width / 2), rows.shape).astype(np.float32)
        streaks = noise(rng, height, width, height / 55, 45) * 0.5 + noise(
            rng, height, width, height / 13, 14
        )
        streaks = np.asarray(cv2.remap(streaks, columns, rows, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT))
        inside = 1 - np.abs(x * 1.1) ** blunt - v * v + streaks * tail**2 * (0.03 if wet else 0.17)
        inside += noise(rng, height, width, height / (3 if wet else 14)) * (0.03 if wet else 0.025)
        body = np.clip(inside, 0, 1)
        scoop = bump(v, 0.1, 0.55) * np.clip(x * 1.6 + 1.05, 0, 1)
        depth = np.sqrt(body) * (1 - 0.65 * scoop) if wet else np.minimum(body * 5, 1) * (0.42 - 0.3 * scoop)
        depth = depth * (1 - 0.6 * tail) + streaks * body * (0.012 * scoop if wet else 0.014)
        slope = relief(soft(depth, height / 90)) * (height * 0.16)
        form = np.clip(slope, -1, 0.5) * 0.36 + (scoop - 0.4) * 0.1
        form += bump(slope, 0.42, 0.09) * (shine * np.clip(noise(rng, height, width, height / 2) + 0.7, 0, 1))
        thin = np.clip(fade * tail**2 * (0.6 + 0.6 * scoop + (0.04 if wet else 0.22) * streaks), 0, 1)
        return _film(stage, form, np.clip(inside * (height / 5), 0, 1) * (1 - thin))

    sketch = Sketch()
    sketch.fill(
        rect(-length / 2, -length * breadth / 2, length, length * breadth, length * 0.1), paint, label=label
    )
    return sketch


def crushed(stage: Stage, length: float, label: int = 1) -> Sketch:
    """Powder pressed smooth in the middle and crumbling at its edges."""
    breadth, scatter = stage.between(0.42, 0.95), stage.between(0.1, 0.3)

    def paint(cover: Floats) -> Pixels:
        rng, (height, width) = stage.grain, cover.shape
        x, y = axes(height, width)
        lumps = noise(rng, height, width, width / 28) * 0.7 + noise(rng, height, width, width / 90) * 0.6
        radius = x * x + y * y
        inside = 0.56 - radius + noise(rng, height, width, width / 6) * 0.06
        rough = np.clip(1.25 - inside * 3.6, 0.06, 1)
        heap = inside + lumps * (scatter * (0.75 + 0.45 * x)) * rough
        form = relief(lumps) * rough * min(width / 800, 0.3) - 0.1 * rough + 0.05
        form += noise(rng, height, width, height / 40, 30) * 0.018
        return _film(stage, form, np.minimum(heap * 25, (1 - radius) * 20))

    sketch = Sketch()
    sketch.fill(oval(-length / 2, -length * breadth / 2, length, length * breadth), paint, label=label)
    return sketch


def scribble(stage: Stage, length: float) -> Sketch:
    """A zigzag left by a pencil."""
    turns, thickness = stage.between(1.3, 4.5), stage.between(0.03, 0.1)
    steps = np.linspace(0, 1, 120)
    swing = np.sin(steps * turns * 2 * np.pi) * (0.38 - 0.2 * steps)
    path = np.stack([0.5 + swing, 0.2 + 0.62 * steps - 0.3 * swing], axis=1)

    def paint(cover: Floats) -> Pixels:
        height, width = cover.shape
        line = np.zeros(cover.shape, np.uint8)
        corners = (path * (width * 16, height * 16)).astype(np.int32)
        cv2.polylines(line, [corners], False, (255,), max(2, int(thickness * width)), cv2.LINE_AA, 4)
        tooth = noise(stage.grain, height, width, width / 130)
        wax = soft(line * np.float32(1 / 255), width / 70)
        return _film(stage, tooth * 0.05, wax * (2.4 + tooth * 0.8) - 0.6)

    sketch = Sketch()
    sketch.fill(rect(-length / 2, -length / 2, length, length), paint, label=1)
    return sketch


def trace(stage: Stage, format: Format, length: float, label: int = 1) -> Sketch:
    """The mark that a product of this format leaves."""
    if format is Format.POWDER:
        return crushed(stage, length, label)
    if stage.category is Category.LIPLINER and stage.maybe(0.75):
        return scribble(stage, length * 0.8)
    return swipe(stage, length, format is Format.LIQUID, label)


def with_smear(stage: Stage, product: Sketch, format: Format, chance: float) -> Sketch:
    """The product, at times in front of a smear of itself."""
    if not stage.maybe(chance):
        return product
    points = product.points()
    (x, y), length = (points.min(axis=0) + points.max(axis=0)) / 2, float(np.ptp(points, axis=0).max())
    scene = Sketch()
    if format is Format.POWDER:
        # Loose powder is left unlabelled so that the pan's box stays the pan's.
        scene.add(crushed(stage, length * 1.75, 0), x, y, stage.between(25, 65) * pick(stage.rng, (-1, 1)))
    else:
        mark = trace(stage, format, length * stage.between(0.7, 0.95))
        scene.add(mark, x + length * stage.between(0.1, 0.22), y, stage.between(100, 140))
    scene.add(product)
    return scene


def smear(stage: Stage) -> Subject:
    format = pick(stage.rng, _FORMATS.get(stage.category, (Format.LIQUID, Format.LIQUID, Format.CREAM)))
    scene = Sketch()
    angle = pick(stage.rng, (0, 90, 135, stage.between(0, 360)))
    if format is not Format.LIQUID and stage.maybe(0.15):
        x, y = turned(np.array([0.12, 0.24]), angle)
        scene.add(trace(stage, format, 0.9), x, y, angle)
    scene.add(trace(stage, format, 1), degrees=angle)
    return Subject(scene, format, tilt=0, lift=0.15)
