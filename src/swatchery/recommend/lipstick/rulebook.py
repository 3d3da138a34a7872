"""The stylist's rules, checked, and the words that they know."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

import msgspec

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError
from swatchery.material import Category, Finish
from swatchery.recommend.rules import phrases
from swatchery.recommend.texts import singulars, words_of
from swatchery.recommend.tones import Tone, color_words, tones_of

VARIABLE = "SWATCHERY_LIPSTICK_RULES"
SHIPPED = Path(__file__).with_name("stylist.toml")
_LONGEST_PHRASE = 4
T = TypeVar("T")


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    words: str = ""


class Leaning(Rule, frozen=True, kw_only=True):
    looks: dict[str, float] = {}
    finishes: dict[Finish, float] = {}


class SkinTone(Rule, frozen=True, kw_only=True):
    depth: float
    looks: str
    monk: tuple[int, ...] = ()
    foundation: float | None = None


class Undertone(Rule, frozen=True, kw_only=True):
    warmth: float


class Occasion(Leaning, frozen=True, kw_only=True):
    phrase: str
    at_work: bool = False


class Age(Leaning, frozen=True, kw_only=True):
    least: int


class Frequency(Rule, frozen=True, kw_only=True):
    weight: float


class Rulebook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    families: dict[str, str]
    skin_tones: dict[str, SkinTone]
    undertones: dict[str, Undertone]
    looks: dict[str, dict[str, str]]
    anytime: Leaning
    occasions: dict[str, Occasion]
    professions: dict[str, Leaning]
    ages: dict[str, Age]
    frequencies: dict[str, Frequency]


@cache
def rulebook() -> Rulebook:
    """Read once a process: the file that `VARIABLE` names, or else the shipped one."""
    return read_rulebook(Path(os.environ.get(VARIABLE) or SHIPPED))


def read_rulebook(path: Path) -> Rulebook:
    try:
        book = msgspec.toml.decode(path.read_text("utf-8-sig"), type=Rulebook)
        bands = {tone.looks for tone in book.skin_tones.values()}
        for name, look in book.looks.items():
            if missing := bands - look.keys():
                raise InputError(f"The look {name} has no shades for {min(missing)}")
            for listed in look.values():
                colors_of(listed)
        for listed in book.families.values():
            for words in listed.split(","):
                tone_of(words)
        if not all(occasion.looks for occasion in (book.anytime, *book.occasions.values())):
            raise InputError("Each occasion needs a look")
        for leaning in (book.anytime, *book.occasions.values(), *book.professions.values()):
            if unknown := leaning.looks.keys() - book.looks.keys():
                raise InputError(f"There is no look called {min(unknown)}")
    except (OSError, ValueError, msgspec.MsgspecError) as error:
        cause = str(error).rstrip(".")
        raise InputError(
            f"The rules in {path} cannot be used: {cause}. Mend them, or unset {VARIABLE}."
        ) from error
    return book


def rules_digest() -> str:
    return blake2b(msgspec.json.encode(rulebook()), digest_size=8).hexdigest()


def colors_of(listed: str) -> list[str]:
    shades = [shade.strip() for shade in listed.split(",")]
    return [normalize_hex(shade) if shade.startswith("#") else tone_of(shade).color for shade in shades]


def tone_of(text: str) -> Tone:
    """What the colour words in `text` mean on lips."""
    tones = tones_of(list(found_in(words_of(text), _color_words())), [Category.LIPSTICK])
    if not tones:
        raise InputError(
            f"{text.strip()[:40]!r} is not a known shade; use colour words such as 'dusty rose'."
        )
    return tones[0]


@lru_cache(maxsize=4096)
def named(section: str, text: str) -> tuple[str, ...]:
    """The entries of a section of the rules that `text` names, in the order of the text."""
    return tuple(dict.fromkeys(found_in(words_of(text), _vocabulary(section))))


def found_in(words: Sequence[str], meanings: Mapping[str, T]) -> Iterator[T]:
    """The meaning of each phrase that the words hold, taking the longest first. Plurals count."""
    start = 0
    while start < len(words):
        for end in range(min(start + _LONGEST_PHRASE, len(words)), start, -1):
            *leading, last = words[start:end]
            forms = (" ".join([*leading, form]) for form in (last, *singulars(last)))
            if phrase := next((form for form in forms if form in meanings), None):
                yield meanings[phrase]
                break
        start = end


@cache
def _color_words() -> dict[str, str]:
    return {word: word for word in color_words()}


@cache
def _vocabulary(section: str) -> dict[str, str]:
    entries: dict[str, Rule] = getattr(rulebook(), section)
    own_names = {" ".join(words_of(name)): name for name in entries}
    return {word: name for name, rule in entries.items() for word in phrases(rule.words)} | own_names
