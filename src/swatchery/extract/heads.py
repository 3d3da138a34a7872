"""The linear layers that turn embeddings and evidence into answers. They are what a shop can retrain."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from swatchery.color.spaces import Floats
from swatchery.extract import weights
from swatchery.material import Category, Finish, Format
from swatchery.models.logits import sigmoid

EMBEDDING = 128
PHOTO_HEADS: dict[str, tuple[str, ...]] = {
    "shows_shade": ("yes",),
    "clean": ("yes",),
    "many": ("yes",),
    "category": tuple(Category),
    "format": tuple(Format),
    "finish": tuple(Finish),
}
"""Each head on the photo network's embedding, with the meaning of its outputs."""


@dataclass(frozen=True, slots=True)
class Heads:
    layers: Mapping[str, Floats]
    """By name, a matrix with a row for each input and a last row of biases."""

    def __call__(self, name: str, inputs: ArrayLike) -> Floats:
        layer = self.layers[name]
        return np.asarray(np.asarray(inputs) @ layer[:-1] + layer[-1])

    def chance(self, name: str, inputs: ArrayLike) -> Floats:
        """The output of a yes-or-no head, as a probability."""
        return sigmoid(self(name, inputs)[..., 0])

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        np.savez(buffer, allow_pickle=False, **self.layers)
        return buffer.getvalue()


def _layers(blob: bytes) -> dict[str, Floats]:
    with np.load(io.BytesIO(blob)) as arrays:
        return dict(arrays)


@lru_cache(maxsize=4)
def load_heads(adapted: bytes | None = None) -> Heads:
    """The heads that came with the networks, or those that `swatchery train` made of them.

    Heads adapted to other networks would misread these embeddings, so after an upgrade they are passed over.
    """
    fingerprint = np.frombuffer(weights.digest(), np.uint8).astype(np.float32)
    if adapted and np.array_equal((layers := _layers(adapted))["fingerprint"], fingerprint):
        return Heads(layers)
    return Heads(_layers(weights.read("heads.npz")) | {"fingerprint": fingerprint})
