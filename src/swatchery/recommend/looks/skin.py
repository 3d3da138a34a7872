"""A shopper's skin tone, from words, a hex colour or a selfie."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError
from swatchery.recommend.looks.rulebook import Rules
from swatchery.recommend.rules import phrases
from swatchery.recommend.texts import words_of

if TYPE_CHECKING:
    from swatchery.face.complexion import Complexion
    from swatchery.images.load import ImageSource

SkinTone: TypeAlias = "str | int | Complexion | ImageSource"
"""Words, a Monk tone, a hex colour, a selfie, or what was read from one."""
_HEX = re.compile(r"#\w*|[0-9a-fA-F]{6}")
_FILLER = {
    "skin",
    "skinned",
    "tone",
    "toned",
    "undertone",
    "undertones",
    "complexion",
    "with",
    "a",
    "an",
    "and",
}


@dataclass(frozen=True, slots=True)
class Skin:
    color: str
    undertone: str
    advice: tuple[str, ...] = ()
    """For a poor selfie, how to take a better one."""


def read_skin(given: "SkinTone | None", rules: Rules) -> Skin | None:
    if given is None or (isinstance(given, str) and not given.strip()):
        return None
    if isinstance(given, str | int):
        text = str(given).strip()
        if _HEX.fullmatch(text):
            # Swatches and photos of the same skin differ too much in hue to tell an undertone from.
            return Skin(normalize_hex(text), "neutral")
        if skin := _from_words(text, rules):
            return skin
        if isinstance(given, int) or not (
            Path(text).suffix[1:].isalpha() or os.access(text.replace("\0", ""), os.R_OK)
        ):
            tones = (next(filter(str.isalpha, phrases(words)), words) for words in rules.skin)
            raise InputError(
                f"{given!r} is not a known skin tone; give a hex colour, a selfie, a Monk tone from 1 to 10, "
                f"or one of {', '.join(tones)}, with or without {', '.join(rules.undertones)}."
            )

    from swatchery.face.complexion import Complexion, read_complexion

    complexion = given if isinstance(given, Complexion) else read_complexion(given)
    return Skin(complexion.color, complexion.undertone.value, complexion.advice)


def _from_words(text: str, rules: Rules) -> Skin | None:
    depths = {phrase: color for words, color in rules.skin.items() for phrase in phrases(words)}
    leanings = {word: name for name, more in rules.undertones.items() for word in phrases(f"{name}, {more}")}
    words = [word for word in words_of(text) if word not in _FILLER]
    undertones = [leanings[word] for word in words if word in leanings]
    depth = " ".join(word for word in words if word not in leanings) or ("medium" if undertones else "")
    if depth not in depths:
        return None
    return Skin(normalize_hex(depths[depth]), undertones[0] if undertones else "neutral")
