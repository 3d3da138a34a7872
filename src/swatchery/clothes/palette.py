"""A garment's dyes, from pixels that also hold its folds, shadows and blurred edges.

k-means in Lab finds more clusters than there are dyes. Those that are one dye under more or less light are
joined, and those that are only the blur between two dyes, or a rim of skin or backdrop, are dropped.
"""

from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.garment import ColorShare
from swatchery.color.spaces import Floats, lab_to_hex, rgb_to_lab

MAX_COLORS = 5
_MIN_SHARE = 0.04
_SAMPLES = 4000
_CLUSTERS = 10
_AXES = np.array([0.6, 1, 1])
"""Light moves L far more than a or b, so it counts for less."""
_FLARE = 30
"""Added to L before taking ratios: 16 makes Lab proportional under shading, and the rest allows for sheen."""
_SHADING_RATIO = 1.75
"""The widest ratio of lightness within one dye, when every tone between is present as on a fold."""
_STEP_RATIO = 1.25
"""The same, when the tones between are absent as on a stripe."""
_BUSY_SLOPE = 40
"""Where most pixels differ this much (0..255) from their neighbours, tones between are a print's blur."""

Members = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class _Samples:
    lab: Floats
    slope: Floats
    """Range of colour among the neighbours: high on the blur between two dyes."""
    depth: Floats
    """Distance from the garment's outline, as a rank from 0 to 1."""
    busy: bool

    def color(self, members: Members) -> Floats:
        """The typical colour of the flatter half."""
        slope = self.slope[members]
        return np.asarray(np.median(self.lab[members[slope <= np.median(slope)]], axis=0))


def garment_palette(rgb: NDArray[np.uint8], region: NDArray[np.bool_]) -> tuple[ColorShare, ...]:
    """One to five colours of `rgb` within `region`, which must not be empty, largest first."""
    samples = _sample(rgb, region)
    dyes = _join_shades(samples, _cluster(samples.lab * _AXES))
    areas = [float(len(members)) for members in dyes]
    _drop_blends(samples, dyes, areas)
    _drop_creases(samples, dyes, areas)
    ranked = sorted(zip(areas, dyes, strict=True), key=lambda dye: -dye[0])
    kept = ranked[:1] + [
        (area, members)
        for area, members in ranked[1:]
        if area >= _MIN_SHARE * len(samples.lab) and not _is_rim(samples, members)
    ]
    total = sum(area for area, _ in kept[:MAX_COLORS])
    return tuple(
        ColorShare(lab_to_hex(_lit(samples, members)), area / total) for area, members in kept[:MAX_COLORS]
    )


def _sample(rgb: NDArray[np.uint8], region: NDArray[np.bool_]) -> _Samples:
    x, y, width, height = cv2.boundingRect(region.view(np.uint8))
    rgb, region = rgb[y : y + height, x : x + width], region[y : y + height, x : x + width]
    depth = cv2.distanceTransform(np.pad(region, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1].ravel()
    inner = np.flatnonzero(depth >= min(max(2.5, 0.08 * depth.max()), 0.5 * depth.max()))
    # At random, since a regular stride would fall in step with stripes.
    chosen = np.random.default_rng(0).choice(inner, min(_SAMPLES, len(inner)), replace=False)
    slope = cv2.morphologyEx(rgb, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).reshape(-1, 3)[chosen]
    rank = depth[chosen].argsort(kind="stable").argsort() / len(chosen)
    slope = slope.max(axis=1).astype(float)
    return _Samples(rgb_to_lab(rgb.reshape(-1, 3)[chosen]), slope, rank, bool(np.median(slope) > _BUSY_SLOPE))


def _cluster(points: Floats) -> list[Members]:
    """k-means, started by halving the most varied cluster again and again, so nothing is left to chance."""
    labels = np.zeros(len(points), np.int32)
    spreads = [1.0]
    while len(spreads) < _CLUSTERS and max(spreads) > 1e-6:
        widest = int(np.argmax(spreads))
        members = np.flatnonzero(labels == widest)
        centred = points[members] - points[members].mean(axis=0)
        beyond = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1] > 1e-6
        if not beyond.any():
            break
        labels[members[beyond]] = len(spreads)
        spreads[widest], spread = (
            float(half.var(axis=0).sum()) * len(half) for half in (centred[~beyond], centred[beyond])
        )
        spreads.append(spread)
    if len(spreads) > 1:
        stop = (cv2.TERM_CRITERIA_MAX_ITER | cv2.TERM_CRITERIA_EPS, 15, 0.2)
        found = cv2.kmeans(
            points.astype(np.float32), len(spreads), labels[:, None], stop, 1, cv2.KMEANS_USE_INITIAL_LABELS
        )
        labels = found[1].ravel().astype(np.int32)
    return [np.flatnonzero(labels == label) for label in np.unique(labels)]


