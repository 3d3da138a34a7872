"""`swatchery foundation`."""

from typing import Annotated

import typer

from swatchery.cli import matches
from swatchery.cli.options import AsJson, Db
from swatchery.errors import InputError


def foundation(
    db: Db,
    sku: Annotated[str | None, typer.Argument(metavar="[SKU]", help="A shade that you wear.")] = None,
    skin: Annotated[
        str | None, typer.Option(metavar="HEX", help="Or a swatch's colour; for a selfie, see `complexion`.")
    ] = None,
    shade: matches.ShadeNumber = None,
    cheaper: matches.Cheaper = False,
    brands: matches.Brands = None,
    sold_out: matches.SoldOut = False,
    k: matches.Count = 10,
    as_json: AsJson = False,
) -> None:
    """Find your foundation shade in other brands, or by skin colour."""
    from swatchery.catalog import Catalog
    from swatchery.recommend.filters import Filter

    where = Filter(brands=brands or (), sold_out=sold_out)
    with Catalog(db) as catalog:
        if sku and not skin:
            position = None if shade is None else shade - 1
            results = catalog.equivalents(sku, k, shade=position, cheaper=cheaper, where=where)
        elif skin and not (sku or cheaper or shade):
            results = catalog.match_foundation(skin, k, where=where)
        else:
            raise InputError("Give either a SKU or --skin HEX; --cheaper and --shade go with a SKU.")
    heading = [matches.titled("Equivalents of", results.source)] if results.source else []
    matches.print_results(results, *heading, as_json=as_json)
