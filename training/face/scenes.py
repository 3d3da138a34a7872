"""Training crops: a labelled photo, bent, made up, covered, relit and degraded."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from swatchery.face import mesh
from swatchery.face.crop import Array, Crop, rotation, transform
from swatchery.face.regions import mouth_crop, skin_crop
from swatchery.images.load import Pixels
from training.face import occluders
from training.face.labels import Photo

_SPRITES_OF_A_KIND = 160


@dataclass(frozen=True, slots=True)
class Example:
    photo: Photo
    labels: Pixels


class Scenes:
    def __init__(self, examples: list[Example], *, mouths: bool) -> None:
        self.examples, self.mouths = examples, mouths
        self.crops = [(mouth_crop if mouths else skin_crop)(each.photo.teacher) for each in examples]
        # Outlined photos are few but exact, and the rest of their set has the widest range of skin.
        kinds = [(each.photo.dataset, each.photo.outlines is not None) for each in examples]
        shares = {("london", True): 0.55 if mouths else 0.2, ("london", False): 0.2, ("ymu", False): 0.05}
        chances = np.array([shares.get(kind, 0.33 if mouths else 0.55) / kinds.count(kind) for kind in kinds])
        if mouths:
            chances *= [
                1 + min(2, each.labels[..., 1].sum() / (each.labels[..., 0].sum() + 1)) for each in examples
            ]
        # Deep skin is scarce in every set, so the darkest faces are drawn more often.
        chances *= [2.5 if _skin(each.photo).mean() < 105 else 1 for each in examples]
        self.cumulative = np.cumsum(chances / chances.sum())
        rng = np.random.default_rng(0)
        self.hands = [occluders.hand(rng) for _ in range(_SPRITES_OF_A_KIND)]
        self.hair = [occluders.hair(rng, self._real_hair(rng)) for _ in range(_SPRITES_OF_A_KIND)]
        self.things = [
            occluders.thing(rng, examples[self._pick(rng)].photo.rgb[-70:, :70])
            for _ in range(_SPRITES_OF_A_KIND)
        ]
        self.grain = rng.standard_normal((256, 256, 3), np.float32)
        width, height = self.crops[0].size
        self.grid = np.mgrid[:height, :width][::-1].transpose(1, 2, 0).astype(np.float32).copy()

    def batch(self, rng: Generator, size: int) -> tuple[Pixels, Pixels]:
        pictures, labels = zip(*(self._draw(rng) for _ in range(size)), strict=True)
        return np.stack(pictures), np.stack(labels)

    def _pick(self, rng: Generator) -> int:
        return min(int(np.searchsorted(self.cumulative, rng.random())), len(self.examples) - 1)

    def _real_hair(self, rng: Generator) -> Pixels:
        photo = self.examples[self._pick(rng)].photo
        top, chin = photo.teacher.points[[10, 152]]
        return Crop(tuple(top + 0.22 * (top - chin)), photo.teacher.size / 300, 0, (96, 48)).cut(photo.rgb)

    def _draw(self, rng: Generator) -> tuple[Pixels, Pixels]:
        index = self._pick(rng)
        example, crop = self.examples[index], self.crops[index]
        size, middle = crop.size, np.array(crop.size) / 2
        loose = 1.0 if self.mouths else 0.55
        linear = rotation(rng.normal(0, 0.06)) @ (np.eye(2) + rng.normal(0, 0.06 * loose, (2, 2)))
        linear = crop.matrix[:, :2] @ linear * [rng.choice([-1, 1]), 1] * np.exp(rng.normal(0, 0.06 * loose))
        shift = rng.normal(0, 3.5 * loose * crop.step, 2)
        matrix = np.column_stack([linear, crop.center + shift - linear @ middle])
        bend = cv2.resize(rng.normal(0, 2.6 * loose, (4, 5, 2)).astype(np.float32), size, interpolation=2)
        source = cv2.transform(self.grid + bend, matrix)
        rgb = cv2.remap(example.photo.rgb, source, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        labels = cv2.remap(example.labels, source, None, cv2.INTER_LINEAR)
        points = example.photo.teacher.points
        skin = _skin(example.photo)

        if self.mouths and rng.random() < 0.3:
            rgb = self._recolor_lips(rng, rgb, labels[..., 0], skin)
        if self.mouths and rng.random() < 0.15:
            rgb = self._add_tongue(rng, rgb, labels, skin)
        if not self.mouths and rng.random() < 0.25:
            eyes = transform(points[mesh.EYES].mean(1), cv2.invertAffineTransform(matrix))
            rgb, labels = _cover(rgb, labels, occluders.glasses(rng, eyes, rgb.shape), 0)
        if not self.mouths and rng.random() < 0.35:
            top = (size[0] / 2 + rng.normal(0, 15), rng.uniform(10, 45))
            sprite = _placed(
                self.hair[rng.integers(len(self.hair))], size, top, rng.normal(0, 20), rng.uniform(0.5, 0.85)
            )
            rgb, labels = _cover(rgb, labels, sprite, rng.uniform(0, 0.25))
        if rng.random() < 0.33:
            rgb, labels = _cover(rgb, labels, self._occluder(rng, size, skin), rng.uniform(0, 0.45))
        return self._photograph(rng, rgb), labels

    def _occluder(self, rng: Generator, size: tuple[int, int], skin: Array) -> Array:
        bank = (self.hands, self.hands, self.hands, self.things, self.things, self.hair)[rng.integers(6)]
        scale = (
            rng.uniform(0.6, 2.1 if bank is self.hands else 1.2) if self.mouths else rng.uniform(0.5, 0.95)
        )
        where = np.array(size) * rng.normal((0.5, 0.75), 0.3 if self.mouths else 0.2)
        sprite = _placed(bank[rng.integers(len(bank))], size, tuple(where), rng.normal(0, 65), scale)
        if bank is self.hands:
            tone = skin / occluders.HAND_GREY * rng.uniform(0.85, 1.2) * rng.normal(1, 0.025, 3)
            sprite = cv2.multiply(sprite, (*tone, 1))
        return sprite

    @staticmethod
    def _recolor_lips(rng: Generator, rgb: Pixels, lips: Pixels, skin: Array) -> Pixels:
        """Lipstick of any colour, or lips that barely differ from the skin, as on many deep complexions."""
        now = np.array(cv2.mean(rgb, lips)[:3]) + 1
        red = rng.uniform(70, 220) * np.array([1, rng.uniform(0.1, 0.6), rng.uniform(0.15, 0.7)])
        faint = (skin + now) / 2 * rng.uniform(0.7, 1.1)
        wanted = (red, red, faint, faint, rng.uniform(15, 220, 3))[rng.integers(5)]
        share = cv2.GaussianBlur(lips, (3, 3), 0).astype(np.float32) / 255
        return cv2.blendLinear(cv2.multiply(rgb, (*(wanted / now), 0)), rgb, share, 1 - share)

    def _add_tongue(self, rng: Generator, rgb: Pixels, labels: Pixels, skin: Array) -> Pixels:
        spot = (self.grid - rng.normal((64, 56), 4)) / rng.uniform((14, 7), (28, 16))
        bulge = (1 - (spot**2).sum(2)).clip(0)
        share = (cv2.blur(cv2.erode(labels[..., 1], None), (3, 3)) / 255 * (4 * bulge).clip(0, 1)).astype(
            "f4"
        )
        pink = skin[0] * rng.uniform(0.5, 1) * rng.normal((1, 0.52, 0.54), 0.04)
        tongue = cv2.convertScaleAbs((0.6 + 0.4 * bulge[..., None]) * pink)
        return cv2.blendLinear(tongue, rgb, share, 1 - share)

    def _photograph(self, rng: Generator, rgb: Pixels) -> Pixels:
        size = rgb.shape[1::-1]
        if rng.random() < 0.08:
            rgb = cv2.cvtColor(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        # A steep curve and a low gain together turn fair skin deep, shine and all.
        gamma = np.exp(rng.normal(0.05, 0.25) + rng.normal(0, 0.04, 3))
        gain = np.exp(rng.normal(0, 0.07, 3)) * (
            rng.uniform(0.2, 0.7) if rng.random() < 0.2 else rng.uniform(0.8, 1.2)
        )
        curve = (255 * gain * np.linspace(0, 1, 256)[:, None] ** gamma).astype(np.float32)
        light = np.exp(rng.normal(0, rng.choice([0.03, 0.2]), (3, 3, 1))).repeat(3, 2).astype(np.float32)
        lit = cv2.LUT(rgb, curve[:, None]) * cv2.resize(light, size)
        shrink = rng.uniform(1, 3.5 if self.mouths else 2.2) if rng.random() < 0.3 else 1
        lit = cv2.resize(lit, None, fx=1 / shrink, fy=1 / shrink)
        top, left = rng.integers(90, size=2)
        grain = self.grain[top : top + lit.shape[0], left : left + lit.shape[1]]
        rgb = cv2.addWeighted(lit, 1, grain, rng.exponential(1.8), 0, dtype=cv2.CV_8U)
        if rng.random() < 0.15:
            rgb = cv2.imdecode(
                cv2.imencode(".jpg", rgb, [cv2.IMWRITE_JPEG_QUALITY, int(rng.uniform(35, 85))])[1], 1
            )
        return cv2.resize(rgb, size)


def _skin(photo: Photo) -> Array:
    x, y = photo.teacher.points[mesh.CHEEKS.ravel()].astype(int).T
    height, width = photo.rgb.shape[:2]
    return np.median(photo.rgb[y.clip(0, height - 1), x.clip(0, width - 1)], axis=0)


def _placed(
    sprite: Array, size: tuple[int, int], center: tuple[float, ...], degrees: float, scale: float
) -> Array:
    middle = occluders.SIDE / 2
    matrix = cv2.getRotationMatrix2D((middle, middle), degrees, scale)
    matrix[:, 2] += np.array(center) - middle
    return cv2.warpAffine(sprite, matrix, size)


def _cover(rgb: Pixels, labels: Pixels, sprite: Array, shadow: float) -> tuple[Pixels, Pixels]:
    alpha = sprite[..., 3].clip(0, 1)
    shade = 1 - np.float32(shadow) * cv2.blur(alpha, (9, 9), anchor=(4, 7))
    behind = cv2.multiply(rgb, cv2.merge([shade] * 3), dtype=cv2.CV_8U)
    front = cv2.convertScaleAbs(cv2.cvtColor(sprite, cv2.COLOR_RGBA2RGB))
    hidden = np.zeros_like(labels)
    hidden[..., 2] = 255
    solid = np.minimum(1.4 * alpha, 1)
    return cv2.blendLinear(front, behind, alpha, 1 - alpha), cv2.blendLinear(hidden, labels, solid, 1 - solid)
