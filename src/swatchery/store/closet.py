"""Shoppers' wardrobes and likes, and the shop's clothes. A garment's record is the closet's JSON."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from swatchery.store.database import Database
from swatchery.store.erasure import empty_log, overwriting
from swatchery.store.tables import lock_clock, metadata

wardrobe_garments = sa.Table(
    "wardrobe_garments",
    metadata,
    sa.Column("shopper", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("picture", sa.LargeBinary, nullable=False),
)
"""`picture` is a JPEG of the garment's own pixels on white."""

outfit_likes = sa.Table(
    "outfit_likes",
    metadata,
    sa.Column("shopper", sa.Text, primary_key=True),
    sa.Column("first", sa.Text, primary_key=True),
    sa.Column("second", sa.Text, primary_key=True),
    sa.Column("occasion", sa.Text, primary_key=True),
    sa.Column("liked", sa.Boolean, nullable=False),
)
"""`second` is empty for a one-piece, and `occasion` for a verdict on no occasion in particular."""

shop_garments = sa.Table(
    "shop_garments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("record", sa.Text, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Like:
    first: str
    second: str
    occasion: str
    liked: bool


class ClosetStore:
    """Where a method takes a shopper, None means the shop."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def records(self, shopper: str | None, ids: Collection[str] | None = None) -> list[str]:
        table, owned = _rail(shopper)
        query = sa.select(table.c.record).where(owned).order_by(table.c.id)
        with self._database.reading() as connection:
            return list(connection.scalars(query if ids is None else query.where(table.c.id.in_(ids))))

    def pictures(self, shopper: str, ids: Collection[str] | None = None) -> dict[str, bytes]:
        table, owned = _rail(shopper)
        query = sa.select(table.c.id, table.c.picture).where(owned)
        with self._database.reading() as connection:
            rows = connection.execute(query if ids is None else query.where(table.c.id.in_(ids)))
            return {row.id: row.picture for row in rows}

    def add(self, shopper: str, garments: Mapping[str, tuple[str, bytes]]) -> None:
        """Records and pictures by id. One that is there already stays as it is, with its corrections."""
        table, owned = _rail(shopper)
        with overwriting(self._database) as connection:
            lock_clock(connection)
            known = set(connection.scalars(sa.select(table.c.id).where(owned)))
            for key, (record, picture) in garments.items():
                if key not in known:
                    connection.execute(
                        sa.insert(table).values(shopper=shopper, id=key, record=record, picture=picture)
                    )

    def stock(self, records: Mapping[str, str]) -> None:
        """Add or replace garments of the shop's."""
        with self._database.writing() as connection:
            lock_clock(connection)
            connection.execute(sa.delete(shop_garments).where(shop_garments.c.id.in_(records)))
            for key, record in records.items():
                connection.execute(sa.insert(shop_garments).values(id=key, record=record))

    def revise(self, shopper: str | None, key: str, change: Callable[[str], str]) -> None:
        table, owned = _rail(shopper)
        with overwriting(self._database) as connection:
            lock_clock(connection)
            for record in connection.scalars(sa.select(table.c.record).where(owned, table.c.id == key)).all():
                connection.execute(
                    sa.update(table).where(owned, table.c.id == key).values(record=change(record))
                )

    def remove(self, shopper: str | None, ids: Sequence[str]) -> None:
        table, owned = _rail(shopper)
        likes = outfit_likes.c
        with overwriting(self._database) as connection:
            for key in ids:
                connection.execute(sa.delete(table).where(owned, table.c.id == key))
                worn = (likes.first == key) | (likes.second == key)
                connection.execute(sa.delete(outfit_likes).where(likes.shopper == shopper, worn))
        empty_log(self._database)

    def forget(self, shopper: str) -> int:
        """Delete all that is kept for a shopper, and count their garments."""
        table, owned = _rail(shopper)
        with overwriting(self._database) as connection:
            connection.execute(sa.delete(outfit_likes).where(outfit_likes.c.shopper == shopper))
            count = connection.execute(sa.delete(table).where(owned)).rowcount
        empty_log(self._database)
        return count

    def like(self, shopper: str, like: Like) -> None:
        key = {"shopper": shopper, "first": like.first, "second": like.second, "occasion": like.occasion}
        with overwriting(self._database) as connection:
            lock_clock(connection)
            connection.execute(sa.delete(outfit_likes).filter_by(**key))
            connection.execute(sa.insert(outfit_likes).values(**key, liked=like.liked))

    def likes(self, shopper: str) -> list[Like]:
        columns = outfit_likes.c
        query = sa.select(columns.first, columns.second, columns.occasion, columns.liked)
        with self._database.reading() as connection:
            rows = connection.execute(
                query.where(columns.shopper == shopper).order_by(*outfit_likes.primary_key)
            )
            return [Like(*row) for row in rows]

    def shoppers_with_likes(self) -> list[str]:
        with self._database.reading() as connection:
            return sorted(connection.scalars(sa.select(outfit_likes.c.shopper).distinct()))


def _rail(shopper: str | None) -> tuple[sa.Table, sa.ColumnElement[bool]]:
    if shopper is None:
        return shop_garments, sa.true()
    return wardrobe_garments, wardrobe_garments.c.shopper == shopper
