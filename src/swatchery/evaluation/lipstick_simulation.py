"""Made-up shoppers with planted tastes, for the parts of the advisor that no real data here can test.

They show that a stage finds a pattern that is there. They say nothing of how real shoppers behave.
"""

import numpy as np

from swatchery.recommend.lipstick.families import families
from swatchery.recommend.lipstick.profile import Profile
from swatchery.recommend.lipstick.rulebook import rulebook
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.store.lipstick import LIKE, Feedback

_OCCASIONS = 4
_SHARES = (0.15, 0.15, 0.2, 0.3, 0.1, 0.1)
"""Of choices that follow the age, the profession, the occasion, the phase, the craze and nothing."""
_DAY = 86400.0


def simulate(shelf: Shelf, count: int, now: float, seed: int = 0) -> list[Feedback]:
    """Dated likes. Each age band, profession and occasion has a favourite family, drawn by chance.

    A shopper also moves through the families in one fixed cycle, and five lipsticks are this month's craze.
    Within a family, appeal follows Zipf's law.
    """
    rng = np.random.default_rng(seed)
    book = rulebook()
    stocked = [
        items for family in range(len(families())) if len(items := np.flatnonzero(shelf.family == family))
    ]
    appeal = [np.cumsum(1 / (1 + rng.permutation(len(items)))) for items in stocked]
    tones, professions, occasions = (
        list(book.skin_tones),
        list(book.professions),
        list(book.occasions)[:_OCCASIONS],
    )
    favourite = {name: int(rng.integers(len(stocked))) for name in (*book.ages, *professions, *occasions)}
    cycle, craze = rng.permutation(len(stocked)), rng.integers(shelf.size, size=5)
    likes = {}
    for number in range(count):
        tone, profession = tones[rng.integers(len(tones))], professions[rng.integers(len(professions))]
        profile = Profile(tone, int(rng.integers(18, 65)), profession)
        phase = int(rng.integers(len(stocked)))
        days = np.sort(rng.uniform(0, 240, rng.integers(1, 9)))[::-1]
        for ago, motive in zip(days.tolist(), rng.choice(len(_SHARES), len(days), p=_SHARES), strict=True):
            phase += 1
            occasion = occasions[rng.integers(len(occasions))]
            planted = [favourite[name] for name in (profile.age_band or "", profession, occasion)]
            family = (*planted, cycle[phase % len(cycle)], *rng.integers(len(stocked), size=2))[motive]
            item = stocked[family][np.searchsorted(appeal[family], rng.random() * appeal[family][-1])]
            if motive == 4 and ago < 30:
                item = craze[rng.integers(len(craze))]
            key = f"simulated-{number}", shelf.skus[item]
            likes[key] = Feedback(*key, LIKE, now - ago * _DAY, tone, profile.age, profession, occasion)
    return list(likes.values())
