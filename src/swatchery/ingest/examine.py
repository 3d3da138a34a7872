"""One listing's photos, fetched and read if need be. It touches no database, so any worker can run it."""

import hashlib
import math
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

import msgspec

from swatchery.errors import ModelError
from swatchery.extract.result import Extraction, Status
from swatchery.ingest.photos import Fetcher
from swatchery.material import Category
from swatchery.store.dossier import Dossier, Pan, Photo, Reading

# Each may hold a large decoded photo, and Python's own share of the work keeps more from helping.
_MOST_READERS = 8


class Reader(Protocol):
    """What `swatchery.extract.pipeline` offers."""

    def extract(
        self,
        images: Sequence[Path],
        title: str,
        category: str | None,
        *,
        shade_name: str,
        description: str,
        heads: bytes | None,
    ) -> Extraction: ...

    def model_version(self, heads: bytes | None) -> str: ...


@dataclass(frozen=True, slots=True)
class Examined:
    dossier: Dossier
    was_read: bool = False
    kept_earlier: bool = False
    """The photos could not be read as they are now, so the earlier reading stands."""


class Examiner:
    """Call it from many threads: they download at once, and take turns at the cores."""

    def __init__(
        self,
        fetcher: Fetcher,
        *,
        reader: Reader | None = None,
        heads: bytes | None = None,
        reread: bool = False,
    ) -> None:
        self._fetcher = fetcher
        self._given_reader = reader
        self._heads = heads
        self._reread = reread
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        # One more than the cores, to decode the next photo while the networks run.
        self._turns = threading.Semaphore(min(cores + 1, _MOST_READERS))

    @cached_property
    def _reader(self) -> Reader:
        if self._given_reader:
            return self._given_reader
        from swatchery.extract import pipeline

        return pipeline

    @cached_property
    def _version(self) -> str:
        return self._reader.model_version(self._heads)

    def __call__(self, dossier: Dossier) -> Examined:
        with ExitStack() as stack:
            scratch = _scratch_files(stack).__next__
            dossier, files = self._fetch(dossier, [None] * len(dossier.photos), scratch, if_changed=True)
            if not self._is_due(dossier):
                return Examined(replace(dossier, failure=None) if dossier.failure else dossier)
            dossier, files = self._fetch(dossier, files, scratch, if_changed=False)
            pinned = dossier.pinned_photo
            usable = {i: file for i, file in enumerate(files) if file and pinned in (None, dossier.photos[i])}
            if not usable or _lost_its_photo(dossier, files):
                return _unread(dossier, None)
            return self._read(dossier, usable)

    def _fetch(
        self, dossier: Dossier, files: Sequence[Path | None], scratch: Callable[[], Path], *, if_changed: bool
    ) -> tuple[Dossier, list[Path | None]]:
        """The first pass asks what has changed; the second gets those that had not."""
        fetched = [
            (photo, file)
            if file or (photo.problem and not if_changed)
            else self._fetcher.fetch(photo, scratch, if_changed=if_changed)
            for photo, file in zip(dossier.photos, files, strict=True)
        ]
        photos = tuple(photo for photo, _ in fetched)
        if photos != dossier.photos:
            dossier = replace(dossier, photos=photos)
        return dossier, [file for _, file in fetched]

    def _is_due(self, dossier: Dossier) -> bool:
        reading = dossier.reading
        if reading is None or reading.inputs != _inputs(dossier):
            return True
        pinned, told = dossier.pinned_photo, _told_category(dossier)
        return (
            (pinned.digest if pinned else reading.preferred)
            != (reading.photo.digest if reading.photo else None)
            or (told or reading.category) != (reading.told_category or reading.category)
            or (self._reread and reading.model_version != self._version)
        )

    def _read(self, dossier: Dossier, files: dict[int, Path]) -> Examined:
        said, told = dossier.statement, _told_category(dossier)
        # A person has overruled the title screen, which would turn these words away again.
        title, shade_name, description = (
            ("", "", "") if said.unsupported else (said.title, said.shade_name, said.description)
        )
        reader, version = self._reader, self._version
        try:
            with self._turns:
                result = reader.extract(
                    list(files.values()),
                    title,
                    told or said.product_type or None,
                    shade_name=shade_name,
                    description=description,
                    heads=self._heads,
                )
        except ModelError:
            raise
        except Exception as error:  # one odd photo must not stop the feed
            return _unread(dossier, f"Reading its photos failed: {type(error).__name__}: {error}")

        indices, photos = list(files), list(dossier.photos)
        for position, cause in result.skipped_images:
            index = indices[position]
            cause = cause.replace(repr(str(files[index])), "It")
            # Without its validators, it is fetched in full next time.
            photos[index] = replace(photos[index], problem=cause, tag=None, modified=None)
        dossier = replace(dossier, photos=tuple(photos))
        readable = [None if photo.problem else files.get(index) for index, photo in enumerate(photos)]
        earlier, has_faults = dossier.reading, any(photo.problem for photo in photos)
        if result.status is Status.FAILED:
            return _unread(dossier, None if has_faults else result.reason)
        if (
            has_faults
            and earlier
            and earlier.pans
            and (not result.shades or _lost_its_photo(dossier, readable))
        ):
            return _unread(dossier, None)
        best = photos[indices[result.best_image]] if result.best_image is not None else None
        return Examined(
            replace(dossier, reading=_reading(dossier, result, best, version), failure=None), True
        )


