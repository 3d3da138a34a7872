"""A linear layer that turns down whatever varies between photos of one person."""

import numpy as np

from swatchery.face.crop import Array


def fit_whitening(vectors: Array, people: Array, caution: float) -> Array:
    """A square matrix to multiply rows by. It nears the identity as `caution` grows from 0."""
    _, owners, counts = np.unique(people, return_inverse=True, return_counts=True)
    sums = np.zeros((len(counts), vectors.shape[1]))
    np.add.at(sums, owners, vectors)
    within = vectors - (sums / counts[:, None])[owners]
    spreads, axes = np.linalg.eigh(within.T @ within)
    spreads = spreads.clip(0) / max(spreads.mean(), 1e-12)
    return np.asarray(axes * np.sqrt((1 + caution) / (spreads + caution)) @ axes.T, np.float32)


def unit(vectors: Array) -> Array:
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)
