"""Textbook scores. They know nothing of makeup."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.extract.boxes import match

Answer = tuple[str, str | None]
"""The true class and the one given. None, for no answer, is wrong and is no class of its own."""
Detections = tuple[Floats, Floats, Floats]
"""One photo's found boxes, best first; their scores; its true boxes."""


@dataclass(frozen=True, slots=True)
class Score:
    value: float | None
    """None when there was nothing to score."""
    n: int


def mean(values: Iterable[float]) -> Score:
    numbers = list(values)
    return Score(float(np.mean(numbers)) if numbers else None, len(numbers))


def f1(answers: Sequence[Answer], *, weighted: bool) -> Score:
    """The mean F1 of the true classes, counted alike or `weighted` by their sizes."""
    if not answers:
        return Score(None, 0)
    true, given = Counter(true for true, _ in answers), Counter(given for _, given in answers)
    right = Counter(true for true, given in answers if true == given)
    each = [2 * right[name] / (true[name] + given[name]) for name in true]
    return Score(float(np.average(each, weights=list(true.values()) if weighted else None)), len(answers))


def chance_above(positives: Floats, negatives: Floats) -> float:
    """The area under the ROC curve: how often a positive outscores a negative, with a tie as half."""
    others = np.sort(negatives)
    below = np.searchsorted(others, positives, "left") + np.searchsorted(others, positives, "right")
    return float(below.mean() / 2 / len(others))


def detection_f1(photos: Sequence[Detections]) -> Score:
    """At IoU 0.5, over the boxes of all photos together; n counts the true ones."""
    wanted = sum(len(truth) for _, _, truth in photos)
    if not wanted:
        return Score(None, 0)
    hits = sum(int((match(found, truth) >= 0).sum()) for found, _, truth in photos)
    return Score(2 * hits / (wanted + sum(len(found) for found, _, _ in photos)), wanted)


def mean_average_precision(photos: Sequence[Detections]) -> Score:
    """As in COCO: precision at 101 levels of recall, at each IoU from 0.5 to 0.95 in steps of 0.05."""
    wanted = sum(len(truth) for _, _, truth in photos)
    if not wanted:
        return Score(None, 0)
    order = np.argsort(-np.concatenate([scores for _, scores, _ in photos]), kind="stable")
    precisions = []
    for least in np.linspace(0.5, 0.95, 10):
        hits = np.concatenate([match(found, truth, least) >= 0 for found, _, truth in photos])[order].cumsum()
        precision = np.append(hits / np.arange(1, len(hits) + 1), 0)
        envelope = np.maximum.accumulate(precision[::-1])[::-1]
        precisions.append(envelope[np.searchsorted(100 * hits, wanted * np.arange(101))])
    return Score(float(np.mean(precisions)), wanted)


def fleiss_kappa(votes: Sequence[Sequence[Hashable]]) -> Score:
    """Agreement beyond chance, from each item's two or more votes. Undefined if all votes are one class."""
    totals = Counter(vote for item in votes for vote in item)
    if len(totals) < 2:
        return Score(None, len(votes))
    agreeing = [
        sum(n * (n - 1) for n in Counter(item).values()) / (len(item) * (len(item) - 1)) for item in votes
    ]
    chance = sum((count / totals.total()) ** 2 for count in totals.values())
    return Score((float(np.mean(agreeing)) - chance) / (1 - chance), len(votes))
