"""A garment as it is stored, and a wardrobe as it is shared: JSON that holds no photo of anyone."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import numpy as np

from swatchery.clothes.describe import dye
from swatchery.clothes.describe.attributes import ATTRIBUTES, SPANS, VALUES, GarmentCategory, Occasion
from swatchery.clothes.describe.reading import FEATURES, SLOT_OF_CATEGORY, Reading, model_version
from swatchery.clothes.garment import ColorShare, Slot
from swatchery.color.hexcode import normalize_hex
from swatchery.color.spaces import hex_to_lab
from swatchery.errors import InputError, StoreError
from swatchery.recommend.closet.described import correct, describe_readings
from swatchery.recommend.closet.rail import slot_chances
from swatchery.recommend.closet.results import Piece, Source
from swatchery.recommend.closet.svm import Scorer
from swatchery.store.closet import Like

_ENDS = np.cumsum([len(VALUES), len(Occasion), FEATURES, dye.BINS])
_PARTS = [slice(start, end) for start, end in pairwise([0, *_ENDS.tolist()])]
_LARGEST_FILE = 200_000_000


class Sighting(msgspec.Struct, frozen=True):
    """What one version of the model saw in a photo."""

    model: str
    numbers: bytes
    """The arrays of its `Reading`, end to end, as little-endian float32. Only `model` can use them."""
    words: dict[str, tuple[str, Annotated[float, msgspec.Meta(gt=0, le=1)]]]
    """Each attribute's likeliest value and its chance, which any version can use."""
    swatch: str

    @classmethod
    def of(cls, reading: Reading) -> "Sighting":
        numbers = np.concatenate([reading.beliefs, reading.leanings, reading.features, reading.dyes])
        slot = list(Slot)[slot_chances(reading.beliefs).argmax()]
        beliefs, words = correct(reading, {"slot": slot}).beliefs, {}
        for name, vocabulary in ATTRIBUTES.items():
            chances = beliefs[SPANS[name]]
            words[name] = str(list(vocabulary)[chances.argmax()]), round(float(chances.max()), 4)
        return cls(model_version(), numbers.astype("<f4").tobytes(), words, reading.swatch)

    @property
    def is_current(self) -> bool:
        return self.model == model_version()

    @property
    def slot(self) -> Slot:
        return GarmentCategory(self.words["category"][0]).slot

    @property
    def reading(self) -> Reading:
        if not self.is_current:
            return self._from_words()
        numbers = np.frombuffer(self.numbers, "<f4")
        beliefs, leanings, features, dyes = (numbers[part] for part in _PARTS)
        return Reading(beliefs, leanings, features, dyes, self.swatch)

    def _from_words(self) -> Reading:
        """An average garment of these attributes and this colour."""
        beliefs = np.zeros(len(VALUES), np.float32)
        for name, vocabulary in ATTRIBUTES.items():
            word, chance = self.words.get(name, ("", 0.0))
            chosen = np.array([value == word for value in vocabulary])
            others = ~chosen
            if name == "category":
                others &= list(Slot).index(self.slot) == SLOT_OF_CATEGORY
            chance *= chosen.any()
            beliefs[SPANS[name]] = chosen * chance + others * (1 - chance) / others.sum()
        dyes = np.sqrt(dye.histograms(hex_to_lab(self.swatch).astype(np.float32)[None, None])[0])
        return Reading(
            beliefs, np.zeros(len(Occasion), np.float32), np.zeros(FEATURES, np.float32), dyes, self.swatch
        )


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    seen: Sighting
    name: str = ""
    """Its keeper's name for it, which outranks a feed's `title`."""
    title: str = ""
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
        return correct(self.seen.reading, self.corrections)

    def json(self) -> str:
        return msgspec.json.encode(self).decode()


class WardrobeFile(msgspec.Struct, frozen=True):
    format: Literal["swatchery-wardrobe-1"]
    garments: list[Record]
    pictures: dict[str, bytes] = {}
    likes: list[Like] = []


_DECODER = msgspec.json.Decoder(Record)


def decode_record(stored: str) -> Record:
    try:
        return _DECODER.decode(stored)
    except msgspec.DecodeError as error:
        raise StoreError(
            f"A stored garment is damaged ({error}); restore the catalog from a backup."
        ) from None


def pieces_of(records: Sequence[Record], source: Source, scorer: Scorer) -> list[Piece]:
    garments = describe_readings([record.reading for record in records], scorer)
    return [
        Piece(
            it.id,
            it.name or it.title or garment.name,
            garment,
            source,
            it.corrections,
            it.palette if garment.swatch == it.seen.swatch else (),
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
    seen = record.seen
    if "category" not in seen.words or (seen.is_current and not _is_sound(seen.numbers)):
        raise ValueError(f"garment {record.id[:40]!r} has no description")
    for color in (seen.swatch, *(part.color for part in record.palette)):
        normalize_hex(color)


def _is_sound(content: bytes) -> bool:
    numbers = np.frombuffer(content, "<f4")
    return bool(
        len(numbers) == _ENDS[-1]
        and (np.abs(numbers) < 100).all()
        and (numbers[: _ENDS[0]] >= 0).all()
        and all(abs(numbers[span].sum() - 1) <= 0.01 for span in SPANS.values())
    )
