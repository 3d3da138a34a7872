"""A listing's title, type, shade name and description, weighed together."""

import math
from dataclasses import dataclass
from functools import lru_cache

from swatchery.material import Category, Finish, Format
from swatchery.words import traits
from swatchery.words.lexicon import Text, scan
from swatchery.words.nouns import ACCESSORIES, ANY, Categories, Nouns, find_nouns, narrow, reason, screen
from swatchery.words.shop_type import ShopType, read_type
from swatchery.words.traits import Traits

MAX_NAME = 400
MAX_DESCRIPTION = 1500
"""Characters read. What follows in a longer description is directions, ingredients and other products."""

_SPARKLING = {Finish.SHIMMER, Finish.METALLIC, Finish.GLITTER}
_ON_EYES = {Finish.SATIN: Finish.SHIMMER, Finish.GLOSS: Finish.SHIMMER}


@dataclass(frozen=True, slots=True)
class Wording:
    """What the words say. None means that they do not say, and the photo decides."""

    unsupported: str | None = None
    """Why this is no product that Swatchery reads, naming the word."""
    category: Category | None = None
    candidates: frozenset[Category] = ANY
    """The categories still possible; just `category` when that is settled."""
    format: Format | None = None
    format_strength: float = 0.0
    """The probability that `format` is right; 0 when there is none."""
    finish: Finish | None = None
    """None too when the best evidence names several."""
    finish_strength: float = 0.0
    finishes: frozenset[Finish] = frozenset()
    """Every finish that is named and not denied."""
    many: bool | None = None
    """Whether the product holds several shades."""
    count: int | None = None
    coverage: float | None = None


@dataclass(frozen=True, slots=True)
class _Product:
    """What the shades of one product share."""

    unsupported: str | None
    candidates: Categories
    format: tuple[Format | None, float]
    count: tuple[bool | None, int | None]
    evidence: tuple[Traits, ...]
    """Best first."""


def read_words(title: str, *, product_type: str = "", shade_name: str = "", description: str = "") -> Wording:
    """Read one listing. `product_type` is anything given as a category: a name, a path or a Google id."""
    title, shade_name, product_type = (_text(cell, MAX_NAME) for cell in (title, shade_name, product_type))
    product = _read_product(
        _without_shade(title, shade_name), product_type, _text(description, MAX_DESCRIPTION)
    )
    evidence = (_read_shade(shade_name), *product.evidence)
    category = next(iter(product.candidates)) if len(product.candidates) == 1 else None
    finish, finish_strength, finishes = _weigh_finishes(evidence, category)
    objection = next((found.objection for found in evidence if found.objection), None)
    return Wording(
        unsupported=product.unsupported or objection,
        category=category,
        candidates=product.candidates,
        format=product.format[0],
        format_strength=product.format[1],
        finish=finish,
        finish_strength=finish_strength,
        finishes=finishes,
        many=product.count[0],
        count=product.count[1],
        coverage=next((found.coverage for found in evidence if found.coverage is not None), None),
    )


def _text(cell: object, limit: int) -> str:
    """Callers pass a data frame's cells, where a shade may be the number 120 and a gap is None or NaN."""
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    return str(cell)[:limit].strip()


def _without_shade(title: str, shade_name: str) -> str:
    """Feeds often repeat the shade at the end of the title, where it could pass for a product word."""
    if shade_name and title.lower().endswith(" " + shade_name.lower()):
        name = title[: -len(shade_name)]
        if name.rstrip().endswith(("-", "–", ",", "|", ":")) or not _names_a_product(shade_name):
            return name
    return title


@lru_cache(maxsize=8192)
def _names_a_product(shade_name: str) -> bool:
    """A variant called "Blush" or "Set" is also the noun of "Powder Blush" or "Lipstick Set"."""
    text = scan(shade_name)
    return any(
        match.end - match.start == len(text.words) and (match.key != "as_last" or match.kind == "kit")
        for match in text.matches("product")
    )


@lru_cache(maxsize=8192)
def _read_shade(shade_name: str) -> Traits:
    text = scan(shade_name)
    # A variant may be a set, but a shade may be called "Kit": only a phrase, or "bundle", is trusted.
    for match in text.matches("product"):
        if (match.kind, match.key) == ("kit", "always") and (
            match.end - match.start > 1 or text.words[match.start] == "bundle"
        ):
            return Traits(objection=reason(text, match, "variant name"))
    return Traits(objection=pack) if (pack := traits.multipack(text)) else traits.read_shade(text)


