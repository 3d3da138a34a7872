"""From scores to a list worth looking at: not ten shades of one product, nor one shade ten times."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from swatchery.recommend.lipstick.shelf import Scores, Shelf

TWINS = 2.0
"""The ΔE76 under which two lipsticks are, to a shopper, one colour."""
LINE_SHARE, LIKED_LINE_SHARE, FAMILY_SHARE = 0.2, 0.5, 0.6
"""The most of an answer that may be of one product line, of one that the shopper likes, and of one family."""
_BARRED = np.float32(1000)
_ALIKE = 9.0
_ALIKE_COST, _LINE_COST = 1.3, 0.6
_POOL = 16


def varied(shelf: Shelf, scores: Scores, k: int, spread: float, liked: Sequence[int] = ()) -> list[int]:
    """The best `k` items with a finite score. A limit gives way only when nothing else is left.

    `spread` is the weight of the stylist's rules. They rate hundreds of shades alike, so the more they count,
    the more is taken off shades like those already picked.
    """
    available = int(np.isfinite(scores).sum())
    liked_lines = set(shelf.line[list(liked)].tolist())
    size = _POOL * k
    while True:
        size = min(size, available)
        pool = np.sort(np.argpartition(-scores, size - 1)[:size]) if size else np.empty(0, np.intp)
        picked = _greedy(shelf, pool, scores[pool], k, spread, liked_lines, may_yield=size == available)
        if picked is not None:
            return picked
        size *= 8


def adds_variety(shelf: Shelf, picked: list[int], item: int) -> bool:
    """Whether an answer keeps within the limits with this as its last pick."""
    k = len(picked) + 1
    return bool(
        (shelf.line[picked] == shelf.line[item]).sum() < k * LINE_SHARE
        and (shelf.family[picked] == shelf.family[item]).sum() < k * FAMILY_SHARE
        and np.square(shelf.lab[picked] - shelf.lab[item]).sum(axis=1).min() >= TWINS**2
    )


def _greedy(
    shelf: Shelf,
    pool: NDArray[np.intp],
    scores: Scores,
    k: int,
    spread: float,
    liked_lines: set[int],
    *,
    may_yield: bool,
) -> list[int] | None:
    lab = np.ascontiguousarray(shelf.lab[pool].T)
    line, family = shelf.line[pool], shelf.family[pool]
    barred_below = scores.min(initial=0) - _BARRED / 2
    places: list[int] = []
    lines: list[int] = []
    kinds: list[int] = []
    for _ in range(min(k, len(pool))):
        place = int(scores.argmax())
        if scores[place] < barred_below and not may_yield:
            return None
        places.append(place)
        lines.append(line[place])
        kinds.append(family[place])
        squares = np.square(lab - lab[:, place, None]).sum(axis=0)
        scores[squares < TWINS**2] -= _BARRED
        if spread:
            scores -= np.exp(squares / (-2 * _ALIKE**2)) * (spread * _ALIKE_COST)
        is_full = lines.count(lines[-1]) >= k * (LIKED_LINE_SHARE if lines[-1] in liked_lines else LINE_SHARE)
        if spread or is_full:
            scores[line == lines[-1]] -= _BARRED if is_full else spread * _LINE_COST
        if kinds.count(kinds[-1]) >= k * FAMILY_SHARE:
            scores[family == kinds[-1]] -= _BARRED
        scores[place] = -np.inf
    return list(pool[places].tolist())
