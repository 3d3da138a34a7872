"""The advisor: stages, blended and varied, with reasons."""

import os
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from swatchery.errors import InputError
from swatchery.recommend.filters import Filter
from swatchery.recommend.lipstick.blend import Weights, blended
from swatchery.recommend.lipstick.crowd import RECENT_DAYS, Crowd
from swatchery.recommend.lipstick.groups import Tally
from swatchery.recommend.lipstick.people import Person, gather
from swatchery.recommend.lipstick.profile import Profile, Skin, read_occasion
from swatchery.recommend.lipstick.reasons import Reasons
from swatchery.recommend.lipstick.shelf import Scores, Shelf
from swatchery.recommend.lipstick.stages import TWIN_NEARNESS, Request, Stage, Stages
from swatchery.recommend.lipstick.stylist import SUITS
from swatchery.recommend.lipstick.training import Training, train
from swatchery.recommend.lipstick.variety import adds_variety, varied
from swatchery.recommend.rank import check_limits
from swatchery.recommend.results import Results

if TYPE_CHECKING:
    from swatchery.feeds.dates import DateOrder
    from swatchery.images.load import ImageSource

Endorsed = Mapping[int, tuple[str, bool]]
"""Who puts each lipstick forward, and whether it is for this very occasion."""
MOST_PICKS = 500
_TIE_BREAK = 0.001
_LEAST_SPREAD, _MOST_SPREAD = 0.25, 1.6
_ENDORSED_SHARE = 0.2
"""Of an answer, the part that is kept for artists' picks and collections that fit."""
_ROOM_FOR_NEW = 5
"""From this many picks, the last may go to an unrated lipstick in a colour that the shopper likes."""
_FEWEST_RECENT = 3
_RULES_ALONE, _CONVINCING_PEOPLE = 2.5, 8


