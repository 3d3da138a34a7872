"""Learning where in a view the garment is, from rough masks and the names of its colour and pattern."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from swatchery.clothes.describe import dye
from training.closet.labels import Array, Target

_WIDTH, _HIDDEN, _EPOCHS = 128, 64, 16


def principal(points: Array, count: int) -> tuple[Array, Array, Array]:
    """The mean, the `count` main directions as columns, and the spread along each."""
    mean = points.mean(0)
    torch.manual_seed(0)
    _, sizes, directions = torch.svd_lowrank(torch.from_numpy(points - mean), count + 16, niter=2)
    return mean, directions[:, :count].numpy(), sizes[:count].numpy() / len(points) ** 0.5


def fit_focus(cache: Path, color: Target, pattern: Target, chosen: NDArray[np.bool_]) -> dict[str, Array]:
    tokens, views = (np.load(cache / f"{name}.npy", mmap_mode="r") for name in ("tokens", "views"))
    covers = np.load(cache / "covers.npy") ** 4
    rows = np.flatnonzero(chosen & (color.weight + pattern.weight + covers.sum(1) > 0))
    wanted = torch.from_numpy(covers[rows] / (covers[rows].sum(1, keepdims=True) + 1))
    mean, directions, sizes = principal(
        tokens[rows[::4], ::13].reshape(-1, tokens.shape[2]).astype(np.float32), _WIDTH
    )
    project = directions / np.sqrt(sizes * sizes.mean())
    small = torch.stack([torch.tensor(tokens[row]).float() @ torch.from_numpy(project) for row in rows])
    small -= torch.from_numpy(mean @ project)
    counts = torch.from_numpy(np.stack([dye.histograms(dye.sample(views[row])) for row in rows]))
    patch, whole, out = (
        nn.Linear(_WIDTH, _HIDDEN),
        nn.Linear(_WIDTH, _HIDDEN, bias=False),
        nn.Linear(_HIDDEN, 1),
    )
    name_color = nn.Sequential(
        nn.Linear(counts.shape[2], 64), nn.GELU(), nn.Linear(64, color.allowed.shape[1])
    )
    name_pattern = nn.Linear(_WIDTH, pattern.allowed.shape[1])
    parts = nn.ModuleList([patch, whole, out, name_color, name_pattern])
    optimizer = torch.optim.AdamW(parts.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, _EPOCHS * -(-len(rows) // 48))
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(rows)).split(48):
            x = small[batch]
            focus = out(torch.relu(patch(x[:, 1:]) + whole(x[:, :1]))).squeeze(2).softmax(1)[:, None]
            histogram = (focus @ counts[batch]).squeeze(1)
            loss = label_loss(name_color(3 * (histogram + 1e-4).sqrt()), color, rows[batch.numpy()])
            loss += 0.3 * label_loss(
                name_pattern((focus @ x[:, 1:]).squeeze(1)), pattern, rows[batch.numpy()]
            )
            loss -= 1.5 * (wanted[batch] * (focus.squeeze(1) + 1e-9).log()).sum()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
    with torch.no_grad():
        to_patch, to_whole = project @ patch.weight.numpy().T, project @ whole.weight.numpy().T
        return {
            "focus_patch": to_patch.astype(np.float16),
            "focus_whole": to_whole.astype(np.float16),
            "focus_bias": patch.bias.numpy() - mean @ (to_patch + to_whole),
            "focus_out": out.weight.numpy()[0],
        }


def label_loss(logits: torch.Tensor, target: Target, rows: NDArray[np.intp]) -> torch.Tensor:
    """Summed: the chance given to the values that a label allows, and agreement with the teacher."""
    chances = logits.log_softmax(1)
    allowed = chances.masked_fill(torch.from_numpy(~target.allowed[rows]), -1e4).logsumexp(1)
    return (
        -allowed @ torch.from_numpy(target.weight[rows])
        - (chances * torch.from_numpy(target.opinion[rows])).sum()
    )
