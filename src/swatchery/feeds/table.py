"""A table as people save it: CSV, TSV or xlsx, with its header wherever it stands."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path

from swatchery.errors import FeedError
from swatchery.feeds.columns import Columns, Headings, Names, listed
from swatchery.feeds.delimited import DELIMITERS, Record, read_records, split_line
from swatchery.feeds.files import FeedFile, Syntax
from swatchery.feeds.listing import SkippedRows
from swatchery.feeds.workbook import open_sheets

HEADER_SEARCH_ROWS = 50

# How exports keep a spreadsheet from reading a cell as a number or a formula: '0123, '-1, ="0123".
_PROTECTED = re.compile(r"""'(\d+|[-=+@].*)|="([^"]*)\"""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet shows it. A workbook's later sheets carry on from the earlier ones."""
    cells: Sequence[str]
    columns: Columns

    def __getitem__(self, field: str) -> str:
        """The field's text, trimmed; empty if the table has no such column."""
        positions = self.columns.positions.get(field)
        return self._cell(positions[0]) if positions else ""

    def all(self, field: str) -> list[str]:
        """The text of every column that holds the field, such as `Image 1` and `Image 2`."""
        return [self._cell(position) for position in self.columns.positions.get(field, ())]

    def first_filled(self, field: str) -> str:
        return next(filter(None, self.all(field)), "")

    def _cell(self, position: int) -> str:
        text = self.cells[position].strip() if position < len(self.cells) else ""
        if text.startswith(("'", "=")) and (protected := _PROTECTED.fullmatch(text)):
            return protected[1] or protected[2]
        return text


class Table:
    """Iterates the rows below the header, from the file, as often as wanted. Blank rows are left out."""

    def __init__(self, file: FeedFile, headings: Headings) -> None:
        self._file = file
        self._headings = headings
        self.delimiter: str | None = None
        """None for a workbook."""
        if file.syntax is Syntax.WORKBOOK:
            with open_sheets(file) as sheets:
                self._sheet_headers = {name: self._best(records) for name, records in sheets.items()}
            self.columns = self._best(
                (number, list(columns.header)) for number, columns in self._sheet_headers.values()
            )[1]
        elif file.syntax is Syntax.DELIMITED:
            lines = list(
                islice(((n, s) for n, s in enumerate(file.lines()) if s.strip()), HEADER_SEARCH_ROWS)
            )
            stated = re.match(r"sep=(.)", lines[0][1], re.IGNORECASE) if lines else None
            headers = {
                delimiter: self._best((number, split_line(line, delimiter)) for number, line in lines)
                for delimiter in (stated[1] if stated else "") + DELIMITERS
                if delimiter not in '"\r'
            }
            self.delimiter = max(headers, key=lambda delimiter: _merit(headers[delimiter][1]))
            self._header_line, self.columns = headers[self.delimiter]
        else:
            raise FeedError(f"{file.name} holds {file.syntax.name}, not a table; save it as CSV or xlsx.")
        headings.check_mapping(self.columns.header, file.name)

    def under(self, headings: Headings) -> "Table":
        """The same table with its columns matched to other fields."""
        table = copy(self)
        table._headings = headings
        table.columns = headings.match(self.columns.header)
        return table

    def __iter__(self) -> Iterator[Row | SkippedRows]:
        if self.delimiter is None:
            yield from self._workbook_rows()
        else:
            records = read_records(self._file, self.delimiter, self._header_line)
            yield from _rows(islice(records, 1, None), self.columns)

    def _workbook_rows(self) -> Iterator[Row | SkippedRows]:
        last = 0
        with open_sheets(self._file) as sheets:
            for name, records in sheets.items():
                header_row, found = self._sheet_headers[name]
                columns = self._headings.match(found.header)
                alike = columns.positions.keys() == self.columns.positions.keys()
                if not alike and len(columns.positions) < 2:
                    continue  # a cover or a sheet of notes
                reason = f"The sheet {name!r} has other columns than the main one; save it as its own file."
                offset = last
                below = ((offset + number, cells) for number, cells in records if number > header_row)
                for row in _rows(below, columns):
                    last = row.number if isinstance(row, Row) else row.rows[0]
                    yield row if alike else SkippedRows((last,), reason)

    def _best(self, records: Iterable[Record]) -> tuple[int, Columns]:
        """The first of the rows that name the most fields."""
        candidates = (
            (number, self._headings.match([cell.replace("\ufeff", "").strip() for cell in cells]))
            for number, cells in islice(records, HEADER_SEARCH_ROWS)
        )
        return max(candidates, key=lambda found: _merit(found[1]), default=(0, Columns((), {})))


def _merit(columns: Columns) -> tuple[int, int]:
    # Where no row names a field, the widest is the one to quote in the error.
    return len(columns.positions), 0 if len(columns.positions) > 1 else sum(map(bool, columns.header))


def _rows(records: Iterable[Record | SkippedRows], columns: Columns) -> Iterator[Row | SkippedRows]:
    for record in records:
        if isinstance(record, SkippedRows):
            yield record
            continue
        number, cells = record
        if (
            cells
            and cells[0].strip("\ufeff ") == columns.header[0]
            and tuple(cells[1:]) == columns.header[1:]
        ):
            yield SkippedRows((number,), "Repeats the header.", is_fault=False)
        elif any(cell.strip("\x1a \t\r\n\xa0") for cell in cells):
            yield Row(number, cells, columns)


def read_table(
    path: str | PathLike[str],
    fields: Names,
    *,
    required: Iterable[str] = (),
    mapping: Mapping[str, str] | None = None,
) -> Table:
    """Open a table whose header is the row that names the most `fields`.

    `fields` gives each field's usual headings, best first, and `mapping` names a field's column outright.
    """
    file = FeedFile(Path(path))
    table = Table(file, Headings(fields, mapping))
    if missing := [field for field in required if field not in table.columns.positions]:
        raise FeedError(
            f"{file.name} has no column for {' or '.join(missing)}. "
            f"Its columns are {listed(table.columns.header)}; rename the one that is meant."
        )
    return table
