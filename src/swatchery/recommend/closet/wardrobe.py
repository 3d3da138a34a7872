"""The closet of one catalog, and each shopper's wardrobe in it."""

import hashlib
import os
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from swatchery.clothes.describe.attributes import GarmentCategory
from swatchery.clothes.describe.dye import Array
from swatchery.clothes.describe.reading import read_garment
from swatchery.clothes.garment import Slot
from swatchery.errors import InputError, NotFoundError
from swatchery.images.load import ImageSource
from swatchery.images.save import encode_image
from swatchery.recommend.closet.codes import CodesSource, DressCodes, load_codes
from swatchery.recommend.closet.described import (
    DescribedGarment,
    correct,
    describe_readings,
    occasion_named,
    score_with,
    settled,
)
from swatchery.recommend.closet.records import (
    Record,
    Sighting,
    WardrobeFile,
    decode_record,
    pieces_of,
    read_shared,
)
from swatchery.recommend.closet.results import Advice, Piece, Source
from swatchery.recommend.closet.stylist import Brief, Stylist
from swatchery.recommend.closet.svm import Model, Scorer, shipped_model
from swatchery.recommend.rank import check_limits
from swatchery.recommend.texts import words_of
from swatchery.store.closet import ClosetStore, Like
from swatchery.store.store import Store

MODEL = "closet"
"""The name under which a model trained on this shop's likes and outfits is kept."""
_LONGEST_TEXT = 200


class Closet:
    """Safe to share between threads. `rules` is an edited dress-code file."""

    def __init__(self, store: Store, rules: CodesSource = None) -> None:
        self.store, self.tables, self._rules = store, ClosetStore(store.database), rules

    @property
    def codes(self) -> DressCodes:
        return load_codes(self._rules)

    def scorer(self) -> Scorer:
        """With the model and the rules as they are now."""
        saved = self.store.model(MODEL) if self.store.database.exists else None
        return Scorer(Model.from_bytes(saved) if saved else shipped_model(), self.codes)

    def wardrobe(self, shopper: str) -> "Wardrobe":
        """`shopper` is any opaque id."""
        if not isinstance(shopper, str) or not shopper.strip():
            raise InputError("The shopper's id is empty; give any name for the wardrobe, such as `me`.")
        return Wardrobe(self, _checked(shopper, "shopper's id"))

    @property
    def shop(self) -> "Rack":
        """The shop's own clothes."""
        return Rack(self, None)

    def score_pairs(
        self,
        uppers: Iterable[DescribedGarment],
        lowers: Iterable[DescribedGarment],
        occasion: str | None = None,
    ) -> Array:
        """As `swatchery.score_pairs`, with this shop's model and rules."""
        return score_with(self.scorer(), uppers, lowers, occasion)


class Rack:
    """Garments that can be listed, corrected and removed."""

    def __init__(self, closet: Closet, shopper: str | None) -> None:
        self._closet, self._tables, self._shopper = closet, closet.tables, shopper

    def pieces(self) -> list[Piece]:
        """By slot, category and name."""
        order = {category: place for place, category in enumerate(GarmentCategory)}
        return sorted(
            self._pieces(self._records()), key=lambda it: (order[it.garment.category], it.name, it.id)
        )

    def piece(self, id: str) -> Piece:
        return self._pieces([self._record(id)])[0]

    def edit(self, id: str, *, name: str | None = None, reset: bool = False, **changes: str) -> Piece:
        """Correct the slot or any attribute. `reset` first drops earlier corrections."""
        wanted, key = settled(changes), self._record(id).id
        name = name and _checked(name.strip(), "name")

        def change(stored: str) -> str:
            record = decode_record(stored)
            kept = {} if reset else dict(record.corrections)
            if "slot" in wanted and wanted["slot"] != kept.get("slot"):
                kept.pop("category", None)
            return replace(
                record, corrections=kept | wanted, name=record.name if name is None else name
            ).json()

        self._tables.revise(self._shopper, key, change)
        return self.piece(key)

    def remove(self, *ids: str) -> None:
        """All of them, or none if one is not there."""
        self._tables.remove(self._shopper, [self._record(id).id for id in ids])

    def _records(self) -> list[Record]:
        return [decode_record(record) for record in self._tables.records(self._shopper)]

    def _record(self, id: str) -> Record:
        key = _checked(id.strip(), "garment's id")
        if found := self._tables.records(self._shopper, [key if self._shopper is None else key.lower()]):
            return decode_record(found[0])
        place, flag = ("The shop", " --shop") if self._shopper is None else ("The wardrobe", "")
        raise NotFoundError(f"{place} has no garment {id!r}; `swatchery closet list{flag}` shows the ids.")

    def _pieces(self, records: Sequence[Record]) -> list[Piece]:
        return pieces_of(records, Source.SHOP, self._closet.scorer())


