"""What the match maker returns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import overload

from swatchery.clothes.garment import ColorShare
from swatchery.recommend.results import Match
from swatchery.tryon.makeup import Style


@dataclass(frozen=True, slots=True)
class Look:
    """A part is missing only when the catalog has nothing wearable for it, as `Looks.notes` then says."""

    name: str
    """Such as "Gold eyes, berry lip"."""
    kind: str
    """The rules' word for it, such as `tonal`; `nearest` when the catalog lacks the shades that they name."""
    reason: str
    eyeshadow: tuple[Match, ...]
    """The lid's shade and then any for the crease, from the same palette where it has one."""
    lip: Match | None
    blush: Match | None
    style: Style

    @property
    def products(self) -> tuple[Match, ...]:
        return tuple(match for match in (*self.eyeshadow, self.lip, self.blush) if match)


@dataclass(frozen=True, slots=True)
class Looks(Sequence[Look]):
    """A sequence of looks, best first, with what they were chosen for."""

    looks: tuple[Look, ...]
    colors: tuple[ColorShare, ...]
    """The outfit's, largest first."""
    outfit: str
    """The rules' name for its leading colour, such as `navy`, or `multicoloured`."""
    shiny: bool
    sequinned: bool
    occasion: str | None
    skin_color: str | None
    notes: tuple[str, ...]
    """What a shopper should be told, such as that the catalog has no blush."""

    def __len__(self) -> int:
        return len(self.looks)

    def __iter__(self) -> Iterator[Look]:
        return iter(self.looks)

    @overload
    def __getitem__(self, index: int) -> Look: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Look, ...]: ...
    def __getitem__(self, index: int | slice) -> Look | tuple[Look, ...]:
        return self.looks[index]