def _join_shades(samples: _Samples, clusters: list[Members]) -> list[Members]:
    """Join the most alike pair until every pair left is two dyes."""
    groups = {key: (members, samples.color(members)) for key, members in enumerate(clusters)}
    contrasts: dict[tuple[int, int], float] = {}
    while len(groups) > 1:
        pairs = list(combinations(groups, 2))
        for one, other in pairs:
            if (one, other) not in contrasts:
                contrasts[one, other] = _contrast(samples, groups[one][1], groups[other][1])
        nearest = min(pairs, key=contrasts.__getitem__)
        if contrasts[nearest] > 1:
            break
        key = max(groups) + 1
        members = np.concatenate([groups.pop(old)[0] for old in nearest])
        groups[key] = members, samples.color(members)
    return [members for members, _ in groups.values()]


def _differences(one: Floats, other: Floats) -> tuple[float, float]:
    """Of tint at equal lightness, where 1 is the most that light explains, and of log lightness."""
    levels = one[0] + _FLARE, other[0] + _FLARE
    level = (levels[0] * levels[1]) ** 0.5
    tints = complex(*one[1:]) * level / levels[0], complex(*other[1:]) * level / levels[1]
    chroma = (abs(tints[0]) + abs(tints[1])) / 2
    fading = abs(abs(tints[0]) - abs(tints[1]))
    turning = max(abs(tints[0] - tints[1]) ** 2 - fading**2, 0) ** 0.5
    tint = float(np.hypot(fading / (8 + 0.4 * chroma), turning / (7 + 0.15 * chroma)))
    return tint, abs(float(np.log(levels[0] / levels[1])))


def _contrast(samples: _Samples, one: Floats, other: Floats) -> float:
    """Above 1 when light alone cannot turn one colour into the other."""
    tint, step = _differences(one, other)
    if tint > 1 or step > np.log(_SHADING_RATIO):
        return np.inf
    gradual = step < 0.05 or (not samples.busy and _is_gradual(samples.lab, one, other))
    return float(np.hypot(tint, step / np.log(_SHADING_RATIO if gradual else _STEP_RATIO)))


def _is_gradual(lab: Floats, one: Floats, other: Floats) -> bool:
    """Whether the colours midway are about as common as those at the rarer end."""
    along, aside = _project(lab, one, other)
    first, middle, last = np.histogram(along[aside < 12], bins=3, range=(-0.25, 1.25))[0]
    return bool(middle > 0.6 * min(first, last))


def _project(lab: Floats, start: Floats, end: Floats) -> tuple[Floats, Floats]:
    """How far along the line from `start` (0) to `end` (1), and how far from it in ΔE."""
    line = end - start
    along = (lab - start) @ line / max(float(line @ line), 1e-9)
    return along, np.linalg.norm(lab - start - np.multiply.outer(along, line), axis=-1)


def _drop_blends(samples: _Samples, dyes: list[Members], areas: list[float]) -> None:
    """Give the grey between black and white stripes back to the black and the white."""
    while len(dyes) > 2:
        colors = [samples.color(members) for members in dyes]
        slopes = [float(np.percentile(samples.slope[members], 25)) for members in dyes]
        blends = []
        for blend in range(len(dyes)):
            for one, other in combinations(set(range(len(dyes))) - {blend}, 2):
                along, aside = _project(colors[blend], colors[one], colors[other])
                span = float(np.linalg.norm(colors[one] - colors[other]))
                steep = slopes[blend] > max(0.7 * span, min(slopes[one], slopes[other]))
                if 0.1 < along < 0.9 and aside < 3 + 0.1 * span and steep:
                    blends.append((float(aside) / span, blend, one, other, float(along)))
        if not blends:
            return
        _, blend, one, other, part = min(blends)
        areas[one] += (1 - part) * areas[blend]
        areas[other] += part * areas[blend]
        del dyes[blend], areas[blend]


def _drop_creases(samples: _Samples, dyes: list[Members], areas: list[float]) -> None:
    """Give a small, darker tone of a dye back to it: the depth of a fold, or the shadow under a lapel."""
    for crease in sorted(range(len(dyes)), reverse=True):
        dark = samples.color(dyes[crease])
        for dye in np.argsort(areas)[::-1]:
            color = samples.color(dyes[dye])
            tint, step = _differences(dark, color)
            # Near black a colour has no tint left to compare.
            alike = (tint < 1.3 or dark[0] < 12) and step < np.log(2.1)
            if alike and dark[0] < color[0] and areas[crease] < 0.15 * areas[dye]:
                areas[dye] += areas[crease]
                del dyes[crease], areas[crease]
                break


def _is_rim(samples: _Samples, members: Members) -> bool:
    """A small colour that hugs the outline is what lies beside the garment: skin, hair or backdrop."""
    return len(members) < 0.12 * len(samples.lab) and float(np.percentile(samples.depth[members], 75)) < 0.25


def _lit(samples: _Samples, members: Members) -> Floats:
    """The dye where light falls on it: above its shadows, below its highlights."""
    lightness = samples.lab[members, 0]
    low, high = np.percentile(lightness, [30, 90], method="nearest")
    return samples.color(members[(lightness >= low) & (lightness <= high)])
