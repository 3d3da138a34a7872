"""Random changes to a photo that its labels can follow."""

import cv2
import numpy as np

from swatchery.color.spaces import Floats
from swatchery.extract.framing import border_color, fitted_size
from swatchery.images.load import Pixels


def placement(
    rng: np.random.Generator, rgb: Pixels, side: int, *, zoom: float, degrees: float, shear: float = 0.0
) -> Floats:
    """An affine map (2 x 3) near the one that extraction frames a subject with, mirrored half the time."""
    height, width = rgb.shape[:2]
    quarter_turned = round(degrees / 90) % 2 == 1
    fitted = fitted_size(height, width, side)[::-1] if quarter_turned else fitted_size(width, height, side)
    stretch = np.exp(rng.uniform(-0.12, 0.12))
    scale = (
        np.array(fitted)
        / (width, height)
        * zoom
        * (rng.choice([-1, 1]) * min(stretch, 1), min(1 / stretch, 1))
    )
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    linear = np.array([[cos, -sin], [sin, cos]]) @ np.array([[1, shear], [0, 1]]) @ np.diag(scale)
    slack = np.abs(side - np.abs(linear) @ (width, height)) / 2
    centre = side / 2 + rng.uniform(-1, 1, 2) * (slack * rng.random() + 3)
    return np.column_stack([linear, centre - linear @ (width / 2, height / 2)])


def warp(pixels: Pixels, affine: Floats, side: int, fill: tuple[float, ...] | None = None) -> Pixels:
    """`affine` maps pixel corners, as boxes do; OpenCV's maps pixel centres."""
    centred = np.column_stack([affine[:, :2], affine[:, 2] + affine[:, :2].sum(1) / 2 - 0.5])
    return cv2.warpAffine(pixels, centred, (side, side), borderValue=fill or border_color(pixels))


def color_change(rng: np.random.Generator, *, hue: float, strength: float) -> Floats:
    """A 3 x 4 matrix on sRGB: turns hue by `hue` degrees, and varies saturation, exposure and black level."""
    grey = np.full((3, 3), 1 / 3)
    turn = cv2.Rodrigues(np.full(3, np.radians(hue) / 3**0.5))[0]
    saturation = np.exp(rng.normal(0, 0.2 * strength))
    gain = np.exp(rng.normal(-0.03 * strength, 0.1 * strength) + rng.normal(0, 0.025 * strength, 3))
    lift = rng.normal(0, 8 * strength)
    linear = np.diag(gain * (1 - lift / 255)) @ (grey + saturation * (np.eye(3) - grey)) @ turn
    return np.column_stack([linear, np.full(3, lift)])


def degrade(rng: np.random.Generator, rgb: Pixels) -> Pixels:
    """Blur, sharpening or JPEG blocks, as shops' image services leave them."""
    luck = rng.random()
    if luck < 0.15:
        return cv2.GaussianBlur(rgb, (5, 5), rng.uniform(0.5, 1.2))
    if luck < 0.3:
        amount = rng.uniform(0.3, 1.2)
        return cv2.addWeighted(rgb, 1 + amount, cv2.GaussianBlur(rgb, (3, 3), 0), -amount, 0)
    if luck < 0.4:
        encoded = cv2.imencode(".jpg", rgb, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 90))])[1]
        return cv2.imdecode(encoded, cv2.IMREAD_COLOR)
    return rgb


def multiply(rgb: Pixels, factor: Pixels | Floats, weight: Pixels) -> Pixels:
    """`rgb` times three gains, or a picture as fractions of 255, as far as `weight` (0..255) says."""
    if factor.ndim == 1:
        changed = cv2.transform(rgb, np.diag(factor))
    else:
        changed = cv2.multiply(rgb, factor, scale=1 / 255)
    share = weight.astype(np.float32) / 255
    return cv2.blendLinear(changed, rgb, share, 1 - share)
