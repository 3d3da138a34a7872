"""Likes, dislikes, and what is stored of a shopper."""

from typing import Annotated

import typer

from swatchery.cli.advise.session import Db, Occasion, opened
from swatchery.cli.options import AsJson
from swatchery.cli.output import clean, plural, print_json, show, table

Sku = Annotated[str, typer.Argument(metavar="SKU")]
Shopper = Annotated[str, typer.Option(metavar="ID", help="Any id that you keep for this shopper.")]
_VERDICTS = {1: "liked", 0: "neither", -1: "disliked"}


def like(sku: Sku, shopper: Shopper, db: Db = None, occasion: Occasion = None) -> None:
    """Record that a shopper likes a shade."""
    with opened(db) as advisor:
        advisor.like(shopper, sku, occasion=occasion)
    show(clean(f"{shopper} likes {sku}."))


def dislike(sku: Sku, shopper: Shopper, db: Db = None, occasion: Occasion = None) -> None:
    """Record that a shopper dislikes a shade."""
    with opened(db) as advisor:
        advisor.dislike(shopper, sku, occasion=occasion)
    show(clean(f"{shopper} dislikes {sku}."))


def undo(sku: Sku, shopper: Shopper, db: Db = None) -> None:
    """Take back a like or a dislike."""
    with opened(db) as advisor:
        advisor.undo(shopper, sku)
    show(clean(f"{shopper} neither likes nor dislikes {sku}."))


def shopper(
    name: Annotated[str, typer.Argument(metavar="ID")],
    db: Db = None,
    forget: Annotated[bool, typer.Option("--forget", help="Delete it all.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show, export or delete what is stored of a shopper."""
    with opened(db) as advisor:
        if forget:
            count = advisor.forget(name)
            return print_json({"deleted": count}) if as_json else show(f"Deleted {plural(count, 'record')}.")
        data = advisor.export(name)
    if as_json:
        return print_json(data)
    rows = table("SKU", "Verdict", "Occasion", "Skin tone", "Age", "Profession")
    for row in data.feedback:
        cells = row.sku, _VERDICTS[row.verdict], row.occasion, row.skin_tone, row.age, row.profession
        rows.add_row(*(clean(cell or "") for cell in cells))
    return show(
        rows if data.feedback else "No feedback.", f"{plural(len(data.suggestions), 'suggestion')} kept."
    )
