"""Deleting someone's data so that none of it stays in a SQLite file. PostgreSQL drops it at a VACUUM."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from swatchery.store.database import Database


@contextmanager
def overwriting(database: Database) -> Iterator[sa.Connection]:
    """A write that leaves no old rows in free pages. Each change to personal data needs it."""
    with database.writing() as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA secure_delete = ON")
        yield connection


def empty_log(database: Database) -> None:
    """Until it is emptied, SQLite's log holds older copies of the pages that were overwritten."""
    if database.path:
        with database.reading() as connection:
            connection.exec_driver_sql("COMMIT")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
