"""Two logistic regressions on a garment's mean DINOv2 patch: is it shiny, and is it sequinned?"""

import csv
import pickle
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from swatchery.clothes.framing import Frame
from swatchery.clothes.garment import Slot
from swatchery.clothes.look import look_at
from swatchery.clothes.regions import label_slots
from training.loop import log
from training.outfit.cloth import redress
from training.outfit.data import photos

Example = tuple[str, str, str, bool, np.ndarray]
"""The photo's id, the slot, the cloth, whether it is drawn, and the features."""
LABELS = Path(__file__).with_suffix(".csv")
"""Model-labelled: garments that are shiny, have sequins, or are unclear. The rest count as matte."""
_LEATHER = ("leather", "faux-leather")
_MIN_PIXELS = 2000


def examples(data: Path, seed: int) -> Iterator[Example]:
    rng = np.random.default_rng(seed)
    for photo in photos(data / "clothes/parsing.jsonl", "train", "tune"):
        rgb, mask = photo.rgb, photo.mask
        regions = {slot: region for slot in Slot if (region := mask == slot.label).sum() > _MIN_PIXELS}
        if not regions:
            continue
        frame = Frame.around(mask > 0)
        look = look_at(rgb, frame)
        for slot, region in regions.items():
            yield photo.row["id"], slot, "matte", False, look.features(region)
        if rng.random() < 0.4:
            slot = Slot.FULL if Slot.FULL in regions else list(regions)[rng.integers(len(regions))]
            cloth = str(rng.choice(["sequins", "sequins", "satin", "print"]))
            drawn = look_at(redress(rgb, regions[slot], cloth, rng), frame)
            yield photo.row["id"], slot, cloth, True, drawn.features(regions[slot])
    for table, share in (("garments", 0.2), ("pair_items", 0.03)):
        for photo in photos(data / f"clothes/{table}.jsonl", "train", "tune"):
            row, rgb = photo.row, photo.rgb
            leather = row.get("material") in _LEATHER
            # Small prints are what sequins are mistaken for, and flat lays are lit unlike the rest.
            wanted = leather or row.get("pattern") in ("dotted", "floral") or row.get("dataset") == "cc0"
            if wanted or rng.random() < share:
                look = look_at(rgb, Frame.whole(rgb))
                region = label_slots(look.logits) == Slot(row["slot"]).label
                if region.sum() > _MIN_PIXELS:
                    yield (
                        row["id"],
                        row["slot"],
                        "leather" if leather else "matte",
                        False,
                        look.features(region),
                    )


def train_finishes(data: Path, run: Path, seed: int) -> np.ndarray:
    """Rows of weights and a bias, as `swatchery.clothes.outfit.FINISHES` holds them."""
    cached = run / "finishes.pickle"
    if not cached.exists():
        cached.write_bytes(pickle.dumps(list(examples(data, seed))))
    ids, slots, cloths, drawn, features = map(np.array, zip(*pickle.loads(cached.read_bytes()), strict=True))
    with LABELS.open(encoding="utf-8") as file:
        labels = {(row["id"], row["slot"]): row["cloth"] for row in csv.DictReader(file)}
    cloths = np.where(
        drawn, cloths, [labels.get((i, s), c) for i, s, c in zip(ids, slots, cloths, strict=True)]
    )
    centre, spread = features.mean(axis=0), features.std(axis=0)
    scaled = (features - centre) / spread
    rows = []
    # Each with its positives, the cloths that it ignores, and the share of real negatives that it may flag.
    for name, positives, ignored, false_alarms in (
        ("shiny", ["shiny", "satin", "leather"], ["unsure", "sequins"], 0.01),
        ("sequinned", ["sequins"], ["unsure"], 0.003),
    ):
        used = ~np.isin(cloths, ignored)
        x, y, real = scaled[used], np.isin(cloths[used], positives), ~drawn[used]
        # Drawn cloth and one shop's leather are plentiful but alike, so the few others count for more.
        seen = y & real & (cloths[used] != "leather")
        weights = np.where(seen, 300 / max(seen.sum(), 10), 1.0)
        model = LogisticRegression(C=0.003, max_iter=500)
        scores = cross_val_predict(
            model,
            x,
            y,
            groups=ids[used],
            cv=GroupKFold(7),
            method="decision_function",
            params={"sample_weight": weights},
        )
        threshold = np.quantile(scores[~y & real], 1 - false_alarms)
        for kind, group in (
            ("real", seen),
            ("leather", y & real & ~seen),
            ("drawn", y & ~real),
            ("matte", ~y & real),
        ):
            log.info(
                "%s, cross-validated: flags %d of %d %s",
                name,
                (scores[group] > threshold).sum(),
                group.sum(),
                kind,
            )
        model.fit(x, y, sample_weight=weights)
        slopes = model.coef_[0] / spread
        rows.append([*slopes, model.intercept_[0] - slopes @ centre - threshold])
    return np.array(rows, np.float32)
