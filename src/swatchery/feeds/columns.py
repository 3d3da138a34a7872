"""Which column holds which field."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from swatchery.errors import FeedError
from swatchery.feeds.prices import CURRENCY_CODES
from swatchery.feeds.words import fold, split_words

_METAFIELD = re.compile(r"metafields\.[\w-]+\.([\w-]+)")
_BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")
_DIGITS = re.compile(r"\d+")

Names = Mapping[str, Sequence[str]]
"""Each field's headings, best first."""


@dataclass(frozen=True, slots=True)
class Columns:
    """A header, and for each field that it holds the positions of the columns, best first."""

    header: tuple[str, ...]
    positions: Mapping[str, Sequence[int]]

    def heading(self, field: str) -> str:
        return self.header[self.positions[field][0]] if field in self.positions else ""


class Headings:
    """The headings that each field goes by.

    `mapping` names a field's column outright, and `platform` replaces the headings of some fields.
    """

    def __init__(
        self, names: Names, mapping: Mapping[str, str] | None = None, platform: Names | None = None
    ) -> None:
        platform = platform or {}
        usual, own = _by_spelling(names), _by_spelling(platform)
        self._known = {spelling: use for spelling, use in usual.items() if use[0] not in platform} | own
        fields = {fold(field): field for field in names}
        fields |= {spelling: field for spelling, (field, _) in (usual | own).items()}
        self._mapping: dict[str, str] = {}
        for name, heading in (mapping or {}).items():
            if fold(name) not in fields:
                raise FeedError(f"There is no field called {name!r} to map; use one of {', '.join(names)}.")
            self._mapping[fields[fold(name)]] = heading

    def match(self, header: Sequence[str]) -> Columns:
        mapped = {field: _find(heading, header) for field, heading in self._mapping.items()}
        taken = {position for positions in mapped.values() for position in positions}
        found = []
        for position, heading in enumerate(header):
            for looseness, spelling in enumerate(_spellings(heading)):
                if spelling in self._known:
                    field, rank = self._known[spelling]
                    found.append((rank, looseness, position, field))
                    break
        positions = {field: places for field, places in mapped.items() if places}
        for *_, position, field in sorted(found):
            if field not in mapped and position not in taken:
                positions.setdefault(field, []).append(position)
        return Columns(tuple(header), positions)

    def check_mapping(self, header: Sequence[str], source: str) -> None:
        for field, heading in self._mapping.items():
            if not _find(heading, header):
                raise FeedError(
                    f"{source} has no column {heading!r} to use as {field}. Its columns are {listed(header)}."
                )


def listed(header: Sequence[str]) -> str:
    """The header, short enough and safe to show in a message."""
    headings = [repr(heading[:40]) for heading in header if heading]
    return ", ".join(headings[:40]) + (", ..." if len(headings) > 40 else "")


def _by_spelling(names: Names) -> dict[str, tuple[str, int]]:
    return {fold(name): (field, rank) for field in names for rank, name in enumerate(names[field])}


def _find(heading: str, header: Sequence[str]) -> list[int]:
    if heading in header:
        return [header.index(heading)]
    return [position for position, other in enumerate(header) if other and fold(other) == fold(heading)][:1]


def _spellings(heading: str) -> Iterator[str]:
    """The heading as written, then without what people add to one: `Price (€)`, `price_usd`, `Image 2`."""
    if len(heading) > 200:
        return
    if key := _METAFIELD.search(heading):  # Shopify translates the label before the key
        yield "metafield" + fold(key[1])
        return
    heading = heading.removeprefix("g:")
    yield fold(heading)
    yield _DIGITS.sub("", fold(heading))
    words = split_words(_BRACKETS.sub(" ", heading))
    yield "".join(words)
    yield "".join(word for word in words if word.upper() not in CURRENCY_CODES)
