"""Frames a subject, lights it and sets it on a backdrop."""

import cv2
import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import Floats
from swatchery.images.load import Pixels
from swatchery.studio.artwork import backdrop
from swatchery.studio.chance import noise, pick, weighted
from swatchery.studio.colors import family_color
from swatchery.studio.lettering import word, write
from swatchery.studio.light import dimmed, soft, stretched
from swatchery.studio.shapes import extent, moved, oval, turned
from swatchery.studio.sketch import Layer, Sketch, flat, over
from swatchery.studio.stage import Stage, Subject


def _viewpoint(stage: Stage, subject: Subject) -> Floats:
    """A homography of the sketch's units that keeps their size near its middle."""
    view = np.eye(3)
    if not stage.quirk(subject.tilt):
        return view
    x, y, width, height = extent(subject.sketch.points())
    view[:2, 2] = -x - width / 2, -y - height / 2
    spin, lean = np.eye(3), np.eye(3)
    spin[:2, :2] = turned(np.eye(2), stage.between(-1, 1) * pick(stage.rng, (0, 10, 25, 45, 45))).T
    if stage.maybe(0.7):
        lean[1, 1] = stage.between(0.62, 1)
        lean[2, :2] = np.array([stage.between(-0.15, 0.15), stage.between(-0.38, 0.05)]) / max(width, height)
    return lean @ spin @ view


def _frame(stage: Stage, subject: Subject, size: int) -> Layer:
    view = _viewpoint(stage, subject)
    x, y, wide, tall = extent(
        np.asarray(cv2.perspectiveTransform(subject.sketch.points()[None], view)[0], float)
    )
    framing = "square" if stage.plain else weighted(stage.rng, {"square": 5, "tight": 2.5, "free": 2.5})
    aspect, fill = 1.0, 0.8
    if framing == "tight" or (subject.cropped and not stage.plain):
        aspect, fill = float(np.clip(wide / tall, 0.12, 5)), stage.between(0.93, 1.01)
    elif not stage.plain:
        aspect = pick(stage.rng, (0.67, 0.75, 0.8, 1.33, 1.5)) if framing == "free" else 1
        least = min(0.85, 0.25 + 0.035 * len(stage.materials) ** 0.5)
        fill = least + (1 - least) * stage.rng.random() ** 0.45
    width, height = (size, round(size / aspect)) if aspect > 1 else (round(size * aspect), size)
    scale = min(width / wide, height / tall) * (1.06 if subject.cropped else fill)
    place = np.full(2, 0.5) if stage.plain else np.clip(stage.rng.normal(0.5, 0.16, 2), 0, 1)
    slack = np.array([width - wide * scale, height - tall * scale])
    zoom = np.diag([scale, scale, 1])
    origin = np.rint(np.array([x, y]) * scale - slack * place)
    return subject.sketch.render(scale).warped(zoom @ view @ np.linalg.inv(zoom), origin, width, height)


def _shadow(stage: Stage, alpha: Pixels, lift: float) -> Floats:
    height, width = alpha.shape
    small = stretched(alpha, max(1, height // 4), max(1, width // 4)) * np.float32(1 / 255)
    reach = max(small.shape) * lift * (0.02 if stage.plain else stage.between(0.005, 0.035))
    offset = np.array([[1, 0, reach * (0.5 if stage.plain else stage.between(-1, 1))], [0, 1, reach * 0.7]])
    cast = soft(np.asarray(cv2.warpAffine(small, offset, small.shape[::-1]), np.float32), reach * 1.2)
    gain = 1 - cast * (0.26 if stage.plain else stage.between(0.1, 0.45))
    return np.asarray(cv2.resize(gain, (width, height)), np.float32)


def _strew(stage: Stage, ground: Pixels) -> Pixels:
    """Confetti, crumbs, a sticker or a caption on the backdrop."""
    height, width = ground.shape[:2]
    size = max(height, width)
    color = family_color(stage.rng, pick(stage.rng, ("bright", "dark", "warm", "pink")))
    litter = Sketch()
    if stage.maybe(0.45):
        spots = stage.rng.random((stage.rng.integers(6, 40), 3)) * (
            width,
            height,
            size * stage.between(0.01, 0.05),
        )
        litter.fill([oval(x, y, side + 1, side + 1) for x, y, side in spots], flat(color))
    else:
        side = size * stage.between(0.12, 0.22)
        x, y = (
            pick(stage.rng, (side * 0.6, width - side * 0.6)),
            pick(stage.rng, (side * 0.6, height - side * 0.6)),
        )
        sticker = stage.maybe(0.6)
        if sticker:
            litter.fill(moved(oval(0, 0, side, side), x - side / 2, y - side / 2), flat(color))
        write(
            litter,
            word(stage.rng).upper(),
            (255,) * 3 if sticker else color,
            (x, y),
            (side * 0.8, side),
            weight=2,
        )
    rgba = litter.render(1).warped(np.eye(3), np.zeros(2), width, height).rgba
    return over(np.ascontiguousarray(rgba[..., :3]), rgba[..., 3], ground)


def _worn(stage: Stage, rgb: Pixels) -> Pixels:
    """Uneven light, and what resizing and saving do to a shop's photo."""
    height, width = rgb.shape[:2]
    if stage.maybe(0.25):
        rgb = dimmed(rgb, 1 + noise(stage.rng, height, width, max(height, width)) * 0.025)
    if stage.maybe(0.25):
        rgb = np.asarray(cv2.GaussianBlur(rgb, (5, 5), stage.between(0.4, 1.2)), np.uint8)
    elif stage.maybe(0.2):
        rgb = np.asarray(cv2.addWeighted(rgb, 1.6, cv2.blur(rgb, (3, 3)), -0.6, 0), np.uint8)
    if stage.maybe(0.4):
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(stage.between(55, 95))]
        saved = cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), quality)[1]
        rgb = np.ascontiguousarray(np.asarray(cv2.imdecode(saved, cv2.IMREAD_COLOR), np.uint8)[..., ::-1])
    return rgb


def photograph(stage: Stage, subject: Subject, size: int, balance: bool) -> tuple[Pixels, NDArray[np.uint16]]:
    """The picture and its labels. `balance` makes the one shade's shading average to its colour."""
    layer = _frame(stage, subject, size)
    height, width = layer.labels.shape
    alpha = np.asarray(cv2.extractChannel(layer.rgba, 3), np.uint8)
    scene = np.full((1, 1, 3), 252, np.uint8)
    if not stage.plain:
        scene = backdrop(stage.rng, stage.props.pictures, 0.24 if subject.tilt > 0.25 else 0.1)
    ground = stretched(scene, height, width)
    if stage.quirk(0.12):
        ground = _strew(stage, ground)
    if stage.plain or stage.maybe(0.55):
        ground = dimmed(ground, _shadow(stage, alpha, subject.lift))
    rgb = over(np.asarray(cv2.cvtColor(layer.rgba, cv2.COLOR_RGBA2RGB), np.uint8), alpha, ground)
    if balance:
        shown = (layer.labels == 1).view(np.uint8)
        for _ in range(2):
            error = np.append(stage.color - cv2.mean(rgb, shown)[:3], 0)
            cv2.add(rgb, error, rgb, shown)
    return rgb if stage.plain else _worn(stage, rgb), layer.labels
