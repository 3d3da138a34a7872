"""`swatchery evaluate lipstick`."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.options import AsJson, Dates
from swatchery.cli.output import clean, plural, print_json, show, table
from swatchery.errors import InputError

if TYPE_CHECKING:
    from rich.table import Table

    from swatchery.evaluation.lipstick import Figures, LipstickEvaluation, Outcome


def lipstick(
    shades: Annotated[
        Path | None,
        typer.Argument(metavar="[SHADES]", help="A feed, or a folder with shades.csv and feedback.csv."),
    ] = None,
    feedback: Annotated[Path | None, typer.Argument(metavar="[RATINGS]")] = None,
    db: Annotated[
        str | None,
        typer.Option("--db", metavar="DB", help="Or a catalog, with its stored and live feedback."),
    ] = None,
    simulate: Annotated[
        int | None, typer.Option(min=100, max=10**6, metavar="N", help="Use N made-up shoppers instead.")
    ] = None,
    dates: Dates = None,
    removals: Annotated[bool, typer.Option(help="Also score the advisor without each stage in turn.")] = True,
    as_json: AsJson = False,
) -> None:
    """Score lipstick advice on shoppers left out of training."""
    from swatchery.catalog import Catalog
    from swatchery.evaluation import lipstick_simulation
    from swatchery.evaluation.lipstick import evaluate_lipstick
    from swatchery.recommend.lipstick.files import read_files
    from swatchery.recommend.lipstick.shelf import Shelf

    live = None
    if shades and shades.is_dir():
        shades, feedback = shades / "shades.csv", feedback or shades / "feedback.csv"
    if shades and not db and (feedback or simulate):
        shelf, ratings, responses = read_files(shades, None if simulate else feedback, None, dates)
    elif db and not shades:
        with Catalog(db) as catalog:
            advisor = catalog.advisor
            shelf, live = Shelf(catalog.shades()), advisor.acceptance()
            ratings, responses, _ = advisor.records.everything()
    else:
        raise InputError("Give either a file of shades with one of ratings, or --db.")
    if simulate and shelf.size:
        ratings, responses = lipstick_simulation.simulate(shelf, simulate, time.time()), []

    evaluation = None
    try:
        evaluation = evaluate_lipstick(shelf, ratings, responses, removals=removals, progress=_announce)
        evaluation = replace(evaluation, is_simulated=bool(simulate))
    except InputError as error:
        if not live or live.share is None:
            raise
        typer.echo(str(error), err=True)
    if as_json:
        print_json({"held_out": evaluation, "live": live})
        return
    if evaluation:
        _print(evaluation)
    if live and live.share is not None:
        judged = plural(live.liked + live.disliked, "suggestion")
        show("", f"Live feedback: of {judged} judged, {live.share:.1%} were liked.")
    else:
        show("", "Live feedback: no suggestion has been judged." if live else "Live feedback needs --db.")


def _announce(name: str) -> None:
    typer.echo(f"Scoring: {name}", err=True)


def _print(evaluation: "LipstickEvaluation") -> None:
    ours, bestsellers = evaluation.methods[0], evaluation.methods[2]
    tried = [each.shoppers if each else 0 for each in (ours.with_likes, ours.without_likes)]
    if evaluation.is_simulated:
        show("SIMULATED shoppers with planted tastes. These figures say nothing of real-world accuracy.")
    show(
        f"{plural(evaluation.lipsticks, 'lipstick')}; trained on {evaluation.trained_on:,} people.",
        f"Hit@10 for {tried[0]:,} left-out shoppers with other likes known, and {tried[1]:,} with none.",
        "",
        _outcomes("Method", evaluation.methods, bestsellers),
    )
    if evaluation.removals:
        show("", _outcomes("Swatchery", evaluation.removals, bestsellers))
    tones = table("Skin tone", "Shoppers", "With likes", "Bestsellers", "Shoppers", "No likes", "Bestsellers")
    for tone in ours.without_likes.by_skin_tone if ours.without_likes else ():
        pairs = (ours.with_likes, bestsellers.with_likes), (ours.without_likes, bestsellers.without_likes)
        tones.add_row(clean(tone), *(cell for pair in pairs for cell in _tone_cells(tone, *pair)))
    weights = table("Stage", "Weight with likes", "With none")
    for stage, pair in evaluation.weights.items():
        weights.add_row(stage, *("" if weight is None else f"{weight:.2f}" for weight in pair))
    show("", tones, "", weights)


def _outcomes(heading: str, outcomes: Sequence["Outcome"], bestsellers: "Outcome") -> "Table":
    rows = table(
        heading, "With likes", "× best", "Coverage", "Lines", "No likes", "× best", "Coverage", "Lines"
    )
    for outcome in outcomes:
        known = _cells(outcome.with_likes, bestsellers.with_likes)
        cells = (
            [outcome.note]
            if outcome.note
            else known + _cells(outcome.without_likes, bestsellers.without_likes)
        )
        rows.add_row(outcome.name, *cells)
    return rows


def _cells(figures: "Figures | None", floor: "Figures | None") -> list[str]:
    if not (figures and floor):
        return [""] * 4
    ratio = f"{figures.hit / floor.hit:.2f}" if floor.hit else ""
    return [
        f"{figures.hit:.3f} ± {figures.error:.3f}",
        ratio,
        f"{figures.coverage:.1%}",
        f"{figures.lines:.1f}",
    ]


def _tone_cells(tone: str, ours: "Figures | None", floor: "Figures | None") -> list[str]:
    if not (ours and floor and tone in ours.by_skin_tone):
        return [""] * 3
    hit, count = ours.by_skin_tone[tone]
    return [f"{count:,}", f"{hit:.3f}", f"{floor.by_skin_tone[tone][0]:.3f}"]
