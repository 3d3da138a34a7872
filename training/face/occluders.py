"""Generated things that get in front of a face. A sprite is RGBA float32, with colour in 0..255."""

import cv2
import numpy as np
from numpy.random import Generator

from swatchery.face.crop import Array
from swatchery.images.load import Pixels

SIDE = 192
HAND_GREY = 128
"""A hand's colour is its shading about this level, to be multiplied by the skin of the face it covers."""
_Y, _X = np.mgrid[:SIDE, :SIDE].astype(np.float32)


def noise(rng: Generator, across: int, down: int | None = None) -> Array:
    coarse = rng.standard_normal((down or across, across), np.float32)
    return cv2.resize(coarse, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)


def hand(rng: Generator) -> Array:
    """Rounded fingers with nails and knuckle creases, on a palm."""
    height, tint = np.zeros((SIDE, SIDE), np.float32), np.ones((SIDE, SIDE, 3), np.float32)
    x, y = _X + 2 * noise(rng, 5), _Y + 2 * noise(rng, 5)

    def limb(base: Array, tip: Array, radius: float, *, finger: bool) -> None:
        run = tip - base
        along = (((x - base[0]) * run[0] + (y - base[1]) * run[1]) / (run @ run)).clip(0, 1)
        away = np.hypot(x - base[0] - along * run[0], y - base[1] - along * run[1])
        bulge = np.sqrt(((radius * (1.1 - 0.22 * along)) ** 2 - away**2).clip(0)) * min(1, 14 / radius)
        np.maximum(height, bulge, out=height)
        if finger:
            for joint in (0.4, 0.72):
                crease = np.exp(-(((along - joint) / 0.05) ** 2)) * (1 + np.sin(along * rng.uniform(90, 160)))
                tint[:] *= (1 - rng.uniform(0, 0.1) * crease * (bulge > 0))[..., None] ** [0.7, 1, 1]
            tint[np.hypot(x - tip[0], y - tip[1]) < 0.6 * radius] *= nail

    nail = rng.choice([[1, 1, 1], [1.1, 1.05, 1.12], rng.uniform(0.2, 1.2, 3)], p=[0.5, 0.4, 0.1])
    radius, spread, count = rng.uniform(8, 12), rng.uniform(0, 1) ** 2, rng.choice([1, 2, 4, 4, 4, 4])
    for place in np.arange(count) - (count - 1) / 2:
        base = np.array([96 + place * radius * 1.9, 115])
        tip = base + np.array([place * (14 * spread - 2), abs(place) * 10 - rng.uniform(80, 98)])
        limb(base, tip + rng.normal(0, 1.5, 2), radius, finger=True)
    limb(np.array([96, 135]), np.array([96 + rng.normal(0, 8), 200]), radius * 3.8, finger=False)
    limb(np.array([115, 175]), np.array([160, 105]) + rng.normal(0, 10, 2), radius * 1.1, finger=True)
    smooth = cv2.GaussianBlur(height, (0, 0), 1.5)
    slope_y, slope_x = np.gradient(smooth)
    light = rng.normal(0, 0.12, 2)
    rim = rng.uniform(0.1, 0.45) * np.exp(-smooth / 4)
    shade = 1.05 - rim + light[0] * np.tanh(slope_x) + light[1] * np.tanh(slope_y)
    shade += 0.04 * noise(rng, 8) + 0.015 * noise(rng, 80)
    color = HAND_GREY * tint * shade.clip(0.2)[..., None] ** [0.8, 1.05, 1.1]
    return np.dstack([color, cv2.GaussianBlur((height > 0).astype(np.float32), (0, 0), 0.9)]).astype(
        np.float32
    )


