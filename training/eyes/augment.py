"""Batches of eyes that differ in everything but whose they are."""

from collections import defaultdict

import cv2
import numpy as np

from swatchery.face.crop import Array
from swatchery.face.eyes.align import SIDE
from swatchery.images.load import Pixels
from training.eyes.crops import MADE_UP, MARGIN, Photo

_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None]
_LUMA = np.array([0.3, 0.59, 0.11])
_ACROSS = np.linspace(-1, 1, SIDE, dtype=np.float32)
_REAL_MAKEUP_WEIGHT = 2.5


class People:
    def __init__(self, photos: list[Photo]) -> None:
        albums = defaultdict(list)
        for photo in photos:
            albums[photo.person].append(photo)
        self.albums = list(albums.values())
        # The few people seen both bare and made up teach the most.
        chances = np.array(
            [_REAL_MAKEUP_WEIGHT if any(p.makeup for p in album) else 1 for album in self.albums]
        )
        self._chances = chances / chances.sum()

    def batch(self, rng: np.random.Generator, people: int, each: int, blended: float) -> tuple[Pixels, Array]:
        """`each` crops in a row for each person, and how much of every real person each person is.

        A share `blended` are two real people's eyes laid over each other, which makes many more people.
        """
        chosen = rng.choice(len(self.albums), (people, 2), replace=False, p=self._chances)
        crops, shares = [], np.zeros((people, len(self.albums)), np.float32)
        for row, pair in zip(shares, chosen, strict=True):
            first, second = (np.resize(rng.permutation(len(self.albums[one])), each) for one in pair)
            share = rng.uniform(0.5, 0.75) if rng.random() < blended else 1.0
            row[pair] = share, 1 - share
            for one, other in zip(first, second, strict=True):
                crop = made_up(rng, self.albums[pair[0]][one])
                if share < 1:
                    crop = cv2.addWeighted(
                        crop, share, made_up(rng, self.albums[pair[1]][other]), 1 - share, 0
                    )
                crops.append(photographed(rng, crop))
        return np.stack(crops), shares


def made_up(rng: np.random.Generator, photo: Photo, chance: float = 0.4) -> Pixels:
    """One eye, sometimes with try-on's eyeshadow and foundation, and with liner and brow pencil."""
    eye = rng.integers(2)
    if photo.makeup or rng.random() > chance:
        return np.asarray(photo.crops[0, eye])
    crop = photo.crops[rng.integers(MADE_UP + 1), eye]
    upper, lower, brow = np.split(photo.lines[eye], [9, 18])
    ink = np.zeros(crop.shape[:2], np.uint8)

    def stroke(points: Array, width: int, strength: float) -> None:
        cv2.polylines(
            ink, [np.rint(points * 8).astype(np.int32)], False, 255 * strength, width, cv2.LINE_AA, 3
        )

    if rng.random() < 0.5:
        cv2.fillPoly(ink, [np.rint(brow + np.array([0, 1])).astype(np.int32)], 255 * rng.uniform(0.05, 0.3))
    if rng.random() < 0.6:
        stroke(lower[rng.integers(4) :] + np.array([0, 1]), 2, rng.uniform(0.2, 0.8))
    if rng.random() < 0.85:
        width = int(rng.integers(2, 5))
        wing = upper[-1] + rng.uniform(0, 9) * np.array([1, -rng.uniform(0.1, 0.7)])
        stroke(np.vstack([upper[1:], wing]) - np.array([0, width / 2]), width, rng.uniform(0.5, 0.92))
    left = 255 - cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.8, 1.8))
    return np.asarray(cv2.multiply(crop, cv2.merge([left] * 3), scale=1 / 255))


def photographed(rng: np.random.Generator, crop: Pixels) -> Pixels:
    """With another camera, light and filter, and a slightly different fit of the frame."""
    middle = (SIDE - 1) / 2
    turn = np.eye(2) * rng.normal(1, 0.025) + rng.normal(0, 0.022, (2, 2))
    shift = middle + MARGIN - turn @ [middle, middle] + rng.normal(0, 1.3, 2)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    seen: Array = cv2.warpAffine(
        crop, np.c_[turn, shift], (SIDE, SIDE), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    if rng.random() < 0.1:  # a tight face crop ends just above the brow
        edge = rng.integers(4, 20)
        seen[:edge] = seen[edge]
    if rng.random() < 0.5:
        x, y = rng.normal(0, 0.17, 2).astype(np.float32)
        light = np.exp(x * _ACROSS + y * _ACROSS[:, None])
        seen = cv2.multiply(seen, cv2.merge([light] * 3), dtype=cv2.CV_8U)
    if rng.random() < 0.85:
        color = 0 if rng.random() < 0.05 else rng.uniform(0.6, 1.35)
        seen = cv2.transform(seen, color * np.eye(3) + (1 - color) * _LUMA)
        gain, haze = np.exp(rng.normal(-0.03, 0.15) + rng.normal(0, 0.055, 3)), rng.normal(0, 0.05)
        curve = haze + (1 - haze) * gain * _LEVELS ** np.exp(rng.normal(0, 0.2))
        seen = cv2.LUT(seen, (255 * curve).clip(0, 255).astype(np.uint8)[None])
    if rng.random() < 0.45:
        small = int(rng.integers(26, 72))
        seen = cv2.resize(cv2.blur(seen, (2, 2), anchor=(0, 0)) if small < 40 else seen, (small, small))
        if rng.random() < 0.5:
            seen = cv2.imdecode(
                cv2.imencode(".jpg", seen, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 95))])[1], 1
            )
        seen = cv2.resize(seen, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    if rng.random() < 0.25:  # hair, a hand or the frame of glasses
        (x, y), (width, height) = rng.integers(-10, SIDE - 10, 2), rng.integers(12, 40, 2)
        seen[max(y, 0) : y + height, max(x, 0) : x + width] = rng.uniform(0, 200) * rng.uniform(0.7, 1, 3)
    return seen
