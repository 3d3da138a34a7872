"""What all shoppers' likes add up to. These are counts, quick to take again; nothing here is trained."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from swatchery.recommend.lipstick.lines import Lines
from swatchery.recommend.lipstick.people import Person
from swatchery.recommend.lipstick.rulebook import rulebook
from swatchery.recommend.lipstick.shelf import Scores, Shelf

MOST_LIKES = 50
"""Only a shopper's last so many are paired, which keeps the work linear in the number of likes."""
RECENT_DAYS = 30
_UNSEEN = 1.0
"""The likes that every lipstick is credited with, so that one with none can still be advised."""
_PRIOR_LIKES = 8.0
"""How many likes it takes to believe that a lipstick differs from what is expected of it."""
_PRIOR_BATCH_LIKES = 20.0
_TONE_REACH = 1.0
_LIGHTNESS_STEP = 8.0


class Crowd:
    """Scores are logarithms: of a count, or of how many times likelier a like is than usual."""

    def __init__(self, shelf: Shelf, people: Sequence[Person], now: float) -> None:
        self._shelf = shelf
        size = shelf.size
        self.since = now - RECENT_DAYS * 86400
        self.tones = {name: place for place, name in enumerate(rulebook().skin_tones)}
        lengths = np.array([len(person.likes) for person in people], np.intp)
        owner = np.repeat(np.arange(len(people)), lengths)
        item = np.array([like.item for person in people for like in person.likes], np.intp)
        at = np.array([like.at for person in people for like in person.likes], float)
        tone = np.array([self.tones.get(person.profile.skin_tone or "", -1) for person in people], np.intp)

        def count(chosen: NDArray[np.bool_]) -> NDArray[np.intp]:
            return np.bincount(item[chosen], minlength=size)[:size]

        self.likes = count(item < size)
        self.popularity: Scores = np.log1p(self.likes / _UNSEEN, dtype=np.float32)
        self.recent_likes = count(at >= self.since)
        self.trend = self._lift(self.recent_likes, count(~np.isnan(at)))

        self.likes_by_tone = np.array([count(tone[owner] == place) for place in self.tones.values()])
        depths = np.array([each.depth for each in rulebook().skin_tones.values()])
        nearby = np.exp(-np.square((depths[:, None] - depths) / _TONE_REACH) / 2) @ self.likes_by_tone
        colors = shelf.family * 16 + (shelf.lab[:size, 0] / _LIGHTNESS_STEP).astype(np.intp)
        stated = self.likes_by_tone.sum(axis=0)
        self.by_tone = [self._lift(likes, stated, colors, shelf.line[:size]) for likes in nearby]

        kept = np.repeat(np.cumsum(lengths), lengths) - np.arange(len(item)) <= MOST_LIKES
        self.together, norms = _pairs(owner[kept], item[kept], len(shelf.rows))
        self._starts, self._others = self.together.indptr.tolist(), self.together.indices.astype(np.intp)
        firsts = np.repeat(np.arange(len(shelf.rows)), np.diff(self._starts))
        self._keys = firsts * len(shelf.rows) + self._others
        self._cosines = self.together.data * norms[firsts] * norms[self._others].astype(float)
        kept &= lengths[owner] > 1
        self.lines = Lines(shelf, owner[kept], item[kept], self.likes + _UNSEEN)

    def cosines(self, liked: Sequence[int]) -> Scores:
        """The sum of each lipstick's cosines with these items, as vectors of who likes them."""
        starts, others = self._starts, self._others
        spans = [slice(starts[item], starts[item + 1]) for item in liked]  # SciPy slices rows far more slowly
        items, cosines = (np.concatenate([each[span] for span in spans]) for each in (others, self._cosines))
        return np.bincount(items, cosines, minlength=self._shelf.size)[: self._shelf.size].astype(np.float32)

    def shared_likes(self, liked: Sequence[int], items: NDArray[np.intp]) -> NDArray[np.intp]:
        """How many shoppers like both, as [liked, item]."""
        wanted = np.add.outer(np.multiply(liked, len(self._shelf.rows)), items)
        places = np.searchsorted(self._keys, wanted).clip(max=len(self._keys) - 1)
        return np.asarray(self.together.data[places] * (self._keys[places] == wanted), np.intp)

    @staticmethod
    def _lift(some: NDArray[np.number], every: NDArray[np.intp], *batches: NDArray[np.intp]) -> Scores:
        """Of `some` likes among all. With few likes, a lipstick follows its batches, such as its line."""
        expected = every * (some.sum() / max(every.sum(), 1))
        usual = np.ones(len(every))
        for batch in batches:
            seen, due = (np.bincount(batch, each) + _PRIOR_BATCH_LIKES for each in (some, expected * usual))
            usual *= (seen / due)[batch]
        return np.asarray(np.log((some + _PRIOR_LIKES * usual) / (expected + _PRIOR_LIKES)), np.float32)


def _pairs(owner: NDArray[np.intp], thing: NDArray[np.intp], size: int) -> tuple[csr_array, Scores]:
    """How many people like each two different things, and the inverse length of each thing's vector."""
    likes = csr_array((np.ones(len(owner), np.float32), (owner, thing)), (owner.max(initial=0) + 1, size))
    pairs = (likes.T @ likes).tocoo()
    other = pairs.row != pairs.col
    together = csr_array((pairs.data[other], (pairs.row[other], pairs.col[other])), (size, size))
    together.sort_indices()
    return together, np.maximum(pairs.diagonal(), 1) ** np.float32(-0.5)
