"""Ratings and surveys in, and the questionnaire out."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.advise.session import Db, opened
from swatchery.cli.options import AsJson, Dates, column_mapping
from swatchery.cli.output import clean, plural, print_json, show

if TYPE_CHECKING:
    from swatchery.recommend.lipstick.files import ImportReport

File = Annotated[Path, typer.Argument(metavar="FILE", help="CSV or xlsx.")]
Mapped = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="FIELD=HEADING", help="Name a field's column; repeatable."),
]
_MOST_REMARKS, _MOST_ROWS = 12, 5


def import_ratings(
    file: File, db: Db = None, dates: Dates = None, mapped: Mapped = None, as_json: AsJson = False
) -> None:
    """Learn from a table of user, sku and rating."""
    with opened(db) as advisor:
        report = advisor.import_ratings(file, dates=dates, mapping=column_mapping(mapped))
        advisor.current()
    _print(report, "rating", as_json)


def import_survey(
    file: File,
    db: Db = None,
    dates: Dates = None,
    mapped: Mapped = None,
    replace: Annotated[bool, typer.Option("--replace", help="Delete all earlier responses.")] = False,
    as_json: AsJson = False,
) -> None:
    """Learn from a Google Forms export of the questionnaire."""
    with opened(db) as advisor:
        report = advisor.import_survey(file, dates=dates, mapping=column_mapping(mapped), instead=replace)
        advisor.current()
    _print(report, "response", as_json)


def questionnaire(as_json: AsJson = False) -> None:
    """Print the survey's questions, to put in a form."""
    from swatchery.feeds import survey

    if as_json:
        print_json(survey.questionnaire())
        return
    for number, question in enumerate(survey.questionnaire(), 1):
        show(
            f"{number}. {question.text}  [{question.kind}]", *(f"   {each}" for each in question.options), ""
        )


def _print(report: "ImportReport", noun: str, as_json: bool) -> None:
    if as_json:
        print_json(report)
        return
    lines = [f"Read {plural(report.read, noun)}; {report.stored:,} new or changed."]
    for remark in report.remarks[:_MOST_REMARKS]:
        more = len(remark.rows) - _MOST_ROWS
        rows = ", ".join(map(str, remark.rows[:_MOST_ROWS])) + f" and {more:,} more" * (more > 0)
        fate = " left out" if remark.is_left_out else ""
        lines.append(clean(f"Row{'s' * (len(remark.rows) > 1)} {rows}{fate}: {remark.text}"))
    if len(report.remarks) > _MOST_REMARKS:
        lines.append(f"{len(report.remarks) - _MOST_REMARKS:,} more remarks are in --json.")
    show(*lines)
