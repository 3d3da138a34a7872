"""The latent structured SVM's score and its inference.

An outfit's score for an occasion is the most that any choice of its garments' attributes can make of four
potentials: feature-occasion, feature-attribute, attribute-occasion and upper attribute-lower attribute.
A fifth, feature-feature, sees what names cannot: that two blues are the very same, or two prints one cloth.

Each upper attribute is joined to one lower attribute. The graph is then a forest of stars, and the maximum
is exact.
"""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from functools import cache

import numpy as np

from swatchery.clothes.describe.attributes import SPANS, VALUES, Occasion
from swatchery.clothes.describe.dye import Array, warped
from swatchery.clothes.describe.reading import load_weights, model_version
from swatchery.recommend.closet.codes import DressCodes
from swatchery.recommend.closet.rail import IMPOSSIBLE, SIZES, Rail

STARS = {
    "category": ("category", "neckline"),
    "length": ("length", "sleeve"),
    **{name: (name,) for name in ("color", "pattern", "material", "style", "tone")},
}
"""Each lower attribute, with the upper attributes joined to it."""
OCCASIONS = list(Occasion)
LIKENESSES = 9
CROSSED = 32
"""How many of a top's features meet as many of a bottom's."""
_RULED_OUT = 0.45
"""A garment this likely to break a `never` is not risked."""

Dot = Callable[[Array, Array], Array]


@dataclass(frozen=True, slots=True, eq=False)
class Model:
    feature_occasion: Array
    """`Rail.cues` x occasions."""
    feature_attribute: Array
    """For each attribute, how dearly a less likely value is bought."""
    attribute_occasion: Array
    """`VALUES` x occasions. The dress codes' weights are added to these."""
    attribute_attribute: Array
    """Upper `VALUES` x lower `VALUES`; 0 outside `STARS`."""
    likeness: Array
    crossing: Array
    """These two are the feature-feature potential."""

    def arrays(self) -> dict[str, Array]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def to_bytes(self, reader: str = "") -> bytes:
        """`reader` is the version of the garment model whose features it learnt from."""
        content, stamp = io.BytesIO(), {"reader": np.array(reader)} if reader else {}
        np.savez_compressed(content, allow_pickle=False, **self.arrays(), **stamp)
        return content.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Model":
        """Of a model that another version saved, what still holds; the rest is the shipped model's."""
        with np.load(io.BytesIO(content)) as saved:
            arrays = dict(saved)
        if arrays.get("reader", model_version()) != model_version():
            del arrays["crossing"]  # the only weights on the features' own axes
        return cls(
            **{
                name: arrays[name] if name in arrays and arrays[name].shape == shipped.shape else shipped
                for name, shipped in shipped_model().arrays().items()
            }
        )

    @classmethod
    def untrained(cls) -> "Model":
        """A dress code follows the style head, and any other occasion the teacher."""
        count = len(OCCASIONS)
        cues = np.vstack([np.eye(4, count), np.diag([0.0] * 4 + [0.5] * (count - 4)), np.zeros(count)])
        shapes = (len(VALUES), count), (len(VALUES), len(VALUES)), LIKENESSES, (CROSSED + 1, CROSSED + 1)
        prices = np.full(len(SPANS), 2, np.float32)
        return cls(cues.astype(np.float32), prices, *(np.zeros(shape, np.float32) for shape in shapes))


@cache
def shipped_model() -> Model:
    return Model(**load_weights("closet"))


