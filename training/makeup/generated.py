"""The studio's photos as training examples, drawn once and kept on disk."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle
from pathlib import Path

import cv2
import numpy as np

from swatchery.extract.framing import border_color, crop
from swatchery.images.load import Pixels
from swatchery.material import Category
from swatchery.studio import Kind, Props, shoot, surface
from swatchery.studio.colors import draw_materials
from training.makeup.examples import Example

SINGLES = (Kind.COMPACT, Kind.POT, Kind.BULLET, Kind.WAND, Kind.BOTTLE, Kind.TUBE, Kind.PENCIL, Kind.SMEAR)
OWN_MIX = {Kind.PALETTE: 26, Kind.CLOSED: 12, Kind.ARM: 2, Kind.BRUSHES: 2} | dict.fromkeys(SINGLES, 6)
PROPS_MIX = {Kind.PALETTE: 26, Kind.CLOSED: 6, Kind.COMPACT: 4}


def _shot(rng: np.random.Generator, kind: Kind, props: Props | None) -> Example:
    shot = shoot(rng, kind, size=512 if kind is Kind.PALETTE else 384, props=props)
    example = Example(
        "",
        f"generated-{kind}",
        shot.rgb,
        shows_shade=bool(shot.materials),
        clean=(0.9 if min(border_color(shot.rgb)) > 225 else 0.5) if shot.materials else 0.0,
        count=len(shot.materials) or None,
        boxes=np.array(shot.pan_boxes).reshape(-1, 4),
        category=shot.category,
        format=shot.format,
    )
    if len(shot.materials) != 1:
        return example
    (material,) = shot.materials
    finish = None if props else material.finish
    return replace(example, color=material.color, label="generated", mask=shot.mask, finish=finish)


def _chip(rng: np.random.Generator) -> Example:
    """A swatch that fills the picture, which shops often give as a variant's photo."""
    category = Category(rng.choice(list(Category)))
    (material,) = draw_materials(rng, category, 1)
    rgb = surface(rng, material, *rng.integers(48, 256, 2))
    if rng.random() < 0.3:
        rgb = cv2.blur(rgb, (99, 99))
    mask = np.full(rgb.shape[:2], 255, np.uint8)
    return Example(
        "",
        "generated-chip",
        rgb,
        shows_shade=True,
        count=1,
        color=material.color,
        label="generated",
        mask=mask,
    )


def _repacked(example: Example, change: Callable[[Pixels, str], Pixels]) -> Example:
    mask = None if example.mask is None else change(example.mask, ".png")
    return replace(example, rgb=change(example.rgb, ".jpg"), mask=mask)


def _encode(pixels: Pixels, suffix: str) -> Pixels:
    return cv2.imencode(suffix, pixels[..., ::-1] if pixels.ndim == 3 else pixels)[1]


def _decode(data: Pixels, suffix: str) -> Pixels:
    return cv2.imdecode(data, cv2.IMREAD_COLOR_RGB if suffix == ".jpg" else cv2.IMREAD_GRAYSCALE)


def _pool(path: Path, count: int, mix: dict[Kind, int], props: Props | None) -> Iterator[Example]:
    if not path.exists():
        rng = np.random.default_rng(int(props is None))
        kinds = [kind for kind, share in mix.items() for _ in range(share)]
        shots = (_shot(rng, kinds[index % len(kinds)], props) for index in range(count))
        chips = (_chip(rng) for _ in range(0 if props else count // 40))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps([_repacked(example, _encode) for example in chain(shots, chips)]))
    return (_repacked(example, _decode) for example in pickle.loads(path.read_bytes()))


def generated_examples(cache: Path, count: int, real: Sequence[Example]) -> Iterator[Example]:
    """`count` photos that owe nothing to real ones, then half as many with pans and lids from `real`."""
    yield from _pool(cache / f"own-{count}.pickle", count, OWN_MIX, None)
    seen = [example for example in real if not example.held_out]
    pans = [
        crop(e.rgb, box) for e in seen if e.boxes is not None and "tilted" not in e.tags for box in e.boxes
    ]
    if pans:
        pictures = [example.rgb for example in seen if example.shows_shade is False]
        props = Props([pan for pan in pans if min(pan.shape[:2]) >= 28], pictures)
        yield from _pool(cache / f"mixed-{count}.pickle", count // 2, PROPS_MIX, props)


def fresh_examples(seed: int) -> Iterator[Example]:
    """An endless run of photos that are in no training pool."""
    rng = np.random.default_rng([2, seed])
    return (_shot(rng, kind, None) for kind in cycle((*SINGLES, Kind.PALETTE, Kind.PALETTE)))
