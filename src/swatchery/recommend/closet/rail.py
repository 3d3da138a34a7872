"""Many garments as arrays, a row each."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.describe.attributes import ABOVE_THE_WAIST, SPANS
from swatchery.clothes.describe.dye import Array
from swatchery.clothes.describe.reading import SLOT_OF_CATEGORY, Reading
from swatchery.color.spaces import hex_to_lab

IMPOSSIBLE = -25.0
"""The cost of a value that has no chance at all."""
_STARTS = [span.start for span in SPANS.values()]
SIZES = [span.stop - span.start for span in SPANS.values()]


@dataclass(frozen=True, slots=True)
class Rail:
    beliefs: Array
    costs: Array
    """The log of each value's chance over that of its attribute's likeliest value."""
    cues: Array
    """For the feature-occasion potential: the log odds of each style, the teacher's leanings, and 1."""
    features: Array
    dyes: Array
    lab: Array

    @classmethod
    def of(cls, readings: Sequence[Reading]) -> "Rail":
        beliefs, leanings, features, dyes = (
            np.array([getattr(reading, name) for reading in readings], np.float32)
            for name in ("beliefs", "leanings", "features", "dyes")
        )
        logs = np.log(beliefs + np.float32(np.exp(IMPOSSIBLE)))
        costs = logs - np.maximum.reduceat(logs, _STARTS, axis=1).repeat(SIZES, axis=1)
        # A bottom has no neckline or sleeve: no value can be believed, and none is worth anything.
        bottoms = slot_chances(beliefs).argmax(axis=1) == 1
        for name in ABOVE_THE_WAIST:
            beliefs[bottoms, SPANS[name]] = 0
        styles = 0.01 + 0.98 * beliefs[:, SPANS["style"]]
        cues = np.column_stack([np.log(styles / (1 - styles)), leanings, np.ones(len(beliefs), np.float32)])
        lab = hex_to_lab(reading.swatch for reading in readings).astype(np.float32)
        return cls(beliefs, costs, cues, features, dyes, lab)

    def __len__(self) -> int:
        return len(self.beliefs)

    def __getitem__(self, rows: NDArray[Any]) -> "Rail":
        return Rail(*(getattr(self, field.name)[rows] for field in fields(self)))

    @property
    def applies(self) -> Array:
        """Garments x attributes: 1 where the garment has that attribute."""
        return (np.add.reduceat(self.beliefs, _STARTS, axis=1) > 0).astype(np.float32)


def slot_chances(beliefs: Array) -> Array:
    """In the order of `Slot`."""
    return np.asarray(beliefs[..., SPANS["category"]] @ np.eye(3, dtype=np.float32)[SLOT_OF_CATEGORY])
