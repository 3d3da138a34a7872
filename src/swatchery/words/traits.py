"""Finish, format, coverage and number of shades, from one stretch of text."""

from dataclasses import dataclass

from swatchery.material import Finish, Format
from swatchery.words.lexicon import BREAKS, Match, Text
from swatchery.words.nouns import LIPS, Categories, Nouns, categories

# How likely each kind of evidence is to be right. These are judged, not fitted.
SHADE_DESCRIPTOR = 0.95
NAMED_IN_TITLE = 0.9
SHADE_SUGGESTION = 0.7
IMPLIED_FORMAT = 0.8
SUGGESTED_IN_TITLE = 0.6
SHADE_COLOR_NAME = 0.58
DESCRIPTION = 0.55
SHADE_FANCY_NAME = 0.3

MAX_SHADES = 250
_FORMAT_ORDER = (Format.STICK, Format.LIQUID, Format.POWDER, Format.CREAM)
_SOLD_SINGLY = LIPS | categories("foundation concealer")


@dataclass(frozen=True, slots=True)
class Traits:
    finishes: tuple[tuple[float, Finish], ...] = ()
    """Each mention with its strength."""
    denied: frozenset[Finish] = frozenset()
    coverage: float | None = None
    objection: str | None = None


def read_name(text: Text, end: int | None = None, place: str = "title") -> Traits:
    finishes = text.matches("finish", 0, end)
    strengths = [NAMED_IN_TITLE if match.kind == "named" else SUGGESTED_IN_TITLE for match in finishes]
    coverage = _affirmed(text, text.matches("coverage", 0, end))
    stated = [match for match in coverage if match.kind == "named"]
    if not stated and any(match.key == "matte" for match in finishes):
        coverage = []  # a matte "stain" or "tint" is a liquid lipstick
    effects = _affirmed(text, text.matches("effect", 0, end))
    return _traits(text, finishes, strengths, stated or coverage, effects, place)


def read_shade(text: Text, start: int = 0) -> Traits:
    """A shade's name mixes fancy ("Satin Sheets", "Neon Lights") with description ("rose, matte finish")."""
    finishes = [
        match
        for match in text.matches("finish", start)
        if match.kind == "named"
        or _describes(text, match, alone=False)
        or text.grammar.get(match.start - 1) == "color"
    ]
    strengths = [_shade_strength(text, match) for match in finishes]
    coverage = [
        match
        for match in _affirmed(text, text.matches("coverage", start))
        if match.kind == "named" and (_describes(text, match) or _beside_color(text, match))
    ]
    effects = [
        match
        for match in _affirmed(text, text.matches("effect", start))
        if (_describes(text, match) or text.grammar.get(match.end) == "color")
        and not text.follows("with", match)
    ]
    return _traits(text, finishes, strengths, coverage, effects, "shade name")


def read_description(text: Text) -> Traits:
    finishes = [
        match
        for match in text.matches("finish")
        if match.kind == "named" or text.grammar.get(match.end) == "finish"
    ]
    # "Clear" and "transparent" are more often said of the case.
    coverage = [
        m for m in _affirmed(text, text.matches("coverage")) if m.kind == "named" and float(m.key) > 0.2
    ]
    return _traits(text, finishes, [DESCRIPTION] * len(finishes), coverage, [], "description")


def read_format(text: Text, end: int | None, candidates: Categories) -> tuple[Format | None, float]:
    matches = _affirmed(text, text.matches("format", 0, end))
    on_lips = candidates <= LIPS
    if on_lips:
        matches = [match for match in matches if match.key in (Format.STICK, Format.LIQUID)]
    if matches:
        named = {match.key for match in matches}
        if len(named) > 1 and any(text.grammar.get(match.end) == "and" for match in matches[:-1]):
            return None, 0.0
        return next(format for format in _FORMAT_ORDER if format in named), NAMED_IN_TITLE
    if implied := _affirmed(text, text.matches("lip_format" if on_lips else "skin_format", 0, end)):
        is_gloss = candidates == categories("lipgloss") and any(
            match.key == Format.LIQUID for match in implied
        )
        strength = IMPLIED_FORMAT if on_lips else SUGGESTED_IN_TITLE
        return Format.LIQUID if is_gloss else Format(implied[-1].key), strength
    return None, 0.0


def described_format(nouns: Nouns, candidates: Categories) -> tuple[Format | None, float]:
    """Only "this liquid blush" counts: descriptions also say "set with powder"."""
    starts = {noun.start for noun in nouns.firm if noun.key in candidates}
    named = {match.key for match in nouns.text.matches("format") if match.end in starts}
    if candidates <= LIPS:
        named &= {Format.LIQUID}
    return (Format(named.pop()), DESCRIPTION) if len(named) == 1 else (None, 0.0)


