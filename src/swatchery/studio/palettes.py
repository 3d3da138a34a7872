"""Open cases of pans: palettes, compacts and pots."""

import cv2
import numpy as np

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels
from swatchery.material import Category, Finish, Format
from swatchery.studio.chance import noise, pick, weighted
from swatchery.studio.layouts import grid, wedges
from swatchery.studio.lettering import word, write
from swatchery.studio.light import axes, bump, lit, relief, stretched
from swatchery.studio.packaging import Stock, glass
from swatchery.studio.pans import set_pans
from swatchery.studio.shapes import drum, extent, figure, fitted, grown, moved, oval, rect
from swatchery.studio.sketch import Paint, Sketch
from swatchery.studio.smears import with_smear
from swatchery.studio.stage import Stage, Subject
from swatchery.studio.surfaces import shaded_surface


def _mirror(stage: Stage, tray: Sketch | None) -> Paint:
    """Glass that shows the room, or the rows of a rendered tray that lie nearest the hinge."""
    tone = stage.between(205, 244) if stage.plain or stage.maybe(0.8) else stage.between(25, 150)
    seen, strength, streak = stage.between(0.35, 1), stage.between(0.55, 0.95), stage.between(-0.6, 0.6)
    share = stage.between(0.5, 1) if stage.maybe(0.5) else 1

    def paint(cover: Floats) -> Pixels:
        height, width = cover.shape
        x, y = axes(height, width)
        rgb = lit((tone, tone + 2, tone + 4), bump(x + 0.6 * y, streak, 0.4) * 0.12 - 0.05 * y - 0.04)
        if tray is not None:
            source, rows = tray.rendered.rgba, max(1, int(height * share))
            near = source[: max(1, min(int(len(source) * seen), rows * 3))]
            image = cv2.cvtColor(stretched(near, rows, width)[::-1], cv2.COLOR_RGBA2RGB)
            rgb[-rows:] = cv2.addWeighted(image, strength * 0.9, rgb[-rows:], 1 - strength, 0)
        return rgb

    return paint


def _tray(stage: Stage, outline: Floats) -> Sketch:
    tray = Sketch()
    _, _, width, height = extent(outline)
    depth = min(width, height) * stage.between(0.01, 0.07)
    side = stage.trim if stage.maybe(0.3) else stage.case.toned(0.75)
    tray.fill([moved(outline, 0, depth), moved(outline, 0, depth / 2)], side.slab)
    tray.fill(outline, stage.art() if stage.quirk(0.14) else stage.case.slab)
    if stage.maybe(0.3):
        line = min(width, height) * 0.012
        tray.fill(grown(outline, -line), stage.trim.slab)
        tray.fill(grown(outline, -2 * line), stage.case.slab)
    return tray


def _with_lid(stage: Stage, tray: Sketch, outline: Floats, is_round: bool) -> Sketch:
    x, y, width, height = extent(outline)
    odds = {"none": 3, "reflecting": 2.2, "mirror": 1.8, "art": 1.3, "brand": 1.5, "clear": 0.7}
    style = pick(stage.rng, ("mirror", "brand")) if stage.plain else weighted(stage.rng, odds)
    if style == "none":
        return tray
    tall = height * (
        stage.between(0.45, 0.7) if stage.plain else pick(stage.rng, (1, stage.between(0.2, 0.9)))
    )
    overlap = 0.05 if style in ("mirror", "reflecting") else stage.between(0.05, 0.3)
    hinge = y + (tall * overlap if is_round else -height * 0.01)
    lid = fitted(outline, x, hinge - tall, width, tall)
    flare = stage.between(0, 0.14) * (1 - tall / height)
    middle = x + width / 2
    lid[:, 0] = middle + (lid[:, 0] - middle) * (1 + flare * (hinge - lid[:, 1]) / tall)
    case = Sketch()
    case.fill(
        rect(middle - width * 0.2, y - height * 0.03, width * 0.4, height * 0.1), stage.case.toned(0.6).slab
    )
    shell = stage.art() if style == "art" else (glass(stage.rng) if style == "clear" else stage.case).slab
    case.fill(lid, shell, opacity=0.7 if style == "clear" else 1)
    if style in ("art", "brand", "clear"):
        stage.sign(
            case, (middle, hinge - tall * 0.55), (width * stage.between(0.35, 0.75), min(tall, width) * 0.35)
        )
    case.add(tray)
    if style in ("mirror", "reflecting"):
        pane = grown(lid, -min(width, tall) * stage.between(0.06, 0.15))
        case.fill(pane, _mirror(stage, tray if style == "reflecting" else None))
    return case


