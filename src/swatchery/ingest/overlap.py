"""One SKU in several feeds, such as the shop's export and a sheet of hex colours."""

from dataclasses import replace
from typing import Any

from swatchery.errors import InputError
from swatchery.feeds.feed import PHOTO_FOLDER
from swatchery.feeds.listing import Listing
from swatchery.feeds.words import split_words
from swatchery.ingest.source import Source
from swatchery.store.dossier import Claim, Dossier, Giver, Statement
from swatchery.store.records import Origin

_NOTHING = (None, "", ())


def completed(listing: Listing, earlier: Dossier, source: Source) -> tuple[Listing, dict[str, Giver]]:
    """`listing` with its gaps filled by what other feeds gave, and which feed gave each such field.

    A feed empties only what it gave itself, under this name or, with the same layout, under another.
    Raises InputError if the SKU is another product's.
    """
    if earlier.feed == source.name and not earlier.from_others:
        return listing, {}
    said, last = earlier.statement, Giver(earlier.feed, earlier.layout)
    givers = {}
    values: dict[str, Any] = {}
    for name, value in _given(earlier).items():
        giver = earlier.from_others.get(name, last)
        # A file's name serves as a title only for want of a real one.
        is_gap = getattr(listing, name) in _NOTHING or (name == "title" and source.kind == PHOTO_FOLDER)
        if is_gap and value not in _NOTHING and giver.feed != source.name and giver.layout != source.layout:
            values[name], givers[name] = value, giver
    if "price" in values:
        values["currency"] = said.currency
    if "title" in values:  # a feed that only adds to listings says nothing of the product that they are of
        values |= {"product_id": said.product_id, "published": said.published}
    whole = replace(listing, **values)
    is_named = earlier.from_others.get("title", last).layout != PHOTO_FOLDER
    if earlier.feed != source.name and is_named and _is_another_product(listing.brand, whole.title, said):
        owner = f"{said.brand} {said.title}".strip()
        raise InputError(
            f"SKU {listing.sku} already belongs to {owner}, from {earlier.feed}; "
            "give one of them another SKU or, if they are one product, the same title."
        )
    return whole, givers


def replaced_colors(earlier: Dossier | None, now: Dossier) -> list[str]:
    """A note for the report, if this feed has overruled the colours that another stated."""
    if earlier is None or earlier.statement.colors in ((), now.statement.colors):
        return []
    giver = earlier.from_others.get("colors", earlier).feed
    return (
        [] if giver == now.feed else [f"Replaces {', '.join(earlier.statement.colors)}, stated in {giver}."]
    )


def _given(dossier: Dossier) -> dict[str, object]:
    """What feeds have stated, under `Listing`'s names."""
    said = dossier.statement
    plain = (
        "title",
        "brand",
        "product_type",
        "shade_name",
        "description",
        "colors",
        "price",
        "in_stock",
        "link",
    )
    return {name: getattr(said, name) for name in plain} | {
        "images": tuple(photo.ref for photo in dossier.photos),
        "finish": _stated(said.finish),
        "format": _stated(said.format),
    }


def _stated(claim: Claim[Any] | None) -> str:
    return str(claim.value) if claim and claim.origin is Origin.STATED else ""


def _is_another_product(brand: str, title: str, said: Statement) -> bool:
    """Two shops may both have an SKU 1001, and neither should silently replace the other's."""
    if not title or not said.title or title.casefold() == said.title.casefold():
        return False
    if brand and said.brand:
        return brand.casefold() != said.brand.casefold()
    return set(split_words(title)).isdisjoint(split_words(said.title))
