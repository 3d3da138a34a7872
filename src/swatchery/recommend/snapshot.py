"""A big catalog's table, saved beside its SQLite file so that the next process need not read every row."""

import json
import os
import stat
import tempfile
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from swatchery.recommend.table import CATEGORIES, FINISHES, FORMATS, Columns, ShadeTable
from swatchery.recommend.texts import Texts

_LAYOUT = [1, [column.name for column in fields(Columns)], CATEGORIES, FORMATS, FINISHES]
"""Raise the number whenever the meaning of a saved array changes."""


class Snapshot:
    """Of the database file as it is now. Only a cache: any failure means that the rows are read instead."""

    def __init__(self, database: Path) -> None:
        self._path = database.with_name(database.name + "-search")
        self._file = database.stat()

    def load(self, revision: int) -> ShadeTable | None:
        with suppress(OSError, SafetensorError), safe_open(self._path, "numpy") as saved:
            notes = saved.metadata() or {}
            if notes.get("stamp") == self._stamp(revision):
                brands, currencies, names = json.loads(notes["names"])
                array = saved.get_tensor
                columns = Columns(**{column.name: array(column.name) for column in fields(Columns)})
                texts = {name: Texts(array(f"{name}.data"), array(f"{name}.starts")) for name in names}
                return ShadeTable(revision, columns, texts, tuple(brands), tuple(currencies))
        return None

    def save(self, table: ShadeTable) -> None:
        arrays = table.columns.arrays()
        for name, texts in table.texts.items():
            arrays |= {f"{name}.data": texts.data, f"{name}.starts": texts.starts}
        names = json.dumps([table.brand_names, table.currency_names, list(table.texts)])
        with (
            suppress(OSError, SafetensorError),
            tempfile.TemporaryDirectory(dir=self._path.parent, prefix=self._path.name) as folder,
        ):
            draft = Path(folder, "draft")
            save_file(arrays, draft, {"stamp": self._stamp(table.revision), "names": names})
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.chmod(stat.S_IMODE(self._file.st_mode))
            draft.replace(self._path)

    def _stamp(self, revision: int) -> str:
        """The revision alone would not tell a catalog from another that was put in its place."""
        return json.dumps([_LAYOUT, revision, self._file.st_ino, self._file.st_size, self._file.st_mtime_ns])
