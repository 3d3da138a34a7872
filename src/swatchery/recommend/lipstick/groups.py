"""Groups of people with like tastes, found by k-means, and which of them a shopper probably belongs to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import Floats
from swatchery.recommend.lipstick.families import families
from swatchery.recommend.lipstick.people import Person
from swatchery.recommend.lipstick.profile import ATTRIBUTES, Profile
from swatchery.recommend.lipstick.shelf import Shelf

ANYTIME = ""
"""The occasion under which all of a person's choices count."""
FEWEST_PEOPLE = 10
"""For an occasion to have groups."""
FEWEST_QUOTED = 5
"""A share of fewer people is never quoted: it would say little, and might tell on one of them."""
_MOST_GROUPS, _PEOPLE_A_GROUP = 12, 5
_PRIOR_PEOPLE, _FEWEST_ALIKE = 4.0, 3

Kind = tuple[tuple[str | None, ...], tuple[int, ...]]
"""People's attributes, and the families that they chose."""


class Tally:
    """Who chose which shade families for each occasion, in surveys or by liking. Equal people share a row."""

    def __init__(self, shelf: Shelf, people: Iterable[Person]) -> None:
        self.weights: dict[str, dict[Kind, float]] = defaultdict(lambda: defaultdict(float))
        heads: Counter[tuple[str, Kind]] = Counter()
        family = shelf.family.tolist()
        for person in people:
            chosen: dict[str, set[int]] = defaultdict(set)
            for like in person.likes:
                if like.item < shelf.size:
                    for occasion in {ANYTIME, like.occasion or ANYTIME}:
                        chosen[occasion].add(family[like.item])
            for answer in person.answers:
                for occasion in (ANYTIME, answer.occasion):
                    chosen[occasion].update(answer.families)
            weights = {answer.occasion: answer.weight for answer in person.answers}
            for occasion, taste in chosen.items():
                kind = person.profile.attributes, tuple(sorted(taste))
                self.weights[occasion][kind] += weights.get(occasion, 1.0)
                heads[occasion, kind] += 1
        self._heads: Counter[tuple[str, str | None, str | None, int | None]] = Counter()
        for (occasion, (values, sorted_taste)), count in heads.items():
            for attribute, value in ((None, None), *zip(ATTRIBUTES, values, strict=True)):
                for each in (None, *sorted_taste):
                    self._heads[occasion, attribute, value, each] += count

    def heads(
        self, occasion: str, attribute: str | None, value: str | None, family: int | None = None
    ) -> int:
        """How many people with that attribute (None for anyone) chose the family, or anything at all."""
        return self._heads[occasion, attribute, value, family]


@dataclass(frozen=True, slots=True)
class Grouping:
    """The groups for one occasion."""

    shares: list[float]
    tastes: list[list[float]]
    """Each group's chance of choosing each family."""
    gains: dict[str, float]
    """Each attribute's information gain about the group, in bits, less what chance alone would give."""
    odds: dict[str, dict[str, list[float]]]
    """For each value of each attribute, the log of how much likelier it makes each group."""

    @classmethod
    def fit(cls, weights: dict[Kind, float]) -> Self:
        distinct = sorted({taste for _, taste in weights})
        place = {taste: index for index, taste in enumerate(distinct)}
        vectors = np.zeros((len(distinct), len(families())))
        for index, taste in enumerate(distinct):
            vectors[index, list(taste)] = 1 / len(taste)
        taste_of = np.array([place[taste] for _, taste in weights])
        weight = np.array(list(weights.values()))
        mass = np.bincount(taste_of, weight).astype(float)
        labels = _cluster(vectors, mass)
        sizes = np.bincount(labels, mass)
        shares = sizes / sizes.sum()
        tastes = np.eye(len(sizes))[labels].T @ (vectors * mass[:, None]) / sizes[:, None]

        gains, odds = {}, {}
        for column, attribute in enumerate(ATTRIBUTES):
            members: dict[str, Floats] = defaultdict(lambda: np.zeros(len(sizes)))
            for (values, _), group, amount in zip(weights, labels[taste_of], weight, strict=True):
                if (value := values[column]) is not None:
                    members[value][group] += amount
            # A rare value, such as one person's own words for their work, must not outlive their data.
            members = {value: row for value, row in members.items() if row.sum() >= _FEWEST_ALIKE}
            if members and (gain := information_gain(table := np.array(list(members.values())))) > 0:
                usual = (table.sum(axis=0) + shares) / (table.sum() + 1)
                smoothed = (table + _PRIOR_PEOPLE * usual) / (
                    table.sum(axis=1, keepdims=True) + _PRIOR_PEOPLE
                )
                gains[attribute] = gain
                odds[attribute] = dict(zip(members, np.log(smoothed / usual).tolist(), strict=True))
        return cls(shares.tolist(), tastes.tolist(), gains, odds)

    def telling(self, profile: Profile) -> list[str]:
        """The attributes that this shopper gave and that say something, the most telling first."""
        known = [name for name in self.gains if getattr(profile, name) in self.odds[name]]
        return sorted(known, key=self.gains.__getitem__, reverse=True)

    def membership(self, profile: Profile) -> Floats:
        """The chance of each group. An attribute counts in proportion to its information gain."""
        evidence = np.log(self.shares)
        names = self.telling(profile)
        for name in names:
            odds = np.array(self.odds[name][getattr(profile, name)])
            evidence += odds * (self.gains[name] / self.gains[names[0]])
        chances = np.exp(evidence - evidence.max())
        return np.asarray(chances / chances.sum())

    def taste(self, profile: Profile) -> Floats:
        """The chance of each family."""
        return np.asarray(self.membership(profile) @ np.array(self.tastes))


def fit_groups(tally: Tally) -> dict[str, Grouping]:
    return {
        occasion: Grouping.fit(weights)
        for occasion, weights in tally.weights.items()
        if tally.heads(occasion, None, None) >= FEWEST_PEOPLE
    }


def information_gain(table: Floats) -> float:
    """Of a table of counts, between its rows and columns. Miller and Madow's term removes the bias."""
    total = table.sum()
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / total
    filled = table > 0
    nats = (table[filled] * np.log(table[filled] / expected[filled])).sum() / total
    freedom = (filled.any(axis=1).sum() - 1) * (filled.any(axis=0).sum() - 1)
    return float((nats - freedom / (2 * total)) / np.log(2))


def _cluster(vectors: Floats, mass: Floats) -> NDArray[np.intp]:
    count = min(_MOST_GROUPS, len(vectors), max(2, int(mass.sum()) // _PEOPLE_A_GROUP))
    if count == len(vectors):
        return np.arange(count)
    from sklearn.cluster import KMeans

    labels = KMeans(count, n_init=3, random_state=0).fit_predict(vectors, sample_weight=mass)
    return np.unique(labels, return_inverse=True)[1]
