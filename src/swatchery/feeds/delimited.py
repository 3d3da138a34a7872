"""The records of a CSV or TSV file, where one stray quote spoils only its own row."""

import csv
from collections import deque
from collections.abc import Iterator

from swatchery.errors import FeedError
from swatchery.feeds.files import MAX_RECORD_CHARACTERS, FeedFile
from swatchery.feeds.listing import SkippedRows

DELIMITERS = ",;\t|"

csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_CHARACTERS))  # descriptions can embed pictures

Record = tuple[int, list[str]]
"""A row's number and its cells."""


def split_line(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line.rstrip("\r\n")], delimiter=delimiter, skipinitialspace=True), [])


def read_records(file: FeedFile, delimiter: str, header_line: int) -> Iterator[Record | SkippedRows]:
    """The header, which is on line `header_line` counting from 0, then every record below it."""
    lines = _Lines(file.lines())
    above = [next(lines) for _ in range(header_line)]
    number = header_line - sum(line.lower().startswith("sep=") for line in above[:1])  # Excel hides that line
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    width = 0
    ragged = False
    while True:
        number += 1
        lines.taken.clear()
        try:
            cells = next(reader, None)
        except csv.Error as error:
            first, *swallowed = lines.taken
            rows_follow = any(len(split_line(line, delimiter)) == width for line in swallowed[:2])
            if "end of data" in str(error) and not rows_follow:
                raise _cut_short(file, number, "inside a quoted cell") from error
            lines.put_back(swallowed)
            cells = split_line(first, delimiter)
            if width and len(cells) != width:
                yield SkippedRows((number,), 'A quote (") is not closed; close it, or double it.')
                continue
        if cells is None:
            return
        if not width:
            width = len(cells)
        elif len(cells) > width and any(cell.strip() for cell in cells[width:]):
            reason = f"Has {len(cells)} cells, but the header {width}; quote any with a {delimiter!r}."
            yield SkippedRows((number,), reason)
            continue
        elif len(cells) < width and any(cell.strip() for cell in cells):
            if not ragged and not lines.taken[-1].endswith(("\n", "\r")):
                raise _cut_short(file, number, f"after {len(cells)} of {width} cells")
            ragged = True
        yield number, cells


def _cut_short(file: FeedFile, number: int, where: str) -> FeedError:
    return FeedError(
        f"{file.name} looks cut short: it ends in row {number}, {where}. Export it again or mend that row."
    )


class _Lines:
    """Lines that remember which of them the current record took, and can be given back."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._returned: deque[str] = deque()
        self.taken: list[str] = []

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        line = self._returned.popleft() if self._returned else next(self._lines)
        self.taken.append(line)
        return line

    def put_back(self, lines: list[str]) -> None:
        self._returned.extendleft(reversed(lines))
