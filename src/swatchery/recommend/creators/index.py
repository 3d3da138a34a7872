"""Every creator as arrays, kept in step with the store, and the ranking over them."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from swatchery.errors import NotFoundError
from swatchery.face.crop import Array
from swatchery.face.eyes.classifier import classify, fit_classifier, label_array
from swatchery.face.eyes.embed import DIMENSIONS, model_version
from swatchery.face.eyes.measure import MEASURES, SKIN_LAB
from swatchery.face.eyes.traits import PLACES, chances
from swatchery.face.eyes.whitening import unit
from swatchery.recommend.creators.records import MEASURE, VECTOR, described, unpacked
from swatchery.store.creators import CreatorFile, CreatorStore

_SKIN_WEIGHTS = np.array([1, 0.5, 0.5], np.float32)
_SKIN_FREE, _SKIN_COST = 5.0, 0.012
"""Light alone moves skin by about 5 ΔE. Each unit beyond that costs this much of the eyes' cosine."""
_MOST_LABELLED = 2000


@dataclass(frozen=True, slots=True, eq=False)
class Reader:
    """What a library has learnt: how it turns a person's vector and measures into likeness and traits."""

    tuning: Array | None
    classifier: Array | None

    def tuned(self, vectors: Array) -> Array:
        return vectors if self.tuning is None else unit(vectors @ self.tuning)

    def odds(self, vectors: Array, measures: Array, labels: Sequence[Sequence[str]] = ()) -> Array:
        """For rows of untuned vectors. A person's own label settles that trait."""
        odds = classify(self.classifier, vectors, chances(measures))
        given = label_array(labels, odds.shape)
        return np.where(given.any(-1, keepdims=True), given, odds)


@dataclass(frozen=True, slots=True, eq=False)
class CreatorTable:
    revision: int
    reader: Reader
    ids: Sequence[str]
    vectors: Array
    """Tuned."""
    skin: Array
    """Weighted L*, a* and b*, as three rows."""
    words: Array
    """For each kind of trait, a row with the place of each creator's word."""
    samples: Array

    def having(self, traits: Sequence[str]) -> Array:
        """Who has, for each kind of trait named, one of the words given."""
        passing = np.ones(len(self.ids), bool)
        for kind in {PLACES[word][0] for word in traits}:
            wanted = [PLACES[word][1] for word in traits if PLACES[word][0] == kind]
            passing &= np.logical_or.reduce([self.words[kind] == place for place in wanted])
        return passing

    def nearest(self, vector: Array, measures: Array, traits: Sequence[str], k: int) -> list[str]:
        gaps = self.skin - (measures[SKIN_LAB] * _SKIN_WEIGHTS)[:, None]
        skin = np.sqrt(np.einsum("ij,ij->j", gaps, gaps))
        costs = _SKIN_COST * np.maximum(skin, _SKIN_FREE) - self.vectors @ self.reader.tuned(vector)
        costs[self.samples] += 10  # any real creator comes before a drawing
        rows = np.flatnonzero(self.having(traits))
        if len(rows) > k:
            rows = rows[np.argpartition(costs[rows], k)[:k]]
        return [self.ids[row] for row in sorted(rows.tolist(), key=lambda row: (costs[row], self.ids[row]))]


class CreatorIndex:
    """Safe to share between threads. Nothing is loaded until it is first asked for."""

    def __init__(self, store: CreatorStore) -> None:
        self._store = store
        self._table: CreatorTable | None = None
        self._loading = threading.Lock()

    def current(self) -> CreatorTable:
        with self._loading:
            if self._table is None or self._table.revision != self._store.revision():
                self._table = self._load()
            return self._table

    def reader(self) -> Reader:
        """As `current().reader`, but loads only the creators who have labels."""
        _, tuning, (ids, models, vectors, measures, labels) = self._store.columns(*_READ, labelled=True)
        if self._renewed(ids, models):
            return self.reader()
        return _reader(
            tuning, unpacked(vectors, VECTOR, DIMENSIONS), unpacked(measures, MEASURE, MEASURES), labels
        )

    def _load(self) -> CreatorTable:
        revision, tuning, (ids, models, *blobs, labels, samples) = self._store.columns(*_READ, "sample")
        if self._renewed(ids, models):
            return self._load()
        vectors, measures = unpacked(blobs[0], VECTOR, DIMENSIONS), unpacked(blobs[1], MEASURE, MEASURES)
        reader = _reader(tuning, vectors, measures, labels)
        words = reader.odds(vectors, measures, [each.split() for each in labels]).argmax(-1)
        skin = (measures[:, SKIN_LAB] * _SKIN_WEIGHTS).T.copy()
        places = np.ascontiguousarray(words.T, np.int8)
        return CreatorTable(
            revision, reader, ids, reader.tuned(vectors), skin, places, np.array(samples, bool)
        )

    def _renewed(self, ids: Sequence[str], models: Sequence[str]) -> bool:
        """Describe again, from their crops, the creators whose vectors another network made."""
        version = model_version()
        stale = [each for each, model in zip(ids, models, strict=True) if model != version]
        for each in stale:
            with suppress(NotFoundError):
                self._store.amend(each, _described_again)
        return bool(stale)


_READ = ("id", "model", "vector", "measures", "labels")


def packed_tuning(matrix: Array) -> bytes:
    return model_version().encode() + matrix.astype(MEASURE).tobytes()


def _reader(tuning: bytes | None, vectors: Array, measures: Array, labels: Sequence[str]) -> Reader:
    matrix, version = None, model_version().encode()
    if tuning is not None and bytes(tuning).startswith(version):
        matrix = unpacked([tuning[len(version) :]], MEASURE, DIMENSIONS)
    # The classifier is fitted afresh and never stored, so it holds nothing of a creator who has gone.
    rows = [row for row, words in enumerate(labels) if words][:_MOST_LABELLED]
    odds = chances(measures[rows])
    given = label_array([labels[row].split() for row in rows], odds.shape)
    return Reader(matrix, fit_classifier(vectors[rows], odds, given))


def _described_again(file: CreatorFile | None) -> CreatorFile:
    if file is None:
        raise NotFoundError("The creator was removed meanwhile.")
    return described(file)
