"""Any image argument as upright sRGB pixels."""

import os
from dataclasses import dataclass
from os import PathLike

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from swatchery.errors import ImageError, InputError
from swatchery.images.decode import check_size, decode, decoding, reduction
from swatchery.images.profiles import declared_profile, to_srgb

Pixels = NDArray[np.uint8]
ImageSource = str | PathLike[str] | bytes | Image.Image | Pixels

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True, slots=True)
class Picture:
    rgb: Pixels
    """Upright sRGB, height x width x 3, contiguous and read-only. Transparent parts are laid over white."""
    alpha: Pixels | None
    """Opacity 0..255, or None when the picture is opaque."""
    full_size: tuple[int, int]
    """Upright width and height before any reduction."""


def load_image(source: ImageSource, *, at_least: int | None = None) -> Picture:
    """Decode `source`. With `at_least`, it is reduced so far as its long side keeps that many pixels.

    Reduction is by whole factors, so the long side ends at most twice `at_least`. Nothing is enlarged.
    """
    if at_least is not None and at_least < 1:
        raise InputError(f"at_least is {at_least}; give a number of pixels, 1 or more.")
    if isinstance(source, np.ndarray):
        return _from_array(source, at_least)
    if isinstance(source, Image.Image):
        return _from_pillow(source, at_least)
    content: str | bytes
    if isinstance(source, bytes | bytearray | memoryview):
        content, name = bytes(source), "The image"
    elif isinstance(source, str | PathLike):
        content = os.fsdecode(source)
        name = repr(content if len(content) <= 300 else content[:300] + "...")
    else:
        raise ImageError(
            f"Give an image as a path, bytes, a PIL image or an array, not {type(source).__name__}."
        )
    image, size = decode(content, name, at_least)
    return _develop(image, size, name, at_least)


def _from_array(pixels: Pixels, at_least: int | None) -> Picture:
    if pixels.dtype != np.uint8 or pixels.ndim < 2 or pixels.shape[2:] not in ((), (1,), (3,), (4,)):
        raise ImageError(
            f"The array is {pixels.dtype} with shape {pixels.shape}; "
            "give uint8 values from 0 to 255 as height x width x 3 (RGB), x 4 (RGBA) or x 1 (grey)."
        )
    size = pixels.shape[1], pixels.shape[0]
    check_size(size, "The array")
    if pixels.shape[2:] == (3,) and reduction(size, at_least) == 1:
        view = np.ascontiguousarray(pixels).view()
        view.flags.writeable = False
        return Picture(view, None, size)
    image = Image.fromarray(pixels[..., 0] if pixels.shape[2:] == (1,) else pixels)
    return _develop(image, size, "The array", at_least)


def _from_pillow(image: Image.Image, at_least: int | None) -> Picture:
    filename = getattr(image, "filename", "")
    name = repr(filename) if filename else "The image"
    if image.format in ("EPS", "WMF"):
        raise ImageError(f"{name} is an {image.format} drawing; export it as JPEG or PNG.")
    check_size(image.size, name)
    with decoding(name):
        image.load()
    return _develop(image, image.size, name, at_least)


def _develop(image: Image.Image, size: tuple[int, int], name: str, at_least: int | None) -> Picture:
    """Reduce first, so that every later step works on few pixels. No step changes the image it is given."""
    orientation, profile = _orientation(image), declared_profile(image.info)
    with decoding(name):
        image = _eight_bit(image, name)
    if (factor := reduction(image.size, at_least)) > 1:
        image = image.reduce(factor)  # weighs by alpha, so hidden colour does not bleed in
    if orientation in _TURNS:
        image = image.transpose(_TURNS[orientation])
        size = (size[1], size[0]) if orientation >= 5 else size

    if image.mode not in ("LA", "RGBA"):
        return Picture(np.asarray(to_srgb(image, profile)), None, size)
    mask = image.getchannel("A")
    image, alpha = to_srgb(image.convert(image.mode[:-1]), profile), np.asarray(mask)
    if alpha.min() == 255:
        return Picture(np.asarray(image), None, size)
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=mask)
    return Picture(np.asarray(page), alpha, size)


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # damaged metadata is no reason to refuse sound pixels
        return 1


def _eight_bit(image: Image.Image, name: str) -> Image.Image:
    """`image` in mode L, LA, RGB, RGBA or CMYK."""
    if image.mode in ("I", "F"):
        raise ImageError(f"{name} has 32-bit samples, whose range is unknown; save it with 8 or 16 bits.")
    if image.mode.startswith("I;16"):  # Pillow's own conversion clips these to white
        samples = np.asarray(image)
        grey = Image.fromarray((samples >> 8).astype(np.uint8))
        if "transparency" in image.info:
            grey.putalpha(Image.fromarray(samples != image.info["transparency"]))
        return grey
    if image.mode == "CMYK":
        return image
    mode = "L" if image.mode in ("1", "L", "LA", "La") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)
