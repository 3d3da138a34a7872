"""Pixels as image files that are tagged sRGB and carry no other metadata."""

import io
from os import PathLike
from pathlib import Path
from typing import Any

from PIL import Image

from swatchery.errors import ImageError
from swatchery.images.load import Pixels, load_image
from swatchery.images.profiles import SRGB

# Colour is the point of these pictures, so it is kept at full resolution.
_JPEG = {"format": "JPEG", "quality": 95, "subsampling": "4:4:4"}
_TIFF = {"format": "TIFF", "compression": "tiff_adobe_deflate"}
_ENCODINGS: dict[str, dict[str, Any]] = {
    ".png": {"format": "PNG", "compress_level": 2},
    ".jpg": _JPEG,
    ".jpeg": _JPEG,
    ".webp": {"format": "WEBP", "lossless": True, "method": 0},
    ".avif": {"format": "AVIF", "quality": 90, "subsampling": "4:4:4", "speed": 9},
    ".tif": _TIFF,
    ".tiff": _TIFF,
}


def encode_image(pixels: Pixels, suffix: str) -> bytes:
    """The content of a file with `suffix`, such as `.png`. RGBA pixels are laid over white."""
    encoding = _ENCODINGS.get(suffix.lower())
    if encoding is None:
        raise ImageError(f"The extension {suffix!r} names no format to write; use {', '.join(_ENCODINGS)}.")
    image, content = Image.fromarray(load_image(pixels).rgb), io.BytesIO()
    try:
        image.save(content, icc_profile=SRGB.tobytes(), **encoding)
    except (OSError, ValueError, RuntimeError) as error:
        raise ImageError(f"The image does not fit the {suffix} format ({error}); use .png.") from error
    return content.getvalue()


def save_image(pixels: Pixels, path: str | PathLike[str]) -> None:
    """Write `pixels` in the format that the extension names. A failure to encode leaves `path` as it was."""
    target = Path(path)
    content = encode_image(pixels, target.suffix)
    try:
        target.write_bytes(content)
    except FileNotFoundError as error:
        raise ImageError(
            f"Cannot write {str(target)!r}: its folder does not exist; create it first."
        ) from error
    except OSError as error:
        raise ImageError(f"Cannot write {str(target)!r}: {error.strerror}. Choose another path.") from error
