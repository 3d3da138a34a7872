"""Creators and tutorials from a table: a row for each tutorial, or for each creator who has none."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from swatchery.errors import FaceError, ImageError, InputError
from swatchery.face.eyes.look import read_eye_look
from swatchery.face.eyes.traits import trait_words
from swatchery.feeds.cells import read_images, stated
from swatchery.feeds.table import Row, read_table
from swatchery.recommend.creators import records
from swatchery.recommend.creators.library import CreatorLibrary
from swatchery.recommend.creators.results import Tutorial

FIELDS = {
    "name": ("name", "creator", "creator name"),
    "id": ("id", "creator id", "handle"),
    "consent": ("consent",),
    "media": ("media", "photos", "photo", "images", "image", "videos", "video"),
    "link": ("creator link", "profile", "channel", "website"),
    "traits": ("traits", "labels"),
    "title": ("tutorial", "tutorial title", "title"),
    "tutorial_link": ("tutorial link", "tutorial url", "link", "url"),
    "skus": ("skus", "sku", "products"),
    "look": ("look", "look photo", "tutorial photo"),
}
_LIST = re.compile(r"[|,;\r\n]")
_AFTER_A_VIDEO = re.compile(r"(\.(?:mp4|m4v|mov|mkv|webm|avi|mpe?g|wmv)) ?[,;]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Fault:
    rows: tuple[int, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class RosterReport:
    creators: int
    """Added, or added to."""
    tutorials: int
    faults: tuple[Fault, ...]
    """Whatever was left out: a creator, a tutorial, or one photo."""


def import_roster(
    library: CreatorLibrary, path: str | PathLike[str], progress: Callable[[int], None] | None = None
) -> RosterReport:
    """From a CSV or xlsx file whose photos and videos lie in its own folder, or below it. Safe to repeat."""
    folder = Path(path).absolute().parent.resolve()
    faults: list[Fault] = []
    people: dict[str, list[Row]] = {}
    for row in read_table(path, FIELDS, required=("name", "consent")):
        if not isinstance(row, Row):
            faults += [Fault(row.rows, row.reason)] if row.is_fault else []
        elif key := records.creator_id(stated(row["id"]) or row["name"]):
            people.setdefault(key, []).append(row)
        else:
            faults.append(Fault((row.number,), "Has no name; give the creator's name on every row."))

    creators = tutorials = 0
    for done, rows in enumerate(people.values(), 1):
        numbers = tuple(row.number for row in rows)
        try:
            # One row that withholds consent is enough, and no file of theirs is opened.
            consents = [records.checked_consent(each) for each in _column(rows, "consent") or [""]]
            taught = [each for row in rows if (each := _tutorial(row, folder, faults))]
            cells = (_AFTER_A_VIDEO.sub(r"\1|", cell) for row in rows for cell in row.all("media"))
            added = library.add(
                next(iter(_column(rows, "name")), ""),
                [_inside(folder, name) for name in read_images(*cells)],
                consent="; ".join(consents),
                id=stated(rows[0]["id"]) or None,
                link=next(iter(_column(rows, "link")), None),
                tutorials=taught,
                labels=trait_words(word for cell in _column(rows, "traits") for word in _items(cell)),
            )
        except (InputError, FaceError) as error:
            faults.append(Fault(numbers, f"{rows[0]['name']} is left out. {error}"))
        else:
            creators, tutorials = creators + 1, tutorials + len({each.link for each in taught})
            faults += [Fault(numbers, reason) for reason in added.skipped]
        if progress:
            progress(done)
    return RosterReport(creators, tutorials, tuple(sorted(faults, key=lambda fault: fault.rows)))


def _tutorial(row: Row, folder: Path, faults: list[Fault]) -> Tutorial | None:
    title, link, skus, photo = (stated(row[field]) for field in ("title", "tutorial_link", "skus", "look"))
    if not (title or link or skus or photo):
        return None
    look = None
    try:
        look = read_eye_look(_inside(folder, photo)) if photo else None
    except (InputError, FaceError, ImageError) as error:
        faults.append(Fault((row.number,), f"The look's photo is left out. {error}"))
    tutorial = Tutorial(title, link, tuple(sku for cell in row.all("skus") for sku in _items(cell)), look)
    try:
        records.tutorial_row(tutorial)
    except InputError as error:
        faults.append(Fault((row.number,), f"The tutorial is left out. {error}"))
        return None
    return tutorial


def _column(rows: list[Row], field: str) -> list[str]:
    return list(dict.fromkeys(filter(None, (stated(row[field]) for row in rows))))


def _items(cell: str) -> list[str]:
    return [item for part in _LIST.split(cell) if (item := stated(part.strip()))]


def _inside(folder: Path, name: str) -> Path:
    if "://" in name:
        raise InputError(f"{name[:60]!r} is a link; save the file beside the table, and give its name.")
    path = (folder / name.replace("\\", "/").replace("\0", "")).resolve()
    if not path.is_relative_to(folder):
        raise InputError(f"{name[:60]!r} is outside the table's folder; move it inside.")
    return path
