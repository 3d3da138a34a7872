"""Feedback and survey responses, gathered person by person."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from swatchery.recommend.lipstick.families import families
from swatchery.recommend.lipstick.profile import Profile
from swatchery.recommend.lipstick.rulebook import rulebook
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.store.lipstick import DISLIKE, LIKE, Feedback, Response

_UNUSUAL_PLACE = 0.6
"""How much an answer counts when it is for somewhere that its author does not usually wear lipstick."""


class Like(NamedTuple):
    item: int
    at: float | None = None
    occasion: str | None = None


class Answer(NamedTuple):
    occasion: str
    families: tuple[int, ...]
    weight: float


@dataclass(slots=True)
class Person:
    profile: Profile
    likes: list[Like] = field(default_factory=list)
    """The undated ones, then the rest from the oldest."""
    dislikes: list[int] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)


def gather(shelf: Shelf, feedback: Iterable[Feedback], responses: Iterable[Response] = ()) -> list[Person]:
    by_shopper = defaultdict(list)
    for row in feedback:
        by_shopper[row.shopper].append(row)
    shoppers = [person_of(shelf, by_shopper[shopper]) for shopper in sorted(by_shopper)]
    return [person for person in (*shoppers, *map(_respondent, responses)) if person.likes or person.answers]


def person_of(shelf: Shelf, rows: Sequence[Feedback]) -> Person:
    """One shopper, described as they last described themselves."""
    tone = age = profession = None
    likes, dislikes = [], []
    occasions = rulebook().occasions
    for row in sorted(rows, key=lambda row: (row.at or 0, row.sku)) if len(rows) > 1 else rows:
        tone, age, profession = row.skin_tone or tone, row.age or age, row.profession or profession
        item = shelf.numbers.get(row.sku)
        if item is not None and row.verdict == LIKE:
            likes.append(Like(item, row.at, row.occasion if row.occasion in occasions else None))
        elif item is not None and row.verdict == DISLIKE:
            dislikes.append(item)
    return Person(_profile(tone, age, profession), likes, dislikes)


def _respondent(response: Response) -> Person:
    book, known = rulebook(), families()
    frequency = book.frequencies.get(response.frequency or "")
    person = Person(_profile(response.skin_tone, response.age, response.profession))
    for occasion, names in sorted(response.choices.items()):
        chosen = tuple(sorted({known.index(name) for name in names if name in known}))
        weight = frequency.weight if frequency else 1.0
        weight *= _UNUSUAL_PLACE if response.places and occasion not in response.places else 1
        if chosen and weight and occasion in book.occasions:
            person.answers.append(Answer(occasion, chosen, weight))
    return person


@lru_cache(maxsize=4096)
def _profile(tone: str | None, age: int | None, profession: str | None) -> Profile:
    """Stored words may have left the rules since."""
    return Profile(tone if tone in rulebook().skin_tones else None, age, profession)
