"""Training labels: the London authors' outlines where they exist, and model-made ones everywhere else."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.interpolate import CubicSpline

from swatchery.face import mesh
from swatchery.face.crop import Array, Window
from swatchery.face.mesh import Face
from swatchery.face.regions import skin_crop
from swatchery.images.load import Pixels, load_image

LONDON_LIP_LINES = np.array(
    [range(87, 94), [87, *range(94, 99), 93], [87, *range(99, 104), 93], [87, *range(104, 109), 93]]
)
"""In the order of `mesh.LIP_LINES`."""
_LONDON_FACE = [*range(134, 145), 112, 187, 113, 188, 114, *range(133, 124, -1), 111, 186, 110, 185, 109]
_LONDON_BROWS = ([*range(71, 77), 84, 83], [*range(77, 83), 86, 85])
_LEFT_OUT_EVERY = 6


@dataclass(frozen=True, slots=True)
class Photo:
    name: str
    dataset: str
    rgb: Pixels
    teacher: Face
    outlines: Array | None
    """The London authors' 189 points."""


def photos(folder: Path, teacher: Path, *, left_out: bool) -> Iterator[Photo]:
    """Left out of training: everyone in portraits/, and every sixth person of each set."""
    rows = [json.loads(line) for line in (folder / "people.jsonl").read_text().splitlines()]
    traits = folder / "traits.jsonl"
    lines = traits.read_text().splitlines() if traits.exists() else []
    outlines = {row["image"]: np.array(row["landmarks"], np.float32) for row in map(json.loads, lines)}
    kept_apart = {path.stem.partition("_")[0] for path in folder.glob("portraits/*.jpg")}
    for dataset in {row["dataset"] for row in rows}:
        kept_apart |= set(
            sorted({row["person"] for row in rows if row["dataset"] == dataset})[::_LEFT_OUT_EVERY]
        )
    taught = np.load(teacher)
    for row in rows:
        if (row["person"] in kept_apart) == left_out and row["id"] in taught:
            rgb = load_image(folder / row["image"]).rgb
            yield Photo(
                row["id"], row["dataset"], rgb, Face(taught[row["id"]], 1), outlines.get(row["image"])
            )


def fill(polygon: Array, shape: tuple[int, ...]) -> Array:
    """The share of each pixel that the polygon covers."""
    shares = np.zeros(shape[:2], np.float32)
    window = Window.around(polygon, 2, shape)
    if not window.is_empty:
        fine = np.zeros((window.height * 4, window.width * 4), np.uint8)
        corners = ((polygon - (window.left, window.top) + 0.5) * 4 - 0.5) * 16
        cv2.fillPoly(fine, [corners.round().astype(np.int32)], 255, shift=4)
        window.of(shares)[:] = cv2.resize(fine, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA) / 255
    return shares


def _grow(mask: Array, pixels: float) -> Array:
    """Shrinks when `pixels` is negative."""
    side = 2 * max(1, round(abs(pixels))) + 1
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side))
    return (cv2.dilate if pixels > 0 else cv2.erode)((mask > 0.5).astype(np.uint8), disc) > 0


def _between(upper: Array, lower: Array, shape: tuple[int, ...]) -> Array:
    def curve(line: Array) -> Array:
        return CubicSpline(np.linspace(0, 1, len(line)), line, bc_type="natural")(np.linspace(0, 1, 41))

    return fill(np.vstack([curve(upper), curve(lower)[::-1]]), shape)


def teeth(photo: Photo) -> Array:
    """Pixels in or just beside the teacher's mouth opening that are bright and far less red than the lips."""
    points, shape = photo.teacher.points, photo.rgb.shape
    opening, mouth = fill(points[mesh.INNER_LIPS], shape), fill(points[mesh.OUTER_LIPS], shape)
    lips = mouth - opening > 0.5
    if opening.sum() < 0.12 * mouth.sum() or not lips.any():
        return np.zeros(shape[:2], bool)
    red, green, _ = np.moveaxis(photo.rgb + np.float32(4), 2, 0)
    redness = np.log(red / green)
    bright = green > max(np.median(green[lips]), 0.6 * np.percentile(green[opening > 0.5], 90))
    toothlike = (
        bright & (redness < 0.55 * np.median(redness[lips])) & _grow(opening, photo.teacher.size / 100)
    )
    # A shine on the lower lip has the same colour, but does not reach into the opening.
    _, parts = cv2.connectedComponents(toothlike.astype(np.uint8), connectivity=4)
    return toothlike & np.isin(parts, parts[toothlike & _grow(opening, -1)])


