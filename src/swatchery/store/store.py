"""Reading and writing the catalog."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import msgspec
import sqlalchemy as sa

from swatchery.errors import NotFoundError
from swatchery.store.database import Database
from swatchery.store.dossier import Corrections, Dossier
from swatchery.store.records import Status, StoredListing
from swatchery.store.settle import settle
from swatchery.store.tables import clock, dossiers, listings, lock_clock, models, shades

HEADS = "heads"
"""The name under which the extraction heads adapted to this shop are kept."""
_PAGE = 500
_DOSSIER = msgspec.json.Decoder(Dossier)
_CORRECTIONS = msgspec.json.Decoder(Corrections)
_LISTING = msgspec.json.Decoder(StoredListing)
_ENCODER = msgspec.json.Encoder(decimal_format="number")
_TEXT_COLUMNS = (
    "product_id",
    "title",
    "brand",
    "shade_name",
    "category",
    "format",
    "status",
    "currency",
    "link",
)


@dataclass(frozen=True, slots=True)
class Changes:
    """Listings written after some revision, as a list of values for each column in `tables`, in no order."""

    revision: int
    """Pass this as `since` next time."""
    listings: dict[str, list[Any]]
    """Of every status, so that an index can drop those that lost their shades. Booleans may be 0 or 1."""
    shades: dict[str, list[Any]]
    """All the shades that those listings have now."""


class Store:
    """Safe to share between threads, and to open from several processes."""

    def __init__(self, where: str | os.PathLike[str]) -> None:
        self.database = Database(where)

    def revision(self) -> int:
        """Grows whenever a listing changes. One tiny query, cheap enough to ask before every search."""
        with self.database.reading() as connection:
            return _revision(connection)

    def changes(self, since: int = 0) -> Changes:
        changed, their_shades = sa.select(listings), sa.select(shades)
        if since:
            changed = changed.where(listings.c.revision > since)
            their_shades = their_shades.where(shades.c.sku.in_(changed.with_only_columns(listings.c.sku)))
        with self.database.reading() as connection:
            return Changes(
                _revision(connection), _columns(connection, changed), _columns(connection, their_shades)
            )

    def counts(self) -> dict[Status, int]:
        query = sa.select(listings.c.status, sa.func.count()).group_by(listings.c.status)
        with self.database.reading() as connection:
            found = dict(connection.execute(query).all())
        return {status: found.get(status, 0) for status in Status}

    def listing(self, sku: str) -> StoredListing:
        with self.database.reading() as connection:
            return _known(connection, sku)[1]

    def dossier(self, sku: str) -> Dossier:
        with self.database.reading() as connection:
            return _known(connection, sku)[0]

    def lookup(self, skus: Collection[str]) -> dict[str, tuple[Dossier, StoredListing]]:
        """Those of `skus` that are stored."""
        with self.database.reading() as connection:
            return _lookup(connection, skus)

    def json_lines(self) -> Iterator[str]:
        """Every `StoredListing` as one line of JSON, by SKU."""
        return (row.settled for row in self._walk(sa.select(dossiers.c.sku, dossiers.c.settled)))

    def listings(self) -> Iterator[StoredListing]:
        return map(_LISTING.decode, self.json_lines())

    def corrected(self) -> Iterator[tuple[Dossier, StoredListing]]:
        """Every listing that a person has corrected or accepted, to learn from."""
        return map(_decode, self._walk(sa.select(dossiers).where(dossiers.c.corrections.is_not(None))))

    def review_queue(self, limit: int | None, offset: int = 0) -> list[StoredListing]:
        priority = listings.c.review_priority
        query = sa.select(dossiers.c.settled).join(listings).where(priority.is_not(None))
        query = query.order_by(priority.desc(), listings.c.sku).limit(limit).offset(offset)
        with self.database.reading() as connection:
            return [_LISTING.decode(text) for text in connection.scalars(query)]

    def save(self, batch: Sequence[Dossier]) -> list[StoredListing]:
        """Store evidence, all or nothing. The stored corrections stay, even those made meanwhile."""
        with self.database.writing() as connection:
            lock_clock(connection)
            before = _lookup(connection, [dossier.sku for dossier in batch])
            corrections = {sku: dossier.corrections for sku, (dossier, _) in before.items()}
            merged = [
                dossier
                if (stored := corrections.get(dossier.sku)) is dossier.corrections
                else replace(dossier, corrections=stored)
                for dossier in batch
            ]
            return _write(connection, merged, {sku: listing for sku, (_, listing) in before.items()})

    def amend(self, sku: str, change: Callable[[Dossier], Dossier]) -> tuple[Dossier, StoredListing]:
        """Replace a dossier, corrections and all, with `change` of it, while no one else can write."""
        with self.database.writing() as connection:
            lock_clock(connection)
            dossier, listing = _known(connection, sku)
            dossier = change(dossier)
            return dossier, _write(connection, [dossier], {sku: listing})[0]

    def model(self, name: str) -> bytes | None:
        with self.database.reading() as connection:
            weights: bytes | None = connection.scalar(
                sa.select(models.c.weights).where(models.c.name == name)
            )
            return weights

    def save_model(self, name: str, weights: bytes | None) -> None:
        """Keep `weights` under `name`, or with None forget them."""
        with self.database.writing() as connection:
            lock_clock(connection)
            connection.execute(sa.delete(models).where(models.c.name == name))
            if weights is not None:
                connection.execute(sa.insert(models).values(name=name, weights=weights))

    def _walk(self, query: Any) -> Iterator[Any]:  # noqa: ANN401
        """A page a transaction, so that a slow consumer holds up nothing."""
        page = query = query.order_by(dossiers.c.sku).limit(_PAGE)
        while True:
            with self.database.reading() as connection:
                rows = connection.execute(page).all()
            yield from rows
            if len(rows) < _PAGE:
                return
            page = query.where(dossiers.c.sku > rows[-1].sku)


def _revision(connection: sa.Connection) -> int:
    return int(connection.execute(sa.select(clock.c.revision)).scalar_one())


def _columns(connection: sa.Connection, query: sa.Executable) -> dict[str, list[Any]]:
    """Straight from the driver's cursor, which is three times as fast as making row objects."""
    with connection.execute(query) as result:
        columns: dict[str, list[Any]] = {name: [] for name in result.keys()}  # noqa: SIM118
        while rows := result.cursor.fetchmany(_PAGE):
            for column, values in zip(columns.values(), zip(*rows, strict=True), strict=True):
                column.extend(values)
    return columns


