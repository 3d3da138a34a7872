"""`swatchery train eyes`."""

from typing import Annotated

import typer

from swatchery.cli.creators import opened
from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import plural, print_json, progress, show
from swatchery.errors import InputError


def eyes(
    db: Db,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the gain, and save nothing.")] = False,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the shipped likeness.")] = False,
    as_json: AsJson = False,
) -> None:
    """Fine-tune eye likeness on this library's own creators."""
    from swatchery.adapt.eyes import LEAST_CREATORS, adapt_eyes, restore_shipped_eyes

    if reset and dry_run:
        raise InputError("--reset has no dry run; give one or the other.")
    with opened(db) as library:
        if reset:
            was_tuned = restore_shipped_eyes(library)
            said = "The fine-tuning is erased." if was_tuned else "The library was not fine-tuned."
            print_json({"reset": was_tuned}) if as_json else show(said)
            return
        with progress("creator") as advance:
            tuning = adapt_eyes(library, save=not dry_run, progress=advance)
    if as_json:
        print_json(tuning)
    elif tuning.before is None:
        show(
            f"Nothing changed. It takes {LEAST_CREATORS} creators with two photos or more, "
            f"and there are {tuning.creators}."
        )
    else:
        verdict = "That is not reliably better, so nothing changed."
        if tuning.better:
            verdict = (
                "It is saved, and applies at once."
                if tuning.saved
                else "That is better, but nothing is saved."
            )
        show(
            f"{plural(tuning.photos, 'photo')} of {plural(tuning.creators, 'creator')}.",
            f"Same-person AUC on creators held back: "
            f"{tuning.before:.4f} as shipped, {tuning.after:.4f} fine-tuned.",
            verdict,
        )
