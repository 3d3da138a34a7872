"""The advisor over a stored catalog: it remembers each shopper's feedback, and keeps itself up to date."""

import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING

import msgspec

from swatchery.errors import InputError, NotFoundError, StoreError
from swatchery.recommend.filters import Filter
from swatchery.recommend.lipstick.advisor import LipstickAdvisor, skin_of
from swatchery.recommend.lipstick.curation import Showcase, endorsements, showcases
from swatchery.recommend.lipstick.people import gather, person_of
from swatchery.recommend.lipstick.profile import Profile, Skin, read_key, read_occasion, read_skin
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.recommend.lipstick.stages import Request
from swatchery.recommend.lipstick.training import Training
from swatchery.recommend.results import Results
from swatchery.recommend.table import ShadeTable
from swatchery.store.lipstick import (
    DISLIKE,
    LIKE,
    NEITHER,
    Curator,
    Entry,
    Feedback,
    LipstickStore,
    Selection,
    Version,
)
from swatchery.store.store import Store

if TYPE_CHECKING:
    from swatchery.feeds.dates import DateOrder
    from swatchery.images.load import ImageSource
    from swatchery.recommend.lipstick.files import File, ImportReport

_MODEL = "lipstick"
_RECOUNT_SECONDS = 300
"""How long other shoppers' new likes may wait to be counted."""
_LONGEST_NOTE = 500


@dataclass(frozen=True, slots=True)
class Acceptance:
    """What shoppers made of the lipsticks that they were advised."""

    liked: int
    disliked: int
    share: float | None
    """Liked, of both; None before any feedback."""


@dataclass(frozen=True, slots=True)
class ShopperData:
    feedback: tuple[Feedback, ...]
    suggestions: tuple[Feedback, ...]


@dataclass(frozen=True, slots=True)
class _Loaded:
    advisor: LipstickAdvisor
    selections: list[Selection]
    edition: int
    at: float

    def covers(self, version: Version) -> bool:
        return self.advisor.shelf.table.revision >= version.revision and self.edition >= version.edition


