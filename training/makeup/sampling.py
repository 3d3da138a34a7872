"""Draws examples so that no one brand, shop or kind of photo dominates."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from training.makeup.examples import Example


class Sampler:
    def __init__(self, examples: Sequence[Example], shares: Mapping[str, float]) -> None:
        """`shares` weighs each origin. Within one, a group's weight grows only as the root of its size."""
        self._examples = [example for example in examples if example.origin in shares]
        sizes = Counter((example.origin, example.group) for example in self._examples)
        weights = np.array([sizes[example.origin, example.group] ** -0.5 for example in self._examples])
        origins = np.array([example.origin for example in self._examples])
        for origin in set(origins):
            weights[origins == origin] *= shares[origin] / weights[origins == origin].sum()
        self._cumulative = np.cumsum(weights) / weights.sum()

    def draw(self, rng: np.random.Generator, count: int) -> list[Example]:
        return [self._examples[index] for index in np.searchsorted(self._cumulative, rng.random(count))]
