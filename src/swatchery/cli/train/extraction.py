"""`swatchery train extraction`."""

from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import clean, plural, print_json, progress, show, table
from swatchery.errors import InputError

if TYPE_CHECKING:
    from swatchery.adapt.extraction import Adaptation
    from swatchery.adapt.trial import Outcome

_REREAD = "To read the catalog again with them, repeat your ingest: swatchery ingest FEED --db DB --reread"
_MOST_SKIPPED = 5


def extraction(
    db: Db,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would be kept, and save nothing.")
    ] = False,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the shipped heads.")] = False,
    as_json: AsJson = False,
) -> None:
    """Adapt extraction to this catalog's corrections."""
    from swatchery.adapt.extraction import adapt_extraction, restore_shipped_heads
    from swatchery.catalog import Catalog

    if reset and dry_run:
        raise InputError("--reset has no dry run; give one or the other.")
    with Catalog(db) as catalog:
        if not reset:
            with progress("listing") as advance:
                adaptation = adapt_extraction(catalog.store, save=not dry_run, progress=advance)
            (print_json if as_json else _print_adaptation)(adaptation)
        elif as_json:
            print_json({"reset": restore_shipped_heads(catalog.store)})
        elif restore_shipped_heads(catalog.store):
            show("The shipped heads are back in use.", _REREAD)
        else:
            show("The shipped heads were already in use.")


def _print_adaptation(adaptation: "Adaptation") -> None:
    rows = table("Head", "Products", "Before", "After", "")
    for outcome in adaptation.heads:
        errors = (_error(outcome, value) for value in (outcome.before, outcome.after))
        rows.add_row(outcome.title, str(outcome.products), *errors, _verdict(outcome))
    show(
        f"{plural(adaptation.listings, 'listing')} corrected or accepted. Errors are on those held back.",
        rows,
        "",
    )
    for sku, cause in list(adaptation.skipped.items())[:_MOST_SKIPPED]:
        show(clean(f"Left out the photo of {sku}: {cause}"))
    if len(adaptation.skipped) > _MOST_SKIPPED:
        show(f"{len(adaptation.skipped) - _MOST_SKIPPED} more were left out; --json lists them.")
    if adaptation.saved:
        show(
            "The better heads are saved.",
            _REREAD,
            "To go back to the shipped heads: swatchery train --db DB --reset",
        )
    elif any(outcome.kept for outcome in adaptation.heads):
        show("This was a dry run, so nothing is saved.")
    else:
        show("Nothing changed. Correct or accept more listings: `swatchery review` lists the doubtful ones.")


def _error(outcome: "Outcome", value: float | None) -> str:
    if value is None:
        return ""
    return f"ΔE {value:.1f}" if outcome.head.startswith("shift_") else f"{value:.0%} wrong"


def _verdict(outcome: "Outcome") -> str:
    if outcome.needed:
        return f"needs {plural(outcome.needed, 'more product')}"
    return "better" if outcome.kept else "not reliably better"
