"""A whole set of makeup, as one value."""

from collections.abc import Sequence
from dataclasses import dataclass

from swatchery.errors import InputError
from swatchery.material import Finish, Material, Vocabulary

Shade = Material | str
"""A material, or a hex colour that takes the product's usual finish and coverage."""
MOST_EYE_SHADES = 4


class Style(Vocabulary):
    WASH = "wash"
    CREASE = "crease"
    SMOKY = "smoky"
    HALO = "halo"
    CUT_CREASE = "cut_crease"


_USUAL = {
    "lipstick": (Finish.SATIN, 1.0),
    "eyeshadow": (Finish.MATTE, 1.0),
    "foundation": (Finish.SATIN, 0.7),
    "blush": (Finish.MATTE, 1.0),
    "gloss": (Finish.GLOSS, 0.35),
    "liner": (Finish.MATTE, 1.0),
}


@dataclass(frozen=True, slots=True, init=False)
class Makeup:
    lipstick: Material | None
    eyeshadow: tuple[Material, ...]
    """One shade or a whole palette, from which the style takes what it needs."""
    foundation: Material | None
    blush: Material | None
    gloss: Material | None
    """Worn over the lipstick, and wet whatever its finish."""
    liner: Material | None
    style: Style
    """Unless given, a wash for one shade and a crease look for more."""
    eye_shades: int
    """The most shades to take from the palette."""

    def __init__(
        self,
        lipstick: Shade | None = None,
        eyeshadow: Shade | Sequence[Shade] | None = None,
        foundation: Shade | None = None,
        blush: Shade | None = None,
        *,
        gloss: Shade | None = None,
        liner: Shade | None = None,
        style: Style | str | None = None,
        eye_shades: int = MOST_EYE_SHADES,
    ) -> None:
        if eye_shades not in range(1, MOST_EYE_SHADES + 1):
            raise InputError(f"eye_shades is {eye_shades!r}; give a number from 1 to {MOST_EYE_SHADES}.")
        singles = {
            "lipstick": lipstick,
            "foundation": foundation,
            "blush": blush,
            "gloss": gloss,
            "liner": liner,
        }
        for product, shade in singles.items():
            object.__setattr__(self, product, None if shade is None else _material(product, shade))
        if eyeshadow is None:
            eyeshadow = ()
        elif isinstance(eyeshadow, str) or not isinstance(eyeshadow, Sequence):
            eyeshadow = [eyeshadow]
        palette = tuple(_material("eyeshadow", shade) for shade in eyeshadow)
        usual = Style.CREASE if min(len(palette), eye_shades) > 1 else Style.WASH
        object.__setattr__(self, "eyeshadow", palette)
        object.__setattr__(self, "style", usual if style is None else Style(style))
        object.__setattr__(self, "eye_shades", int(eye_shades))


def _material(product: str, shade: object) -> Material:
    if isinstance(shade, Material):
        return shade
    if isinstance(shade, str):
        finish, coverage = _USUAL[product]
        return Material(shade, finish, coverage=coverage)
    raise InputError(f"Give the {product} as a Material or a hex colour, not {type(shade).__name__}.")
