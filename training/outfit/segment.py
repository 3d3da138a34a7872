"""Training the decoder on cached features."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from swatchery.clothes.framing import GRID, HEIGHT, LAYERS, WIDTH, Frame
from swatchery.models.dinov2 import dinov2_tokens
from training.loop import fit, log, mixed_precision
from training.outfit.data import photos
from training.outfit.network import FEATURES, Decoder, losses
from training.outfit.views import View, training_views, view

BATCH = 8
RECORD = np.dtype(
    [
        ("kind", "U8"),
        ("tokens", np.float16, (1 + GRID[0] * GRID[1], FEATURES)),
        ("rgb", np.uint8, (HEIGHT, WIDTH, 3)),
        ("cover", np.uint8, (HEIGHT // 2, WIDTH // 2, 4)),
    ]
)


def encode(views: Iterable[View], path: Path) -> np.ndarray:
    """The views with their features, 1.3 MB each, computed once and mapped from `path`."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        with draft.open("wb") as file:
            for kind, rgb, cover in views:
                tokens = torch.from_numpy(dinov2_tokens(rgb, GRID, LAYERS)).half().numpy()
                file.write(np.array((kind, tokens, rgb, cover), RECORD).tobytes())
        draft.replace(path)
    return np.memmap(path, RECORD, "r")


def tensors(records: np.ndarray, rows: Iterable[int]) -> tuple[Tensor, Tensor, Tensor]:
    tokens, rgb, cover = (
        torch.from_numpy(np.stack([records[name][row] for row in rows]))
        for name in ("tokens", "rgb", "cover")
    )
    return tokens.bfloat16(), rgb, cover.permute(0, 3, 1, 2).contiguous() / 255


def train_decoder(data: Path, run: Path, steps: int, seed: int) -> Decoder:
    records = encode(training_views(data, seed), run / "train.views")
    tuning = photos(data / "clothes/parsing.jsonl", "tune")
    held = encode(
        (view("close", p.rgb, p.mask, Frame.around(p.mask > 0)) for p in tuning), run / "tune.views"
    )
    log.info(
        "views: %s",
        dict(zip(*(a.tolist() for a in np.unique(records["kind"], return_counts=True)), strict=True)),
    )
    # Photos without clothes and pack shots are soon learnt.
    chances = np.where(np.isin(records["kind"], ["empty", "pack", "composed"]), 0.6, 1.0)
    network = Decoder()
    network.calibrate(*tensors(records, range(0, len(records), len(records) // 32 + 1))[:2])

    def step(rng: np.random.Generator) -> dict[str, Tensor]:
        tokens, rgb, cover = tensors(records, rng.choice(len(records), BATCH, p=chances / chances.sum()))
        if rng.random() < 0.5:
            # Mirrored patches are near enough to the patches of the mirrored photo, and cost nothing.
            tokens[:, 1:] = tokens[:, 1:].unflatten(1, GRID).flip(2).flatten(1, 2)
            rgb, cover = rgb.flip(2), cover.flip(3)
        return losses(network, tokens, rgb, cover)

    trained = fit(
        network,
        step,
        steps=steps,
        checkpoint=run / "decoder.pt",
        seed=seed,
        rate=1.2e-3,
        validate=lambda model: _validate(model, held),
        every=500,
    )
    assert isinstance(trained, Decoder)
    return trained


def _validate(network: nn.Module, records: np.ndarray) -> str:
    """IoU on crops, with the patches' own vote for a dress and with the answer given."""
    counts = torch.zeros(2, 4, 4)
    for row in range(len(records)):
        tokens, rgb, cover = tensors(records, [row])
        with mixed_precision():
            clothes, lower, full, dress = network(tokens, rgb)[0][0].unbind(-1)
        known, truth = cover[0].max(dim=0)
        for count, is_full in zip(counts, (full > 0, (dress > 0) & (truth == 3).any()), strict=True):
            labels = torch.where(is_full, 3, 1 + (lower > 0)) * (clothes > 0)
            count += torch.bincount((4 * truth + labels)[known > 0], minlength=16).view(4, 4)
    hits = counts.diagonal(dim1=1, dim2=2)
    voted, given = (hits / (counts.sum(1) + counts.sum(2) - hits)).numpy().round(3)
    return (
        f"clothes {counts[0, 1:, 1:].sum() / (counts[0].sum() - hits[0, 0]):.4f} voted {voted} given {given}"
    )
