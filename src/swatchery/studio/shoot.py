"""One labelled photo of one kind of product."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import ndimage

from swatchery.color.spaces import rgb_to_hex
from swatchery.errors import InputError
from swatchery.images.load import Pixels
from swatchery.material import Category, Material
from swatchery.studio import liquids, negatives, palettes, smears, sticks
from swatchery.studio.camera import photograph
from swatchery.studio.chance import pick, weighted
from swatchery.studio.colors import draw_materials
from swatchery.studio.shapes import reading_order
from swatchery.studio.shot import Box, Kind, Props, Shot
from swatchery.studio.sketch import PRINT
from swatchery.studio.stage import Stage, Subject
from swatchery.studio.surfaces import central_median

MAX_PANS = 250
SIZES = range(64, 4097)

# How each kind is drawn, and the odds of each category being sold that way.
_KINDS: dict[Kind, tuple[Callable[[Stage], Subject], dict[str, float]]] = {
    Kind.PALETTE: (palettes.palette, {"eyeshadow": 22, "blush": 1.5, "bronzer": 0.7, "concealer": 0.5}),
    Kind.COMPACT: (palettes.compact, {"eyeshadow": 4, "blush": 4, "bronzer": 2, "foundation": 0.7}),
    Kind.POT: (palettes.pot, {"eyeshadow": 3, "blush": 3, "concealer": 2, "bronzer": 1, "foundation": 0.5}),
    Kind.BULLET: (
        sticks.bullet,
        {"lipstick": 14, "blush": 2, "foundation": 1, "bronzer": 1, "concealer": 0.5},
    ),
    Kind.WAND: (
        liquids.wand,
        {"lipgloss": 5, "lipstick": 4, "concealer": 2.5, "blush": 0.7, "eyeshadow": 0.4},
    ),
    Kind.BOTTLE: (liquids.bottle, {"foundation": 10, "concealer": 1, "blush": 0.6, "bronzer": 0.4}),
    Kind.TUBE: (liquids.tube, {"foundation": 4, "lipgloss": 3, "blush": 2, "concealer": 1, "bronzer": 0.5}),
    Kind.PENCIL: (sticks.pencil, {"lipliner": 7, "eyeshadow": 2, "lipstick": 1}),
    Kind.SMEAR: (smears.smear, dict.fromkeys(Category, 1.0) | {"lipstick": 3, "blush": 3, "lipgloss": 2}),
    Kind.CLOSED: (negatives.closed, {"eyeshadow": 7, "lipstick": 2.5, "foundation": 0.5}),
    Kind.BRUSHES: (negatives.brushes, {"eyeshadow": 1}),
    Kind.ARM: (negatives.arm, {"eyeshadow": 6, "lipstick": 2, "foundation": 1}),
}
NEGATIVES = (Kind.CLOSED, Kind.BRUSHES, Kind.ARM)
_USUAL_COUNTS = (
    2,
    3,
    4,
    4,
    4,
    5,
    6,
    6,
    8,
    8,
    9,
    9,
    9,
    10,
    12,
    12,
    12,
    14,
    15,
    16,
    18,
    18,
    20,
    24,
    25,
    30,
    35,
    40,
)
_LARGE_COUNTS = (42, 48, 54, 60, 63, 72, 88, 96, 120, 144, 180, MAX_PANS)


def shoot(
    rng: Generator,
    kind: Kind | str,
    *,
    size: int = 512,
    materials: Sequence[Material] | None = None,
    category: Category | str | None = None,
    brand: str | None = None,
    props: Props | None = None,
    plain: bool = False,
) -> Shot:
    """Draws a product photo whose long side is `size`. The same state of `rng` gives the same photo.

    A palette takes 2 to 250 `materials` and any other product one; left out, they are drawn to suit the
    category. A `plain` shot is square, upright and clean.
    """
    kind, props = Kind(kind), props or Props()
    _check(kind, size, materials)
    draw, odds = _KINDS[kind]
    sold_as = Category(weighted(rng, odds) if category is None else category)
    shades = list(materials or draw_materials(rng, sold_as, _count(rng, kind, sold_as)))
    has_pans = kind in (Kind.PALETTE, Kind.COMPACT)
    fills: dict[int, Pixels] = {}
    if has_pans and not materials and props.pans and sold_as is Category.EYESHADOW and rng.random() < 0.4:
        fills = {index: _heart_of(pick(rng, props.pans)) for index in range(len(shades))}
        shades = [Material(rgb_to_hex(central_median(fill))) for fill in fills.values()]
    stage = Stage(rng, sold_as, tuple(shades), fills, brand, props, plain)
    subject = draw(stage)
    rgb, labels = photograph(stage, subject, size, balance=not has_pans and kind not in NEGATIVES)
    mask = ((labels > 0) & (labels < PRINT)).astype(np.uint8) * np.uint8(255)
    if kind in NEGATIVES:
        return Shot(rgb, kind, None if category is None else sold_as, None, (), (), mask, ())
    found = _boxes((labels % PRINT).astype(np.uint8), has_pans)
    indices = list(found)
    order = [indices[at] for at in reading_order(np.array(list(found.values())).reshape(-1, 4))]
    boxes = tuple(found[index] for index in order)
    shown = tuple(shades[index] for index in order)
    return Shot(rgb, kind, sold_as, subject.format, shown, boxes, mask, boxes if has_pans else ())


def _check(kind: Kind, size: int, materials: Sequence[Material] | None) -> None:
    if size not in SIZES:
        raise InputError(f"Size is {size}; give a long side from {SIZES[0]} to {SIZES[-1]} pixels.")
    least, most = (2, MAX_PANS) if kind is Kind.PALETTE else (0, 0) if kind in NEGATIVES else (1, 1)
    if materials is not None and not least <= len(materials) <= most:
        wanted = f"{least} to {most}" if least < most else least
        raise InputError(f"A {kind} shot cannot show {len(materials)} materials; give {wanted}.")


def _count(rng: Generator, kind: Kind, category: Category) -> int:
    if kind is not Kind.PALETTE:
        return 1
    if category is not Category.EYESHADOW:
        return pick(rng, (2, 2, 3, 3, 4, 6, 8))
    return pick(rng, _LARGE_COUNTS if rng.random() < 0.07 else _USUAL_COUNTS)


def _heart_of(crop: Pixels) -> Pixels:
    """The part of a pan's crop that is all powder, even when the pan is round."""
    top, left = (int(side * 0.19) for side in crop.shape[:2])
    return crop[top : crop.shape[0] - top, left : crop.shape[1] - left]


def _boxes(labels: NDArray[np.uint8], has_pans: bool) -> dict[int, Box]:
    """By the index of each shade in view: its whole pan, or else its largest patch."""
    if not has_pans and labels.any():
        patches = ndimage.label(labels)[0]
        labels = (patches == np.bincount(patches[labels > 0]).argmax()).view(np.uint8)
    height, width = labels.shape
    return {
        index: (span[1].start / width, span[0].start / height, span[1].stop / width, span[0].stop / height)
        for index, span in enumerate(ndimage.find_objects(labels))
        if span is not None
    }
