"""Search by words, a colour or both."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.recommend.filters import Filter
from swatchery.recommend.query import Understood, understand
from swatchery.recommend.rank import STEP, WITHIN, Penalty, Ranking, check_limits, lab_of, rank, top
from swatchery.recommend.reasons import color_differences, reason
from swatchery.recommend.results import Match, Results, matches_at
from swatchery.recommend.table import CATEGORIES, Rows, ShadeTable
from swatchery.recommend.taste import Taste
from swatchery.recommend.tones import FAMILIES, Tone, family_of

MAX_ALTERNATIVES = 3
STILL_RELATED = 30.0
"""Beyond this ΔE76, the nearest shade is no alternative to a colour."""


def search(
    table: ShadeTable,
    query: str = "",
    color: str | None = None,
    k: int = 10,
    *,
    where: Filter | None = None,
    within: float | None = WITHIN,
    taste: Iterable[str] = (),
) -> Results:
    check_limits(k, within)
    query, where = str(query), where and Filter().overlaid(where)
    readings = understand(query, table, color, where)
    liking = Taste(table, taste)
    for reading in readings:
        if matches := _matches(table, reading, k, within, liking):
            return Results(matches, understood=reading)
    understood = readings[0]
    message = _nothing(table, understood)
    few = min(k, MAX_ALTERNATIVES)
    for offer, wanted in _loosened(table, understood, where):
        if alternatives := _matches(table, replace(understood, filter=wanted), few, within, liking):
            return Results((), f"{message} {offer}", alternatives, understood)
    anywhere = replace(understood.filter, tones=(), together=())
    for target in [understood.color] if understood.color else [t.color for t in understood.filter.tones]:
        if alternatives := find(table, target, anywhere, few, within=STILL_RELATED):
            return Results((), f"{message} These are the nearest in colour.", alternatives, understood)
    advice = "fewer words" if query.strip() else "another colour" if color else "fewer filters"
    return Results((), message + f" Try {advice}." * bool(len(table)), understood=understood)


def find(
    table: ShadeTable,
    color: str,
    where: Filter,
    k: int = 10,
    *,
    within: float | None = WITHIN,
    penalty: Penalty | None = None,
) -> tuple[Match, ...]:
    """`rank`, as matches that say how each differs from `color`."""
    return beside(table, color, rank(table, color, where, k, within=within, penalty=penalty))


def beside(table: ShadeTable, color: str, found: Ranking) -> tuple[Match, ...]:
    target, delta_e = lab_of(color).tolist(), found.delta_e.tolist()
    shades = zip(delta_e, table.lab(found.rows).tolist(), table.columns.category[found.rows], strict=True)
    reasons = [
        reason(distance, color_differences(target, lab, family_of(CATEGORIES[category])))
        for distance, lab, category in shades
    ]
    return matches_at(table, found.rows, delta_e, reasons)


def _matches(
    table: ShadeTable, asked: Understood, k: int, within: float | None, liking: Taste
) -> tuple[Match, ...]:
    wanted = asked.filter
    if asked.color:
        return find(table, asked.color, wanted, k, within=within, penalty=liking or None)
    if wanted.tones:
        return _of_tones(table, wanted, k, liking)
    rows = rank(table, None, wanted, k, penalty=lambda rows: _misfit(table, asked, rows) + liking(rows)).rows
    named = ", with your words in its name" if wanted.words else ""
    return tuple(replace(match, reason=_described(match) + named) for match in matches_at(table, rows))


def _described(match: Match) -> str:
    if match.shade_count > 1:
        return f"a palette of {match.shade_count} shades"
    return f"{match.category or 'a shade'}, {match.material.finish}" + (
        f", {match.format}" if match.format else ""
    )


def _of_tones(table: ShadeTable, wanted: Filter, k: int, liking: Taste) -> tuple[Match, ...]:
    """Each tone's best, merged. A shade is measured against the tone that it is nearest to."""
    rows, delta_e, scores = np.empty(0, np.intp), np.empty(0), np.empty(0)
    places, enough = rows, math.inf
    owners: list[Tone] = []
    for tone in wanted.tones:
        only = replace(wanted, tones=[tone])
        found = rank(table, tone.color, only, k, within=tone.radius, penalty=liking or None, enough=enough)
        rows, delta_e = np.append(rows, found.rows), np.append(delta_e, found.delta_e)
        scores = np.append(scores, found.scores)
        owners += [tone] * len(found)
        places = top(table, rows, scores, k)
        enough = scores[places[-1]] + STEP if len(places) == k else math.inf
    if not len(places):
        return ()
    rows, distances = rows[places], delta_e[places].tolist()
    shades = zip(places, table.lab(rows).tolist(), table.columns.category[rows], distances, strict=True)
    reasons = [_as_tone(owners[place], *shade) for place, *shade in shades]
    return matches_at(table, rows, distances, reasons)


