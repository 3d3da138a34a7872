"""From scores to advice: outfits that suit, varied, with a layer in the cold, or else what is missing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from swatchery.clothes.describe.attributes import Occasion
from swatchery.clothes.describe.dye import Array
from swatchery.clothes.garment import Slot
from swatchery.recommend.closet import reasons
from swatchery.recommend.closet.rail import Rail
from swatchery.recommend.closet.results import Advice, Piece, Source, Suggestion
from swatchery.recommend.closet.svm import Scorer
from swatchery.store.closet import Like

Rows = NDArray[np.intp]

_SUITS = 0.5
_LAYER_SUITS = 0.2
"""In the cold, a coat that is not quite right beats none."""
_RULED_OUT = -3
_REPEAT, _ALIKE, _LIKED = 1.5, 0.2, 1.0
"""What wearing a garment again costs, or one of the same category or colour; and what a like earns."""
_SHORTLIST = 2000
"""Of a shop's garments in one slot, only those that suit best are paired with each other."""
_ANY = {Slot.UPPER: "a top", Slot.LOWER: "trousers or a skirt"}
_NOUNS = {Slot.UPPER: "top", Slot.LOWER: "bottom"}


@dataclass(frozen=True, slots=True)
class Brief:
    occasion: Occasion | None
    cold: bool = False
    likes: Sequence[Like] = ()


