"""What the closet's commands share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from swatchery.recommend.closet.wardrobe import Closet

Shopper = Annotated[str, typer.Option(envvar="SWATCHERY_SHOPPER", metavar="ID", help="Whose wardrobe.")]
Rules = Annotated[
    Path | None,
    typer.Option(envvar="SWATCHERY_DRESS_CODES", metavar="FILE", help="Your own copy of the dress codes."),
]
InShop = Annotated[bool, typer.Option("--shop", help="The shop's clothes, and not a wardrobe.")]


@contextmanager
def opened(db: str, rules: Path | None = None) -> Iterator["Closet"]:
    from swatchery.recommend.closet.wardrobe import Closet
    from swatchery.store.store import Store

    store = Store(db)
    with closing(store.database):
        yield Closet(store, rules)
