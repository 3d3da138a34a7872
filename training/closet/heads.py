"""The describer's heads: linear and kernel ones on the features, and a small network for colour."""

from collections.abc import Callable

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.linalg import solve
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize
from torch import nn

from swatchery.clothes.describe import dye
from swatchery.clothes.describe.attributes import ATTRIBUTES
from swatchery.clothes.describe.reading import FEATURES, nearness
from training.closet.focus import label_loss, principal
from training.closet.labels import Array, Target, Teacher, occasion_opinions, target
from training.closet.views import Row

_COMPONENTS, _LANDMARKS, _HINTS = 320, 1700, 24
_DECAY = 40
_KERNEL_HEADS = {
    "slot": (0.2, 7),
    "category": (0.7, 4),
    "pattern": (0.3, 5),
    "style": (0.2, 5),
    "sleeve": (0.7, 3),
}
"""Where labels are plenty, a kernel ridge regression is added to the logistic one: the weights of the two."""
_ONE_PIECE_BONUS = 1.1
"""One-pieces are few in the data, so doubtful ones would be taken for tops."""
_COLOR_NETWORKS, _COLOR_EPOCHS = 3, 20


class Basis:
    """Principal components of the standardised features, and k-means centres among them for the kernel."""

    def __init__(self, rows: list[Row], features: Array, chosen: NDArray[np.bool_]) -> None:
        self._unmasked = np.array([row["kind"] not in ("white", "grey") for row in rows])
        scale = features[chosen].std(0)
        mean, directions, self._sizes = principal(features[chosen] / scale, _COMPONENTS)
        components = _halved(np.vstack([directions / scale[:, None], -mean @ directions]))
        self.points = features @ components[:-1] + components[-1]
        units = normalize(self.points[chosen & self._unmasked])
        means = KMeans(min(_LANDMARKS, len(units)), init="random", n_init=1, max_iter=4, random_state=0)
        landmarks = _halved(normalize(means.fit(units).cluster_centers_))
        self.weights = {"components": components, "landmarks": landmarks}
        self._near = nearness(self.points, landmarks)
        self._among = nearness(landmarks, landmarks) + 1e-3 * np.eye(len(landmarks))

    def leading(self, count: int) -> Array:
        """The head that gives the first components, each with unit spread."""
        return (np.eye(_COMPONENTS + 1, count) / self._sizes[:count]).astype(np.float32)

    def head(self, name: str, wanted: Target, chosen: NDArray[np.bool_]) -> Array:
        """On the components; for `_KERNEL_HEADS`, on those and then on the nearness to each landmark."""
        whitening = (self._sizes[20] / self._sizes) ** 0.4
        head = fit_linear(self.points * whitening, wanted, chosen, _DECAY)
        head[:-1] *= whitening[:, None]
        if name not in _KERNEL_HEADS:
            return head
        rows = chosen & self._unmasked & (wanted.allowed.sum(1) == 1)
        near, root = self._near[rows].astype(float), np.sqrt(wanted.weight[rows, None])
        near *= root
        ridge = solve(
            near.T @ near + 0.25 * self._among, near.T @ (root * wanted.allowed[rows]), assume_a="pos"
        )
        linear, kernel = _KERNEL_HEADS[name]
        return np.vstack([linear * head[:-1], kernel * ridge, linear * head[-1]]).astype(np.float32)

    def logits(self, head: Array, rows: NDArray[np.intp]) -> Array:
        return np.hstack([self.points[rows], self._near[rows]])[:, : len(head) - 1] @ head[:-1] + head[-1]


