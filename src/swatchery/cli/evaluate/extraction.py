"""`swatchery evaluate extraction`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.options import AsJson
from swatchery.cli.output import clean, print_json, progress, show, table
from swatchery.errors import InputError

if TYPE_CHECKING:
    from swatchery.evaluation.tables import Table

_MOST_BRANDS = 12


def extraction(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A labelled set; see docs/evaluate.md.")],
    # An option takes one value, so the files after the first arrive as arguments.
    more_labellers: Annotated[list[Path] | None, typer.Argument(metavar="FILE", hidden=True)] = None,
    held_out: Annotated[
        bool, typer.Option("--held-out", help="Score only the brands and shops that training left out.")
    ] = False,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an HTML report here.")] = None,
    labellers: Annotated[
        list[Path] | None, typer.Option(metavar="FILE...", help="Two or more labellers' files, to compare.")
    ] = None,
    db: Annotated[
        str | None,
        typer.Option("--db", metavar="DB", help="Use the heads that `train` adapted to this catalog."),
    ] = None,
    references: Annotated[bool, typer.Option(help="Score colorthief and k-means too.")] = True,
    seed: Annotated[int, typer.Option(min=0, help="For shuffling galleries and rendering glitter.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Score extraction on a labelled set."""
    from swatchery.evaluation.extraction import evaluate_extraction
    from swatchery.evaluation.tables import describe, tables

    if more_labellers and not labellers:
        raise InputError("Give one folder. Labellers' files go after --labellers.")
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"The report is a web page, so {report} must end in .html.")
    if report and not report.parent.is_dir():
        raise InputError(f"Cannot write {report}: its folder does not exist; create it first.")
    with progress("listing") as advance:
        evaluation = evaluate_extraction(
            folder,
            held_out=held_out,
            heads=_adapted_heads(db) if db else None,
            labellers=[*(labellers or []), *(more_labellers or [])],
            references=references,
            seed=seed,
            progress=advance,
        )
    if as_json:
        print_json(evaluation.summary)
    else:
        show(clean(describe(evaluation.summary)))
        for name, figures in tables(evaluation.summary).items():
            _print_table(figures, _MOST_BRANDS if name == "by_brand" else len(figures.rows))
    if report:
        from swatchery.evaluation.report import render_report

        report.write_text(render_report(evaluation), encoding="utf-8", errors="replace")
        typer.echo(f"Wrote {clean(report)}", err=True)


def _adapted_heads(db: str) -> bytes:
    from swatchery.catalog import Catalog
    from swatchery.extract.pipeline import model_version
    from swatchery.store.store import HEADS

    with Catalog(db) as catalog:
        heads = catalog.store.model(HEADS)
    if heads is None or model_version(heads) == model_version():
        raise InputError(
            "This catalog uses the shipped heads; run `swatchery train` first, or leave out --db."
        )
    return heads


def _print_table(figures: "Table", limit: int) -> None:
    from rich.text import Text

    grid = table(*figures.headings)
    for column in grid.columns[1:]:
        column.justify = "right"
    for name, cells in figures.rows[:limit]:
        texts = (Text.assemble(cell.text, (f" ({cell.n})" if cell.n else "", "dim")) for cell in cells)
        grid.add_row(clean(name), *texts)
    show("", Text.assemble((figures.title, "bold"), (f"  {figures.note}", "dim")), grid)
    if len(figures.rows) > limit:
        show(f"{len(figures.rows) - limit} more are in --report and --json.")