def _decode(row: Any) -> tuple[Dossier, StoredListing]:  # noqa: ANN401
    _, evidence, corrections, settled = row
    dossier = _DOSSIER.decode(evidence)
    if corrections:
        dossier = replace(dossier, corrections=_CORRECTIONS.decode(corrections))
    return dossier, _LISTING.decode(settled)


def _lookup(connection: sa.Connection, skus: Iterable[str]) -> dict[str, tuple[Dossier, StoredListing]]:
    found = {}
    remaining = iter(skus)
    while page := list(islice(remaining, _PAGE)):
        for row in connection.execute(sa.select(dossiers).where(dossiers.c.sku.in_(page))).all():
            found[row[0]] = _decode(row)
    return found


def _known(connection: sa.Connection, sku: str) -> tuple[Dossier, StoredListing]:
    if not (found := _lookup(connection, [sku])):
        raise NotFoundError(f"The catalog has no SKU {sku!r}; check it against the feed or an export.")
    return found[sku]


def _write(
    connection: sa.Connection, batch: Sequence[Dossier], before: dict[str, StoredListing]
) -> list[StoredListing]:
    settled = [settle(dossier) for dossier in batch]
    if changed := [listing for listing in settled if listing != before.get(listing.sku)]:
        revision = _revision(connection) + 1
        connection.execute(sa.update(clock).values(revision=revision))
        _put(connection, listings, [_listing_row(listing, revision) for listing in changed], before)
        if stale := [{"key": listing.sku} for listing in changed if listing.sku in before]:
            connection.execute(sa.delete(shades).where(shades.c.sku == sa.bindparam("key")), stale)
        _put(connection, shades, [row for listing in changed for row in _shade_rows(listing)], ())
    _put(connection, dossiers, list(map(_dossier_row, batch, settled)), before)
    return settled


def _put(
    connection: sa.Connection, table: sa.Table, rows: list[dict[str, Any]], stored: Collection[str]
) -> None:
    new = [row for row in rows if row["sku"] not in stored]
    old = [{"key": row.pop("sku"), **row} for row in rows if row["sku"] in stored]
    if new:
        connection.execute(sa.insert(table), new)
    if old:
        connection.execute(sa.update(table).where(table.c.sku == sa.bindparam("key")), old)


def _listing_row(listing: StoredListing, revision: int) -> dict[str, Any]:
    # PostgreSQL refuses NUL in text; the JSON beside these columns keeps the text exactly.
    texts = {name: (text := getattr(listing, name)) and text.replace("\0", "") for name in _TEXT_COLUMNS}
    return texts | {
        "sku": listing.sku,
        "price": None if listing.price is None else float(listing.price),
        "in_stock": listing.in_stock,
        "published": listing.published,
        "review_priority": listing.review_priority,
        "revision": revision,
    }


def _shade_rows(listing: StoredListing) -> Iterator[dict[str, Any]]:
    for position, shade in enumerate(listing.shades):
        yield {
            "sku": listing.sku,
            "position": position,
            "color": shade.color,
            "finish": shade.finish.value,
            "sparkle_color": shade.sparkle_color,
            "coverage": shade.coverage,
        }


def _dossier_row(dossier: Dossier, listing: StoredListing) -> dict[str, Any]:
    corrections = dossier.corrections
    return {
        "sku": dossier.sku,
        "evidence": _ENCODER.encode(replace(dossier, corrections=None) if corrections else dossier).decode(),
        "corrections": _ENCODER.encode(corrections).decode() if corrections else None,
        "settled": _ENCODER.encode(listing).decode(),
    }
