"""Trains the pan detector."""

from itertools import chain

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from swatchery.color.spaces import Floats
from swatchery.extract.boxes import areas, match
from swatchery.extract.framing import WHOLE, Frame, resize
from swatchery.extract.pans import STRIDE, decode
from swatchery.images.load import Pixels
from training.backbone import export
from training.loop import fit, mixed_precision, start
from training.makeup.augment import color_change, degrade, placement, warp
from training.makeup.examples import Example, real_examples
from training.makeup.generated import generated_examples
from training.makeup.networks import PanNetwork
from training.makeup.options import recipe_parser
from training.makeup.sampling import Sampler

SHARES = {
    "palette": 44,
    "negative": 5,
    "unrelated": 1.5,
    "generated-palette": 37,
    "generated-compact": 7,
    "generated-closed": 3.5,
    "generated-arm": 1,
    "generated-brushes": 0.5,
}
SIDES = (256, 320, 320, 384)
BATCH = 8


def view(rng: np.random.Generator, example: Example, side: int) -> tuple[Pixels, Floats]:
    """A changed copy of the photo, and its boxes in pixels."""
    assert example.boxes is not None
    # Mirrors are told partly by standing above the pans, so photos that may hold one are never turned over.
    may_turn = example.origin == "palette" and "mirror_reflects_pans" not in example.tags
    quarter = 90 * rng.integers(4) if may_turn and rng.random() < 0.35 else 0
    tilt = rng.normal(0, 5) if rng.random() < 0.5 else 0
    zoom = np.exp(rng.uniform(-0.35, 0.3))
    if len(example.boxes):
        # Small pans are enlarged at run time, so they are here too.
        zoom *= np.clip(17 / (np.sqrt(np.median(areas(example.boxes))) * side * zoom), 1, 2)
    rgb = example.rgb
    if max(rgb.shape) > 1.5 * side * zoom:
        rgb = resize(rgb, rgb.shape[1] * 2 // 3, rgb.shape[0] * 2 // 3)
    affine = placement(rng, rgb, side, zoom=zoom, degrees=quarter + tilt, shear=rng.normal(0, 0.04))
    pixels = warp(rgb, affine, side)
    hue = rng.uniform(-180, 180) if rng.random() < 0.5 else rng.normal(0, 10)
    pixels = degrade(rng, cv2.transform(pixels, color_change(rng, hue=hue, strength=1.5)))

    corners = example.boxes * (rgb.shape[1::-1] * 2)
    centres = (corners[:, :2] + corners[:, 2:]) / 2 @ affine[:, :2].T + affine[:, 2]
    reach = (corners[:, 2:] - corners[:, :2]) / 2
    # A turned square's bounds grow and a turned circle's do not; the labels do not say which a pan is.
    reach = (reach @ np.abs(affine[:, :2]).T + np.sqrt(reach**2 @ (affine[:, :2] ** 2).T)) / 2
    whole = np.hstack([centres - reach, centres + reach])
    seen = np.clip(whole, 0, side)
    return pixels, seen[areas(seen) > 0.4 * areas(whole)]


def targets(boxes: Floats, side: int) -> Floats:
    """Maps of: heat, its weight, the box loss's weight, and four distances in cells."""
    cells = side // STRIDE
    maps = np.ones((7, cells, cells), np.float32)
    maps[0] = maps[2] = 0
    if len(boxes):
        axis, corners = np.arange(cells) + 0.5, boxes / STRIDE
        centre, spread = (
            (corners[:, :2] + corners[:, 2:]) / 2,
            np.maximum(0.17 * (corners[:, 2:] - corners[:, :2]), 0.5),
        )
        bells = np.exp(-0.5 * ((axis - centre[..., None]) / spread[..., None]) ** 2).astype(np.float32)
        bells /= bells.max(2, keepdims=True)
        heat = bells[:, 1, :, None] * bells[:, 0, None, :]
        owner, mass = heat.argmax(0), heat.sum((1, 2))
        maps[0] = heat.max(0)
        maps[1] = np.where(maps[0] > 0.05, np.minimum(1, (5 / mass[owner]) ** 0.7), 1)
        maps[2] = np.where(maps[0] > 0.25, maps[0] / mass[owner], 0)
        grid = np.stack(np.meshgrid(axis, axis) * 2, axis=-1)
        maps[3:] = np.maximum((corners[owner] - grid) * (-1, -1, 1, 1), 0.05).transpose(2, 0, 1)
    # Each photo's exact count matters alike, so crowded ones are held back from ruling a batch.
    maps[1:3] *= (12 / (len(boxes) + 4)) ** 0.5
    return maps


def losses(maps: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    logits, heat = maps[:, 0], wanted[:, 0]
    focal = (
        F.binary_cross_entropy_with_logits(logits, heat, reduction="none")
        * (logits.sigmoid() - heat).square()
    )
    chosen = wanted[:, 2] > 0
    found, truth = maps[:, 1:].movedim(1, -1)[chosen].clamp(max=5).exp(), wanted[:, 3:].movedim(1, -1)[chosen]

    def area(sides: Tensor) -> Tensor:
        return (sides[:, 0] + sides[:, 2]) * (sides[:, 1] + sides[:, 3])

    shared = area(torch.minimum(found, truth))
    misfit = -torch.log(shared / (area(found) + area(truth) - shared))
    scale = 10 * len(maps)
    return {
        "heat": (focal * wanted[:, 1]).sum() / scale,
        "box": (misfit * wanted[:, 2][chosen]).sum() / scale,
    }


def report(network: nn.Module, examples: list[Example]) -> str:
    scores = []
    for example in examples:
        frame = Frame.of(example.rgb, WHOLE, 384)
        with mixed_precision():
            maps = network(torch.from_numpy(frame.pixels)[None])
        boxes, heat = decode(maps[0].float().numpy())
        found = frame.to_photo(boxes[heat > 0.4])
        assert example.boxes is not None
        scores.append(((match(found, example.boxes) >= 0).sum(), len(found), len(example.boxes)))
    hits, found, wanted = np.array(scores).T
    f1, exact = 2 * hits.sum() / (found.sum() + wanted.sum()), found == wanted
    return f"F1 {f1:.3f} exact {exact[wanted > 0].mean():.2f} empty {exact[wanted == 0].mean():.2f}"


def main() -> None:
    options = recipe_parser(__doc__, steps=8000).parse_args()
    start(options.seed)
    real = real_examples(options.data) if options.data else []
    usable = [example for example in real if options.everything or not example.held_out]
    pool = chain(usable, generated_examples(options.cache, options.generated, real))
    sampler = Sampler([e.trimmed(576) for e in pool if e.boxes is not None and e.origin in SHARES], SHARES)
    unseen = [e.trimmed(576) for e in real if e.held_out and e.boxes is not None and e.origin != "unrelated"]
    del real, usable, pool
    network = PanNetwork()
    if options.start:
        network.load_state_dict(torch.load(options.start / "pans.pt")["average"])

    def step(rng: np.random.Generator) -> dict[str, Tensor]:
        side = int(rng.choice(SIDES))
        views = [view(rng, example, side) for example in sampler.draw(rng, BATCH)]
        with mixed_precision():
            maps = network(torch.from_numpy(np.stack([pixels for pixels, _ in views])))
        return losses(maps.float(), torch.from_numpy(np.stack([targets(boxes, side) for _, boxes in views])))

    trained = fit(
        network,
        step,
        steps=options.steps,
        checkpoint=options.out / "pans.pt",
        seed=options.seed,
        rate=2e-3 * options.pace,
        backbone_rate=4e-4 * options.pace,
        validate=(lambda average: report(average, unseen)) if unseen else None,
        every=500,
    )
    export(trained, (torch.zeros(1, 384, 384, 3, dtype=torch.uint8),), options.out / "pans.xml")


if __name__ == "__main__":
    main()
