"""`swatchery eyes`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli import matches
from swatchery.cli.creators import Selfies, Traits, named, opened, tutorial_line
from swatchery.cli.options import AsJson
from swatchery.cli.output import print_json, show, table
from swatchery.cli.swatch import swatch
from swatchery.errors import InputError

if TYPE_CHECKING:
    from swatchery.face.eyes.look import EyeLook

eyes = typer.Typer(help="Describe eyes, and read and recreate eye makeup.", no_args_is_help=True)

OptionalDb = Annotated[
    str | None,
    typer.Option("--db", envvar="SWATCHERY_DB", metavar="DB", help="The catalog, if there is one."),
]
_PARTS = ("Lid", "Crease", "Outer")


@eyes.command()
def traits(photos: Selfies, db: OptionalDb = None, as_json: AsJson = False) -> None:
    """Describe eyes, and suggest an eyeshadow style. A catalog adds what its labels teach."""
    from swatchery.face.eyes.traits import KINDS, read_eye_traits

    if db is None:
        found = read_eye_traits(photos)
    else:
        with opened(db) as library:
            found = library.traits(photos)
    if as_json:
        print_json(found)
        return
    rows = table("", "Your eyes", "Confidence")
    for kind in KINDS:
        trait = getattr(found, kind)
        rows.add_row(
            kind.replace("color", "colour").capitalize(),
            trait.value.replace("_", "-"),
            f"{trait.confidence:.0%}",
        )
    show(rows, f"\nStyle to try on: {found.style}. {found.style_reason}")


@eyes.command()
def look(
    photo: Annotated[Path, typer.Argument(metavar="PHOTO", help="A face that wears the look.")],
    db: OptionalDb = None,
    brands: matches.Brands = None,
    sold_out: matches.SoldOut = False,
    traits: Traits = None,
    k: Annotated[
        int, typer.Option("-k", "--limit", min=1, metavar="N", help="How many of each to show.")
    ] = 3,
    as_json: AsJson = False,
) -> None:
    """Read the eye makeup in a photo. With a catalog, find shades and tutorials that recreate it."""
    from swatchery.face.eyes.look import read_eye_look

    if db is None and (brands or sold_out or traits):
        raise InputError("Filters need a catalog; add --db.")
    seen = read_eye_look(photo)
    if db is None:
        print_json({"look": seen}) if as_json else _print_look(seen)
        return
    from swatchery.recommend.filters import Filter

    with opened(db) as library:
        found = library.recreate(
            seen, k, traits=traits or (), where=Filter(brands=brands or (), sold_out=sold_out)
        )
    if as_json:
        print_json(found)
        return
    _print_look(seen)
    titles = (*(f"{part} shades" for part in _PARTS), "From one palette: lid, crease and outer")
    for title, shades in zip(titles, (found.lid, found.crease, found.outer, found.palette), strict=True):
        if shades:
            show(f"\n{title}", matches.match_table(shades, headings=False))
    if found.tutorials:
        show("\nTutorials")
    for each in found.tutorials:
        show(f"{named(each.creator)}: {each.reason}", f"  {tutorial_line(each.tutorial)}")
    if found.message and seen.worn:
        show(f"\n{found.message}")


def _print_look(seen: "EyeLook") -> None:
    rows = table("", "")
    for part, material in zip(_PARTS, seen.materials, strict=True):
        rows.add_row(part, swatch(material))
    show(rows)
    if not seen.worn:
        show("The lids look bare or very lightly made up.")
