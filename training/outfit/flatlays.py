"""Masks for garments that nobody is wearing, and new flat lays composed from them."""

import cv2
import numpy as np
from scipy import ndimage

from swatchery.clothes.framing import GRID, HEIGHT, LAYERS, WIDTH
from swatchery.color.spaces import rgb_to_lab
from swatchery.images.load import Pixels
from swatchery.models.dinov2 import dinov2_tokens

UNKNOWN = 255
Labelled = tuple[Pixels, Pixels]
"""A photo and its mask."""


def cut_out(rgb: Pixels, label: int) -> Labelled | None:
    """A pack shot's mask, or None where the backdrop is not plain or the garment fades into it."""
    lab = rgb_to_lab(rgb)
    left, right = (np.median(side, axis=1, keepdims=True) for side in (lab[:, :4], lab[:, -4:]))
    backdrop = left + (right - left) * np.linspace(0, 1, lab.shape[1])[:, None]
    distance = np.linalg.norm(lab - backdrop, axis=-1)
    loose, strict = (ndimage.binary_fill_holes(distance > limit) for limit in (7, 15))
    if strict.mean() < 0.05 or strict.sum() < 0.92 * loose.sum() or strict[[0, -1]].any():
        return None
    if (strict & (distance < 4)).sum() > 0.01 * strict.sum():  # a gap under an arm, or a white print
        return None
    inside = strict & (distance > 0.4 * ndimage.maximum_filter(distance, 3)) | ndimage.binary_erosion(strict)
    return rgb, inside.astype(np.uint8) * label


def rough_mask(rgb: Pixels, label: int) -> Labelled | None:
    """For one garment on a bed or floor: split DINOv2's patches in two, then let GrabCut find the edge."""
    patches = dinov2_tokens(rgb, GRID, LAYERS)[1:, -384:]
    patches /= np.linalg.norm(patches, axis=1, keepdims=True)
    rows, columns = np.indices(GRID).reshape(2, -1) / (np.array(GRID)[:, None] - 1) - 0.5
    reach = np.hypot(rows, columns)
    inside, outside = reach < 0.25, reach > 0.56
    for _ in range(4):
        centres = [patches[group].mean(axis=0) for group in (inside, outside)]
        score = patches @ (centres[0] / np.linalg.norm(centres[0]) - centres[1] / np.linalg.norm(centres[1]))
        inside, outside = score > 0, score <= 0
    if not 0.15 < inside.mean() < 0.85 or inside[reach > 0.56].mean() > 0.3:
        return None
    smooth = cv2.resize(score.reshape(GRID), rgb.shape[1::-1], interpolation=cv2.INTER_LINEAR)
    guess = smooth > 0
    trimap = np.where(guess, cv2.GC_PR_FGD, cv2.GC_PR_BGD).astype(np.uint8)
    trimap[ndimage.binary_erosion(guess, iterations=12)] = cv2.GC_FGD
    trimap[~ndimage.binary_dilation(guess, iterations=12)] = cv2.GC_BGD
    cv2.setRNGSeed(0)
    cv2.grabCut(rgb.copy(), trimap, None, None, None, 1, cv2.GC_INIT_WITH_MASK)
    cut = (trimap & 1).astype(bool)
    if (cut & guess).sum() < 0.85 * (cut | guess).sum():
        return None
    return rgb, np.where(cut == guess, cut * label, UNKNOWN).astype(np.uint8)


def compose(garments: list[Labelled], backdrop: Pixels, rng: np.random.Generator) -> Labelled:
    """Lay the garments on the backdrop, one above or beside the other, each askew and with a shadow."""
    stacked = rng.random() < 0.6
    width, height = (WIDTH, HEIGHT) if stacked or len(garments) == 1 else (HEIGHT, 300)
    canvas = cv2.resize(backdrop, (width, height), interpolation=cv2.INTER_CUBIC).astype(np.float32)
    labels = np.zeros((height, width), np.uint8)
    for place, (rgb, mask) in reversed(list(enumerate(garments))):
        x, y, wide, tall = cv2.boundingRect(mask)
        along = (place + 0.5) / len(garments)
        centre = np.array([0.5, along] if stacked else [along, 0.5]) + rng.normal(0, 0.03, 2)
        room = (width, height / len(garments)) if stacked else (width / len(garments), height)
        scale = min(room[0] / wide, room[1] / tall) * rng.uniform(0.75, 1.1)
        angle = rng.normal(0, 8) if rng.random() < 0.9 else rng.uniform(-90, 90)
        matrix = cv2.getRotationMatrix2D((x + wide / 2, y + tall / 2), angle, scale)
        matrix[:, 2] += centre * (width, height) - (x + wide / 2, y + tall / 2)
        # Eroded, or a rim of the studio's backdrop would give the edge away.
        inner = cv2.erode((mask > 0).astype(np.float32), np.ones((3, 3)))
        alpha = cv2.warpAffine(inner, matrix, (width, height))
        shadow = np.roll(cv2.GaussianBlur(alpha, (0, 0), 3), rng.integers(-4, 5, 2), (0, 1))
        canvas *= 1 - rng.uniform(0, 0.5) * shadow[..., None]
        cloth = cv2.warpAffine(rgb, matrix, (width, height), flags=cv2.INTER_CUBIC)
        canvas += alpha[..., None] * (cloth - canvas)
        labels[alpha > 0.5] = mask.max()
    return canvas.astype(np.uint8), labels


def surface(rng: np.random.Generator) -> Pixels:
    """A made-up wall, sheet or floor: a colour with mottling, and sometimes boards."""
    color = rng.uniform(40, 250) + rng.normal(0, 22, 3)
    shade = np.ones((HEIGHT, WIDTH))
    for cells in (3, 12, 50, 200):
        noise = rng.normal(0, rng.uniform(0, 0.06), (cells, max(2, cells // rng.choice([1, 1, 8]))))
        shade += cv2.resize(noise, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)
    if rng.random() < 0.3:
        shade[:: rng.integers(20, 80)] *= 0.6
    return np.clip(shade[..., None] * color, 0, 255).astype(np.uint8)
