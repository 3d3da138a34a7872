"""What a product is like when neither words nor photos say."""

from typing import Any

from swatchery.material import Category, Finish, Format
from swatchery.words.lexicon import rules


def default_coverage(category: Category | str, format: Format | str | None = None) -> float:
    return float(_default("default_coverage", category, format))


def default_finish(category: Category | str, format: Format | str | None = None) -> Finish:
    return Finish(_default("default_finish", category, format))


def _default(table: str, category: Category | str, format: Format | str | None) -> Any:  # noqa: ANN401
    by_format = rules()[table][Category(category)]
    return by_format.get(format and Format(format), by_format["any"])