class Wardrobe(Rack):
    """One shopper's garments and likes, which no other shopper can reach."""

    _shopper: str

    def add(self, image: ImageSource) -> list[Piece]:
        """The garments in a photo, such as a top and a bottom. Adding a photo again changes nothing."""
        from swatchery.clothes.describe.cutouts import cut_garments

        found = {}
        for cutout in cut_garments(image):
            reading = correct(cutout.reading, {"slot": cutout.slot} if cutout.slot else {})
            picture, parsed = encode_image(cutout.picture, ".jpg"), cutout.parsed
            key = hashlib.sha256(picture).hexdigest()[:8]
            record = Record(
                key,
                Sighting.of(reading),
                palette=parsed.palette,
                shiny=parsed.shiny,
                sequinned=parsed.sequinned,
            )
            found[key] = record.json(), picture
        self._tables.add(self._shopper, found)
        return [self.piece(key) for key in found]

    def picture(self, id: str) -> bytes:
        """A JPEG of the garment alone."""
        key = self._record(id).id
        return self._tables.pictures(self._shopper, [key])[key]

    def suggest(
        self, occasion: str, k: int = 5, *, cold: bool = False, temperature: float | None = None
    ) -> Advice:
        """The best one-pieces and pairs. `temperature`, in degrees Celsius, can stand in for `cold`."""
        if occasion_named(occasion) is None:
            raise InputError("There is no occasion; give one, such as work, wedding or 'date night'.")
        if not (pieces := self._pieces(self._records())):
            raise NotFoundError("The wardrobe is empty; add photos with `swatchery closet add`.")
        return self._stylist(pieces, occasion, k, cold, temperature).suggest(k)

    def pair(
        self,
        garment: str | DescribedGarment,
        occasion: str | None = None,
        k: int = 5,
        *,
        friend: str | os.PathLike[str] | bytes | None = None,
        shop: bool = False,
        matching: str = "",
        cold: bool = False,
        temperature: float | None = None,
    ) -> Advice:
        """Outfits round one garment, given by its id or as described from a photo.

        Partners come from this wardrobe, or else from a `friend`'s shared file, the `shop`, or both.
        `matching` keeps those whose names hold all its words, such as `women`.
        """
        scorer = self._closet.scorer()
        if isinstance(garment, DescribedGarment):
            given = Piece("", garment.name, describe_readings([garment.reading], scorer)[0], Source.PHOTO)
        else:
            given = self.piece(garment)
        others = [] if friend is None else read_shared(friend, scorer)
        if shop and not (stock := self._closet.shop.pieces()):
            raise NotFoundError("The shop has no clothes; add its feed with `swatchery closet stock FEED`.")
        if shop:
            others += stock
        elif friend is None:
            others = [piece for piece in self.pieces() if piece.id != given.id]
        wanted = set(words_of(matching))
        others = [piece for piece in others if not wanted or wanted <= set(words_of(piece.name))]
        return self._stylist([given, *others], occasion, k, cold, temperature).pair(k)

    def like(self, ids: Sequence[str], occasion: str | None = None, *, liked: bool = True) -> None:
        """An outfit turned down is not offered again. `swatchery train closet` learns from both verdicts."""
        pieces = [self.piece(id) for id in ([ids] if isinstance(ids, str) else ids)]
        under = [it for it in pieces if it.garment.category not in self._closet.codes.layers]
        worn = sorted(under, key=lambda it: it.garment.slot.label)
        if [it.garment.slot for it in worn] not in ([Slot.FULL], [Slot.UPPER, Slot.LOWER]):
            raise InputError("That is not an outfit; give a one-piece, or a top and a bottom.")
        second = worn[1].id if len(worn) > 1 else ""
        self._tables.like(self._shopper, Like(worn[0].id, second, occasion_named(occasion) or "", liked))

    def likes(self) -> list[Like]:
        return self._tables.likes(self._shopper)

    def share(self) -> bytes:
        """A file for a friend's `pair`: the garments' names and descriptions, with no picture or like."""
        return msgspec.json.encode(
            WardrobeFile("swatchery-wardrobe-1", list(map(self._current, self._records())))
        )

    def export(self) -> bytes:
        """Everything kept for this shopper, as JSON."""
        pictures = self._tables.pictures(self._shopper)
        return msgspec.json.encode(
            WardrobeFile("swatchery-wardrobe-1", self._records(), pictures, self.likes())
        )

    def forget(self) -> int:
        """Delete everything kept for this shopper, and count the garments."""
        return self._tables.forget(self._shopper)

    def _pieces(self, records: Sequence[Record]) -> list[Piece]:
        return pieces_of(list(map(self._current, records)), Source.OWN, self._closet.scorer())

    def _current(self, record: Record) -> Record:
        """What another version of the model read is read again, once. Its likes need it to keep its slot."""
        if record.seen.is_current:
            return record
        reading = read_garment(self.picture(record.id), sure=True)
        seen = Sighting.of(correct(reading, {"slot": record.seen.slot}))
        self._tables.revise(
            self._shopper, record.id, lambda stored: replace(decode_record(stored), seen=seen).json()
        )
        return replace(record, seen=seen)

    def _stylist(
        self, pieces: Sequence[Piece], occasion: str | None, k: int, cold: bool, temperature: float | None
    ) -> Stylist:
        check_limits(k)
        scorer = self._closet.scorer()
        if temperature is not None:
            if not -90 <= temperature <= 57:
                raise InputError(f"The temperature is {temperature:g}; give it in degrees Celsius.")
            cold = cold or temperature < scorer.codes.cold_below
        likes = self.likes() if self._closet.store.database.exists else []
        return Stylist(scorer, pieces, Brief(occasion_named(occasion), cold, likes))


def _checked(text: str, what: str) -> str:
    if len(text) > _LONGEST_TEXT or any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in text):
        raise InputError(
            f"The {what} is not plain text of at most {_LONGEST_TEXT} characters; choose another."
        )
    return text
