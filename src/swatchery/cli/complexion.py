"""`swatchery complexion`."""

from pathlib import Path
from typing import Annotated

import typer

from swatchery.cli import matches, styling
from swatchery.cli.options import AsJson, MaybeDb
from swatchery.cli.output import print_json, show, table
from swatchery.cli.swatch import patch
from swatchery.material import Material


def complexion(
    selfie: Annotated[Path, typer.Argument(metavar="SELFIE", help="Bare skin, facing a window, is best.")],
    db: MaybeDb = None,
    face: styling.Face = "main",
    brands: matches.Brands = None,
    k: matches.Count = 5,
    as_json: AsJson = False,
) -> None:
    """Read skin colour, depth and undertone from a selfie; with a catalog, find the nearest foundations."""
    import swatchery as sw

    which = styling.which_face(face)
    if db or brands:
        with styling.open_catalog(db, "--brand") as catalog:
            found = catalog.match_selfie(selfie, k, face=which, where=sw.Filter(brands=brands or ()))
        skin, foundations = found.complexion, found.foundations
    else:
        skin, foundations = sw.read_complexion(selfie, face=which), None
    if as_json:
        print_json({"complexion": skin, "foundations": foundations})
        return

    color = patch(Material(skin.color))
    rows = table("", "")
    rows.add_row("Colour", color.append(f"{' ' if color else ''}{skin.color}"))
    rows.add_row("Depth", f"{skin.depth} of 10 on the Monk scale")
    rows.add_row("Undertone", skin.undertone.value)
    rows.add_row("Confidence", f"{skin.confidence:.0%}")
    show(rows, *skin.advice, "")
    if foundations is None:
        show("Give a catalog with --db to see the nearest foundations.")
    else:
        matches.print_results(foundations, "Nearest foundations", as_json=False)
