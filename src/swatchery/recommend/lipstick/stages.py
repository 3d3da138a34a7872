"""Every stage's score for every lipstick, for one request."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

import numpy as np

from swatchery.recommend.lipstick.crowd import MOST_LIKES, Crowd
from swatchery.recommend.lipstick.families import families
from swatchery.recommend.lipstick.groups import ANYTIME, Grouping
from swatchery.recommend.lipstick.profile import Profile, tone_by_foundation
from swatchery.recommend.lipstick.sequence import Habits
from swatchery.recommend.lipstick.shelf import Scores, Shelf
from swatchery.recommend.lipstick.stylist import Stylist

_COSINE_UNIT = 0.02
_COLOR_REACH = 15.0
"""The ΔE76 at which colour nearness has halved."""
TWIN_NEARNESS = _COLOR_REACH**2 / (_COLOR_REACH**2 + 1.2**2)
"""The colour stage's score at a ΔE76 that no one could see."""
_DISLIKE_REACH = 9.0
_OPEN_MIND = 0.03
"""The share of a group's taste that is left to families that none of them chose."""


class Stage(StrEnum):
    POPULARITY = "popularity"
    SKIN_TONE = "skin tone"
    GROUPS = "groups"
    SEQUENCE = "sequence"
    COSINE = "cosine"
    LINE_PAIRS = "line pairs"
    LINE_TASTES = "line tastes"
    SAME_LINE = "same line"
    SAME_BRAND = "same brand"
    PRICE = "price"
    COLOR = "colour"
    DISLIKES = "dislikes"
    TREND = "trend"
    STYLE_RULES = "style rules"
    OCCASION_RULES = "occasion rules"


@dataclass(frozen=True, slots=True)
class Request:
    profile: Profile
    occasion: str | None = None
    liked: Sequence[int] = ()
    disliked: Sequence[int] = ()
    history: Sequence[int] = ()
    """Those of `liked` whose order is known, oldest first."""
    is_current: bool = True
    """False for one replayed from the past, of which today's trend says nothing."""

    @property
    def rules(self) -> Stage:
        """The stage that scores it by the stylist's rules."""
        return Stage.OCCASION_RULES if self.occasion else Stage.STYLE_RULES


class Stages:
    def __init__(
        self, shelf: Shelf, crowd: Crowd, groups: Mapping[str, Grouping], habits: Habits | None
    ) -> None:
        self.shelf, self.crowd, self.groups, self.habits = shelf, crowd, groups, habits
        self.stylist = Stylist(shelf)
        mass = np.bincount(shelf.family, np.exp(crowd.popularity), len(families())) + 1
        self._family_shares = mass / mass.sum()
        self._group_lift = lru_cache(maxsize=4096)(self._lift_of)
        self._has_likes, self._has_tones = bool(crowd.likes.any()), bool(crowd.likes_by_tone.any())
        batches = (Stage.SAME_LINE, shelf.line), (Stage.SAME_BRAND, shelf.house)
        self._batches = [(stage, column, column.max(initial=0) + 1) for stage, column in batches]
        self._has_trend = bool(crowd.trend.any())

    def completed(self, request: Request) -> Request:
        """With the skin tone that liked foundations suggest, if none was given."""
        if request.profile.skin_tone or not request.liked:
            return request
        shelf = self.shelf
        tone = tone_by_foundation([shelf.lab[item, 0] for item in request.liked if shelf.is_foundation[item]])
        return replace(request, profile=replace(request.profile, skin_tone=tone)) if tone else request

    def scores(self, request: Request) -> dict[Stage, Scores]:
        """A stage with nothing to go on is left out. Treat the arrays as read-only."""
        shelf, crowd, profile = self.shelf, self.crowd, request.profile
        scores = {request.rules: self.stylist.points(profile, request.occasion)}
        if self._has_likes:
            scores[Stage.POPULARITY] = crowd.popularity
        if self._has_trend and request.is_current:
            scores[Stage.TREND] = crowd.trend
        if self._has_tones and profile.skin_tone:
            scores[Stage.SKIN_TONE] = crowd.by_tone[crowd.tones[profile.skin_tone]]
        if (lift := self._group_lift(profile, request.occasion)) is not None:
            scores[Stage.GROUPS] = lift.take(shelf.family)
        if self.habits and (chosen := [shelf.family[item] for item in request.history if item < shelf.size]):
            lift = np.log(self.habits.next_family(chosen) / self.habits.usual, dtype=np.float32)
            scores[Stage.SEQUENCE] = lift.take(shelf.family)
        if request.liked:
            scores |= self._from_likes(list(request.liked[-MOST_LIKES:]))
        if disliked := [item for item in request.disliked[-MOST_LIKES:] if item < shelf.size]:
            scores[Stage.DISLIKES] = -self._nearness(disliked, _DISLIKE_REACH)
        return scores

    def _from_likes(self, liked: list[int]) -> dict[Stage, Scores]:
        shelf, crowd = self.shelf, self.crowd
        scores = {}
        for stage, column, count in self._batches:
            counts = np.bincount(column[liked], minlength=count)
            scores[stage] = np.sqrt(counts, dtype=np.float32).take(column[: shelf.size])
        if lipsticks := [item for item in liked if item < shelf.size]:
            scores[Stage.COLOR] = self._nearness(lipsticks, _COLOR_REACH)
            if paid := [price for price in shelf.log_price[lipsticks].tolist() if math.isfinite(price)]:
                scores[Stage.PRICE] = -np.fmin(np.abs(shelf.log_price - sum(paid) / len(paid)), 1)
        if crowd.together.nnz:
            scores[Stage.COSINE] = np.log1p(crowd.cosines(liked) / _COSINE_UNIT)
            scores[Stage.LINE_PAIRS], scores[Stage.LINE_TASTES] = crowd.lines.scores(liked)
        return scores

    def _nearness(self, items: list[int], reach: float) -> Scores:
        """1 at the colour of any of the items, falling towards 0."""
        return np.asarray(
            reach**2 / (reach**2 + self.shelf.squared_distances(self.shelf.lab[items]).min(axis=0))
        )

    def _lift_of(self, profile: Profile, occasion: str | None) -> Scores | None:
        """How much likelier each family is for this shopper's groups than popularity alone makes it."""
        grouping = self.groups.get(occasion or ANYTIME)
        if grouping is None or not (occasion or grouping.telling(profile) or not self._has_likes):
            return None
        ratio = grouping.taste(profile) / self._family_shares
        return np.asarray(np.log(_OPEN_MIND + (1 - _OPEN_MIND) * ratio), np.float32)
