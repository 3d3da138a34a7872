"""Makeup artists' picks and the operator's collections, as shoppers see them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.recommend.results import Match
from swatchery.store.lipstick import Curator, Entry, Selection

_CREDIT = {Curator.ARTIST: "picked by {}", Curator.COLLECTION: "in the collection “{}”"}


@dataclass(frozen=True, slots=True)
class Showcase:
    """An artist's picks or a collection, under its own name."""

    name: str
    note: str
    until: date | None
    picks: tuple[Match, ...]


def showcases(
    shelf: Shelf, selections: Iterable[Selection], skin_tone: str | None, occasion: str | None
) -> tuple[Showcase, ...]:
    """Those with anything on sale for this tone and occasion. With neither, all that they hold."""
    found = []
    for selection in selections:
        picks = []
        for item, entry in _on_sale(shelf, selection):
            limits = (entry.skin_tones, skin_tone), (entry.occasions, occasion)
            if all(not asked or _is_for(meant, asked) for meant, asked in limits):
                credit = _CREDIT[selection.kind].format(selection.name)
                reason = credit[0].upper() + credit[1:] + f": “{entry.note}”" * bool(entry.note)
                picks.append(shelf.pick(item, reason))
        if picks:
            found.append(Showcase(selection.name, selection.note, selection.until, tuple(picks)))
    return tuple(found)


def endorsements(
    shelf: Shelf, selections: Iterable[Selection], skin_tone: str | None, occasion: str | None
) -> dict[int, tuple[str, bool]]:
    """For each lipstick put forward for such a shopper: by whom, and whether for this very occasion."""
    return {
        item: (_CREDIT[selection.kind].format(selection.name), bool(entry.occasions))
        for selection in sorted(selections, key=lambda each: each.kind is Curator.ARTIST)
        for item, entry in _on_sale(shelf, selection)
        if _is_for(entry.skin_tones, skin_tone) and _is_for(entry.occasions, occasion)
    }


def _is_for(meant: tuple[str, ...], asked: str | None) -> bool:
    return not meant or asked in meant


def _on_sale(shelf: Shelf, selection: Selection) -> Iterator[tuple[int, Entry]]:
    if selection.until is None or selection.until >= date.today():
        for entry in selection.entries:
            item = shelf.numbers.get(entry.sku, shelf.size)
            if item < shelf.size and shelf.for_sale[item]:
                yield item, entry
