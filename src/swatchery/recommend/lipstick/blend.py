"""The stages' weights: those under which held-back people's choices were likeliest."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import Floats
from swatchery.recommend.lipstick.people import Person
from swatchery.recommend.lipstick.shelf import Scores
from swatchery.recommend.lipstick.stages import Request, Stage, Stages
from swatchery.recommend.table import Mask

Weights = Mapping[Stage, float]

UNTRAINED: Weights = {
    Stage.POPULARITY: 0.8,
    Stage.SKIN_TONE: 0.8,
    Stage.GROUPS: 0.8,
    Stage.SEQUENCE: 0.5,
    Stage.COSINE: 0.4,
    Stage.LINE_PAIRS: 0.5,
    Stage.LINE_TASTES: 0.3,
    Stage.PRICE: 0.3,
    Stage.SAME_LINE: 0.7,
    Stage.SAME_BRAND: 0.3,
    Stage.COLOR: 3.0,
    Stage.DISLIKES: 8.0,
    Stage.TREND: 0.8,
    Stage.STYLE_RULES: 0.5,
    Stage.OCCASION_RULES: 0.8,
}
"""What each weight is until data says otherwise."""
_LEAST = {Stage.OCCASION_RULES: 0.15, Stage.DISLIKES: 4.0, Stage.COLOR: 0.5}
"""What a shopper asks for outright always counts, and colour is an unrated lipstick's only way in."""
_STIFFNESS = 4.0
"""How firmly a weight keeps to its untrained value: one over the variance of its prior, as a share of it."""
_WORTH = 4.0
"""The squared z-score under which a stage has shown no value."""
_FEWEST_TRIALS, _MOST_TRIALS, _TRIALS_A_PERSON = 30, 2500, 2
_RIGHT, _WRONG = 8, 120
"""How many lipsticks are drawn to stand for those that were chosen, and for the rest."""
_STAGES = tuple(Stage)
_CAUTIOUS = {**UNTRAINED, Stage.STYLE_RULES: 0.0, Stage.OCCASION_RULES: 0.3, Stage.COLOR: 1.0}
"""They are drawn by these weights, which rule little out."""


@dataclass(frozen=True, slots=True)
class Trial:
    """A request, and what its author went on to choose."""

    request: Request
    item: int | None = None
    families: tuple[int, ...] = ()
    """For a survey answer, which any lipstick of these families meets."""


def trials_of(people: Iterable[Person], stages: Stages, *, knowing_likes: bool) -> Iterator[Trial]:
    """Hide a choice, and ask with the person's earlier likes or with none."""
    rng = np.random.default_rng(0)
    for person in people:
        likes = person.likes
        hidden = [place for place in rng.permutation(len(likes)) if likes[place].item < stages.shelf.size]
        for place in hidden[: _TRIALS_A_PERSON if knowing_likes else 1]:
            like = likes[place]
            known = (
                (likes[:place] if like.at else likes[:place] + likes[place + 1 :]) if knowing_likes else []
            )
            if known or not knowing_likes:
                history = [each.item for each in known if each.at and like.at]
                liked = [each.item for each in known]
                is_current = (like.at or 0) >= stages.crowd.since
                request = Request(person.profile, like.occasion, liked, person.dislikes, history, is_current)
                yield Trial(request, like.item)
        if not knowing_likes:
            for answer in person.answers:
                yield Trial(
                    Request(person.profile, answer.occasion, is_current=False), families=answer.families
                )


