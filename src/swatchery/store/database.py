"""Opening a database: checks, migrations, transactions, and errors in plain words."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from swatchery.errors import StoreError
from swatchery.store import migrations, tables

_BUSY_SECONDS = 60
_MIGRATING = threading.Lock()  # Alembic keeps its context in module globals
_POSTGRES_MIGRATION_LOCK = 0x5377617463


class Database:
    """Creates nothing until the first write, so reading a mistyped path is an error and leaves no file."""

    def __init__(self, where: str | os.PathLike[str]) -> None:
        url = _url_of(where)
        self._sqlite = url.get_backend_name() == "sqlite"
        self._path: Path | None = None
        if self._sqlite and url.database not in (None, "", ":memory:"):
            self._path = _checked_path(url.database or "")
            url = url.set(database=str(self._path))
        self.name = str(self._path or url.set(query={}).render_as_string(hide_password=True))
        in_memory = self._sqlite and self._path is None
        # A database in memory is one connection, which threads must take turns at.
        self._turn = threading.RLock() if in_memory else nullcontext()
        self._engine = self._create_engine(url, in_memory)
        self._ready = False
        self._prepare(create=in_memory)

    @property
    def path(self) -> Path | None:
        """The SQLite file; None for a server's database or one in memory."""
        return self._path

    @property
    def exists(self) -> bool:
        return self._ready or self._prepare(create=False)

    def create(self) -> None:
        if not self._ready:
            self._prepare(create=True)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A consistent snapshot, which blocks no writer."""
        if not self.exists:
            raise StoreError(
                f"There is no catalog at {self.name}; check the name, or ingest a feed to make one."
            )
        with self._transaction(write=False) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        self.create()
        with self._transaction(write=True) as connection:
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _create_engine(self, url: sa.URL, in_memory: bool) -> sa.Engine:
        try:
            if not self._sqlite:
                return sa.create_engine(url, pool_pre_ping=True)
            # The driver's own transactions cover neither reads nor DDL, so `_transaction` begins them.
            arguments = {"timeout": _BUSY_SECONDS, "isolation_level": None, "check_same_thread": False}
            engine = sa.create_engine(
                url, connect_args=arguments, poolclass=sa.StaticPool if in_memory else None
            )
        except (ImportError, ArgumentError) as error:
            raise StoreError(
                f"No driver is installed for {self.name} ({error}); install it, or give a file's path."
            ) from error
        sa.event.listen(engine, "connect", lambda raw, _: raw.execute("PRAGMA synchronous = NORMAL"))
        return engine

    @contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        try:
            with self._turn, self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            if "not a database" in cause:
                raise self._foreign() from error
            raise StoreError(
                f"The database {self.name} failed: {cause}. What was saved before is safe; "
                "check its permissions, disk space and server, then try again."
            ) from error

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[sa.Connection]:
        with self._connection() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            elif not write:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection
            connection.commit()

    def _prepare(self, *, create: bool) -> bool:
        """Bring the schema up to date. False if there is no catalog and none is to be made."""
        if self._path and not create and not self._path.exists():
            return False
        with self._transaction(write=False) as connection:
            version = self._version(connection)
        if version is None and not create:
            return False
        if version != migrations.revisions()[-1]:
            self._migrate()
        self._ready = True
        return True

    def _version(self, connection: sa.Connection) -> str | None:
        names = set(sa.inspect(connection).get_table_names())
        if migrations.VERSION_TABLE not in names:
            # A server's database may be shared with other programs; a file is not.
            if names if self._sqlite else names & set(tables.metadata.tables):
                raise self._foreign()
            return None
        version: str | None = connection.scalar(
            sa.select(sa.column("version_num")).select_from(sa.table(migrations.VERSION_TABLE))
        )
        if version not in migrations.revisions():
            raise StoreError(
                f"{self.name} was written by a newer version of Swatchery; upgrade Swatchery to use it."
            )
        return version

    def _migrate(self) -> None:
        with _MIGRATING:
            if self._path:
                self._use_write_ahead_log()
            with self._transaction(write=True) as connection:
                if connection.dialect.name == "postgresql":
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_POSTGRES_MIGRATION_LOCK)))
                migrations.upgrade(connection)

    def _use_write_ahead_log(self) -> None:
        with self._connection() as connection:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            except sa.exc.OperationalError as error:
                # SQLite does not wait here. The lock is another process's, which is making this very change.
                if "locked" not in str(error.orig):
                    raise

    def _foreign(self) -> StoreError:
        return StoreError(f"{self.name} is not a Swatchery catalog; give a catalog's path, or a new name.")


def _url_of(where: str | os.PathLike[str]) -> sa.URL:
    text = os.fspath(where)
    if not text.strip():
        raise StoreError("The database has no name; give a path such as shop.db, or a URL.")
    if "://" not in text:
        return sa.URL.create("sqlite", database=text)
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        # The text may hold a password, so neither it nor the parser's message is repeated.
        raise StoreError("That is not a database URL; write it like postgresql://user@host/name.") from None
    return url.set(drivername="postgresql") if url.drivername == "postgres" else url


def _checked_path(text: str) -> Path:
    path = Path(text).expanduser().absolute()
    if path.is_dir():
        raise StoreError(f"{path} is a folder; give a file's path, such as {path / 'shop.db'}.")
    if not path.parent.is_dir():
        raise StoreError(
            f"The folder {path.parent} does not exist; create it, or correct the database's path."
        )
    return path
