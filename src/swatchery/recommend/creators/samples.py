"""A few creators for the demo, drawn from numbers and marked as samples."""

import math
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from importlib.resources import files
from typing import Any

import cv2
import numpy as np

from swatchery.color.spaces import hex_to_lab, hex_to_rgb
from swatchery.face.crop import Array
from swatchery.face.eyes.align import SIDE, to_pixels
from swatchery.face.eyes.embed import average_outline
from swatchery.face.eyes.look import EyeLook
from swatchery.face.eyes.measure import IRIS_LAB, MEASURES, SKIN_LAB, Measure
from swatchery.face.eyes.sight import Sighting
from swatchery.images.load import Pixels
from swatchery.recommend.creators.entry import Entry
from swatchery.recommend.creators.library import CreatorLibrary
from swatchery.recommend.creators.results import Creator, Tutorial

_DRAWN = 3 * SIDE


def add_sample_creators(library: CreatorLibrary) -> list[Creator]:
    """Their tutorials use the catalog's nearest eyeshadows, so ingest first. Safe to repeat."""
    added: list[Creator] = []
    for sample in tomllib.loads(files(__package__).joinpath("samples.toml").read_text("utf-8"))["samples"]:
        title, look = sample["tutorial"].pop("title"), EyeLook(**sample["tutorial"], worn=True)
        shades = library.recreate(look, 1)
        skus = tuple(match.sku for match in shades.palette or (*shades.lid, *shades.crease, *shades.outer))
        tutorial = Tutorial(title, f"https://example.com/sample-tutorial-{len(added) + 1}", skus, look)
        entry = replace(
            Entry.checked(sample["name"], "A drawing of nobody", sample["id"], tutorials=[tutorial]),
            sample=True,
        )
        library.store.amend(entry.id, partial(entry.merged, [_sighting(sample)]))
        added.append(library.record(entry.id).creator)
    return added


def _sighting(sample: Mapping[str, Any]) -> Sighting:
    measures = np.zeros(MEASURES, np.float32)
    for name, value in {**sample["measures"], "span": 135}.items():
        measures[Measure[name.upper()]] = value
    measures[IRIS_LAB], measures[SKIN_LAB] = hex_to_lab([sample["iris"], sample["skin"]])
    return Sighting(np.stack([_draw(sample, **sample["measures"])] * 2), average_outline(), measures)


def _draw(
    sample: Mapping[str, Any], openness: float, tilt: float, spacing: float, brow: float, crease: float
) -> Pixels:
    """One eye in the standard frame."""
    skin, iris, hair = hex_to_rgb([sample["skin"], sample["iris"], sample["hair"]]).astype(np.float32)
    page = np.full((_DRAWN, _DRAWN, 3), skin)
    along, width = np.linspace(-0.5, 0.5, 40), 1 / (1 + spacing)
    height, arch = openness * width, 1 - 4 * along**2

    def curve(rise: Array, stretch: float = 1.0) -> Array:
        x = along * width * stretch
        return np.column_stack([0.5 + x, -x * math.tan(math.radians(tilt)) - rise])

    def between(top: Array, bottom: Array) -> Array:
        mask = np.zeros(page.shape[:2], np.float32)
        cv2.fillPoly(mask, [np.rint(to_pixels(np.vstack([top, bottom[::-1]]), _DRAWN)).astype(np.int32)], 1)
        return mask

    def disc(x: float, y: float, radius: float) -> Array:
        rim = radius * np.column_stack([2 * along, np.sqrt(arch.clip(0))])
        return between(rim * (1, -1) + (x, y), rim + np.array([x, y]))

    def lay(mask: Array, color: Array | tuple[int, int, int], blur: float = 1.0) -> None:
        page[:] += cv2.GaussianBlur(mask, (0, 0), blur)[..., None] * (np.asarray(color) - page)

    lashes = 0.64 * height * arch
    upper, lower = curve(lashes), curve(-0.36 * height * arch)
    lay(disc(0.46, -0.03, 0.25), 0.86 * skin, 22)
    lay(
        between(curve(lashes + 0.062, 1.1), curve(lashes + 0.048, 1.1)) * min(1, 1.6 * crease), 0.55 * skin, 2
    )
    opening = between(upper, lower)
    lay(opening, (232, 226, 220))
    lay(opening * disc(0.5, -0.02, 0.088), iris)
    lay(opening * disc(0.5, -0.02, 0.036), (14, 12, 12))
    lay(opening * disc(0.53, -0.045, 0.013), (250, 250, 250))
    lay(between(curve(lashes + 0.016, 1.06), upper), 0.6 * hair)
    underside = 0.64 * height + brow + 0.07 * (arch - 1)
    lay(between(curve(underside + 0.075 * (0.6 - along), 1.55), curve(underside, 1.55)), hair, 2)
    return np.asarray(cv2.resize(page, (SIDE, SIDE), interpolation=cv2.INTER_AREA).round(), np.uint8)