@lru_cache(maxsize=4096)
def _read_product(title: str, product_type: str, description: str) -> _Product:
    shop_type, text = read_type(product_type), scan(title)
    typed = ANY if shop_type.group else shop_type.candidates
    nouns = find_nouns(text, known_makeup=typed != ANY)
    candidates = typed if shop_type.explicit else narrow(nouns, shop_type.candidates)
    if shop_type.presumed and shop_type.presumed < candidates:
        candidates = shop_type.presumed

    evidence = [traits.read_name(text, nouns.end)]
    if nouns.end < len(text.words):
        evidence.insert(0, traits.read_shade(text, nouns.end))
    format, count = (
        traits.read_format(text, nouns.end, candidates),
        traits.read_count(text, nouns.end, candidates),
    )
    if shop_type.text:
        evidence.append(traits.read_name(shop_type.text, place="type"))
        typed_format = traits.read_format(shop_type.text, None, candidates)
        # As a category, "lipstick" covers liquid ones too.
        vague = typed_format == (Format.STICK, traits.IMPLIED_FORMAT) and candidates != {Category.LIPLINER}
        if typed_format[1] > format[1] and not vague:
            format = typed_format
        if count[0] is None:
            count = traits.read_count(shop_type.text, None, candidates)

    described = find_nouns(scan(description)) if description else None
    if described:
        evidence.append(traits.read_description(described.text))
        if format[0] is None:
            format = traits.described_format(described, candidates)
        if count == (True, None) and (stated := traits.read_count(described.text, None, candidates))[0]:
            count = stated

    stop = screen(nouns, typed)
    unsupported = reason(text, stop, "title") if stop else traits.multipack(text)
    return _Product(
        unsupported or _objection_to_type(shop_type, nouns, described),
        candidates,
        format,
        count,
        tuple(evidence),
    )


def _objection_to_type(shop_type: ShopType, nouns: Nouns, described: Nouns | None) -> str | None:
    """Why a title that passes the screen is not ours. The surer the type, the more the title must say."""
    if shop_type.group in ACCESSORIES:
        return shop_type.objection
    if shop_type.group not in (None, "unknown"):
        sure = any(noun.key != "blush" or shop_type.group != "goods" for noun in nouns.firm)
        return None if sure else shop_type.objection
    if shop_type.candidates != ANY or _speaks_of_makeup(nouns.text):
        return None
    if shop_type.group == "unknown":
        return None if described and described.firm else shop_type.objection
    if described and not nouns.hints and not _speaks_of_makeup(described.text):
        for match in described.screened:
            if (match.kind, match.key) == ("goods", "always"):
                return reason(described.text, match, "description")
    return None


def _speaks_of_makeup(text: Text) -> bool:
    everyday = {(match.start, match.end) for match in text.matches("everyday")}
    return traits.is_a_palette(text) or any(
        match.kind in ("named", "usual", "hint") and (match.start, match.end) not in everyday
        for match in text.matches("product")
    )


def _weigh_finishes(
    evidence: tuple[Traits, ...], category: Category | None
) -> tuple[Finish | None, float, frozenset[Finish]]:
    mentions: list[tuple[float, Finish]] = []
    denied: frozenset[Finish] = frozenset()
    for found in evidence:  # a denial also silences weaker sources
        denied |= found.denied
        mentions += [mention for mention in found.finishes if mention[1] not in denied]
    if category in (Category.FOUNDATION, Category.CONCEALER):  # "Ivory Pearl" is a skin tone
        mentions = [mention for mention in mentions if mention[0] > traits.SHADE_FANCY_NAME]
    if not mentions:
        return None, 0.0, frozenset()
    if category is Category.EYESHADOW:
        mentions = [(strength, _ON_EYES.get(finish, finish)) for strength, finish in mentions]
    best = max(strength for strength, _ in mentions)
    leading = {finish for strength, finish in mentions if strength == best}
    if len(leading) == 2 and leading & _SPARKLING:  # a glossy base does not hide its sparkle
        leading -= {Finish.GLOSS}
    named = frozenset(finish for _, finish in mentions)
    return (leading.pop(), best, named) if len(leading) == 1 else (None, 0.0, named)
