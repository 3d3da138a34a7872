"""A feed's listing, interpreted and laid over what the catalog already holds."""

import hashlib
from dataclasses import replace
from functools import lru_cache

import msgspec

from swatchery.errors import InputError
from swatchery.feeds.listing import Listing
from swatchery.ingest.overlap import completed
from swatchery.ingest.source import Source
from swatchery.material import Category, Finish, Format
from swatchery.store.dossier import Claim, Dossier, Photo, Statement, T
from swatchery.store.records import Origin
from swatchery.words import read_words

MAX_SKU_LENGTH = 255


def draft(listing: Listing, earlier: Dossier | None, source: Source, *, reinterpret: bool = False) -> Dossier:
    """The listing's dossier before its photos are looked at. Raises InputError if it cannot be stored."""
    listing, from_others = completed(listing, earlier, source) if earlier else (listing, {})
    fingerprint = _fingerprint(listing)
    if earlier and earlier.statement.fingerprint == fingerprint and not reinterpret:
        statement = earlier.statement
        is_as_given = (earlier.feed, earlier.layout, earlier.from_others) == (
            source.name,
            source.layout,
            from_others,
        )
        if is_as_given and not listing.images:
            return earlier
    else:
        statement = _interpret(listing, fingerprint)
    if earlier and "images" in from_others:
        photos = earlier.photos  # their paths start from the other feed's folder
    else:
        photos = tuple(_remembered(source.reach.locate(ref), earlier) for ref in listing.images)
    return Dossier(
        listing.sku,
        source.name,
        statement,
        photos,
        reading=earlier.reading if earlier and photos else None,
        failure=earlier.failure if earlier and photos else None,
        corrections=earlier.corrections if earlier else None,
        layout=source.layout,
        from_others=from_others,
    )


def check_sku(sku: str) -> None:
    if len(sku) > MAX_SKU_LENGTH or any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in sku):
        raise InputError(f"Its SKU is not plain text of at most {MAX_SKU_LENGTH} characters; correct it.")


def remarks(listing: Listing, statement: Statement) -> list[str]:
    """What the report should say about cells that were not used."""
    notes = list(listing.notes)
    for name, cell, claim in (
        ("finish", listing.finish, statement.finish),
        ("format", listing.format, statement.format),
    ):
        if cell and not (claim and claim.origin is Origin.STATED):
            notes.append(f"The {name} {cell!r} is not one that Swatchery knows, and was not used.")
    return notes


def _fingerprint(listing: Listing) -> str:
    try:
        cells = msgspec.json.encode(replace(listing, rows=(), notes=()))
    except UnicodeEncodeError as error:
        raise InputError("It holds text that is not valid Unicode; save the feed again as UTF-8.") from error
    return hashlib.blake2b(cells, digest_size=12).hexdigest()


def _interpret(listing: Listing, fingerprint: str) -> Statement:
    words = read_words(
        listing.title,
        product_type=listing.product_type,
        shade_name=listing.shade_name,
        description=listing.description,
    )
    named_category = _category_named(listing.product_type)
    return Statement(
        title=listing.title,
        product_id=listing.product_id,
        brand=listing.brand,
        shade_name=listing.shade_name,
        product_type=listing.product_type,
        description=listing.description,
        price=listing.price,
        currency=listing.currency,
        in_stock=listing.in_stock,
        link=listing.link,
        stated_sku=listing.stated_sku,
        published=listing.published,
        colors=listing.colors,
        unsupported=words.unsupported,
        category=_claim(named_category if named_category is words.category else None, words.category),
        format=_claim(_format_named(listing.format), words.format, words.format_strength),
        finish=_claim(_finish_named(listing.finish), words.finish, words.finish_strength),
        coverage=words.coverage,
        fingerprint=fingerprint,
    )


def _claim(stated: T | None, inferred: T | None, strength: float | None = None) -> Claim[T] | None:
    if stated:
        return Claim(stated, Origin.STATED, 1.0)
    # A shade called "Satin Sheets" is more likely to have its category's usual finish than to be satin.
    return (
        Claim(inferred, Origin.WORDS, strength)
        if inferred and (strength is None or strength >= 0.5)
        else None
    )


@lru_cache(maxsize=1024)
def _category_named(cell: str) -> Category | None:
    return read_words("", product_type=cell).category if cell else None


@lru_cache(maxsize=1024)
def _finish_named(cell: str) -> Finish | None:
    try:
        return Finish(cell) if cell else None
    except InputError:
        return read_words(f"{cell} finish").finish


@lru_cache(maxsize=1024)
def _format_named(cell: str) -> Format | None:
    try:
        return Format(cell) if cell else None
    except InputError:
        return read_words(cell).format


def _remembered(photo: Photo, earlier: Dossier | None) -> Photo:
    """With what was known of it, so that it is fetched only if it has changed."""
    old = next((old for old in earlier.photos if old.ref == photo.ref), None) if earlier else None
    if old is None:
        return photo
    if old.location != photo.location:
        return replace(photo, digest=old.digest)
    return old if old.private_ok == photo.private_ok else replace(old, private_ok=photo.private_ok)
