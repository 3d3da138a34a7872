"""Commands that can be applied to several parts of the product, such as `evaluate` and `train`."""

import importlib
import pkgutil
from typing import Any

import typer
from typer.core import TyperGroup

_DEFAULT = "extraction"


class _Tasks(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:  # noqa: ANN401
        if args and args[0] not in (*self.commands, *ctx.help_option_names):
            args = [_DEFAULT, *args]
        return super().parse_args(ctx, args)


def task_group(package: str, summary: str) -> typer.Typer:
    """Each module of `package` is a task, and holds a function of its own name."""
    group = typer.Typer(
        cls=_Tasks,
        help=f"{summary}\n\nWith no task named, the task is {_DEFAULT}.",
        no_args_is_help=True,
        subcommand_metavar="[TASK] [ARGS]...",
    )
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        group.command(module.name)(getattr(importlib.import_module(f"{package}.{module.name}"), module.name))
    return group
