"""Many strings in one buffer, which loads at once and is searched at the speed of a regular expression."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

_SILENT = re.compile("['’‘`´™®©℠\u00ad\u200b]")
_ACCENT = re.compile("[\u0300-\u036f]")
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"  # kana, ideographs and hangul: a word each
_WORD = re.compile(rf"[{_UNSPACED}]|\d+|[^\W\d_{_UNSPACED}]+")


def fold(text: str) -> str:
    """Lower case, without accents, apostrophes or trademark signs."""
    if text.isascii():
        return text.lower().replace("'", "").replace("`", "")
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", _SILENT.sub("", text)))
    return unicodedata.normalize("NFC", bare).casefold().replace("ø", "o").replace("đ", "d")


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def joined(words: Iterable[str]) -> str:
    """With spaces, except in scripts that use none."""
    return re.sub(f"(?<=[{_UNSPACED}]) (?=[{_UNSPACED}])", "", " ".join(words))


def singulars(word: str) -> list[str]:
    """What an English word may be the plural of, likeliest first."""
    if len(word) < 4 or not word.endswith("s") or word.endswith("ss"):
        return []
    if word.endswith("ies"):
        return [word[:-3] + "y", word[:-1]]
    return [word[:-2], word[:-1]] if word.endswith(("ches", "shes", "sses", "xes")) else [word[:-1]]


@dataclass(frozen=True, slots=True)
class Texts:
    """Strings by number. Each is stored as UTF-8 and ends in NUL, which the store keeps out of text."""

    data: NDArray[np.uint8]
    starts: NDArray[np.int64]
    """One more than there are strings."""

    @classmethod
    def of(cls, strings: Sequence[str], *, folded: bool = False) -> Self:
        joined = "\0".join([*(map(fold, strings) if folded else strings), ""])
        if joined.count("\0") != len(strings):
            return cls.of([string.replace("\0", "") for string in strings], folded=folded)
        data = np.frombuffer(joined.encode(), np.uint8)
        return cls(data, np.concatenate([[0], np.flatnonzero(data == 0) + 1]))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __add__(self, other: Self) -> Self:
        starts = np.concatenate([self.starts, other.starts[1:] + len(self.data)])
        return type(self)(np.concatenate([self.data, other.data]), starts)

    def take(self, numbers: NDArray[np.integer]) -> list[str]:
        view = self.data.data
        spans = zip(self.starts[numbers].tolist(), self.starts[numbers + 1].tolist(), strict=True)
        return [str(view[start : end - 1], "utf-8") for start, end in spans]

    def holding(self, phrase: str) -> NDArray[np.bool_]:
        """Which folded strings hold the phrase as whole words, singular or plural, however punctuated."""
        found = np.zeros(len(self), bool)
        if words := words_of(phrase):
            places = [match.start() for match in _pattern(words).finditer(self.data.data)]
            found[np.searchsorted(self.starts, places, "right") - 1] = True
        return found

    def vocabulary(self) -> set[str]:
        """The words of four or more Latin letters in folded strings."""
        return {word.decode() for word in set(re.findall(rb"[a-z]{4,}", self.data.data))}


def _pattern(words: list[str]) -> re.Pattern[bytes]:
    """Scripts other than Latin match anywhere, since several of them put no space between words."""
    *leading, last = words
    ending = _edge("(?!%s)", last[-1])
    if last.isascii() and last.isalpha() and len(last) > 2:
        last = next(iter(singulars(last)), last)
        last, suffix = (last[:-1], "(?:y|ies?)") if last.endswith("y") else (last, "(?:e?s)?")
        ending = suffix + ending
    first, *rest = *leading, last
    # Looking behind only after the first word lets the engine skip ahead to that word.
    opening = first + _edge(f"(?<!%s{first})", first[0])
    return re.compile(("[ -/:-@]*".join([opening, *rest]) + ending).encode())


def _edge(template: str, character: str) -> str:
    return template % ("[0-9]" if character.isdigit() else "[a-z]") if character.isascii() else ""
