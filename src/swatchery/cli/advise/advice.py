"""Plain `swatchery advise`."""

from pathlib import Path
from typing import Annotated

import typer

from swatchery.cli import matches
from swatchery.cli.advise.session import Db, Occasion, opened, pick_table
from swatchery.cli.options import AsJson
from swatchery.cli.output import clean, print_json, show

Skus = Annotated[list[str] | None, typer.Option(metavar="SKU", help="Repeatable.")]


def advice(
    context: typer.Context,
    db: Db = None,
    skin_tone: Annotated[
        str | None,
        typer.Option("--skin-tone", "--skin", metavar="WORDS", help="Such as fair, olive or 'deep, warm'."),
    ] = None,
    selfie: Annotated[
        Path | None, typer.Option(metavar="PHOTO", help="Or read the skin tone here. It is not kept.")
    ] = None,
    age: Annotated[str | None, typer.Option(metavar="YEARS")] = None,
    profession: Annotated[str | None, typer.Option(metavar="WORDS")] = None,
    occasion: Occasion = None,
    liked: Skus = None,
    disliked: Skus = None,
    shopper: Annotated[
        str | None, typer.Option(metavar="ID", help="Use this shopper's feedback, and remember the picks.")
    ] = None,
    brands: matches.Brands = None,
    max_price: Annotated[float | None, typer.Option(min=0, metavar="AMOUNT")] = None,
    k: matches.Count = 10,
    as_json: AsJson = False,
) -> None:
    """Advise lipsticks for a complexion, age, profession and occasion."""
    if context.invoked_subcommand:
        # So that these may stand before a command as well as after it.
        given: dict[str, object] = {
            "db": db,
            "shopper": shopper,
            "occasion": occasion,
            "as_json": as_json,
            "k": k,
        }
        given |= {"occasions": occasion and [occasion], "skin_tones": skin_tone and [skin_tone]}
        context.default_map = {context.invoked_subcommand: {name: it for name, it in given.items() if it}}
        return
    from swatchery.errors import NotFoundError
    from swatchery.recommend.filters import Filter
    from swatchery.recommend.lipstick.advisor import skin_of
    from swatchery.recommend.lipstick.profile import read_skin
    from swatchery.recommend.money import Price

    price = None if max_price is None else Price(high=max_price)
    where = Filter(brands=brands or (), price=price) if brands or price else None
    with opened(db) as advisor:
        skin = skin_of(skin_tone, selfie)
        if not isinstance(skin, str | None):
            tone, undertone = read_skin(skin)
            typer.echo(f"The photo reads as {tone} skin, {undertone} undertone.", err=True)
            for tip in skin.advice:
                typer.echo(tip, err=True)
        for sku in (*(liked or ()), *(disliked or ())):
            if not advisor.current().shelf.items(sku):
                raise NotFoundError(f"The catalog has no published shade with the SKU {sku!r}; check it.")
        picks = advisor.recommend(
            skin,
            age,
            profession,
            occasion,
            liked or (),
            k,
            shopper=shopper,
            disliked=disliked or (),
            where=where,
        )
    if as_json:
        print_json(picks)
    else:
        show(pick_table(picks) if picks else clean(picks.message))
