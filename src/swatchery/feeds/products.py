"""Joining a product's rows: what its variants inherit, and which photos show which shade."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, repeat

from swatchery.feeds.entry import Entry, Role
from swatchery.feeds.grouping import in_groups
from swatchery.feeds.listing import SkippedRows
from swatchery.feeds.skus import derived_name

_TEXT = ("title", "brand", "product_type", "description")
_FROM_PRODUCT = (*_TEXT, "finish", "format", "stock", "link")
_NO_OWN_PHOTO = (
    "The product has several shades and no photo is tied to this one alone; give it its own photo."
)


def variants(items: Iterable[Entry | SkippedRows]) -> Iterator[Entry | SkippedRows]:
    """Every variant, complete with what its product's other rows say of it."""
    for group in in_groups(
        map(_with_product_id, items), lambda e: e.product_id, lambda e: e.product_alias or None
    ):
        if isinstance(group, SkippedRows):
            yield group
        else:
            yield from _join(group)


def _with_product_id(item: Entry | SkippedRows) -> Entry | SkippedRows:
    if isinstance(item, Entry) and not item.product_id:
        name = item.title or item.sku or item.shade_name or " ".join(item.images[:1])
        item.product_id = derived_name(item.brand, name)
    return item


def _join(group: list[Entry]) -> Iterator[Entry | SkippedRows]:
    shared = [entry for entry in group if entry.role is Role.PRODUCT]
    product = next((entry for entry in shared if entry.title), None)
    members = _for_sale(group) or ([product] if product else [])
    for member in members:
        if member.option_values:
            names = chain(product.option_names if product else (), repeat(""))
            member.take_options(zip(names, member.option_values, strict=False))
    gallery = tuple(dict.fromkeys(image for entry in shared for image in entry.images))
    one_shade = len({_shade(member) for member in members}) == 1
    titled = next((member for member in members if member.title), None)
    for member in members:
        if product:
            _inherit(member, product, one_shade)
        elif titled and not member.title:
            member.fill(titled, _TEXT)
    _share_photos(members, gallery, one_shade)

    used = {row for member in members for row in member.rows}
    others = [entry for entry in group if not used.issuperset(entry.rows)]
    if one_shade:
        photo_rows = (row for entry in others if not entry.title for row in entry.rows)
        members[0].rows = tuple(sorted({*members[0].rows, *photo_rows}))
        others = [entry for entry in others if entry.title]
    for member in members:
        if member.title or member.images or member.hex:
            yield member
        else:
            yield SkippedRows(member.rows, "The row has no title, photo or colour; fill it in or delete it.")
    if rows := tuple(sorted({row for entry in others for row in entry.rows})):
        if members:
            yield SkippedRows(
                rows, "Holds only text or photos that a product's variants share.", is_fault=False
            )
        else:
            yield SkippedRows(rows, "The row belongs to no product in the feed; check its handle or parent.")


def _for_sale(group: list[Entry]) -> list[Entry]:
    """The variants, and the mentions that no variant supersedes."""
    given = [entry for entry in group if entry.role is Role.VARIANT]
    ids = {entry.variant_id for entry in given}
    shades_given = any(entry.shade_name or entry.hex for entry in given)
    mentions = {entry.variant_id: entry for entry in group if entry.role is Role.MENTION and entry.variant_id}
    for entry in given:
        if entry.variant_id in mentions:
            entry.fill(mentions[entry.variant_id], ("shade_name", "size", "finish"))
    return given + [
        entry
        for entry in group
        if entry.role is Role.MENTION and not (entry.variant_id in ids if entry.variant_id else shades_given)
    ]


def _inherit(member: Entry, product: Entry, one_shade: bool) -> None:
    member.product_id = product.product_id
    member.title = product.title  # WooCommerce appends the options to a variation's name
    member.published &= product.published
    if member.description and product.description not in member.description:
        member.description = f"{member.description}\n{product.description}"
    member.fill(product, _FROM_PRODUCT)
    if not member.price:
        member.price, member.currency = product.price, product.currency
    if one_shade:
        member.fill(product, ("shade_name", "hex"))


def _shade(entry: Entry) -> tuple[str, str]:
    return (entry.shade_name or entry.hex).casefold(), entry.finish.casefold()


def _share_photos(members: list[Entry], gallery: tuple[str, ...], one_shade: bool) -> None:
    """Leave each variant the photos of its own shade: a colour read from any other would be wrong."""
    shown_for: defaultdict[str, set[str]] = defaultdict(set)
    for member in members:
        if member.shade_name:
            for image in member.images:
                shown_for[image].add(member.shade_name.casefold())
    had_photos = bool(gallery or shown_for)
    of_shade: dict[tuple[str, str], tuple[str, ...]] = {}
    # Rows that name no shade are one shade only if each is another size.
    by_size = len({member.size for member in members}) == len(members)
    for member in members:
        if member.may_echo_main_photo and member.images == gallery[:1]:
            member.images = ()
        member.images = tuple(image for image in member.images if len(shown_for.get(image, ())) < 2)
        if member.images and (member.shade_name or (member.size and by_size)):
            of_shade.setdefault(_shade(member), member.images)
    for member in members:
        if not member.images and (member.shade_name or member.size):
            member.images = of_shade.get(_shade(member), ())
        if one_shade:
            member.images = tuple(dict.fromkeys(member.images + gallery))
        elif had_photos and not member.images and not member.hex:
            member.notes += (_NO_OWN_PHOTO,)
