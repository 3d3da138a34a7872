"""What the model holds: occasion to attribute and attribute to attribute, as rows and as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from swatchery.clothes.describe.attributes import SPANS, VALUES, GarmentCategory, Occasion
from swatchery.clothes.describe.dye import Array
from swatchery.clothes.garment import Slot
from swatchery.images.load import Pixels
from swatchery.recommend.closet.svm import OCCASIONS, STARS, Scorer

_CELL, _LABEL, _GAP = 20, 150, 24
_FOR, _AGAINST = np.array([22, 110, 130]), np.array([190, 70, 40])


@dataclass(frozen=True, slots=True)
class OccasionRule:
    occasion: Occasion
    attribute: str
    value: str
    learnt: float
    written: float
    """In the dress-code file. The two add up."""

    @property
    def weight(self) -> float:
        return self.learnt + self.written


@dataclass(frozen=True, slots=True)
class PairingRule:
    upper_attribute: str
    upper: str
    lower_attribute: str
    lower: str
    learnt: float


def occasion_rules(scorer: Scorer, occasion: Occasion) -> list[OccasionRule]:
    """From the most welcome value to the least."""
    column = OCCASIONS.index(occasion)
    weights = zip(VALUES, _learnt(scorer)[:, column], scorer.codes.weights[:, column], strict=True)
    rules = [
        OccasionRule(occasion, name, value, round(float(learnt), 2), round(float(written), 2))
        for (name, value), learnt, written in weights
    ]
    return sorted((rule for rule in rules if rule.weight), key=lambda rule: -rule.weight)


def never_rules(scorer: Scorer, occasion: Occasion) -> list[dict[str, list[str]]]:
    """A garment is ruled out when each attribute of one of these has one of its listed values."""
    return [
        {
            VALUES[rows[0]][0]: [str(VALUES[row][1]) for row in rows]
            for mask in condition.masks.T
            if (rows := np.flatnonzero(mask).tolist())
        }
        for condition in scorer.codes.never[occasion]
    ]


def pairing_rules(scorer: Scorer) -> list[PairingRule]:
    """From the best match to the worst."""
    weights = scorer.model.attribute_attribute.astype(float).round(2)
    rules = [
        PairingRule(*VALUES[upper], *VALUES[lower], float(weights[upper, lower]))
        for upper, lower in np.argwhere(weights).tolist()
    ]
    return sorted(rules, key=lambda rule: -rule.learnt)


def draw_rules(scorer: Scorer) -> Pixels:
    """Heat maps, each on its own scale: teal is for and rust against."""
    names = [f"{name}: {value}" for name, value in VALUES]
    first = _heat_map(
        "Occasion and attribute (learnt + written)", _learnt(scorer) + scorer.codes.weights, names, OCCASIONS
    )
    maps = []
    for hub, leaves in STARS.items():
        for leaf in leaves:
            rows, columns = _shown(leaf, Slot.UPPER), _shown(hub, Slot.LOWER)
            weights = scorer.model.attribute_attribute[np.ix_(rows, columns)]
            down, across = ([VALUES[at][1] for at in side] for side in (rows, columns))
            maps.append(
                _heat_map(
                    f"Top's {leaf} (rows), bottom's {hub}".replace("color", "colour"), weights, down, across
                )
            )
    page = Image.new("RGB", (4 * first.width, first.height + 3 * _GAP), "white")
    page.paste(first, (_GAP, 2 * _GAP))
    key = "Teal is for, rust is against. Each map has its own scale."
    ImageDraw.Draw(page).text((_GAP, _GAP // 2), key, "black", ImageFont.load_default(14))
    x, y, right = first.width + 2 * _GAP, 2 * _GAP, 0
    for picture in maps:
        if y + picture.height > page.height:
            x, y = right + _GAP, 2 * _GAP
        page.paste(picture, (x, y))
        y, right = y + picture.height + _GAP, max(right, x + picture.width)
    return np.asarray(page.crop((0, 0, right + _GAP, page.height)))


def _learnt(scorer: Scorer) -> Array:
    """A style acts mostly through the feature-occasion potential, so a fairly sure one's effect is added."""
    weights, styles = scorer.model.attribute_occasion.copy(), SPANS["style"]
    through_features = scorer.model.feature_occasion[: styles.stop - styles.start]
    weights[styles] += 4 * (through_features - through_features.mean(axis=0))
    return weights


def _shown(attribute: str, slot: Slot) -> list[int]:
    span = range(SPANS[attribute].start, SPANS[attribute].stop)
    return [at for at in span if attribute != "category" or GarmentCategory(VALUES[at][1]).slot == slot]


def _heat_map(title: str, weights: Array, rows: Sequence[str], columns: Sequence[str]) -> Image.Image:
    top, font, limit = 100, ImageFont.load_default(13), max(float(np.abs(weights).max()), 0.01)
    page = Image.new("RGB", (_LABEL + max(len(columns), 10) * _CELL, top + len(rows) * _CELL), "white")
    pen = ImageDraw.Draw(page)
    pen.text((0, 0), f"{title}, ±{limit:.1f}", "black", ImageFont.load_default(14))
    ink = np.where(weights[..., None] > 0, _FOR, _AGAINST)
    colors = (255 + (ink - 255) * np.abs(weights[..., None]) / limit).astype(np.uint8)
    page.paste(Image.fromarray(colors.repeat(_CELL, 0).repeat(_CELL, 1)), (_LABEL, top))
    heading = Image.new("RGB", (top - 24, len(columns) * _CELL), "white")
    for place, word in enumerate(columns):
        ImageDraw.Draw(heading).text((4, (place + 0.5) * _CELL), word, "black", font, "lm")
    page.paste(heading.rotate(90, expand=True), (_LABEL, 24))
    for place, word in enumerate(rows):
        pen.text(
            (_LABEL - 6, top + (place + 0.5) * _CELL), word.replace("color", "colour"), "black", font, "rm"
        )
    return page
