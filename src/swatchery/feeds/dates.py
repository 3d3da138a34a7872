"""Dates as forms, shops and spreadsheets write them. Whether 01/02/2024 is in January is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from dateutil.parser import parse

from swatchery.errors import FeedError, InputError
from swatchery.material import Vocabulary

_NUMERIC = re.compile(r"(\d\d?)([-/. ]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)\b")
_SPREADSHEET_DAY = re.compile(r"\d{5}([.,]\d+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_UNIX_TIME = re.compile(r"(\d{9,10})(\d{3}|\.\d+)?")
# dateutil would read GMT+5 as POSIX does, five hours behind. Google Forms means five hours ahead.
_BEFORE_OFFSET = re.compile(r"(GMT|UTC)(?=[+-]\d)")
_ZONE_NAME = re.compile(r" [A-Z]{1,3}T$")
_UNSTATED = datetime(4, 7, 1)
"""Fills in what a date leaves out: a year alone means its middle."""


class DateOrder(Vocabulary):
    DMY = "dmy"
    MDY = "mdy"


class Dates:
    """Reads one file's dates. `cells` are all of them, with their rows: one 25/03 settles every 01/02."""

    def __init__(self, source: str, cells: Iterable[tuple[int, str]], order: DateOrder | str | None) -> None:
        self._now = datetime.now(UTC)
        self._order = DateOrder(order) if order else _order_of(source, cells)

    def read(self, text: str) -> datetime:
        """Taken as UTC where it gives no offset. Raises InputError for what is no date in the past."""
        try:
            moment = self._parse(text)
        except (ValueError, OverflowError):
            raise InputError(f"{text[:40]!r} is not a date; write it like 1995-04-23.") from None
        if moment.year < 1900 or moment > self._now + timedelta(days=2):
            raise InputError(f"{text[:40]!r} is not a date between 1900 and today; correct it.")
        return moment

    def _parse(self, text: str) -> datetime:
        if _SPREADSHEET_DAY.fullmatch(text):
            return _SPREADSHEET_EPOCH + timedelta(days=float(text.replace(",", ".")))
        if seconds := _UNIX_TIME.fullmatch(text):
            return datetime.fromtimestamp(int(seconds[1]), UTC)
        with suppress(ValueError):
            return _aware(datetime.fromisoformat(text))
        numeric = _NUMERIC.match(text)
        is_day_first = bool(numeric) and self._order is DateOrder.DMY
        if numeric and self._order and int(numeric[3 if is_day_first else 1]) > 12:
            raise ValueError(text)  # dateutil would quietly try the other order
        plain = _ZONE_NAME.sub("", _BEFORE_OFFSET.sub("", text[:80]))
        moment = _aware(parse(plain, default=_UNSTATED, dayfirst=is_day_first))
        if moment.year > self._now.year and str(moment.year) not in text:
            return moment.replace(year=moment.year - 100)
        return moment


def _aware(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _order_of(source: str, cells: Iterable[tuple[int, str]]) -> DateOrder | None:
    first_seen: dict[DateOrder | None, str] = {}
    for row, text in cells:
        if numeric := _NUMERIC.match(text):
            first, second = int(numeric[1]), int(numeric[3])
            if first != second and min(first, second) <= 12 and max(first, second) <= 31:
                order = DateOrder.DMY if first > 12 else DateOrder.MDY if second > 12 else None
                first_seen.setdefault(order, f"{text[:40]!r} in row {row}")
    orders = [order for order in first_seen if order]
    if len(orders) > 1:
        raise FeedError(
            f"{source} has the day first ({first_seen[DateOrder.DMY]}) and the month first "
            f"({first_seen[DateOrder.MDY]}); write them alike, or give --dates dmy or --dates mdy."
        )
    if first_seen and not orders:
        raise FeedError(
            f"In {source}, {first_seen[None]} may have the day or the month first; "
            "say which with --dates dmy or --dates mdy."
        )
    return orders[0] if orders else None
