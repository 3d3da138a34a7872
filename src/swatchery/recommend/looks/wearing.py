"""Catalog products and matched looks, as makeup to try on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from swatchery.errors import InputError, NotFoundError
from swatchery.material import Category, Material
from swatchery.recommend.looks.results import Look
from swatchery.recommend.swatches import on_skin
from swatchery.store.records import StoredListing
from swatchery.store.store import Store
from swatchery.tryon.makeup import Makeup, Style

WORN_AS = {
    Category.LIPSTICK: "lipstick",
    Category.LIPGLOSS: "gloss",
    Category.LIPLINER: "liner",
    Category.EYESHADOW: "eyeshadow",
    Category.FOUNDATION: "foundation",
    Category.CONCEALER: "foundation",
    Category.BLUSH: "blush",
    Category.BRONZER: "blush",
}
"""The argument of `Makeup` that shows each category."""
Wearing = Look | str | Iterable[Look | str]
"""A matched look, SKUs, or a look and the SKUs to change or add."""


def makeup_of(
    store: Store,
    wearing: Wearing,
    *,
    shades: Sequence[int] = (),
    style: Style | str | None = None,
) -> Makeup:
    """`shades` index the one palette among the SKUs. A SKU replaces a look's product of its kind."""
    items = list(wearing) if isinstance(wearing, Iterable) and not isinstance(wearing, str) else [wearing]
    looks = [item for item in items if isinstance(item, Look)]
    if not items or len(looks) > 1 or not all(isinstance(item, Look | str) for item in items):
        raise InputError("Give SKUs as text, or one look, to try on.")
    listings = [shown_listing(store, sku) for sku in dict.fromkeys(items) if isinstance(sku, str)]
    palettes = [listing for listing in listings if len(listing.shades) > 1] or listings
    if shades and len(palettes) != 1:
        raise InputError("Shades can be chosen from only one palette at a time; give exactly one.")

    parts: dict[str, Any] = {}
    owners: dict[str, str] = {}
    for listing in listings:
        chosen = shades if listing is palettes[0] else ()
        materials, part = materials_of(listing, chosen), WORN_AS[category_of(listing)]
        if part == "eyeshadow":
            parts[part] = (*parts.get(part, ()), *materials)
        elif part in parts:
            raise InputError(f"{owners[part]} and {listing.sku} are both worn as {part}; try one at a time.")
        elif len(chosen) > 1:
            raise InputError(f"{listing.sku} is worn one shade at a time; choose one.")
        else:
            parts[part], owners[part] = materials[0], listing.sku
    if swatch := parts.get("foundation"):
        # Worn at its swatch's colour, even the right shade would be a pale orange mask.
        parts["foundation"] = replace(swatch, color=on_skin(swatch.color))
    for look in looks:
        if "eyeshadow" not in parts:
            parts["eyeshadow"], style = [match.material for match in look.eyeshadow], style or look.style
        for match in (look.lip, look.blush):
            if match and match.category:
                parts.setdefault(WORN_AS[match.category], match.material)
    return Makeup(**parts, style=style)


def shown_listing(store: Store, sku: str) -> StoredListing:
    """A listing that shoppers may see, and that has a shade."""
    listing = store.listing(sku)
    if not (listing.published and listing.shades):
        why = listing.reason if listing.published else "It is not published."
        raise NotFoundError(f"{sku} has no shade to show. {why or 'Choose another product.'}")
    return listing


def materials_of(listing: StoredListing, shades: Sequence[int] = ()) -> list[Material]:
    """Those at these indexes; by default, all."""
    if not all(0 <= shade < len(listing.shades) for shade in shades):
        raise InputError(f"{listing.sku} has no such shade; it has {len(listing.shades)}.")
    return [listing.shades[shade].material for shade in shades or range(len(listing.shades))]


def category_of(listing: StoredListing) -> Category:
    if listing.category is None:
        raise InputError(
            f"It is not known where {listing.sku} is worn; set its category with `swatchery correct`."
        )
    return listing.category
