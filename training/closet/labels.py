"""Targets for the heads: the data's labels where there are any, and the teacher's opinion within them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.describe.attributes import ABOVE_THE_WAIST, ATTRIBUTES, GarmentCategory
from swatchery.clothes.garment import Slot
from training.closet.views import Row

Array = NDArray[np.float32]
Teacher = dict[str, Array]

_BROAD = {
    "outerwear": "jacket coat",
    "longsleeve": "t-shirt top sweater sweatshirt",
    "woven": "cotton wool silk chiffon synthetic",
    "cotton": "cotton jersey knit denim",
    "faux-leather": "leather",
    "polyester": "synthetic",
    "nylon": "synthetic",
    "acrylic": "knit",
    "viscose": "jersey silk chiffon",
}
_IMPLIED = {
    "length": {"shorts": "short", "capris": "medium"}
    | dict.fromkeys(["jeans", "track-pants", "saree", "kurta", "kurta-set", "coat"], "long")
    | dict.fromkeys(["tunic", "leggings"], "long")
    | dict.fromkeys(["polo", "shirt", "suit", "blazer"], "medium")
    | {"trousers": "long", "jumpsuit": "short long"},
    "sleeve": {"tank-top": "sleeveless", "vest": "sleeveless", "polo": "short long"}
    | dict.fromkeys(["blazer", "suit", "coat", "jacket", "sweatshirt", "longsleeve", "cardigan"], "long"),
    "neckline": dict.fromkeys(["shirt", "polo", "blazer", "suit"], "collar")
    | {"t-shirt": "round v high", "sweater": "round v high collar", "sweatshirt": "round hood high"},
    "material": {"jeans": "denim", "sweater": "knit", "cardigan": "knit", "t-shirt": "jersey synthetic"}
    | {"suit": "wool", "sweatshirt": "jersey synthetic", "shirt": "cotton silk denim chiffon"},
    # Myntra's formal is menswear and its ethnic is womenswear. Other sources' garments break both shortcuts.
    "style": dict.fromkeys(["blazer", "suit"], "formal")
    | dict.fromkeys(["jeans", "sweater", "cardigan", "t-shirt", "tank-top", "top", "longsleeve"], "casual")
    | dict.fromkeys(["trousers", "skirt", "dress", "blouse", "shirt"], "casual formal")
    | dict.fromkeys(["coat", "jumpsuit", "vest"], "casual formal")
    | dict.fromkeys(["shorts", "leggings", "sweatshirt", "jacket", "outerwear", "polo"], "casual sports"),
}  # fmt: skip
"""What a category settles about another attribute. Model-written."""
_FLAT_LAYS = {
    ("t-shirt", "sleeve"): "short",
    ("trousers", "category"): "trousers jeans track-pants leggings",
    ("blazer", "category"): "blazer jacket",
    ("blazer", "style"): "casual formal",
}
"""What the cc0 set means by its categories: it files long sleeves apart, and jeans under trousers."""
_SHARPNESS = 130
"""A little above SigLIP's own temperature."""
_TRUST = {"category": 0.1, "pattern": 0.15, "style": 0.15}
"""The teacher's weight against a label's, where labels are plenty; elsewhere it is 0.5."""


@dataclass(frozen=True, slots=True)
class Target:
    allowed: NDArray[np.bool_]
    """Rows x values: those that the labels leave open."""
    weight: Array
    opinion: Array
    """The teacher's probabilities among the allowed values, times its weight; zeros where it has none."""


def target(name: str, rows: list[Row], teacher: Teacher) -> Target:
    words = list(Slot if name == "slot" else ATTRIBUTES[name])
    allowed, weight = np.ones((len(rows), len(words)), bool), np.zeros(len(rows), np.float32)
    applies = np.array([_applies(name, row) for row in rows])
    for index in np.flatnonzero(applies):
        if labels := _labels(name, rows[index]):
            allowed[index] = [word in labels for word in words]
            weight[index] = _weight(name, rows[index])
    opinion = np.zeros(allowed.shape, np.float32)
    if name not in ("slot", "color"):
        opinion = np.exp(_teacher_logits(name, rows, teacher)) * allowed
        seen = applies & teacher["pictures"].any(axis=1) & (allowed.sum(1) > 1)
        opinion *= (seen * _TRUST.get(name, 0.5) / opinion.sum(1))[:, None]
        # The kernel heads need these settled, or flat joggers would be taken for shorts.
        picked = seen & (name == "category") & [_meant(name, row) is not None for row in rows]
        allowed[picked] = np.eye(len(words), dtype=bool)[opinion[picked].argmax(1)]
        opinion[picked] = 0
    return Target(allowed, weight, opinion.astype(np.float32))


def occasion_opinions(rows: list[Row], teacher: Teacher) -> tuple[NDArray[np.bool_], Array]:
    """The rows that the teacher saw, and how far each leans to each occasion, in standard deviations."""
    seen = teacher["pictures"].any(axis=1)
    scores = teacher["pictures"] @ teacher["occasion"].T
    scores -= scores.mean(axis=1, keepdims=True)
    return seen, (scores - scores[seen].mean(0)) / scores[seen].std(0)


def _applies(name: str, row: Row) -> bool:
    return row["kind"] != "nothing" and not (name in ABOVE_THE_WAIST and row["slot"] == Slot.LOWER)


def _weight(name: str, row: Row) -> float:
    if name == "style" and not row.get("occasion"):
        return 0.05 if row["dataset"] == "pairs" else 0.2
    return {"pairs": 0.3, "worn": 0.4}.get(row["dataset"], 1)


def _meant(name: str, row: Row) -> str | None:
    return _FLAT_LAYS.get((row["category"], name)) if row["dataset"] == "cc0" else None


def _labels(name: str, row: Row) -> list[str]:
    if meant := _meant(name, row):
        return meant.split()
    label = row.get({"color": "colour", "style": "occasion"}.get(name, name))
    if name == "neckline" and row.get("collar"):
        open_neck = {"v": "v straps", "round": "round high"}.get(label or "", "high straps strapless round")
        label = "collar hood" if row["collar"] == "collar" else open_neck
    elif name == "neckline" and label == "other":
        label = None
    if name == "category" and not label:
        return [category for category in GarmentCategory if category.slot == row["slot"]]
    if name == "category" and label == "dress" and row["dataset"] == "worn":
        return ["dress", "kaftan"]
    return (
        _BROAD.get(label or "", label) or _IMPLIED.get(name, {}).get(row.get("category") or "", "")
    ).split()


def _teacher_logits(name: str, rows: list[Row], teacher: Teacher) -> Array:
    pictures = teacher["pictures"]
    if name == "length":
        scores = np.array(
            [teacher[f"length_{row.get('slot', 'full')}"] @ p for row, p in zip(rows, pictures, strict=True)]
        )
    else:
        scores = pictures @ (teacher["occasion"][:4] if name == "style" else teacher[name]).T
    if name in ("material", "style"):  # these prompts differ much in how near they lie to every picture
        scores -= 0.6 * scores[pictures.any(axis=1)].mean(0)
    return np.asarray(np.maximum(_SHARPNESS * (scores - scores.max(1, keepdims=True)), -40))
