"""Fine-tuning eye likeness on a library's own creators, with a linear layer and no PyTorch."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from swatchery.evaluation.eyes import same_person_auc
from swatchery.face.crop import Array
from swatchery.face.eyes.embed import embed_sighting
from swatchery.face.eyes.whitening import fit_whitening, unit
from swatchery.recommend.creators.index import packed_tuning
from swatchery.recommend.creators.library import CreatorLibrary
from swatchery.recommend.creators.records import sighting_of

LEAST_CREATORS = 20
"""With two photos or more each."""
_MOST_CREATORS, _MOST_PHOTOS = 2000, 8
_FOLDS = 5
_CAUTIONS = (0.3, 1.0, 3.0, 10.0)


@dataclass(frozen=True, slots=True)
class EyeTuning:
    creators: int
    """Those with two photos or more."""
    photos: int
    before: float | None = None
    """Same-person AUC on creators held back, as is `after`. None with too few creators."""
    after: float | None = None
    better: bool = False
    saved: bool = False


def adapt_eyes(
    library: CreatorLibrary, *, save: bool = True, progress: Callable[[int], None] | None = None
) -> EyeTuning:
    """Learn what varies between photos of one creator, and keep that if it helps those held back."""
    _, _, (ids, counts, samples) = library.store.columns("id", "photos", "sample")
    usable = sorted(
        each for each, count, sample in zip(ids, counts, samples, strict=True) if count > 1 and not sample
    )
    chosen = [usable[row] for row in np.random.default_rng(0).permutation(len(usable))[:_MOST_CREATORS]]
    found, owners = [], []
    for owner, file in enumerate(library.store.files(chosen, eyes=True)):
        for row in file.eyes[-_MOST_PHOTOS:]:
            found.append(embed_sighting(sighting_of(row)))
            owners.append(owner)
        if progress:
            progress(owner + 1)
    if len(set(owners)) < LEAST_CREATORS:
        return EyeTuning(len(set(owners)), len(found))

    vectors, people = np.array(found), np.array(owners)
    before = _held_back(vectors, people, None)
    trials = {caution: _held_back(vectors, people, caution) for caution in _CAUTIONS}
    caution = max(trials, key=lambda each: trials[each].mean())
    gains = trials[caution] - before
    better = bool(gains.mean() > gains.std(ddof=1) / np.sqrt(_FOLDS))
    saved = (
        save
        and better
        and library.store.save_tuning(packed_tuning(fit_whitening(vectors, people, caution)), chosen)
    )
    return EyeTuning(
        len(set(owners)), len(found), float(before.mean()), float(trials[caution].mean()), better, saved
    )


def restore_shipped_eyes(library: CreatorLibrary) -> bool:
    """False if the library was not tuned."""
    _, tuning, _ = library.store.columns("id", labelled=True)
    return tuning is not None and library.store.save_tuning(None)


def _held_back(vectors: Array, people: Array, caution: float | None) -> Array:
    scores = []
    for fold in range(_FOLDS):
        held = people % _FOLDS == fold
        tuned = vectors[held]
        if caution is not None:
            tuned = unit(tuned @ fit_whitening(vectors[~held], people[~held], caution))
        scores.append(same_person_auc(tuned, people[held]))
    return np.array(scores)
