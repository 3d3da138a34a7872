"""`swatchery closet`."""

import typer

from swatchery.cli.closet import advise, keep, rules

closet = typer.Typer(
    help="Keep a wardrobe, and ask what to wear and what goes with what.", no_args_is_help=True
)
for _command in (
    keep.add,
    keep.list_,
    keep.edit,
    keep.remove,
    advise.suggest,
    advise.pair,
    rules.rules,
    keep.like,
    keep.stock,
    keep.share,
    keep.export,
    keep.forget,
):
    closet.command(_command.__name__.rstrip("_"))(_command)
