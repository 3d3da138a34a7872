"""Pans, set into a tray."""

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels
from swatchery.studio.chance import noise, pick
from swatchery.studio.lettering import glyphs
from swatchery.studio.light import axes, dimmed, relief, soft, stretched
from swatchery.studio.packaging import metal
from swatchery.studio.shapes import grown, moved
from swatchery.studio.sketch import Paint, Sketch, flat
from swatchery.studio.stage import Stage
from swatchery.studio.surfaces import shaded_surface


def _embossing(stage: Stage, style: str, height: int, width: int) -> Floats:
    x, y = axes(height, width)
    if style == "logo":
        letters = glyphs(stage.brand, 2)
        wide = int(width * 0.7)
        tall = int(np.clip(wide * letters.shape[0] / letters.shape[1], 1, height * 0.4))
        top, left = (height - tall) // 2, (width - wide) // 2
        depth = np.zeros((height, width), np.float32)
        depth[top : top + tall, left : left + wide] = stretched(letters, tall, wide) / -255
        return relief(soft(depth, width / 150)) * 0.3
    if style == "dome":
        return np.asarray(0.07 - 0.24 * (x * x + y * y) - 0.1 * (x + y))
    if style == "waves":
        phase = (x + y) * 9 + noise(stage.grain, height, width, width / 2) * 2
    else:
        phase = np.hypot(x, y) * 24 if style == "rings" else np.abs(x) * 17 + y * 17
    return np.asarray(np.sin(phase) ** 3 * 0.08)


def _powder(stage: Stage, index: int, embossing: str | None, recess: float) -> Paint:
    def paint(cover: Floats) -> Pixels:
        height, width = cover.shape
        reach = max(1.2, min(height, width) / 45)
        edge = soft(cover, reach)
        form = (edge - 1) * (recess * 0.5) - np.maximum(relief(edge), 0) * (reach * recess)
        if index in stage.fills:
            return dimmed(stretched(stage.fills[index], height, width), np.maximum(1 + form, 0))
        if embossing and min(height, width) > 20:
            form += _embossing(stage, embossing, height, width)
        return shaded_surface(stage.grain, stage.materials[index], form)

    return paint


def set_pans(stage: Stage, tray: Sketch, pans: list[Floats], first: int = 0, unit: float = 1) -> None:
    """Fills each outline with a shade, counting from `first`. `unit` scales the rims."""
    rim = stage.between(0.012, 0.035) * unit
    if stage.maybe(0.75):
        wells = [grown(pan, rim * 1.5) for pan in pans]
        if stage.maybe(0.4):
            tray.fill([moved(well, rim / 2, rim * 0.8) for well in wells], flat((255,) * 3), opacity=0.3)
        tray.fill(wells, flat(stage.case.color * 0.25), opacity=stage.between(0.3, 0.85))
    if stage.maybe(0.4):
        tray.fill(
            [grown(pan, rim) for pan in pans], flat((stage.trim if stage.plain else metal(stage.rng)).color)
        )
    styles = ("logo", "logo", "dome", "waves", "rings", "chevrons")
    embossing = pick(stage.rng, styles) if stage.quirk(0.35 if len(pans) == 1 else 0.16) else None
    if stage.plain and len(pans) == 1 and stage.maybe(0.5):
        embossing = "logo"
    recess = stage.between(0.3 if stage.plain else 0, 0.6)
    for index, pan in enumerate(pans, first):
        tray.fill(pan, _powder(stage, index, embossing, recess), label=index + 1)
