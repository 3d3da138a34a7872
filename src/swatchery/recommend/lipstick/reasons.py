"""Why each pick was made. A reason states only what was checked of that pick, weightiest stage first."""

import math
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache

import numpy as np

from swatchery.recommend.lipstick.blend import Weights
from swatchery.recommend.lipstick.crowd import MOST_LIKES, RECENT_DAYS
from swatchery.recommend.lipstick.families import families
from swatchery.recommend.lipstick.groups import ANYTIME, FEWEST_QUOTED, Tally
from swatchery.recommend.lipstick.rulebook import rulebook
from swatchery.recommend.lipstick.shelf import Scores
from swatchery.recommend.lipstick.stages import Request, Stage, Stages
from swatchery.recommend.lipstick.stylist import SUITS
from swatchery.recommend.reasons import CLOSE

_CLAUSES = 2
_FEWEST_LIKES = 3
_NEAR_DELTA_E76 = 10.0
_NOTABLE_LIFT = 0.15
_GENERAL = 0.15
"""Popularity is true for everyone, so it gives way to what is about this shopper."""
_LONGEST_NAME = 40


class Reasons:
    """For the picks of one answer. A clause takes a pick's place among them, and gives None if untrue."""

    def __init__(
        self,
        stages: Stages,
        tally: Tally,
        request: Request,
        scores: Mapping[Stage, Scores],
        weights: Weights,
        items: list[int],
        stated_tone: str | None,
    ) -> None:
        """A tone that was only guessed from a foundation is never put to the shopper as theirs."""
        self._stated_tone = stated_tone
        self._stages, self._tally, self._request, self._items = stages, tally, request, items
        self._shelf, self._crowd = stages.shelf, stages.crowd
        self._places = np.array(items)
        self._scores = {
            stage: scores[stage][self._places].tolist() for stage in _CLAUSE_OF if stage in scores
        }
        self._sways = [
            (stage, _sways(stage, each, weights[stage]))
            for stage, each in self._scores.items()
            if weights[stage]
        ]
        self._liked = list(request.liked[-MOST_LIKES:])
        self._cards = self._shelf.cards(items)

    def of(self, place: int, first: str | None = None) -> str:
        """Such as "Dusty rose: close in colour to your Lolita; liked by 212 shoppers"."""
        clauses = [first] if first else []
        ranked = [(sways[place], stage) for stage, sways in self._sways if sways[place] > 0]
        for _, stage in sorted(ranked, reverse=True):
            if len(clauses) == _CLAUSES:
                break
            clause = _CLAUSE_OF[stage](self, place, stage)
            if clause and not (
                clauses and clauses[0].startswith("liked by") and clause.startswith("liked by")
            ):
                clauses.append(clause)
        text = "; ".join(clauses) or self._fallback(place)
        name = self._cards[place][1]
        text = f"{name}: {text}" if name else text
        return text[0].upper() + text[1:]

    def _fallback(self, place: int) -> str:
        if likes := int(self._crowd.likes[self._items[place]]):
            return f"liked by {likes:,} shopper{'s' * (likes > 1)}"
        return "something different to try" if self._request.liked else "another shade to try"

    def _rules(self, place: int, stage: Stage) -> str | None:
        occasion, tone = self._request.occasion, self._stated_tone
        aims = [rulebook().occasions[occasion].phrase] if occasion else []
        aims += [f"{tone} skin"] if tone else []
        return f"our style rules suggest it for {' and '.join(aims) or 'most days'}"

    def _popularity(self, place: int, stage: Stage) -> str | None:
        likes = self._crowd.likes.item(self._items[place])
        return f"liked by {likes:,} shoppers" if likes >= _FEWEST_LIKES else None

    def _skin_tone(self, place: int, stage: Stage) -> str | None:
        tone = self._request.profile.skin_tone or ""
        likes = self._crowd.likes_by_tone.item(self._crowd.tones[tone], self._items[place])
        is_notable = likes >= FEWEST_QUOTED and self._scores[stage][place] > _NOTABLE_LIFT
        return f"liked by {likes:,} shoppers {self._who('skin_tone')}" if is_notable else None

    def _trend(self, place: int, stage: Stage) -> str | None:
        likes = self._crowd.recent_likes[self._items[place]]
        is_notable = likes >= _FEWEST_LIKES and self._scores[stage][place] > _NOTABLE_LIFT
        return f"rising, with {likes:,} likes in the last {RECENT_DAYS} days" if is_notable else None

    def _groups(self, place: int, stage: Stage) -> str | None:
        if not self._cards[place][1] or self._scores[stage][place] < _NOTABLE_LIFT:
            return None
        profile, occasion = self._request.profile, self._request.occasion or ANYTIME
        family = int(self._shelf.family[self._items[place]])
        for attribute in (*self._stages.groups[occasion].telling(profile), None):
            value = getattr(profile, attribute) if attribute else None
            chose = self._tally.heads(occasion, attribute, value, family)
            asked = self._tally.heads(occasion, attribute, value)
            if chose >= FEWEST_QUOTED and chose >= asked / 5:
                who = f" {self._who(attribute)}" if attribute else ""
                aim = f" for {rulebook().occasions[occasion].phrase}" if occasion else ""
                return f"{chose:,} of {asked:,} shoppers{who} chose {families()[family]} shades{aim}"
        return None

    def _sequence(self, place: int, stage: Stage) -> str | None:
        if not self._cards[place][1] or self._scores[stage][place] < _NOTABLE_LIFT:
            return None
        family = families()[self._shelf.family[self._items[place]]]
        return f"shoppers with a history like yours often choose {family} shades next"

    def _same_line(self, place: int, stage: Stage) -> str | None:
        line = self._shelf.looks[self._items[place]][1]
        liked = next(item for item in reversed(self._liked) if self._shelf.line[item] == line)
        return f"from the same range as your {self._name(liked)}"

    def _cosine(self, place: int, stage: Stage) -> str | None:
        count, liked = self._shared[place]
        return f"{count:,} shoppers who like your {self._name(liked)} like it too" if count > 1 else None

    def _color(self, place: int, stage: Stage) -> str | None:
        looks = self._shelf.looks
        color = looks[self._items[place]][0]
        delta_e, liked = min([(math.dist(color, looks[it][0]), it) for it in self._liked if it < len(looks)])
        if delta_e > _NEAR_DELTA_E76:
            return None
        return f"{'close' if delta_e < CLOSE else 'similar'} in colour to your {self._name(liked)}"

    @cached_property
    def _shared(self) -> list[tuple[int, int]]:
        """For each pick, the most shoppers that it shares with a liked item, and that item."""
        counts = self._crowd.shared_likes(self._liked, self._places)
        likeliest = [self._liked[row] for row in counts.argmax(axis=0).tolist()]
        return list(zip(counts.max(axis=0).tolist(), likeliest, strict=True))

    def _who(self, attribute: str) -> str:
        if attribute == "skin_tone":
            tone = self._stated_tone
            return f"with {tone} skin" if tone else "of the skin tone that your foundation suggests"
        return f"aged {self._request.profile.age_band}" if attribute == "age_band" else "in your line of work"

    def _name(self, item: int) -> str:
        card = self._shelf.cards([item])[0][0]
        return short_name(card.shade_name, card.title, card.category)


