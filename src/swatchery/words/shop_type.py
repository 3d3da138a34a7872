"""A shop's own category words: a name, a path, a list of paths, or a number from Google's taxonomy."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from swatchery.words.lexicon import Text, rules, scan
from swatchery.words.nouns import ANY, LIPS, Categories, categories, find_nouns, reason, screen

_LIST = re.compile(r"[,;|]")
_LEVEL = re.compile(r"&gt;|[>›»→\\]|(?<!\b[nN])/")


@dataclass(frozen=True, slots=True)
class ShopType:
    candidates: Categories = ANY
    presumed: Categories | None = None
    """What it means when the title adds nothing: "lip" is lipstick."""
    explicit: bool = False
    """It names one category, so the title cannot change it."""
    group: str | None = None
    """The screen's group that it falls in, or `unknown` when it holds no word that we know."""
    objection: str | None = None
    text: Text | None = None


@lru_cache(maxsize=1024)
def read_type(product_type: str) -> ShopType:
    product_type = product_type.strip()
    if number := re.fullmatch(r"(\d+)(\.0)?", product_type):
        product_type = rules()["google_taxonomy"].get(number[1], product_type)
    if not any(map(str.isalnum, product_type)) or product_type.startswith("gid://"):
        return ShopType()
    paths = [path for path in map(_read_path, _LIST.split(product_type)) if path]
    if not paths:
        objection = (
            f"This does not seem to be makeup: its type is {product_type[-80:]!r}, and its title names none."
        )
        return ShopType(group="unknown", objection=objection)
    best = min(paths, key=lambda path: (len(path.candidates), path.group is None))
    if len({path.candidates for path in paths if path.explicit}) > 1:
        return ShopType(frozenset().union(*(path.candidates for path in paths if path.explicit)))
    return best


def _read_path(path: str) -> ShopType | None:
    """The deepest level that says anything decides, but "Skin Care > Face" is still skin care."""
    best = None
    for level in filter(None, map(_read_level, _LEVEL.split(path))):
        if best is None or level.explicit or level.group:
            best = level
        elif level.candidates != ANY:
            best = replace(level, group=best.group, objection=best.objection)
        elif best.candidates == ANY and best.group is None:
            best = level
    return best


def _read_level(level: str) -> ShopType | None:
    text = scan(level)
    if not text.matches("product"):
        return None
    nouns = find_nouns(text)
    stop = screen(nouns)
    # "Palettes & Sets" and "Beauty & Skin Care" hold makeup too.
    listed = (
        stop
        and text.grammar.get(stop.start - 1) == "and"
        and text.matches("product")[0] not in nouns.screened
    )
    if stop and not listed:
        return ShopType(group=stop.kind, objection=reason(text, stop, "type"))

    said = nouns.firm or nouns.hints
    if "and" in text.grammar.values():
        said = nouns.firm + nouns.hints
    named: Categories = frozenset().union(*(categories(noun.key) for noun in said))
    if len(named) == 1 and any(noun.kind == "named" for noun in said):
        return ShopType(named, explicit=True, text=text)
    if named == categories("lipstick"):
        return ShopType(LIPS, named, text=text)
    for area in (categories("blush bronzer"), categories("foundation concealer")):
        if len(named) == 1 and named < area:
            return ShopType(area, named, text=text)
    return ShopType(named or ANY, text=text)