def _applicator(stage: Stage, tray: Sketch, x: float, y: float, width: float, height: float) -> None:
    tray.fill(rect(x, y, width, height, height * stage.between(0.1, 0.5)), stage.case.toned(0.55).slab)
    tray.fill(rect(x + width * 0.15, y + height * 0.36, width * 0.7, height * 0.28), stage.trim.slab)
    tips = [oval(x + width * at, y + height * 0.18, width * 0.19, height * 0.64) for at in (0.03, 0.78)]
    tray.fill(tips, Stock.of(stage.rng, pick(stage.rng, ((35,) * 3, (235,) * 3, (130, 95, 70))), "soft").slab)


def _open_palette(stage: Stage, first: int, count: int) -> Sketch:
    if count <= 5 and stage.quirk(0.28):
        outline = figure(pick(stage.rng, ("round", "round", "rounded")), -1.2, -1.2, 2.4, 2.4)
        tray = _tray(stage, outline)
        set_pans(stage, tray, wedges(stage, count), first)
        return _with_lid(stage, tray, outline, is_round=True)
    pans, below = grid(stage, count)
    x, y, width, height = extent(np.concatenate(pans))
    border = stage.between(0.25 if stage.plain else 0.1, 0.55)
    footer = weighted(stage.rng, {"none": 6, "brand": 2, "brush": 2 if count < 25 else 0.3})
    foot = max(below - 0.15, 0) + (0 if footer == "none" else stage.between(0.6, 1))
    corner = stage.between(0.02, 0.3) if stage.maybe(0.8) else border * 1.6
    outline = rect(x - border, y - border, width + 2 * border, height + foot + 2 * border, corner)
    tray = _tray(stage, outline)
    if count > 4 and stage.quirk(0.04):
        tray = Sketch()  # Refill pans, lying loose.
        set_pans(stage, tray, pans, first)
        return tray
    set_pans(stage, tray, pans, first)
    if below > 0.24 and count <= 40:
        for left, top, wide, tall in map(extent, pans):
            center = (left + wide / 2, top + tall + below * 0.48)
            write(tray, word(stage.rng).upper(), stage.case.ink, center, (wide * 0.8, 0.1), weight=1)
    if footer == "brush":
        _applicator(stage, tray, x, y + height + foot - 0.42, width, 0.45)
    elif footer == "brand":
        stage.sign(tray, (x + width / 2, y + height + foot - 0.15), (width * 0.6, 0.36))
    if stage.quirk(0.1):
        _clear_cover(stage, tray, outline)
        return tray
    return _with_lid(stage, tray, outline, is_round=False)


def _clear_cover(stage: Stage, tray: Sketch, outline: Floats) -> None:
    x, y, width, height = extent(outline)
    tray.fill(outline, glass(stage.rng).slab, label=None, opacity=stage.between(0.02, 0.07))
    center = (x + width / 2, y + height * stage.between(0.25, 0.75))
    ink = pick(stage.rng, ((250, 250, 250), (20, 20, 20), (215, 180, 110)))
    stage.sign(
        tray, center, (width * stage.between(0.35, 0.75), min(height, width) * stage.between(0.06, 0.2)), ink
    )


def _pan_format(stage: Stage) -> Format:
    creamy = all(material.finish in (Finish.SATIN, Finish.GLOSS) for material in stage.materials)
    lips = stage.category in (Category.LIPSTICK, Category.LIPGLOSS, Category.CONCEALER)
    return Format.CREAM if creamy or lips else Format.POWDER