def _sways(stage: Stage, scores: list[float], weight: float) -> list[float]:
    """How much a stage did for each pick. Its clause may be used only where this is positive."""
    if stage in (Stage.OCCASION_RULES, Stage.STYLE_RULES):
        return [2 * weight * (score - SUITS) for score in scores]
    if stage is Stage.POPULARITY:
        return [weight * _GENERAL] * len(scores)
    return [weight * score for score in scores]


@lru_cache(maxsize=4096)
def short_name(shade_name: str, title: str, category: str | None) -> str:
    """Enough to know it by. Shops often follow a shade's name with a description in lower case."""
    words = (shade_name or title).split()
    if shade_name and not shade_name.islower():
        while len(words) > 1 and words[-1].islower():
            words.pop()
    while len(words) > 1 and len(" ".join(words)) > _LONGEST_NAME:
        words.pop()
    name = " ".join(words)[:_LONGEST_NAME] or "favourite"
    return name if category in (None, "lipstick") or category in name.lower() else f"{name} {category}"


_CLAUSE_OF: dict[Stage, Callable[[Reasons, int, Stage], str | None]] = {
    Stage.OCCASION_RULES: Reasons._rules,
    Stage.STYLE_RULES: Reasons._rules,
    Stage.POPULARITY: Reasons._popularity,
    Stage.SKIN_TONE: Reasons._skin_tone,
    Stage.TREND: Reasons._trend,
    Stage.GROUPS: Reasons._groups,
    Stage.SEQUENCE: Reasons._sequence,
    Stage.SAME_LINE: Reasons._same_line,
    Stage.COSINE: Reasons._cosine,
    Stage.COLOR: Reasons._color,
}
