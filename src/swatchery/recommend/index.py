"""Keeps a table of shades in step with the store."""

import threading

from swatchery.recommend.snapshot import Snapshot
from swatchery.recommend.table import ShadeTable
from swatchery.store.store import Store

SNAPSHOT_SHADES = 10_000
"""A smaller catalog loads too quickly to be worth a file."""


class Index:
    """Safe to share between threads. Nothing is loaded until it is first asked for."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._table: ShadeTable | None = None
        self._replaced = 0
        self._loading = threading.Lock()

    def current(self) -> ShadeTable:
        """With all that any process has stored so far. Use one table throughout one answer."""
        table = self._table
        if table is not None and table.revision == self._store.revision():
            return table
        with self._loading:
            table, revision = self._table, self._store.revision()
            # The text of replaced listings stays in a table, so one that has turned over is built anew.
            if table is None or revision < table.revision or self._replaced > len(table):
                table, self._replaced = self._load(revision), 0
            elif revision > table.revision:
                changes = self._store.changes(table.revision)
                before, table = len(table), table.updated(changes)
                self._replaced += before + len(changes.shades["sku"]) - len(table)
            self._table = table
            return table

    def _load(self, revision: int) -> ShadeTable:
        path = self._store.database.path
        snapshot = Snapshot(path) if path else None
        table = snapshot.load(revision) if snapshot else None
        if table is None:
            table = ShadeTable.of(self._store.changes())
            if snapshot and len(table) >= SNAPSHOT_SHADES:
                snapshot.save(table)
        return table
