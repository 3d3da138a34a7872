"""Trains the photo network: where to read a single shade's colour, and the embedding behind each head."""

from dataclasses import replace
from itertools import chain

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import Floats, hex_to_lab, hex_to_rgb, lab_to_rgb, lch_to_lab, rgb_to_lab
from swatchery.extract.framing import WHOLE, Frame, resize
from swatchery.extract.heads import PHOTO_HEADS
from swatchery.extract.photo import SIDE
from swatchery.images.load import Pixels
from training.backbone import export
from training.loop import fit, mixed_precision, start
from training.makeup.augment import color_change, degrade, multiply, placement, warp
from training.makeup.examples import Example, real_examples
from training.makeup.generated import generated_examples
from training.makeup.networks import PhotoNetwork
from training.makeup.options import recipe_parser
from training.makeup.sampling import Sampler

BATCH = 12
SHARES = {
    "shade": 42,
    "palette": 6,
    "gallery": 10,
    "negative": 4,
    "unrelated": 2,
    "generated-palette": 3,
    "generated-closed": 6,
    "generated-arm": 1,
    "generated-brushes": 1,
    "generated-chip": 1,
} | {
    f"generated-{kind}": 2.8
    for kind in ("compact", "pot", "bullet", "wand", "bottle", "tube", "pencil", "smear")
}
TRUST = {"crop-mean": 1.0, "generated": 0.25}
"""How far a label says where to read. Shops' own codes stray from their photos, and teach brand quirks."""


def with_region(example: Example) -> Example:
    """A real photo's mask, guessed as the pixels near those that best match its label."""
    if example.color is None or example.mask is not None:
        return example
    lab = cv2.cvtColor(cv2.blur(example.rgb, (3, 3)).astype(np.float32) / 255, cv2.COLOR_RGB2Lab)
    distance = delta_e76(lab, hex_to_lab(example.color))
    seen = lab[distance <= np.quantile(distance, 0.003)].mean(0)
    apart = np.linalg.norm((lab - seen) * (0.5, 1, 1), axis=-1)
    reach = 7 + 0.2 * np.hypot(*seen[1:])
    return replace(example, mask=(255 * np.clip(2 - 1.2 * apart / reach, 0, 1)).astype(np.uint8))


def other_shade(rng: np.random.Generator, category: str | None) -> Floats:
    if category in {"foundation", "concealer", "bronzer"}:
        return lab_to_rgb(lch_to_lab((rng.uniform(28, 90), rng.uniform(14, 38), rng.uniform(50, 78))))
    hue = rng.uniform(0, 360) if category == "eyeshadow" or rng.random() < 0.2 else rng.normal(25, 20)
    return lab_to_rgb(lch_to_lab((rng.uniform(18, 80), rng.uniform(10, 65), hue)))


def view(
    rng: np.random.Generator, example: Example, backdrops: list[Pixels]
) -> tuple[Pixels, Pixels, Floats]:
    """A changed copy of the photo, its mask, and its label as sRGB."""
    degrees = rng.uniform(-60, 60) if rng.random() < 0.15 else rng.normal(0, 4) if rng.random() < 0.3 else 0
    zoom = np.exp(rng.uniform(-0.3, 0.05) if rng.random() < 0.85 else rng.uniform(-0.8, -0.3))
    affine = placement(rng, example.rgb, SIDE, zoom=zoom, degrees=degrees)
    pixels = warp(example.rgb, affine, SIDE)
    mask, color = np.zeros((SIDE, SIDE), np.uint8), np.zeros(3)
    if example.color is not None and example.mask is not None:
        mask, color = warp(example.mask, affine, SIDE, (0,)), hex_to_rgb(example.color).astype(float)
        if example.origin == "shade" and rng.random() < 0.3:
            gain = np.minimum(other_shade(rng, example.category) / (color + 1), 2.2)
            pixels, color = multiply(pixels, gain, cv2.dilate(mask, None)), color * gain
    if example.origin in {"shade", "negative", "palette"}:
        white = cv2.blur(cv2.inRange(pixels, (240, 240, 240), (255, 255, 255)), (3, 3)) & ~mask
        if example.origin == "shade" and rng.random() < 0.15:
            pixels = multiply(pixels, other_shade(rng, None) / 200, ~(white | cv2.dilate(mask, None)))
        if rng.random() < 0.15:
            pixels = multiply(pixels, 1 - rng.random() * 0.4 * rng.uniform(0.4, 1, 3), white)
        elif backdrops and rng.random() < 0.06:
            backdrop = cv2.blur(resize(backdrops[rng.integers(len(backdrops))], SIDE, SIDE), (31, 31))
            pixels = multiply(pixels, backdrop, white)
    recolor = 0.4 if example.origin in {"palette", "negative"} else 0.1
    hue = rng.uniform(-180, 180) if rng.random() < recolor else rng.normal(0, 5)
    change = color_change(rng, hue=hue, strength=rng.random())
    color = np.clip(change @ (*np.minimum(color, 255), 1), 0, 255)
    return degrade(rng, cv2.transform(pixels, change)), mask, color