def palette(stage: Stage) -> Subject:
    count = len(stage.materials)
    if count < 6 or not stage.quirk(0.14 if count < 60 else 0.4):
        sketch = with_smear(stage, _open_palette(stage, 0, count), Format.POWDER, 0 if stage.plain else 0.04)
        return Subject(sketch, _pan_format(stage), tilt=0.4)
    sketch, edge, stacked = Sketch(), 0.0, stage.maybe(0.35)
    for first, members in ((0, count // 2), (count // 2, count - count // 2)):
        half = Sketch()
        half.add(_open_palette(stage, first, members), degrees=stage.between(-25, 25) * stage.maybe(0.5))
        x, y, width, height = extent(half.points())
        sketch.add(half, *((-x - width / 2, edge - y) if stacked else (edge - x, -y - height / 2)))
        edge += (height if stacked else width) + 0.1
    return Subject(sketch, _pan_format(stage), tilt=0.3)


def compact(stage: Stage) -> Subject:
    shape = weighted(stage.rng, {"round": 6, "square": 2.5, "rounded": 2, "heart": 0 if stage.plain else 0.3})
    height = stage.between(0.55, 1) if shape in ("square", "rounded") and stage.maybe(0.6) else 1
    pan = figure(shape, 0, 0, 1, height)
    if stage.quirk(0.2):
        sketch = Sketch()
        sketch.fill(grown(pan, stage.between(0.005, 0.025)), Stock.of(stage.rng, (175,) * 3, "metal").slab)
        set_pans(stage, sketch, [pan], unit=0.3)
    else:
        border = stage.between(0.3, 0.9) if stage.quirk(0.2) else stage.between(0.08, 0.22)
        is_round = shape in ("round", "heart") and stage.maybe(0.65)
        outline = grown(pan if is_round else rect(0, 0, 1, height, stage.between(0.02, 0.14)), border)
        sketch = _tray(stage, outline)
        set_pans(stage, sketch, [pan], unit=0.6)
        if border > 0.3:
            stage.sign(sketch, (0.5, height + border / 2), (0.9, border * 0.4))
        if border < 0.3 and stage.quirk(0.15):
            _clear_cover(stage, sketch, outline)
        else:
            sketch = _with_lid(stage, sketch, outline, is_round)
    format = _pan_format(stage)
    return Subject(
        with_smear(stage, sketch, Format.POWDER, 0.14 * (format is Format.POWDER)), format, tilt=0.22
    )


def pot(stage: Stage) -> Subject:
    loose = stage.category is Category.EYESHADOW and stage.quirk(0.3)
    from_above = stage.maybe(0.3)
    sag, tall = (0.5, 0.02) if from_above else (stage.between(0.2, 0.38), stage.between(0.25, 0.45))
    clear, whorl = stage.maybe(0.55), stage.between(7, 16)
    body = glass(stage.rng) if clear else stage.case
    jar = Sketch()
    if stage.maybe(0.7):
        x, y = stage.between(-0.2, 0.1), -stage.between(0.7, 1.0)
        jar.fill(oval(x, y, 1.02, 0.98), stage.trim.slab)
        jar.fill(oval(x + 0.03, y + 0.03, 0.96, 0.92), stage.case.slab)
        stage.sign(jar, (x + 0.51, y + 0.33), (0.55, 0.14))
    jar.fill(drum(0.07, 1.06, tall, sag * 1.06), body.barrel)
    jar.fill(oval(-0.53, 0.07 - sag * 1.06, 1.06, sag * 2.12), body.slab)
    if clear and not from_above:
        jar.fill(drum(0.13, 0.92, tall * 0.6, sag), stage.product(), label=1, opacity=0.93)
    jar.fill(drum(0, 0.98, 0.07, sag * 0.98), (body if clear else stage.trim).barrel)
    jar.fill(oval(-0.49, -sag * 0.98, 0.98, sag * 1.96), (body if clear else stage.trim).slab)

    def cream(cover: Floats) -> Pixels:
        height, width = cover.shape
        x, y = axes(height, width)
        radius = np.hypot(x, y)
        if loose:
            form = relief(noise(stage.grain, height, width, width / 40)) * 0.25
        else:
            swirl = np.sin(
                radius * whorl + np.arctan2(y, x) + noise(stage.grain, height, width, width / 3) * 0.7
            )
            form = relief(swirl) * (width / whorl * 0.05)
            form += np.maximum(form - 0.06, 0) * 3
        return shaded_surface(stage.grain, stage.materials[0], form - 0.25 * radius**8 + 0.04, 0.5)

    jar.fill(oval(-0.43, -sag * 0.84, 0.86, sag * 1.72), cream, label=1)
    return Subject(jar, Format.POWDER if loose else Format.CREAM, tilt=0.08)