def read_count(text: Text, end: int | None, candidates: Categories) -> tuple[bool | None, int | None]:
    """Whether there are several shades, and how many."""
    matches = text.matches("count")
    # Past the product's name, "Duo" counts and "Dynamic Duo" is a shade.
    keys = [m.key for m in matches if end is None or m.start < end or len(text.clause(m)) == m.end - m.start]
    if "1" in keys:
        return False, 1
    is_palette = is_a_palette(text)
    # "12 colours" on a lipstick is the range to choose from.
    if is_palette or not candidates <= _SOLD_SINGLY:
        for match in matches:
            if match.key in ("shades", "pieces") and (number := _number_before(text, match)):
                return number > 1, number
    if worded := next((key for key in keys if key.isdecimal()), None):
        return True, int(worded)
    return is_palette or None, None


def is_a_palette(text: Text) -> bool:
    return any(
        match.key == "many" or text.words[match.end - 1] == "palette" for match in text.matches("count")
    )


def multipack(text: Text) -> str | None:
    for match in text.matches("count"):
        if match.key == "pieces" and (_number_before(text, match) or 0) > 1 and not is_a_palette(text):
            pieces = text.quote(match._replace(start=match.start - 1))
            return f"This is a kit or set of several products: it is listed as {pieces}."
    return None


def _number_before(text: Text, match: Match) -> int | None:
    word = text.word(match.start - 1)
    # "01 Colour" and "No 5 Shade" number a shade.
    if word.isdecimal() and word[0] != "0" and text.word(match.start - 2) not in ("no", "n", "vol"):
        return int(word) if int(word) <= MAX_SHADES else None
    return None


def _traits(
    text: Text,
    finishes: list[Match],
    strengths: list[float],
    coverage: list[Match],
    effects: list[Match],
    place: str,
) -> Traits:
    affirmed = _affirmed(text, finishes)
    objection = None
    if effects:
        colour = (
            "is neon, brighter than sRGB can hold" if effects[0].key == "neon" else "shifts with the light"
        )
        objection = f"This product's colour {colour}: its {place} says {text.quote(effects[0])}."
    return Traits(
        tuple(
            (strength, Finish(m.key))
            for m, strength in zip(finishes, strengths, strict=True)
            if m in affirmed
        ),
        frozenset(Finish(match.key) for match in finishes if match not in affirmed),
        round(sum(float(match.key) for match in coverage) / len(coverage), 2) if coverage else None,
        objection,
    )


def _affirmed(text: Text, matches: list[Match]) -> list[Match]:
    """Without those that are denied, as in "no shimmer or glitter" and "glitter-free"."""
    kept, denied_until = [], -2
    for match in matches:
        before = text.grammar.get(match.start - 1)
        if text.word(match.start - 1) in ("any", "added", "chunky"):
            before = text.grammar.get(match.start - 2)
        if before == "no" or (before == "and" and denied_until == match.start - 1):
            denied_until = match.end
        elif text.grammar.get(match.end) != "free":
            kept.append(match)
    return kept


def _shade_strength(text: Text, match: Match) -> float:
    if match.kind != "named":
        return SHADE_SUGGESTION if _describes(text, match, alone=False) else SHADE_FANCY_NAME
    # Hardly any shade is called "matte" for fun, except in puns such as "Game, Set & Matte".
    plainly_matte = match.key == Finish.MATTE and text.grammar.get(match.start - 1) != "and"
    if _describes(text, match) or (
        plainly_matte and (text.word(match.end) in BREAKS or _beside_color(text, match))
    ):
        return SHADE_DESCRIPTOR
    return SHADE_COLOR_NAME if plainly_matte or _beside_color(text, match) else SHADE_FANCY_NAME


def _describes(text: Text, match: Match, *, alone: bool = True) -> bool:
    """Whether the word is set apart from the name: by case, brackets, "finish" or standing `alone`."""
    if text.grammar.get(match.end) == "finish" or text.word(match.end) == ":":
        return True
    clause = text.clause(match)
    if text.word(clause.start - 1) == "(":
        return True
    if text.written[match.start].islower() and any(
        token[0].isupper() for token in text.written[: match.start]
    ):
        return True
    return alone and all(
        match.start <= index < match.end or text.words[index].isdecimal() for index in clause
    )


def _beside_color(text: Text, match: Match) -> bool:
    return "color" in (text.grammar.get(match.start - 1), text.grammar.get(match.end))
