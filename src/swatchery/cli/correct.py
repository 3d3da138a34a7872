"""`swatchery correct`."""

from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import print_json
from swatchery.cli.review import print_listing
from swatchery.errors import InputError
from swatchery.material import Category, Finish, Format

if TYPE_CHECKING:
    from swatchery.store.records import Box


def correct(
    sku: Annotated[str, typer.Argument(metavar="SKU", help="The listing to correct.")],
    db: Db,
    accept: Annotated[
        bool, typer.Option("--accept", help="Confirm it, and take it off the review queue.")
    ] = False,
    category: Annotated[str | None, typer.Option(metavar="NAME", help=", ".join(Category))] = None,
    format: Annotated[str | None, typer.Option(metavar="NAME", help=", ".join(Format))] = None,
    best_image: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Read the shades from this image, counting from 1.")
    ] = None,
    shade: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Which of several shades, counting from 1.")
    ] = None,
    color: Annotated[
        str | None, typer.Option("--color", "--colour", metavar="HEX", help="The shade's colour.")
    ] = None,
    finish: Annotated[str | None, typer.Option(metavar="NAME", help=", ".join(Finish))] = None,
    sparkle: Annotated[str | None, typer.Option(metavar="HEX", help="The sparkle's colour, or none.")] = None,
    coverage: Annotated[float | None, typer.Option(metavar="0..1", help="From clear to opaque.")] = None,
    box: Annotated[
        str | None,
        typer.Option(metavar="X0,Y0,X1,Y1", help="Where the shade is, as fractions of the best image."),
    ] = None,
    add: Annotated[bool, typer.Option("--add", help="Add a shade with this --color or --box.")] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Remove the shade.")] = False,
    reset: Annotated[bool, typer.Option("--reset", help="Forget all of the listing's corrections.")] = False,
    as_json: AsJson = False,
) -> None:
    """Correct or accept a listing, for good."""
    from swatchery.catalog import Catalog

    with Catalog(db) as catalog:
        listing = catalog.correct(
            sku,
            accept=accept,
            category=category,
            format=format,
            best_image=None if best_image is None else best_image - 1,
            shade=None if shade is None else shade - 1,
            color=color,
            finish=finish,
            sparkle_color=sparkle,
            coverage=coverage,
            box=None if box is None else _box(box),
            add=add,
            delete=delete,
            reset=reset,
        )
    (print_json if as_json else print_listing)(listing)


def _box(text: str) -> "Box":
    try:
        left, top, right, bottom = map(float, text.replace(",", " ").split())
    except ValueError:
        raise InputError(f"{text!r} is not a box; give four fractions, such as 0.1,0.2,0.4,0.5.") from None
    return left, top, right, bottom
