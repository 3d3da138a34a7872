"""`swatchery evaluate eyes`."""

from pathlib import Path
from typing import Annotated

import typer

from swatchery.cli.options import AsJson
from swatchery.cli.output import clean, plural, print_json, progress, show, table


def eyes(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Holds people.jsonl and its photos.")],
    everyone: Annotated[
        bool,
        typer.Option(
            "--everyone", help="In the public sets, also score people who may have been trained on."
        ),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Score eye likeness and traits on photos of known people."""
    from swatchery.evaluation.eyes import THIN, evaluate_eyes

    with progress("photo") as advance:
        report = evaluate_eyes(folder, everyone=everyone, progress=advance)
    if as_json:
        print_json(report)
        return
    rows = table("Set", "Measure", "Value", "People", "")
    for each in report.figures:
        thin = "too few to tell" if each.people < THIN else ""
        rows.add_row(clean(each.dataset), each.measure, f"{each.value:.3f}", str(each.people), thin)
    refused = ", ".join(f"{count} {cause.replace('_', ' ')}" for cause, count in report.refused.items())
    show(
        rows if report.figures else "Nothing to score: it takes two people, and two photos of one of them.",
        f"\n{plural(report.photos, 'photo')}. Refused: {refused or 'none'}.",
    )
