"""The commands that fill and tidy a wardrobe, or the shop's rail."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.closet.options import InShop, Rules, Shopper, opened
from swatchery.cli.closet.pieces import listing, plain
from swatchery.cli.options import (
    AllowPrivateHosts,
    AsJson,
    Columns,
    Db,
    ImageRoot,
    NoDownload,
    column_mapping,
)
from swatchery.cli.output import clean, fail, plural, print_json, print_json_lines, progress, show
from swatchery.errors import ImageError, InputError, NoClothesError

if TYPE_CHECKING:
    from swatchery.recommend.closet.results import Piece

Word = Annotated[str | None, typer.Option(metavar="WORD")]
Ids = Annotated[list[str], typer.Argument(metavar="ID...", help="As `closet list` shows them.")]
_PHOTOS = {".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif", ".tif", ".tiff", ".bmp", ".gif"}
_MOST_SKIPPED = 8


def add(
    photos: Annotated[list[Path], typer.Argument(metavar="PHOTO...", help="Photos, or folders of them.")],
    db: Db,
    shopper: Shopper = "me",
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Add the garments in photos: worn, hung or laid flat. Only the garments' own pixels are kept."""
    files = [file for path in photos for file in _photos_in(path)]
    added: dict[str, Piece] = {}
    faults = []
    with opened(db, rules) as closet, progress("photo") as advance:
        wardrobe = closet.wardrobe(shopper)
        for done, file in enumerate(files, 1):
            try:
                added |= {piece.id: piece for piece in wardrobe.add(file)}
            except NoClothesError as error:
                faults.append(f"{clean(file)}: {error}")
            except ImageError as error:
                faults.append(str(error))
            if len(files) > 1:
                advance(done)
    if added:
        _print(list(added.values()), as_json)
    if faults:
        fail("\n".join([f"{plural(len(faults), 'photo')} of {len(files)} added nothing.", *faults]))


def list_(
    db: Db, shopper: Shopper = "me", shop: InShop = False, rules: Rules = None, as_json: AsJson = False
) -> None:
    """List the garments. A question mark follows what is only a guess."""
    with opened(db, rules) as closet:
        pieces = (closet.shop if shop else closet.wardrobe(shopper)).pieces()
    if pieces or as_json:
        _print(pieces, as_json)
    else:
        show(f"There are no garments; add some with `swatchery closet {'stock' if shop else 'add'}`.")


def edit(
    id: Annotated[str, typer.Argument(metavar="ID", help="As `closet list` shows it.")],
    db: Db,
    slot: Word = None,
    category: Word = None,
    color: Annotated[str | None, typer.Option("--color", "--colour", metavar="WORD")] = None,
    pattern: Word = None,
    material: Word = None,
    neckline: Word = None,
    sleeve: Word = None,
    length: Word = None,
    style: Word = None,
    tone: Word = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Your own name for it.")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Drop earlier corrections.")] = False,
    shopper: Shopper = "me",
    shop: InShop = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Correct a garment's attributes."""
    given = {"slot": slot, "category": category, "color": color, "pattern": pattern, "material": material}
    given |= {"neckline": neckline, "sleeve": sleeve, "length": length, "style": style, "tone": tone}
    changes = {attribute: value for attribute, value in given.items() if value is not None}
    if not changes and name is None and not reset:
        raise InputError("There is nothing to change; give an attribute, such as --color blue.")
    with opened(db, rules) as closet:
        rack = closet.shop if shop else closet.wardrobe(shopper)
        _print([rack.edit(id, name=name, reset=reset, **changes)], as_json)


def remove(ids: Ids, db: Db, shopper: Shopper = "me", shop: InShop = False) -> None:
    """Delete garments, with their pictures and likes."""
    with opened(db) as closet:
        (closet.shop if shop else closet.wardrobe(shopper)).remove(*ids)
    show(f"Removed {plural(len(set(ids)), 'garment')}.")


def like(
    ids: Ids,
    db: Db,
    occasion: Annotated[
        str | None, typer.Option(metavar="WORDS", help="What it is right or wrong for.")
    ] = None,
    dislike: Annotated[bool, typer.Option("--not", help="Turn it down, so it is not offered again.")] = False,
    shopper: Shopper = "me",
    rules: Rules = None,
) -> None:
    """Like an outfit: a one-piece, or a top and a bottom."""
    with opened(db, rules) as closet:
        closet.wardrobe(shopper).like(ids, occasion, liked=not dislike)
    show("Turned down." if dislike else "Liked.")


def share(db: Db, shopper: Shopper = "me") -> None:
    """Print a wardrobe file for a friend's `closet pair --friend`. It holds no pictures or likes."""
    with opened(db) as closet:
        print_json_lines([closet.wardrobe(shopper).share().decode()])


def export(db: Db, shopper: Shopper = "me") -> None:
    """Print all that is kept for a shopper, as JSON."""
    with opened(db) as closet:
        print_json_lines([closet.wardrobe(shopper).export().decode()])


def forget(
    db: Db, shopper: Shopper = "me", yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete all that is kept for a shopper."""
    if not yes and not (sys.stdin.isatty() and typer.confirm("Delete the whole wardrobe?", err=True)):
        raise InputError("Nothing was deleted; to delete the whole wardrobe, give --yes.")
    with opened(db) as closet:
        show(f"Deleted {plural(closet.wardrobe(shopper).forget(), 'garment')} and every like.")


def stock(
    feed: Annotated[str, typer.Argument(metavar="FEED", help="A feed's file or URL, or a folder of photos.")],
    db: Db,
    mapping: Columns = None,
    no_download: NoDownload = False,
    allow_private_hosts: AllowPrivateHosts = False,
    image_root: ImageRoot = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Read the shop's clothing feed, for `closet pair --shop`."""
    from swatchery.adapt.closet_stock import stock_closet
    from swatchery.ingest.options import Options

    options = Options(
        column_mapping(mapping),
        download=not no_download,
        allow_private_hosts=allow_private_hosts,
        image_root=image_root,
    )
    with opened(db, rules) as closet, progress("listing") as advance:
        report = stock_closet(closet, feed, options, advance)
    if as_json:
        print_json(report)
        return
    show(f"{plural(len(report.stocked), 'garment')} stocked, {len(report.skipped):,} left out.")
    for sku, cause in list(report.skipped.items())[:_MOST_SKIPPED]:
        show(clean(f"{sku}: {cause}"))
    if len(report.skipped) > _MOST_SKIPPED:
        show("--json lists the rest.")


def _photos_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = sorted(it for it in path.rglob("[!.]*") if it.suffix.lower() in _PHOTOS)
    if not found:
        raise InputError(f"The folder {path} holds no photos; check its path.")
    return found


def _print(pieces: list["Piece"], as_json: bool) -> None:
    if as_json:
        print_json([plain(piece) for piece in pieces])
    else:
        show(listing(pieces))