class ShopAdvisor:
    """Safe to share between threads, and to open from several processes. `shopper` is any opaque id."""

    def __init__(self, store: Store, shades: Callable[[], ShadeTable]) -> None:
        self._store, self._shades = store, shades
        self.records = LipstickStore(store.database)
        self._loaded: _Loaded | None = None
        self._loading = threading.Lock()

    def recommend(
        self,
        skin_tone: Skin = None,
        age: float | str | None = None,
        profession: str | None = None,
        occasion: str | None = None,
        liked: Iterable[str] = (),
        k: int = 10,
        *,
        shopper: str | None = None,
        disliked: Iterable[str] = (),
        selfie: "ImageSource | None" = None,
        where: Filter | None = None,
    ) -> Results:
        """As `LipstickAdvisor.recommend`, with artists' picks and collections.

        With `shopper`, their stored feedback counts too, and the picks are remembered so that feedback on
        them can be told from other feedback. Without it, nothing is stored.
        """
        asked = Profile.of(skin_of(skin_tone, selfie), age, profession)
        event = read_occasion(occasion)
        shopper = None if shopper is None else read_key(shopper)
        version, said, earlier = self.records.glance(shopper)
        loaded = self._current(version)
        shelf = loaded.advisor.shelf
        person = person_of(shelf, said)
        known = person.profile
        profile = Profile(
            asked.skin_tone or known.skin_tone,
            asked.age or known.age,
            asked.profession or known.profession,
            asked.undertone,
        )
        wanted, unwanted = shelf.items(liked or ()), shelf.items(disliked or ())
        unwanted = [item for item in person.dislikes if item not in wanted] + unwanted
        likes = [like for like in person.likes if like.item not in unwanted]
        wanted = list(dict.fromkeys([*(like.item for like in likes), *wanted]))
        request = Request(profile, event, wanted, unwanted, [like.item for like in likes if like.at])
        endorsed = endorsements(shelf, loaded.selections, profile.skin_tone, event)
        picks = loaded.advisor.answer(request, k, where, endorsed)
        if shopper:
            about = profile.skin_tone, profile.age, profile.profession, event
            kept = {
                row.sku for row in earlier if (row.skin_tone, row.age, row.profession, row.occasion) == about
            }
            new = [pick.sku for pick in picks if pick.sku not in kept]
            if shown := [Feedback(shopper, sku, NEITHER, time.time(), *about, True) for sku in new]:
                self.records.suggest(shown, earlier)
        return picks

    def like(self, shopper: str, sku: str, *, occasion: str | None = None) -> Feedback:
        """It changes this shopper's next answer at once. A foundation may be liked too."""
        return self._react(shopper, sku, LIKE, occasion)

    def dislike(self, shopper: str, sku: str, *, occasion: str | None = None) -> Feedback:
        """The shopper is never advised it again, and shades near its colour fall back."""
        return self._react(shopper, sku, DISLIKE, occasion)

    def undo(self, shopper: str, sku: str) -> Feedback:
        """Take back a like or a dislike."""
        return self._react(shopper, sku, NEITHER, None)

    def export(self, shopper: str) -> ShopperData:
        """Everything that is stored under this id."""
        _, said, shown = self.records.glance(read_key(shopper))
        return ShopperData(tuple(said), tuple(shown))

    def forget(self, shopper: str) -> int:
        """Delete all that `export` would give. Returns the number of records."""
        self.records.glance(None)  # a mistyped path must not become a new catalog
        return self.records.forget(read_key(shopper))

    def acceptance(self) -> Acceptance:
        verdicts = self.records.verdicts()
        liked, disliked = verdicts.get(LIKE, 0), verdicts.get(DISLIKE, 0)
        return Acceptance(liked, disliked, liked / (liked + disliked) if liked + disliked else None)

    def import_ratings(
        self,
        path: "File",
        *,
        dates: "DateOrder | str | None" = None,
        mapping: Mapping[str, str] | None = None,
    ) -> "ImportReport":
        """Four or five stars are a like, and fewer are no dislike. Importing a file again changes nothing."""
        from swatchery.recommend.lipstick.files import feedback_from

        rows, report = feedback_from(path, Shelf(self._shades()).numbers, dates, mapping)
        return replace(report, stored=self.records.add_feedback(rows))

    def import_survey(
        self,
        path: "File",
        *,
        dates: "DateOrder | str | None" = None,
        mapping: Mapping[str, str] | None = None,
        instead: bool = False,
    ) -> "ImportReport":
        """A Google Forms export. A later one adds only its new responses, or with `instead` replaces all."""
        from swatchery.recommend.lipstick.files import responses_from

        self.records.glance(None)
        responses, report = responses_from(path, dates, mapping)
        if instead and not responses:
            raise InputError("The file has no responses to replace the stored ones with; check the export.")
        report = replace(report, stored=self.records.add_responses(responses, instead=instead))
        if instead:
            self._store.save_model(_MODEL, None)
        return report

    def curate(
        self,
        kind: Curator | str,
        name: str,
        skus: Iterable[str],
        *,
        note: str = "",
        occasions: Iterable[str] = (),
        skin_tones: Iterable[str] = (),
        until: date | None = None,
    ) -> None:
        """Add lipsticks to an `artist`'s picks or a `collection`, for these occasions and tones or for all.

        An artist's `note` is shown with each of these lipsticks, and a collection's under its name.
        """
        kind, skus = Curator(kind), _listed(skus)
        if not skus or len(note) > _LONGEST_NOTE or (until and until < date.today()):
            raise InputError(
                f"Give a SKU or more, a note of at most {_LONGEST_NOTE} characters, and no past date."
            )
        shelf = Shelf(self._shades())
        for sku in skus:
            if shelf.numbers.get(sku, shelf.size) >= shelf.size:
                raise NotFoundError(f"The catalog has no published lipstick with the SKU {sku!r}; check it.")
        events = tuple(filter(None, map(read_occasion, _listed(occasions))))
        tones = tuple(filter(None, (read_skin(tone)[0] for tone in _listed(skin_tones))))
        own_note, shared_note = (note, "") if kind is Curator.ARTIST else ("", note)
        entries = tuple(Entry(sku, own_note, events, tones) for sku in skus)
        self.records.revise(Selection(kind, read_key(name, "name"), entries, shared_note, until))

    def withdraw(self, kind: Curator | str, name: str, skus: Iterable[str] | None = None) -> None:
        """Take these lipsticks, or all, out of an artist's picks or a collection."""
        self.records.glance(None)
        removed = None if skus is None else _listed(skus)
        if not self.records.revise(Selection(Curator(kind), read_key(name, "name"), ()), removed):
            raise NotFoundError(f"There is no {kind} called {name!r}; check the name.")

    def showcases(
        self, kind: Curator | str, skin_tone: Skin = None, occasion: str | None = None
    ) -> tuple[Showcase, ...]:
        """Each `artist`'s picks or each `collection` that is on show."""
        loaded = self._current(self.records.glance(None)[0])
        chosen = [selection for selection in loaded.selections if selection.kind is Curator(kind)]
        return showcases(loaded.advisor.shelf, chosen, read_skin(skin_tone)[0], read_occasion(occasion))

    def trending(self, k: int = 10) -> Results:
        return self.current().trending(k)

    def current(self) -> LipstickAdvisor:
        """The advisor as of now, trained first if that is due. Call it to be ready for the first shopper."""
        return self._current(self.records.glance(None)[0]).advisor

    def _react(self, shopper: str, sku: str, verdict: int, occasion: str | None) -> Feedback:
        given = Feedback(read_key(shopper), read_key(sku, "SKU"), verdict, time.time())
        self._store.listing(given.sku)  # says so if there is none
        return self.records.react(replace(given, occasion=read_occasion(occasion)))

    def _current(self, version: Version) -> _Loaded:
        loaded = self._loaded
        if loaded and loaded.covers(version):
            # Only counts are stale, so the other threads need not wait for the one that takes them again.
            if time.monotonic() - loaded.at < _RECOUNT_SECONDS or not self._loading.acquire(blocking=False):
                return loaded
        else:
            self._loading.acquire()
        try:
            if self._loaded is None or self._loaded is loaded or not self._loaded.covers(version):
                self._loaded = self._load(self._shades(), version.edition)
            return self._loaded
        finally:
            self._loading.release()

    def _load(self, table: ShadeTable, edition: int) -> _Loaded:
        shelf = self._loaded.advisor.shelf if self._loaded else None
        shelf = shelf if shelf and shelf.table is table else Shelf(table)
        feedback, responses, selections = self.records.everything()
        training = None
        # It is only a cache: one that another version wrote, or that cannot be written, is trained again.
        with suppress(msgspec.MsgspecError):
            training = msgspec.json.decode(self._store.model(_MODEL) or b"", type=Training)
        people = gather(shelf, feedback, responses)
        advisor = LipstickAdvisor(shelf, people, training=training)
        if people and advisor.training is not training:
            with suppress(StoreError):
                self._store.save_model(_MODEL, msgspec.json.encode(advisor.training))
        return _Loaded(advisor, selections, edition, time.monotonic())


def _listed(given: Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(dict.fromkeys(given))
