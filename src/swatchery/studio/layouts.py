"""Where the pans of a palette go. A pan is about one unit across."""

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.studio.chance import pick, weighted
from swatchery.studio.shapes import figure, reading_order, turned
from swatchery.studio.stage import Stage

_SHAPES = {"round": 8, "square": 7, "rounded": 4, "pill": 0.4, "hexagon": 0.5, "heart": 0.4, "octagon": 0.2}


def _row_count(stage: Stage, count: int) -> int:
    wanted = (count / (1.5 if stage.plain else np.exp(stage.between(-0.6, 1.6)))) ** 0.5
    if count <= 14 and stage.quirk(0.2):
        return 1
    even = [rows for rows in range(1, count + 1) if count % rows == 0 and 0.5 < rows / wanted < 1.8]
    return min(even, key=lambda rows: abs(rows - wanted), default=max(1, round(wanted)))


def grid(stage: Stage, count: int) -> tuple[list[Floats], float]:
    """The pans in reading order, and the room left under each row."""
    shape = pick(stage.rng, ("round", "rounded", "square")) if stage.plain else weighted(stage.rng, _SHAPES)
    boxy = shape in ("square", "rounded", "pill")
    rows = _row_count(stage, count)
    columns = -(-count // rows)
    height = 1.0
    if boxy and (rows == 1 or shape == "pill"):
        height = stage.between(1.3, 2.2 if stage.plain else 4)
    elif boxy and stage.quirk(0.45):
        height = float(np.exp(stage.between(-0.7, 0.7)))
    gap = stage.between(0, 0.05) if stage.quirk(0.22) else stage.between(0.1, 0.3)
    below = gap + stage.between(0.08, 0.25) * (gap > 0.1 and stage.maybe(0.4))
    stagger = not boxy and stage.quirk(0.7 if shape == "hexagon" else 0.12)
    uneven, assorted = stage.quirk(0.16), stage.quirk(0.05)
    span = columns * (1 + gap)
    pans, top = [], 0.0
    for row, members in enumerate(np.array_split(np.arange(count), rows)):
        widths, tall = np.ones(len(members)), height
        if uneven and boxy:
            widths = stage.rng.choice([1.0, 1.0, 2.0], len(members))
            widths *= (span - gap * len(members)) / widths.sum()
            tall *= pick(stage.rng, (0.7, 1, 1.5))
        left = (span - widths.sum() - gap * len(members)) / 2 + stagger * (row % 2) * (1 + gap) / 2
        for width in widths.tolist():
            inset = stage.between(0, 0.2) if uneven and not boxy else 0
            name = pick(stage.rng, ("round", "square")) if assorted else shape
            pans.append(figure(name, left + inset, top + inset, width - 2 * inset, tall - 2 * inset))
            left += width + gap
        top += (tall + below) * (0.88 if stagger else 1)
    order = reading_order(np.array([[*pan.min(axis=0), *pan.max(axis=0)] for pan in pans]))
    return [pans[index] for index in order], 0 if stagger else below


def wedges(stage: Stage, count: int) -> list[Floats]:
    """Slices or bands of one round pan, centred on the origin."""
    gap = stage.between(0.005, 0.07)
    if count <= 3 and stage.maybe(0.5):
        bands = []
        for left in np.arange(count) * 2 / count - 1:
            x = np.linspace(left + gap / 2, left + 2 / count - gap / 2, 40)
            edge = np.stack([x, np.sqrt(1 - x * x)], axis=1)
            bands.append(np.concatenate([edge, edge[::-1] * (1, -1)]))
        return bands
    angles = np.linspace(-np.pi / count, np.pi / count, 30)
    piece = np.vstack([[0, 0], np.stack([np.cos(angles), np.sin(angles)], axis=1)]) * (1 - gap) + (gap, 0)
    start = pick(stage.rng, (180 / count, 180 / count, stage.between(0, 360)))
    return [turned(piece, start + 360 * index / count) for index in range(count)]
