"""Cuts a search into terms: brands, colours, products, finishes, small words and the rest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache

from swatchery.recommend.rules import phrases, rules
from swatchery.recommend.table import ShadeTable
from swatchery.recommend.texts import fold, singulars, words_of
from swatchery.recommend.tones import TINGE, color_words, is_color
from swatchery.words import lexicon
from swatchery.words.lexicon import BREAKS, Text

_CODE = re.compile(r"\b(?=[a-z]*\d)[a-z\d]+(?:\.\d+)?", re.ASCII)
"""A shade's number, such as 2W1, NC42 or 5.25."""
_LONGEST_PHRASE = 4
_LIKENESS = 0.82
_MAX_RESPELT = 4
_SMALL_WORDS = ("no", "free", "and", "with", "for")
_SURE_KINDS = ("named", "usual")


class Kind(Enum):
    """Of two terms of one length, the earlier kind wins."""

    NO = auto()
    FREE = auto()
    OR = auto()
    AND = auto()
    WITH = auto()
    FOR = auto()
    BY = auto()
    CHEAP = auto()
    SKIN = auto()
    PRODUCT = auto()
    COLOR = auto()
    FINISH = auto()
    FORMAT = auto()
    COVERAGE = auto()
    COUNT = auto()
    FILLER = auto()
    UNANSWERABLE = auto()
    BRAND = auto()
    BREAK = auto()
    WORD = auto()


@dataclass(frozen=True, slots=True)
class Term:
    kind: Kind
    text: str
    values: tuple[str, ...] = ()
    is_hint: bool = False
    """For a product word that gives way to a surer one, as "face" does to "blush"."""
    is_implied: bool = False
    """Part of the term before it, as "stick" is of "shadow stick"."""


def read_terms(text: str, table: ShadeTable) -> tuple[list[Term], dict[str, str]]:
    """The terms in order, and the words that were taken for misspellings of others."""
    text = re.sub(
        "([a-z]+)/", lambda word: f"{word[1]} or " if word[1] in _search_words() else word[0], fold(text)
    )
    terms = _cut(text, table)
    unknown = [term.text for term in terms if term.kind is Kind.WORD and not table.knows(term.text)]
    respelt = {word: better for word in unknown[:_MAX_RESPELT] if (better := _respell(word, table))}
    if respelt:
        terms = _cut(re.sub("[a-z]+", lambda word: respelt.get(word[0], word[0]), text), table)
    return terms, respelt


def _cut(text: str, table: ShadeTable) -> list[Term]:
    scanned = lexicon.scan(text)
    words = scanned.words
    codes = [words_of(code) for code in _CODE.findall(text)]
    terms: list[Term] = []
    start = 0
    while start < len(words):
        is_after_by = bool(terms) and terms[-1].kind is Kind.BY
        length, kind, values, is_hint = max(
            _readings(scanned, start, table, codes),
            key=lambda found: (is_after_by and found[1] is Kind.BRAND, found[0], -found[1].value),
        )
        term = Term(kind, " ".join(words[start : start + length]), values, is_hint)
        if kind is Kind.WORD and term.text.replace(" ", "") in text:
            term = Term(kind, term.text.replace(" ", ""))
            # The characters of a Chinese word must be found side by side.
            if terms and terms[-1].kind is kind and terms[-1].text + term.text in text:
                term = Term(kind, terms.pop().text + term.text)
        terms.append(term)
        if kind is Kind.PRODUCT and length > 1:
            terms += _inside_product(scanned, start, start + length, values)
        start += length
    return terms


