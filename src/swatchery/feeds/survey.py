"""The lipstick questionnaire, and its responses as Google Forms exports them."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path

from swatchery.errors import FeedError, InputError
from swatchery.feeds.cells import one_line, stated
from swatchery.feeds.columns import listed
from swatchery.feeds.dates import DateOrder, Dates
from swatchery.feeds.listing import SkippedRows
from swatchery.feeds.table import Row, Table, read_table
from swatchery.feeds.words import split_words

OCCASIONS = ("interview", "casual", "club", "office", "wedding")
"""The fields that hold shades."""
# A download parts ticked boxes with semicolons, and a linked sheet with commas.
_BETWEEN_CHOICES = re.compile(r"[;,|\n](?![^(]*\))")
_ABOUT_SHADES = {"shade", "shades", "color", "colors", "colour", "colours"}


@dataclass(frozen=True, slots=True)
class Question:
    field: str
    text: str
    kind: str
    """The question type to choose in Google Forms."""
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Answers:
    """One response. Words are as the file has them, or empty."""

    row: int
    at: datetime | None
    born: datetime | None
    age: str
    skin_tone: str
    profession: str
    frequency: str
    places: tuple[str, ...]
    shades: Mapping[str, tuple[str, ...]]
    """By occasion."""
    notes: tuple[str, ...] = ()
    """Cells that could not be read."""


@cache
def _form() -> dict[str, dict[str, str]]:
    return tomllib.loads(files("swatchery.feeds").joinpath("survey.toml").read_text("utf-8"))


def questionnaire() -> tuple[Question, ...]:
    return tuple(
        Question(field, entry["text"], entry["kind"], _choices(entry.get("options", "")))
        for field, entry in _form().items()
        if "text" in entry
    )


def read_survey(
    path: str | PathLike[str],
    *,
    mapping: Mapping[str, str] | None = None,
    dates: DateOrder | str | None = None,
) -> Iterator[Answers | SkippedRows]:
    """Every row of a CSV or xlsx export, as answers or with the reason why it has none."""
    records = list(_open(path, mapping))
    rows = [row for row in records if isinstance(row, Row)]
    cells = ((row.number, row[field]) for row in rows for field in ("born", "timestamp"))
    calendar = Dates(Path(path).name, cells, dates)
    for record in records:
        yield _answers(record, calendar) if isinstance(record, Row) else record


def _open(path: str | PathLike[str], mapping: Mapping[str, str] | None) -> Table:
    """Forms reword their questions, so a heading that is not known whole is known by its key words."""
    names = {
        field: [*_choices(entry["headings"]), *filter(None, [entry.get("text")])]
        for field, entry in _form().items()
    }
    columns = read_table(path, names, mapping=mapping).columns
    known = {position for positions in columns.positions.values() for position in positions}
    for position, heading in enumerate(columns.header):
        if position not in known and (field := _field_of(heading)) and field not in columns.positions:
            names[field].append(heading)
    table = read_table(path, names, mapping=mapping)
    if not table.columns.positions.keys() & set(OCCASIONS):
        raise FeedError(
            f"{Path(path).name} has no question about shades. Its columns are {listed(columns.header)}; "
            f"say which is which, as in --map office=Heading, for any of {', '.join(OCCASIONS)}."
        )
    return table


def _field_of(heading: str) -> str | None:
    words = set(split_words(heading))
    is_about_shades = bool(words & _ABOUT_SHADES) and not words & {"skin", "complexion"}
    for field, entry in _form().items():
        if (field in OCCASIONS) == is_about_shades and words.intersection(entry["keys"].split()):
            return field
    return None


def _answers(row: Row, calendar: Dates) -> Answers | SkippedRows:
    shades = {field: chosen for field in OCCASIONS if (chosen := _choices(";".join(row.all(field))))}
    if not shades:
        return SkippedRows((row.number,), "It names no shade.")
    notes = []

    def moment(field: str) -> datetime | None:
        try:
            return calendar.read(row[field]) if stated(row[field]) else None
        except InputError as error:
            notes.append(str(error))
            return None

    at, born = moment("timestamp"), moment("born")
    about = row["age"], row["skin_tone"], row["profession"], row["frequency"]
    return Answers(row.number, at, born, *about, _choices(row["places"]), shades, tuple(notes))


def _choices(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, (stated(one_line(part)) for part in _BETWEEN_CHOICES.split(cell))))