def fit_weights(
    stages: Stages, trials: Iterable[Trial], usual: Weights, without: Collection[Stage] = ()
) -> dict[Stage, float]:
    """Of a softmax over the lipsticks. None is negative, and one that shows no value is exactly 0."""
    rng = np.random.default_rng(0)
    samples = [each for trial in islice(trials, _MOST_TRIALS) if (each := _sample(stages, trial, rng))]
    if len(samples) < _FEWEST_TRIALS:
        return {stage: 0.0 if stage in without else usual[stage] for stage in _STAGES}
    features, offsets = (np.array(each) for each in zip(*samples, strict=True))
    prior = np.array([usual[stage] for stage in _STAGES])
    stiffness = _STIFFNESS / np.square([max(UNTRAINED[stage], 1.0) for stage in _STAGES])
    allowed = np.array([stage not in without for stage in _STAGES])
    least = allowed * [_LEAST.get(stage, 0.0) for stage in _STAGES]
    most = np.where(allowed, np.inf, 0)

    def solve(start: Floats, most: Floats) -> Floats:
        from scipy.optimize import Bounds, minimize

        def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            value, slope = _loss(features, offsets, weights)
            pull = stiffness * (weights - prior)
            return value + float(pull @ (weights - prior)) / 2, slope + pull

        found = minimize(loss, start, method="L-BFGS-B", jac=True, bounds=Bounds(least, most), tol=1e-7)
        return np.asarray(found.x)

    weights = solve(prior * allowed, most)
    information = _information(features, offsets, weights)
    # A stage is dropped if the data cannot tell its weight from 0, yet can tell it from the untrained one.
    idle = (weights**2 * information < _WORTH) & ((prior - weights) ** 2 * information > _WORTH)
    if (weights > least)[idle].any():
        weights = solve(np.where(idle, least, weights), np.where(idle, least, most))
    return dict(zip(_STAGES, weights.round(3).tolist(), strict=True))


def blended(scores: Mapping[Stage, Scores], weights: Weights) -> Scores:
    row = np.array([weights[stage] for stage in scores], np.float32)
    return np.asarray(row @ np.array(list(scores.values())))


def _sample(stages: Stages, trial: Trial, rng: np.random.Generator) -> tuple[Scores, Scores] | None:
    """The scores of some right and wrong lipsticks, and the log of how many each stands for."""
    shelf = stages.shelf
    request = stages.completed(trial.request)
    scores = stages.scores(request)
    right = np.zeros(shelf.size, bool)
    right[np.isin(shelf.family, trial.families) if trial.item is None else trial.item] = True
    wrong = ~right
    wrong[[item for item in request.liked if item < shelf.size]] = False
    if not (right.any() and wrong.any()):
        return None
    guess = blended(scores, _CAUTIOUS)
    appeal = np.exp(guess - guess.max(), dtype=float)
    drawn = [_draw(appeal, *each, rng) for each in ((right, _RIGHT), (wrong, _WRONG))]
    items, offsets = (np.concatenate(each) for each in zip(*drawn, strict=True))
    features = np.zeros((len(items), len(_STAGES)), np.float32)
    for stage, values in scores.items():
        features[:, _STAGES.index(stage)] = values[items]
    return features, offsets.astype(np.float32)


def _draw(
    appeal: Floats, among: Mask, count: int, rng: np.random.Generator
) -> tuple[NDArray[np.intp], Floats]:
    """Systematic importance sampling, so that an estimate from few lipsticks is close to one from all."""
    items = np.flatnonzero(among)
    chances = appeal[items]
    chances = 0.8 * chances / chances.sum() + 0.2 / len(items)
    places = np.searchsorted(np.cumsum(chances), (np.arange(count) + rng.random()) / count)
    places = np.minimum(places, len(items) - 1)
    return items[places], -np.log(chances[places] * count)


def _softmax(logits: Scores) -> tuple[Scores, float]:
    """Each row's chances, and the sum of the rows' log normalisers."""
    top = logits.max(axis=1, keepdims=True)
    chances = np.exp(logits - top)
    totals = chances.sum(axis=1, keepdims=True)
    return chances / totals, float((top + np.log(totals)).sum(dtype=float))


def _loss(features: Scores, offsets: Scores, weights: Floats) -> tuple[float, Floats]:
    """The negative log chance of the right lipsticks, and its slope."""
    flat = features.reshape(-1, len(_STAGES))
    logits = (flat @ np.asarray(weights, np.float32)).reshape(offsets.shape) + offsets
    (chances, whole), (given_right, part) = _softmax(logits), _softmax(logits[:, :_RIGHT])
    chances[:, :_RIGHT] -= given_right
    return whole - part, (chances.ravel() @ flat).astype(float)


def _information(features: Scores, offsets: Scores, weights: Floats) -> Floats:
    """Fisher's, for each weight with the others held."""
    chances = _softmax(features @ weights.astype(np.float32) + offsets)[0][:, None]
    return np.asarray((chances @ np.square(features) - np.square(chances @ features)).sum(axis=(0, 1)), float)
