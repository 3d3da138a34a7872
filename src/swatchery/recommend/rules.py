"""The editable data files beside this one."""

import tomllib
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

from swatchery.recommend.texts import words_of


@cache
def rules(name: str) -> dict[str, Any]:
    return tomllib.loads(files("swatchery.recommend").joinpath(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def phrases(listed: str) -> tuple[str, ...]:
    """`Grey, off|snow white` as `grey`, `off white` and `snow white`."""
    choices = (product(*(word.split("|") for word in phrase.split())) for phrase in listed.split(","))
    return tuple(" ".join(words_of(" ".join(words))) for choice in choices for words in choice if words)
