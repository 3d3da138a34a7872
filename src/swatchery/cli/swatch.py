"""Shades in the terminal: a patch of the true colour whose texture shows the finish."""

from typing import TYPE_CHECKING

from swatchery.cli.output import console
from swatchery.material import Finish, Material

if TYPE_CHECKING:
    from rich.text import Text

# For each cell: its character, and how far its ground is lit towards white (or, if negative, shaded).
_TEXTURES: dict[Finish, tuple[str, tuple[float, ...]]] = {
    Finish.MATTE: ("      ", (0, 0, 0, 0, 0, 0)),
    Finish.SATIN: ("      ", (0, 0.06, 0.12, 0.06, 0, 0)),
    Finish.GLOSS: (" ╱╱   ", (0, 0.1, 0.1, 0, 0, 0)),
    Finish.SHIMMER: ("· · · ", (0, 0.08, 0.16, 0.08, 0, 0)),
    Finish.METALLIC: ("      ", (-0.25, 0, 0.4, 0.15, 0, -0.25)),
    Finish.GLITTER: ("*·˖*·*", (0, 0, 0, 0, 0, 0)),
}


def patch(material: Material) -> "Text":
    """Six cells of colour, or nothing where colour cannot be shown."""
    from rich.text import Text

    screen = console()
    if screen.color_system is None or screen.no_color:
        return Text()
    marks, lights = _TEXTURES[material.finish]
    ink = material.sparkle_color or _lit(material.color, 0.7)
    cells = zip(marks, lights, strict=True)
    return Text.assemble(*((mark, f"{ink} on {_lit(material.color, light)}") for mark, light in cells))


def swatch(material: Material) -> "Text":
    """The patch and the words for it; when piped, the words alone."""
    text = patch(material)
    sparkle = f", {material.sparkle_color} sparkle" if material.sparkle_color else ""
    return text.append(f"{' ' if text else ''}{material.color} {material.finish}{sparkle}")


def _lit(color: str, amount: float) -> str:
    target = 255 if amount > 0 else 0
    return (
        "#" + bytes(round(level + (target - level) * abs(amount)) for level in bytes.fromhex(color[1:])).hex()
    )
