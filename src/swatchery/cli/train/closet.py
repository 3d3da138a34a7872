"""`swatchery train closet`."""

from pathlib import Path
from typing import Annotated

import typer

from swatchery.cli.closet.options import Rules, opened
from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import plural, print_json, progress, show
from swatchery.errors import InputError


def closet(
    db: Db,
    outfits: Annotated[
        Path | None,
        typer.Option(metavar="TABLE", help="Labelled outfits: upper, lower, full, occasion, suitable."),
    ] = None,
    rules: Rules = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the scores, and save nothing.")] = False,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the shipped model.")] = False,
    as_json: AsJson = False,
) -> None:
    """Teach the closet from shoppers' likes and your own labelled outfits."""
    from swatchery.adapt.closet import restore_shipped_model, train_closet

    if reset and (dry_run or outfits):
        raise InputError("--reset goes alone; drop --dry-run and --outfits.")
    with opened(db, rules) as shop:
        if reset:
            had = restore_shipped_model(shop)
            if as_json:
                print_json({"reset": had})
            else:
                show(f"The shipped model {'is back' if had else 'was already'} in use.")
            return
        with progress("photo") as advance:
            outcome = train_closet(shop, outfits, save=not dry_run, progress=advance)
    if as_json:
        print_json(outcome)
        return
    if outcome.saved:
        verdict = "The new model is saved. To go back: swatchery train closet --db DB --reset"
    else:
        verdict = (
            "This was a dry run, so nothing is saved."
            if outcome.better
            else "It is no better, so nothing changed."
        )
    show(
        f"Learnt from {plural(outcome.likes, 'like')} and {plural(outcome.labelled, 'labelled outfit')}.",
        f"It ranks {outcome.after:.0%} of unseen verdicts rightly; the shipped model {outcome.before:.0%}.",
        verdict,
    )
