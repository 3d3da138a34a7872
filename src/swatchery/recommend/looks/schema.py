"""The entries that a rules file may hold. looks.toml and docs/outfit-match.md say what each means."""

from typing import Annotated

from msgspec import Meta, Struct

from swatchery.clothes.garment import Slot
from swatchery.material import Finish
from swatchery.tryon.makeup import Style

Boldness = Annotated[int, Meta(ge=1, le=3)]
Amount = Annotated[float, Meta(ge=0, le=360)]
Weight = Annotated[float, Meta(gt=0, le=100)]
Span = tuple[Amount, Amount]
Finishes = Annotated[tuple[Finish, ...], Meta(min_length=1)]


class Entry(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Shade(Entry, frozen=True, kw_only=True):
    colors: str | tuple[str, ...]
    boldness: Boldness = 1
    finishes: tuple[Finish, ...] = ()
    pin: str | tuple[str, ...] = ()


class Lip(Shade, frozen=True, kw_only=True):
    blush: str


class Eyes(Shade, frozen=True, kw_only=True):
    crease: str | None = None
    style: Style = Style.CREASE


class Crease(Entry, frozen=True, kw_only=True):
    colors: str | tuple[str, ...]


class Region(Entry, frozen=True, kw_only=True):
    lightness: Span = (0, 100)
    chroma: Span = (0, 200)
    hue: Span = (0, 360)

    @property
    def hue_span(self) -> float:
        return (self.hue[1] - self.hue[0]) % 360 or 360


class Wearable(Region, frozen=True, kw_only=True):
    finishes: Finishes
    contrast: Amount = 0
    lift: Amount = 100
    not_named: str = ""


class Wearables(Entry, frozen=True, kw_only=True):
    lips: Wearable
    eyes: Wearable
    blushes: Wearable


class Recipe(Entry, frozen=True, kw_only=True):
    kind: str
    eyes: str
    lip: str
    why: Annotated[str, Meta(min_length=1)]
    style: Style | None = None
    pin: str | tuple[str, ...] = ()


class Family(Region, frozen=True, kw_only=True):
    looks: tuple[Recipe, ...]
    also: tuple[Region, ...] = ()
    pull: Weight = 1


class Multicolored(Entry, frozen=True, kw_only=True):
    hues: Annotated[int, Meta(ge=2)]
    chroma: Amount
    share: Annotated[float, Meta(ge=0, le=1)]
    apart: Amount
    why: str
    looks: tuple[Recipe, ...]


class Anything(Entry, frozen=True, kw_only=True):
    looks: Annotated[tuple[Recipe, ...], Meta(min_length=1)]


class Cloth(Entry, frozen=True, kw_only=True):
    looks: Annotated[int, Meta(ge=0)]
    finishes: Finishes
    why: str = ""


class Cloths(Entry, frozen=True, kw_only=True):
    sequinned: Cloth
    shiny: Cloth


class Occasion(Entry, frozen=True, kw_only=True):
    boldest: Boldness = 3
    aim: Boldness | None = None
    never: tuple[Finish, ...] = ()
    style: Style | None = None
    why: str = ""
    words: str = ""


class Matching(Entry, frozen=True, kw_only=True):
    reach: Weight
    echo: Amount
    undertone: Amount
    vivid: Weight
    slots: dict[Slot, Weight]


def listed(values: str | tuple[str, ...]) -> tuple[str, ...]:
    """One value needs no brackets."""
    return (values,) if isinstance(values, str) else values
