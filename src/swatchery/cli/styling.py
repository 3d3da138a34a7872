"""What the commands for looks and try-on share: their options, and a look in the terminal."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.matches import name, price_text
from swatchery.cli.output import clean, table
from swatchery.cli.swatch import swatch
from swatchery.errors import InputError
from swatchery.material import Finish

if TYPE_CHECKING:
    from swatchery.catalog import Catalog
    from swatchery.face.find import Which
    from swatchery.recommend.looks.results import Look

Occasion = Annotated[
    str | None, typer.Option(metavar="WORDS", help="Such as wedding, work, party or 'date night'.")
]
SkinTone = Annotated[
    str | None,
    typer.Option(
        "--skin-tone", "--skin", metavar="TONE", help="Words such as 'deep warm', a hex colour or a selfie."
    ),
]
Rules = Annotated[
    Path | None,
    typer.Option(envvar="SWATCHERY_MATCH_RULES", metavar="FILE", help="Your own copy of the matching rules."),
]
Face = Annotated[
    str,
    typer.Option(
        metavar="WHICH", help="main, largest, central, a place from 0 at the left, or X,Y as fractions."
    ),
]
InFinish = Annotated[
    str | None, typer.Option("--finish", metavar="NAME", help=f"For a hex colour: {', '.join(Finish)}.")
]
Coverage = Annotated[
    float | None, typer.Option(metavar="0..1", help="For a hex colour: 0 is clear, 1 opaque.")
]
Sparkle = Annotated[str | None, typer.Option(metavar="HEX", help="For a hex colour: its glitter's colour.")]
Shades = Annotated[
    list[int] | None,
    typer.Option(
        "--shade", min=1, metavar="N", help="One of a palette's shades, counting from 1; repeatable."
    ),
]


def open_catalog(db: str | None, need: str) -> "Catalog":
    if not db:
        raise InputError(f"{need} needs a catalog; give --db or set SWATCHERY_DB.")
    from swatchery.catalog import Catalog

    return Catalog(db)


def which_face(text: str) -> "Which":
    from swatchery.face.find import checked_choice

    if re.fullmatch(r"\d{1,6}", text):
        return int(text)
    if point := re.fullmatch(r"\s*(\d*\.?\d+)\s*,\s*(\d*\.?\d+)\s*", text):
        if max(map(float, point.groups())) <= 1:
            return float(point[1]), float(point[2])
    elif text.isalpha():
        return checked_choice(text)
    raise InputError(
        f"--face is {text!r}; give main, largest, central, a place from 0 at the left, or X,Y from 0 to 1."
    )


def look_lines(look: "Look", prefix: str = "") -> list[object]:
    from rich.text import Text

    rows = table("", "", "")
    rows.columns[0].no_wrap = rows.columns[2].no_wrap = True
    priced = set()
    for match in look.products:
        price = "" if match.sku in priced else price_text(match)
        priced.add(match.sku)
        product = Text.assemble(name(match), "\n", (f"{match.reason} · {clean(match.sku)}", "dim"))
        rows.add_row(swatch(match.material), product, price)
    style = f"; {look.style.replace('_', ' ')} style" if look.eyeshadow else ""
    heading = Text.assemble((clean(prefix + look.name), "bold"), (clean(f" ({look.kind}{style})"), "dim"))
    return [heading, clean(look.reason), rows]
