"""Dupes: the shades most like a given one in colour, finish and sparkle."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import Floats
from swatchery.errors import InputError
from swatchery.recommend.filters import Filter
from swatchery.recommend.money import Price, amount_text
from swatchery.recommend.rank import WITHIN, rank
from swatchery.recommend.reasons import LUSTRE, color_differences, finish_differences, reason
from swatchery.recommend.results import Match, Results, matches_at
from swatchery.recommend.search import MAX_ALTERNATIVES, STILL_RELATED
from swatchery.recommend.table import FINISHES, NO_SPARKLE, Rows, ShadeTable, unpacked_lab
from swatchery.recommend.taste import Taste
from swatchery.recommend.tones import family_of

_LUSTRES = np.array([LUSTRE[finish] for finish in FINISHES])
FINISH_COST = np.linalg.norm(_LUSTRES[:, None] - _LUSTRES, axis=-1)
# In CIEDE2000: for sparkle of a wholly different colour, from clear to opaque, and for another format.
_SPARKLE_COST, _COVERAGE_COST, _FORMAT_COST = 3.0, 3.0, 0.5
_UNLIKE_SPARKLE = 30.0


def dupes(
    table: ShadeTable,
    row: int,
    k: int = 10,
    *,
    where: Filter | None = None,
    cheaper: bool = False,
    same_brand: bool = False,
    within: float | None = WITHIN,
    taste: Iterable[str] = (),
) -> Results:
    source = matches_at(table, np.array([row]))[0]
    wanted = rivals(table, row, where, cheaper=cheaper, same_brand=same_brand)
    liking = Taste(table, taste)

    def nearest(count: int, limit: float | None) -> tuple[Match, ...]:
        def penalty(rows: Rows) -> Floats:
            is_other_format = table.columns.format[rows] != table.columns.format[row]
            return np.asarray(surface_cost(table, row, rows) + _FORMAT_COST * is_other_format + liking(rows))

        rows = rank(table, source.material.color, wanted, count, within=limit, penalty=penalty).rows
        return with_notes(table, source, compared(table, row, rows), liking.of_liked_brand(rows))

    if matches := nearest(k, within):
        return Results(matches, source=source)
    if not same_brand:
        few = min(k, MAX_ALTERNATIVES)
        if own := dupes(table, row, few, where=where, cheaper=cheaper, same_brand=True, within=within):
            return Results(
                (), "No other brand has a dupe. These are its own brand's.", own.matches, source=source
            )
    message = f"Nothing {'cheaper ' if cheaper else ''}is near enough to be a dupe."
    alternatives = nearest(min(k, MAX_ALTERNATIVES), STILL_RELATED)
    return Results((), message + " These are the nearest." * bool(alternatives), alternatives, source=source)


def rivals(table: ShadeTable, row: int, where: Filter | None, *, cheaper: bool, same_brand: bool) -> Filter:
    """Other products of the row's category, and of other brands unless the catalog has just the one."""
    source = matches_at(table, np.array([row]))[0]
    wanted = Filter(categories=source.category or (), not_skus=source.sku).overlaid(where)
    houses, names = table.houses
    if not same_brand and not wanted.brands and houses[row] and houses.min() != houses.max():
        wanted = wanted.overlaid(Filter(not_brands=names[houses[row]]))
    if not cheaper:
        return wanted
    if source.price is None:
        raise InputError(f"{source.sku} has no price, so nothing can be called cheaper; give a price limit.")
    currency = table.currencies.stored(source.currency or "")
    limit = wanted.price or Price(currency=currency)
    if limit.currency and table.currencies.asked(limit.currency) != currency:
        raise InputError(
            f"{source.sku} is not priced in {limit.currency}; give the limit in its own currency."
        )
    if limit.high is not None and limit.high < source.price:
        return replace(wanted, price=replace(limit, currency=currency))
    low = None if limit.low is None else min(limit.low, float(source.price))
    return replace(wanted, price=Price(low, float(source.price), currency, strict=True))


def surface_cost(table: ShadeTable, row: int, rows: Rows) -> Floats:
    """What finish, sparkle and coverage add to each row's colour difference from `row`."""
    columns = table.columns
    cost = FINISH_COST[columns.finish[row]][columns.finish[rows]]
    cost += _COVERAGE_COST * np.abs(columns.coverage[rows] - columns.coverage[row])
    return np.asarray(cost + _SPARKLE_COST * _sparkle_unlikeness(table, row, rows))


def compared(table: ShadeTable, row: int, rows: Rows) -> tuple[Match, ...]:
    """The shades in `rows`, each saying how it differs from the one in `row`."""
    source, *others = matches_at(table, np.array([row, *rows]))
    lab, labs = table.lab(np.array([row]))[0], table.lab(rows)
    found = []
    for match, other, delta_e, sparkle in zip(
        others,
        labs.tolist(),
        delta_e2000(lab, labs).tolist(),
        _sparkle_unlikeness(table, row, rows),
        strict=True,
    ):
        differences = color_differences(lab.tolist(), other, family_of(source.category))
        differences += finish_differences(source.material, match.material)
        differences += ["with sparkle of another colour"] if sparkle > 0.5 else []
        found.append(replace(match, delta_e=round(delta_e, 3), reason=reason(delta_e, differences)))
    return tuple(found)


def with_notes(
    table: ShadeTable, source: Match, matches: Iterable[Match], liked: Iterable[bool]
) -> tuple[Match, ...]:
    """Adds to each reason what it saves, and whether taste favoured its brand."""
    noted = []
    for match, is_liked in zip(matches, liked, strict=True):
        notes = [match.reason]
        if source.price is not None and match.price is not None and match.price < source.price:
            currency = table.currencies.stored(match.currency or "")
            if currency == table.currencies.stored(source.currency or ""):
                notes.append(f"{amount_text(float(source.price - match.price), currency)} less")
        noted.append(replace(match, reason="; ".join(notes + ["a brand that you like"] * bool(is_liked))))
    return tuple(noted)


def _sparkle_unlikeness(table: ShadeTable, row: int, rows: Rows) -> Floats:
    """From 0 to 1; 0 where either has no sparkle colour, which the finish already accounts for."""
    own, others = table.columns.sparkle[row], table.columns.sparkle[rows]
    unlikeness = np.zeros(len(rows))
    if own != NO_SPARKLE and (both := others != NO_SPARKLE).any():
        unlikeness[both] = delta_e2000(unpacked_lab(own), unpacked_lab(others[both])) / _UNLIKE_SPARKLE
    return np.minimum(unlikeness, 1)
