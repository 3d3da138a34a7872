"""The seeded, augmented views that the decoder learns from. DINOv2 is frozen, so each is encoded once."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np

from swatchery.clothes.framing import HEIGHT, WIDTH, Frame
from swatchery.clothes.garment import Slot
from swatchery.images.load import Pixels
from training.outfit import flatlays
from training.outfit.data import Photo, face_close_up, photos, without_clothes
from training.outfit.flatlays import Labelled

Item = TypeVar("Item")
View = tuple[str, Pixels, Pixels]
"""Its kind, the network's input, and each class's cover (0..255) at half that size; none means unknown."""


def training_views(data: Path, seed: int) -> Iterator[View]:
    rng = np.random.default_rng(seed)
    people = photos(data / "clothes/parsing.jsonl", "train")
    scenery = [patch for photo in people if (patch := _scenery(photo)) is not None]
    yield from _unworn(data, scenery, rng)
    yield from _empty(data, scenery, rng)
    for photo in people:
        yield from _worn(photo, rng)


def view(kind: str, rgb: Pixels, mask: Pixels, frame: Frame | None = None) -> View:
    frame = frame or Frame.whole(rgb)
    classes = (mask[..., None] == np.arange(4)).astype(np.uint8) * 255
    cover = cv2.resize(
        frame.view(classes, padding=0), (WIDTH // 2, HEIGHT // 2), interpolation=cv2.INTER_AREA
    )
    return kind, frame.view(rgb), cover


def _worn(photo: Photo, rng: np.random.Generator) -> Iterator[View]:
    rgb, mask = photo.rgb, photo.mask
    if not mask.any():
        return
    yield view("close", rgb, mask, Frame.around(mask > 0))
    # Dresses are under a third of the photos and most of the errors.
    for _ in range(3 if (mask == Slot.FULL.label).any() else 2):
        varied, labels = _vary(rgb, mask, rng)
        yield view("close", varied, labels, Frame.around(labels > 0, rng.uniform(0.04, 0.2)))
    varied, labels = _vary(rgb, mask, rng)
    if rng.random() < 0.3:
        varied, labels = _from_afar(varied, labels, rng)
    yield view("whole", varied, labels)
    if rng.random() < 0.6:
        varied, labels = _vary(rgb, mask, rng)
        yield view("part", varied, labels, _half_body(labels, rng))


def _vary(rgb: Pixels, mask: Pixels, rng: np.random.Generator) -> Labelled:
    """Other dyes, light, tilt and side. Each slot is dyed apart, and skin keeps its colour."""
    lab = cv2.cvtColor(rgb.astype(np.float32) / 255, cv2.COLOR_RGB2Lab)
    for slot in Slot:
        if rng.random() < 0.4 and (mask == slot.label).any():
            alpha = cv2.GaussianBlur((mask == slot.label).astype(np.float32), (0, 0), 0.8)[..., None]
            turn = rng.uniform(0, 2 * np.pi)
            rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
            dyed = lab[..., 1:] @ rotation + rng.normal(0, 0.15, 2) * np.minimum(lab[..., :1], 50)
            lab[..., 1:] += alpha * (dyed - lab[..., 1:])
    lab[..., 1:] *= rng.uniform(0.7, 1.25)
    lit = cv2.cvtColor(lab, cv2.COLOR_Lab2RGB) ** np.exp(rng.normal(0, 0.2)) * rng.normal(1, 0.04, 3)
    height, width = mask.shape
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), rng.normal(0, 5), 1)
    varied = np.clip(255 * lit, 0, 255).astype(np.uint8)
    varied = cv2.warpAffine(
        varied, matrix, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT
    )
    classes = (mask[..., None] == np.arange(4)).astype(np.uint8) * 255
    labels = cv2.warpAffine(classes, matrix, (width, height), borderMode=cv2.BORDER_REFLECT).argmax(axis=-1)
    side = rng.choice([1, -1])
    return varied[:, ::side].copy(), labels[:, ::side].astype(np.uint8)


def _from_afar(rgb: Pixels, mask: Pixels, rng: np.random.Generator) -> Labelled:
    """A wider photo with a smaller figure, made by mirroring the scenery beside the figure."""
    height, width = mask.shape
    x, _, wide, _ = cv2.boundingRect(mask)
    left, right = rng.integers(0, width, 2)
    top, bottom = rng.integers(0, height // 4, 2)
    before = np.pad(np.arange(max(x - 15, 1)), (left, 0), "symmetric")[:left]
    after = np.pad(np.arange(min(x + wide + 15, width - 1), width), (0, right + 1), "symmetric")[-right - 1 :]
    at = np.ix_(np.pad(np.arange(height), (top, bottom), "edge"), np.r_[before, :width, after])
    return rgb[at], mask[at]


def _half_body(mask: Pixels, rng: np.random.Generator) -> Frame:
    """Head to hips, head to chest, or waist down, as shops and selfies crop."""
    x, y, wide, tall = cv2.boundingRect(mask)
    start, end = ((-0.25, 0.6), (-0.25, 0.6), (-0.25, 0.3), (0.05, 0.65), (0.35, 1.1))[rng.integers(5)]
    y0, y1 = (int(np.clip(y + tall * (edge + rng.normal(0, 0.04)), 0, len(mask))) for edge in (start, end))
    half = (y1 - y0) * rng.uniform(0.33, 0.5)
    centre = x + wide * rng.normal(0.5, 0.06)
    return Frame(max(int(centre - half), 0), y0, min(int(centre + half), mask.shape[1]), y1)


def _scenery(photo: Photo) -> Pixels | None:
    """The wider strip beside the figure."""
    rgb = photo.rgb
    x, _, wide, _ = cv2.boundingRect(photo.mask)
    strip = max(rgb[:, : max(x - 15, 0)], rgb[:, x + wide + 15 :], key=lambda side: side.shape[1])
    if strip.shape[1] < rgb.shape[1] // 4:
        return None
    return np.hstack([strip, strip[:, ::-1], strip])


def _unworn(data: Path, scenery: list[Pixels], rng: np.random.Generator) -> Iterator[View]:
    garments = photos(data / "clothes/garments.jsonl", "train")
    cut: dict[Slot, list[Labelled]] = {slot: [] for slot in Slot}
    for photo in garments + photos(data / "clothes/pair_items.jsonl", "train")[::3]:
        slot, source = Slot(photo.row["slot"]), photo.row.get("dataset", "mango")
        if source in ("mango", "pack-shot") and (found := flatlays.cut_out(photo.rgb, slot.label)):
            cut[slot].append(found)
        elif source in ("cc0", "flat-lay") and (found := flatlays.rough_mask(photo.rgb, slot.label)):
            yield view("laid", *found)
    if not all(cut.values()):
        return

    def pick(slot: Slot) -> Labelled:
        return cut[slot][rng.integers(len(cut[slot]))]

    for slot in [*Slot, Slot.UPPER, Slot.LOWER] * 36:
        rgb, mask = pick(slot)
        if rng.random() < 0.4:  # pale cloth on a pale backdrop, which `cut_out` cannot label
            grey = rgb.mean(axis=-1, keepdims=True)
            pale = rng.uniform(205, 245) + rng.normal(0, 4, 3) + (grey - np.median(grey[mask > 0])) * 0.5
            pale = np.clip(pale, 0, 255).astype(np.uint8)
            edge = (cv2.dilate(mask, np.ones((3, 3))) > 0) & (cv2.erode(mask, np.ones((3, 3))) == 0)
            rgb = np.where(mask[..., None] > 0, pale, rgb)
            rgb[edge] = cv2.medianBlur(rgb, 5)[edge]
        yield view("pack", rgb, mask, Frame.around(mask > 0) if rng.random() < 0.6 else None)
    for slots in [
        [Slot.UPPER, Slot.LOWER],
        [Slot.UPPER, Slot.LOWER],
        [Slot.FULL],
        [Slot.UPPER],
        [Slot.LOWER],
    ] * 50:
        backdrop = flatlays.surface(rng) if rng.random() < 0.7 or not scenery else _any(scenery, rng)
        yield view("composed", *flatlays.compose([pick(slot) for slot in slots], backdrop, rng))


def _empty(data: Path, scenery: list[Pixels], rng: np.random.Generator) -> Iterator[View]:
    found = without_clothes(data, "train")
    images = [_any(found["makeup"], rng).rgb for _ in range(170 * bool(found["makeup"]))]
    images += [face_close_up(_any(found["faces"], rng)) for _ in range(90 * bool(found["faces"]))]
    images += [_any(scenery, rng)[: rng.integers(120, 400)] for _ in range(70 * bool(scenery))]
    images += [flatlays.surface(rng) for _ in range(20)]
    images += [np.full((*rng.integers(200, 400, 2), 3), rng.integers(0, 256, 3), np.uint8) for _ in range(10)]
    for rgb in images:
        yield view("empty", rgb, np.zeros(rgb.shape[:2], np.uint8))


def _any(items: list[Item], rng: np.random.Generator) -> Item:
    return items[rng.integers(len(items))]
