"""How far several labellers agree with each other, and the model with them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError
from swatchery.evaluation.labelled import Case, Kind
from swatchery.evaluation.metrics import Score, fleiss_kappa, mean
from swatchery.evaluation.rows import LabellerRow, located, read_rows
from swatchery.evaluation.trials import Trial, cost, distance, finish_class
from swatchery.material import Finish, Format

Item = tuple[str, str, int]
"""What was labelled: the value's name, the case's id and the shade's index."""
Votes = dict[Item, list[str]]


@dataclass(frozen=True, slots=True)
class Agreement:
    labellers: Score
    model: Score
    """The same measure between the model and each labeller."""


def read_votes(files: Sequence[Path], cases: Sequence[Case], *, skip_unknown: bool) -> Votes:
    """The items that two or more of the files label."""
    if len({file.resolve() for file in files}) < max(len(files), 2):
        raise InputError("Agreement needs two or more labellers' files, each named once.")
    by_id = {case.id: case for case in cases}
    votes: Votes = defaultdict(list)
    for file in files:
        seen = set()
        for place, row in read_rows(file, LabellerRow):
            with located(place):
                name = next((str(key) for key in (row.from_image, row.id, row.image) if key is not None), "")
                if name not in by_id:
                    if skip_unknown:
                        continue
                    raise InputError(f"The set has no shade or palette with the id {name!r}; correct `id`.")
                for item, vote in _votes(row, by_id[name]):
                    if item in seen:
                        raise InputError(f"An earlier line labels the same {item[0]}; keep one of the two.")
                    seen.add(item)
                    votes[item].append(vote)
    shared = {item: cast for item, cast in votes.items() if len(cast) > 1}
    if not shared:
        raise InputError(
            "No value that is being scored was labelled twice; give the labellers the same photos."
        )
    return shared


def _votes(row: LabellerRow, case: Case) -> Iterator[tuple[Item, str]]:
    if row.format:
        yield ("format", case.id, 0), Format(row.format)
    index = 0 if case.kind is Kind.SINGLE else row.box_index
    if row.hex or row.finish:
        if index is None or index >= len(case.shades):
            raise InputError(
                f"{case.id!r} has {len(case.shades)} boxes; give a `box_index`, counting from 0."
            )
        if row.hex:
            yield ("colour", case.id, index), normalize_hex(row.hex)
        if row.finish:
            yield ("finish", case.id, index), finish_class(Finish(row.finish))


def agreement(votes: Votes, trials: Sequence[Trial]) -> dict[str, Agreement]:
    by_id = {trial.case.id: trial for trial in trials}
    items: dict[str, list[tuple[list[str], str | None]]] = defaultdict(list)
    for (value, name, index), cast in votes.items():
        items[value].append((cast, _answer(by_id[name], value, index)))
    found = {}
    if colors := items.pop("colour", None):
        among = [
            float(np.mean([cost(distance(*two)) for two in combinations(cast, 2)])) for cast, _ in colors
        ]
        ours = [float(np.mean([cost(distance(vote, read)) for vote in cast])) for cast, read in colors]
        found["color_spread"] = Agreement(mean(among), mean(ours))
        found["color_spread_deviation"] = Agreement(*(Score(float(np.std(x)), len(x)) for x in (among, ours)))
    for value, answers in sorted(items.items()):
        with_model = fleiss_kappa([(vote, read) for cast, read in answers for vote in cast])
        found[f"{value}_kappa"] = Agreement(
            fleiss_kappa([cast for cast, _ in answers]), Score(with_model.value, len(answers))
        )
    return found


def _answer(trial: Trial, value: str, index: int) -> str | None:
    if value == "format":
        return trial.result.format
    if (shade := trial.pairs[index].read) is None:
        return None
    return shade.material.color if value == "colour" else finish_class(shade.material.finish)
