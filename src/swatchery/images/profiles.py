"""Conversion to sRGB from the colour space that an image declares."""

import io
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image, ImageCms

from swatchery.images.nclx import nclx_profile

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))


def declared_profile(info: Mapping[Any, Any]) -> bytes | None:
    """The ICC profile that a Pillow image's `info` holds or implies."""
    if isinstance(profile := info.get("icc_profile"), bytes) and profile:
        return profile
    if nclx := info.get("nclx_profile"):
        return nclx_profile(nclx["color_primaries"], nclx["transfer_characteristics"])
    return None


def to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """`image` (grey, RGB or CMYK) in RGB mode. As in browsers, a broken or unsuitable profile is ignored."""
    transform = _transform(profile, image.mode) if profile else None
    if transform is not None:
        return transform.apply(image)
    if image.mode == "L":  # a grey image may carry an RGB profile
        return to_srgb(image.convert("RGB"), profile)
    return image if image.mode == "RGB" else image.convert("RGB")


@lru_cache(maxsize=32)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    try:
        transform = ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)),
            SRGB,
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION if mode == "CMYK" else ImageCms.Flags.NONE,
        )
    except (OSError, ImageCms.PyCMSError):
        return None
    return None if mode == "RGB" and _changes_nothing(transform) else transform


def _changes_nothing(transform: ImageCms.ImageCmsTransform) -> bool:
    """sRGB goes by dozens of names, so it is known by what it does."""
    cube = (np.indices((16, 16, 16)) * 17).astype(np.uint8).T.reshape(64, 64, 3)
    converted = np.asarray(transform.apply(Image.fromarray(cube)), dtype=int)
    return bool(np.abs(converted - cube).max() <= 1)
