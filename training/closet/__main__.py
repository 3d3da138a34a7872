"""python -m training.closet DATA CACHE [--out FOLDER] [--hold-out]

With --hold-out, the quarter that `swatchery evaluate closet` scores is left out of training.
"""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from swatchery.clothes.describe.evidence import gather
from swatchery.clothes.describe.reading import interpret, load_weights
from swatchery.evaluation.closet import score_readings
from swatchery.evaluation.clothes import ClothesSet, read_clothes
from swatchery.evaluation.split import is_held_out
from swatchery.models.runtime import SHIPPED
from swatchery.recommend.closet.codes import load_codes
from swatchery.recommend.closet.svm import Scorer
from training.closet.covers import cache_covers
from training.closet.focus import fit_focus
from training.closet.heads import Basis, fit_heads
from training.closet.labels import target
from training.closet.stylists import fit_svm, views_of, with_unseen_styles
from training.closet.teacher import cache_teacher
from training.closet.views import Row, cache_tokens, cache_views


def held_out_views(labelled: ClothesSet, rows: list[Row]) -> NDArray[np.bool_]:
    held = np.array([is_held_out(row["id"]) for row in rows])
    for kind in ("paired", "white", "grey"):
        held[views_of(rows, kind)] = labelled.held_out
    held[[row["kind"] == "mirrored" for row in rows]] = labelled.held_out[~labelled.paired]
    return held


def train(data: Path, cache: Path, out: Path, *, hold_out: bool) -> None:
    for folder in (cache, out):
        folder.mkdir(parents=True, exist_ok=True)
    if not (cache / "tokens.npy").exists():
        cache_views(data, cache)
        cache_tokens(cache)
    rows = json.loads((cache / "rows.json").read_text(encoding="utf-8"))
    if not (cache / "teacher.npz").exists():
        cache_teacher(rows, cache)
    if not (cache / "covers.npy").exists():
        cache_covers(rows, cache)
    teacher, labelled = dict(np.load(cache / "teacher.npz")), read_clothes(data / "clothes")
    chosen = ~(held_out_views(labelled, rows) & hold_out)

    varied = np.array([row["kind"] not in ("white", "mirrored") for row in rows])
    weights = fit_focus(
        cache, target("color", rows, teacher), target("pattern", rows, teacher), chosen & varied
    )
    focus = {name: array.astype(np.float32) for name, array in weights.items()}
    views, tokens = (np.load(cache / f"{name}.npy", mmap_mode="r") for name in ("views", "tokens"))
    evidence = [
        gather(view, torch.tensor(each).float().numpy(), focus)
        for view, each in zip(views, tokens, strict=True)
    ]
    basis = Basis(rows, np.array([it.features for it in evidence]), chosen)
    weights |= fit_heads(rows, teacher, basis, np.array([it.colors for it in evidence]), chosen)
    np.savez_compressed(out / "garment.npz", allow_pickle=False, **weights)

    weights = dict(load_weights("garment", out))
    readings = [interpret(it, weights) for it in evidence]
    unseen = with_unseen_styles(rows, readings, basis, target("style", rows, teacher), chosen)
    model = fit_svm(labelled, rows, unseen, ~(labelled.held_out & hold_out))
    (out / "closet.npz").write_bytes(model.to_bytes())
    if hold_out:
        print(
            score_readings(
                labelled, [readings[at] for at in views_of(rows, "white")], Scorer(model, load_codes())
            )
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    parser.add_argument("--hold-out", action="store_true")
    given = parser.parse_args()
    train(given.data, given.cache, given.out, hold_out=given.hold_out)
