"""Outlines: (n, 2) arrays of x and y in a drawing's own units, with y pointing down."""

from collections.abc import Sequence

import numpy as np

from swatchery.color.spaces import Floats

_TURN = np.linspace(0, 2 * np.pi, 72, endpoint=False)
_CIRCLE = np.stack([np.cos(_TURN), np.sin(_TURN)], axis=1)
_ARCS = np.stack(
    [_CIRCLE.take(range(start, start + 19, 2), axis=0, mode="wrap") for start in (0, 18, 36, 54)]
)
_CORNERS = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])[:, None]
_HEART = np.stack(
    [
        16 * np.sin(_TURN) ** 3,
        -13 * np.cos(_TURN) + 4 * np.cos(2 * _TURN) + 1.5 * np.cos(3 * _TURN) + 0.7 * np.cos(4 * _TURN),
    ],
    axis=1,
)
_FIGURES = {"round": _CIRCLE, "hexagon": _CIRCLE[6::12], "octagon": _CIRCLE[4::9], "heart": _HEART}
_ROUNDING = {"square": 0.035, "rounded": 0.16, "pill": 0.5}


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> Floats:
    half = np.array([width, height]) / 2
    radius = min(radius, width / 2, height / 2)
    return np.asarray((_CORNERS * (half - radius) + _ARCS * radius).reshape(-1, 2) + half + (x, y))


def oval(x: float, y: float, width: float, height: float) -> Floats:
    return np.asarray((_CIRCLE + 1) * (width / 2, height / 2) + (x, y))


def extent(outline: Floats) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    (left, top), (right, bottom) = outline.min(axis=0).tolist(), outline.max(axis=0).tolist()
    return left, top, right - left, bottom - top


def fitted(outline: Floats, x: float, y: float, width: float, height: float) -> Floats:
    left, top, old_width, old_height = extent(outline)
    return np.asarray((outline - (left, top)) * (width / old_width, height / old_height) + (x, y))


def figure(name: str, x: float, y: float, width: float, height: float) -> Floats:
    """A square, rounded, pill, round, hexagon, octagon or heart outline that fills a box."""
    if name in _ROUNDING:
        return rect(x, y, width, height, _ROUNDING[name] * min(width, height))
    return fitted(_FIGURES[name], x, y, width, height)


def grown(outline: Floats, by: float) -> Floats:
    x, y, width, height = extent(outline)
    return fitted(outline, x - by, y - by, width + 2 * by, height + 2 * by)


def moved(outline: Floats, x: float, y: float) -> Floats:
    return np.asarray(outline + np.array([x, y]))


def turned(outline: Floats, degrees: float) -> Floats:
    """Clockwise about the origin."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(outline @ np.array([[cos, sin], [-sin, cos]]))


def lathe(top: float, height: float, widths: Sequence[float] | Floats) -> Floats:
    """A body turned about x = 0, given its widths at even steps from top to bottom."""
    side = np.stack([np.asarray(widths) / 2, np.linspace(top, top + height, len(widths))], axis=1)
    return np.concatenate([side, side[::-1] * (-1, 1)])


def drum(top: float, width: float, height: float, sag: float) -> Floats:
    """The side of a cylinder about x = 0, seen from above so that its rims sag."""
    rim = _CIRCLE[:37] * (width / 2, sag)
    return np.concatenate([moved(rim, 0, top), moved(rim[::-1], 0, top + height)])


def reading_order(boxes: Floats) -> list[int]:
    """The indices of xyxy boxes, row by row and from left to right."""
    middles = (boxes[:, 1] + boxes[:, 3]) / 2
    rows = np.zeros(len(boxes))
    row, floor = 0, -np.inf
    for index in np.argsort(middles, kind="stable"):
        if middles[index] > floor:
            row, floor = row + 1, middles[index] + 0.4 * (boxes[index, 3] - boxes[index, 1])
        rows[index] = row
    return [int(index) for index in np.lexsort((boxes[:, 0], rows))]
