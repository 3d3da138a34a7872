"""Palette against palette, and a palette against what its buyer already owns."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import Floats
from swatchery.recommend.dupes import compared, rivals, surface_cost, with_notes
from swatchery.recommend.filters import Filter
from swatchery.recommend.rank import check_limits
from swatchery.recommend.reasons import CLOSE
from swatchery.recommend.results import Match, Pair, Results, matches_at
from swatchery.recommend.search import MAX_ALTERNATIVES
from swatchery.recommend.table import Rows, ShadeTable
from swatchery.recommend.taste import Taste
from swatchery.recommend.twins import twin_products

UNLIKE = 12.0
"""Two pans that differ by this much, in colour and finish together, are no pair; nor does more cost more."""
DUPLICATE = 5.0
"""A pan that differs by less from one that you own adds little."""
_UNLIKE_DELTA_E76 = 20.0
_SPARE_PANS_COST = 2.0
"""Times the share of a palette's pans that are spare. Without it, the biggest palette would always win."""
_LEAST_PAIRED = 0.5


@dataclass(frozen=True, slots=True)
class Overlap:
    """A product's shades, parted by whether you own their like."""

    new: tuple[Match, ...]
    owned: tuple[Pair, ...]
    """Each with the nearest shade that you own."""


def palette_dupes(
    table: ShadeTable,
    pans: Rows,
    k: int = 10,
    *,
    where: Filter | None = None,
    cheaper: bool = False,
    same_brand: bool = False,
    taste: Iterable[str] = (),
) -> Results:
    """The palettes that pair off best with `pans`, among those that pair at least half of them."""
    check_limits(k)
    columns = table.columns
    source = matches_at(table, pans[:1])[0]
    wanted = rivals(table, pans[0], where, cheaper=cheaper, same_brand=same_brand)
    rows = wanted.sieve(table)(np.flatnonzero(columns.count > 1))
    if not len(rows):
        whose = "other palette" if same_brand else "other brand's palette"
        return Results((), f"There is no {whose} to compare; ask for one shade's dupes.", source=source)
    rows = rows[np.lexsort((columns.position[rows], columns.listing[rows]))]
    starts = np.flatnonzero(np.diff(columns.listing[rows], prepend=~columns.listing[rows[0]]))
    ends = np.append(starts[1:], len(rows))
    costs = _costs(table, pans, rows)
    liking = Taste(table, taste)
    extra = _SPARE_PANS_COST * np.maximum(1 - len(pans) / columns.count[rows[starts]], 0)
    extra += np.add.reduceat(liking(rows), starts) / (ends - starts)

    # Letting pans share a counterpart bounds a palette's score from below, so few need an assignment.
    nearest = np.minimum.reduceat(costs, starts, axis=1)
    could_pair = np.minimum((nearest < UNLIKE).sum(axis=0), ends - starts)
    bounds = nearest.mean(axis=0, dtype=float) + extra

    def best(count: int, least_pairs: float) -> tuple[Match, ...]:
        scores: dict[int, tuple[float, int]] = {}
        limit = np.inf
        hopeful = np.flatnonzero(could_pair >= least_pairs)
        for index in hopeful[np.argsort(bounds[hopeful], kind="stable")].tolist():
            if bounds[index] > limit:
                break
            paired, score = _assign(costs[:, starts[index] : ends[index]])
            if len(paired) >= least_pairs:
                product = int(twin_products(table, rows[starts[index]])[0])
                entry = score + extra[index], index
                scores[product] = min(entry, scores.get(product, entry))
                scores = dict(sorted(scores.items(), key=lambda item: item[1])[:count])
                limit = max(scores.values())[0] if len(scores) == count else limit
        chosen = [index for _, index in scores.values()]
        matches = [compare(table, pans, rows[starts[index] : ends[index]]) for index in chosen]
        return with_notes(table, source, matches, liking.of_liked_brand(rows[starts[chosen]]))

    if matches := best(k, _LEAST_PAIRED * len(pans)):
        return Results(matches, source=source)
    alternatives = best(min(k, MAX_ALTERNATIVES), 1)
    message = "No palette has the like of half of its shades." + " These have some." * bool(alternatives)
    return Results((), message, alternatives, source=source)


def compare(table: ShadeTable, pans: Rows, others: Rows) -> Match:
    """The palette in `others`, by its best pair, with every pair and their mean colour difference."""
    paired, _ = _assign(_costs(table, pans, others))
    counterparts = {pan: compared(table, pans[pan], others[[other]])[0] for pan, other in paired.items()}
    pairs = tuple(Pair(shade, counterparts.get(pan)) for pan, shade in enumerate(matches_at(table, pans)))
    if not counterparts:
        return replace(
            matches_at(table, others[:1])[0], reason="has the like of none of its shades", pairs=pairs
        )
    distances = np.array([match.delta_e for match in counterparts.values()], float)
    why = f"has the like of {len(paired)} of its {len(pans)} shades"
    why += f", {close} of them close" if (close := (distances < CLOSE).sum()) else ""
    closest = list(counterparts.values())[int(distances.argmin())]
    return replace(closest, delta_e=round(float(distances.mean()), 3), reason=why, pairs=pairs)


def overlap(table: ShadeTable, pans: Rows, owned: Rows) -> Overlap:
    """One owned shade may cover several pans, so this needs no assignment."""
    new, had = [], []
    for pan, shade, costs in zip(pans, matches_at(table, pans), _costs(table, pans, owned), strict=True):
        if not len(owned) or costs.min() >= UNLIKE:
            new.append(replace(shade, reason="you own nothing like it"))
            continue
        nearest = compared(table, pan, owned[[costs.argmin()]])[0]
        if costs.min() < DUPLICATE:
            had.append(Pair(shade, nearest))
        else:
            differences = nearest.reason.partition("; ")[2] or "a little different"
            new.append(
                replace(shade, delta_e=nearest.delta_e, reason=f"the nearest that you own is {differences}")
            )
    return Overlap(tuple(new), tuple(had))


def _costs(table: ShadeTable, pans: Rows, rows: Rows) -> Floats:
    """[pan, row], up to `UNLIKE`."""
    costs = np.full((len(pans), len(rows)), UNLIKE, np.float32)
    labs = table.lab(rows).astype(np.float32)
    for index, lab in enumerate(table.lab(pans).astype(np.float32)):
        near = np.flatnonzero(np.square(labs - lab).sum(axis=1) <= _UNLIKE_DELTA_E76**2)
        cost = delta_e2000(lab, labs[near]) + surface_cost(table, pans[index], rows[near])
        costs[index, near] = np.minimum(cost, UNLIKE)
    return costs


def _assign(costs: Floats) -> tuple[dict[int, int], float]:
    """The one-to-one pairing of least cost, and that cost for each pan. An unpaired pan costs `UNLIKE`."""
    from scipy.optimize import linear_sum_assignment

    pans, others = linear_sum_assignment(costs)
    chosen = costs[pans, others]
    total = chosen.sum(dtype=float) + UNLIKE * (len(costs) - len(pans))
    are_alike = chosen < UNLIKE
    return dict(zip(pans[are_alike].tolist(), others[are_alike].tolist(), strict=True)), total / len(costs)
