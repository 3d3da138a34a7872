"""A garment as the closet knows it, and the two public functions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from swatchery.clothes.describe import attributes as words
from swatchery.clothes.describe.attributes import ABOVE_THE_WAIST, ATTRIBUTES, SPANS, Occasion, value_named
from swatchery.clothes.describe.dye import Array, tone_logits
from swatchery.clothes.describe.reading import SLOT_OF_CATEGORY, Reading, read_garment
from swatchery.clothes.garment import Slot
from swatchery.color.spaces import hex_to_lab
from swatchery.errors import InputError
from swatchery.images.load import ImageSource
from swatchery.models.logits import softmax
from swatchery.recommend.closet.codes import CodesSource, load_codes
from swatchery.recommend.closet.rail import Rail, slot_chances
from swatchery.recommend.closet.svm import Scorer, shipped_model

_FORBIDDEN = 100
"""Taken from a pair's score for each garment that the occasion rules out."""
_MOST_PAIRS = 100_000_000
_TYPICAL = {
    "red": "#b3222c", "orange": "#e0762f", "yellow": "#e8c842", "green": "#3f7047", "blue": "#35568f",
    "purple": "#68407f", "pink": "#e69cb2", "brown": "#6b4630", "beige": "#d3c0a2", "black": "#1b1b1d",
    "white": "#f2f1ee", "grey": "#87888b",
}  # fmt: skip
"""Stands in for the photo's colour when a correction says that the photo was far off."""


@dataclass(frozen=True, slots=True)
class DescribedGarment:
    slot: Slot
    category: words.GarmentCategory
    color: words.GarmentColor
    pattern: words.Pattern
    material: words.Fabric
    neckline: words.Neckline | None
    sleeve: words.Sleeve | None
    """A bottom has no neckline or sleeve."""
    length: words.Length
    style: words.Style
    tone: words.Tone
    swatch: str
    """The main colour, as `#rrggbb`."""
    confidence: dict[str, float]
    """For the slot and each attribute, 0..1; 1 once corrected."""
    occasions: dict[str, float]
    """Suitability 0..1, where a half just suits and 0 is ruled out."""
    reading: Reading = field(repr=False, compare=False)

    @property
    def name(self) -> str:
        """Such as `blue striped shirt`."""
        color = "multicoloured" if self.color == "multi" else self.color
        shade = (
            self.tone if self.tone in ("dark", "light") and self.color in ("blue", "green", "grey") else ""
        )
        pattern = "" if self.pattern == "solid" else self.pattern
        category = "T-shirt" if self.category == "t-shirt" else self.category.replace("-", " ")
        return " ".join(filter(None, [shade, color, pattern, category]))

    def corrected(self, **changes: str) -> "DescribedGarment":
        """With the slot or attributes settled: `top.corrected(color="blue")`."""
        return describe_readings([correct(self.reading, changes)], default_scorer())[0]


def describe_garment(image: ImageSource, *, rules: CodesSource = None) -> DescribedGarment:
    """The main garment of a shop photo, flat lay or worn photo. `rules` is a dress-code file."""
    return describe_readings([read_garment(image)], default_scorer(rules))[0]


def score_pairs(
    uppers: Iterable[DescribedGarment],
    lowers: Iterable[DescribedGarment],
    occasion: str | None = None,
    *,
    rules: CodesSource = None,
) -> Array:
    """How well each top goes with each bottom, and how well both suit `occasion`. Higher is better."""
    return score_with(default_scorer(rules), uppers, lowers, occasion)


def score_with(
    scorer: Scorer,
    uppers: Iterable[DescribedGarment],
    lowers: Iterable[DescribedGarment],
    occasion: str | None,
) -> Array:
    event, tops, bottoms = occasion_named(occasion), _readings(uppers), _readings(lowers)
    if not tops or not bottoms:
        return np.zeros((len(tops), len(bottoms)), np.float32)
    if len(tops) * len(bottoms) > _MOST_PAIRS:
        raise InputError(f"That is over {_MOST_PAIRS:,} pairs; score fewer tops at a time.")
    above, below = Rail.of(tops), Rail.of(bottoms)
    scores = scorer.pairs(above, below, event)
    scores -= _FORBIDDEN * scorer.ruled_out(above, event)[:, None]
    scores -= _FORBIDDEN * scorer.ruled_out(below, event)
    return scores