class LipstickAdvisor:
    """Advice from a fixed set of lipsticks and people. It never changes, so threads can share it."""

    def __init__(
        self,
        shelf: Shelf,
        people: Sequence[Person] = (),
        *,
        training: Training | None = None,
        now: float | None = None,
    ) -> None:
        """`training` is reused if it still fits these people. `now` is where trends are measured from."""
        now = time.time() if now is None else now
        self.shelf = shelf
        self._tally = Tally(shelf, people)
        if training is None or not training.still_fits(people):
            training = train(shelf, people, self._tally, now)
        self.training = training
        self.stages = Stages(shelf, Crowd(shelf, people, now), training.groups, training.habits)
        self._unsold = np.where(shelf.for_sale, 0, -np.inf).astype(np.float32)
        self._unrated = np.flatnonzero(self.stages.crowd.likes == 0)

    @classmethod
    def from_files(
        cls,
        shades: str | os.PathLike[str],
        feedback: str | os.PathLike[str] | None = None,
        *,
        survey: str | os.PathLike[str] | None = None,
        dates: "DateOrder | str | None" = None,
    ) -> Self:
        """From any feed that states its colours, with ratings, a survey, both or neither.

        `dates` is `dmy` or `mdy`, for files whose dates could be either. Rows that cannot be used are named
        in a warning.
        """
        from swatchery.recommend.lipstick.files import read_files

        shelf, ratings, responses = read_files(shades, feedback, survey, dates)
        return cls(shelf, gather(shelf, ratings, responses))

    def recommend(
        self,
        skin_tone: Skin = None,
        age: float | str | None = None,
        profession: str | None = None,
        occasion: str | None = None,
        liked: Iterable[str] = (),
        k: int = 10,
        *,
        disliked: Iterable[str] = (),
        history: Iterable[str] = (),
        selfie: "ImageSource | None" = None,
        where: Filter | None = None,
    ) -> Results:
        """The `k` best lipsticks, each with its `.reason`. Never one that is liked, disliked or sold out.

        Args:
            skin_tone: Words such as "olive" or "deep, warm", or a `Complexion`.
            liked: SKUs of any kind. A foundation stands in for the skin tone, if none is given.
            history: Liked SKUs whose order is known, oldest first, to predict the next shade family from.
            selfie: A photo to read the skin tone from. It is not kept.
            where: Limits on price, brand, finish and so on.
        """
        profile = Profile.of(skin_of(skin_tone, selfie), age, profession)
        items = self.shelf.items
        known, ordered, unwanted = items(liked or ()), items(history or ()), items(disliked or ())
        known = [item for item in dict.fromkeys([*known, *ordered]) if item not in unwanted]
        return self.answer(Request(profile, read_occasion(occasion), known, unwanted, ordered), k, where)

    def answer(
        self, request: Request, k: int, where: Filter | None = None, endorsed: Endorsed | None = None
    ) -> Results:
        stated_tone = request.profile.skin_tone
        request = self.stages.completed(request)
        scores, weights = self.stages.scores(request), self.weights(request)
        items = self.choose(request, scores, weights, k, where, endorsed)
        if not items:
            return Results(
                (), "No lipstick here fits; " + ("allow more." if where else "add some to the catalog.")
            )
        reasons = Reasons(self.stages, self._tally, request, scores, weights, items, stated_tone)
        credits = {item: credit for item, (credit, _) in (endorsed or {}).items()}
        pick = self.shelf.pick
        return Results(
            tuple([pick(item, reasons.of(place, credits.get(item))) for place, item in enumerate(items)])
        )

    def weights(self, request: Request) -> Weights:
        weights = self.training.returning if request.liked else self.training.newcomers
        if not request.occasion:
            return weights
        # The rules lead until people have said what they wear on this very occasion.
        heard = self._tally.heads(request.occasion, None, None) * (request.occasion in self.training.groups)
        doubt = _CONVINCING_PEOPLE / (_CONVINCING_PEOPLE + heard)
        fitted = weights[Stage.OCCASION_RULES]
        return {**weights, Stage.OCCASION_RULES: fitted + doubt * (_RULES_ALONE - fitted)}

    def choose(
        self,
        request: Request,
        scores: Mapping[Stage, Scores],
        weights: Weights,
        k: int,
        where: Filter | None = None,
        endorsed: Endorsed | None = None,
    ) -> list[int]:
        check_limits(k)
        if k > MOST_PICKS:
            raise InputError(f"k is {k}; ask for at most {MOST_PICKS} lipsticks.")
        shelf, rules = self.shelf, request.rules
        total = blended(scores, {**weights, rules: weights[rules] + _TIE_BREAK})
        total += self._unsold if where is None else np.where(shelf.passing(where), 0, -np.inf)
        shelf.rule_out(total, (*request.liked, *request.disliked))
        if endorsed:
            _promote(total, k, endorsed, scores.get(Stage.OCCASION_RULES))
        shelf.keep_best_listings(total)
        spread = min(weights[rules], _MOST_SPREAD) if weights[rules] > _LEAST_SPREAD else 0
        items = varied(shelf, total, k, spread, request.liked)
        if len(items) >= _ROOM_FOR_NEW and Stage.COLOR in scores and weights[Stage.COLOR]:
            items[-1:] = self._newcomer(request, scores, total, items) or items[-1:]
        return items

    def trending(self, k: int = 10) -> Results:
        """The lipsticks whose share of likes has risen most in the last 30 days."""
        check_limits(k)
        crowd = self.stages.crowd
        is_rising = (crowd.trend > 0) & (crowd.recent_likes >= _FEWEST_RECENT)
        # Where every like is recent nothing can have risen, and the most liked are what is in fashion.
        is_shown = is_rising if crowd.trend.any() else crowd.recent_likes >= _FEWEST_RECENT
        heat = crowd.recent_likes * (crowd.trend + _TIE_BREAK)
        scores = np.where(is_shown, np.log(np.maximum(heat, _TIE_BREAK)), -np.inf) + self._unsold
        self.shelf.keep_best_listings(scores := scores.astype(np.float32))
        items = varied(self.shelf, scores, min(k, MOST_PICKS), 0)
        picks = tuple(
            self.shelf.pick(item, f"{crowd.recent_likes[item]:,} likes in the last {RECENT_DAYS} days")
            for item in items
        )
        return Results(
            picks, None if picks else f"No lipstick is rising in the last {RECENT_DAYS} days' likes."
        )

    def _newcomer(
        self, request: Request, scores: Mapping[Stage, Scores], total: Scores, items: list[int]
    ) -> list[int]:
        """An unrated twin of a liked colour. It could never outscore a bestseller, and so never be rated."""
        shelf, crowd, unrated = self.shelf, self.stages.crowd, self._unrated
        twins = unrated[scores[Stage.COLOR][unrated] > TWIN_NEARNESS]
        if not len(twins) or not crowd.likes[items].all():
            return []
        twins = twins[np.isfinite(total[twins])]
        if request.occasion:
            twins = twins[scores[Stage.OCCASION_RULES][twins] > SUITS]
        for twin in twins[np.argsort(-total[twins])].tolist():
            if adds_variety(shelf, items[:-1], twin, request.liked):
                return [twin]
        return []


def _promote(total: Scores, k: int, endorsed: Endorsed, for_occasion: Scores | None) -> None:
    """Raise the best of the endorsed to the top. One not meant for the occasion must suit it."""
    fitting = [
        item
        for item, (_, is_meant) in endorsed.items()
        if np.isfinite(total[item]) and (is_meant or for_occasion is None or for_occasion[item] > SUITS)
    ]
    best = sorted(fitting, key=lambda item: -total[item])[: round(k * _ENDORSED_SHARE)]
    total[best] = total.max(initial=-np.inf) + _MOST_SPREAD


def skin_of(skin_tone: Skin, selfie: "ImageSource | None") -> Skin:
    if selfie is None:
        return skin_tone
    if skin_tone:
        raise InputError("Give a skin tone or a selfie, not both.")
    from swatchery.face.complexion import read_complexion

    return read_complexion(selfie)
