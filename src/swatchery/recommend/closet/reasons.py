"""Why an outfit was chosen, in a shopper's words."""

from collections.abc import Iterator, Sequence

import numpy as np

from swatchery.clothes.describe.attributes import ATTRIBUTES, VALUES, Occasion
from swatchery.color.spaces import hex_to_lab
from swatchery.recommend.closet.described import DescribedGarment
from swatchery.recommend.closet.svm import OCCASIONS, Scorer

_EVENTS = {
    "casual": "a casual day", "formal": "a formal event", "sports": "sport", "dating": "a date",
    "ethnic": "a traditional occasion", "school": "school", "travel": "travel", "work": "work",
}  # fmt: skip
_WORDS = {
    "solid": "plain", "multi": "multicoloured", "formal": "smart", "casual": "relaxed",
    "sports": "sportswear", "ethnic": "traditional", "knit": "knitted", "collar": "collared",
    "hood": "hooded", "straps": "strappy", "v": "V-necked", "round": "round-necked",
    "high": "high-necked", "medium": "mid-length",
}  # fmt: skip
_TELLING = 0.3
"""A weight below this is no reason."""
_SURE = 0.6
_NEUTRALS = ("black", "white", "grey", "beige")


def event(occasion: Occasion) -> str:
    return _EVENTS.get(occasion, f"a {occasion}")


def listed(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def suits(garment: DescribedGarment, occasion: Occasion, scorer: Scorer) -> str:
    weights = scorer.attribute_occasion[:, OCCASIONS.index(occasion)]
    merits = {
        _adjective(name, value): weights[VALUES.index((name, value))] + (value == occasion)
        for name in ATTRIBUTES
        if name != "category" and (value := getattr(garment, name)) and garment.confidence[name] >= _SURE
    }
    # Neither "black and dark" nor "sportswear, which suits sport" tells anyone anything.
    for word in ("dark" * (garment.color == "black"), "light" * (garment.color == "white"), "sportswear"):
        merits.pop(word, None)
    if occasion == Occasion.ETHNIC:
        merits.pop("traditional", None)
    best = [word for word in sorted(merits, key=lambda word: -merits[word])[:3] if merits[word] >= _TELLING]
    plural = garment.category.endswith("s") and garment.category != "dress"
    subject = f"The {garment.category.replace('t-shirt', 'T shirt').replace('-', ' ').replace('T ', 'T-')}"
    if not best:
        return f"{subject} {'suit' if plural else 'suits'} {event(occasion)}."
    return f"{subject} {'are' if plural else 'is'} {listed(best)}, which suits {event(occasion)}."


def goes_with(upper: DescribedGarment, lower: DescribedGarment, scorer: Scorer) -> Iterator[str]:
    yield _colors(upper, lower)
    for rule in scorer.codes.pairs:
        if (
            rule.why
            and min(rule.upper.chance(upper.reading.beliefs), rule.lower.chance(lower.reading.beliefs))
            > _SURE
        ):
            yield rule.why


def _colors(upper: DescribedGarment, lower: DescribedGarment) -> str:
    one, other = hex_to_lab([upper.swatch, lower.swatch])
    if upper.color == lower.color and upper.color in ("black", "white"):
        return f"All {upper.color}."
    if upper.color == lower.color:
        near = np.linalg.norm(one - other) < 12
        return "The colours match." if near or upper.color == "multi" else f"Two shades of {upper.color}."
    if abs(one[0] - other[0]) > 45:
        return "Light against dark gives a clean contrast."
    neutrals = [str(it.color) for it in (upper, lower) if it.color in _NEUTRALS]
    if len(neutrals) == 2:
        return f"{listed(neutrals).capitalize()} are easy neutrals."
    if neutrals or lower.material == "denim":
        return f"{(neutrals or ['denim'])[0].capitalize()} goes with any colour."
    return f"It sets {_adjective('color', upper.color)} against {_adjective('color', lower.color)}."


def _adjective(attribute: str, value: str) -> str:
    if attribute == "sleeve" and value != "sleeveless":
        return f"{value}-sleeved"
    return _WORDS.get(value, str(value))
