"""`swatchery review`."""

from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.options import AsJson, Db
from swatchery.cli.output import clean, plural, print_json, show, table
from swatchery.cli.swatch import swatch

if TYPE_CHECKING:
    from swatchery.store.records import Provenance, StoredListing

_FLAGS = {
    "color_disagrees": "the stated colour is far from the photo's",
    "count_disagrees": "the photo shows another number of shades than the feed states",
    "changed_since_review": "its photo or stated colour has changed since it was corrected",
}


def review(
    db: Db,
    sku: Annotated[str | None, typer.Argument(metavar="[SKU]", help="Show this listing in full.")] = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many listings to show.")] = 20,
    as_json: AsJson = False,
) -> None:
    """List what a person should check, most doubtful first."""
    from swatchery.catalog import Catalog

    with Catalog(db) as catalog:
        if sku is not None:
            (print_json if as_json else print_listing)(catalog.listing(sku))
        else:
            (print_json if as_json else _print_queue)(catalog.review_queue(limit))


def print_listing(listing: "StoredListing") -> None:
    from rich.text import Text

    facts = table("", "", "")
    facts.add_row("Status", f"{listing.status}{', accepted' if listing.accepted else ''}")
    for name, value in (("category", listing.category), ("format", listing.format)):
        if value:
            facts.add_row(name.capitalize(), value, _source(listing.origins[name], value))
    lines = [clean(line) for line in (listing.reason, *_flags(listing)) if line]
    for index, image in enumerate(listing.images):
        best = f"  (best, {listing.origins['best_image'].origin})" if index == listing.best_image else ""
        lines.append(f"Image {index + 1}: {clean(image)}{best}")
    shades = table("#", "Shade", "Colour", "Finish", "Coverage", "Box")
    for number, shade in enumerate(listing.shades, 1):
        shades.add_row(
            str(number),
            swatch(shade.material),
            _source(shade.origins["color"], shade.color),
            _source(shade.origins["finish"], shade.finish),
            f"{shade.coverage:.0%} {shade.origins['coverage'].origin}",
            ",".join(f"{side:.2f}" for side in shade.box or ()),
        )
    heading = Text(f"{clean(listing.sku)}  {_name(listing)}", style="bold")
    show(heading, facts, *lines, *(("", shades) if listing.shades else ()))


def _print_queue(queue: list["StoredListing"]) -> None:
    if not queue:
        show("Nothing needs review.")
        return
    rows = table("SKU", "Listing", "Shade", "Sure", "Check")
    for listing in queue:
        shades = listing.shades
        summary = swatch(shades[0].material) if len(shades) == 1 else plural(len(shades), "shade")
        sure = "" if listing.confidence is None else f"{listing.confidence:.0%}"
        why = "; ".join(_flags(listing)) or listing.reason or _weakest(listing)
        rows.add_row(clean(listing.sku), _name(listing), summary, sure, clean(why))
    show(rows, "", "`swatchery review SKU` shows one in full; `swatchery correct SKU` changes or accepts it.")


def _name(listing: "StoredListing") -> str:
    return clean(", ".join(filter(None, (listing.brand, listing.title, listing.shade_name))))


def _flags(listing: "StoredListing") -> list[str]:
    return [_FLAGS[flag] for flag in listing.flags]


def _weakest(listing: "StoredListing") -> str:
    sources = {name: source for name, source in listing.origins.items() if name != "best_image"}
    for number, shade in enumerate(listing.shades, 1):
        which = f" of shade {number}" if len(listing.shades) > 1 else ""
        sources |= {f"colour{which}": shade.origins["color"], f"finish{which}": shade.origins["finish"]}
        if "box" in shade.origins:
            sources["number of shades"] = shade.origins["box"]
    doubts = {name: source.confidence for name, source in sources.items() if source.confidence is not None}
    return min(doubts, key=doubts.__getitem__, default="")


def _source(source: "Provenance", value: object) -> str:
    if source.origin == "measured" and source.confidence is not None:
        return f"measured, {source.confidence:.0%} sure"
    return f"{source.origin}{'' if source.measured in (None, value) else f' (measured {source.measured})'}"