class Stylist:
    """Answers one brief from `pieces`, of which there is at least one."""

    def __init__(self, scorer: Scorer, pieces: Sequence[Piece], brief: Brief) -> None:
        self._scorer, self._pieces, self._brief = scorer, pieces, brief
        self._rail = rail = Rail.of([piece.garment.reading for piece in pieces])
        garments = [piece.garment for piece in pieces]
        self._slots, self._categories, self._colors = (
            np.array([getattr(garment, name) for garment in garments])
            for name in ("slot", "category", "color")
        )
        self._is_layer = np.isin(self._categories, list(scorer.codes.layers))
        self._alone = scorer.alone(rail, brief.occasion)
        self._warmth = rail.beliefs @ scorer.codes.cold_weights * brief.cold
        self._suits = scorer.suitability(rail, brief.occasion) if brief.occasion else np.ones(len(rail))
        for also in scorer.codes.also[brief.occasion] if brief.occasion else ():
            self._suits[(also.chance(rail.beliefs) > 0.5) & (self._suits > 0) & (self._suits < _SUITS)] = (
                _SUITS
            )
        self._suits[self._warmth <= _RULED_OUT] = 0
        self._offered = np.array([piece.in_stock for piece in pieces])

    def suggest(self, k: int) -> Advice:
        tops, bottoms, fulls = map(self._candidates, Slot)
        outfits = list(self._varied(tops, bottoms, fulls, k))
        return self._advice(outfits, [] if outfits else _lacking(tops, bottoms), or_full=True)

    def pair(self, k: int) -> Advice:
        """Partners for the first piece, from the rest."""
        given, nothing = np.zeros(1, np.intp), np.zeros(0, np.intp)
        self._offered[0] = False
        slot, notes = self._pieces[0].garment.slot, []
        if self._suits[0] < _SUITS:
            what = reasons.event(self._brief.occasion) if self._brief.occasion else "a day out"
            notes.append(
                f"Your {self._pieces[0].garment.name} may not suit {what}{' in the cold' * self._brief.cold}."
            )
        outfits: list[tuple[tuple[int, ...], float]]
        if slot == Slot.FULL:
            layers = self._layers(
                0, np.flatnonzero(self._is_layer & self._offered & (self._suits >= _LAYER_SUITS))
            )
            outfits = [((0, layer), score) for layer, score in layers[:k]]
            return self._advice(outfits, [], notes, needs_layer=True)
        if self._is_layer[0]:
            tops, bottoms, fulls = map(self._candidates, Slot)
            under = self._varied(tops, bottoms, fulls, k, under=0)
            outfits = [((*rows, 0), score) for rows, score in under]
            return self._advice(outfits, [] if outfits else _lacking(tops, bottoms), notes, or_full=True)
        wanted = Slot.LOWER if slot == Slot.UPPER else Slot.UPPER
        partners = self._candidates(wanted, shortlist=None)
        tops, bottoms = (given, partners) if slot == Slot.UPPER else (partners, given)
        return self._advice(
            list(self._varied(tops, bottoms, nothing, k)), [] if len(partners) else [wanted], notes
        )

    def _candidates(self, slot: Slot, shortlist: int | None = _SHORTLIST) -> Rows:
        rows = np.flatnonzero(
            (self._slots == slot) & ~self._is_layer & self._offered & (self._suits >= _SUITS)
        )
        return rows[np.argsort(-self._alone[rows], kind="stable")[:shortlist]]

    def _harmony(self, tops: Rows, bottoms: Rows) -> Array:
        """What pairs score beyond their garments alone, about its mean; -inf where a rule forbids."""
        if not len(tops) or not len(bottoms):
            return np.zeros((len(tops), len(bottoms)), np.float32)
        above, below = self._rail[tops], self._rail[bottoms]
        scores = self._scorer.pairs(above, below, self._brief.occasion)
        scores -= self._alone[tops, None] + self._alone[bottoms]
        scores -= scores.mean()
        for rule in self._scorer.codes.pairs:
            if rule.weight <= _RULED_OUT:
                scores[
                    np.ix_(rule.upper.chance(above.beliefs) > 0.5, rule.lower.chance(below.beliefs) > 0.5)
                ] = -np.inf
        return scores

    def _varied(
        self, tops: Rows, bottoms: Rows, fulls: Rows, k: int, under: int | None = None
    ) -> Iterator[tuple[tuple[int, ...], float]]:
        merit = self._alone + self._warmth
        if under is not None:
            lower = np.concatenate([bottoms, fulls])
            merit[lower] += self._harmony(np.array([under]), lower)[0]
        pairs = self._harmony(tops, bottoms) + (merit[tops, None] + merit[bottoms]) / 2
        singles = merit[fulls]
        own = {piece.id: row for row, piece in enumerate(self._pieces) if piece.source == Source.OWN}
        for like in self._brief.likes:
            if like.occasion in ("", self._brief.occasion):
                first, second, change = (
                    own.get(like.first, -1),
                    own.get(like.second, -1),
                    _LIKED if like.liked else -np.inf,
                )
                pairs[np.ix_(tops == first, bottoms == second)] += change
                singles[fulls == first] += change
        stale = np.zeros(len(merit), np.float32)
        rows: tuple[int, ...]
        for _ in range(k):
            options = np.append(pairs - (stale[tops, None] + stale[bottoms]), singles - 2 * stale[fulls])
            if not len(options) or options[best := int(options.argmax())] == -np.inf:
                return
            if best < pairs.size:
                top, bottom = divmod(best, len(bottoms))
                rows, score = (int(tops[top]), int(bottoms[bottom])), float(pairs[top, bottom])
                pairs[top, bottom] = -np.inf
            else:
                rows, score = (int(fulls[best - pairs.size]),), float(singles[best - pairs.size])
                singles[best - pairs.size] = -np.inf
            yield rows, score
            for row in rows:
                alike = (self._categories == self._categories[row]) * 1 + (self._colors == self._colors[row])
                stale += _ALIKE * alike * (self._slots == self._slots[row])
                stale[row] += _REPEAT

    def _layers(self, base: int, layers: Rows) -> list[tuple[int, float]]:
        """Best first, over a bottom or a one-piece."""
        scores = (
            self._harmony(layers, np.array([base]))[:, 0] + self._alone[layers] / 2 + self._warmth[layers]
        )
        order = np.argsort(-scores, kind="stable")
        return [(int(layers[at]), float(scores[at])) for at in order if scores[at] > -np.inf]

    def _layered(self, rows: tuple[int, ...]) -> tuple[int, ...]:
        occasion, cold = self._brief.occasion, self._brief.cold
        if self._is_layer[list(rows)].any():
            return rows
        if cold:
            fitting = self._is_layer & (self._suits >= _LAYER_SUITS)
        else:
            over = list(self._scorer.codes.over[occasion]) if occasion else []
            tailored = all(self._pieces[row].garment.style != "ethnic" for row in rows)
            fitting = np.isin(self._categories, over) & (self._suits >= _SUITS) & tailored
        layers = self._layers(rows[-1], np.flatnonzero(fitting & self._offered))
        return (*rows, layers[0][0]) if layers else rows

    def _advice(
        self,
        outfits: list[tuple[tuple[int, ...], float]],
        lacking: list[Slot],
        notes: Sequence[str] = (),
        *,
        or_full: bool = False,
        needs_layer: bool = False,
    ) -> Advice:
        occasion, cold, codes = self._brief.occasion, self._brief.cold, self._scorer.codes
        dressed = [(self._layered(rows), score) for rows, score in outfits]
        needs = _ANY | (codes.needs[occasion] if occasion else {})
        missing, said = [needs[slot] for slot in lacking], list(notes)
        purpose = (f" that suits {reasons.event(occasion)}" if occasion else "") + " in the cold" * cold
        said += [f"There is no {_NOUNS[slot]}{purpose}: look for {needs[slot]}." for slot in lacking]
        if lacking and or_full and Slot.FULL in needs:
            said.append(f"Or look for {needs[Slot.FULL]}.")
        if (
            (cold or needs_layer)
            and (dressed or needs_layer)
            and not any(self._is_layer[list(rows)].any() for rows, _ in dressed)
        ):
            missing.append(codes.cold_needs if cold else "a jacket or a blazer")
            said.append(f"There is nothing to wear over it{purpose}: look for {missing[-1]}.")
        elif not dressed and not lacking:
            said.append("Every pairing clashes or has been turned down; add another top or bottom.")
        found = tuple(
            Suggestion(tuple(self._pieces[row] for row in rows), round(score, 2), tuple(self._reasons(rows)))
            for rows, score in dressed
        )
        return Advice(found, occasion, cold, tuple(missing), tuple(said))

    def _reasons(self, rows: tuple[int, ...]) -> Iterator[str]:
        garments = [self._pieces[row].garment for row in rows]
        for row, garment in zip(rows, garments, strict=True):
            if self._is_layer[row] and self._brief.cold:
                yield f"The {garment.category} keeps out the cold."
            elif self._brief.occasion and self._suits[row] >= _SUITS:
                yield reasons.suits(garment, self._brief.occasion, self._scorer)
        if len(garments) > 1:
            upper, lower = (1, 0) if self._is_layer[rows[1]] else (0, 1)
            yield from reasons.goes_with(garments[upper], garments[lower], self._scorer)


def _lacking(tops: Rows, bottoms: Rows) -> list[Slot]:
    return [slot for slot, rows in ((Slot.UPPER, tops), (Slot.LOWER, bottoms)) if not len(rows)]
