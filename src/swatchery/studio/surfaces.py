"""The pressed surface of one shade."""

import cv2
import numpy as np
from numpy.random import Generator

from swatchery.color.spaces import Floats, hex_to_rgb
from swatchery.images.load import Pixels
from swatchery.material import Finish, Material
from swatchery.studio.chance import noise
from swatchery.studio.colors import mixed
from swatchery.studio.light import axes, bump, lit, soft

# Ranges for the strength of fine grain, mottling and broad sheen.
_TEXTURES = {
    Finish.MATTE: ((0.002, 0.018), (0, 0.006), (0, 0.03)),
    Finish.SATIN: ((0.004, 0.018), (0, 0.006), (0.06, 0.13)),
    Finish.GLOSS: ((0, 0.004), (0, 0.008), (0.05, 0.14)),
    Finish.SHIMMER: ((0.035, 0.075), (0.003, 0.014), (0.04, 0.14)),
    Finish.METALLIC: ((0.06, 0.14), (0.015, 0.05), (0.14, 0.38)),
    Finish.GLITTER: ((0.09, 0.2), (0.015, 0.05), (0.02, 0.14)),
}


def central_median(values: Pixels | Floats) -> Floats:
    """The median of the central half, from at most about 2,000 pixels of it."""
    height, width = values.shape[:2]
    rows = slice(height // 4, height - height // 4, height // 64 + 1)
    columns = slice(width // 4, width - width // 4, width // 64 + 1)
    sample = values[rows, columns].reshape(-1, *values.shape[2:])
    return np.asarray(np.partition(sample, len(sample) // 2, axis=0)[len(sample) // 2], np.float32)


def surface(rng: Generator, material: Material, height: int, width: int) -> Pixels:
    """RGB pixels of a shade in its finish. The median of their central half is the shade's colour."""
    return shaded_surface(rng, material, np.zeros((height, width), np.float32))


def shaded_surface(rng: Generator, material: Material, form: Floats, sheen: float = 1) -> Pixels:
    """The surface under the light field of the `form` that it covers, with its own `sheen` scaled."""
    height, width = form.shape
    side = (height * width) ** 0.5
    color = hex_to_rgb(material.color)
    grain, mottle, glow = (low + (high - low) * rng.random() for low, high in _TEXTURES[material.finish])
    # Grains smaller than a pixel average out, and a dark base shows each glint more than a pale one.
    grain *= min(1, side / 80) ** 0.45 * (1.45 - 0.75 * float(color.mean()) / 255)
    light = noise(rng, height, width, max(1, side / rng.uniform(90, 240))) * grain
    light += noise(rng, height, width, max(2, side / rng.uniform(10, 34))) * mottle
    x, y = axes(height, width)
    angle = rng.uniform(0, np.pi)
    across = x * float(np.cos(angle)) + y * float(np.sin(angle))
    light += bump(across, rng.uniform(-0.6, 0.6), rng.uniform(0.45, 1)) * (glow * sheen)
    if material.finish is Finish.GLOSS:
        light += bump(across + 0.3 * x * y, rng.uniform(0.5, 0.8), rng.uniform(0.04, 0.1)) * (0.6 * sheen)
    elif material.finish is not Finish.GLITTER and side > 60 and sheen == 1 and rng.random() < 0.2:
        weave = np.pi * min(rng.uniform(18, 45) / side, 0.6)
        light += np.sin(x * (weave * width / 2)) * np.sin(y * (weave * height / 2)) * rng.uniform(0.015, 0.04)
    light += form - central_median(light)
    rgb = lit(color, light)
    return _with_flecks(rng, rgb, material) if material.finish is Finish.GLITTER else rgb


def _with_flecks(rng: Generator, base: Pixels, material: Material) -> Pixels:
    height, width = base.shape[:2]
    side = (height * width) ** 0.5
    sparkle = (
        hex_to_rgb(material.sparkle_color) if material.sparkle_color else mixed(base.mean((0, 1)), 255, 0.75)
    )
    cell = max(1, side / rng.uniform(45, 130))
    rarity = rng.uniform(0.75, 1.5)
    flecks = (noise(rng, height, width, cell) - rarity) * rng.uniform(1.1, 2.5)
    chunks = (noise(rng, height, width, cell * rng.uniform(1.6, 3)) - rarity - rng.uniform(0.5, 1.3)) * 4
    bright = np.clip(np.maximum(flecks, chunks), 0, 1)
    if side > 150:
        bright = np.maximum(bright, soft(bright, 2) * 0.8)
    dull = np.clip(noise(rng, height, width, cell) - 1.1, 0, min(0.45, side / 160)) * (1 - bright)
    ink = np.broadcast_to(np.rint(sparkle).astype(np.uint8), base.shape).copy()
    wanted, rest = central_median(base), 1 - bright
    base = np.asarray(cv2.blendLinear(base, np.zeros_like(base), 1 - dull, dull), np.uint8)
    rgb = np.asarray(cv2.blendLinear(ink, base, bright, rest), np.uint8)
    # Flecks drag the median away from the shade's colour, so the base leans the other way.
    for _ in range(2):
        base = np.asarray(cv2.add(base, np.append(wanted - central_median(rgb), 0).astype(float)), np.uint8)
        rgb = np.asarray(cv2.blendLinear(ink, base, bright, rest), np.uint8)
    return rgb
