"""Teaching the closet's model a shop's taste, from its shoppers' likes and its own labelled outfits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from swatchery.clothes.describe.attributes import Occasion
from swatchery.clothes.describe.reading import Reading, model_version, read_garment
from swatchery.errors import InputError
from swatchery.evaluation.rows import located
from swatchery.feeds.listing import SkippedRows
from swatchery.feeds.table import read_table
from swatchery.recommend.closet.described import occasion_named
from swatchery.recommend.closet.learn import NONE, STIFFNESS, Contrasts, fit, infer
from swatchery.recommend.closet.rail import Rail
from swatchery.recommend.closet.svm import OCCASIONS, Scorer, shipped_model
from swatchery.recommend.closet.wardrobe import MODEL, Closet

LEAST_VERDICTS = 10
_MOST_A_SHOPPER = 200
"""So that no one shopper sets everyone's taste."""
_FOLDS, _RIVALS, _STEPS = 3, 8, 120
_COLUMNS = {
    "upper": ["upper", "top"],
    "lower": ["lower", "bottom"],
    "full": ["full", "one piece", "dress"],
    "occasion": ["occasion"],
    "suitable": ["suitable", "liked", "good"],
}
_ANSWERS = dict.fromkeys(["", "yes", "y", "true", "1"], True) | dict.fromkeys(
    ["no", "n", "false", "0"], False
)

Outfit = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class ClosetTraining:
    likes: int
    labelled: int
    before: float
    after: float
    """The share of comparisons ranked rightly, each by a model that had not seen its verdict."""
    better: bool
    saved: bool


@dataclass(frozen=True, slots=True)
class _Verdict:
    outfit: Outfit
    good: bool
    rivals: tuple[Outfit, ...]
    """Other outfits that could have been chosen."""


def train_closet(
    closet: Closet,
    outfits: Path | None = None,
    *,
    save: bool = True,
    progress: Callable[[int], None] = lambda done: None,
) -> ClosetTraining:
    """Always from the shipped model, so a deleted shopper's likes are gone after the next training."""
    readings: list[Reading] = []
    labelled = list(_labelled(outfits, readings, progress)) if outfits else []
    likes = list(_likes(closet, readings)) if closet.store.database.exists or not outfits else []
    verdicts = labelled + likes
    if len(verdicts) < LEAST_VERDICTS:
        raise InputError(
            f"There are {len(verdicts)} verdicts and training needs {LEAST_VERDICTS}; record more with "
            "`swatchery closet like`, or give labelled outfits with --outfits."
        )
    rail, start = Rail.of(readings), Scorer(shipped_model(), closet.codes)
    stiffness = {name: value / 3 for name, value in STIFFNESS.items()}

    def trained(lessons: list[_Verdict]) -> Scorer:
        return Scorer(fit(start, rail, _contrasts(lessons), steps=_STEPS, stiffness=stiffness), start.codes)

    margins: list[list[float]] = [[], []]
    folds = np.random.default_rng(0).permutation(len(verdicts)) % _FOLDS
    for fold in range(_FOLDS):
        test = _contrasts([it for it, place in zip(verdicts, folds, strict=True) if place == fold])
        learner = trained([it for it, place in zip(verdicts, folds, strict=True) if place != fold])
        for found, scorer in zip(margins, (start, learner), strict=True):
            if len(test.better):
                found.extend(infer(scorer, rail, test.better)[0] - infer(scorer, rail, test.worse)[0])
    if not margins[0]:
        raise InputError(
            "The outfits have nothing to be compared with; give some an occasion, or add others."
        )
    before, after = (float(np.mean(np.array(found) > 0)) for found in margins)
    if save and after > before:
        closet.store.save_model(MODEL, trained(verdicts).model.to_bytes(model_version()))
    return ClosetTraining(len(likes), len(labelled), before, after, after > before, save and after > before)


def restore_shipped_model(closet: Closet) -> bool:
    if had := closet.store.model(MODEL) is not None:
        closet.store.save_model(MODEL, None)
    return had


