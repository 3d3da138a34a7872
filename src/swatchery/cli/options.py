"""Options that several commands share."""

from typing import Annotated

import typer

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
