"""A SKU for every listing that is unique, and the same whatever the order of the rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import blake2b

from swatchery.feeds.entry import Entry
from swatchery.feeds.grouping import in_groups
from swatchery.feeds.listing import Listing, SkippedRows
from swatchery.feeds.words import split_words

Trait = Callable[[Entry], object]

_STRAIGHT = str.maketrans("‘’“”–—", "''\"\"--")  # a word processor's punctuation makes no new product


def derived_name(*parts: str, unsaid: str = "") -> str:
    """A readable name such as `acme-velvet-lipstick-3fa29c01d4`; `unsaid` counts but is not shown."""
    words = [word for word in split_words(" ".join(parts)) if word.isascii()]
    digest = _digest([part.casefold().translate(_STRAIGHT) for part in (*parts, unsaid)])
    return f"{'-'.join(words)[:44].strip('-')}-{digest}".lstrip("-")


def listings(items: Iterable[Entry | SkippedRows]) -> Iterator[Listing | SkippedRows]:
    for group in in_groups(items, _wanted_sku):
        if isinstance(group, SkippedRows):
            yield group
        elif len(group) == 1:
            yield group[0].listing(_wanted_sku(group[0]))
        else:
            yield from _settle(group)


def _wanted_sku(entry: Entry) -> str:
    if entry.sku:
        return entry.sku
    product = entry.product_id
    if entry.variant_id:
        return derived_name(product, "" if entry.variant_id == product else entry.variant_id)
    shown = product.removesuffix(derived_name(entry.brand, entry.title)[-10:])
    return derived_name(shown, entry.shade_name, entry.size, unsaid=product)


def _settle(rivals: list[Entry]) -> Iterator[Listing | SkippedRows]:
    """Fold together the rows that say the same, and give each of the others a SKU of its own."""
    distinct: dict[str, Entry] = {}
    repeats = []
    for entry in rivals:
        first = distinct.setdefault(_content(entry), entry)
        if not set(entry.images) <= set(first.images):  # some tables give a row to each photo
            first.rows += entry.rows
            first.images = tuple(dict.fromkeys(first.images + entry.images))
        elif first is not entry:
            repeats.append(SkippedRows(entry.rows, f"Repeats row {first.rows[0]}.", is_fault=False))
    for entry, traits in _told_apart(list(distinct.values()), _TIE_BREAKERS):
        # None keeps the bare SKU: it would change hands, corrections and all, as rivals come and go.
        sku = _wanted_sku(entry) + (f"~{_digest(traits)}" if traits else "")
        if traits and entry.sku:
            entry.notes += (
                f"{len(distinct)} different rows share the SKU {entry.sku!r}; this one is {sku!r}.",
            )
        yield entry.listing(sku)
    yield from repeats


def _content(entry: Entry) -> str:
    return repr(replace(entry, rows=(), notes=(), images=() if entry.sku else entry.images))


# The most lasting first, so that a new price changes a SKU only when nothing else tells two rows apart.
_TIE_BREAKERS: Sequence[Trait] = (
    lambda e: e.variant_id or [text.casefold() for text in (e.product_id, e.shade_name, e.size)],
    lambda e: e.listing("").colors,
    lambda e: e.finish.casefold(),
    lambda e: (e.brand, e.title, e.shade_name, e.product_type, e.format),
    lambda e: e.link,
    lambda e: sorted(e.images),
    lambda e: e.description,
    lambda e: e.price,
    _content,
)


def _told_apart(entries: list[Entry], traits: Sequence[Trait]) -> Iterator[tuple[Entry, list[str]]]:
    """Each entry with as many of its traits as it takes to single it out."""
    if len(entries) == 1:
        yield entries[0], []
        return
    alike = defaultdict(list)
    for entry in entries:
        alike[ascii(traits[0](entry))].append(entry)
    for value, twins in alike.items():
        for entry, values in _told_apart(twins, traits[1:]):
            yield entry, [value, *values]


def _digest(parts: list[str]) -> str:
    return blake2b(ascii(parts).encode(), digest_size=5).hexdigest()
