"""The `swatchery` command. Its modules import heavy things inside their commands, so `--help` is instant."""

import importlib
import os
import sys

import typer

from swatchery.cli.output import fail
from swatchery.errors import SwatcheryError

# Each is a module here that holds a function, or a Typer group, of the same name.
COMMANDS = (
    "demo",
    "extract",
    "ingest",
    "export",
    "review",
    "correct",
    "search",
    "similar",
    "palette",
    "foundation",
    "match",
    "tryon",
    "complexion",
    "material",
    "creators",
    "eyes",
    "advise",
    "closet",
    "models",
    "evaluate",
    "train",
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("swatchery"))
        raise typer.Exit


def _root(
    version: bool = typer.Option(False, "--version", callback=_print_version, help="Print the version."),
) -> None:
    """Read makeup colour, finish and format from product photos, and build discovery on them."""


def build_app() -> typer.Typer:
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # they print local variables, such as a database URL
        rich_markup_mode=None,  # importing Rich would double the time that help takes
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    for name in COMMANDS:
        command = getattr(importlib.import_module(f"{__name__}.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    """Always ends by raising SystemExit."""
    try:
        try:
            build_app()(arguments, prog_name="swatchery")
        finally:
            sys.stdout.flush()
    except SwatcheryError as error:
        fail(str(error))
    except BrokenPipeError:
        # The reader has all that it wants. Python flushes once more as it exits, which must go nowhere.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(0)
    except OSError as error:
        fail(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}.")
