"""One pass of the photo network over one image."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from swatchery.errors import ImageError
from swatchery.extract.framing import Frame, find_subject
from swatchery.extract.result import Box
from swatchery.extract.weights import network
from swatchery.images.load import ImageSource, Picture, load_image

SIDE = 256
_FIRST_DECODE = 360
_DECODERS = 2


@dataclass(slots=True)
class Photo:
    source: ImageSource
    picture: Picture
    frame: Frame
    """The subject as the network saw it."""
    maps: NDArray[np.float32]
    """Logits at a quarter of the frame's size: where to read the colour, and where the shade lies."""
    embedding: NDArray[np.float32]

    @property
    def is_blank(self) -> bool:
        """Transparent, or plain white, grey or black, as placeholders are. A plain colour is a swatch."""
        pixels = self.frame.pixels[::2, ::2]
        return int(pixels.max()) - int(pixels.min()) < 6

    def detailed(self, part: Box, pixels: float) -> Picture:
        """The picture, decoded afresh if that gives `part` nearer to `pixels` along its long side."""
        self.picture = _sharpened(self.source, self.picture, part, pixels)
        return self.picture


def study(source: ImageSource) -> Photo:
    return _look(source, *_frame(source))


def study_all(sources: Sequence[ImageSource]) -> list[Photo | ImageError]:
    """A gallery's photos, decoded side by side while the network runs. A bad one gives its error."""
    with ThreadPoolExecutor(_DECODERS) as pool:
        # A PIL image may be listed twice or share an open file, so it is never decoded on another thread.
        ahead = [
            pool.submit(_frame, source) if len(sources) > 1 and not isinstance(source, Image) else None
            for source in sources
        ]
        photos: list[Photo | ImageError] = []
        for source, framed in zip(sources, ahead, strict=True):
            try:
                photos.append(_look(source, *framed.result()) if framed else study(source))
            except ImageError as error:
                photos.append(error)
        return photos


def _frame(source: ImageSource) -> tuple[Picture, Frame]:
    picture = load_image(source, at_least=_FIRST_DECODE)
    subject = find_subject(picture.rgb)
    picture = _sharpened(source, picture, subject, SIDE)
    return picture, Frame.of(picture.rgb, subject, SIDE)


def _look(source: ImageSource, picture: Picture, frame: Frame) -> Photo:
    maps, embedding = network("photo")(frame.pixels[None])
    return Photo(source, picture, frame, maps[0], embedding[0])


def _sharpened(source: ImageSource, picture: Picture, part: Box, pixels: float) -> Picture:
    height, width = picture.rgb.shape[:2]
    shortfall = pixels / max((part[2] - part[0]) * width, (part[3] - part[1]) * height, 1)
    if shortfall < 1.3 or (width, height) == picture.full_size:
        return picture
    return load_image(source, at_least=round(max(width, height) * shortfall))
