"""Every training picture, with its labels, and DINOv2's tokens for it, cached on disk."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from swatchery.clothes.describe.view import cut_out, tokens_of, view_of
from swatchery.clothes.garment import Slot
from swatchery.evaluation.backdrop import without_backdrop
from swatchery.images.load import Pixels, load_image

Row = dict[str, Any]

_WORN_PHOTOS = 400
_NEGATIVES = 100
_WORN = {
    Slot.UPPER: {
        "coat": "coat", "blazer": "blazer", "suit": "blazer", "jacket": "jacket", "cardigan": "cardigan",
        "cape": None, "vest": None, "sweater": "sweater", "jumper": "sweater", "sweatshirt": "sweatshirt",
        "blouse": "blouse", "shirt": "shirt", "t-shirt": "t-shirt",
    },
    Slot.LOWER: {
        "skirt": "skirt", "shorts": "shorts", "jeans": "jeans", "pants": "trousers", "leggings": "leggings",
    },
    Slot.FULL: {"dress": "dress", "romper": "jumpsuit"},
}  # fmt: skip
"""From a street photo's list of garments to a slot's category: the outermost first."""


def read_table(table: Path) -> list[Row]:
    """A table that is absent has no rows, so the recipe runs on whichever of them a shop has."""
    lines = table.read_text(encoding="utf-8").splitlines() if table.exists() else []
    return [json.loads(line) for line in lines]


def pictures(data: Path) -> Iterator[tuple[Row, Pixels]]:
    """Each row gains a `kind`: photo, white or grey (masked), paired, worn, nothing or mirrored."""
    clothes = data / "clothes"
    for row in read_table(clothes / "garments.jsonl"):
        yield row | {"kind": "photo"}, _pixels(clothes, row)
    for row in read_table(clothes / "pair_items.jsonl"):
        rgb, row = _pixels(clothes, row), row | {"dataset": "pairs"}
        yield row | {"kind": "paired"}, rgb
        yield row | {"kind": "white"}, without_backdrop(rgb, 255)
        yield row | {"kind": "grey"}, without_backdrop(rgb, 128)
    for row in _spread(read_table(clothes / "parsing.jsonl"), _WORN_PHOTOS):
        yield from _worn(clothes, row)
    for table in ("makeup/shades.jsonl", "makeup/palettes.jsonl"):
        for row in _spread(read_table(data / table), _NEGATIVES):
            yield {"id": row["image"], "kind": "nothing", "dataset": "makeup"}, _pixels(data / "makeup", row)
    for row in _spread([r for r in read_table(data / "faces/people.jsonl") if r.get("dataset") == "ymu"], 40):
        yield {"id": row["image"], "kind": "nothing", "dataset": "faces"}, _pixels(data / "faces", row)
    yield from mirrored(clothes)


def mirrored(clothes: Path) -> Iterator[tuple[Row, Pixels]]:
    """The labelled photos again, each mirrored and cropped a little."""
    random = np.random.default_rng(0)
    for row in read_table(clothes / "garments.jsonl"):
        rgb = _pixels(clothes, row)[:, ::-1]
        (top, left), (bottom, right) = (random.uniform(0, 0.07, (2, 2)) * rgb.shape[:2]).astype(int)
        yield row | {"kind": "mirrored"}, np.array(rgb[top : -bottom or None, left : -right or None])


def cache_views(data: Path, cache: Path) -> None:
    rows, views = zip(*((row, view_of(rgb)) for row, rgb in pictures(data)), strict=True)
    (cache / "rows.json").write_text(json.dumps(rows), encoding="utf-8")
    np.save(cache / "views.npy", np.stack(views))


def cache_tokens(cache: Path) -> None:
    views = np.load(cache / "views.npy", mmap_mode="r")
    shape = len(views), *tokens_of(views[0]).shape
    tokens = np.lib.format.open_memmap(cache / "tokens.part", "w+", np.float16, shape)
    for index, view in enumerate(views):
        tokens[index] = tokens_of(view)
    tokens.flush()
    (cache / "tokens.part").rename(cache / "tokens.npy")


def _worn(folder: Path, row: Row) -> Iterator[tuple[Row, Pixels]]:
    rgb = _pixels(folder, row)
    with Image.open(folder / row["mask"]) as image:
        mask = np.asarray(image.resize(rgb.shape[1::-1], Image.Resampling.NEAREST))
    for slot, names in _WORN.items():
        if np.count_nonzero(mask == slot.label) > 0.25 * np.count_nonzero(mask):
            category = next((names[name] for name in names if name in row["garments"]), None)
            labels = {"id": row["id"], "kind": "worn", "dataset": "worn", "slot": slot, "category": category}
            yield labels, cut_out(rgb, mask == slot.label)


def _pixels(folder: Path, row: Row) -> Pixels:
    return load_image(folder / row["image"], at_least=256).rgb


def _spread(rows: list[Row], count: int) -> list[Row]:
    return [rows[index] for index in np.random.default_rng(0).permutation(len(rows))[:count]]
