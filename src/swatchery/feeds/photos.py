"""A folder as a feed: each photo at its top is a listing, and so is each folder of photos inside it."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from swatchery.errors import FeedError
from swatchery.feeds.cells import PHOTO_SUFFIXES, one_line
from swatchery.feeds.entry import Entry
from swatchery.feeds.listing import SkippedRows


def folder_entries(root: Path) -> Iterator[Entry | SkippedRows]:
    """Files are numbered in name order and stand in for rows. Hidden ones are passed over."""
    numbers = count(1)
    unreadable: list[OSError] = []
    found = False
    for folder, subfolders, names in os.walk(root, onerror=unreadable.append):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith((".", "__MACOSX")))
        place = Path(folder).relative_to(root)
        photos: dict[int, Path] = {}
        for name in sorted(name for name in names if not name.startswith(".")):
            if name.rpartition(".")[2].lower() in PHOTO_SUFFIXES and not re.search(
                "[\ud800-\udfff]", f"{place}{name}"
            ):
                photos[next(numbers)] = place / name
            else:
                yield SkippedRows(
                    (next(numbers),), f"{str(place / name)!r} is not named like a photo.", False
                )
        found |= bool(photos)
        if not place.parts:
            yield from (_entry(photo.stem, {number: photo}) for number, photo in photos.items())
        elif photos:
            yield _entry(place.as_posix(), photos)
    if unreadable and not found:
        raise FeedError(
            f"Cannot read {unreadable[0].filename}: {unreadable[0].strerror}. Check its permissions."
        )
    if not found:
        raise FeedError(f"{root} holds no photos; give a folder of photos, or the feed's file itself.")
    for error in unreadable:
        yield SkippedRows((next(numbers),), f"Cannot read {error.filename!r}: {error.strerror}.")


def _entry(name: str, photos: dict[int, Path]) -> Entry:
    return Entry(
        tuple(photos),
        product_id=one_line(name),
        sku=one_line(name),
        title=one_line(re.sub(r"[-_/]", " ", name)),
        images=tuple(photo.as_posix() for photo in photos.values()),
    )