def _as_tone(tone: Tone, lab: list[float], category: int, delta_e: float) -> str:
    leaning = color_differences(lab_of(tone.color).tolist(), lab, family_of(CATEGORIES[category]))
    if delta_e < 3 or not leaning:
        return f"a good match for “{tone.name}”"
    return f"“{tone.name}”, leaning {' and '.join(leaning[:2])}"


def _misfit(table: ShadeTable, asked: Understood, rows: Rows) -> Floats:
    """Words count for more side by side than apart, in a shade's name than a title, and in a short name."""
    cost, wanted = np.zeros(len(rows)), asked.filter
    if not wanted.words:
        return cost
    for phrase in (asked.phrase, " ".join(wanted.words)):
        cost += 3 * ~table.mentions(phrase, rows)
    in_name = sum(table.mentions(phrase, rows, ["shade_name"]) / len(wanted.words) for phrase in wanted.words)
    lengths = []
    for name in ("shade_name", "title"):
        starts, numbers = table.texts[name].starts, getattr(table.columns, name)[rows]
        lengths.append(np.minimum(starts[numbers + 1] - starts[numbers], 100) / 100)
    return np.asarray(cost + 2 * (1 - in_name) + np.where(in_name, *lengths))


def _nothing(table: ShadeTable, understood: Understood) -> str:
    if not len(table):
        return "The catalog has no shades to show yet."
    wanted = understood.filter
    if unknown := [f"“{phrase}”" for phrase in wanted.words if not table.knows(phrase)]:
        return f"No product or shade is named {' or '.join(unknown)}."
    if wanted.price and (currency := table.currencies.asked(wanted.price.currency)) not in table.currencies:
        named = " and ".join(table.currencies.named)
        return f"Prices here are in {named}, not {currency}." if named else "This catalog has no prices."
    if understood.color and understood.summary == understood.color:
        return f"Nothing is near {understood.color}."
    return f"Nothing {'is near' if understood.color else 'matches'}: {understood.summary or 'in stock'}."


def _loosened(
    table: ShadeTable, understood: Understood, where: Filter | None
) -> Iterator[tuple[str, Filter]]:
    """The search less one wish, the least missed first, and then less several. `where` always holds."""
    wanted = understood.filter
    known = [phrase for phrase in wanted.words if table.knows(phrase)]
    kindred = [each for category in wanted.categories for each in FAMILIES[family_of(category)] if each]
    offers: dict[str, dict[str, Any]] = {
        "These match, but are sold out.": {"sold_out": True},
        "These have one of the colours.": {"together": ()},
        "These match the rest.": {"words": tuple(known)},
        "These are in another format.": {"formats": (), "palette": None, "coverage": None},
        "These are at other prices.": {"price": None},
        "These have another finish.": {"finishes": ()},
        "These are by other brands.": {"brands": ()},
        "These match all but the name.": {"words": ()},
        "These are related products.": {"categories": (*wanted.categories, *kindred)},
        "These differ in format and finish.": {"formats": (), "finishes": ()},
        "These differ in brand or format.": {"formats": (), "brands": ()},
    }

    def loosenings() -> Iterator[tuple[str, Filter]]:
        for offer, changes in offers.items():
            if any(getattr(wanted, name) != value for name, value in changes.items()):
                yield offer, replace(wanted, **changes)
        yield "These match in kind and colour.", Filter(categories=wanted.categories, tones=wanted.tones)

    tried = {wanted, wanted.overlaid(where)}
    for offer, looser in ((offer, looser.overlaid(where)) for offer, looser in loosenings()):
        if looser not in tried and (understood.color or replace(looser, sold_out=False) != Filter()):
            tried.add(looser)
            yield offer, looser
