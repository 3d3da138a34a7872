"""A model's logits as probabilities."""

import numpy as np

from swatchery.color.spaces import Floats


def softmax(logits: Floats) -> Floats:
    """Over the last axis. SciPy has one, but importing it takes longer than reading thirty listings."""
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def sigmoid(logits: Floats) -> Floats:
    """Through tanh, which cannot overflow."""
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
