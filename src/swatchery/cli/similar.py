"""`swatchery similar`."""

from typing import Annotated

import typer

from swatchery.cli import matches
from swatchery.cli.options import AsJson, Db


def similar(
    sku: Annotated[str, typer.Argument(metavar="SKU", help="A shade or a palette.")],
    db: Db,
    shade: matches.ShadeNumber = None,
    cheaper: matches.Cheaper = False,
    category: matches.InCategory = None,
    brands: matches.Brands = None,
    same_brand: Annotated[
        bool, typer.Option("--same-brand", help="Include its own brand's products.")
    ] = False,
    sold_out: matches.SoldOut = False,
    within: matches.Within = 10.0,
    taste: matches.Liked = None,
    k: matches.Count = 10,
    as_json: AsJson = False,
) -> None:
    """Find dupes of a shade or a palette in other brands."""
    from swatchery.catalog import Catalog
    from swatchery.recommend.filters import Filter

    with Catalog(db) as catalog:
        results = catalog.similar(
            sku,
            k,
            shade=None if shade is None else shade - 1,
            cheaper=cheaper,
            category=category,
            same_brand=same_brand,
            where=Filter(brands=brands or (), sold_out=sold_out),
            within=within,
            taste=taste or (),
        )
    assert results.source
    if shade is None and results.source.shade_count > 1:
        matches.print_results(
            results, f"Palettes like {matches.name(results.source, whole=True)}", as_json=as_json
        )
    else:
        matches.print_results(results, matches.titled("Dupes of", results.source), as_json=as_json)