def mouth_labels(photo: Photo) -> Pixels:
    """Channels: lips, opening, and how far each pixel's label is trusted."""
    exact = photo.outlines is not None
    lines = photo.outlines[LONDON_LIP_LINES] if exact else photo.teacher.points[mesh.LIP_LINES]
    shape = photo.rgb.shape
    mouth, opening = _between(lines[0], lines[3], shape), _between(lines[1], lines[2], shape)
    if opening.sum() < 0.05 * mouth.sum():
        opening[:] = 0
    trust = np.ones(shape[:2], np.float32)
    if not exact:
        opening = np.maximum(opening, cv2.GaussianBlur(teeth(photo).astype(np.float32), (3, 3), 0.6))
        # The teacher's outer edge is a little off, so it is mostly learnt from the London outlines.
        slack = photo.teacher.size / 120
        trust[_grow(mouth, slack) & ~_grow(mouth, -slack) & ~_grow(opening, 1)] = 0.3
    return (np.dstack([(mouth - opening).clip(0), opening, trust]) * 255).round().astype(np.uint8)


def skin_labels(photo: Photo) -> Pixels:
    """Channels: clear face, nothing, and trust. The hairline comes from GrabCut, seeded by the teacher."""
    crop = skin_crop(photo.teacher)
    rgb, points = crop.cut(photo.rgb), crop.from_picture(photo.teacher.points)
    shape = rgb.shape
    rows = np.arange(shape[0])[:, None]
    oval = fill(points[mesh.OVAL], shape) > 0.5
    eyes = sum(fill(points[eye], shape) for eye in mesh.EYES) > 0.3
    mouth = _grow(fill(points[mesh.OUTER_LIPS], shape), 2)
    nose = _grow(fill(points[[4, 129, 98, 2, 327, 358]], shape), 2)
    features = _grow(eyes, 5) | mouth | nose
    brows = [
        points[[*top, *bottom[::-1]]] for top, bottom in zip(mesh.BROW_TOPS, mesh.BROW_BOTTOMS, strict=True)
    ]
    above_eyes = rows < points[mesh.EYES, 1].mean()
    cheeks = fill(cv2.convexHull(points[[118, 6, 347, 425, 1, 205]])[:, 0], shape) > 0.5

    lab = cv2.cvtColor(cv2.GaussianBlur(rgb, (3, 3), 0.7), cv2.COLOR_RGB2Lab).astype(np.float32)
    usual = np.median(lab[cheeks], axis=0)
    lightness, off_color = lab[..., 0] / usual[0], np.linalg.norm(lab[..., 1:] - usual[1:], axis=2)
    rough = cv2.blur(np.abs(lightness - cv2.blur(lightness, (5, 5))), (5, 5))
    skinlike = (lightness > 0.75) & (off_color < 11) & (rough < 0.03)
    thin = cv2.morphologyEx(lightness, cv2.MORPH_BLACKHAT, np.ones((7, 7)))

    if photo.outlines is not None:
        outlines = crop.from_picture(photo.outlines)
        clear = (fill(outlines[_LONDON_FACE], shape) > 0.5) & ((lightness > 0.45) | ~above_eyes)
        brows = [outlines[brow] for brow in _LONDON_BROWS]
        doubtful = np.zeros_like(clear)
    else:
        raised = points[mesh.OVAL].copy()
        raised[:, 1] -= 0.7 * (points[9, 1] - raised[:, 1]).clip(0)
        possible = _grow(fill(raised, shape), 5) & above_eyes | _grow(oval, 1)
        sure = cheeks | _grow(skinlike & _grow(oval, -4) & (off_color < 8), -1)
        clear = _grab(rgb, possible, _grow(oval, -2) | skinlike, sure, above_eyes)
        doubtful = ~clear & (skinlike & possible | oval & ~above_eyes & (lightness > 0.55) & (off_color < 9))
    brow = sum(fill(each, shape) for each in brows) > 0.4
    if photo.outlines is None:
        doubtful |= _grow(brow, 1) & ~_grow(brow, -1)

    doubtful |= clear & ((lightness < 0.55) | (off_color > 15) | (thin > 0.16))
    frames = (thin > 0.28) & (rows < points[4, 1])
    covered = ((lightness < 0.38) | frames) & ~_grow(eyes, 7)
    clear = (clear & ~covered | features) & ~brow
    trust = ~doubtful | covered | brow & (lightness < 0.85) | _grow(eyes, 3) | mouth | nose

    whole = Window(0, 0, *photo.rgb.shape[1::-1])
    clear, trust = crop.paste(clear.astype(np.float32), whole), crop.paste(trust.astype(np.float32), whole, 1)
    return (np.dstack([clear, 0 * clear, trust]) * 255).round().astype(np.uint8)


def _grab(rgb: Pixels, possible: Array, likely: Array, sure: Array, above_eyes: Array) -> Array:
    seeds = np.select([sure, ~possible, likely], [cv2.GC_FGD, cv2.GC_BGD, cv2.GC_PR_FGD], cv2.GC_PR_BGD)
    # Neck and ears would teach GrabCut that skin is background.
    seen = np.where((possible | above_eyes)[..., None], rgb, rgb[0, 0])
    models = np.zeros((1, 65)), np.zeros((1, 65))
    seeds = cv2.grabCut(seen, seeds.astype(np.uint8), None, *models, 1, cv2.GC_INIT_WITH_MASK)[0]
    return (seeds == cv2.GC_FGD) | (seeds == cv2.GC_PR_FGD)
