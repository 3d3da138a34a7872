"""`swatchery creators`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import clean, plural, print_json, progress, show, table
from swatchery.errors import InputError

if TYPE_CHECKING:
    from swatchery.face.eyes.traits import EyeTraits
    from swatchery.recommend.creators.library import CreatorLibrary
    from swatchery.recommend.creators.results import Creator, Tutorial

creators = typer.Typer(
    help="Keep a library of creators, and find those with eyes like yours.", no_args_is_help=True
)

_WORDS = "such as hooded, round, upturned, wide-set or brown; repeatable"
Traits = Annotated[
    list[str] | None, typer.Option("--trait", metavar="WORD", help=f"Only creators with this, {_WORDS}.")
]
Selfies = Annotated[
    list[Path], typer.Argument(metavar="PHOTO...", help="One or more photos of the same person.")
]


@contextmanager
def opened(db: str) -> Iterator["CreatorLibrary"]:
    from swatchery.catalog import Catalog

    with Catalog(db) as catalog:
        yield catalog.creators


@creators.command()
def add(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    db: Db,
    media: Annotated[list[Path] | None, typer.Argument(metavar="[PHOTO_OR_VIDEO]...")] = None,
    consent: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="How they agreed to this use of their face. It is recorded."),
    ] = None,
    id: Annotated[str | None, typer.Option("--id", metavar="ID", help="Tells apart two of one name.")] = None,
    link: Annotated[str | None, typer.Option(metavar="URL", help="Their own page.")] = None,
    labels: Annotated[
        list[str] | None,
        typer.Option("--trait", metavar="WORD", help=f"A trait that you are sure of, {_WORDS}."),
    ] = None,
    tutorial: Annotated[
        tuple[str, str] | None, typer.Option(metavar="TITLE URL", help="One of their tutorials.")
    ] = None,
    skus: Annotated[
        list[str] | None, typer.Option("--sku", metavar="SKU", help="A product that it uses; repeatable.")
    ] = None,
    look: Annotated[Path | None, typer.Option(metavar="PHOTO", help="The tutorial's finished look.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add a creator, or add photos, traits or a tutorial to one."""
    from swatchery.face.eyes.look import read_eye_look
    from swatchery.recommend.creators.results import Tutorial

    if (skus or look) and not tutorial:
        raise InputError("--sku and --look describe a tutorial; add --tutorial TITLE URL.")
    if media and consent is None:
        raise InputError(
            "A creator can only be added with their consent; say how they gave it with --consent."
        )
    taught = (
        [Tutorial(*tutorial, tuple(skus or ()), read_eye_look(look) if look else None)] if tutorial else []
    )
    with opened(db) as library:
        added = library.add(
            name, media, consent=consent, id=id, link=link, tutorials=taught, labels=labels or ()
        )
    if as_json:
        print_json(added)
        return
    creator = added.record.creator
    show(
        *(clean(f"Left out {each}") for each in added.skipped),
        f"{'Added' if added.is_new else 'Added to'} {named(creator)}: "
        f"{plural(added.record.photos, 'view')} of their eyes "
        f"and {plural(len(creator.tutorials), 'tutorial')}.",
        f"Eyes: {in_words(creator.traits)}",
    )


@creators.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="TABLE", help="CSV or xlsx, with name, consent and media.")],
    db: Db,
    as_json: AsJson = False,
) -> None:
    """Add creators and tutorials from a table. Fails if none could be added."""
    from swatchery.recommend.creators.roster import import_roster

    with opened(db) as library, progress("creator") as advance:
        report = import_roster(library, file, advance)
    if as_json:
        print_json(report)
    else:
        show(
            *(clean(f"Row {', '.join(map(str, fault.rows))}: {fault.reason}") for fault in report.faults),
            f"Imported {plural(report.creators, 'creator')} and {plural(report.tutorials, 'tutorial')}.",
        )
    if not report.creators:
        raise typer.Exit(1)


@creators.command("list")
def list_(db: Db, traits: Traits = None, as_json: AsJson = False) -> None:
    """Show each creator, with their traits and consent."""
    with opened(db) as library:
        records = list(library.records(traits or ()))
    if as_json:
        print_json(records)
        return
    rows = table("Creator", "Id", "Eyes", "Views", "Tutorials", "Consent")
    for record in records:
        creator, consent = record.creator, f"{record.consent} (recorded {record.consent_recorded[:10]})"
        counts = str(record.photos), str(len(creator.tutorials))
        rows.add_row(named(creator), clean(creator.id), in_words(creator.traits), *counts, clean(consent))
    none = (
        "No creator has those traits."
        if traits
        else "There are no creators yet; see `swatchery creators add`."
    )
    show(rows if records else none)


@creators.command()
def remove(
    creator: Annotated[str, typer.Argument(metavar="NAME_OR_ID")], db: Db, as_json: AsJson = False
) -> None:
    """Erase a creator and everything derived from them."""
    with opened(db) as library:
        removed = library.remove(creator)
    if as_json:
        print_json(removed)
        return
    show(clean(f"Erased {removed.name}: their eye crops, vector, traits and tutorials."))
    if removed.tuning_erased:
        show("The fine-tuning had learnt from them, so it is erased too; run `swatchery train eyes` again.")


@creators.command()
def match(
    photos: Selfies,
    db: Db,
    traits: Traits = None,
    k: Annotated[
        int, typer.Option("-k", "--limit", min=1, metavar="N", help="How many creators to show.")
    ] = 5,
    as_json: AsJson = False,
) -> None:
    """Find creators with eyes and a complexion like yours. Your photo is not kept."""
    from rich.text import Text

    with opened(db) as library:
        found = library.match(photos, k, traits=traits or ())
    if as_json:
        print_json(found)
        return
    lines: list[str | Text] = [f"Your eyes: {in_words(found.traits)}", ""]
    for each in found.matches:
        lines.append(Text.assemble((named(each.creator), "bold"), f"  {each.reason}"))
        lines += [f"  {tutorial_line(tutorial)}" for tutorial in each.creator.tutorials]
    show(*lines, *filter(None, [found.message]))


@creators.command("map")
def map_(
    db: Db,
    out: Annotated[Path, typer.Option("-o", "--out", metavar="IMAGE", help="Where to write it.")] = Path(
        "creators.png"
    ),
    limit: Annotated[int, typer.Option(metavar="N", help="The most creators to draw.")] = 300,
    as_json: AsJson = False,
) -> None:
    """Draw every creator's eyes, with those that look alike side by side."""
    from swatchery.images.save import save_image
    from swatchery.recommend.creators.atlas import draw_map

    with opened(db) as library:
        save_image(draw_map(library, limit), out)
    print_json({"image": out}) if as_json else show(clean(f"Wrote {out}"))


def named(creator: "Creator") -> str:
    return clean(creator.name) + (" [sample]" if creator.sample else "")


def in_words(traits: "EyeTraits") -> str:
    return ", ".join(word.replace("_", "-") for word in traits.words)


def tutorial_line(tutorial: "Tutorial") -> str:
    uses = f"  uses {', '.join(tutorial.skus)}" if tutorial.skus else ""
    return clean(f"{tutorial.title}  {tutorial.link}{uses}")
