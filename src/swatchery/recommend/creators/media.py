"""A creator's eyes from their photos and videos."""

import os
from collections.abc import Sequence
from pathlib import Path

from swatchery.errors import FaceError, ImageError
from swatchery.face.crop import Array
from swatchery.face.eyes.embed import embed_person
from swatchery.face.eyes.sight import Sighting, find_portrait, sighting
from swatchery.face.eyes.video import VIDEO_SUFFIXES, read_video
from swatchery.images.load import ImageSource


def read_media(media: Sequence[ImageSource], like: Array | None) -> tuple[list[Sighting], list[str]]:
    """What could be read, and why the rest could not. Photos go first, to show who a video is of.

    `like` is the creator's vector, if they have one already.
    """
    seen: list[Sighting] = []
    skipped = []
    for number, source in sorted(enumerate(media, 1), key=lambda each: _video(each[1]) is not None):
        try:
            if video := _video(source):
                seen += read_video(video, embed_person(seen) if seen else like)
            else:
                seen.append(sighting(*find_portrait(source)))
        except (FaceError, ImageError) as error:
            name = Path(source).name if isinstance(source, str | os.PathLike) else f"Photo {number}"
            skipped.append(f"{name}: {error}")
    return seen, skipped


def _video(source: ImageSource) -> Path | None:
    is_video = isinstance(source, str | os.PathLike) and Path(source).suffix.lower() in VIDEO_SUFFIXES
    return Path(source) if is_video else None  # type: ignore[arg-type]