def default_scorer(rules: CodesSource = None) -> Scorer:
    return Scorer(shipped_model(), load_codes(rules))


def occasion_named(text: str | None) -> Occasion | None:
    """Words such as "date night" mean what they do to the makeup looks."""
    if text is None or not str(text).strip():
        return None
    if text in list(Occasion):
        return Occasion(text)
    from swatchery.recommend.looks.rulebook import load_rules

    return Occasion(load_rules(None).occasion_named(str(text)))


def settled(changes: Mapping[str, str]) -> dict[str, str]:
    """Corrections in their proper spelling."""
    found = dict(
        ("slot", Slot(value)) if name == "slot" else value_named(name, value)
        for name, value in changes.items()
    )
    if (
        "category" in found
        and found.setdefault("slot", slot := words.GarmentCategory(found["category"]).slot) != slot
    ):
        raise InputError(
            f"The slot of {found['category']} is {slot}, not {found['slot']}; give one or the other."
        )
    return {name: str(value) for name, value in found.items()}


def correct(reading: Reading, changes: Mapping[str, str]) -> Reading:
    if not changes:
        return reading
    beliefs, swatch = reading.beliefs.copy(), reading.swatch
    for name, value in settled(changes).items():
        span = SPANS["category" if name == "slot" else name]
        if name == "slot":
            beliefs[span] *= list(Slot).index(Slot(value)) == SLOT_OF_CATEGORY
            if beliefs[span].sum() < 1e-20:
                beliefs[span] = list(Slot).index(Slot(value)) == SLOT_OF_CATEGORY
        else:
            chosen = np.array([word == value for word in ATTRIBUTES[name]])
            if name == "color" and beliefs[span] @ chosen < 0.02:
                swatch = _TYPICAL.get(value, swatch)
            beliefs[span] = chosen
        beliefs[span] /= beliefs[span].sum()
    if swatch != reading.swatch and "tone" not in changes:
        beliefs[SPANS["tone"]] = softmax(tone_logits(hex_to_lab(swatch).astype(np.float32)))
    return replace(reading, beliefs=beliefs, swatch=swatch)


def describe_readings(readings: Sequence[Reading], scorer: Scorer) -> list[DescribedGarment]:
    if not readings:
        return []
    rail = Rail.of(readings)
    suits = np.column_stack([scorer.suitability(rail, occasion) for occasion in Occasion]).tolist()
    names = [str(occasion) for occasion in Occasion]
    beliefs = {"slot": slot_chances(rail.beliefs)} | {
        name: rail.beliefs[:, span] for name, span in SPANS.items()
    }
    beliefs["category"] = beliefs["category"] * (beliefs["slot"].argmax(axis=1)[:, None] == SLOT_OF_CATEGORY)
    likeliest = [
        np.array(list(ATTRIBUTES.get(name, Slot)), object)[it.argmax(axis=1)] for name, it in beliefs.items()
    ]
    chances = np.column_stack([it.max(axis=1) for it in beliefs.values()]).astype(float).round(4).tolist()
    garments = []
    for reading, values, sure, suited in zip(
        readings, np.transpose(likeliest).tolist(), chances, suits, strict=True
    ):
        chosen, confidence = dict(zip(beliefs, values, strict=True)), dict(zip(beliefs, sure, strict=True))
        for name in ABOVE_THE_WAIST if chosen["slot"] is Slot.LOWER else ():
            chosen[name] = None
            del confidence[name]
        occasions = dict(zip(names, suited, strict=True))
        garments.append(
            DescribedGarment(
                **chosen, swatch=reading.swatch, confidence=confidence, occasions=occasions, reading=reading
            )
        )
    return garments


def _readings(garments: Iterable[DescribedGarment]) -> list[Reading]:
    try:
        return [garment.reading for garment in garments]
    except (AttributeError, TypeError):
        raise InputError("Give two lists of garments, each as `describe_garment` returns them.") from None
