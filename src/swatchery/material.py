"""What a shade looks like, and the words that describe a product."""

from dataclasses import dataclass
from enum import StrEnum

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError


class Vocabulary(StrEnum):
    """A closed set of words that forgives case and spacing, and lists itself when given another word."""

    @classmethod
    def _missing_(cls, value: object) -> "Vocabulary":
        wanted = "".join(filter(str.isalnum, str(value).lower()))
        for member in cls:
            if member.replace("_", "") == wanted:
                return member
        raise InputError(f"{value!r} is not a known {cls.__name__.lower()}; use one of {', '.join(cls)}.")


class Finish(Vocabulary):
    MATTE = "matte"
    SATIN = "satin"
    GLOSS = "gloss"
    SHIMMER = "shimmer"
    METALLIC = "metallic"
    GLITTER = "glitter"


class Format(Vocabulary):
    POWDER = "powder"
    CREAM = "cream"
    STICK = "stick"
    LIQUID = "liquid"


class Category(Vocabulary):
    EYESHADOW = "eyeshadow"
    LIPSTICK = "lipstick"
    LIPGLOSS = "lipgloss"
    LIPLINER = "lipliner"
    FOUNDATION = "foundation"
    CONCEALER = "concealer"
    BLUSH = "blush"
    BRONZER = "bronzer"


@dataclass(frozen=True, slots=True, init=False)
class Material:
    """A shade's appearance: sRGB colours as lower-case `#rrggbb`, and coverage from 0 (clear) to 1."""

    color: str
    finish: Finish
    sparkle_color: str | None
    coverage: float

    def __init__(
        self,
        color: str,
        finish: Finish | str = Finish.MATTE,
        sparkle_color: str | None = None,
        coverage: float = 1.0,
    ) -> None:
        if not 0 <= coverage <= 1:
            raise InputError(f"Coverage is {coverage}; give a number from 0 (clear) to 1 (opaque).")
        sparkle = None if sparkle_color is None else normalize_hex(sparkle_color)
        object.__setattr__(self, "color", normalize_hex(color))
        object.__setattr__(self, "finish", Finish(finish))
        object.__setattr__(self, "sparkle_color", sparkle)
        object.__setattr__(self, "coverage", float(coverage))
