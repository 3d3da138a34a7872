"""Scores extraction on a labelled set."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from swatchery.evaluation.agreement import Agreement, agreement, read_votes
from swatchery.evaluation.calibration import Calibration, calibrate
from swatchery.evaluation.glitter import rendered_glitter
from swatchery.evaluation.labelled import Case, Gallery, Kind, read_set
from swatchery.evaluation.measures import (
    Scores,
    color_scores,
    finish_answers,
    format_answers,
    measure,
    of_kind,
    pan_colors,
    single_colors,
)
from swatchery.evaluation.metrics import Answer, mean
from swatchery.evaluation.references import REFERENCES, SIDE, reference_errors
from swatchery.evaluation.rows import located
from swatchery.evaluation.trials import (
    Choice,
    Trial,
    cost,
    from_gallery,
    try_case,
    try_gallery,
    with_pan_colors,
)
from swatchery.extract.pipeline import Known, model_version
from swatchery.images.load import load_image

GLITTER_PHOTOS = 24
UNANSWERED = "no answer"
_SET_BY_BOXES = ("pan_f1", "pan_map", "exact_count")


@dataclass(frozen=True, slots=True)
class Summary:
    """The figures of one evaluation. Its JSON form is what `swatchery evaluate --json` prints."""

    folder: str
    held_out: bool
    seed: int
    model_version: str
    photos: dict[str, int]
    measures: Scores
    references: dict[str, Scores]
    stages: dict[str, Scores]
    by_kind: dict[str, Scores]
    by_category: dict[str, Scores]
    by_brand: dict[str, Scores]
    calibration: dict[str, Calibration]
    confusions: dict[str, dict[str, dict[str, int]]]
    """By value, then true class, then the class read."""
    agreement: dict[str, Agreement]


@dataclass(frozen=True, slots=True)
class Evaluation:
    summary: Summary
    trials: Sequence[Trial] = field(repr=False)
    choices: Sequence[Choice] = field(repr=False)
    glitter: Sequence[Trial] = field(repr=False)


def evaluate_extraction(
    folder: str | Path,
    *,
    held_out: bool = False,
    heads: bytes | None = None,
    labellers: Sequence[Path] = (),
    references: bool = True,
    glitter_photos: int = GLITTER_PHOTOS,
    seed: int = 0,
    progress: Callable[[int], None] = lambda done: None,
) -> Evaluation:
    """Extraction gets each photo and its category, never a title: labels often come from title words."""
    labelled = read_set(Path(folder), held_out=held_out)
    votes = read_votes(labellers, labelled.cases, skip_unknown=held_out) if labellers else {}
    done = count(1)
    trials, boxed, choices = [], [], []
    errors: dict[str, dict[str, list[float | None]]] = {}
    for case in labelled.cases:
        with located(case.place):
            case, errors[case.id] = _studied(case, references)
            trials.append(trial := try_case(case, heads))
            boxed.append(try_case(case, heads, Known(boxes=case.boxes)) if case.boxes else trial)
        progress(next(done))
    for gallery in labelled.galleries:
        with located(gallery.place):
            choices.append(try_gallery(gallery, heads, seed))
        progress(next(done))
    rendered = list(rendered_glitter(glitter_photos, seed))
    glitter = [try_case(case, heads) for case in rendered]

    clean = [try_case(case, heads) for case in rendered_glitter(glitter_photos, seed, clean=True)]
    measures = measure(trials, choices, glitter, clean)
    photos = Counter(f"{case.kind}s" for case in labelled.cases) + Counter(galleries=len(choices))
    summary = Summary(
        folder=str(folder),
        held_out=held_out,
        seed=seed,
        model_version=model_version(heads),
        photos=dict(photos),
        measures=measures,
        references={name: _reference(name, trials, errors) for name in REFERENCES if any(errors.values())},
        stages=_stages(trials, choices, boxed, glitter, heads),
        by_kind={
            f"{kind}s": measure(chosen)
            for kind in (Kind.SINGLE, Kind.PALETTE)
            if (chosen := of_kind(trials, kind))
        },
        by_category=_grouped(trials, choices, lambda row: row.category),
        by_brand=_grouped(trials, choices, lambda row: row.brand),
        calibration=calibrate(trials),
        confusions=_confusions(trials),
        agreement=agreement(votes, trials),
    )
    return Evaluation(summary, trials, choices, glitter)


def _studied(case: Case, references: bool) -> tuple[Case, dict[str, list[float | None]]]:
    """The case with its pans' true colours, and the references' errors on it, from one decoding."""
    if case.boxes:
        rgb = load_image(case.image).rgb
        case = with_pan_colors(case, rgb)
        return case, reference_errors(case, rgb) if references and not case.hard else {}
    if references and any(shade.color for shade in case.shades):
        return case, reference_errors(case, load_image(case.image, at_least=SIDE).rgb)
    return case, {}


def _reference(
    name: str, trials: Sequence[Trial], errors: dict[str, dict[str, list[float | None]]]
) -> Scores:
    scores = color_scores([(pair, errors[pair.case.id][name][0]) for pair in single_colors(trials)])
    palettes = dict.fromkeys(pair.case.id for pair in pan_colors(trials))
    scores["pan_color_with_misses"] = mean(cost(error) for case in palettes for error in errors[case][name])
    return {key: score for key, score in scores.items() if score.n}


def _stages(
    trials: Sequence[Trial],
    choices: Sequence[Choice],
    boxed: Sequence[Trial],
    glitter: Sequence[Trial],
    heads: bytes | None,
) -> dict[str, Scores]:
    """Each stage keeps the labels given to those before it."""
    galleries = {image: choice for choice in choices for image in choice.gallery.acceptable}
    unaided = [
        from_gallery(trial, galleries[image])
        if isinstance(image := trial.case.image, Path) and image in galleries
        else trial
        for trial in trials
    ]
    cases = [trial.case for trial in glitter]
    found = [try_case(case, heads, Known(boxes=case.boxes)) for case in cases]
    told = [
        try_case(c, heads, Known(boxes=c.boxes, finishes=[shade.finish for shade in c.shades])) for c in cases
    ]
    with_boxes = measure(boxed, glitter=found)
    return {
        "nothing": measure(unaided, choices, glitter),
        "best_image": measure(trials, glitter=glitter),
        "boxes": {name: score for name, score in with_boxes.items() if not name.startswith(_SET_BY_BOXES)},
        "finish": measure((), glitter=told),
    }


def _grouped(
    trials: Sequence[Trial], choices: Sequence[Choice], name_of: Callable[[Case | Gallery], str]
) -> dict[str, Scores]:
    """Largest group first. Names that differ only in case are one group."""
    groups: dict[str, tuple[str, list[Trial], list[Choice]]] = {}

    def group(row: Case | Gallery) -> tuple[str, list[Trial], list[Choice]]:
        name = name_of(row) or "(not given)"
        return groups.setdefault(name.casefold(), (name, [], []))

    for trial in of_kind(trials, Kind.SINGLE, Kind.PALETTE):
        group(trial.case)[1].append(trial)
    for choice in choices:
        group(choice.gallery)[2].append(choice)
    ordered = sorted(groups.values(), key=lambda found: -len(found[1]) - len(found[2]))
    return {name: measure(its_trials, its_choices) for name, its_trials, its_choices in ordered}


def _confusions(trials: Sequence[Trial]) -> dict[str, dict[str, dict[str, int]]]:
    def counted(answers: Sequence[Answer]) -> dict[str, dict[str, int]]:
        return {
            str(name): dict(Counter(str(read or UNANSWERED) for true, read in answers if true == name))
            for name in sorted({true for true, _ in answers})
        }

    answers = {
        "finish": finish_answers(trials, Kind.PALETTE),
        "finish_singles": finish_answers(trials, Kind.SINGLE),
        "format": format_answers(trials),
    }
    return {name: counted(found) for name, found in answers.items() if found}