def fit_heads(
    rows: list[Row], teacher: Teacher, basis: Basis, colors: Array, chosen: NDArray[np.bool_]
) -> dict[str, Array]:
    names = [name for name in ("slot", *ATTRIBUTES) if name != "tone"]
    heads = {name: basis.head(name, target(name, rows, teacher), chosen) for name in names}
    heads["slot"][-1, -1] += _ONE_PIECE_BONUS
    nothing = np.array([row["kind"] == "nothing" for row in rows])
    either = np.column_stack([~nothing, nothing])
    heads["nothing"] = basis.head(
        "nothing", Target(either, np.ones(len(rows), "f"), 0 * either.astype("f")), chosen
    )
    seen, opinions = occasion_opinions(rows, teacher)
    taught = np.column_stack([basis.points, np.ones(len(rows), "f")])[seen & chosen]
    ridge = taught.T @ taught + 1000 * np.eye(taught.shape[1], dtype="f")
    heads["leanings"] = np.linalg.solve(ridge, taught.T @ opinions[seen & chosen])
    heads["features"] = basis.leading(FEATURES)
    heads["color"] *= 0.3
    heads["color_hints"] = 0.35 * basis.leading(_HINTS)
    inputs = np.column_stack([colors, basis.points @ heads["color_hints"][:-1]])
    halves = {name: array.astype(np.float16) for name, array in basis.weights.items()}
    return heads | halves | fit_color(inputs, target("color", rows, teacher), chosen)


def _halved(array: Array) -> Array:
    """As it will be after being saved in float16."""
    return array.astype(np.float16).astype(np.float32)


def fit_linear(points: Array, wanted: Target, chosen: NDArray[np.bool_], decay: float) -> Array:
    rows = np.flatnonzero(chosen & (wanted.weight + wanted.opinion.sum(1) > 0))
    x = torch.from_numpy(points[rows])
    head = torch.zeros(x.shape[1] + 1, wanted.allowed.shape[1], requires_grad=True)
    _minimise(
        head, lambda: label_loss(x @ head[:-1] + head[-1], wanted, rows) + decay * head[:-1].square().sum()
    )
    return head.detach().numpy()


def fit_color(inputs: Array, wanted: Target, chosen: NDArray[np.bool_]) -> dict[str, Array]:
    """Several networks, laid side by side as one."""
    rows = np.flatnonzero(chosen & (wanted.weight > 0))
    mean, scale = inputs[rows].mean(0), np.ones(inputs.shape[1], np.float32)
    scale[-_HINTS - dye.BINS : -_HINTS] = 3
    x = torch.from_numpy((inputs[rows] - mean) * scale)
    hidden, outputs = [], []
    for seed in range(_COLOR_NETWORKS):
        torch.manual_seed(seed)
        first, last = nn.Linear(x.shape[1], 96), nn.Linear(96, wanted.allowed.shape[1])
        network = nn.Sequential(first, nn.ReLU(), nn.Dropout(0.3), last)
        optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.3, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.008, _COLOR_EPOCHS * -(-len(rows) // 128))
        for _ in range(_COLOR_EPOCHS):
            for batch in torch.randperm(len(rows)).split(128):
                optimizer.zero_grad()
                noisy = x[batch] + 0.08 * torch.randn(len(batch), x.shape[1])
                label_loss(network(noisy), wanted, rows[batch.numpy()]).backward()
                optimizer.step()
                schedule.step()
        matrix = first.weight.detach().numpy().T * scale[:, None]
        hidden.append(np.vstack([matrix, first.bias.detach().numpy() - mean @ matrix]))
        outputs.append((last.weight.detach().numpy().T, last.bias.detach().numpy()))
    matrices, biases = zip(*outputs, strict=True)
    return {
        "color_hidden": np.hstack(hidden),
        "color_out": np.vstack([*matrices, sum(biases)]) / _COLOR_NETWORKS,
    }


def _minimise(head: torch.Tensor, loss: Callable[[], torch.Tensor]) -> None:
    optimizer = torch.optim.LBFGS([head], max_iter=60, history_size=10, line_search_fn="strong_wolfe")

    def step() -> torch.Tensor:
        optimizer.zero_grad()
        value = loss()
        value.backward()
        return value

    optimizer.step(step)
