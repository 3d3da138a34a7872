"""What the advice commands share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.matches import match_table
from swatchery.errors import InputError

if TYPE_CHECKING:
    from rich.table import Table

    from swatchery.recommend.lipstick.shop import ShopAdvisor
    from swatchery.recommend.results import Match

Db = Annotated[
    str | None,
    typer.Option("--db", envvar="SWATCHERY_DB", metavar="DB", help="The catalog: a path, or a database URL."),
]
Occasion = Annotated[
    str | None, typer.Option(metavar="NAME", help="Such as office, interview, casual, club or wedding.")
]


@contextmanager
def opened(db: str | None) -> Iterator["ShopAdvisor"]:
    from swatchery.catalog import Catalog

    if db is None:
        raise InputError("Say which catalog to use, with --db or SWATCHERY_DB.")
    with Catalog(db) as catalog:
        yield catalog.advisor


def pick_table(picks: Iterable["Match"]) -> "Table":
    rows = match_table(picks)
    rows.columns[-1].header = ""  # advice has no colour to measure from
    return rows
