"""Trains the finish classifier on crops of bare shade."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import confusion_matrix, f1_score

from swatchery.color.spaces import Floats, hex_to_rgb
from swatchery.evaluation.split import is_held_out
from swatchery.extract.color import SAMPLE
from swatchery.extract.fitting import fit_softmax
from swatchery.extract.framing import WHOLE, crop, resize, scaled
from swatchery.extract.heads import Heads
from swatchery.extract.texture import SIDE, SURFACE_FINISHES, tile
from swatchery.images.load import Pixels, load_image
from swatchery.material import Category, Material
from swatchery.models.logits import softmax
from swatchery.models.runtime import Network
from swatchery.studio import surface
from swatchery.studio.colors import draw_materials
from training.backbone import export
from training.loop import start
from training.makeup.augment import color_change
from training.makeup.examples import EXTRA, rows
from training.makeup.networks import SurfaceNetwork
from training.makeup.options import recipe_parser

KINDS = {"matte": 0, "shimmer": 1, "metallic": 1, "shiny": 1, "glitter": 2}
"""Real labels cannot tell shimmer from metallic, so only rendered surfaces teach that."""
KIND_OF_OUTPUT = np.array([KINDS[finish] for finish in SURFACE_FINISHES])
SHARES, RENDERED_SHARE = (0.42, 0.37, 0.21), 0.18
VIEWS, RENDERED = 6, 1200
STIFFNESS = 0.03


@dataclass(frozen=True)
class Pan:
    rgb: Pixels
    kind: int
    photo: str
    source: str
    published: bool
    """Whether it is one of the labelled set's own, on which scores are given."""


def real_pans(folder: Path) -> Iterator[Pan]:
    palettes = {row["id"]: row for row in rows(folder / "palettes.jsonl")}
    for row in rows(folder / "pans.jsonl"):
        rgb, photo = load_image(folder / row["image"]).rgb, row["from_image"]
        yield Pan(rgb, KINDS[row["finish"]], photo, palettes[photo]["source"], published=True)
    for finish, names in EXTRA["pans"].items():
        for photo, index in (name.split(":") for name in names):
            if row := palettes.get(photo):
                rgb = crop(load_image(folder / row["image"]).rgb, row["boxes"][int(index)])
                yield Pan(rgb.copy(), KINDS[finish], photo, row["source"], published=False)


def rendered(rng: np.random.Generator, finish: str) -> Pixels:
    (drawn,) = draw_materials(rng, Category.EYESHADOW, 1)
    while finish == "glitter" and drawn.sparkle_color is None:
        (drawn,) = draw_materials(rng, Category.EYESHADOW, 1)
    side = int(rng.integers(50, 220))
    if drawn.sparkle_color and finish == "glitter" and rng.random() < 0.3:
        return scattered(rng, surface(rng, Material(drawn.color), side, side), drawn.sparkle_color)
    return surface(rng, Material(drawn.color, finish, drawn.sparkle_color), side, side)


def scattered(rng: np.random.Generator, base: Pixels, sparkle_color: str) -> Pixels:
    """Loose flecks on a flat base, as a gel glitter has."""
    side, radius = len(base), int(rng.integers(0, 2 + len(base) // 90))
    count = side**2 * rng.uniform(0.03, 0.14) / (1 + 3.5 * radius**2)
    for centre in rng.integers(0, side, (round(count), 2)).tolist():
        cv2.circle(base, centre, radius, hex_to_rgb(sparkle_color).tolist(), cv2.FILLED)
    return base


def view(rng: np.random.Generator, pan: Pixels, marks: list[Pixels]) -> Pixels:
    """The pan's inner part as another shop might have photographed and saved it."""
    height, width = pan.shape[:2]
    if rng.random() < 0.12:
        # Embossing and print are not sparkle.
        mark = resize(marks[rng.integers(len(marks))], width, height)
        pan = cv2.addWeighted(pan, 1, mark, (strength := rng.uniform(-0.8, 0.8)), -128 * strength)
    scale = min(1, np.exp(rng.uniform(np.log(24), np.log(200))) / min(height, width))
    pan = resize(pan, round(width * scale), round(height * scale))
    change = color_change(rng, hue=rng.uniform(-180, 180), strength=1)
    pan = cv2.transform(pan, change)
    if rng.random() < 0.6:
        pan = cv2.imdecode(
            cv2.imencode(".jpg", pan, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(70, 98))])[1], 1
        )
    inner = scaled(np.array([0, 0, 1, 1]) + np.tile(rng.normal(0, 0.03, 2), 2), rng.uniform(0.55, 0.76))
    return np.rot90(tile(crop(pan, inner)), rng.integers(4))[:: rng.choice([-1, 1])]


