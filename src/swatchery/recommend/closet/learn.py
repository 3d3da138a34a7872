"""Fitting the latent SVM: infer the attributes, take a subgradient step on the hinge, and repeat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.describe.attributes import SPANS
from swatchery.clothes.describe.dye import Array
from swatchery.recommend.closet.rail import SIZES, Rail
from swatchery.recommend.closet.svm import STARS, Model, Scorer, crossed, likenesses

NONE = -1
Outfits = NDArray[np.intp]
"""Rows of: a top or any single garment; a bottom; an occasion. Each may be `NONE`. No garment scores 0."""

STIFFNESS = {
    "feature_occasion": 400.0,
    "feature_attribute": 30.0,
    "attribute_occasion": 15.0,
    "attribute_attribute": 15.0,
    "likeness": 1.0,
    "crossing": 1500.0,
}
"""How hard each potential is held to where it started, against the hinge summed over the examples."""
_BATCH = 384
_LEAST_PRICE = 0.5


@dataclass(frozen=True, slots=True)
class Contrasts:
    """Each `better` outfit should score 1 more than the `worse` one in its row."""

    better: Outfits
    worse: Outfits
    examples: int
    """The independent judgements that the rows were drawn from."""

    @classmethod
    def of(cls, better: Sequence[Any], worse: Sequence[Any], examples: int) -> "Contrasts":
        return cls(
            np.array(better, np.intp).reshape(-1, 3), np.array(worse, np.intp).reshape(-1, 3), examples
        )


def fit(
    start: Scorer,
    rail: Rail,
    contrasts: Contrasts,
    *,
    steps: int = 250,
    stiffness: Mapping[str, float] = STIFFNESS,
) -> Model:
    """Adam on the hinge, pulled towards `start`'s weights, so that little data changes little."""
    if not contrasts.examples or not len(contrasts.better):
        return start.model
    prior = start.model.arrays()
    weights = {name: array.copy() for name, array in prior.items()}
    moments = {name: np.zeros((2, *array.shape), np.float32) for name, array in prior.items()}
    scorer, random = Scorer(Model(**weights), start.codes), np.random.default_rng(0)
    batch = min(_BATCH, len(contrasts.better))
    for step in range(1, steps + 1):
        rows = random.choice(len(contrasts.better), batch, replace=False)
        outfits = np.vstack([contrasts.better[rows], contrasts.worse[rows]])
        scores, latent = infer(scorer, rail, outfits)
        violated = (scores[:batch] - scores[batch:] < 1) * np.float32(contrasts.examples / batch)
        slopes = _joint_features(scorer, rail, outfits, latent, np.concatenate([-violated, violated]))
        for name, (first, second) in moments.items():
            slope = slopes[name] + stiffness[name] * (weights[name] - prior[name])
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            rate = min(0.08, 0.15 / stiffness[name] ** 0.5) * (1 - step / (steps + 1))
            weights[name] -= rate * first / (1 - 0.9**step) / (np.sqrt(second / (1 - 0.99**step)) + 1e-3)
        np.maximum(weights["feature_attribute"], _LEAST_PRICE, out=weights["feature_attribute"])
    return scorer.model


def infer(scorer: Scorer, rail: Rail, outfits: Outfits) -> tuple[Array, Array]:
    """Each outfit's score, and the values that reach it: 2 garments x outfits x `VALUES`, one-hot."""
    garments, worn, occasions = _unpack(scorer, rail, outfits)
    values = np.array([scorer.priced(side) + occasions @ scorer.attribute_occasion.T for side in garments])
    paired, everyone = worn[1], np.arange(len(outfits))
    latent = np.zeros_like(values)
    for hub, leaves in STARS.items():
        choices = {leaf: scorer.choices(values[0], leaf, hub) for leaf in leaves}
        messages = np.sum([choice.max(axis=1) for choice in choices.values()], axis=0)
        chosen = (messages + values[1, :, SPANS[hub]]).argmax(axis=1)
        latent[1, everyone, SPANS[hub].start + chosen] = 1
        for leaf, choice in choices.items():
            options = np.where(paired[:, None], choice[everyone, :, chosen], values[0, :, SPANS[leaf]])
            latent[0, everyone, SPANS[leaf].start + options.argmax(axis=1)] = 1
    latent *= worn[..., None]
    latent[0] *= garments[0].applies.repeat(SIZES, axis=1)
    model = scorer.model
    scores = (latent * values).sum(axis=(0, 2)) + _rowwise(latent[0] @ model.attribute_attribute, latent[1])
    for side, present in zip(garments, worn, strict=True):
        scores += present * _rowwise(side.cues @ model.feature_occasion + scorer.codes.base, occasions)
    return scores + paired * scorer.affinity(*garments, _rowwise), latent


def _joint_features(
    scorer: Scorer, rail: Rail, outfits: Outfits, latent: Array, pulls: Array
) -> dict[str, Array]:
    """The gradient of the outfits' scores, each times its pull, summed."""
    (upper, lower), worn, occasions = _unpack(scorer, rail, outfits)
    occasions, pair_pulls = occasions * pulls[:, None], pulls * worn[1]
    costs = pulls @ (latent[0] * upper.costs + latent[1] * lower.costs)
    joined = np.zeros_like(scorer.model.attribute_attribute)
    for hub, leaves in STARS.items():
        for leaf in leaves:
            joined[SPANS[leaf], SPANS[hub]] = (latent[0, :, SPANS[leaf]].T * pulls) @ latent[1, :, SPANS[hub]]
    return {
        "feature_occasion": (upper.cues.T * worn[0] + lower.cues.T * worn[1]) @ occasions,
        "feature_attribute": np.array([costs[span].sum() for span in SPANS.values()]),
        "attribute_occasion": latent.sum(axis=0).T @ occasions,
        "attribute_attribute": joined,
        "likeness": np.array(list(likenesses(upper, lower, _rowwise))) @ pair_pulls,
        "crossing": (crossed(upper).T * pair_pulls) @ crossed(lower),
    }


def _unpack(
    scorer: Scorer, rail: Rail, outfits: Outfits
) -> tuple[tuple[Rail, Rail], NDArray[np.bool_], Array]:
    occasions = (outfits[:, 2:] == np.arange(len(scorer.codes.base))).astype(np.float32)
    return (rail[outfits[:, 0]], rail[outfits[:, 1]]), outfits[:, :2].T != NONE, occasions


def _rowwise(one: Array, other: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", one, other))
