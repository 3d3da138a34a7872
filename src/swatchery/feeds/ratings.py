"""A table of shoppers' ratings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from os import PathLike
from pathlib import Path

from swatchery.errors import FeedError, InputError
from swatchery.feeds.cells import one_line, stated
from swatchery.feeds.dates import DateOrder, Dates
from swatchery.feeds.listing import SkippedRows
from swatchery.feeds.table import Row, read_table
from swatchery.feeds.words import fold

_FIELDS = {
    "user": [
        *("user", "user id", "shopper", "shopper id", "customer id", "customer", "reviewer id", "author id"),
        *("reviewer", "author", "username"),
    ],
    "sku": ["sku", "sku id", "variant sku", "product sku", "item id", "item", "variant id", "product id"],
    "rating": ["rating", "stars", "star rating", "review rating", "score", "verdict", "feedback", "liked"],
    "date": [
        *("date", "timestamp", "time", "created at", "rated at", "review date", "submitted at"),
        "submission time",
    ],
    "skin_tone": ["skin tone", "skin complexion", "complexion", "skin"],
    "age": ["age", "age range", "age group"],
    "profession": ["profession", "occupation", "job"],
    "occasion": ["occasion", "event"],
}
_WORDS = dict.fromkeys(("like", "liked", "love", "yes", "true", "up"), 1)
_WORDS |= dict.fromkeys(("dislike", "disliked", "no", "false", "down"), -1)
_STARS = re.compile(
    r"(-?\d+(?:[.,]\d+)?(?:e\+0+)?) ?(?:(?:/|(?:out )?of) ?5(?:\.0)?)? ?(?:stars?|★)?", re.IGNORECASE
)
_LIKED_FROM, _MOST = 4, 5


@dataclass(frozen=True, slots=True)
class Rating:
    """The words about the shopper are as the file has them, or empty."""

    row: int
    user: str
    sku: str
    verdict: int
    """1 for four or five stars, and 0 for fewer: only the word "dislike" gives -1."""
    at: datetime | None
    skin_tone: str
    age: str
    profession: str
    occasion: str
    notes: tuple[str, ...] = ()
    """Cells that could not be read."""


def read_ratings(
    path: str | PathLike[str],
    *,
    mapping: Mapping[str, str] | None = None,
    dates: DateOrder | str | None = None,
) -> Iterator[Rating | SkippedRows]:
    """Every row of a CSV or xlsx file, as a rating or with the reason why it is none."""
    records = list(read_table(path, _FIELDS, required=("user", "sku", "rating"), mapping=mapping))
    rows = [row for row in records if isinstance(row, Row)]
    name = Path(path).name
    _check_scale(name, [stars for row in rows if (stars := _stars(row["rating"])) is not None])
    calendar = Dates(name, ((row.number, row["date"]) for row in rows), dates)
    for record in records:
        yield _rating(record, calendar) if isinstance(record, Row) else record


def _rating(row: Row, calendar: Dates) -> Rating | SkippedRows:
    user, sku, text = stated(one_line(row["user"])), stated(one_line(row["sku"])), row["rating"]
    if not (user and sku):
        return SkippedRows((row.number,), f"It has no {'SKU' if user else 'user'}.")
    if (verdict := _verdict(text)) is None:
        return SkippedRows((row.number,), f"The rating {text[:40]!r} is not 1 to 5, like or dislike.")
    at, notes = None, []
    if when := stated(row["date"]):
        try:
            at = calendar.read(when)
        except InputError as error:
            notes.append(str(error))
    about = row["skin_tone"], row["age"], row["profession"], row["occasion"]
    return Rating(row.number, user, sku, verdict, at, *about, tuple(notes))


@lru_cache(maxsize=256)
def _stars(text: str) -> float | None:
    if text and set(text) <= set("★☆⭐\ufe0f"):
        return text.count("★") + text.count("⭐")
    found = _STARS.fullmatch(text)
    return float(found[1].replace(",", ".")) if found else None


def _verdict(text: str) -> int | None:
    stars = _stars(text)
    if stars is None:
        return _WORDS.get(fold(text))
    return int(stars >= _LIKED_FROM) if 1 <= stars <= _MOST else None


def _check_scale(name: str, stars: list[float]) -> None:
    """Out of ten, a 4 is no like; among 0s and 1s, a 1 is one. A stray number is only a faulty row."""
    is_signs = max(stars, default=_MOST) <= 1 and len(stars) > 1
    if is_signs or sum(each > _MOST for each in stars) > max(1, len(stars) / 20):
        raise FeedError(
            f"The ratings in {name} run from {min(stars):g} to {max(stars):g}; "
            "give them as 1 to 5 stars, or as the words like and dislike."
        )
