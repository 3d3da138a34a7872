"""A hidden Markov model of how shoppers move between shade families over time."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

import numpy as np

from swatchery.color.spaces import Floats

_FEWEST_STEPS, _MOST_STEPS = 50, 20_000
_LONGEST = 30
_ROUNDS = 25
_PRIOR_STEPS = 0.5
_NEEDS_EXTRA = (
    "Lipstick advice is not using the order of shoppers' choices, because hmmlearn is not installed. "
    "Install Swatchery's hmm extra, which needs a C++ compiler."
)


@dataclass(frozen=True, slots=True)
class Habits:
    """The hidden state is a shopper's phase, and each phase has its own mix of families."""

    start: list[float]
    transitions: list[list[float]]
    emissions: list[list[float]]
    usual: list[float]
    """Each family's share of all choices."""

    @classmethod
    def fit(cls, histories: Iterable[Sequence[int]], count: int) -> Self | None:
        """By Baum-Welch, from shoppers' choices among `count` families, oldest first. None with too few."""
        # hmmlearn loops over sequences in Python. So they are joined into one by a symbol that only an extra
        # state emits, which is the same model: that state's transitions are the start probabilities.
        symbols, steps = [count], 0
        for history in histories:
            if len(history) > 1 and steps < _MOST_STEPS:
                symbols += [*history[-_LONGEST:], count]
                steps += len(history[-_LONGEST:]) - 1
        if steps < _FEWEST_STEPS:
            return None
        try:
            from hmmlearn.hmm import CategoricalHMM
        except ImportError:
            logging.getLogger(__name__).warning(_NEEDS_EXTRA)
            return None

        usual = np.bincount(symbols)[:count] + _PRIOR_STEPS
        usual /= usual.sum()
        # Each phase starts out leaning to one family, which needs no luck and no restarts.
        emissions = np.eye(count + 1)
        emissions[:count, :count] = 0.6 * np.eye(count) + 0.4 * usual
        transitions = np.tile(np.append(0.8 * usual, 0.2), (count + 1, 1))
        model = CategoricalHMM(
            count + 1,
            transmat_prior=1 + _PRIOR_STEPS,
            emissionprob_prior=1 + _PRIOR_STEPS * (emissions > 0),
            n_iter=_ROUNDS,
            tol=1e-4 * steps,
            params="te",
            init_params="",
            implementation="scaling",
        )
        model.startprob_, model.transmat_ = np.eye(count + 1)[count], transitions
        model.emissionprob_ = emissions
        # With priors the likelihood alone may dip, which hmmlearn logs; as it does a small sample.
        with _quiet():
            model.fit(np.array(symbols)[:, None])
        moves = model.transmat_[:, :count] / model.transmat_[:, :count].sum(axis=1, keepdims=True)
        emitted = model.emissionprob_[:count, :count]
        return cls(moves[count].tolist(), moves[:count].tolist(), emitted.tolist(), usual.tolist())

    def next_family(self, history: Sequence[int]) -> Floats:
        """The chance of each family, by the forward algorithm."""
        transitions, emissions = np.array(self.transitions), np.array(self.emissions)
        belief = np.array(self.start)
        for family in history[-_LONGEST:]:
            belief = (belief * emissions[:, family]) @ transitions
        return np.asarray(belief @ emissions / belief.sum())


@contextmanager
def _quiet() -> Iterator[None]:
    logger = logging.getLogger("hmmlearn")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)
