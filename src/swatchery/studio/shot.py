"""What the studio is asked for, and what it returns."""

from collections.abc import Sequence
from dataclasses import dataclass

from swatchery.images.load import Pixels
from swatchery.material import Category, Format, Material, Vocabulary

Box = tuple[float, float, float, float]


class Kind(Vocabulary):
    """What a photo shows. The last three show no shade."""

    PALETTE = "palette"
    COMPACT = "compact"
    POT = "pot"
    BULLET = "bullet"
    WAND = "wand"
    BOTTLE = "bottle"
    TUBE = "tube"
    PENCIL = "pencil"
    SMEAR = "smear"
    CLOSED = "closed"
    BRUSHES = "brushes"
    ARM = "arm"


@dataclass(frozen=True, slots=True)
class Props:
    """Real RGB pixels to mix in: crops of single pans, and any photos for backdrops and lids."""

    pans: Sequence[Pixels] = ()
    pictures: Sequence[Pixels] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Shot:
    """A photo and its truth.

    `boxes` holds one xyxy box for each material, in fractions of the picture and in reading order;
    `pan_boxes` repeats them when the shades are pans. `mask` is 255 where the product itself shows.
    A pan filled from `Props` has a true colour but no known finish, and is called matte.
    """

    rgb: Pixels
    kind: Kind
    category: Category | None
    format: Format | None
    materials: tuple[Material, ...]
    boxes: tuple[Box, ...]
    mask: Pixels
    pan_boxes: tuple[Box, ...]
