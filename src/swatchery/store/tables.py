"""The schema. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(naming_convention={"ix": "ix_%(table_name)s_%(column_0_name)s"})

clock = Table(
    "clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("revision", BigInteger, nullable=False),
)
"""One row. Every write locks it first, so revisions become visible in order on any database."""

listings = Table(
    "listings",
    metadata,
    Column("sku", Text, primary_key=True),
    Column("product_id", Text, nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("brand", Text, nullable=False),
    Column("shade_name", Text, nullable=False),
    Column("category", Text),
    Column("format", Text),
    Column("status", Text, nullable=False),
    Column("price", Double),
    Column("currency", Text),
    Column("in_stock", Boolean),
    Column("published", Boolean, nullable=False),
    Column("link", Text),
    Column("review_priority", Double, index=True),
    Column("revision", BigInteger, nullable=False, index=True),
    sqlite_with_rowid=False,
)
"""Settled values, for queries. This and `shades` stay narrow so that an index can load them quickly."""

shades = Table(
    "shades",
    metadata,
    Column("sku", Text, ForeignKey("listings.sku"), primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("color", Text, nullable=False),
    Column("finish", Text, nullable=False),
    Column("sparkle_color", Text),
    Column("coverage", Double, nullable=False),
    sqlite_with_rowid=False,
)

dossiers = Table(
    "dossiers",
    metadata,
    Column("sku", Text, ForeignKey("listings.sku"), primary_key=True),
    Column("evidence", Text, nullable=False),
    Column("corrections", Text),
    Column("settled", Text, nullable=False),
)
"""JSON of a `Dossier`, of its `Corrections`, and of the `StoredListing` that they come to."""

models = Table(
    "models",
    metadata,
    Column("name", Text, primary_key=True),
    Column("weights", LargeBinary, nullable=False),
)


def lock_clock(connection: Connection) -> None:
    """Other writers wait until this transaction ends."""
    connection.execute(clock.select().with_for_update()).all()
