"""A garment as it is stored, and a wardrobe as it is shared: JSON that holds no photo of anyone."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from swatchery.clothes.describe import dye
from swatchery.clothes.describe.attributes import SPANS, VALUES, Occasion
from swatchery.clothes.describe.reading import FEATURES, Reading
from swatchery.clothes.garment import ColorShare
from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError
from swatchery.recommend.closet.described import correct, describe_readings
from swatchery.recommend.closet.results import Piece, Source
from swatchery.recommend.closet.svm import Scorer
from swatchery.store.closet import Like

_ENDS = np.cumsum([len(VALUES), len(Occasion), FEATURES, dye.BINS])
_PARTS = [slice(start, end) for start, end in pairwise([0, *_ENDS.tolist()])]
_LARGEST_FILE = 200_000_000


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    numbers: bytes
    """The arrays of its `Reading`, end to end, as little-endian float32."""
    swatch: str
    name: str = ""
    corrections: dict[str, str] = {}
    palette: tuple[ColorShare, ...] = ()
    shiny: bool = False
    sequinned: bool = False
    link: str | None = None
    image: str | None = None
    digest: str | None = None
    price: Decimal | None = None
    currency: str | None = None
    in_stock: bool = True

    @property
    def reading(self) -> Reading:
        """With its corrections."""
        numbers = np.frombuffer(self.numbers, "<f4")
        beliefs, leanings, features, dyes = (numbers[part] for part in _PARTS)
        return correct(Reading(beliefs, leanings, features, dyes, self.swatch), self.corrections)

    def json(self) -> str:
        return msgspec.json.encode(self).decode()


class WardrobeFile(msgspec.Struct, frozen=True):
    format: Literal["swatchery-wardrobe-1"]
    garments: list[Record]
    pictures: dict[str, bytes] = {}
    likes: list[Like] = []


decode_record = msgspec.json.Decoder(Record).decode


def numbers_of(reading: Reading) -> bytes:
    return (
        np.concatenate([reading.beliefs, reading.leanings, reading.features, reading.dyes])
        .astype("<f4")
        .tobytes()
    )


def pieces_of(records: Sequence[Record], source: Source, scorer: Scorer) -> list[Piece]:
    garments = describe_readings([record.reading for record in records], scorer)
    return [
        Piece(
            it.id,
            it.name or garment.name,
            garment,
            source,
            it.corrections,
            it.palette if garment.swatch == it.swatch else (),
            it.shiny,
            it.sequinned,
            it.link,
            it.image,
            it.price,
            it.currency,
            it.in_stock,
        )
        for it, garment in zip(records, garments, strict=True)
    ]


def read_shared(file: str | os.PathLike[str] | bytes, scorer: Scorer) -> list[Piece]:
    """A friend's garments. Links in the file are not passed on."""
    name = "The wardrobe file"
    if not isinstance(file, bytes):
        path = Path(file).expanduser()
        name = str(path)
        if not path.is_file():
            raise InputError(f"There is no file {name}; your friend makes one with `swatchery closet share`.")
        with path.open("rb") as opened:
            file = opened.read(_LARGEST_FILE + 1)
    if len(file) > _LARGEST_FILE:
        raise InputError(
            f"{name} is over {_LARGEST_FILE // 10**6} MB, too large for a wardrobe; check the file."
        )
    try:
        # Python's own reader knows the encodings that an editor or a shell may have saved it in.
        records = msgspec.convert(json.loads(file), WardrobeFile).garments
        for record in records:
            _check(record)
        return [replace(it, link=None, image=None) for it in pieces_of(records, Source.FRIEND, scorer)]
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise InputError(
            f"{name} is not a shared wardrobe, or is damaged ({error}); ask for it again from "
            "`swatchery closet share`."
        ) from None


def _check(record: Record) -> None:
    numbers = np.frombuffer(record.numbers, "<f4")
    sound = len(numbers) == _ENDS[-1] and (np.abs(numbers) < 100).all() and (numbers[: _ENDS[0]] >= 0).all()
    if (
        not sound
        or any(abs(numbers[span].sum() - 1) > 0.01 for span in SPANS.values())
        or not numbers[_ENDS[1] : _ENDS[2]].any()
    ):
        raise ValueError(f"the numbers of garment {record.id[:40]!r} are not a description")
    for color in (record.swatch, *(part.color for part in record.palette)):
        normalize_hex(color)
