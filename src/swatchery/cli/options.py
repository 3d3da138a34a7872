"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from swatchery.errors import InputError

_DB = typer.Option(
    "--db", envvar="SWATCHERY_DB", metavar="DB", help="The catalog: an SQLite file's path, or a database URL."
)
Db = Annotated[str, _DB]
MaybeDb = Annotated[str | None, _DB]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Dates = Annotated[str | None, typer.Option(metavar="dmy|mdy", help="For dates such as 01/02/2024.")]

Columns = Annotated[
    list[str] | None, typer.Option("--map", metavar="FIELD=COLUMN", help="Name a table's column; repeatable.")
]
NoDownload = Annotated[bool, typer.Option("--no-download", help="Touch no network.")]
AllowPrivateHosts = Annotated[
    bool, typer.Option("--allow-private-hosts", help="Let the feed's links reach private addresses.")
]
ImageRoot = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="A folder besides its own that the feed may read from.")
]


def column_mapping(pairs: list[str] | None) -> dict[str, str] | None:
    """The values of `--map`."""
    mapping = {}
    for pair in pairs or ():
        field, _, column = map(str.strip, pair.partition("="))
        if not field or not column:
            raise InputError(f"--map takes FIELD=COLUMN, such as title=Name, not {pair!r}.")
        mapping[field] = column
    return mapping or None
