"""Scores for describing, suggesting and pairing, beside the two SVM baselines of Liu et al. (2012)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from swatchery.clothes.describe.attributes import ATTRIBUTES, SPANS, Occasion, Style
from swatchery.clothes.describe.dye import Array
from swatchery.clothes.describe.reading import Reading, load_weights, read_garment
from swatchery.clothes.garment import Slot
from swatchery.evaluation.backdrop import without_backdrop
from swatchery.evaluation.clothes import ClothesSet
from swatchery.evaluation.metrics import Score, chance_above, mean
from swatchery.evaluation.rows import located
from swatchery.images.load import load_image
from swatchery.models.runtime import SHIPPED
from swatchery.recommend.closet.codes import load_codes
from swatchery.recommend.closet.described import describe_readings
from swatchery.recommend.closet.rail import Rail
from swatchery.recommend.closet.svm import Model, Scorer

LATENT = "latent SVM"
Table = dict[str, dict[str, Score]]
"""Each method's measures."""


@dataclass(frozen=True, slots=True)
class ClosetReport:
    """On the held-out quarter; the baselines learn from the rest."""

    accuracy: dict[str, Score]
    suggestion: Table
    pairing: Table


def evaluate_closet(
    labelled: ClothesSet,
    k: int = 10,
    weights: Path = SHIPPED,
    progress: Callable[[int], None] = lambda done: None,
) -> ClosetReport:
    scorer, readings = Scorer(Model(**load_weights("closet", weights)), load_codes()), []
    for row, paired in zip(labelled.rows, labelled.paired, strict=True):
        with located(f"{labelled.folder}, {row.id or row.image}"):
            rgb = load_image(labelled.folder / row.image, at_least=336).rgb
        readings.append(read_garment(without_backdrop(rgb) if paired else rgb, sure=True, folder=weights))
        progress(len(readings))
    return score_readings(labelled, readings, scorer, k)


def score_readings(
    labelled: ClothesSet, readings: Sequence[Reading], scorer: Scorer, k: int = 10
) -> ClosetReport:
    rail = Rail.of(readings)
    inputs = {
        "feature-occasion SVM": np.column_stack([rail.features / 4, rail.dyes]),
        # The style head is itself an occasion classifier, so the baseline's attributes leave it out.
        "feature-attribute-occasion SVM": np.delete(rail.beliefs, SPANS["style"], axis=1),
    }
    return ClosetReport(
        _accuracy(labelled, readings, scorer),
        _suggestion(labelled, rail, scorer, inputs, k),
        _pairing(labelled, rail, scorer, inputs, k),
    )


def ndcg(scores: Array, relevant: NDArray[np.bool_], k: int) -> float:
    """Ties go against the ranker."""
    gains = relevant[np.lexsort((relevant, -scores))][:k]
    discounts = 1 / np.log2(np.arange(len(gains)) + 2)
    return float(gains @ discounts / discounts[: relevant.sum()].sum())


def auc(positives: Array, negatives: Array) -> Score:
    if not (count := len(positives)) or not len(negatives):
        return Score(None, count)
    return Score(chance_above(positives, negatives), count)


def _accuracy(labelled: ClothesSet, readings: Sequence[Reading], scorer: Scorer) -> dict[str, Score]:
    rows = np.flatnonzero(labelled.held_out & ~labelled.paired)
    garments = describe_readings([readings[row] for row in rows.tolist()], scorer)
    scores = {}
    for name in ("slot", "category", "colour", "pattern", "sleeve", "occasion"):
        field = {"colour": "color", "occasion": "style"}.get(name, name)
        given = [
            max(Style, key=it.occasions.__getitem__) if name == "occasion" else getattr(it, field)
            for it in garments
        ]
        answers = zip(labelled.column(name)[rows], given, strict=True)
        known = list(ATTRIBUTES.get(field, Slot))
        scores[name] = mean(true == answer for true, answer in answers if true in known)
    return scores


def _suggestion(labelled: ClothesSet, rail: Rail, scorer: Scorer, inputs: dict[str, Array], k: int) -> Table:
    """For each labelled occasion, every held-out garment is ranked."""
    labels = labelled.column("occasion")
    test, train = ((labels != "") & side for side in (labelled.held_out, ~labelled.held_out))
    occasions = [it for it in Occasion if it in labels[test] and it in labels[train]]
    scores = {LATENT: [scorer.suitability(rail[test], it) for it in occasions]}
    for name, x in inputs.items():
        scores[name] = [x[test] @ _linear_svm(x[train], labels[train] == it) for it in occasions]
    return {
        name: {
            f"NDCG@{depth}": mean(
                ndcg(each, labels[test] == it, depth) for each, it in zip(found, occasions, strict=True)
            )
            for depth in (k, 5 * k)
        }
        for name, found in scores.items()
    }


def _pairing(labelled: ClothesSet, rail: Rail, scorer: Scorer, inputs: dict[str, Array], k: int) -> Table:
    """Each held-out top ranks the held-out bottoms of its season, and each bottom the tops."""
    tops, bottoms, truth = labelled.truth(labelled.held_out)
    if not (truth == 1).any():
        return {}
    scores = {LATENT: scorer.pairs(rail[tops], rail[bottoms], None)}
    taught = labelled.pair_contrasts(~labelled.held_out)
    outfits = np.vstack([taught.better[::10], taught.worse[::10]])
    for name, x in inputs.items() if len(outfits) else ():
        # As in the paper, a pair's score is the top's plus the bottom's.
        both = _linear_svm(
            np.hstack([x[outfits[:, 0]], x[outfits[:, 1]]]), np.arange(len(outfits)) < len(outfits) / 2
        )
        scores[name] = (x[tops] @ both[: x.shape[1]])[:, None] + x[bottoms] @ both[x.shape[1] :]
    scores["colour nearness"] = -np.linalg.norm(rail.lab[tops, None] - rail.lab[bottoms], axis=2)
    table = {}
    for name, found in scores.items():
        queries = [*zip(found, truth, strict=True), *zip(found.T, truth.T, strict=True)]
        gains = mean(
            ndcg(each[known >= 0], known[known >= 0] == 1, k) for each, known in queries if 1 in known
        )
        table[name] = {f"NDCG@{k}": gains, "AUC": auc(found[truth == 1], found[truth == 0])}
    return table


def _linear_svm(x: Array, positive: NDArray[np.bool_]) -> Array:
    """Squared hinge with C = 1. Ranking needs no intercept, so it is not returned."""
    signed = np.column_stack([x, np.ones(len(x))]) * np.where(positive, 1, -1)[:, None]

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        slack = np.maximum(1 - signed @ weights, 0)
        return float(weights @ weights / 2 + slack @ slack), weights - 2 * slack @ signed

    found = minimize(loss, np.zeros(signed.shape[1]), jac=True, method="L-BFGS-B", options={"maxiter": 100})
    return found.x[:-1].astype(np.float32)
