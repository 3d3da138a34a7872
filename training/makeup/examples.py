"""Labelled photos for the extraction recipes, read from a folder in the layout of docs/evaluate.md."""

import json
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.evaluation.split import brand_group, is_held_out
from swatchery.extract.framing import crop, find_subject, resize
from swatchery.images.load import Pixels, load_image
from swatchery.words import read_words

EXTRA = tomllib.loads(Path(__file__).with_name("extra_labels.toml").read_text())


@dataclass(frozen=True)
class Example:
    """One photo and whatever is known of it; None is unknown."""

    name: str
    origin: str
    """shade, palette, gallery, negative or unrelated; `generated-KIND` for the studio's."""
    rgb: Pixels
    group: str = ""
    held_out: bool = False
    shows_shade: bool | None = None
    clean: float | None = None
    """How fit it is to be a listing's best image, 0 to 1."""
    count: int | None = None
    boxes: Floats | None = None
    """Of pans; empty when there is none."""
    color: str | None = None
    label: str | None = None
    mask: Pixels | None = None
    category: str | None = None
    format: str | None = None
    finish: str | None = None
    tags: tuple[str, ...] = ()

    def trimmed(self, longest: int) -> "Example":
        """Cropped to the subject as extraction crops it, and no larger than needed."""
        part = find_subject(self.rgb)
        height, width = crop(self.rgb, part).shape[:2]
        scale = min(1, longest / max(height, width))
        size = max(round(width * scale), 2), max(round(height * scale), 2)
        extent = (part[2] - part[0], part[3] - part[1]) * 2
        return replace(
            self,
            rgb=resize(crop(self.rgb, part), *size),
            mask=None if self.mask is None else resize(crop(self.mask, part), *size),
            boxes=None if self.boxes is None else np.clip((self.boxes - part[:2] * 2) / extent, 0, 1),
        )


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def _photo(folder: Path, image: str, origin: str, group: str, **labels: Any) -> Example:  # noqa: ANN401
    return Example(
        Path(image).stem, origin, load_image(folder / image).rgb, group, is_held_out(group), **labels
    )


def shades(folder: Path) -> Iterator[Example]:
    extra_format = {name: kind for kind in ("powder", "cream", "stick", "liquid") for name in EXTRA[kind]}
    for row in rows(folder / "shades.jsonl"):
        words = read_words(row["title"], product_type=row["category"])
        yield _photo(
            folder,
            row["image"],
            "shade",
            brand_group(row["brand"]),
            shows_shade=True,
            clean=1.0,
            count=1,
            color=row["hex"],
            label=row["label"],
            category=row["category"],
            format=row["format"] or extra_format.get(Path(row["image"]).stem),
            finish=row["finish"] or words.finish,
        )


def palettes(folder: Path) -> Iterator[Example]:
    for row in rows(folder / "palettes.jsonl"):
        count = row["shade_count"]
        boxes = row["boxes"] if count else []
        yield _photo(
            folder,
            row["image"],
            "palette" if count else "negative",
            row["source"],
            shows_shade=count > 0,
            clean=(0.4 if "cluttered" in row["tags"] else 0.7 if row["hard"] else 1.0) if count else 0.0,
            count=count or None,
            boxes=None if boxes is None else np.array(boxes, dtype=float).reshape(-1, 4),
            category="eyeshadow" if count else None,
            format=row["format"],
            tags=(*row["tags"], *(["hard"] if row["hard"] else [])),
        )


def galleries(folder: Path) -> Iterator[Example]:
    for row in rows(folder / "listings.jsonl"):
        for index, image in enumerate(row["images"]):
            name, best = Path(image).stem, index in row["acceptable"]
            if name in EXTRA["other_shade"]:
                continue
            shows = None if name in EXTRA["unclear"] else best or name in EXTRA["shows_shade"]
            yield _photo(
                folder,
                image,
                "gallery",
                brand_group(row["brand"]),
                shows_shade=shows,
                clean=float(best),
                count=1 if shows else None,
                category=row["category"] if shows else None,
                tags=(row["id"],),
            )


def unrelated(data: Path) -> Iterator[Example]:
    """Openly licensed faces and clothes: photos with no shade, and backdrops for the studio."""
    for table, datasets, step in (
        ("faces/people.jsonl", {"london"}, 3),
        ("clothes/garments.jsonl", {"cc0"}, 3),
        ("clothes/parsing.jsonl", {"ccp"}, 6),
    ):
        for row in [row for row in rows(data / table) if row["dataset"] in datasets][::step]:
            folder, group = (data / table).parent, row.get("person", row["id"])
            yield _photo(
                folder, row["image"], "unrelated", group, shows_shade=False, clean=0.0, boxes=np.empty((0, 4))
            )


def real_examples(data: Path) -> list[Example]:
    folder = data / "makeup"
    return [*shades(folder), *palettes(folder), *galleries(folder), *unrelated(data)]