def _reading(dossier: Dossier, result: Extraction, best: Photo | None, version: str) -> Reading:
    pinned, told, earlier = dossier.pinned_photo, _told_category(dossier), dossier.reading
    pans = tuple(
        Pan(
            shade.material,
            (_plain(shade.box[0]), _plain(shade.box[1]), _plain(shade.box[2]), _plain(shade.box[3])),
            *map(_plain, (shade.color_confidence, shade.finish_confidence, shade.confidence)),
        )
        for shade in result.shades
    )
    reading = Reading(
        inputs=_inputs(dossier),
        model_version=version,
        status=result.status,
        reason=result.reason,
        photo=pinned or best,
        preferred=best.digest if best else None,
        told_category=told,
        category=result.category,
        format=result.format,
        pans=pans,
        category_confidence=_plain(result.category_confidence),
        format_confidence=_plain(result.format_confidence),
        count_confidence=_plain(result.count_confidence),
        confidence=_plain(result.confidence),
    )
    # What the model was made to use is not its own view, so the view that it gave before is kept.
    if pinned:
        reading = replace(reading, preferred=earlier.preferred if earlier else None)
    if told:
        category, confidence = (earlier.category, earlier.category_confidence) if earlier else (None, 0.0)
        reading = replace(reading, category=category, category_confidence=confidence)
    return reading


def _plain(number: float) -> float:
    """JSON has no NaN, and cannot take NumPy's numbers."""
    return round(float(number), 4) if math.isfinite(number) else 0.0


def _inputs(dossier: Dossier) -> str:
    said = dossier.statement
    digests = sorted({photo.digest for photo in dossier.photos if photo.digest})
    inputs = (said.title, said.product_type, said.shade_name, said.description, digests)
    return hashlib.blake2b(msgspec.json.encode(inputs), digest_size=12).hexdigest()


def _told_category(dossier: Dossier) -> Category | None:
    return dossier.corrections.category if dossier.corrections else None


def _lost_its_photo(dossier: Dossier, files: Sequence[Path | None]) -> bool:
    """Whether the photo that the stored shades came from is still wanted, but cannot be had just now."""
    photo = dossier.pinned_photo or dossier.shown_photo
    has_shades = bool(dossier.reading and dossier.reading.pans)
    return has_shades and photo in dossier.photos and files[dossier.photos.index(photo)] is None


def _unread(dossier: Dossier, cause: str | None) -> Examined:
    """With no cause and no faulty photo, downloads are off: nothing new is known, and nothing has failed."""
    faulty = next((photo for photo in dossier.photos if photo.problem), None)
    failure = cause or (f"{faulty.ref}: {faulty.problem}" if faulty else None)
    return Examined(replace(dossier, failure=failure), kept_earlier=dossier.reading is not None)


def _scratch_files(stack: ExitStack) -> Iterator[Path]:
    """Downloads go to disk, so memory does not grow with their number or size."""
    folder = Path(stack.enter_context(TemporaryDirectory(prefix="swatchery-")))
    for number in count():
        yield folder / str(number)
