"""`swatchery models`."""

import sys
from dataclasses import dataclass
from typing import Annotated

import typer

from swatchery.cli.options import AsJson
from swatchery.cli.output import clean, print_json, show, table
from swatchery.errors import InputError

models = typer.Typer(rich_markup_mode=None)


@dataclass(frozen=True, slots=True)
class _Row:
    name: str
    source: str
    license: str
    size: int
    state: str
    path: str


@models.callback(invoke_without_command=True)
def _group(context: typer.Context, as_json: AsJson = False) -> None:
    """List the models, or fetch them ahead for offline use."""
    if context.invoked_subcommand is None:
        list_models(as_json)


@models.command("list")
def list_models(as_json: AsJson = False) -> None:
    """List every model with its source, licence, size and state."""
    from swatchery.models.download import cache_folder

    rows = _shipped() + _downloadable()
    if as_json:
        print_json(rows)
        return
    listing = table("Model", "Source", "Licence", "Size", "State")
    for row in rows:
        listing.add_row(row.name, row.source, row.license, f"{row.size / 1e6:.1f} MB", row.state)
    show(
        listing,
        "",
        f"Downloads are kept in {clean(cache_folder())}; SWATCHERY_MODELS chooses another folder.",
    )
    if any(row.state in ("missing", "damaged") for row in rows):
        show("The rest download on first use, or now with `swatchery models fetch`.")


@models.command()
def fetch(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Default: all of them.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Download models now, so that later runs need no connection."""
    from swatchery.models import download
    from swatchery.models.registry import DOWNLOADABLE

    known = {model.name: model for model in DOWNLOADABLE}
    wanted = list(dict.fromkeys(names or known))
    for name in wanted:
        if name not in known:
            raise InputError(f"{name!r} is not a model that downloads; use one of {', '.join(known)}.")
    for name in wanted:
        if not download.is_cached(known[name]):
            print(f"Fetching {name} from {known[name].source}", file=sys.stderr, flush=True)
            download.fetch(known[name])
    if as_json:
        print_json([row for row in _downloadable() if row.name in wanted])
    else:
        show(f"Ready in {clean(download.cache_folder())}: {', '.join(wanted)}")


def _shipped() -> list[_Row]:
    from importlib.resources import files
    from pathlib import Path

    weights = sorted(Path(str(files("swatchery.models")), "weights").glob("*.bin"))
    return [
        _Row(
            path.stem,
            "trained for Swatchery",
            "see its model card",
            path.stat().st_size,
            "shipped",
            str(path),
        )
        for path in weights
    ]


def _downloadable() -> list[_Row]:
    from swatchery.models.download import cache_folder, is_cached
    from swatchery.models.registry import DOWNLOADABLE

    rows = []
    for model in DOWNLOADABLE:
        path = cache_folder() / model.filename
        state = "fetched" if is_cached(model) else "damaged" if path.exists() else "missing"
        rows.append(_Row(model.name, str(model.source), model.license, model.size, state, str(path)))
    return rows
