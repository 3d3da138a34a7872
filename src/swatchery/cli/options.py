"""Options that several commands share."""

from typing import Annotated

import typer

from swatchery.errors import InputError

Db = Annotated[
    str,
    typer.Option(
        "--db",
        envvar="SWATCHERY_DB",
        metavar="DB",
        help="The catalog: an SQLite file's path, or a database URL.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def column_mapping(pairs: list[str] | None) -> dict[str, str] | None:
    """The values of `--map`."""
    mapping = {}
    for pair in pairs or ():
        field, _, column = map(str.strip, pair.partition("="))
        if not field or not column:
            raise InputError(f"--map takes FIELD=COLUMN, such as title=Name, not {pair!r}.")
        mapping[field] = column
    return mapping or None
