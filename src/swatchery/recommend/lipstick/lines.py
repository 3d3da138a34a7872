"""Which product lines are liked together. A line has many more likes to learn from than any of its shades."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from swatchery.color.spaces import Floats
from swatchery.recommend.lipstick.shelf import Scores, Shelf

_MOST_LINES = 600
"""Only the most paired lines are modelled, which bounds the work; the others have too few pairs to tell."""
_TASTES = 6
_PRIOR_PAIRS, _PRIOR_KIN, _DAMPING = 40.0, 5.0, 5.0
_LOYALTY = 0.25
"""The share of a shopper's other likes that are expected in the same line, until pairs say otherwise."""


class Lines:
    """Scores are the log of how many times likelier a lipstick's line is than usual, given the likes."""

    def __init__(self, shelf: Shelf, owner: NDArray[np.intp], item: NDArray[np.intp], likes: Floats) -> None:
        """`owner` and `item` are the likes of those who have several; `likes` counts everyone's."""
        line = shelf.line[item]
        paired = np.bincount(line, minlength=len(shelf.rows))
        known = np.argsort(-paired, kind="stable")[: min(_MOST_LINES, np.count_nonzero(paired))]
        # The last place stands for all other lines, and its scores stay 0.
        count = len(known)
        places = np.full(len(paired), count)
        places[known] = np.arange(count)
        self._place = places[shelf.line]
        self._lipsticks = self._place[: shelf.size]

        # Each like has one vote, shared among its owner's others, so that a collector counts for no more.
        votes = 1 / (np.bincount(owner)[owner] - 1)
        where, shape = (owner, places[line]), (owner.max(initial=0) + 1, count + 1)
        pairs = (
            csr_array((votes, where), shape).T @ csr_array((np.ones(len(owner)), where), shape)
        ).toarray()
        pairs -= np.diag(np.bincount(places[line], votes, count + 1))
        pairs = pairs[:count, :count] * np.isin(np.arange(count), self._lipsticks)
        usual = pairs.sum(axis=0) + 0.5
        usual /= usual.sum()

        # Those who like several lipsticks favour other lines than those who tried one in a promotion.
        popular = np.bincount(self._lipsticks, likes, count + 1)[:count] + 0.5
        loyal = (1 - _LOYALTY) * usual + _LOYALTY * np.eye(count)
        self._follows = _lifts(pairs, loyal, _PRIOR_PAIRS, popular / popular.sum())
        self._kin = _lifts(_smoothed(pairs), usual, _PRIOR_KIN, usual)
        np.fill_diagonal(self._kin, 1)

    def scores(self, liked: Sequence[int]) -> tuple[Scores, Scores]:
        """From the pairs as they were seen, and from the few broad tastes that best explain all pairs."""
        rows = self._place[liked]
        follows, kin = (
            np.log(each.take(rows, axis=0).sum(axis=0) / len(rows)) for each in (self._follows, self._kin)
        )
        return follows.take(self._lipsticks), kin.take(self._lipsticks)


def _lifts(counts: Floats, prior: Floats, strength: float, usual: Floats) -> Scores:
    chances = (counts + strength * prior) / (counts.sum(axis=1, keepdims=True) + strength)
    return np.pad(chances / usual, (0, 1), constant_values=1).astype(np.float32)


def _smoothed(pairs: Floats) -> Floats:
    """A low-rank likeness of the pairs between different lines."""
    between = (pairs + pairs.T) * (1 - np.eye(len(pairs)))
    scale = np.sqrt(between.sum(axis=1) + _DAMPING)
    values, vectors = np.linalg.eigh((between / np.outer(scale, scale)).astype(np.float32))
    values, vectors = values[-_TASTES:], vectors[:, -_TASTES:] * scale[:, None]
    return np.asarray(np.maximum((vectors * values) @ vectors.T, 0))
