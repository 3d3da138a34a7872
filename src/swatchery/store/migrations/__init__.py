"""Alembic migrations. Each file in `versions` is named `NNNN_what.py`, where NNNN is its revision."""

from pathlib import Path

from sqlalchemy import Connection

VERSION_TABLE = "swatchery_version"
_FOLDER = Path(__file__).parent


def revisions() -> list[str]:
    """Oldest first. Read from the file names, because importing Alembic would slow every command."""
    return sorted(path.name[:4] for path in (_FOLDER / "versions").glob("[0-9]*.py"))


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")
