"""`swatchery export`."""

from enum import StrEnum
from typing import Annotated

import typer

from swatchery.cli.options import Db
from swatchery.cli.output import print_json_lines


class ExportFormat(StrEnum):
    JSONL = "jsonl"


def export(
    db: Db,
    format: Annotated[
        ExportFormat, typer.Option(case_sensitive=False, help="A line of JSON a SKU.")
    ] = ExportFormat.JSONL,
) -> None:
    """Write the whole catalog to stdout."""
    from swatchery.catalog import Catalog

    with Catalog(db) as catalog:
        print_json_lines(catalog.store.json_lines())
