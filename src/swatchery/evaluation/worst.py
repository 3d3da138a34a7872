"""The cases that went worst, as small pictures."""

import base64
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image

from swatchery.evaluation.extraction import Evaluation
from swatchery.evaluation.labelled import Kind
from swatchery.evaluation.measures import of_kind, pan_colors, single_colors
from swatchery.evaluation.trials import Choice, Pair, Trial, cost, pairs_of
from swatchery.extract.boxes import match
from swatchery.extract.framing import as_box, crop, scaled
from swatchery.extract.result import Box
from swatchery.images.load import Pixels, load_image

_SHOWN = 12
_SIDE = 360


@dataclass(frozen=True, slots=True)
class Thumbnail:
    uri: str
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    verdict: str
    thumbnail: Thumbnail
    boxes: Sequence[tuple[str, Box]] = ()
    """Each is `found`, `missed` or `invented`."""
    chips: Sequence[tuple[str, str]] = ()
    """Name and colour."""


def worst_cases(evaluation: Evaluation) -> dict[str, list[Card]]:
    trials = evaluation.trials
    pixels = cache(lambda image, side: load_image(image, at_least=side).rgb)

    def picture(image: Path | bytes, part: Box | None = None) -> Thumbnail:
        if part is None:
            return _thumbnail(pixels(image, _SIDE))
        return _thumbnail(crop(pixels(image, 3 * _SIDE), scaled(part, 1.3)))

    def of_color(pair: Pair, error: float | None, true: str | None, read: str | None) -> Card:
        verdict = "No answer" if error is None else f"ΔE {error:.1f}"
        boxes = [("found", pair.read.box)] if pair.read and not pair.true.box else []
        chips = [(name, color) for name, color in (("true", true), ("read", read)) if color]
        return Card(pair.case.id, verdict, picture(pair.case.image, pair.true.box), boxes, chips)

    def by_color(pairs: Iterable[Pair]) -> list[Card]:
        return [
            of_color(pair, pair.color_error, pair.true.color, pair.read.material.color if pair.read else None)
            for pair in sorted(pairs, key=lambda pair: -cost(pair.color_error))[:_SHOWN]
        ]

    def of_boxes(trial: Trial) -> Card:
        case, boxes = trial.case, _judged_boxes(trial)
        missed, invented = (sum(kind == wanted for kind, _ in boxes) for wanted in ("missed", "invented"))
        verdict = f"{missed} missed, {invented} invented" if case.boxes else ", ".join(case.tags)
        return Card(case.id, verdict, picture(case.image), boxes)

    def of_finish(pair: Pair) -> Card:
        verdict = "{}, read as {}".format(*pair.finishes)
        return Card(pair.case.id, verdict, picture(pair.case.image, pair.true.box))

    def of_format(trial: Trial) -> Card:
        verdict = f"{trial.case.format}, read as {trial.result.format}"
        return Card(trial.case.id, verdict, picture(trial.case.image))

    def of_choice(choice: Choice) -> Card:
        verdict = "Chose this" if choice.image else "Chose none; this would do"
        return Card(choice.gallery.id, verdict, picture(choice.image or min(choice.gallery.acceptable)))

    palettes = sorted((trial for trial in trials if trial.case.boxes), key=lambda trial: -_faults(trial))
    surest = sorted(
        (trial for trial in trials if trial.result.shades), key=lambda t: -t.result.format_confidence
    )
    pans = [pair for pair in pairs_of(trials, Kind.PALETTE) if pair.read and pair.true.finish]
    pans.sort(key=lambda pair: -pair.read.finish_confidence if pair.read else 0)
    sparkles = [pair for pair in pairs_of(evaluation.glitter, Kind.PALETTE) if pair.sparkle_error]
    sparkles.sort(key=lambda pair: -cost(pair.sparkle_error))
    wrong_formats = [trial for trial in surest if trial.case.format not in (None, trial.result.format)]
    sections = {
        "Single shades: colour": by_color(single_colors(trials)),
        "Palettes: pans missed or invented": [
            of_boxes(trial) for trial in palettes[:_SHOWN] if _faults(trial)
        ],
        "Pans: colour": by_color(pair for pair in pan_colors(trials) if pair.read),
        "Pans: finish": [of_finish(pair) for pair in [p for p in pans if len(set(p.finishes)) > 1][:_SHOWN]],
        "Format": [of_format(trial) for trial in wrong_formats[:_SHOWN]],
        "Best image": [
            of_choice(choice) for choice in [c for c in evaluation.choices if not c.is_right][:_SHOWN]
        ],
        "Negatives given a shade": [of_boxes(trial) for trial in of_kind(surest, Kind.NEGATIVE)[:_SHOWN]],
        "Sparkle colour, rendered": [
            of_color(pair, pair.sparkle_error, pair.true.sparkle_color, pair.read.material.sparkle_color)
            for pair in sparkles[:_SHOWN]
            if pair.read
        ],
    }
    return {title: cards for title, cards in sections.items() if cards}


def _judged_boxes(trial: Trial) -> list[tuple[str, Box]]:
    found, _, truth = trial.detections
    read = zip(found, match(found, truth), strict=True)
    missed = [("missed", pair.true.box) for pair in trial.pairs if pair.true.box and not pair.read]
    return [("invented" if partner < 0 else "found", as_box(box)) for box, partner in read] + missed


def _faults(trial: Trial) -> int:
    return sum(kind != "found" for kind, _ in _judged_boxes(trial))


def _thumbnail(rgb: Pixels) -> Thumbnail:
    image = Image.fromarray(rgb)
    image.thumbnail((_SIDE, _SIDE))
    image.save(file := io.BytesIO(), "JPEG", quality=85, subsampling="4:4:4")
    return Thumbnail(f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}", *image.size)
