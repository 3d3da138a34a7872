"""What an ingest did with every row."""

from collections import Counter
from dataclasses import dataclass

from swatchery.material import Vocabulary
from swatchery.store.records import Status


class Action(Vocabulary):
    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    SKIPPED = "skipped"
    """In order, but no listing of their own: a repeat, say, or the parent of variations."""
    REJECTED = "rejected"
    """Faulty, and not stored."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of the rows that make one listing, or none."""

    rows: tuple[int, ...]
    action: Action
    sku: str | None = None
    status: Status | None = None
    reason: str | None = None
    """Why the status is not `ok`, or why nothing was stored."""
    notes: tuple[str, ...] = ()
    """Photos and cells that could not be used."""
    awaiting_photos: bool = False

    @property
    def is_fault(self) -> bool:
        return self.action is Action.REJECTED or (self.status is Status.FAILED and not self.awaiting_photos)


@dataclass(frozen=True, slots=True)
class IngestReport:
    feed: str
    kind: str
    rows: int
    """Each of these is in an outcome."""
    listings: int
    added: int
    updated: int
    unchanged: int
    skipped_rows: int
    rejected_rows: int
    statuses: dict[Status, int]
    """These sum to `listings`."""
    awaiting_photos: int
    """Listings that are `failed` only because downloads were off."""
    read: int
    """Listings whose photos the models read in this run."""
    flagged: int
    seconds: float
    outcomes: tuple[Outcome, ...]
    """In the feed's order."""


class Tally:
    """Builds the report as the outcomes come in."""

    def __init__(self, *, every_row: bool) -> None:
        self.read = 0
        self.flagged = 0
        self._every_row = every_row
        self._outcomes: list[Outcome] = []
        self._actions = Counter[Action]()
        self._statuses = Counter[Status]()
        self._awaiting = 0
        # A byte a row, because listings can share a row and it must count once.
        self._seen = bytearray()

    @property
    def listings(self) -> int:
        return self._statuses.total()

    def add(self, outcome: Outcome) -> None:
        for row in outcome.rows:
            self._seen.extend(bytes(max(0, row + 1 - len(self._seen))))
            self._seen[row] = 1
        self._actions[outcome.action] += 1 if outcome.status else len(outcome.rows)
        if outcome.status:
            self._statuses[outcome.status] += 1
            self._awaiting += outcome.status is Status.FAILED and outcome.awaiting_photos
        if self._every_row or outcome.notes or outcome.is_fault:
            self._outcomes.append(outcome)

    def report(self, feed: str, kind: str, seconds: float) -> IngestReport:
        return IngestReport(
            feed=feed,
            kind=kind,
            rows=self._seen.count(1),
            listings=self.listings,
            added=self._actions[Action.ADDED],
            updated=self._actions[Action.UPDATED],
            unchanged=self._actions[Action.UNCHANGED],
            skipped_rows=self._actions[Action.SKIPPED],
            rejected_rows=self._actions[Action.REJECTED],
            statuses={status: self._statuses[status] for status in Status},
            awaiting_photos=self._awaiting,
            read=self.read,
            flagged=self.flagged,
            seconds=round(seconds, 3),
            outcomes=tuple(sorted(self._outcomes, key=lambda outcome: outcome.rows)),
        )
