"""The recommenders that the lipstick advisor is compared with. Each gives a score for every lipstick."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix

from swatchery.color.spaces import Floats
from swatchery.recommend.lipstick.people import Person
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.recommend.lipstick.stages import Request

ALS_MISSING = "needs implicit: pip install 'swatchery[compare]'"
_NEIGHBOURS = 2000
_PAPER_CLUSTERS, _PAPER_COSINE = 5, 0.0


class Peers:
    """Where one has nothing to say, as for a shopper with no likes, it falls back on bestsellers."""

    def __init__(self, shelf: Shelf, people: Sequence[Person]) -> None:
        self._size = shelf.size
        owners = [place for place, person in enumerate(people) for _ in person.likes]
        items = [like.item for person in people for like in person.likes]
        self.likes = csr_matrix(
            (np.ones(len(items), np.float32), (owners, items)), (len(people), len(shelf.rows))
        )
        self._by_item = self.likes.T.tocsr()
        self._counts = np.diff(self._by_item.indptr)
        self._lengths = np.diff(self.likes.indptr)
        self._pairs = self._by_item @ self.likes
        self.fallback: Floats = 1e-7 * self._counts[: shelf.size] / max(self._counts.max(), 1)

    def bestsellers(self, request: Request) -> Floats:
        return self.fallback.copy()

    def co_occurrence(self, request: Request) -> Floats:
        return self._summed(self._pairs, request.liked, np.ones(len(request.liked))) + self.fallback

    def item_based(self, request: Request) -> Floats:
        norms = np.maximum(self._counts, 1) ** -0.5
        sums = self._summed(self._pairs, request.liked, norms[list(request.liked)])
        return np.asarray(sums * norms[: self._size] + self.fallback)

    def user_based(self, request: Request) -> Floats:
        """The likes of the nearest shoppers by cosine, among those who have anything else to offer."""
        others, shared = np.unique(self._by_item[list(request.liked)].indices, return_counts=True)
        cosines = shared / np.sqrt(self._lengths[others]) * (self._lengths[others] > shared)
        nearest = np.argsort(-cosines)[:_NEIGHBOURS]
        return self._summed(self.likes, others[nearest].tolist(), cosines[nearest]) + self.fallback

    def _summed(self, matrix: "csr_matrix[Any]", rows: Sequence[int], weights: Floats) -> Floats:
        return np.asarray(weights @ matrix[list(rows)])[: self._size] if rows else np.zeros(self._size)


def fit_als(likes: "csr_matrix[Any]") -> Any:  # noqa: ANN401
    """Raises ImportError without the `compare` extra."""
    from implicit.cpu.als import AlternatingLeastSquares
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1, "blas"):
        model = AlternatingLeastSquares(
            32, regularization=1000, alpha=300, iterations=10, random_state=0, num_threads=1
        )
        model.fit(likes, show_progress=False)
    return model


def as_row(liked: Sequence[int], width: int) -> "csr_matrix[Any]":
    return csr_matrix((np.ones(len(liked), np.float32), list(liked), [0, len(liked)]), (1, width))


class Als:
    """`implicit`'s alternating least squares, with a new shopper's factors solved from their likes."""

    def __init__(self, peers: Peers) -> None:
        self._model, self._peers = fit_als(peers.likes), peers

    def __call__(self, request: Request) -> Floats:
        fallback = self._peers.fallback
        if not request.liked:
            return fallback.copy()
        factors = self._model.recalculate_user(0, as_row(request.liked, self._peers.likes.shape[1]))
        return np.asarray(self._model.item_factors[: len(fallback)] @ factors + fallback)


class Paper:
    """Khatreja and Mulay's procedure (Cardiometry 22, 2022), with its gaps filled as plainly as we could.

    Its rows are likes, with their owners' attributes as numbers. It runs k-means on them, takes the cluster
    that best holds the shopper's attributes, keeps the larger of the sets within and beyond a standard
    deviation of the mean distance, keeps the rows that match half the attributes (its "Baum-Welch"), and then
    the colours whose cosine with a past like is positive. What is left ranks by its number of rows.
    """

    def __init__(self, shelf: Shelf, people: Sequence[Person], peers: Peers) -> None:
        from sklearn.cluster import KMeans

        self._fallback, self._size = peers.fallback, shelf.size
        likes = [(person, like) for person in people for like in person.likes if like.item < shelf.size]
        described = [(*person.profile.attributes, like.occasion) for person, like in likes]
        self._labels = [sorted(set(column), key=str) for column in zip(*described, strict=True)]
        self._items = np.array([like.item for _, like in likes])
        coded = [list(map(list.index, self._labels, row)) for row in described]
        self._kinds, self._kind, counts = np.unique(coded, axis=0, return_inverse=True, return_counts=True)
        self._counts = counts
        model = KMeans(min(_PAPER_CLUSTERS, len(counts)), n_init=3, random_state=0)
        self._cluster = model.fit_predict(self._kinds, sample_weight=counts)
        self._distance = model.transform(self._kinds).min(axis=1)
        colors = shelf.lab - shelf.lab[: shelf.size].mean(axis=0)
        self._directions = colors / np.maximum(np.linalg.norm(colors, axis=1, keepdims=True), 1e-6)

    def __call__(self, request: Request) -> Floats:
        given = (*request.profile.attributes, request.occasion)
        asked = [
            it.index(value) if value and value in it else -1
            for it, value in zip(self._labels, given, strict=True)
        ]
        matches, counts = (self._kinds == asked).sum(axis=1), self._counts
        sizes = np.maximum(np.bincount(self._cluster, counts), 1)
        kept = self._cluster == (np.bincount(self._cluster, matches * counts) / sizes).argmax()
        offsets = np.square(self._distance - np.average(self._distance[kept], weights=counts[kept]))
        within = offsets <= np.average(offsets[kept], weights=counts[kept]) + 1e-9
        kept &= within if 2 * counts[kept & within].sum() >= counts[kept].sum() else ~within
        kept &= 2 * matches >= max(sum(label >= 0 for label in asked), 1)
        votes = np.bincount(self._items[kept[self._kind.ravel()]], minlength=self._size)
        if liked := [item for item in request.liked if item < self._size]:
            votes *= (self._directions[: self._size] @ self._directions[liked].T).max(axis=1) >= _PAPER_COSINE
        return votes + self._fallback
