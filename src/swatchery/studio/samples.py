"""The demo's catalog: the products of samples.toml, photographed and written as a plain feed."""

import csv
import re
import tomllib
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from swatchery.errors import InputError
from swatchery.material import Material
from swatchery.studio.shoot import NEGATIVES, shoot
from swatchery.studio.shot import Kind, Shot

_SIZE = 640


@dataclass(frozen=True, slots=True)
class Sample:
    """One SKU: its row in the feed, the shot behind each of its images, and the shades that it holds."""

    row: Mapping[str, str]
    shots: tuple[Shot, ...]
    materials: tuple[Material, ...]


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")


def _material(look: str, finish: str) -> Material:
    color, *rest = look.split()
    return Material(color, rest[0] if rest else finish, rest[1] if len(rest) > 1 else None)


def _sample(product: Mapping[str, Any], shade: str, looks: list[str], seed: int) -> Sample:
    product_id = _slug(f"{product['brand']} {product['title']}")
    sku = _slug(f"{product_id} {shade}")
    materials = tuple(_material(look, product.get("finish", "matte")) for look in looks)
    # Seeded by product, so that all of its shades come in the same packaging.
    design = [seed, zlib.crc32(product_id.encode())]
    shots = tuple(
        shoot(
            np.random.default_rng(design),
            kind,
            size=_SIZE,
            materials=None if Kind(kind) in NEGATIVES else materials,
            category=product["category"] or None,
            brand=product["brand"],
            plain=True,
        )
        for kind in product["photos"]
    )
    row = {
        "sku": sku,
        "product_id": product_id,
        "title": product["title"],
        "brand": product["brand"],
        "category": product["category"],
        "shade": shade,
        "description": product["description"],
        "price": f"{product['price']:.2f}",
        "currency": "USD",
        "in_stock": "false" if shade in product.get("sold_out", ()) else "true",
        "link": "",
        "images": "|".join(f"photos/{sku}-{number}.jpg" for number in range(1, len(shots) + 1)),
    }
    return Sample(row, shots, materials)


def samples(*, seed: int = 0) -> Iterator[Sample]:
    """Each SKU that `sample_catalog` writes for this seed, with its truth."""
    source = files(__package__).joinpath("samples.toml").read_text(encoding="utf-8")
    for product in tomllib.loads(source)["products"]:
        if "shades" in product:
            for shade, look in product["shades"].items():
                yield _sample(product, shade, [look], seed)
        else:
            yield _sample(product, "", product.get("pans", []), seed)


def sample_catalog(folder: str | PathLike[str], *, seed: int = 0) -> Path:
    """Writes `products.csv` and its `photos` into a folder, and returns the CSV's path."""
    feed = Path(folder) / "products.csv"
    rows = []
    try:
        (feed.parent / "photos").mkdir(parents=True, exist_ok=True)
        for sample in samples(seed=seed):
            rows.append(sample.row)
            for name, shot in zip(sample.row["images"].split("|"), sample.shots, strict=True):
                Image.fromarray(shot.rgb).save(feed.parent / name, quality=93, subsampling=0)
        with feed.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from error
    return feed
