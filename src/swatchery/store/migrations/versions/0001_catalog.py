"""Listings, their shades and dossiers, and a shop's own models."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    clock = op.create_table(
        "clock",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(clock, [{"id": 1, "revision": 0}])
    op.create_table(
        "listings",
        sa.Column("sku", sa.Text, primary_key=True),
        sa.Column("product_id", sa.Text, nullable=False, index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("brand", sa.Text, nullable=False),
        sa.Column("shade_name", sa.Text, nullable=False),
        sa.Column("category", sa.Text),
        sa.Column("format", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("price", sa.Double),
        sa.Column("currency", sa.Text),
        sa.Column("in_stock", sa.Boolean),
        sa.Column("published", sa.Boolean, nullable=False),
        sa.Column("link", sa.Text),
        sa.Column("review_priority", sa.Double, index=True),
        sa.Column("revision", sa.BigInteger, nullable=False, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "shades",
        sa.Column("sku", sa.Text, sa.ForeignKey("listings.sku"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("color", sa.Text, nullable=False),
        sa.Column("finish", sa.Text, nullable=False),
        sa.Column("sparkle_color", sa.Text),
        sa.Column("coverage", sa.Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "dossiers",
        sa.Column("sku", sa.Text, sa.ForeignKey("listings.sku"), primary_key=True),
        sa.Column("evidence", sa.Text, nullable=False),
        sa.Column("corrections", sa.Text),
        sa.Column("settled", sa.Text, nullable=False),
    )
    op.create_table(
        "models",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("weights", sa.LargeBinary, nullable=False),
    )
