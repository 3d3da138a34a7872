"""`swatchery evaluate closet`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.options import AsJson
from swatchery.cli.output import print_json, progress, show, table

if TYPE_CHECKING:
    from swatchery.evaluation.metrics import Score


def closet(
    folder: Annotated[
        Path,
        typer.Argument(metavar="FOLDER", help="Holds garments.jsonl, or pair_items.jsonl and pairs.jsonl."),
    ],
    k: Annotated[int, typer.Option("-k", min=1, metavar="N", help="The depth of NDCG.")] = 10,
    weights: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Score these weights, and not the shipped ones.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score garment attributes, suggestion and pairing, beside the paper's two SVM baselines."""
    from swatchery.evaluation.closet import evaluate_closet
    from swatchery.evaluation.clothes import read_clothes
    from swatchery.models.runtime import SHIPPED

    with progress("photo") as advance:
        report = evaluate_closet(read_clothes(folder), k, weights or SHIPPED, advance)
    if as_json:
        print_json(report)
        return
    show("Scores are on the held-out quarter, with counts in brackets. The baselines learn from the rest.")
    sections = {
        "Attribute": {name: {"Accuracy": score} for name, score in report.accuracy.items()},
        "Suggestion": report.suggestion,
        "Pairing": report.pairing,
    }
    for title, methods in sections.items():
        if methods:
            rows = table(title, *next(iter(methods.values())))
            for method, scores in methods.items():
                rows.add_row(method, *map(_figure, scores.values()))
            show("", rows)


def _figure(score: "Score") -> str:
    return "no labels" if score.value is None else f"{score.value:.3f} ({score.n})"
