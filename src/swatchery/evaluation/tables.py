"""An evaluation's figures as titled tables of text, for the terminal and the report alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from swatchery.evaluation.calibration import REVIEWED
from swatchery.evaluation.extraction import Summary
from swatchery.evaluation.measures import Scores
from swatchery.evaluation.metrics import Score

_COLOR, _RATIO, _SHARE = ".2f", ".3f", ".1%"
# A measure's title in the full list, its heading as a column, and how it is written. `name:` heads a family.
_MEASURES = {
    "color": ("Single shades: colour, mean ΔE76 (no answer costs 20)", "Colour ΔE", _COLOR),
    "color:": ("· to {} labels", "", _COLOR),
    "color_foundation": ("· foundation alone", "", _COLOR),
    "pan_color": ("Pans: colour, mean ΔE76, on photos not marked hard", "", _COLOR),
    "pan_color_missed": ("· pans missed, and left out above", "", _SHARE),
    "pan_color_with_misses": ("· with a miss costing 20", "Pan ΔE", _COLOR),
    "pan_f1": ("Pans: F1 at IoU 0.5", "Pan F1", _RATIO),
    "pan_f1_with_negatives": ("· counting those invented in negatives", "", _RATIO),
    "pan_map": ("Pans: mAP 0.5:0.95", "mAP", _RATIO),
    "exact_count": ("Palettes: exact count", "Exact count", _RATIO),
    "finish_f1": ("Pans: finish, macro F1 (a missed pan is wrong)", "Pan finish", _RATIO),
    "finish_f1_singles": ("Single shades: finish, macro F1", "Single finish", _RATIO),
    "format_f1": ("Format, weighted F1", "Format", _RATIO),
    "format_f1_singles": ("· single shades", "", _RATIO),
    "format_f1_palettes": ("· palettes", "", _RATIO),
    "best_image": ("Best image, shuffled", "Best image", _RATIO),
    "sparkle": ("Sparkle colour, mean ΔE76, on rendered glitter", "", _COLOR),
    "sparkle_missed": ("· pans missed or not read as glitter, and left out above", "", _SHARE),
    "sparkle_with_misses": ("· with a miss costing 20", "Sparkle ΔE, rendered", _COLOR),
    "clean_sparkle": ("The same on sharp renders saved without loss", "", _COLOR),
    "clean_sparkle_missed": ("· pans missed or not read as glitter, and left out above", "", _SHARE),
    "clean_sparkle_with_misses": ("· with a miss costing 20", "", _COLOR),
    "no_shade": ("Negatives given no_shade", "", _SHARE),
    "no_shade:": ("· {}", "", _SHARE),
    "false_no_shade": ("Photos of shades wrongly given no_shade", "", _SHARE),
}
_STAGES = {"nothing": "Nothing", "best_image": "Best image", "boxes": "and boxes", "finish": "and finish"}
CONFIDENCES = {
    "listing": "Whole listing",
    "color": "Single colour",
    "pan_color": "Pan colour",
    "count": "Pan count",
    "finish": "Pan finish",
    "finish_singles": "Single finish",
    "format": "Format",
}
_AGREEMENTS = {
    "color_spread": ("Colour: mean ΔE76 between two answers", _COLOR),
    "color_spread_deviation": ("· its standard deviation over shades", _COLOR),
    "finish_kappa": ("Finish: Fleiss' kappa", _RATIO),
    "format_kappa": ("Format: Fleiss' kappa", _RATIO),
}


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    n: int | None = None


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    note: str
    headings: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Cell]]]


def describe(summary: Summary) -> str:
    counts = ", ".join(f"{name}: {count:,}" for name, count in summary.photos.items())
    scope = "Held-out brands and shops" if summary.held_out else "All rows"
    return f"{scope} of {summary.folder} ({counts}). Model {summary.model_version}."


def tables(summary: Summary) -> dict[str, Table]:
    stages = {_STAGES[name]: scores for name, scores in summary.stages.items() if scores}
    found = {
        "measures": _measures(summary),
        "stages": _breakdown(
            "Stage by stage",
            "Each row puts labels in place of one more stage. In the first, a photo that is part of a "
            "gallery has to be picked from it. A miss costs 20.",
            "Given",
            stages,
        ),
        "review": _review(summary),
        "agreement": _agreement(summary),
        "by_kind": _breakdown("Single shades and palettes", "", "Kind", summary.by_kind),
        "by_category": _breakdown("By category", "", "Category", summary.by_category),
        "by_brand": _breakdown("By brand", "Largest first.", "Brand", summary.by_brand),
    }
    return {name: table for name, table in found.items() if table.rows}


def _cell(score: Score | None, style: str) -> Cell:
    if score is None:
        return Cell()
    return Cell("undefined" if score.value is None else format(score.value, style), score.n)


def _measures(summary: Summary) -> Table:
    rows = []
    for name, score in summary.measures.items():
        family, colon, member = name.partition(":")
        title, _, style = _MEASURES[family + colon]
        ours = _cell(score, style)
        theirs = (Cell(_cell(scores.get(name), style).text) for scores in summary.references.values())
        rows.append((title.format(member), [Cell(f"{score.n:,}"), Cell(ours.text), *theirs]))
    note = "Read from the photo and the category, with no title."
    return Table("Measures", note, ["Measure", "n", "Swatchery", *summary.references], rows)


def _breakdown(title: str, note: str, first: str, groups: Mapping[str, Scores]) -> Table:
    names = [name for name, (_, heading, _) in _MEASURES.items() if heading]
    names = [name for name in names if any(name in scores for scores in groups.values())]
    rows = [
        (group, [_cell(scores.get(name), _MEASURES[name][2]) for name in names])
        for group, scores in groups.items()
    ]
    return Table(title, note, [first, *(_MEASURES[name][1] for name in names)], rows)


def _review(summary: Summary) -> Table:
    rows = []
    for name, found in summary.calibration.items():
        unit, style = ("mean ΔE76", _COLOR) if name.endswith("color") else ("share wrong", _SHARE)
        gap = Cell(_cell(Score(found.expected_error, found.n), _RATIO).text)
        left = (Cell(format(found.error_left[share], style)) for share in REVIEWED)
        rows.append((f"{CONFIDENCES[name]}, {unit}", [Cell(f"{found.n:,}"), *left, gap]))
    headings = ["Value", "n", *(f"{share}% reviewed" for share in REVIEWED), "Calibration error"]
    note = "The error left once the least confident values are put right."
    return Table("Confidence and review", note, headings, rows)


def _agreement(summary: Summary) -> Table:
    rows = [
        (title, [_cell(found.labellers, style), _cell(found.model, style)])
        for name, (title, style) in _AGREEMENTS.items()
        if (found := summary.agreement.get(name))
    ]
    return Table("Agreement", "", ["Measure", "Among labellers", "Model and labellers"], rows)
