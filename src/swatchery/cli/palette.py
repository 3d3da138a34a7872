"""`swatchery palette`."""

from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.matches import name, pair_table
from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import plural, print_json, show, table
from swatchery.cli.swatch import swatch
from swatchery.errors import InputError

if TYPE_CHECKING:
    from swatchery.recommend.palettes import Overlap
    from swatchery.recommend.results import Match


def palette(
    sku: Annotated[str, typer.Argument(metavar="SKU", help="The palette that you are thinking of.")],
    db: Db,
    against: Annotated[
        str | None, typer.Option(metavar="SKU", help="Pair its shades with this one's.")
    ] = None,
    own: Annotated[
        list[str] | None, typer.Option(metavar="SKU", help="A palette or shade that you own; repeatable.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Compare a palette with another, or with what you already own."""
    from swatchery.catalog import Catalog

    if bool(against) == bool(own):
        raise InputError("Give either --against SKU or --own SKU; `swatchery similar` finds like palettes.")
    with Catalog(db) as catalog:
        if against:
            (print_json if as_json else _print_comparison)(catalog.compare_palettes(sku, against))
        else:
            (print_json if as_json else _print_overlap)(catalog.new_shades(sku, own or ()))


def _print_comparison(other: "Match") -> None:
    heading = f"Beside {name(other.pairs[0].shade, whole=True)}, {name(other)} {other.reason}."
    show(heading, "", pair_table(other.pairs, "Counterpart"))


def _print_overlap(overlap: "Overlap") -> None:
    show(f"New to you: {len(overlap.new)} of {plural(len(overlap.new) + len(overlap.owned), 'shade')}.")
    if overlap.new:
        rows = table("#", "Shade", "")
        for shade in overlap.new:
            rows.add_row(str(shade.shade + 1), swatch(shade.material), shade.reason)
        show(rows)
    if overlap.owned:
        show("", "You own the like of these:", pair_table(overlap.owned, "Yours"))
