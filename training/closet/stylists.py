"""Fitting the latent SVM to the shop's dress codes and the stylists' outfits."""

import zlib
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.describe.attributes import SPANS, Style
from swatchery.clothes.describe.reading import Reading
from swatchery.evaluation.clothes import ClothesSet
from swatchery.models.logits import softmax
from swatchery.recommend.closet.codes import load_codes
from swatchery.recommend.closet.learn import STIFFNESS, Contrasts, fit
from swatchery.recommend.closet.rail import Rail
from swatchery.recommend.closet.svm import Model, Scorer
from training.closet.heads import Basis
from training.closet.labels import Array, Target
from training.closet.views import Row

_FOLDS = 4
_COOCCURRENCE = 0.15


def views_of(rows: list[Row], backdrop: str) -> NDArray[np.intp]:
    """The views in the order of a `ClothesSet`'s rows, with paired garments on this backdrop."""
    return np.flatnonzero([row["kind"] in ("photo", backdrop) for row in rows])


def with_unseen_styles(
    rows: list[Row], readings: list[Reading], basis: Basis, style: Target, chosen: NDArray[np.bool_]
) -> list[Reading]:
    """The style head is too sure of the photos that it learnt from for the SVM to learn where it errs."""
    folds, found = np.array([zlib.crc32(row["id"].encode()) % _FOLDS for row in rows]), list(readings)
    for fold in range(_FOLDS):
        head, unseen = (
            basis.head("style", style, chosen & (folds != fold)),
            np.flatnonzero(chosen & (folds == fold)),
        )
        for row, chances in zip(unseen, softmax(basis.logits(head, unseen)), strict=True):
            beliefs = readings[row].beliefs.copy()
            beliefs[SPANS["style"]] = chances
            found[row] = replace(readings[row], beliefs=beliefs)
    return found


def fit_svm(
    labelled: ClothesSet, rows: list[Row], readings: list[Reading], chosen: NDArray[np.bool_]
) -> Model:
    """`chosen` picks from `labelled`. Pairs are learnt from masked views only, or the backdrop would be."""
    rail, codes = Rail.of(readings), load_codes()
    styles, pairs = (
        on_masked_views(it(chosen), rows) for it in (labelled.style_contrasts, labelled.pair_contrasts)
    )
    # The style head has already learnt from these labels, so there is little left but noise to follow.
    stiff = {name: 6 * value for name, value in STIFFNESS.items()}
    model = Model.untrained()
    model.attribute_occasion[:, : len(Style)] = _COOCCURRENCE * cooccurrence(rail, styles)
    model = fit(Scorer(model, codes), rail, styles, steps=400, stiffness=stiff)
    return fit(Scorer(model, codes), rail, pairs, steps=600)


def cooccurrence(rail: Rail, styles: Contrasts) -> Array:
    """Where attribute-occasion starts, as in the paper: the log of how often two meet, over chance."""
    garments, _, codes = np.unique(styles.better, axis=0).T
    seen = rail.beliefs[garments].T @ np.eye(len(Style))[codes]
    expected = seen.sum(axis=1, keepdims=True) * np.bincount(codes, minlength=len(Style)) / max(len(codes), 1)
    lift = np.log((seen + 5) / (expected + 5)).astype(np.float32)
    lift[SPANS["style"]] = 0
    return lift


def on_masked_views(contrasts: Contrasts, rows: list[Row]) -> Contrasts:
    def moved(outfits: NDArray[np.intp]) -> NDArray[np.intp]:
        places = (np.append(views_of(rows, backdrop), -1) for backdrop in ("white", "grey"))
        return np.vstack([np.column_stack([place[outfits[:, :2]], outfits[:, 2]]) for place in places])

    return Contrasts(moved(contrasts.better), moved(contrasts.worse), contrasts.examples)
