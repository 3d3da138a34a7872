"""Matches in the terminal, and the options that the discovery commands share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.output import clean, print_json, show, table
from swatchery.cli.swatch import swatch
from swatchery.material import Category

if TYPE_CHECKING:
    from rich.table import Table
    from rich.text import Text

    from swatchery.recommend.closet.results import Piece
    from swatchery.recommend.results import Match, Pair, Results

Count = Annotated[int, typer.Option("-k", "--limit", min=1, metavar="N", help="How many products to show.")]
Brands = Annotated[
    list[str] | None, typer.Option("--brand", metavar="NAME", help="Only this brand; repeatable.")
]
InCategory = Annotated[str | None, typer.Option("--category", metavar="NAME", help=", ".join(Category))]
Cheaper = Annotated[bool, typer.Option("--cheaper", help="Only what costs less.")]
SoldOut = Annotated[bool, typer.Option("--sold-out", help="Show sold-out shades too.")]
Within = Annotated[float, typer.Option(min=0, metavar="ΔE", help="The greatest ΔE76 from an exact colour.")]
Liked = Annotated[
    list[str] | None,
    typer.Option("--taste", metavar="SKU", help="A SKU that you viewed or bought, to rank by; repeatable."),
]
ShadeNumber = Annotated[
    int | None,
    typer.Option("--shade", min=1, metavar="N", help="One of a palette's shades, counting from 1."),
]


def print_results(results: "Results", *heading: "str | Text", as_json: bool) -> None:
    if as_json:
        print_json(results)
        return
    lines: list[object] = [*heading, ""] if heading else []
    if results.message:
        lines.append(clean(results.message))
    if shown := results.matches or results.alternatives:
        lines.append(match_table(shown))
    for label, step in (("A step lighter:", results.lighter), ("A step deeper:", results.deeper)):
        if step:
            lines += ["", label, match_table([step], headings=False)]
    show(*lines)


def match_table(matches: Iterable["Match"], *, headings: bool = True) -> "Table":
    """Two lines a match, so that it fits a narrow terminal."""
    from rich.text import Text

    rows = table("Shade", "Product", "Price", "ΔE")
    rows.show_header = headings
    rows.columns[0].no_wrap = rows.columns[2].no_wrap = rows.columns[3].no_wrap = True
    for match in matches:
        rows.add_row(
            _strip(match.pairs) if match.pairs else swatch(match.material),
            Text.assemble(name(match), "\n", (f"{clean(match.reason)} · {clean(match.sku)}", "dim")),
            price_text(match) + ("\nsold out" if match.in_stock is False else ""),
            "" if match.delta_e is None else f"{match.delta_e:.1f}",
        )
    return rows


def pair_table(pairs: Iterable["Pair"], other: str) -> "Table":
    rows = table("#", "Shade", other, "", "")
    for pair in pairs:
        twin = pair.counterpart
        cells = (swatch(twin.material), name(twin), twin.reason) if twin else ("nothing like it",)
        rows.add_row(str(pair.shade.shade + 1), swatch(pair.shade.material), *cells)
    return rows


def name(match: "Match", *, whole: bool = False) -> str:
    """`whole` names a palette rather than one of its shades."""
    is_pan = match.shade_count > 1 and not (whole or match.pairs)
    brand = "" if match.title.casefold().startswith(match.brand.casefold()) else match.brand
    parts = brand, match.title, match.shade_name, f"shade {match.shade + 1} of {match.shade_count}" * is_pan
    return clean(", ".join(filter(None, parts)))


def price_text(item: "Match | Piece") -> str:
    from swatchery.recommend.money import amount_text

    return "" if item.price is None else clean(amount_text(float(item.price), item.currency))


def titled(words: str, match: "Match") -> "Text":
    from rich.text import Text

    return Text.assemble(f"{words} ", swatch(match.material), "  ", (name(match), "bold"))


def _strip(pairs: Iterable["Pair"]) -> "Text":
    """The palette's shades over their counterparts."""
    from rich.text import Text

    shown = list(pairs)[:20]
    above = (Text("▄", pair.shade.material.color) for pair in shown)
    below = (Text("▀", pair.counterpart.material.color) if pair.counterpart else " " for pair in shown)
    return Text.assemble(*above, "\n", *below)