def stamp(rng: np.random.Generator) -> Pixels:
    canvas = np.zeros((96, 96), np.uint8)
    for _ in range(rng.integers(2, 7)):
        centre, axes = rng.integers(20, 76, 2).tolist(), rng.integers(2, 50, 2).tolist()
        cv2.ellipse(canvas, centre, axes, rng.uniform(0, 180), 0, rng.uniform(90, 360), 255, 2, cv2.LINE_AA)
    relief = cv2.addWeighted(canvas, 0.4, np.roll(canvas, 2, (0, 1)), -0.4 * rng.integers(2), 128)
    return cv2.cvtColor(relief, cv2.COLOR_GRAY2RGB)


def embed(network: Network, tiles: list[Pixels]) -> Floats:
    return np.concatenate([network(view[None])[0] for view in tiles])


def fit_head(embeddings: Floats, allowed: NDArray[np.bool_], weights: Floats) -> Floats:
    """A layer over `SURFACE_FINISHES`, on which each example may name more than one."""
    centre, spread = embeddings.mean(0), embeddings.std(0)
    start = np.zeros((embeddings.shape[1] + 1, len(SURFACE_FINISHES)))
    layer = fit_softmax((embeddings - centre) / spread, allowed, start, weights=weights, stiffness=STIFFNESS)
    return np.vstack([layer[:-1] / spread[:, None], layer[-1] - (centre / spread) @ layer[:-1]])


def main() -> None:
    options = recipe_parser(__doc__, steps=0).parse_args()
    start(options.seed)
    rng = np.random.default_rng(options.seed)
    export(SurfaceNetwork(), (torch.zeros(1, SIDE, SIDE, 3, dtype=torch.uint8),), options.out / "surface.xml")
    network = Network(options.out / "surface.xml")
    pans = list(real_pans(options.data / "makeup")) if options.data else []
    marks = [stamp(rng) for _ in range(100)]
    drawn = np.arange(RENDERED) % len(SURFACE_FINISHES)
    tiles = [tile(crop(pan.rgb, scaled(WHOLE, SAMPLE))) for pan in pans]
    tiles += [view(rng, pan.rgb, marks) for _ in range(VIEWS - 1) for pan in pans]
    tiles += [view(rng, rendered(rng, SURFACE_FINISHES[index]), marks) for index in drawn]
    embeddings = embed(network, tiles)
    kinds = np.array([pan.kind for pan in pans] * VIEWS, int)
    allowed = np.vstack([kinds[:, None] == KIND_OF_OUTPUT, np.eye(len(SURFACE_FINISHES), dtype=bool)[drawn]])

    def without(sources: Collection[str]) -> Floats:
        weights = np.array([pan.source not in sources for pan in pans] * VIEWS, float)
        for kind, share in enumerate(SHARES):
            weights[kinds == kind] *= share / max(weights[kinds == kind].sum(), 1)
        return fit_head(embeddings, allowed, np.append(weights, np.full(RENDERED, RENDERED_SHARE / RENDERED)))

    # The held-out shops have only four glitter pans between them, so each shop is also left out in turn.
    wanted, found = [], []
    for source in sorted({pan.source for pan in pans if pan.published}):
        unseen = [index for index, pan in enumerate(pans) if pan.source == source and pan.published]
        odds = softmax(Heads({"surface": without({source})})("surface", embeddings[unseen]))
        wanted += kinds[unseen].tolist()
        found += (odds @ np.eye(3)[KIND_OF_OUTPUT]).argmax(1).tolist()
    if wanted:
        score = f1_score(wanted, found, average="macro")
        print(
            f"Leaving out each shop in turn: macro F1 {score:.3f}, {confusion_matrix(wanted, found).tolist()}"
        )
    left_out = {pan.source for pan in pans if is_held_out(pan.source) and not options.everything}
    np.savez(options.out / "surface-heads.npz", surface=without(left_out))


if __name__ == "__main__":
    main()