def hair(rng: Generator, real: Pixels) -> Array:
    """Locks hanging from the top edge, straight or wavy, textured with strands or with real hair."""
    alpha, shade = np.zeros((SIDE, SIDE), np.uint8), np.full((SIDE, SIDE), 110, np.uint8)
    t = np.linspace(0, 1, 14)
    reach, sweep, wave = rng.uniform(80, 180), rng.normal(0, 30), rng.choice([0, 2, 7])
    for _ in range(rng.choice([1, 3, 14, 30, 30])):
        root, length, bend = rng.uniform(15, 175), reach * rng.uniform(0.75, 1), sweep + rng.normal(0, 12)
        curl, level = wave * np.sin(t * rng.uniform(6, 18) + rng.uniform(0, 6)), rng.uniform(85, 160)
        for _ in range(26):
            x = root + rng.normal(0, 7) * (1 - 0.6 * t) + (bend + rng.normal(0, 3)) * t**2 + curl
            strand = [(np.stack([x, t * length * rng.uniform(0.8, 1)], 1) * 8).astype(np.int32)]
            cv2.polylines(alpha, strand, False, 255, 1, cv2.LINE_AA, 3)
            cv2.polylines(shade, strand, False, level * rng.uniform(0.7, 1.3), 1, cv2.LINE_AA, 3)
    if rng.random() < 0.35:
        color = cv2.resize(real, (SIDE, SIDE)) * (shade[..., None] / 120) ** 0.5
    else:
        warmth = rng.uniform(0, 1)
        base = rng.uniform(20, 210) * np.array([1, 1 - warmth * rng.uniform(0.1, 0.35), 1 - 0.5 * warmth])
        color = base * (shade / 128 * (1 + 0.12 * noise(rng, 5)))[..., None]
    return np.dstack([color.clip(0, 255), cv2.GaussianBlur(alpha / 255, (0, 0), 0.9)]).astype(np.float32)


def thing(rng: Generator, texture: Pixels) -> Array:
    """A cup, phone, mask, microphone or straw: a blob, slab or rod that is plain or textured."""
    shape = np.zeros((SIDE, SIDE), np.uint8)
    if rng.random() < 0.5:
        shape[np.hypot(_X - 96, _Y - 96) + 9 * noise(rng, 4) < rng.uniform(35, 75)] = 1
    else:
        half = int(rng.choice([4, 8, 20, 55]))
        shape[8:-8, 96 - half : 96 + half] = 1
    plain = rng.uniform(10, 245) + rng.normal(0, 45, 3) * rng.integers(2)
    color = plain * (1 + 0.1 * noise(rng, 3))[..., None]
    if rng.random() < 0.5:
        color = cv2.resize(texture, (SIDE, SIDE))[..., rng.permutation(3)]
    alpha = cv2.GaussianBlur(shape.astype(np.float32), (0, 0), 0.9)
    return np.dstack([color.clip(0, 255), alpha]).astype(np.float32)


def glasses(rng: Generator, eyes: Array, shape: tuple[int, ...]) -> Array:
    """Frames over the two eye centres, with lenses that are clear or dark."""
    run = eyes[1] - eyes[0]
    axes = np.array([run, [-run[1], run[0]]])
    turn = np.linspace(0, 2 * np.pi, 28)
    ring = np.stack([np.cos(turn), np.sin(turn)], 1)
    ring = (
        np.sign(ring)
        * np.abs(ring) ** rng.uniform(0.45, 1)
        * [rng.uniform(0.37, 0.45), rng.uniform(0.2, 0.4)]
    )
    drop, thickness = np.array([0, rng.uniform(-0.02, 0.12)]), int(rng.choice([2, 2, 3, 4, 6, 8]))
    alpha, dark = np.zeros((shape[0] * 2, shape[1] * 2), np.uint8), rng.random() < 0.2
    for eye, out in zip(eyes, (-1, 1), strict=True):
        lens, arm, bridge = (
            [(2 * (eye + (np.array(part) + drop) @ axes)).round().astype(np.int32)]
            for part in (
                ring,
                [[out * 0.42, -0.1], [out * 0.7, -0.14]],
                [[-out * 0.4, -0.07], [-out * 0.5, -0.1]],
            )
        )
        if dark:
            cv2.fillPoly(alpha, lens, int(rng.uniform(205, 255)))
        cv2.polylines(alpha, lens + arm + bridge, False, 255, thickness)
    level = rng.uniform(5, 60) if dark or rng.random() < 0.6 else rng.uniform(60, 220)
    color = np.broadcast_to(level * rng.uniform(0.6, 1.15, 3), (*shape[:2], 3))
    return np.dstack([color, cv2.resize(alpha, shape[1::-1], interpolation=cv2.INTER_AREA) / 255]).astype(
        np.float32
    )
