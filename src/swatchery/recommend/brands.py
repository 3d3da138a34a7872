"""One name for each brand, however feeds and shoppers spell it."""

from collections.abc import Sequence
from functools import cache

from swatchery.recommend.rules import phrases, rules
from swatchery.recommend.texts import words_of

MAX_WORDS = 7
_JOINERS = ("and", "n")


def house(brand: str) -> str:
    """The same key for `NYX`, `nyx professional makeup` and `N.Y.X. Cosmetics`. Empty for no brand."""
    key = _squash(_bare(words_of(brand)))
    return _aliases().get(key, key)


class Brands:
    """The brands of a catalog."""

    def __init__(self, names: Sequence[str]) -> None:
        self.houses = [house(name) for name in names]
        self._names: dict[str, str] = {}
        self._spellings: dict[str, str] = {}
        for name, key in sorted(zip(names, self.houses, strict=True), key=lambda pair: _plainness(pair[0])):
            if key:
                self._names.setdefault(key, name)
                self._spellings |= {key: key, _squash(words_of(name)): key}
        self._spellings |= {alias: key for alias, key in _aliases().items() if key in self._names}
        self._openings = {name[: end + 1] for name in self._spellings for end in range(len(name))}

    @property
    def spellings(self) -> list[str]:
        return list(self._spellings)

    def name(self, key: str) -> str:
        return self._names[key]

    def leading(self, words: Sequence[str]) -> tuple[str, int]:
        """The house that folded words begin with, and how many of them name it; or nothing and 0."""
        if not words or (words[0] not in self._openings and words[0] not in _JOINERS):
            return "", 0
        for count in range(min(len(words), MAX_WORDS), 0, -1):
            named = words[:count]
            if named[0].isalnum() and named[0] != "and" and named[-1].isalnum() and named[-1] != "and":
                key = self._spellings.get(_squash(named))
                # A trailing "makeup" may belong to the brand, but "by" leads on to something else.
                if key or ("by" not in named and (key := self._spellings.get(_squash(_bare(named))))):
                    return key, count
        return "", 0


def _plainness(name: str) -> tuple[bool, int, bool, str]:
    return name.islower(), len(name), name.isupper(), name


def _squash(words: Sequence[str]) -> str:
    joined = [word for word in words if word.isalnum()]
    is_initials = all(len(word) == 1 for word in joined)
    return "".join(word for word in joined if is_initials or word not in _JOINERS)


def _bare(words: Sequence[str]) -> list[str]:
    """Without a founder's name and trade words, unless nothing else would be left."""
    kept = list(words)
    trade = phrases(rules("query")["brands"]["trade_words"])
    if "by" in kept and any(word not in trade for word in kept[: kept.index("by")]):
        kept = kept[: kept.index("by")]
    while ending := next((end for end in trade if " ".join(kept).endswith(" " + end)), None):
        kept = kept[: -len(ending.split())]
    return kept


@cache
def _aliases() -> dict[str, str]:
    groups = ([_squash(name.split()) for name in phrases(line)] for line in rules("query")["brands"]["same"])
    return {name: group[0] for group in groups for name in group}