def _contrasts(verdicts: list[_Verdict]) -> Contrasts:
    """An outfit against its rivals; and for an occasion, each garment against 0, where it just suits."""
    better, worse = [], []
    for verdict in verdicts:
        *garments, occasion = verdict.outfit
        rows = [(verdict.outfit, rival) for rival in verdict.rivals]
        # A pair may be turned down for clashing, so only a garment judged alone is taken not to suit.
        if occasion != NONE and (verdict.good or NONE in garments):
            rows += [((it, NONE, occasion), (NONE, NONE, NONE)) for it in garments if it != NONE] * (
                _RIVALS // 2
            )
        better += [row[not verdict.good] for row in rows]
        worse += [row[verdict.good] for row in rows]
    return Contrasts.of(better, worse, len(verdicts))


def _judged(judged: list[tuple[Outfit, bool]], tops: list[int], bottoms: list[int]) -> Iterator[_Verdict]:
    random, same = np.random.default_rng(0), set(judged)
    for outfit, good in judged:
        top, bottom, occasion = outfit
        rivals: list[Outfit] = []
        if bottom != NONE:
            rivals += [(int(it), bottom, occasion) for it in random.permutation(tops)[: _RIVALS // 2]]
            rivals += [(top, int(it), occasion) for it in random.permutation(bottoms)[: _RIVALS // 2]]
        yield _Verdict(outfit, good, tuple(it for it in rivals if (it, good) not in same))


def _likes(closet: Closet, readings: list[Reading]) -> Iterator[_Verdict]:
    for shopper in closet.tables.shoppers_with_likes():
        wardrobe = closet.wardrobe(shopper)
        pieces = [it for it in wardrobe.pieces() if it.garment.category not in closet.codes.layers]
        rows = {piece.id: row for row, piece in enumerate(pieces, len(readings))} | {"": NONE}
        readings += [piece.garment.reading for piece in pieces]
        judged = [
            ((rows[like.first], rows[like.second], _column(occasion_named(like.occasion))), like.liked)
            for like in wardrobe.likes()[:_MOST_A_SHOPPER]
            if like.first in rows and like.second in rows
        ]
        tops, bottoms = (
            [rows[it.id] for it in pieces if it.garment.slot == slot] for slot in ("upper", "lower")
        )
        yield from _judged(judged, tops, bottoms)


def _labelled(path: Path, readings: list[Reading], progress: Callable[[int], None]) -> Iterator[_Verdict]:
    rows: dict[str, int] = {}
    judged: list[tuple[Outfit, bool]] = []
    for row in read_table(path, _COLUMNS):
        if isinstance(row, SkippedRows):
            if row.is_fault:
                raise InputError(f"{path}, row {row.rows[0]}: {row.reason}")
            continue
        with located(f"{path}, row {row.number}"):
            photos = [row[slot] for slot in ("upper", "lower", "full") if row[slot]]
            if not photos or (row["full"] and len(photos) > 1):
                raise InputError("Give a photo's path under `upper` and `lower`, or under `full`.")
            if (good := _ANSWERS.get(row["suitable"].lower())) is None:
                raise InputError(f"`suitable` is {row['suitable']!r}; write yes or no.")
            for photo in photos:
                if photo not in rows:
                    rows[photo] = len(readings)
                    readings.append(read_garment(path.parent / photo.replace("\\", "/"), sure=True))
                    progress(len(rows))
            first, second, *_ = (*(rows[photo] for photo in photos), NONE)
            judged.append(((first, second, _column(occasion_named(row["occasion"]))), good))
    pairs = [outfit for outfit, _ in judged if outfit[1] != NONE]
    return _judged(judged, sorted({it[0] for it in pairs}), sorted({it[1] for it in pairs}))


def _column(occasion: Occasion | None) -> int:
    return NONE if occasion is None else OCCASIONS.index(occasion)
