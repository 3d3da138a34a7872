"""Creators, the crops of their eyes, and their tutorials. Nothing about a shopper is kept here."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Any

import sqlalchemy as sa

from swatchery.store.database import Database
from swatchery.store.erasure import empty_log, overwriting
from swatchery.store.tables import metadata

creator_state = sa.Table(
    "creator_state",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("tuning", sa.LargeBinary),
)
"""One row, which every write locks first. `tuning` is the layer fitted to the creators marked `taught`."""

creators = sa.Table(
    "creators",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("link", sa.Text),
    sa.Column("consent", sa.Text, nullable=False),
    sa.Column("consent_recorded", sa.Text, nullable=False),
    sa.Column("sample", sa.Boolean, nullable=False),
    sa.Column("labels", sa.Text, nullable=False),
    sa.Column("taught", sa.Boolean, nullable=False),
    sa.Column("photos", sa.Integer, nullable=False),
    sa.Column("model", sa.Text, nullable=False),
    sa.Column("vector", sa.LargeBinary, nullable=False),
    sa.Column("measures", sa.LargeBinary, nullable=False),
)

creator_eyes = sa.Table(
    "creator_eyes",
    metadata,
    sa.Column("creator", sa.Text, sa.ForeignKey("creators.id"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("crops", sa.LargeBinary, nullable=False),
    sa.Column("measures", sa.LargeBinary, nullable=False),
)
"""Kept so that a new network can describe each creator again without their photos."""

tutorials = sa.Table(
    "tutorials",
    metadata,
    sa.Column("creator", sa.Text, sa.ForeignKey("creators.id"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("link", sa.Text, nullable=False),
    sa.Column("skus", sa.Text, nullable=False),
    sa.Column("look", sa.Text),
)

_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class EyesRow:
    crops: bytes
    """A JPEG of both aligned eyes, side by side."""
    measures: bytes
    """The photo's measures, then the outline of its eyes."""


@dataclass(frozen=True, slots=True)
class TutorialRow:
    title: str
    link: str
    skus: str
    """JSON, as is `look`."""
    look: str | None


@dataclass(frozen=True, slots=True)
class CreatorRow:
    id: str
    name: str
    link: str | None
    consent: str
    consent_recorded: str
    sample: bool
    labels: str
    """The operator's trait words, parted by spaces."""
    taught: bool
    photos: int
    model: str
    """Which network made `vector`."""
    vector: bytes
    """Before any tuning, so that tuning leaves it valid."""
    measures: bytes


@dataclass(frozen=True, slots=True)
class CreatorFile:
    """All that is kept about one creator."""

    creator: CreatorRow
    eyes: list[EyesRow] = field(default_factory=list)
    tutorials: list[TutorialRow] = field(default_factory=list)


class CreatorStore:
    """Safe to share between threads, and to open from several processes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def revision(self) -> int:
        with self._database.reading() as connection:
            return int(connection.execute(sa.select(creator_state.c.revision)).scalar_one())

    def columns(self, *names: str, labelled: bool = False) -> tuple[int, bytes | None, list[Sequence[Any]]]:
        """The revision, the tuning, and these columns for every creator (or each labelled one), at once."""
        query = sa.select(*(creators.c[name] for name in names))
        if labelled:
            query = query.where(creators.c.labels != "")
        with self._database.reading() as connection:
            state = connection.execute(sa.select(creator_state)).one()
            with connection.execute(query) as result:
                rows = result.cursor.fetchall()
        return state.revision, state.tuning, list(zip(*rows, strict=True)) or [() for _ in names]

    def tutorial_rows(self) -> Sequence[Any]:
        with self._database.reading() as connection:
            return connection.execute(sa.select(tutorials).order_by(*tutorials.primary_key)).all()

    def files(self, ids: Sequence[str], *, eyes: bool = False) -> Iterator[CreatorFile]:
        """In the order asked for, less any that are gone. Crops are only loaded with `eyes`."""
        for start in range(0, len(ids), _AT_ONCE):
            some = ids[start : start + _AT_ONCE]
            with self._database.reading() as connection:
                found = _files(connection, some, eyes)
            yield from (found[each] for each in some if each in found)

    def amend(self, creator: str, change: Callable[[CreatorFile | None], CreatorFile]) -> None:
        """Replace a creator's file, or start one, with no other writer in between."""
        with self._writing() as connection:
            file = change(_files(connection, [creator], eyes=True).get(creator))
            _delete(connection, creator)
            insert_files(connection, [file])

    def erase(self, creator: str) -> CreatorRow | None:
        """Delete a creator, and the tuning if it learnt from them. Returns what was there."""
        with self._writing() as connection:
            file = _files(connection, [creator], eyes=False).get(creator)
            _delete(connection, creator)
            if file and file.creator.taught:
                _tune(connection, None, ())
        empty_log(self._database)
        return file.creator if file else None

    def save_tuning(self, tuning: bytes | None, taught: Collection[str] = ()) -> bool:
        """False, and nothing is saved, if one of the creators that it learnt from has been erased since."""
        with self._writing() as connection:
            if not set(taught) <= set(connection.scalars(sa.select(creators.c.id))):
                return False
            _tune(connection, tuning, taught)
        return True

    @contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with overwriting(self._database) as connection:
            connection.execute(sa.update(creator_state).values(revision=creator_state.c.revision + 1))
            yield connection


def insert_files(connection: sa.Connection, files: Sequence[CreatorFile]) -> None:
    connection.execute(sa.insert(creators), [asdict(file.creator) for file in files])
    for table, part in ((creator_eyes, "eyes"), (tutorials, "tutorials")):
        rows = [
            {"creator": file.creator.id, "position": position, **asdict(row)}
            for file in files
            for position, row in enumerate(getattr(file, part))
        ]
        if rows:
            connection.execute(sa.insert(table), rows)


def _files(connection: sa.Connection, ids: Sequence[str], eyes: bool) -> dict[str, CreatorFile]:
    def parts(table: sa.Table) -> Sequence[Any]:
        return connection.execute(
            table.select().where(table.c.creator.in_(ids)).order_by(table.c.position)
        ).all()

    rows = connection.execute(sa.select(creators).where(creators.c.id.in_(ids)))
    files = {row.id: CreatorFile(CreatorRow(*row)) for row in rows}
    for row in parts(tutorials):
        files[row.creator].tutorials.append(TutorialRow(*row[2:]))
    for row in parts(creator_eyes) if eyes else ():
        files[row.creator].eyes.append(EyesRow(*row[2:]))
    return files


def _delete(connection: sa.Connection, creator: str) -> None:
    for column in (tutorials.c.creator, creator_eyes.c.creator, creators.c.id):
        connection.execute(sa.delete(column.table).where(column == creator))


def _tune(connection: sa.Connection, tuning: bytes | None, taught: Collection[str]) -> None:
    connection.execute(sa.update(creator_state).values(tuning=tuning))
    connection.execute(sa.update(creators).where(creators.c.taught).values(taught=False))
    if taught:
        marking = sa.update(creators).where(creators.c.id == sa.bindparam("who")).values(taught=True)
        connection.execute(marking, [{"who": each} for each in taught])
