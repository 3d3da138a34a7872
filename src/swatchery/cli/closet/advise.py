"""`closet suggest` and `closet pair`: outfits, each with its makeup."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli import styling
from swatchery.cli.closet.options import Rules, Shopper, opened
from swatchery.cli.closet.pieces import label, plain
from swatchery.cli.matches import price_text
from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import clean, print_json, show, table

if TYPE_CHECKING:
    from swatchery.recommend.closet.results import Advice, Suggestion
    from swatchery.recommend.looks.results import Look

Limit = Annotated[int, typer.Option("-k", "--limit", min=1, max=100, metavar="N", help="How many outfits.")]
Cold = Annotated[bool, typer.Option("--cold", help="Dress warmly, and add a coat or jacket.")]
Temperature = Annotated[
    float | None, typer.Option(metavar="CELSIUS", help="Or let this decide if it is cold.")
]


def suggest(
    db: Db,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="OCCASION", help="Such as wedding, work or date night.")
    ] = None,
    occasion: Annotated[str | None, typer.Option(hidden=True)] = None,
    k: Limit = 3,
    cold: Cold = False,
    temperature: Temperature = None,
    skin_tone: styling.SkinTone = None,
    shopper: Shopper = "me",
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """What to wear for an occasion, with makeup to match."""
    with opened(db, rules) as closet:
        event = " ".join([*(words or []), occasion or ""]).strip()
        advice = closet.wardrobe(shopper).suggest(event, k, cold=cold, temperature=temperature)
    _present(advice, db, skin_tone, as_json)


def pair(
    garment: Annotated[str, typer.Argument(metavar="ID_OR_PHOTO", help="A garment's id, or a photo of one.")],
    db: Db,
    occasion: styling.Occasion = None,
    friend: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Borrow from a friend's `closet share` file.")
    ] = None,
    shop: Annotated[bool, typer.Option("--shop", help="Buy from the shop's clothes.")] = False,
    matching: Annotated[
        str, typer.Option(metavar="WORDS", help="Only partners with these words in their names.")
    ] = "",
    k: Limit = 3,
    cold: Cold = False,
    temperature: Temperature = None,
    skin_tone: styling.SkinTone = None,
    shopper: Shopper = "me",
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """What goes with a garment: from your wardrobe, a friend's or the shop."""
    from swatchery.recommend.closet.described import describe_garment

    given = describe_garment(garment) if Path(garment).suffix or Path(garment).is_file() else garment
    with opened(db, rules) as closet:
        advice = closet.wardrobe(shopper).pair(
            given,
            occasion,
            k,
            friend=friend,
            shop=shop,
            matching=matching,
            cold=cold,
            temperature=temperature,
        )
    _present(advice, db, skin_tone, as_json)


def _present(advice: "Advice", db: str, skin_tone: str | None, as_json: bool) -> None:
    looks = _looks(advice, db, skin_tone)
    if as_json:
        outfits = [
            {"pieces": list(map(plain, it.pieces)), "score": it.score, "reasons": it.reasons, "look": look}
            for it, look in zip(advice, looks, strict=True)
        ]
        rest = {name: getattr(advice, name) for name in ("occasion", "cold", "missing", "notes")}
        print_json({"outfits": outfits} | rest)
        return
    lines: list[object] = []
    for number, (outfit, look) in enumerate(zip(advice, looks, strict=True), 1):
        lines += [*_outfit_lines(number, outfit), *(_look_lines(look) if look else []), ""]
    lines += map(clean, advice.notes)
    if advice.outfits and not any(looks):
        lines.append(
            "For makeup to match, ingest a makeup feed into this catalog: swatchery ingest FEED --db DB"
        )
    show(*lines)


def _looks(advice: "Advice", db: str, skin_tone: str | None) -> list["Look | None"]:
    from swatchery.catalog import Catalog

    with Catalog(db) as catalog:
        found = (
            catalog.match_garments(it.clothes, 1, occasion=advice.occasion, skin_tone=skin_tone)
            for it in advice
        )
        return [looks[0] if looks else None for looks in found]


def _outfit_lines(number: int, outfit: "Suggestion") -> list[object]:
    from rich.text import Text

    rows = table("", "", "")
    for piece in outfit.pieces:
        source = {"friend": "to borrow", "shop": "to buy"}.get(piece.source)
        where = " ".join(filter(None, [source, price_text(piece), piece.link]))
        rows.add_row(Text(clean(piece.id), "dim"), label(piece), clean(where))
    return [Text(f"Outfit {number}", "bold"), rows, clean(" ".join(outfit.reasons))]


def _look_lines(look: "Look") -> list[object]:
    from rich.text import Text

    options = [word for sku in dict.fromkeys(it.sku for it in look.products) for word in ("--sku", sku)]
    if look.eyeshadow:
        options += [
            word for it in look.eyeshadow if it.shade_count > 1 for word in ("--shade", str(it.shade + 1))
        ]
        options += ["--style", look.style]
    command = f"Try it on: swatchery tryon SELFIE {shlex.join(options)} --db DB"
    return [*styling.look_lines(look, "Makeup: "), Text(clean(command), "dim")]
