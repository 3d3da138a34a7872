"""Bringing together rows that stand far apart, without holding the feed in memory."""

import pickle
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import groupby
from operator import itemgetter

from swatchery.errors import FeedError
from swatchery.feeds.entry import Entry
from swatchery.feeds.listing import SkippedRows

_RESOLVE_ALIASES = """
    UPDATE items SET key = (SELECT min(key) FROM items AS named WHERE named.alias = items.key)
    WHERE key IN (SELECT alias FROM items WHERE alias IS NOT NULL)
"""
_IN_GROUPS = """
    SELECT first, item
    FROM (SELECT key, min(rowid) AS first FROM items GROUP BY key) CROSS JOIN items USING (key)
    ORDER BY first, items.rowid
"""


def in_groups(
    items: Iterable[Entry | SkippedRows],
    key: Callable[[Entry], str],
    alias: Callable[[Entry], str | None] = lambda _: None,
) -> Iterator[list[Entry] | SkippedRows]:
    """The entries that share a key, in order of first appearance. A key may be another entry's alias."""
    records = (
        (key(item), alias(item), pickle.dumps(item))
        if isinstance(item, Entry)
        else (number, None, pickle.dumps(item))  # a number equals no text, so it stays alone
        for number, item in enumerate(items)
    )
    try:
        # An unnamed database is private, spills to disk when it outgrows its cache, and deletes itself.
        with closing(sqlite3.connect("", check_same_thread=False)) as spool:
            spool.execute("CREATE TABLE items (key, alias, item)")
            spool.executemany("INSERT INTO items VALUES (?, ?, ?)", records)
            spool.execute("CREATE INDEX by_alias ON items (alias) WHERE alias IS NOT NULL")
            spool.execute("CREATE INDEX by_key ON items (key)")
            spool.execute(_RESOLVE_ALIASES)
            for _, members in groupby(spool.execute(_IN_GROUPS), itemgetter(0)):
                group = [pickle.loads(item) for _, item in members]
                yield group[0] if isinstance(group[0], SkippedRows) else group
    except sqlite3.OperationalError as error:
        raise FeedError(f"The feed could not be sorted ({error}); free some space in TMPDIR.") from error
