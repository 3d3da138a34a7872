"""What the lipstick advisor learns from: feedback, survey responses, artists' picks and collections."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    clock = op.create_table(
        "lipstick_clock",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("edition", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(clock, [{"id": 1, "edition": 0}])
    for name in ("lipstick_feedback", "lipstick_suggestions"):
        op.create_table(
            name,
            sa.Column("shopper", sa.Text, primary_key=True),
            sa.Column("sku", sa.Text, primary_key=True),
            sa.Column("verdict", sa.Integer, nullable=False),
            sa.Column("at", sa.Double),
            sa.Column("skin_tone", sa.Text),
            sa.Column("age", sa.Integer),
            sa.Column("profession", sa.Text),
            sa.Column("occasion", sa.Text),
            sa.Column("suggested", sa.Boolean, nullable=False),
            sqlite_with_rowid=False,
        )
    op.create_table(
        "lipstick_responses",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("response", sa.Text, nullable=False),
    )
    op.create_table(
        "lipstick_selections",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("selection", sa.Text, nullable=False),
    )
