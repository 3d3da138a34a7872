"""The creator library: who is in it, and whose eyes and looks are like a shopper's."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import hex_to_lab, lab_to_hex
from swatchery.errors import FaceError, NotFoundError
from swatchery.face.crop import Array
from swatchery.face.eyes.embed import DIMENSIONS, embed_person
from swatchery.face.eyes.look import EyeLook, read_eye_look
from swatchery.face.eyes.measure import MEASURES, SKIN_LAB, pool
from swatchery.face.eyes.sight import Photos, listed, sightings
from swatchery.face.eyes.traits import KINDS, EyeTraits, trait_words, traits_of
from swatchery.face.find import Pick, Which
from swatchery.images.load import ImageSource, Pixels
from swatchery.recommend.creators import looks, records
from swatchery.recommend.creators.entry import Entry
from swatchery.recommend.creators.index import CreatorIndex, Reader
from swatchery.recommend.creators.results import (
    Added,
    Creator,
    CreatorMatch,
    CreatorMatches,
    CreatorRecord,
    Recreation,
    Removed,
    Tutorial,
    TutorialMatch,
)
from swatchery.recommend.filters import Filter
from swatchery.recommend.rank import check_limits
from swatchery.recommend.table import ShadeTable
from swatchery.store.creators import CreatorStore
from swatchery.store.store import Store

_CLOSE_SKIN = 8.0
_VERY_NEAR_LOOK = 7.0


class CreatorLibrary:
    """Safe to share between threads. A shopper's photos and vectors last only as long as the call."""

    def __init__(self, store: Store, shades: Callable[[], ShadeTable]) -> None:
        self.store = CreatorStore(store.database)
        self.index = CreatorIndex(self.store)
        self._database = store.database
        self._shades = shades
        self._tutorials: looks.TutorialTable | None = None

    def add(
        self,
        name: str,
        media: Photos | None = None,
        *,
        consent: str | None = None,
        id: str | None = None,
        link: str | None = None,
        tutorials: Iterable[Tutorial] = (),
        labels: str | Iterable[str] = (),
    ) -> Added:
        """Add a creator, or add to one. Of the photos and videos, only crops of the eyes are kept.

        Args:
            media: Photos, and paths of videos.
            consent: How they agreed to this use of their face. Needed whenever there is `media`.
            id: Tells apart two creators of one name.
            tutorials: One with the link of an earlier one replaces it.
            labels: Trait words that the operator is sure of. They overrule the measures.
        """
        from swatchery.recommend.creators.media import read_media

        sources = [] if media is None or (isinstance(media, list | tuple) and not media) else listed(media)
        entry = Entry.checked(name, (consent or "") if sources else consent, id, link, tutorials, labels)
        known = list(self.store.files([entry.id], eyes=True)) if self._database.exists or not sources else []
        like = embed_person(map(records.sighting_of, known[0].eyes)) if known and sources else None
        seen, skipped = read_media(sources, like)
        if sources and not seen:
            raise FaceError("\n".join([f"No photo or video of {entry.name} could be used.", *skipped]))
        self.store.amend(entry.id, partial(entry.merged, seen))
        return Added(self.record(entry.id), not known, tuple(skipped))

    def remove(self, creator: str) -> Removed:
        """Erase a creator, by name or id: their crops, vector, tutorials and all that learnt from them."""
        self.store.revision()  # a mistyped database is an error, and is not created
        gone = self.store.erase(records.creator_id(creator))
        self.index, self._tutorials = CreatorIndex(self.store), None
        if gone is None:
            raise _unknown(creator)
        return Removed(gone.name, gone.taught)

    def record(self, creator: str) -> CreatorRecord:
        for record in self._records([records.creator_id(creator)], self.index.reader()):
            return record
        raise _unknown(creator)

    def records(self, traits: str | Iterable[str] = ()) -> Iterator[CreatorRecord]:
        """Every creator, or those with these traits, by id."""
        table = self.index.current()
        rows = np.flatnonzero(table.having(trait_words(traits))).tolist()
        return self._records(sorted(table.ids[row] for row in rows), table.reader)

    def portrait(self, creator: str) -> Pixels:
        """A picture of the creator's eyes."""
        for file in self.store.files([records.creator_id(creator)], eyes=True):
            left, right = records.sighting_of(file.eyes[0]).crops
            return np.hstack([left[:, :6:-1], right[:, 7:]])  # each crop runs 7 pixels past the nose's middle
        raise _unknown(creator)

    def traits(self, photos: Photos, *, face: Which = Pick.MAIN) -> EyeTraits:
        """As `read_eye_traits`, with what the operator's labels have taught."""
        return _traits(self.index.reader(), *_read(photos, face))

    def match(
        self, photos: Photos, k: int = 5, *, traits: str | Iterable[str] = (), face: Which = Pick.MAIN
    ) -> CreatorMatches:
        """The `k` creators nearest in eyes and complexion to a shopper's photos, with their tutorials.

        A creator must have one of the `traits` given for each kind: `hooded`, `monolid` and `brown` finds
        brown eyes with either lid.
        """
        check_limits(k)
        wanted = trait_words(traits)
        return self.match_eyes(*_read(photos, face), k, wanted)

    def match_eyes(self, vector: Array, measures: Array, k: int, traits: Sequence[str]) -> CreatorMatches:
        """`match`, for eyes that are already read."""
        table = self.index.current()
        own = _traits(table.reader, vector, measures)
        found = [
            each.creator for each in self._records(table.nearest(vector, measures, traits, k), table.reader)
        ]
        if not found:
            nobody = (
                "No creator has those traits; ask for fewer."
                if len(table.ids)
                else "There are no creators yet."
            )
            return CreatorMatches(own, (), nobody)
        gaps = delta_e2000(measures[SKIN_LAB], hex_to_lab([creator.skin_color for creator in found]))
        reasons = (_reason(own, creator, gap < _CLOSE_SKIN) for creator, gap in zip(found, gaps, strict=True))
        return CreatorMatches(own, tuple(map(CreatorMatch, found, reasons)))

    def recreate(
        self,
        look: EyeLook | ImageSource,
        k: int = 3,
        *,
        traits: str | Iterable[str] = (),
        where: Filter | None = None,
        face: Which = Pick.MAIN,
    ) -> Recreation:
        """`k` eyeshadows for each part of the eye makeup in a photo, and `k` tutorials of a similar look.

        `where` filters the shades, and `traits` the tutorials' creators.
        """
        check_limits(k)
        wanted, table = trait_words(traits), self._shades()
        if not isinstance(look, EyeLook):
            look = read_eye_look(look, face=face)
        found = Recreation(
            look,
            **looks.shades_for(table, look, k, where),  # type: ignore[arg-type]
            palette=looks.palette_for(table, look, where),
            tutorials=self._similar_tutorials(table, look, k, wanted),
        )
        if not look.worn:
            return replace(
                found, message="The lids look bare or very lightly made up; these match them as they are."
            )
        if not (found.lid or found.crease or found.outer):
            return replace(found, message="The catalog has no eyeshadow near these colours.")
        return found

    def _similar_tutorials(
        self, shades: ShadeTable, look: EyeLook, k: int, traits: Sequence[str]
    ) -> tuple[TutorialMatch, ...]:
        table, tutorials = self.index.current(), self._tutorials
        if tutorials is None or tutorials.revision != table.revision:
            tutorials = self._tutorials = looks.TutorialTable.of(table.revision, self.store.tutorial_rows())
        costs = tutorials.costs(shades, look)
        if traits:
            allowed = {table.ids[row] for row in np.flatnonzero(table.having(traits)).tolist()}
            costs[[owner not in allowed for owner in tutorials.owners]] = np.inf
        near = np.flatnonzero(costs <= looks.NEAR)
        return tuple(
            TutorialMatch(tutorial, record.creator, _look_reason(tutorial, costs[row]))
            for row in near[np.argsort(costs[near], kind="stable")[:k]]
            for record in self._records([tutorials.owners[row]], table.reader)
            for tutorial in record.creator.tutorials
            if tutorial.link == tutorials.links[row]
        )

    def _records(self, ids: Sequence[str], reader: Reader) -> Iterator[CreatorRecord]:
        for file in self.store.files(ids):
            row, labels = file.creator, tuple(file.creator.labels.split())
            vector = records.unpacked([row.vector], records.VECTOR, DIMENSIONS)
            measures = records.unpacked([row.measures], records.MEASURE, MEASURES)
            traits = traits_of(reader.odds(vector, measures, [labels])[0])
            tutorials = tuple(map(records.tutorial_of, file.tutorials))
            creator = Creator(
                row.id, row.name, row.link, row.sample, traits, lab_to_hex(measures[0, SKIN_LAB]), tutorials
            )
            yield CreatorRecord(creator, row.consent, row.consent_recorded, labels, row.photos)


def _read(photos: Photos, face: Which) -> tuple[Array, Array]:
    seen = sightings(photos, face)
    return embed_person(seen), pool(np.array([each.measures for each in seen]))


def _traits(reader: Reader, vector: Array, measures: Array) -> EyeTraits:
    return traits_of(reader.odds(vector[None], measures[None])[0])


def _reason(own: EyeTraits, creator: Creator, close_in_skin: bool) -> str:
    shared = {
        kind: word
        for kind, word, other in zip(KINDS, own.words, creator.traits.words, strict=True)
        if word == other
    }
    said = [shared[kind].replace("_", "-") for kind in ("lid", "shape", "color") if kind in shared]
    eyes = f"{', '.join(said)} eyes like yours" if said else "among the nearest to your eyes"
    return eyes + ("; a similar complexion" if close_in_skin else "")


def _look_reason(tutorial: Tutorial, cost: float) -> str:
    if tutorial.look is None:
        return "uses shades that can make this look"
    return "a very similar look" if cost <= _VERY_NEAR_LOOK else "a similar look"


def _unknown(creator: str) -> NotFoundError:
    return NotFoundError(f"There is no creator {creator!r}; `swatchery creators list` shows each one's id.")
