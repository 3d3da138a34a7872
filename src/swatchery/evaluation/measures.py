"""What is measured, over any selection of trials."""

from collections.abc import Sequence

from swatchery.evaluation.labelled import Kind
from swatchery.evaluation.metrics import Answer, Score, detection_f1, f1, mean, mean_average_precision
from swatchery.evaluation.trials import Choice, Pair, Trial, cost, pairs_of
from swatchery.extract.result import Status
from swatchery.material import Category

Scores = dict[str, Score]


def measure(
    trials: Sequence[Trial],
    choices: Sequence[Choice] = (),
    glitter: Sequence[Trial] = (),
    clean_glitter: Sequence[Trial] = (),
) -> Scores:
    """Every measure that these trials have labels for."""
    scores = {
        **_color(trials),
        **_pans(trials),
        "finish_f1": f1(finish_answers(trials, Kind.PALETTE), weighted=False),
        "finish_f1_singles": f1(finish_answers(trials, Kind.SINGLE), weighted=False),
        "format_f1": f1(format_answers(trials), weighted=True),
        "format_f1_singles": f1(format_answers(of_kind(trials, Kind.SINGLE)), weighted=True),
        "format_f1_palettes": f1(format_answers(of_kind(trials, Kind.PALETTE)), weighted=True),
        "best_image": mean(choice.is_right for choice in choices),
        **_missable("sparkle", [pair.sparkle_error for pair in pairs_of(glitter, Kind.PALETTE)]),
        **_missable("clean_sparkle", [pair.sparkle_error for pair in pairs_of(clean_glitter, Kind.PALETTE)]),
        **_no_shade(trials),
    }
    return {name: score for name, score in scores.items() if score.n}


def of_kind(trials: Sequence[Trial], *kinds: Kind) -> list[Trial]:
    return [trial for trial in trials if trial.case.kind in kinds]


def single_colors(trials: Sequence[Trial]) -> list[Pair]:
    return [pair for pair in pairs_of(trials, Kind.SINGLE) if pair.true.color]


def pan_colors(trials: Sequence[Trial]) -> list[Pair]:
    return [pair for pair in pairs_of(trials, Kind.PALETTE) if not pair.case.hard]


def finish_answers(trials: Sequence[Trial], kind: Kind) -> list[Answer]:
    return [pair.finishes for pair in pairs_of(trials, kind) if pair.true.finish]


def format_answers(trials: Sequence[Trial]) -> list[Answer]:
    shown = of_kind(trials, Kind.SINGLE, Kind.PALETTE)
    return [(trial.case.format, trial.result.format) for trial in shown if trial.case.format]


def color_scores(errors: Sequence[tuple[Pair, float | None]]) -> Scores:
    """For single shades, given each one's error or None for no answer."""
    scores = {"color": mean(cost(error) for _, error in errors)}
    for label in sorted({pair.case.label for pair, _ in errors} - {"unspecified"}):
        scores[f"color:{label}"] = mean(cost(error) for pair, error in errors if pair.case.label == label)
    foundations = (error for pair, error in errors if pair.case.category == Category.FOUNDATION)
    return scores | {"color_foundation": mean(map(cost, foundations))}


def _color(trials: Sequence[Trial]) -> Scores:
    return color_scores([(pair, pair.color_error) for pair in single_colors(trials)])


def _pans(trials: Sequence[Trial]) -> Scores:
    palettes = of_kind(trials, Kind.PALETTE)
    boxed = [trial.detections for trial in palettes if trial.case.boxes]
    empty = [trial.detections for trial in of_kind(trials, Kind.NEGATIVE)]
    return {
        **_missable("pan_color", [pair.color_error for pair in pan_colors(trials)]),
        "pan_f1": detection_f1(boxed),
        "pan_f1_with_negatives": detection_f1(boxed + empty if empty else []),
        "pan_map": mean_average_precision(boxed),
        "exact_count": mean(trial.count_is_right for trial in palettes if trial.case.count),
    }


def _missable(name: str, errors: Sequence[float | None]) -> Scores:
    return {
        name: mean(error for error in errors if error is not None),
        f"{name}_missed": mean(error is None for error in errors),
        f"{name}_with_misses": mean(map(cost, errors)),
    }


def _no_shade(trials: Sequence[Trial]) -> Scores:
    def rate(chosen: Sequence[Trial]) -> Score:
        return mean(trial.result.status is Status.NO_SHADE for trial in chosen)

    negatives = of_kind(trials, Kind.NEGATIVE)
    scores = {"no_shade": rate(negatives)}
    for tag in sorted({tag for trial in negatives for tag in trial.case.tags} - {"negative"}):
        scores[f"no_shade:{tag}"] = rate([trial for trial in negatives if tag in trial.case.tags])
    return scores | {"false_no_shade": rate(of_kind(trials, Kind.SINGLE, Kind.PALETTE))}
