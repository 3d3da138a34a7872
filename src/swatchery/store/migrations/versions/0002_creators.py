"""Creators, the crops of their eyes, and their tutorials."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    state = op.create_table(
        "creator_state",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("tuning", sa.LargeBinary),
    )
    op.bulk_insert(state, [{"id": 1, "revision": 0, "tuning": None}])
    op.create_table(
        "creators",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("link", sa.Text),
        sa.Column("consent", sa.Text, nullable=False),
        sa.Column("consent_recorded", sa.Text, nullable=False),
        sa.Column("sample", sa.Boolean, nullable=False),
        sa.Column("labels", sa.Text, nullable=False),
        sa.Column("taught", sa.Boolean, nullable=False),
        sa.Column("photos", sa.Integer, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("vector", sa.LargeBinary, nullable=False),
        sa.Column("measures", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "creator_eyes",
        sa.Column("creator", sa.Text, sa.ForeignKey("creators.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("crops", sa.LargeBinary, nullable=False),
        sa.Column("measures", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "tutorials",
        sa.Column("creator", sa.Text, sa.ForeignKey("creators.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("link", sa.Text, nullable=False),
        sa.Column("skus", sa.Text, nullable=False),
        sa.Column("look", sa.Text),
    )
