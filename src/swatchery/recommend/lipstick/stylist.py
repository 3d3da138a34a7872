"""How well each lipstick meets the stylist's rules."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from swatchery.color.spaces import hex_to_lab
from swatchery.recommend.lipstick.profile import Profile
from swatchery.recommend.lipstick.rulebook import Leaning, colors_of, rulebook
from swatchery.recommend.lipstick.shelf import Scores, Shelf
from swatchery.recommend.table import FINISHES

SUITS = -1.5
"""The fewest points at which the rules can be said to favour a shade."""
_REACH = 8.0
_WORST = -10.0
_UNDERTONE_POINTS = 0.8
_EVEN_HUE, _HUE_SPAN = 24.0, 14.0
"""In degrees: the hue of a lipstick that is neither warm nor cool, and the turn that makes it clearly one."""
_OUTER_BANDS = -0.7
"""With no skin tone, the shades of the middle bands come first: they are the nearest to everyone's."""


class Stylist:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        _, a, b = shelf.lab[: shelf.size].T
        self._warmth = np.tanh((np.degrees(np.arctan2(b, a)) - _EVEN_HUE) / _HUE_SPAN)
        self._cached = lru_cache(maxsize=256)(self._points)
        self._nearness = cache(self._near)

    def points(self, profile: Profile, occasion: str | None) -> Scores:
        """About 0 for a shade that is just what the rules ask for, and less for others. Read-only."""
        book = rulebook()
        band = book.skin_tones[profile.skin_tone].looks if profile.skin_tone else None
        is_at_work = book.occasions[occasion].at_work if occasion else True
        profession = profile.profession if is_at_work and profile.profession in book.professions else None
        return self._cached(band, profile.undertone, profile.age_band, profession, occasion)

    def _points(
        self, band: str | None, undertone: str | None, age: str | None, work: str | None, occasion: str | None
    ) -> Scores:
        book = rulebook()
        leanings: list[Leaning] = [book.occasions[occasion] if occasion else book.anytime]
        leanings += [book.professions[work]] if work else []
        leanings += [book.ages[age]] if age else []
        looks = {look: points for leaning in leanings for look, points in leaning.looks.items()}
        bands = list(dict.fromkeys(tone.looks for tone in book.skin_tones.values()))
        by_band = {band: 0.0} if band else {it: _OUTER_BANDS * (it not in bands[1:-1]) for it in bands}
        choices = [self._nearness(look, it) + (looks[look] + by_band[it]) for look in looks for it in by_band]
        points = np.max(choices, axis=0)
        finishes = [sum(leaning.finishes.get(finish, 0) for leaning in leanings) for finish in FINISHES]
        points += np.array(finishes, np.float32)[self._shelf.finish]
        if undertone in book.undertones:
            lean = _UNDERTONE_POINTS * book.undertones[undertone].warmth
            points += lean * self._warmth - abs(lean) / 2
        # Far shades level off without ever tying, so the least unsuitable still come first.
        return np.asarray(_WORST * points / (_WORST + np.minimum(points, 0)), np.float32)

    def _near(self, look: str, band: str) -> NDArray[np.float32]:
        anchors = hex_to_lab(colors_of(rulebook().looks[look][band])).astype(np.float32)
        return np.asarray(self._shelf.squared_distances(anchors).min(axis=0) / (-2 * _REACH**2))
