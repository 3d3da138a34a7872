"""`swatchery match`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli import matches, styling
from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import clean, print_json, show
from swatchery.cli.swatch import patch
from swatchery.errors import InputError
from swatchery.material import Material

if TYPE_CHECKING:
    from rich.text import Text

    from swatchery.recommend.looks.results import Looks

_SHOWN_COLORS = 5


def _print_rules(wanted: bool) -> None:
    if wanted:
        from swatchery.recommend.looks.rulebook import DEFAULT_RULES

        typer.echo(DEFAULT_RULES.read_bytes(), nl=False)
        raise typer.Exit


def match(
    db: Db,
    photo: Annotated[
        Path | None, typer.Argument(metavar="[PHOTO]", help="An outfit: worn, hung or laid flat.")
    ] = None,
    colors: Annotated[
        list[str] | None,
        typer.Option("--color", "--colour", metavar="HEX", help="Or a garment's colour; repeatable."),
    ] = None,
    sequins: Annotated[bool, typer.Option("--sequins", help="The outfit is sequinned.")] = False,
    shiny: Annotated[bool, typer.Option("--shiny", help="It is satin, leather or metallic.")] = False,
    occasion: styling.Occasion = None,
    skin_tone: styling.SkinTone = None,
    brands: matches.Brands = None,
    k: Annotated[int, typer.Option("-k", "--limit", min=1, metavar="N", help="How many looks to show.")] = 3,
    rules: styling.Rules = None,
    print_rules: Annotated[
        bool,
        typer.Option(
            "--print-rules",
            callback=_print_rules,
            is_eager=True,
            help="Print the default rules, to copy and edit.",
        ),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Match complete makeup looks to an outfit.

    The default rules are model-written; a makeup artist can edit a copy, and pin products in it.
    """
    if bool(photo) == bool(colors):
        raise InputError("Give either a photo of the outfit or its colours with --color HEX.")

    import swatchery as sw

    with sw.Catalog(db) as catalog:
        looks = catalog.match_garments(
            sw.parse_outfit(photo) if photo else colors or (),
            k,
            occasion=occasion,
            skin_tone=skin_tone,
            rules=rules,
            where=sw.Filter(brands=brands or ()),
            shiny=shiny,
            sequinned=sequins,
        )
    if as_json:
        print_json(looks)
        return
    lines: list[object] = [*_heading(looks), *map(clean, looks.notes)]
    for number, look in enumerate(looks, 1):
        lines += ["", *styling.look_lines(look, f"{number}. ")]
    show(*lines)


def _heading(looks: "Looks") -> list["Text"]:
    from rich.text import Text

    shine = "sequinned" if looks.sequinned else "shiny" if looks.shiny else ""
    about = ", ".join(filter(None, [looks.outfit, shine, looks.occasion and f"for {looks.occasion}"]))
    colors = (
        patch(Material(it.color)).append(f" {it.color} {it.share:.0%}") for it in looks.colors[:_SHOWN_COLORS]
    )
    return [Text(f"Outfit: {clean(about)}", "bold"), Text("  ").join(colors)]
