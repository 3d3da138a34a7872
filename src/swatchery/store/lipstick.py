"""What the lipstick advisor learns from: feedback, survey responses, artists' picks and collections."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import date
from operator import attrgetter
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from swatchery.material import Vocabulary
from swatchery.store import tables
from swatchery.store.database import Database
from swatchery.store.erasure import empty_log, overwriting
from swatchery.store.tables import metadata

LIKE, NEITHER, DISLIKE = 1, 0, -1


@dataclass(frozen=True, slots=True)
class Feedback:
    """A shopper's last word on one SKU, with what they had said of themselves by then."""

    shopper: str
    sku: str
    verdict: int
    """1 for a like, -1 for a dislike, 0 for neither."""
    at: float | None = None
    """Seconds since 1970, in UTC."""
    skin_tone: str | None = None
    age: int | None = None
    profession: str | None = None
    occasion: str | None = None
    suggested: bool = False
    """Whether the advisor had shown it to them."""


@dataclass(frozen=True, slots=True)
class Response:
    """One person's survey answers. It holds no name, address or date of birth."""

    choices: Mapping[str, tuple[str, ...]]
    """The shade families chosen for each occasion."""
    skin_tone: str | None = None
    age: int | None = None
    profession: str | None = None
    frequency: str | None = None
    places: tuple[str, ...] = ()
    """The occasions on which they usually wear lipstick."""


class Version(NamedTuple):
    revision: int
    """Of the catalog."""
    edition: int


class Curator(Vocabulary):
    ARTIST = "artist"
    COLLECTION = "collection"


@dataclass(frozen=True, slots=True)
class Entry:
    """A lipstick that someone chose, and whom for: anyone, where a list is empty."""

    sku: str
    note: str = ""
    occasions: tuple[str, ...] = ()
    skin_tones: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Selection:
    """A makeup artist's picks, or a collection."""

    kind: Curator
    name: str
    entries: tuple[Entry, ...]
    note: str = ""
    until: date | None = None
    """The last day on which it is shown."""


def _feedback_table(name: str) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column("shopper", sa.Text, primary_key=True),
        sa.Column("sku", sa.Text, primary_key=True),
        sa.Column("verdict", sa.Integer, nullable=False),
        sa.Column("at", sa.Double),
        sa.Column("skin_tone", sa.Text),
        sa.Column("age", sa.Integer),
        sa.Column("profession", sa.Text),
        sa.Column("occasion", sa.Text),
        sa.Column("suggested", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )


feedback = _feedback_table("lipstick_feedback")
suggestions = _feedback_table("lipstick_suggestions")
"""Each shopper's latest picks, as feedback that awaits its verdict."""

clock = sa.Table(
    "lipstick_clock",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("edition", sa.BigInteger, nullable=False),
)
"""One row. The edition grows with each change that every process must heed at once."""

responses = sa.Table(
    "lipstick_responses",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("response", sa.Text, nullable=False),
)

selections = sa.Table(
    "lipstick_selections",
    metadata,
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("selection", sa.Text, nullable=False),
)

_FIELDS = [field.name for field in fields(Feedback)]
_VALUES = attrgetter(*_FIELDS)
_KEPT_SUGGESTIONS = 200
_CLOCKS = sa.select(sa.select(tables.clock.c.revision).scalar_subquery(), clock.c.edition)
_OF_SHOPPER = {
    table: sa.select(table).where(table.c.shopper == sa.bindparam("who")) for table in (feedback, suggestions)
}
_OWN = sa.union_all(
    _OF_SHOPPER[feedback].add_columns(sa.true().label("is_judged")),
    _OF_SHOPPER[suggestions].add_columns(sa.false()),
).subquery()
_GLANCE = _CLOCKS.add_columns(_OWN.c.is_judged, *(_OWN.c[name] for name in _FIELDS)).select_from(
    clock.outerjoin(_OWN, sa.true())
)
"""One statement, since each costs as much as a fifth of an answer."""
_DELETE = {
    table: sa.delete(table).where(table.c.shopper == sa.bindparam("who"), table.c.sku == sa.bindparam("what"))
    for table in (feedback, suggestions)
}


class LipstickStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def glance(self, shopper: str | None) -> tuple[Version, list[Feedback], list[Feedback]]:
        """The version, and a shopper's feedback and suggestions: all that one answer reads."""
        with self._database.reading() as connection:
            if shopper is None:
                return Version(*connection.execute(_CLOCKS).one()), [], []
            rows = connection.execute(_GLANCE, {"who": shopper}).all()
        said = [Feedback(*row[3:]) for row in rows if row[2]]
        shown = [Feedback(*row[3:]) for row in rows if not row[2] and row[3] is not None]
        return Version(*rows[0][:2]), said, shown

    def everything(self) -> tuple[list[Feedback], list[Response], list[Selection]]:
        with self._database.reading() as connection:
            said = connection.execute(sa.select(feedback).order_by(feedback.c.shopper, feedback.c.sku))
            given = [Feedback(*row) for row in said.all()]
            answered = connection.scalars(sa.select(responses.c.response).order_by(responses.c.digest))
            survey = [msgspec.json.decode(text, type=Response) for text in answered]
            chosen = connection.scalars(sa.select(selections.c.selection).order_by(selections.c.name))
            return given, survey, [msgspec.json.decode(text, type=Selection) for text in chosen]

    def suggest(self, shown: Sequence[Feedback], earlier: Sequence[Feedback]) -> None:
        """Remember one shopper's new picks, and forget the oldest of their `earlier` ones."""
        oldest = sorted(earlier, key=lambda row: row.at or 0)[:-_KEPT_SUGGESTIONS]
        with overwriting(self._database) as connection:
            _remove(connection, suggestions, oldest)
            _put(connection, suggestions, shown)

    def react(self, given: Feedback) -> Feedback:
        """Store live feedback. What it leaves unsaid is taken from the request that suggested the SKU."""
        with overwriting(self._database) as connection:
            known = (row for table in _OF_SHOPPER for row in _rows(connection, table, given.shopper))
            for row in reversed([row for row in known if row.sku == given.sku]):
                unsaid = {name: getattr(row, name) for name in _FIELDS if getattr(given, name) is None}
                given = replace(given, **unsaid, suggested=given.suggested or row.suggested)
            _put(connection, feedback, [given])
        return given

    def add_feedback(self, rows: Iterable[Feedback]) -> int:
        """All or nothing. A row never replaces a later one. Returns how many were new or changed."""
        with overwriting(self._database) as connection:
            _advance(connection)
            stored = {(row[0], row[1]): Feedback(*row) for row in connection.execute(sa.select(feedback))}
            changed = {}
            for row in rows:
                old = stored.get(key := (row.shopper, row.sku))
                if old is None or (row != old and (row.at or 0) >= (old.at or 0)):
                    changed[key] = row
            _put(connection, feedback, list(changed.values()))
            return len(changed)

    def add_responses(self, by_digest: Mapping[str, Response], *, instead: bool = False) -> int:
        """Returns how many were new."""
        with overwriting(self._database) as connection:
            _advance(connection)
            if instead:
                connection.execute(sa.delete(responses))
            stored = set(connection.scalars(sa.select(responses.c.digest)))
            new = [
                {"digest": digest, "response": msgspec.json.encode(response).decode()}
                for digest, response in by_digest.items()
                if digest not in stored
            ]
            if new:
                connection.execute(sa.insert(responses), new)
        if instead:
            empty_log(self._database)
        return len(new)

    def revise(self, selection: Selection, removed: Sequence[str] | None = ()) -> bool:
        """Add to the selection of that name, less the `removed` SKUs (all, if None). False if it was new."""
        named = (selections.c.kind == selection.kind.value) & (selections.c.name == selection.name)
        with overwriting(self._database) as connection:
            _advance(connection)
            text = connection.scalar(sa.select(selections.c.selection).where(named))
            old = msgspec.json.decode(text, type=Selection) if text else selection
            by_sku = {entry.sku: entry for entry in (*old.entries, *selection.entries)}
            kept = tuple(entry for sku, entry in by_sku.items() if removed is not None and sku not in removed)
            new = replace(
                old, entries=kept, note=selection.note or old.note, until=selection.until or old.until
            )
            connection.execute(sa.delete(selections).where(named))
            if kept:
                row = {
                    "kind": new.kind.value,
                    "name": new.name,
                    "selection": msgspec.json.encode(new).decode(),
                }
                connection.execute(sa.insert(selections), row)
            return text is not None

    def forget(self, shopper: str) -> int:
        """Delete all of a shopper's rows, and count them."""
        with overwriting(self._database) as connection:
            deletions = (sa.delete(table).where(table.c.shopper == shopper) for table in _OF_SHOPPER)
            said, shown = (connection.execute(deletion).rowcount for deletion in deletions)
            if said:
                _advance(connection)
        empty_log(self._database)
        return said + shown

    def verdicts(self) -> dict[int, int]:
        """How many suggestions were given each verdict."""
        query = sa.select(feedback.c.verdict, sa.func.count()).where(feedback.c.suggested)
        with self._database.reading() as connection:
            return dict(connection.execute(query.group_by(feedback.c.verdict)).all())


def _advance(connection: sa.Connection) -> None:
    """This also locks the row, so such changes take turns."""
    connection.execute(sa.update(clock).values(edition=clock.c.edition + 1))


def _rows(connection: sa.Connection, table: sa.Table, shopper: str) -> list[Feedback]:
    return [Feedback(*row) for row in connection.execute(_OF_SHOPPER[table], {"who": shopper}).all()]


def _remove(connection: sa.Connection, table: sa.Table, rows: Sequence[Feedback]) -> None:
    if rows:
        connection.execute(_DELETE[table], [{"who": row.shopper, "what": row.sku} for row in rows])


def _put(connection: sa.Connection, table: sa.Table, rows: Sequence[Feedback]) -> None:
    if not rows:
        return
    if connection.dialect.name == "postgresql":  # else a double click could insert one row twice
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(rows[0].shopper))))
    _remove(connection, table, rows)
    connection.execute(sa.insert(table), [dict(zip(_FIELDS, _VALUES(row), strict=True)) for row in rows])
