"""All that takes time to learn, as one small value that can be stored."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from swatchery.recommend.lipstick.blend import UNTRAINED, fit_weights, trials_of
from swatchery.recommend.lipstick.crowd import Crowd
from swatchery.recommend.lipstick.families import families
from swatchery.recommend.lipstick.groups import Grouping, Tally, fit_groups
from swatchery.recommend.lipstick.people import Person
from swatchery.recommend.lipstick.rulebook import rules_digest
from swatchery.recommend.lipstick.sequence import Habits
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.recommend.lipstick.stages import Stage, Stages

_HELD_BACK, _MOST_HELD_BACK = 0.2, 20_000
_DRIFT = 0.1
"""The share by which the data may grow or shrink before training is due again."""


@dataclass(frozen=True, slots=True)
class Training:
    """It holds sums over many people, and nothing of any one of them."""

    groups: dict[str, Grouping]
    habits: Habits | None
    newcomers: dict[Stage, float]
    """The weights for a shopper with no likes."""
    returning: dict[Stage, float]
    rules: str
    amounts: tuple[int, int, int]
    """Of likes, dated likes and survey answers."""

    def still_fits(self, people: Sequence[Person]) -> bool:
        pairs = zip(self.amounts, _amounts(people), strict=True)
        is_current = self.rules == rules_digest() and len(self.returning) == len(Stage)
        return is_current and all(abs(new - old) <= _DRIFT * old for old, new in pairs)


def train(
    shelf: Shelf, people: Sequence[Person], tally: Tally, now: float, without: Collection[Stage] = ()
) -> Training:
    """The weights are fitted on a fifth of the people, with stages that have seen only the rest."""
    order = np.random.default_rng(0).permutation(len(people)).tolist()
    shuffled = [people[place] for place in order]
    count = min(int(len(people) * _HELD_BACK), _MOST_HELD_BACK)
    held, seen = shuffled[:count], shuffled[count:]
    newcomers = returning = dict(UNTRAINED)
    if held and shelf.size:
        stages = Stages(shelf, Crowd(shelf, seen, now), fit_groups(Tally(shelf, seen)), _habits(shelf, seen))
        newcomers = fit_weights(stages, trials_of(held, stages, knowing_likes=False), UNTRAINED, without)
        returning = fit_weights(stages, trials_of(held, stages, knowing_likes=True), newcomers, without)
    groups, habits = fit_groups(tally), _habits(shelf, shuffled)
    return Training(groups, habits, newcomers, returning, rules_digest(), _amounts(people))


def _habits(shelf: Shelf, people: Sequence[Person]) -> Habits | None:
    family = shelf.family.tolist()
    histories = (
        [family[like.item] for like in person.likes if like.at and like.item < shelf.size]
        for person in people
        if len(person.likes) > 1
    )
    return Habits.fit(histories, len(families()))


def _amounts(people: Sequence[Person]) -> tuple[int, int, int]:
    times = [like.at for person in people for like in person.likes]
    return len(times), len(times) - times.count(None), sum(len(person.answers) for person in people)
