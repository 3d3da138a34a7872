"""`swatchery demo`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from swatchery.cli.options import AsJson
from swatchery.cli.output import clean, plural, print_json, progress, show, table
from swatchery.errors import InputError

_MARKER = ".swatchery-demo"
_SHOWN = 6


def demo(
    folder: Annotated[Path, typer.Option(help="Where to put the sample shop.")] = Path("swatchery-demo"),
    as_json: AsJson = False,
) -> None:
    """Draw a sample shop's product photos, and read them as any feed is read."""
    from rich.text import Text

    from swatchery.catalog import Catalog
    from swatchery.cli.swatch import patch, swatch
    from swatchery.recommend.creators.samples import add_sample_creators
    from swatchery.studio import sample_catalog

    if folder.is_dir() and any(folder.iterdir()) and not (folder / _MARKER).exists():
        raise InputError(f"{folder} already holds other files; choose an empty or new --folder.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _MARKER).touch()
    db = folder / "shop.db"
    with Catalog(db) as catalog, progress("listing") as advance:
        report = catalog.ingest(sample_catalog(folder), progress=advance)
        listings = list(catalog.listings())
        add_sample_creators(catalog.creators)
    if as_json:
        print_json({"db": db, "report": report})
        return

    products: dict[str, list[Text]] = {}
    for listing in listings:
        cells = products.setdefault(clean(f"{listing.brand} {listing.title}"), [])
        cells += [patch(shade.material) or swatch(shade.material) for shade in listing.shades]
        if not listing.shades:
            cells.append(Text(clean(listing.status), "dim"))
    rows = table("Product", "Shades read from its photos")
    for name, cells in products.items():
        more = [Text(f"+{len(cells) - _SHOWN}", "dim")] if len(cells) > _SHOWN else []
        rows.add_row(name, Text("  ").join(cells[:_SHOWN] + more))
    shades = plural(sum(len(listing.shades) for listing in listings), "shade")
    option = f"--db {shlex.quote(clean(db))}"
    show(
        rows,
        f"\n{shades} from {plural(len(listings), 'listing')} are in {clean(db)}. Try:",
        f'  swatchery search "matte dusty rose lipstick under 35 usd" {option}',
        f"  swatchery advise --skin-tone deep --occasion wedding {option}",
        f"  swatchery creators match SELFIE.jpg {option}",
        f"  swatchery review {option}",
        f"  swatchery export {option} --format jsonl",
    )
