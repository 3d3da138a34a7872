"""Whether confidences mean what they say, and what reviewing the most doubtful values would leave."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from swatchery.evaluation.labelled import Kind
from swatchery.evaluation.trials import Pair, Trial, cost
from swatchery.extract.doubt import CLOSE_ENOUGH

VALUES = ("listing", "color", "pan_color", "count", "finish", "finish_singles", "format")
REVIEWED = (0, 10, 20)
"""Per cent."""
_BINS = 10


@dataclass(frozen=True, slots=True)
class Band:
    """The values whose confidence lies in one tenth of the range."""

    low: float
    confidence: float
    right: float
    n: int


@dataclass(frozen=True, slots=True)
class Calibration:
    n: int
    expected_error: float | None
    """The mean gap between confidence and the share right, over the values that were answered."""
    reliability: tuple[Band, ...]
    error_left: dict[int, float]
    """By the per cent reviewed: mean ΔE76 for colours, else the share wrong. Reviewed values cost 0."""


@dataclass(frozen=True, slots=True)
class Verdict:
    confidence: float | None
    """None for no answer, which a review comes to first."""
    right: float
    error: float


def calibrate(trials: Sequence[Trial]) -> dict[str, Calibration]:
    verdicts: dict[str, list[Verdict]] = {name: [] for name in VALUES}
    for trial in trials:
        for name, verdict in _verdicts(trial):
            verdicts[name].append(verdict)
    return {name: summarize(found) for name, found in verdicts.items() if found}


def summarize(verdicts: Sequence[Verdict]) -> Calibration:
    answered = np.array([(v.confidence, v.right) for v in verdicts if v.confidence is not None]).reshape(
        -1, 2
    )
    bins = np.minimum(answered[:, 0] * _BINS, _BINS - 1).astype(int)
    bands = []
    for index in np.unique(bins).tolist():
        confidence, right = answered[bins == index].mean(axis=0).tolist()
        bands.append(Band(index / _BINS, confidence, right, int((bins == index).sum())))
    gap = sum(abs(band.confidence - band.right) * band.n for band in bands) / len(answered) if bands else None
    queue = [verdict.error for verdict in sorted(verdicts, key=lambda verdict: verdict.confidence or 0)]
    left = {share: sum(queue[len(queue) * share // 100 :]) / len(queue) for share in REVIEWED}
    return Calibration(len(verdicts), gap, tuple(bands), left)


def _verdicts(trial: Trial) -> Iterator[tuple[str, Verdict]]:
    case, result = trial.case, trial.result
    if case.kind is Kind.NEGATIVE:
        return

    def plain(confidence: float, right: float) -> Verdict:
        return Verdict(confidence if result.shades else None, right, 1 - right)

    # A missed pan has no confidence and is in no queue; it shows as a wrong count.
    pairs = [pair for pair in trial.pairs if pair.read or case.kind is Kind.SINGLE]
    for pair in pairs:
        if pair.true.color:
            sure = pair.read.color_confidence if pair.read else None
            name = "color" if case.kind is Kind.SINGLE else "pan_color"
            yield name, Verdict(sure, _is_close(pair), cost(pair.color_error))
        if pair.true.finish:
            true, read = pair.finishes
            name = "finish_singles" if case.kind is Kind.SINGLE else "finish"
            yield name, plain(pair.read.finish_confidence if pair.read else 0, true == read)
    if case.format:
        yield "format", plain(result.format_confidence, case.format is result.format)
    if case.count and case.kind is Kind.PALETTE:
        yield "count", plain(result.count_confidence, trial.count_is_right)
    if case.count and (close := [_is_close(pair) for pair in trial.pairs if pair.true.color]):
        yield "listing", plain(result.confidence, trial.count_is_right * sum(close) / len(close))


def _is_close(pair: Pair) -> bool:
    return cost(pair.color_error) < CLOSE_ENOUGH
