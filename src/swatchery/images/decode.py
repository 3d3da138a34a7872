"""An image file as a decoded Pillow image, or the reason why it is none.

The first bytes choose the decoder. So extensions may lie, a decoder is imported only when it is needed, and
formats that run code to draw themselves (EPS, PDF) reach none.
"""

import io
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import BinaryIO

from PIL import Image, ImageFile

from swatchery.errors import ImageError
from swatchery.images.nclx import find_nclx

MAX_PIXELS = 80_000_000

_DECODERS = {
    rb"\xff\xd8\xff": "PIL.JpegImagePlugin:JpegImageFile",
    rb"\x89PNG": "PIL.PngImagePlugin:PngImageFile",
    rb"RIFF....WEBP": "PIL.WebPImagePlugin:WebPImageFile",
    rb"....ftyp(....){0,10}avi[fs]": "PIL.AvifImagePlugin:AvifImageFile",
    rb"....ftyp(he[iv][cxms]|mif1|msf1)": "pi_heif:HeifImageFile",
    rb"GIF8[79]a": "PIL.GifImagePlugin:GifImageFile",
    rb"II[*+]\0|MM\0[*+]": "PIL.TiffImagePlugin:TiffImageFile",
    rb"BM.{13}\0\0\0": "PIL.BmpImagePlugin:BmpImageFile",
}
_FORMATS = "JPEG, PNG, WebP, AVIF, HEIC, GIF, TIFF or BMP"
_IMPOSTORS = {
    rb"\Z": "is empty; save or download it again",
    rb".*<(!doctype html|html|head|body)\b": "is an HTML page, not an image; use the link to the photo",
    rb".*<svg\b": f"is an SVG drawing; export it as {_FORMATS}",
    rb"%PDF|%!PS|\xc5\xd0\xd3\xc6": f"is a PDF or PostScript document; export it as {_FORMATS}",
    rb"": f"is not an image in a known format; use {_FORMATS}",
}


def decode(source: str | bytes, name: str, at_least: int | None) -> tuple[Image.Image, tuple[int, int]]:
    """The first frame of a path or of a file's content, and its full size. A JPEG may come out smaller."""
    with io.BytesIO(source) if isinstance(source, bytes) else _open(source, name) as file, decoding(name):
        head = file.read(4096)
        file.seek(0)
        image = _decoder(head, name)(file)
        size = image.size
        check_size(size, name)
        if image.format == "AVIF":
            image.info["nclx_profile"] = find_nclx(head)
        elif image.format == "PNG" and "transparency" in image.info:
            _scale_color_key(image)
        drafted = at_least and image.draft(None, _shrunk(size, at_least))
        image.load()
    return image, size if drafted else image.size


def check_size(size: tuple[int, int], name: str) -> None:
    width, height = size
    if width * height == 0:
        raise ImageError(f"{name} has no pixels.")
    if width * height > MAX_PIXELS:
        raise _too_large(f"{name} ({width} x {height})")


def reduction(size: tuple[int, int], at_least: int | None) -> int:
    """The largest whole factor that leaves the long side `at_least` pixels."""
    return max(1, int(max(size) // at_least)) if at_least else 1


@contextmanager
def decoding(name: str) -> Iterator[None]:
    """Report a decoder's failure. On damaged data, they raise nearly every built-in kind of exception."""
    try:
        yield
    except (ImageError, ImportError, MemoryError):
        raise
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except Exception as error:
        cause = " ".join(str(error).split())
        raise ImageError(f"{name} is truncated or damaged ({cause}); save or download it again.") from error


def _too_large(name: str) -> ImageError:
    return ImageError(
        f"{name} is too large: the limit is {MAX_PIXELS // 10**6} million pixels. Scale it down."
    )


def _open(path: str, name: str) -> BinaryIO:
    try:
        mode = os.stat(path).st_mode  # noqa: PTH116 (Path would take "" for the current folder)
        if stat.S_ISREG(mode):
            return open(path, "rb")  # noqa: PTH123
    except (OSError, ValueError) as error:
        if re.match(r"https?:/", path):
            raise ImageError(f"{name} is a URL; download it and give the file or its bytes.") from error
        if isinstance(error, FileNotFoundError | NotADirectoryError | ValueError):
            raise ImageError(f"{name} does not exist; check the path.") from error
        raise ImageError(f"{name} cannot be read: {error.strerror}.") from error
    raise ImageError(
        f"{name} is a {'folder' if stat.S_ISDIR(mode) else 'pipe or device'}; give an image file."
    )


def _decoder(head: bytes, name: str) -> type[ImageFile.ImageFile]:
    for signature, location in _DECODERS.items():
        if re.match(signature, head, re.DOTALL):
            decoder: type[ImageFile.ImageFile] = resolve_name(location)
            return decoder
    cause = next(cause for start, cause in _IMPOSTORS.items() if re.match(start, head, re.DOTALL | re.I))
    raise ImageError(f"{name} {cause}.")


def _shrunk(size: tuple[int, int], at_least: int) -> tuple[int, int]:
    factor = reduction(size, at_least)
    return max(1, size[0] // factor), max(1, size[1] // factor)


def _scale_color_key(png: ImageFile.ImageFile) -> None:
    """Pillow scales these depths to 8 bits, but leaves the transparent colour as the file states it."""
    key, layout = png.info["transparency"], png.tile[0].args
    if layout == "RGB;16B":
        png.info["transparency"] = tuple(channel >> 8 for channel in key)
    elif layout in ("L;2", "L;4"):
        top = 3 if layout == "L;2" else 15
        png.info["transparency"] = (key & top) * 255 // top
