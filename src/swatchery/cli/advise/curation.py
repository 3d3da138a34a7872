"""Artists' picks, collections and trends."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli import matches
from swatchery.cli.advise.session import Db, opened, pick_table
from swatchery.cli.options import AsJson
from swatchery.cli.output import clean, print_json, show
from swatchery.errors import InputError, NotFoundError

if TYPE_CHECKING:
    from swatchery.recommend.lipstick.curation import Showcase


def _command(kind: str, plural: str, summary: str) -> Callable[..., None]:
    def command(
        name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None,
        skus: Annotated[
            list[str] | None, typer.Argument(metavar="[SKU]...", help="Lipsticks to add.")
        ] = None,
        db: Db = None,
        note: Annotated[str, typer.Option(metavar="TEXT", help="Shown to shoppers.")] = "",
        occasions: Annotated[
            list[str] | None, typer.Option("--occasion", metavar="NAME", help="Only for this; repeatable.")
        ] = None,
        skin_tones: Annotated[
            list[str] | None, typer.Option("--skin-tone", metavar="NAME", help="Only for this; repeatable.")
        ] = None,
        until: Annotated[
            datetime | None,
            typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The last day on show."),
        ] = None,
        remove: Annotated[bool, typer.Option("--remove", help="Take out these SKUs, or all.")] = False,
        as_json: AsJson = False,
    ) -> None:
        if (remove and not name) or ((note or until) and not skus):
            raise InputError("--remove needs a name, and --note and --until need a name and SKUs.")
        with opened(db) as advisor:
            if name and remove:
                advisor.withdraw(kind, name, skus or None)
            elif name and skus:
                last = until.date() if until else None
                advisor.curate(
                    kind,
                    name,
                    skus,
                    note=note,
                    occasions=occasions or (),
                    skin_tones=skin_tones or (),
                    until=last,
                )
            tone, occasion = (each[-1] if each and not skus else None for each in (skin_tones, occasions))
            found = [each for each in advisor.showcases(kind, tone, occasion) if name in (None, each.name)]
        if name and not (found or skus or remove):
            raise NotFoundError(f"Nothing is on show under {name!r}; give SKUs to add some.")
        if as_json:
            print_json(found)
        else:
            show(*_lines(found) if found else ["Nothing is on show."])

    command.__name__, command.__doc__ = plural, summary
    return command


artists = _command("artist", "artists", "List, add or remove makeup artists' picks.")
collections = _command("collection", "collections", "List, add or remove curated collections.")


def trends(db: Db = None, k: matches.Count = 10, as_json: AsJson = False) -> None:
    """Show what is rising in recent likes, and the collections."""
    with opened(db) as advisor:
        rising, curated = advisor.trending(k), advisor.showcases("collection")
    if as_json:
        print_json({"rising": rising.matches, "collections": curated})
    else:
        show(*(["Rising", pick_table(rising)] if rising else [rising.message]), "", *_lines(curated))


def _lines(found: Sequence["Showcase"]) -> Iterator[object]:
    from rich.text import Text

    for showcase in found:
        until = f"  until {showcase.until}" if showcase.until else ""
        yield Text.assemble((clean(showcase.name), "bold"), (until, "dim"))
        yield from [clean(showcase.note)] if showcase.note else []
        yield from (pick_table(showcase.picks), "")
