"""The phrases of words.toml, and where they stand in a text."""

import itertools
import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

HARD_BREAK, SOFT_BREAK = "|", ","
BREAKS = (HARD_BREAK, SOFT_BREAK, "(", ")", ":")

_SECTIONS = (
    "product",
    "everyday",
    "effect",
    "finish",
    "format",
    "lip_format",
    "skin_format",
    "count",
    "coverage",
    "grammar",
)
_UNSPACED = "\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af"  # kana, ideographs, hangul: a token each
_TOKEN = re.compile(rf"[{_UNSPACED}]|\d+|[^\W\d_{_UNSPACED}]+|[|,():]")
_ACCENT = re.compile("(?<![иИ])[\u0300-\u036f]|[\u00ad\u200b]")  # й is a letter of its own
_TRADEMARK = re.compile("[™®©℠]")
_AND = re.compile(r"&(?:amp;)?|\+")
_BREAK = re.compile(r"\s-+\s|[–—\"“”«»\n]|<br\s*/?>|(?<!\d)(?<!all)\sin\s(?!\d|one\b)", re.IGNORECASE)
_PAUSE = re.compile(r"[;!?、。]|\.\s")
_BRACKETS_AND_STROKES = str.maketrans("[]【】đĐøØ", "()()dDoO")


class Match(NamedTuple):
    start: int
    end: int
    kind: str
    """The table that lists the phrase, such as `named` or `kit`; empty in a section with no tables."""
    key: str
    """The list that holds it, such as `lipstick` or `as_head`."""


@dataclass(frozen=True, slots=True)
class Text:
    written: list[str]
    """Tokens without accents, in their own case."""
    words: list[str]
    """The same tokens, case folded."""
    found: dict[str, list[Match]]
    """Matches by section of words.toml, in order."""
    grammar: dict[int, str]
    """The role of each token that is a small word."""

    def matches(self, section: str, start: int = 0, end: int | None = None) -> list[Match]:
        found = self.found.get(section)
        if not found:
            return []
        stop = len(self.words) if end is None else end
        return [match for match in found if start <= match.start < stop]

    def word(self, index: int) -> str:
        """A break stands before the first token and after the last."""
        return self.words[index] if 0 <= index < len(self.words) else HARD_BREAK

    def clause(self, match: Match) -> range:
        """The tokens between the breaks on either side of `match`."""
        start, end = match.start, match.end
        while self.word(start - 1) not in BREAKS:
            start -= 1
        while self.word(end) not in BREAKS:
            end += 1
        return range(start, end)

    def follows(self, role: str, match: Match) -> bool:
        """Whether a small word in `role` stands earlier in the same clause."""
        return any(self.grammar.get(index) == role for index in range(self.clause(match).start, match.start))

    def quote(self, match: Match) -> str:
        words = self.words[match.start : match.end]
        return repr(("" if all(len(word) == 1 for word in words) else " ").join(words))


@dataclass(slots=True)
class _Node:
    """A trie over tokens."""

    after: dict[str, "_Node"] = field(default_factory=dict)
    meanings: dict[str, tuple[str, str]] = field(default_factory=dict)


@cache
def rules() -> dict[str, Any]:
    return tomllib.loads(files("swatchery.words").joinpath("words.toml").read_text(encoding="utf-8"))


def scan(text: str) -> Text:
    """Find each section's phrases, leftmost and longest first, in time linear in the text."""
    written = _tokens(text)
    words = [token.casefold() for token in written]
    found: dict[str, list[Match]] = defaultdict(list)
    taken: dict[str, int] = {}
    first_words, length = _trie().after, len(words)
    for start, word in enumerate(words):
        node = first_words.get(word)
        if node is None:
            continue
        longest, end = {}, start
        while node is not None:
            end += 1
            for section, meaning in node.meanings.items():
                longest[section] = end, meaning
            node = node.after.get(words[end]) if end < length else None
        for section, (end, (kind, key)) in longest.items():
            if start >= taken.get(section, 0):
                taken[section] = end
                if key != "ignore":
                    found[section].append(Match(start, end, kind, key))
    grammar = {index: small.key for small in found["grammar"] for index in range(small.start, small.end)}
    return Text(written, words, found, grammar)


def _tokens(text: str) -> list[str]:
    text = _BREAK.sub(HARD_BREAK, _fold(text))
    return _TOKEN.findall(_AND.sub(" and ", _PAUSE.sub(SOFT_BREAK, text)))


def _fold(text: str) -> str:
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", _TRADEMARK.sub(" ", text)))
        text = unicodedata.normalize("NFC", text).translate(_BRACKETS_AND_STROKES)
    return text.replace("[", "(").replace("]", ")")


@cache
def _trie() -> _Node:
    entries = [
        (words, section, (kind, key))
        for section in _SECTIONS
        for kind, key, phrases in _lists(rules()[section])
        for words in _expand(phrases)
    ]
    # Variants come last, so that a listed form ("lips") keeps its own meaning.
    entries += [
        (variant, section, meaning)
        for words, section, meaning in entries
        if section != "grammar"
        for variant in _variants(words)
    ]
    root = _Node()
    for words, section, meaning in entries:
        node = root
        for word in words:
            node = node.after.get(word) or node.after.setdefault(word, _Node())
        node.meanings.setdefault(section, meaning)
    return root


def _lists(table: dict[str, Any], kind: str = "") -> Iterator[tuple[str, str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _lists(value, key)
        elif key not in ("reason", "unless"):
            yield kind, key, value


def _expand(phrases: str) -> Iterator[list[str]]:
    for phrase in _fold(phrases).casefold().split(","):
        for choice in itertools.product(*(word.split("|") for word in phrase.split())):
            yield _TOKEN.findall(" ".join(choice))


def _variants(words: list[str]) -> Iterator[list[str]]:
    *first, last = words
    if last.isascii() and len(last) > 1:
        plural = last + ("es" if last.endswith(("s", "x", "ch", "sh")) else "s")
        yield [*first, plural]
        if last.endswith(("or", "al", "ar")):  # Spanish and Portuguese
            yield [*first, last + "es"]
        if len(first) == 1:
            yield [first[0] + last]
            yield [first[0] + plural]
