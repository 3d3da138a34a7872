"""Solid sticks: lipstick bullets, chubby face sticks and pencils. Each stands on y = 0, one unit wide."""

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels
from swatchery.material import Category, Finish, Format
from swatchery.studio.chance import pick
from swatchery.studio.light import axes
from swatchery.studio.packaging import Stock
from swatchery.studio.shapes import lathe, rect
from swatchery.studio.sketch import Sketch
from swatchery.studio.smears import with_smear
from swatchery.studio.stage import Stage, Subject
from swatchery.studio.surfaces import shaded_surface

_WOODS = np.array([[224.0, 186, 146], [205, 160, 120]])


def post(top: float, width: float, height: float, radius: float = 0.04, x: float = 0) -> Floats:
    """An upright block centred on `x`."""
    return rect(x - width / 2, top, width, height, radius)


def _wax(stage: Stage, sketch: Sketch, base: float, width: float, height: float, domed: bool) -> None:
    finish = stage.materials[0].finish
    paint = stage.product(
        "soft" if finish is Finish.MATTE else "lacquer", 0.65 if finish is Finish.SATIN else 1
    )
    top = base - height
    if domed:
        sketch.fill(post(top, width, height + width / 2, min(height, width * 0.36)), paint, label=1)
        return
    lean, slant = pick(stage.rng, (-1, 1)), min(stage.between(0.55, 1.05) * width, height * 0.75)
    x = -np.cos(np.linspace(0, np.pi, 41))
    rise = (x + 1) / 2 * slant - np.sqrt(1 - x * x) * width * 0.26
    crown = np.stack([x * lean * width / 2 * (1 - 0.14 * (1 - x) / 2), top + rise - rise.min()], axis=1)
    feet = np.array([[lean, 0], [-lean, 0]]) * width / 2 + (0, base + 0.05)
    sketch.fill(np.concatenate([crown, feet]), paint, label=1)
    if stage.maybe(0.7):
        under = crown + np.stack([0 * x, np.sqrt(1 - x * x) * width * 0.48], axis=1)

        def cut(cover: Floats) -> Pixels:
            across, down = axes(*cover.shape)
            return shaded_surface(stage.grain, stage.materials[0], 0.09 - 0.06 * down + 0.03 * across, 0.5)

        sketch.fill(np.concatenate([crown, under[::-1]]), cut, label=1)


def cap(stage: Stage, sketch: Sketch, x: float, height: float, radius: float = 0.06) -> None:
    sketch.fill(post(-height, 1, height, radius, x), stage.case.barrel)
    sketch.fill(post(-0.3, 1, 0.3, 0.03, x), (stage.trim if stage.maybe(0.5) else stage.case).barrel)
    if stage.maybe(0.65):
        stage.sign(sketch, (x, -height / 2 - 0.1), (stage.between(0.25, 0.55), height * 0.62))


def bullet(stage: Stage) -> Subject:
    chubby = stage.category is not Category.LIPSTICK and stage.category is not Category.LIPGLOSS
    slim = not chubby and stage.maybe(0.3)
    stature = stage.between(0.6, 0.95) if chubby else stage.between(1.3, 1.9) if slim else 1
    foot, sleeve = stage.between(1.3, 1.9) * stature, stage.between(0.7, 1.25) * stature
    bore = stage.between(0.82, 0.92) if chubby else stage.between(0.7, 0.86)
    reach = stage.between(0.4, 0.8) if chubby else stage.between(0.45 if stage.quirk(0.3) else 1.05, 1.45)
    closeup = not chubby and stage.quirk(0.07)
    stick = Sketch()
    _wax(stage, stick, -foot - sleeve, bore - 0.11, reach, domed=chubby and stage.maybe(0.75))
    stick.fill(post(-foot - sleeve, bore, sleeve + (0 if closeup else 0.1)), stage.trim.barrel)
    if closeup:
        return Subject(stick, Format.STICK, tilt=0)
    radius = pick(stage.rng, (0.03, 0.06, 0.16))
    stick.fill(post(-foot - 0.2, (bore + 1) / 2, 0.3), stage.trim.barrel)
    stick.fill(post(-foot, 1, foot, radius), (stage.trim if stage.maybe(0.15) else stage.case).barrel)
    for ring in range(pick(stage.rng, (0, 1, 1, 3))):
        stick.fill(post(-foot + ring * 0.14, 1.02, 0.12, 0.02), stage.trim.barrel)
    if stage.maybe(0.65):
        stage.sign(stick, (0, -foot * 0.42), (0.4, foot * 0.6) if slim or stage.maybe(0.3) else (0.72, 0.3))
    if stage.maybe(0.72):
        x, height = (
            stage.between(1.1, 1.45) * pick(stage.rng, (-1, 1, 1)),
            sleeve + reach + stage.between(0, foot),
        )
        if stage.quirk(0.15):
            leaning = Sketch()
            cap(stage, leaning, 0, height)
            stick.add(leaning, x * 1.1, 0, np.sign(x) * stage.between(8, 35))
        else:
            cap(stage, stick, x, height, 0.45 if stage.quirk(0.12) else radius)
    return Subject(with_smear(stage, stick, Format.STICK, 0 if stage.plain else 0.12), Format.STICK)


def pencil(stage: Stage) -> Subject:
    length = stage.between(8, 11) if stage.plain else stage.between(8, 17)
    wooden, dipped = stage.maybe(0.55), stage.maybe(0.5)
    barrel = stage.matching() if stage.quirk(0.35) else stage.case
    stick = Sketch()
    if wooden:
        stick.fill(lathe(-length - 2.2, 1.25, (0.06, 0.3, 0.44, 0.58)), stage.product(), label=1)
        wood = Stock.of(stage.rng, pick(stage.rng, [*_WOODS, barrel.color]), "soft")
        stick.fill(lathe(-length - 1, 1.05, (0.57, 1)), wood.barrel)
    else:
        _wax(stage, stick, -length - 0.9, 0.62, stage.between(0.9, 1.4), domed=stage.maybe(0.5))
        stick.fill(lathe(-length - 0.9, 1, (0.72, 0.8, 0.86)), stage.trim.barrel)
    stick.fill(post(-length, 1, length, 0.08), barrel.barrel)
    if dipped:
        stick.fill(post(-1.5, 1, 1.5, 0.2), stage.product("lacquer", 0.6), label=1)
        stick.fill(post(-1.7, 1.02, 0.25), stage.trim.barrel)
    stage.sign(stick, (0, -length * 0.55), (0.5, length * 0.4), barrel.ink)
    if stage.maybe(0.5):
        stick.fill(post(-3.6, 1.08, 3.6, 0.15, 1.7), pick(stage.rng, (stage.trim, barrel)).barrel)
    scene = Sketch()
    scene.add(stick, degrees=pick(stage.rng, (0, 0, stage.between(-45, 45))))
    return Subject(with_smear(stage, scene, Format.STICK, 1 if stage.plain else 0.45), Format.STICK, lift=0.5)
