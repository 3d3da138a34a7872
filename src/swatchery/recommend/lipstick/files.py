"""Shades, ratings and surveys from files, in the advisor's own words, with an account of every row."""

import os
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

from swatchery.errors import FeedError, InputError
from swatchery.feeds import Listing, SkippedRows, read_feed
from swatchery.feeds.dates import DateOrder
from swatchery.feeds.ratings import read_ratings
from swatchery.feeds.survey import Answers, read_survey
from swatchery.material import Category, Finish
from swatchery.recommend.lipstick.families import families_in
from swatchery.recommend.lipstick.profile import (
    read_age,
    read_key,
    read_occasion,
    read_profession,
    read_skin,
)
from swatchery.recommend.lipstick.rulebook import named
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.recommend.table import ShadeTable
from swatchery.store.lipstick import Feedback, Response
from swatchery.store.store import Changes
from swatchery.words import default_coverage, default_finish, read_words

File = str | os.PathLike[str]
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Remark:
    text: str
    rows: tuple[int, ...]
    is_left_out: bool
    """Whether the rows were left out whole, and not only one of their cells."""


@dataclass(frozen=True, slots=True)
class ImportReport:
    read: int
    """Rows that could be used."""
    stored: int
    """Those of them that were new or changed."""
    remarks: tuple[Remark, ...]


class _Remarks:
    def __init__(self) -> None:
        self._rows: dict[tuple[str, bool], list[int]] = defaultdict(list)

    def add(self, text: str, *rows: int, is_left_out: bool = False) -> None:
        self._rows[text, is_left_out] += rows

    def skipped(self, skipped: SkippedRows) -> None:
        if skipped.is_fault:
            self.add(skipped.reason, *skipped.rows, is_left_out=True)

    def cell(self, row: int, read: Callable[[Any], T], text: object) -> T | None:
        try:
            return read(text) if text else None
        except InputError as error:
            self.add(str(error), row)
            return None

    def report(self, path: File, read: int) -> ImportReport:
        remarks = [Remark(text, tuple(rows), whole) for (text, whole), rows in self._rows.items()]
        remarks.sort(key=lambda remark: (not remark.is_left_out, -len(remark.rows)))
        if remarks and not read:
            first = remarks[0]
            raise FeedError(f"No row of {Path(path).name} can be used. Row {first.rows[0]}: {first.text}")
        return ImportReport(read, 0, tuple(remarks))


def feedback_from(
    path: File, skus: Container[str], dates: DateOrder | str | None, mapping: Mapping[str, str] | None = None
) -> tuple[list[Feedback], ImportReport]:
    """One row for each shopper and SKU: the latest, or else the last. SKUs that are unknown now are kept."""
    remarks = _Remarks()
    found: dict[tuple[str, str], Feedback] = {}
    read = 0
    for rating in read_ratings(path, mapping=mapping, dates=dates):
        if isinstance(rating, SkippedRows):
            remarks.skipped(rating)
            continue
        row, sku = rating.row, rating.sku
        if sku not in skus:
            # A spreadsheet or a data frame writes 1925114 as 1925114.0.
            sku = sku.removesuffix(".0") if sku.removesuffix(".0") in skus else sku
        try:
            key = read_key(rating.user), read_key(sku, "SKU")
        except InputError as error:
            remarks.add(str(error), row, is_left_out=True)
            continue
        if sku not in skus:
            remarks.add("The catalog has no shade for its SKU; it will count once there is one.", row)
        for note in rating.notes:
            remarks.add(note, row)
        read += 1
        given = Feedback(
            *key,
            rating.verdict,
            rating.at.timestamp() if rating.at else None,
            remarks.cell(row, _tone, rating.skin_tone),
            remarks.cell(row, read_age, rating.age),
            remarks.cell(row, read_profession, rating.profession),
            remarks.cell(row, read_occasion, rating.occasion),
        )
        if (given.at or 0) >= (found.get(key, given).at or 0):
            found[key] = given
    if found and not any(sku in skus for _, sku in found):
        raise FeedError(
            f"No SKU in {Path(path).name}, such as {next(iter(found))[1]!r}, is in the catalog; "
            "check that its column holds the catalog's SKUs, and that the shades have been ingested."
        )
    return list(found.values()), remarks.report(path, read)


