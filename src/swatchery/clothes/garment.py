"""What outfit parsing returns."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from swatchery.material import Vocabulary


class Slot(Vocabulary):
    """Where a garment is worn. In this order, the slots are 1, 2 and 3 in an outfit's mask."""

    UPPER = "upper"
    LOWER = "lower"
    FULL = "full"

    @property
    def label(self) -> int:
        """This slot's value in `Outfit.mask`."""
        return list(Slot).index(self) + 1


@dataclass(frozen=True, slots=True)
class ColorShare:
    color: str
    """Lower-case sRGB `#rrggbb`."""
    share: float
    """Of the garment's area, 0..1."""


@dataclass(frozen=True, slots=True)
class Garment:
    """Everything worn in one slot: a jacket and the shirt under it are one garment."""

    slot: Slot
    palette: tuple[ColorShare, ...]
    """One to five colours, largest first. The shares sum to 1."""
    share: float
    """Of the area of all the clothes, 0..1."""
    box: tuple[float, float, float, float]
    """x0, y0, x1, y1 as fractions of the upright image."""
    shiny: bool = False
    """Satin, leather, metallic cloth or sequins."""
    sequinned: bool = False


@dataclass(frozen=True, slots=True)
class Outfit:
    mask: NDArray[np.uint8] = field(repr=False, compare=False)
    """The upright image's size: 0 background, 1 upper, 2 lower, 3 full body."""
    garments: tuple[Garment, ...]
    """At most one a slot, largest first."""
