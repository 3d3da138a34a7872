"""The vocabulary in `words.toml`, and the loose spelling under which it is matched."""

import re
import tomllib
import unicodedata
from importlib.resources import files
from typing import Any

WORDS: dict[str, Any] = tomllib.loads(files("swatchery.feeds").joinpath("words.toml").read_text("utf-8"))

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def split_words(text: str) -> list[str]:
    """The words of `text` in lower case, without accents."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).replace("ı", "i")
    return _WORD.findall(text.casefold())


def fold(text: str) -> str:
    """`Image URL`, `image_url` and `imageUrl` as one spelling."""
    return "".join(split_words(text))
