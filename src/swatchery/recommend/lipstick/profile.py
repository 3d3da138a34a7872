"""What a shopper says of themselves, in the words that the rules and the data use."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Self, TypeAlias

from swatchery.errors import InputError
from swatchery.recommend.lipstick.rulebook import named, rulebook
from swatchery.recommend.texts import words_of

if TYPE_CHECKING:
    from swatchery.face.complexion import Complexion

Skin: TypeAlias = "str | Complexion | None"
ATTRIBUTES = ("skin_tone", "age_band", "profession")
_YOUNGEST, _OLDEST = 5, 120
_LONGEST_KEY = 255
_AGE = re.compile(r"(under |< ?|over |above )?(\d{1,3})(?:[.,]\d+)?(?: ?(?:-|–|to) ?(\d{1,3}))?(s?)\D{0,12}")
_UNSAID = {"", "na", "n a", "nan", "null", "none", "unknown", "other", "not sure", "prefer not to say"}


@dataclass(frozen=True, slots=True)
class Profile:
    skin_tone: str | None = None
    age: int | None = None
    profession: str | None = None
    undertone: str | None = None

    @classmethod
    def of(
        cls, skin_tone: Skin = None, age: float | str | None = None, profession: str | None = None
    ) -> Self:
        tone, undertone = read_skin(skin_tone)
        return cls(tone, read_age(age), read_profession(profession), undertone)

    @property
    def age_band(self) -> str | None:
        return None if self.age is None else _band_of(self.age)

    @property
    def attributes(self) -> tuple[str | None, ...]:
        """In the order of `ATTRIBUTES`."""
        return self.skin_tone, self.age_band, self.profession


def read_skin(skin: Skin) -> tuple[str | None, str | None]:
    """The tone and undertone that words such as "tan, warm" name, or that were read from a selfie."""
    if hasattr(skin, "undertone") and not isinstance(skin, str | None):
        for name, tone in rulebook().skin_tones.items():
            if skin.depth in tone.monk:
                return name, str(skin.undertone)
    return _read_skin_words(str(skin))


@lru_cache(maxsize=1024)
def _read_skin_words(text: str) -> tuple[str | None, str | None]:
    if _is_unsaid(text):
        return None, None
    tones, undertones = named("skin_tones", text[:200]), named("undertones", text[:200])
    if not tones and not undertones:
        known = ", ".join(rulebook().skin_tones)
        raise InputError(f"{text[:40]!r} is not a known skin tone; use one of {known}.")
    # In "light olive", olive is the undertone.
    tone = min(tones, key=lambda name: name in undertones, default=None)
    return tone, next((name for name in undertones if name != tone), None)


def tone_by_foundation(lightness: Sequence[float]) -> str | None:
    """The tone whose wearers' foundations are most like these."""
    usual = {name: tone.foundation for name, tone in rulebook().skin_tones.items() if tone.foundation}
    if not lightness or not usual:
        return None
    mean = sum(lightness) / len(lightness)
    return min(usual, key=lambda name: abs(usual[name] - mean))


def read_age(age: float | str | None) -> int | None:
    """Whole years, from a number or from words such as "25-34", "40s" and "under 18"."""
    if age is None or _is_unsaid(text := str(age).strip().lower()):
        return None
    if found := _AGE.fullmatch(text):
        years = (int(found[2]) + int(found[3] or found[2])) // 2 + 5 * bool(found[4])
        years -= (found[1] or "").startswith(("under", "<"))
        if _YOUNGEST <= years <= _OLDEST:
            return years
    raise InputError(f"{text[:40]!r} is not an age; give years, from {_YOUNGEST} to {_OLDEST}.")


@lru_cache(maxsize=1024)
def read_profession(text: str | None) -> str | None:
    """Its field in the rules, or else its own words."""
    if _is_unsaid(text := str(text)[:60]):
        return None
    with suppress(ValueError):
        return min(named("professions", text), key=list(rulebook().professions).index)
    return " ".join(words_of(text))


@lru_cache(maxsize=1024)
def read_occasion(text: str | None) -> str | None:
    if _is_unsaid(text := str(text)[:200]):
        return None
    if not (found := named("occasions", text)):
        known = ", ".join(rulebook().occasions)
        raise InputError(f"{text[:40]!r} is not a known occasion; use one of {known}.")
    # In "office party" and "beach wedding", the last word is the event.
    return found[-1]


def _is_unsaid(text: str) -> bool:
    return " ".join(words_of(text)) in _UNSAID


@lru_cache(maxsize=256)
def _band_of(age: int) -> str | None:
    reached = [(band.least, name) for name, band in rulebook().ages.items() if band.least <= age]
    return max(reached)[1] if reached else None


def read_key(name: str, what: str = "shopper id") -> str:
    """Any database can keep it as a key."""
    if not (isinstance(name, str) and name.strip() and len(name) <= _LONGEST_KEY and name.isprintable()):
        raise InputError(f"A {what} must be plain text of 1 to {_LONGEST_KEY} characters; correct it.")
    return name.strip()
