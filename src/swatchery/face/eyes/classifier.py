"""Traits taught by a few of an operator's labels: a linear layer on the eye vector that corrects geometry."""

from collections.abc import Sequence

import numpy as np

from swatchery.face.crop import Array
from swatchery.face.eyes.traits import PLACES

LEAST_LABELS = 3
"""For each of at least two words of a kind. With fewer, geometry alone decides that kind."""
_PENALTY = 0.05
_STEPS = 300


def label_array(labels: Sequence[Sequence[str]], shape: tuple[int, ...]) -> Array:
    """1 for each word that each person was given, laid out as `chances` is."""
    given = np.zeros(shape, np.float32)
    for person, words in enumerate(labels):
        for word in words:
            given[person, *PLACES[word]] = 1
    return given


def fit_classifier(vectors: Array, odds: Array, given: Array) -> Array | None:
    """Weights for `classify`, by logistic regression on top of geometry's `odds`. None if too few."""
    taught = (given.sum(0) >= LEAST_LABELS).sum(-1) >= 2
    if not taught.any():
        return None
    labelled = given.sum(-1, keepdims=True) * taught[:, None]
    weights = np.zeros((vectors.shape[1], *odds.shape[1:]), np.float32)
    # The loss curves no more steeply than this, so each step goes downhill.
    rate = 1 / (0.5 * np.linalg.norm(vectors, 2) ** 2 + _PENALTY)
    speed = np.zeros_like(weights)
    for _ in range(_STEPS):
        errors = (classify(weights, vectors, odds) - given) * labelled
        speed = 0.9 * speed - rate * (np.tensordot(vectors.T, errors, 1) + _PENALTY * weights)
        weights += speed
    return weights


def classify(weights: Array | None, vectors: Array, odds: Array) -> Array:
    if weights is None:
        return odds
    logits = np.tensordot(vectors, weights, 1)
    scores = odds * np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(scores / scores.sum(-1, keepdims=True), np.float32)
