"""A creator's eyes from their photos and videos."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from swatchery.errors import FaceError, ImageError
from swatchery.face.crop import Array
from swatchery.face.eyes.embed import embed_person, embed_sighting
from swatchery.face.eyes.sight import Sighting, find_portrait, sighting
from swatchery.face.eyes.video import VIDEO_SUFFIXES, read_video
from swatchery.face.eyes.whitening import unit
from swatchery.images.load import ImageSource

_UNLIKE, _ALIKE = 0.25, 0.4
"""Cosines. The first is low, so that a creator's own unusual photo is kept."""
_SOMEONE_ELSE = "Its main face is unlike those in the other photos. Crop it to the creator, or add it alone."


def read_media(media: Sequence[ImageSource], like: Array | None) -> tuple[list[Sighting], list[str]]:
    """What could be read, and why the rest could not. Photos go first, to show who a video is of.

    `like` is the creator's vector, if they have one already.
    """
    photos: list[tuple[str, Sighting]] = []
    videos, skipped = [], []
    for number, source in enumerate(media, 1):
        path = Path(source) if isinstance(source, str | os.PathLike) else None
        if path and path.suffix.lower() in VIDEO_SUFFIXES:
            videos.append(path)
            continue
        name = path.name if path else f"Photo {number}"
        try:
            photos.append((name, sighting(*find_portrait(source))))
        except (FaceError, ImageError) as error:
            skipped.append(f"{name}: {error}")
    vectors = [embed_sighting(each) for _, each in photos]
    while (odd := odd_one_out(np.array(vectors))) is not None:
        del vectors[odd]
        skipped.append(f"{photos.pop(odd)[0]}: {_SOMEONE_ELSE}")
    seen = [each for _, each in photos]
    for video in videos:
        try:
            seen += read_video(video, embed_person(seen) if seen else like)
        except (FaceError, ImageError) as error:
            skipped.append(f"{video.name}: {error}")
    return seen, skipped


def odd_one_out(vectors: Array) -> int | None:
    """The place of a photo that is nothing like the others, if those agree on who they show."""
    if len(vectors) < 3:
        return None
    likeness = (vectors * unit(vectors.sum(0) - vectors)).sum(1)
    odd = int(likeness.argmin())
    rest = np.delete(vectors, odd, 0)
    agreement = np.median((rest @ rest.T)[np.triu_indices(len(rest), 1)])
    return odd if likeness[odd] < _UNLIKE and agreement > _ALIKE else None
