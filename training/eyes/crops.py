"""Aligned eyes of every photo, as taken and in made-up versions, cached once."""

import json
import pickle
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from swatchery.color.spaces import lab_to_hex
from swatchery.errors import FaceError
from swatchery.face import mesh
from swatchery.face.crop import Array
from swatchery.face.eyes.align import SIDE, align_eyes, frames, to_pixels
from swatchery.face.portrait import Portrait, read_portrait
from swatchery.images.load import Pixels, load_image
from swatchery.material import Material
from swatchery.tryon.makeup import Makeup, Style
from swatchery.tryon.render import render
from training.loop import log

MARGIN = 8
MADE_UP = 2


@dataclass(frozen=True, slots=True, eq=False)
class Photo:
    person: str
    dataset: str
    image: str
    makeup: bool | None
    face: mesh.Face
    crops: Pixels
    """Version (the first is as taken) x eye x height x width x 3, with `MARGIN` all round."""
    lines: Array
    """Upper lid, lower lid and the brow's outline for each eye, in pixels of the crops."""


def photos(folder: Path, run: Path) -> list[Photo]:
    saved = run / "crops.pickle"
    if not saved.exists():
        rows = [json.loads(line) for line in (folder / "people.jsonl").read_text().splitlines()]
        rng, found = np.random.default_rng(0), []
        for row in rows:
            rgb = load_image(folder / row["image"], at_least=640).rgb
            try:
                portrait = read_portrait(rgb)
            except FaceError:
                log.info("no face in %s", row["image"])
                continue
            versions = [rgb, *(render(rgb, portrait, _look(rng, portrait)) for _ in range(MADE_UP))]
            crops = np.stack([align_eyes(each, portrait.face, margin=MARGIN) for each in versions])
            about = row["person"], row.get("dataset", ""), row["image"], row.get("makeup")
            found.append(Photo(*about, portrait.face, crops, _lines(portrait.face)))
        run.mkdir(parents=True, exist_ok=True)
        saved.write_bytes(pickle.dumps(found))
    return pickle.loads(saved.read_bytes())


def _lines(face: mesh.Face) -> Array:
    numbers = np.hstack([mesh.UPPER_LIDS, mesh.LOWER_LIDS, mesh.BROW_BOTTOMS, mesh.BROW_TOPS[:, ::-1]])
    placed = [frame.place(face.points[eye]) for frame, eye in zip(frames(face), numbers, strict=True)]
    return to_pixels(np.stack(placed), SIDE) + MARGIN


def _look(rng: np.random.Generator, portrait: Portrait) -> Makeup:
    def shadow() -> Material:
        vivid = rng.random() < 0.3
        chroma, hue = (
            (rng.uniform(15, 50), rng.uniform(0, 6.3)) if vivid else rng.uniform((2, 0.4), (26, 1.3))
        )
        color = lab_to_hex([rng.uniform(10, 75), chroma * np.cos(hue), chroma * np.sin(hue)])
        return Material(color, rng.choice(["matte", "matte", "shimmer"]), coverage=rng.uniform(0.5, 1))

    skin = (portrait.light.skin / portrait.light.white).clip(0, 1).reshape(1, 1, 3).astype(np.float32)
    base = lab_to_hex(cv2.cvtColor(skin, cv2.COLOR_LRGB2Lab)[0, 0] + rng.normal((2, 0, 2), (4, 2, 3)))
    return Makeup(
        eyeshadow=[shadow() for _ in range(rng.integers(1, 4))],
        foundation=Material(base, "satin", coverage=rng.uniform(0.4, 1)) if rng.random() < 0.7 else None,
        style=list(Style)[rng.integers(len(Style))],
    )