@dataclass(frozen=True, slots=True)
class Scorer:
    model: Model
    codes: DressCodes

    @property
    def attribute_occasion(self) -> Array:
        return self.model.attribute_occasion + self.codes.weights

    def priced(self, rail: Rail) -> Array:
        """The feature-attribute potential of every value."""
        return np.asarray(rail.costs * self.model.feature_attribute.repeat(SIZES))

    def unary(self, rail: Rail, occasion: Occasion | None) -> tuple[Array, Array]:
        """What each garment scores whatever its attributes, and what each value of them would add."""
        if occasion is None:
            return np.zeros(len(rail), np.float32), self.priced(rail)
        column = OCCASIONS.index(occasion)
        fixed = rail.cues @ self.model.feature_occasion[:, column] + self.codes.base[column]
        return fixed, self.priced(rail) + self.attribute_occasion[:, column]

    def alone(self, rail: Rail, occasion: Occasion | None) -> Array:
        fixed, values = self.unary(rail, occasion)
        best = np.maximum.reduceat(values, [span.start for span in SPANS.values()], axis=1)
        return np.asarray(fixed + (best * rail.applies).sum(axis=1))

    def ruled_out(self, rail: Rail, occasion: Occasion | None) -> Array:
        """1 for each garment that the occasion's dress code forbids."""
        chances = [never.chance(rail.beliefs) for never in self.codes.never[occasion]] if occasion else []
        return np.asarray(np.vstack([np.zeros(len(rail)), *chances]).max(axis=0) > _RULED_OUT, np.float32)

    def suitability(self, rail: Rail, occasion: Occasion | None) -> Array:
        """0..1, where a half just suits."""
        return np.asarray(
            (1 + np.tanh(self.alone(rail, occasion) / 2)) / 2 * (1 - self.ruled_out(rail, occasion))
        )

    def pairs(self, uppers: Rail, lowers: Rail, occasion: Occasion | None) -> Array:
        """Uppers x lowers."""
        (upper_fixed, upper), (lower_fixed, lower) = (
            self.unary(uppers, occasion),
            self.unary(lowers, occasion),
        )
        scores = self.affinity(uppers, lowers, lambda one, other: one @ other.T)
        scores += upper_fixed[:, None] + lower_fixed
        best, trial = np.empty_like(scores), np.empty_like(scores)
        for hub, leaves in STARS.items():
            span = SPANS[hub]
            messages = np.sum([self.choices(upper, leaf, hub).max(axis=1) for leaf in leaves], axis=0)
            best.fill(-np.inf)
            for value in np.flatnonzero(lowers.costs[:, span].max(axis=0) > IMPOSSIBLE / 2):
                np.add(messages[:, value, None], lower[:, span.start + value].copy(), out=trial)
                np.maximum(best, trial, out=best)
            scores += best
        return scores

    def choices(self, upper: Array, leaf: str, hub: str) -> Array:
        """Uppers x the leaf's values x the hub's values."""
        return upper[:, SPANS[leaf], None] + self.model.attribute_attribute[SPANS[leaf], SPANS[hub]]

    def affinity(self, uppers: Rail, lowers: Rail, dot: Dot) -> Array:
        """What no latent attribute changes in a pair's score: feature-feature, and the pair rules."""
        rules = self.codes.pairs
        above = [
            crossed(uppers) @ self.model.crossing,
            *(it.weight * it.upper.chance(uppers.beliefs) for it in rules),
        ]
        below = [crossed(lowers), *(it.lower.chance(lowers.beliefs) for it in rules)]
        scores = dot(np.column_stack(above), np.column_stack(below))
        for weight, likeness in zip(self.model.likeness, likenesses(uppers, lowers, dot), strict=True):
            scores += weight * likeness
        return scores


def crossed(rail: Rail) -> Array:
    return np.column_stack([rail.features[:, :CROSSED], np.ones(len(rail), np.float32)])


def likenesses(uppers: Rail, lowers: Rail, dot: Dot) -> Iterator[Array]:
    """Of main colour, of tint alone, of all colours, and of cloth; each loosely and then strictly."""
    for axes, widths in ((slice(0, 3), (3.0, 0.5, 0.06)), (slice(1, 3), (1.0, 0.1))):
        one, other = warped(uppers.lab)[:, axes], warped(lowers.lab)[:, axes]
        gaps = dot(
            np.column_stack([-2 * one, (one**2).sum(1), np.ones_like(one[:, 0])]),
            np.column_stack([other, np.ones_like(other[:, 0]), (other**2).sum(1)]),
        )
        yield from (width / (width + gaps) for width in widths)
    overlap = dot(uppers.dyes, lowers.dyes)
    yield overlap
    yield np.square(np.square(np.square(overlap)))
    cloth = dot(_directions(uppers.features), _directions(lowers.features))
    yield cloth
    yield 2 * cloth * np.abs(cloth)


def _directions(features: Array) -> Array:
    """A garment known only by its words has no features, and is like no other in cloth."""
    return np.asarray(features / np.linalg.norm(features, axis=1, keepdims=True).clip(1e-6))
