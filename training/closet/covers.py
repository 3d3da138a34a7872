"""How much of each patch the labelled garment covers: model-labelled, to teach the focus."""

from pathlib import Path

import cv2
import numpy as np

from swatchery.clothes.describe.view import GRID
from swatchery.clothes.framing import Frame
from swatchery.clothes.garment import Slot
from swatchery.clothes.look import look_at
from swatchery.clothes.regions import label_slots
from swatchery.evaluation.backdrop import without_backdrop
from training.closet.views import Row

_PARSED = {"myntra": 0.3, "stanford": 0.55, "cc0": 0.4}
"""Of each source, the share that the outfit parser is run on."""


def cache_covers(rows: list[Row], cache: Path) -> None:
    """Views x patches; zeros where it is not known."""
    views, random = np.load(cache / "views.npy", mmap_mode="r"), np.random.default_rng(0)
    covers = np.zeros((len(rows), *GRID), np.float32)
    for index, row in enumerate(rows):
        if row["kind"] == "mirrored":
            continue
        view = np.array(views[index])
        if row["dataset"] in ("mango", "pairs"):
            mask = (without_backdrop(view, 0) == without_backdrop(view, 255))[..., 0]
        elif row["kind"] == "worn":
            mask = view.min(axis=2) < 250
        elif random.random() < _PARSED.get(row["dataset"], 0):
            labels = label_slots(look_at(view, Frame.whole(view)).logits)
            mask = labels > 0 if row["slot"] == Slot.FULL else labels == Slot(row["slot"]).label
        else:
            continue
        covers[index] = cv2.resize(mask.astype(np.float32), GRID[::-1], interpolation=cv2.INTER_AREA)
    np.save(cache / "covers.npy", covers.reshape(len(rows), -1))
