"""A labelled set of garments and outfits, as docs/closet.md lays it out, and its split."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.describe.attributes import Style
from swatchery.clothes.garment import Slot
from swatchery.errors import InputError
from swatchery.evaluation.rows import Name, located, read_rows
from swatchery.evaluation.split import is_held_out
from swatchery.recommend.closet.learn import NONE, Contrasts

_RIVALS = 20
"""Mismatches drawn for each side of a true pair."""


@dataclass(frozen=True, slots=True)
class GarmentRow:
    image: str
    id: Name = ""
    group: Name = ""
    slot: str | None = None
    category: str | None = None
    colour: str | None = None
    pattern: str | None = None
    sleeve: str | None = None
    occasion: str | None = None
    season: Name = ""

    @property
    def family(self) -> str:
        """Its group; or for an id such as `shop-1234-red`, the style that its colourways share."""
        style = re.fullmatch(r"[^-]+-(\d+)-[^-]+", str(self.id))
        return str(self.group or (f"style-{style[1]}" if style else self.id or self.image))


@dataclass(frozen=True, slots=True)
class PairRow:
    upper: Name
    lower: Name


@dataclass(frozen=True, slots=True)
class ClothesSet:
    folder: Path
    rows: list[GarmentRow]
    """Those of garments.jsonl, then those of pair_items.jsonl."""
    paired: NDArray[np.bool_]
    """Which are the latter."""
    pairs: NDArray[np.intp]
    """A top's row and a bottom's."""
    held_out: NDArray[np.bool_]

    def column(self, name: str) -> NDArray[np.str_]:
        return np.array([str(getattr(row, name) or "") for row in self.rows])

    def truth(self, chosen: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.int8]]:
        """The chosen tops and bottoms; and for each two, 1 if paired, 0 if not but of one season, else -1."""
        slots, seasons = self.column("slot"), self.column("season")
        tops, bottoms = (
            np.flatnonzero(chosen & self.paired & (slots == slot)) for slot in (Slot.UPPER, Slot.LOWER)
        )
        table = (seasons[:, None] == seasons[bottoms]).astype(np.int8) - 1
        known = self.pairs[np.isin(self.pairs[:, 1], bottoms)]
        table[known[:, 0], np.searchsorted(bottoms, known[:, 1])] = 1
        return tops, bottoms, table[tops]

    def pair_contrasts(self, chosen: NDArray[np.bool_]) -> Contrasts:
        """Each true pair against the same top with another bottom of its season, and the other way about."""
        (tops, bottoms, table), random = self.truth(chosen), np.random.default_rng(0)
        better, worse = [], []
        for top, bottom in np.argwhere(table == 1):
            rivals = [(top, it) for it in random.permutation(np.flatnonzero(table[top] == 0))[:_RIVALS]]
            rivals += [
                (it, bottom) for it in random.permutation(np.flatnonzero(table[:, bottom] == 0))[:_RIVALS]
            ]
            better += [(tops[top], bottoms[bottom], NONE)] * len(rivals)
            worse += [(tops[one], bottoms[other], NONE) for one, other in rivals]
        return Contrasts.of(better, worse, int((table == 1).sum()))

    def style_contrasts(self, chosen: NDArray[np.bool_]) -> Contrasts:
        """A garment's own dress code against each other one."""
        codes, better, worse = list(Style), [], []
        for row in np.flatnonzero(chosen & np.isin(self.column("occasion"), codes)):
            own = codes.index(Style(self.rows[row].occasion or ""))
            better += [(row, NONE, own)] * (len(codes) - 1)
            worse += [(row, NONE, other) for other in range(len(codes)) if other != own]
        return Contrasts.of(better, worse, len(better))


def read_clothes(folder: Path) -> ClothesSet:
    garments, items = (_garments(folder / f"{name}.jsonl") for name in ("garments", "pair_items"))
    if not (rows := garments + items):
        raise InputError(f"{folder} has no garments.jsonl or pair_items.jsonl with rows; see docs/closet.md.")
    places = {str(row.id): place for place, row in enumerate(items, len(garments))}
    pairs = []
    for where, pair in read_rows(path, PairRow) if (path := folder / "pairs.jsonl").exists() else ():
        with located(where):
            for name, slot in ((pair.upper, Slot.UPPER), (pair.lower, Slot.LOWER)):
                if str(name) not in places or rows[places[str(name)]].slot != slot:
                    raise InputError(
                        f"pair_items.jsonl has no {slot} garment {name!r}; add it, with its slot."
                    )
        pairs.append((places[str(pair.upper)], places[str(pair.lower)]))
    paired = np.arange(len(rows)) >= len(garments)
    return ClothesSet(folder, rows, paired, np.array(pairs, np.intp).reshape(-1, 2), _split(rows, pairs))


def _garments(path: Path) -> list[GarmentRow]:
    return [row for _, row in read_rows(path, GarmentRow)] if path.exists() else []


def _split(rows: Sequence[GarmentRow], pairs: Sequence[tuple[int, int]]) -> NDArray[np.bool_]:
    """By family. A top follows one of its bottoms, or few pairs would have both garments held out."""
    partners = defaultdict(list)
    for top, bottom in pairs:
        partners[rows[top].family].append(rows[bottom].family)
    return np.array([is_held_out(min(partners[row.family] or [row.family])) for row in rows])