def cell_colors(pixels: Pixels) -> Floats:
    return cv2.cvtColor(resize(pixels, SIDE // 4, SIDE // 4).astype(np.float32) / 255, cv2.COLOR_RGB2Lab)


def color_losses(
    maps: Tensor, batch: list[Example], views: list[tuple[Pixels, Pixels, Floats]]
) -> dict[str, Tensor]:
    labelled = torch.tensor([e.label is not None for e in batch]) / (0.5 * len(batch))
    trust = 1.3 * labelled * torch.tensor([TRUST.get(str(e.label), 0.2) for e in batch])
    lab = torch.from_numpy(np.stack([cell_colors(pixels) for pixels, _, _ in views])).flatten(1, 2)
    masks = (
        torch.from_numpy(np.stack([resize(mask, SIDE // 4, SIDE // 4) for _, mask, _ in views])).flatten(1)
        / 255
    )
    wanted = torch.from_numpy(rgb_to_lab([color for _, _, color in views])).float()
    weights = maps[:, 0].flatten(1).softmax(1)
    error = (((weights[..., None] * lab).sum(1) - wanted).square().sum(1) + 1).sqrt()
    # The mean alone could be met by mixing gold with black; these keep the weight on the shade itself.
    stray = -torch.log((weights * masks).sum(1) + 0.02)
    alike = torch.exp(-(lab - wanted[:, None]).square().sum(2) / (2 * 6**2))
    stray = stray - torch.log((weights * alike).sum(1) + 0.05) / 2
    region = maps[:, 1].flatten(1)
    dice = 1 - (2 * (region.sigmoid() * masks).sum(1) + 1) / (region.sigmoid().sum(1) + masks.sum(1) + 1)
    extent = F.binary_cross_entropy_with_logits(region, masks, reduction="none").mean(1) + dice
    narrowness = (weights * weights.clamp(min=1e-9).log()).sum(1)
    return {
        "color": (error * trust).sum() / 5,
        "stray": ((stray + 0.03 * narrowness) * (trust + labelled) / 2).sum() * 0.6,
        "region": (extent * labelled).sum() * 0.35,
    }


def head_losses(network: PhotoNetwork, embedding: Tensor, batch: list[Example]) -> dict[str, Tensor]:
    named = {}
    for name, words in PHOTO_HEADS.items():
        labels = [(e.count and e.count > 1) if name == "many" else getattr(e, name) for e in batch]
        known = [index for index, label in enumerate(labels) if label is not None]
        logits = network.heads[name](embedding[known])
        if len(words) == 1:
            wanted = torch.tensor([0.01 + 0.98 * labels[index] for index in known])
            loss = F.binary_cross_entropy_with_logits(logits[:, 0], wanted, reduction="sum")
        else:
            wanted = torch.tensor([words.index(labels[index]) for index in known], dtype=torch.long)
            loss = F.cross_entropy(logits, wanted, reduction="sum", label_smoothing=0.05)
        named[name] = loss / len(batch) * {"shows_shade": 1, "format": 0.6, "finish": 0.2}.get(name, 0.4)
    return named


def report(network: nn.Module, examples: list[Example]) -> str:
    scores: dict[str, list[float]] = {}
    for example in examples:
        pixels = Frame.of(example.rgb, WHOLE, SIDE).pixels
        with mixed_precision():
            maps, embedding = network(torch.from_numpy(pixels)[None])
        heads = {name: head(embedding[0].float()) for name, head in network.heads.items()}
        found = {}
        if example.color:
            lab = maps[0, 0].float().flatten().softmax(0).numpy() @ cell_colors(pixels).reshape(-1, 3)
            kind = "foundation" if example.category == "foundation" else str(example.label)
            found[kind] = delta_e76(lab, hex_to_lab(example.color))
        if example.shows_shade is not None:
            found[f"shows-{example.origin}"] = (heads["shows_shade"][0] > 0) == example.shows_shade
        if example.format and example.origin == "shade":
            found["format"] = PHOTO_HEADS["format"][heads["format"].argmax()] == example.format
        for name, value in found.items():
            scores.setdefault(name, []).append(float(value))
    return " ".join(f"{name} {np.mean(values):.2f}" for name, values in sorted(scores.items()))


def main() -> None:
    options = recipe_parser(__doc__, steps=6000).parse_args()
    start(options.seed)
    real = real_examples(options.data) if options.data else []
    usable = [example for example in real if options.everything or not example.held_out]
    pool = chain(usable, generated_examples(options.cache, options.generated, real))
    sampler = Sampler([with_region(example.trimmed(320)) for example in pool], SHARES)
    backdrops = [resize(example.rgb, SIDE, SIDE) for example in usable if example.origin == "unrelated"]
    unseen = [example.trimmed(512) for example in real if example.held_out and example.origin != "unrelated"]
    del real, usable, pool
    network = PhotoNetwork()
    if options.start:
        network.load_state_dict(torch.load(options.start / "photo.pt")["average"])

    def step(rng: np.random.Generator) -> dict[str, Tensor]:
        batch = sampler.draw(rng, BATCH)
        views = [view(rng, example, backdrops) for example in batch]
        with mixed_precision():
            maps, embedding = network(torch.from_numpy(np.stack([pixels for pixels, _, _ in views])))
        return color_losses(maps.float(), batch, views) | head_losses(network, embedding.float(), batch)

    trained = fit(
        network,
        step,
        steps=options.steps,
        checkpoint=options.out / "photo.pt",
        seed=options.seed,
        rate=1.5e-3 * options.pace,
        backbone_rate=2e-4 * options.pace,
        validate=(lambda average: report(average, unseen)) if unseen else None,
        every=400,
    )
    export(trained, (torch.zeros(1, SIDE, SIDE, 3, dtype=torch.uint8),), options.out / "photo.xml")
    layers = {
        name: torch.cat([head.weight.T, head.bias[None]]).numpy() for name, head in trained.heads.items()
    }
    np.savez(options.out / "photo-heads.npz", **layers)


if __name__ == "__main__":
    main()