def responses_from(
    path: File, dates: DateOrder | str | None, mapping: Mapping[str, str] | None = None
) -> tuple[dict[str, Response], ImportReport]:
    """Each under a digest that is the same in every export, so that a longer one adds only the new."""
    remarks = _Remarks()
    found = {}
    repeats: Counter[str] = Counter()
    for answers in read_survey(path, mapping=mapping, dates=dates):
        if isinstance(answers, SkippedRows):
            remarks.skipped(answers)
        elif (response := _response(answers, remarks)).choices:
            # The hour differs between a download and a sheet, and an age without one grows; these do not.
            born, at = answers.born, answers.at
            marks = repr([born.year if born else response.age, at and at.date(), replace(response, age=None)])
            repeats[marks] += 1
            found[blake2b(f"{marks}{repeats[marks]}".encode(), digest_size=12).hexdigest()] = response
        else:
            remarks.add("It names no known shade.", answers.row, is_left_out=True)
    return found, remarks.report(path, len(found))


def _response(answers: Answers, remarks: _Remarks) -> Response:
    row = answers.row
    for note in answers.notes:
        remarks.add(note, row)
    age = answers.age
    if born := answers.born:
        then = answers.at or datetime.now(UTC)
        age = str(then.year - born.year - ((then.month, then.day) < (born.month, born.day)))
    choices = {
        occasion: tuple(sorted(chosen))
        for occasion, shades in answers.shades.items()
        if (chosen := {name for shade in shades for name in remarks.cell(row, families_in, shade) or ()})
    }
    return Response(
        choices,
        remarks.cell(row, _tone, answers.skin_tone),
        remarks.cell(row, read_age, age),
        remarks.cell(row, read_profession, answers.profession),
        # "A few days a week" ends with its period.
        next(reversed(named("frequencies", answers.frequency[:200])), None),
        tuple(sorted({name for place in answers.places for name in named("occasions", place[:200])})),
    )


def _tone(text: str) -> str | None:
    return read_skin(text)[0]


def read_files(
    shades: File, feedback: File | None, survey: File | None, dates: DateOrder | str | None
) -> tuple[Shelf, list[Feedback], list[Response]]:
    """With a warning for each file that has faulty rows."""
    table, report = table_from(shades)
    shelf = Shelf(table)
    if not shelf.size:
        raise FeedError(
            f"{Path(shades).name} has no lipstick with a hex colour; ingest it to read its photos."
        )
    _warn(shades, report)
    ratings: list[Feedback] = []
    responses: dict[str, Response] = {}
    if feedback:
        ratings, report = feedback_from(feedback, shelf.numbers, dates)
        _warn(feedback, report)
    if survey:
        responses, report = responses_from(survey, dates)
        _warn(survey, report)
    return shelf, ratings, [responses[digest] for digest in sorted(responses)]


def _warn(path: File, report: ImportReport) -> None:
    if report.remarks:
        count = len({row for remark in report.remarks for row in remark.rows})
        first = report.remarks[0]
        message = (
            f"{Path(path).name}: {count:,} rows were not used in full. Row {first.rows[0]}: {first.text}"
        )
        warnings.warn(message, stacklevel=4)


def table_from(path: File) -> tuple[ShadeTable, ImportReport]:
    """The colours that a feed states, with no database and no photo read."""
    remarks = _Remarks()
    listings: dict[str, list[Any]] = defaultdict(list)
    shades: dict[str, list[Any]] = defaultdict(list)
    for listing in read_feed(path):
        if isinstance(listing, SkippedRows):
            remarks.skipped(listing)
        elif not listing.colors:
            remarks.add("It has no hex colour.", *listing.rows, is_left_out=True)
        else:
            described, surface = _described(listing)
            for name, value in described.items():
                listings[name].append(value)
            for position, color in enumerate(listing.colors):
                for name, value in {
                    "sku": listing.sku,
                    "position": position,
                    "color": color,
                    **surface,
                }.items():
                    shades[name].append(value)
    return ShadeTable.of(Changes(0, listings, shades)), remarks.report(path, len(listings["sku"]))


def _described(listing: Listing) -> tuple[dict[str, Any], dict[str, Any]]:
    """A listing's columns and its shades'. The file is trusted to hold makeup, by default lipsticks."""
    words = read_words(listing.title, product_type=listing.product_type, shade_name=listing.shade_name)
    try:
        category: Category | None = Category(listing.product_type)
    except InputError:
        is_unsaid = not words.unsupported and Category.LIPSTICK in words.candidates
        category = None if words.unsupported else words.category or (Category.LIPSTICK if is_unsaid else None)
    usual = category or Category.LIPSTICK
    stated = read_words(f"{listing.finish} finish").finish if listing.finish else None
    finish: Finish = stated or words.finish or default_finish(usual, words.format)
    kept = ("sku", "product_id", "title", "brand", "shade_name", "currency", "in_stock", "published", "link")
    columns = {name: getattr(listing, name) for name in (*kept, "price")}
    coverage = words.coverage or default_coverage(usual, words.format)
    surface = {"finish": finish, "sparkle_color": None, "coverage": coverage}
    return columns | {"category": category, "format": words.format}, surface
