"""`swatchery search`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from swatchery.cli.matches import Brands, Count, InCategory, Liked, SoldOut, Within, print_results
from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import clean
from swatchery.cli.swatch import patch
from swatchery.errors import InputError
from swatchery.material import Finish, Format, Material

if TYPE_CHECKING:
    from rich.text import Text

    from swatchery.recommend.query import Understood


def search(
    db: Db,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORDS]", help="Such as 'dusty rose lipstick under $20'.")
    ] = None,
    color: Annotated[str | None, typer.Option("--color", "--colour", metavar="HEX", help="A colour.")] = None,
    photo: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take the colour from this photo.")
    ] = None,
    point: Annotated[
        str | None, typer.Option(metavar="X,Y", help="Where in the photo, as fractions; else its middle.")
    ] = None,
    box: Annotated[
        str | None, typer.Option(metavar="X0,Y0,X1,Y1", help="Or the main colour in here.")
    ] = None,
    category: InCategory = None,
    finish: Annotated[list[str] | None, typer.Option(metavar="NAME", help=", ".join(Finish))] = None,
    format: Annotated[list[str] | None, typer.Option(metavar="NAME", help=", ".join(Format))] = None,
    brands: Brands = None,
    sold_out: SoldOut = False,
    within: Within = 10.0,
    taste: Liked = None,
    k: Count = 10,
    as_json: AsJson = False,
) -> None:
    """Find shades by words, a hex colour or a colour in a photo."""
    from swatchery.catalog import Catalog
    from swatchery.recommend.filters import Filter

    if photo and color:
        raise InputError("Give --color or --photo, not both.")
    if photo:
        from swatchery.recommend.pick import pick_color

        color = pick_color(photo, point=_fractions(point), box=_fractions(box))
    elif point or box:
        raise InputError("--point and --box are places in a photo; give one with --photo.")
    where = Filter(category or (), finish or (), format or (), brands or (), sold_out=sold_out)
    with Catalog(db) as catalog:
        results = catalog.search(
            " ".join(words or ()), color, k, where=where, within=within, taste=taste or ()
        )
    assert results.understood
    print_results(results, *(() if as_json else _heading(results.understood)), as_json=as_json)


def _heading(understood: "Understood") -> list["str | Text"]:
    from rich.text import Text

    colors = [understood.color] if understood.color else [tone.color for tone in understood.filter.tones][:4]
    patches = [Text.assemble(" ", patch(Material(color))) for color in colors]
    lines: list[str | Text] = [
        Text.assemble("Searching for ", (clean(understood.summary or "anything"), "bold"), *patches)
    ]
    lines += [clean(f"Took “{typed}” for “{meant}”.") for typed, meant in understood.respelt.items()]
    return [*lines, clean(f"Ignored: {', '.join(understood.ignored)}.")] if understood.ignored else lines


def _fractions(text: str | None) -> Any:  # noqa: ANN401
    """`pick_color` checks how many there are."""
    try:
        return None if text is None else tuple(map(float, text.replace(",", " ").split()))
    except ValueError:
        raise InputError(f"{text!r} is not a place in a photo; give fractions, such as 0.5,0.4.") from None