def _readings(
    scanned: Text, start: int, table: ShadeTable, codes: list[list[str]]
) -> Iterator[tuple[int, Kind, tuple[str, ...], bool]]:
    """Every term that could begin at `start`: its length, kind and values, and whether it is a hint."""
    words = scanned.words
    yield 1, Kind.BREAK if words[start] in BREAKS else Kind.WORD, (), False
    yield from (
        (len(code), Kind.WORD, (), False) for code in codes if words[start : start + len(code)] == code
    )
    key, length = table.brands.leading(words[start:])
    if length:
        yield length, Kind.BRAND, (table.brands.name(key),), False
    for length in range(1, min(_LONGEST_PHRASE, len(words) - start) + 1):
        *leading, last = words[start : start + length]
        for form in (last, *singulars(last)):
            phrase = " ".join([*leading, form])
            for kind, values in _own_words().get(phrase, ()):
                yield length, kind, values, kind is Kind.PRODUCT
            if phrase in color_words():
                yield length, Kind.COLOR, (phrase,), False
    if tinge := _tinge(words[start]):
        yield 1, Kind.COLOR, tinge, False
    for match in scanned.matches("grammar", start, start + 1):
        if match.key in _SMALL_WORDS:
            yield match.end - start, Kind[match.key.upper()], (), False
    for section, kind in (
        ("product", Kind.PRODUCT),
        ("finish", Kind.FINISH),
        ("format", Kind.FORMAT),
        ("coverage", Kind.COVERAGE),
    ):
        for match in scanned.matches(section, start, start + 1):
            length = match.end - start
            if kind is Kind.PRODUCT and match.kind not in (*_SURE_KINDS, "hint"):
                if match.kind and length > 1:  # "eye liner" is no eyeshadow
                    yield length, Kind.WORD, (), False
            elif kind is not Kind.COVERAGE or match.kind == "named":
                yield length, kind, tuple(match.key.split()), match.kind == "hint"


def _inside_product(scanned: Text, start: int, end: int, categories: tuple[str, ...]) -> Iterator[Term]:
    """What else a product's name says: "shadow stick", "eye palette", "lip oil"."""
    kinds = [word for word in scanned.words[start:end] if word in phrases(rules("query")["kinds"])]
    yield from (Term(Kind.WORD, word, is_implied=True) for word in kinds)
    for match in scanned.matches("format", start, end):
        is_lip_noun = categories[0].startswith("lip") and match.key != "liquid"
        if not kinds and not is_lip_noun:
            yield Term(Kind.FORMAT, "", (match.key,), is_implied=True)
    for word in scanned.words[start:end]:
        for form in (word, *singulars(word)):
            for kind, values in _own_words().get(form, ()):
                if kind is Kind.COUNT:
                    yield Term(kind, "", values, is_implied=True)


def _tinge(word: str) -> tuple[str, ...]:
    """A touch of a colour, for words such as "brownish", "reddish" and "rosy"."""
    for ending in ("ish", "ey", "y"):
        if word.endswith(ending) and word not in color_words() and len(stem := word[: -len(ending)]) > 2:
            for color in (stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else ""):
                if is_color(color):
                    return TINGE, color
    return ()


@cache
def _own_words() -> dict[str, list[tuple[Kind, tuple[str, ...]]]]:
    data = rules("query")
    kinds = (Kind.FILLER, Kind.UNANSWERABLE, Kind.SKIN, Kind.BY, Kind.NO, Kind.OR, Kind.CHEAP)
    lists = [(kind, "", data[kind.name.lower()]) for kind in kinds]
    lists += [(Kind.PRODUCT, key, listed) for key, listed in data["categories"].items()]
    lists += [(Kind.FINISH, key, listed) for key, listed in data["finishes"].items()]
    lists += [(Kind.COUNT, key, lexicon.rules()["count"][key]) for key in ("many", "1")]
    found: dict[str, list[tuple[Kind, tuple[str, ...]]]] = {}
    for kind, key, listed in lists:
        for phrase in phrases(listed):
            found.setdefault(phrase, []).append((kind, tuple(key.split())))
    return found


def _respell(word: str, table: ShadeTable) -> str | None:
    if len(word) < 4 or not (word.isascii() and word.isalpha()):
        return None
    for known in (lambda: [*_search_words(), *table.brands.spellings], lambda: table.vocabulary):
        alike = [other for other in known() if other[0] == word[0] and abs(len(other) - len(word)) <= 2]
        if found := get_close_matches(word, alike, 1, _LIKENESS):
            return found[0]
    return None


@cache
def _search_words() -> frozenset[str]:
    listings = lexicon.rules()
    tables = (listings[section]["named"] for section in ("product", "finish", "format"))
    named = (phrase for table in tables for listed in table.values() for phrase in phrases(listed))
    return frozenset({"palette", "eyeshadow", "lipstick", "lipgloss", "lipliner", *named, *color_words()})
