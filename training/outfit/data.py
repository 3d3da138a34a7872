"""The labelled photos in a data folder, and which of them are kept out of training."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from PIL import Image

from swatchery.images.load import Pixels, load_image

Part = Literal["train", "tune", "test"]


@dataclass(frozen=True, slots=True)
class Photo:
    folder: Path
    row: dict[str, Any]

    @property
    def rgb(self) -> Pixels:
        return load_image(self.folder / self.row["image"], at_least=512).rgb

    @property
    def mask(self) -> Pixels:
        with Image.open(self.folder / self.row["mask"]) as mask:
            return np.asarray(mask.resize(self.rgb.shape[1::-1], Image.Resampling.NEAREST))


def part_of(key: str) -> Part:
    """By a hash of the name, so that adding photos moves none from one part to another."""
    bucket = zlib.crc32(f"outfit {key}".encode()) % 100
    return "test" if bucket < 16 else "tune" if bucket < 24 else "train"


def photos(table: Path, *parts: Part) -> list[Photo]:
    """The rows of a `.jsonl` table that fall in `parts`. A table that is absent has none."""
    if not table.exists():
        return []
    rows = map(json.loads, table.read_text(encoding="utf-8").splitlines())
    return [
        Photo(table.parent, row)
        for row in rows
        if part_of(row.get("group") or row.get("person") or row["id"]) in parts
    ]


def without_clothes(data: Path, *parts: Part) -> dict[str, list[Photo]]:
    """Makeup products, and portraits whose middle (see `face_close_up`) shows only a face."""
    return {
        "makeup": photos(data / "makeup/shades.jsonl", *parts)
        + photos(data / "makeup/palettes.jsonl", *parts),
        "faces": photos(data / "faces/people.jsonl", *parts),
    }


def face_close_up(photo: Photo) -> Pixels:
    rgb = photo.rgb
    height, width = rgb.shape[:2]
    if photo.row.get("dataset") == "ymu":  # already cropped to the face
        return rgb
    return rgb[height // 10 : height * 3 // 4, width // 5 : width * 4 // 5]
