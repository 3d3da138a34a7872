"""The numbers behind the report's charts. The template draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from swatchery.evaluation.extraction import Evaluation
from swatchery.evaluation.labelled import Kind
from swatchery.evaluation.measures import pan_colors, single_colors
from swatchery.evaluation.trials import pairs_of

_BARS = 20


@dataclass(frozen=True, slots=True)
class Histogram:
    title: str
    step: float
    counts: list[int]
    """The last holds everything beyond the others."""
    missed: int
    median: float


@dataclass(frozen=True, slots=True)
class Matrix:
    title: str
    columns: list[str]
    rows: dict[str, list[int]]


def histograms(evaluation: Evaluation) -> list[Histogram]:
    singles = single_colors(evaluation.trials)
    series = [("Single shades", 1.0, [pair.color_error for pair in singles])]
    if len(labels := sorted({pair.case.label for pair in singles})) > 1:
        series += [
            (f"To {label} labels", 1.0, [pair.color_error for pair in singles if pair.case.label == label])
            for label in labels
        ]
    series += [
        (
            "Pans, on photos not marked hard",
            0.25,
            [pair.color_error for pair in pan_colors(evaluation.trials)],
        ),
        (
            "Sparkle, rendered",
            1.0,
            [pair.sparkle_error for pair in pairs_of(evaluation.glitter, Kind.PALETTE)],
        ),
    ]
    return [histogram(*one) for one in series if any(error is not None for error in one[2])]


def histogram(title: str, step: float, errors: Sequence[float | None]) -> Histogram:
    answered = np.array([error for error in errors if error is not None])
    counts = np.bincount(np.minimum(answered // step, _BARS).astype(int), minlength=_BARS + 1)
    return Histogram(title, step, counts.tolist(), len(errors) - len(answered), float(np.median(answered)))


def matrix(title: str, confusion: Mapping[str, Mapping[str, int]]) -> Matrix:
    """True classes come first, in the rows' order, so that right answers lie on the diagonal."""
    others = sorted({read for row in confusion.values() for read in row} - set(confusion))
    columns = [*confusion, *others]
    return Matrix(
        title, columns, {true: [row.get(read, 0) for read in columns] for true, row in confusion.items()}
    )
