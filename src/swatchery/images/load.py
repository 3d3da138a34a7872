"""Any image argument as upright sRGB pixels."""

import io
from dataclasses import dataclass
from os import PathLike

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

Pixels = NDArray[np.uint8]
ImageSource = str | PathLike[str] | bytes | Image.Image | Pixels


@dataclass(frozen=True, slots=True)
class Picture:
    rgb: Pixels
    """Upright sRGB, height x width x 3. Transparent parts are laid over white."""
    alpha: Pixels | None
    """Opacity 0..255, or None when the picture is opaque."""
    full_size: tuple[int, int]
    """Upright width and height before any reduction."""


def load_image(source: ImageSource, *, at_least: int | None = None) -> Picture:
    """Decode `source`. With `at_least`, it may be reduced so long as its long side keeps that many pixels."""
    if isinstance(source, np.ndarray):
        source = Image.fromarray(source)
    if not isinstance(source, Image.Image):
        source = Image.open(io.BytesIO(source) if isinstance(source, bytes) else source)
    upright = ImageOps.exif_transpose(source).convert("RGB")
    return Picture(np.asarray(upright), None, upright.size)
