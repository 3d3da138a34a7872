"""`swatchery material`."""

from typing import Annotated

import typer

from swatchery.cli import styling
from swatchery.cli.hexes import Surface
from swatchery.cli.options import AsJson, MaybeDb
from swatchery.cli.output import print_json
from swatchery.errors import InputError
from swatchery.material import Category, Vocabulary


class Engine(Vocabulary):
    GLTF = "gltf"
    YOUCAM = "youcam"
    BANUBA = "banuba"


def material(
    sku: Annotated[str | None, typer.Argument(metavar="[SKU]", help="A catalog product.")] = None,
    color: Annotated[
        str | None, typer.Option("--hex", "--color", "--colour", metavar="HEX", help="Or a hex shade.")
    ] = None,
    format: Annotated[str, typer.Option(metavar="NAME", help=", ".join(Engine))] = "gltf",
    shades: styling.Shades = None,
    category: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Where it is worn; by default the SKU's category, or lipstick."),
    ] = None,
    finish: styling.InFinish = None,
    coverage: styling.Coverage = None,
    sparkle: styling.Sparkle = None,
    db: MaybeDb = None,
    as_json: AsJson = True,
) -> None:
    """Print a SKU's or a hex shade's material for another engine: glTF 2.0, YouCam or Banuba JSON."""
    from swatchery.recommend.looks.wearing import WORN_AS, category_of, materials_of, shown_listing
    from swatchery.tryon.export import to_banuba, to_gltf, to_youcam

    engine, surface, listing = Engine(format), Surface(finish, coverage, sparkle), None
    worn_on = Category(category or Category.LIPSTICK)
    if sku and not color and surface == Surface():
        with styling.open_catalog(db, "A SKU, unlike a colour given with --hex,") as catalog:
            listing = shown_listing(catalog.store, sku)
        numbers = shades or range(1, len(listing.shades) + 1)
        names = [sku] if len(listing.shades) == 1 else [f"{sku} shade {number}" for number in numbers]
        materials = dict(zip(names, materials_of(listing, [number - 1 for number in numbers]), strict=False))
    elif color and not (sku or shades):
        shade = surface.material(color, WORN_AS[worn_on])
        materials = {shade.color: shade}
    else:
        raise InputError(
            "Give either a SKU, with any --shade, or --hex, with any --finish, --coverage and --sparkle."
        )

    if engine == Engine.GLTF:
        print_json(to_gltf(materials))
        return
    if len(materials) > 1:
        raise InputError(f"{engine} takes one shade, not {len(materials)}; choose one with --shade N.")
    if listing and not category:
        worn_on = category_of(listing)
    export = to_youcam if engine == Engine.YOUCAM else to_banuba
    print_json(export(next(iter(materials.values())), worn_on))
