"""From a shopper's words to what they ask for."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError
from swatchery.material import Category, Finish, Format
from swatchery.recommend.filters import Filter
from swatchery.recommend.money import Price, take_price
from swatchery.recommend.rules import phrases, rules
from swatchery.recommend.table import SPARKLING, ShadeTable
from swatchery.recommend.terms import Kind, Term, read_terms
from swatchery.recommend.texts import singulars, words_of
from swatchery.recommend.tones import TINGE, Tone, family_of, is_color, tones_of

MAX_LENGTH = 300
_HEX = re.compile(r"#(?:[0-9a-f]{6}|(?!\d{3})[0-9a-f]{3})\b|\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{6}\b", re.I)
_QUOTED = re.compile(r'["“”]([^"“”]+)["“”]')
_MINUS = re.compile(r"(?<!\S)-(?=[^\W\d_]{3})")
_LISTED = {Kind.FINISH: "finishes", Kind.FORMAT: "formats", Kind.BRAND: "brands", Kind.WORD: "words"}
_DESCRIBING = (Kind.COLOR, Kind.FINISH, Kind.FORMAT, Kind.COVERAGE, Kind.COUNT, Kind.WORD)
_NO_NAME = (Kind.BRAND, Kind.BY, Kind.BREAK)


@dataclass(frozen=True, slots=True)
class Understood:
    """What a search was taken to ask for."""

    color: str | None = None
    """An exact colour. Colour words are in `filter.tones`."""
    filter: Filter = field(default_factory=Filter)
    ignored: tuple[str, ...] = ()
    respelt: dict[str, str] = field(default_factory=dict, hash=False)
    phrase: str = ""
    """The words as they were written, less brand and price: a name that has them just so comes first."""
    summary: str = ""
    """All of it, in a line for the shopper."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "summary", _summary(self))


def understand(text: str, table: ShadeTable, color: str | None, where: Filter | None) -> list[Understood]:
    """The readings of a search, likeliest first. The later ones take its words for a shade's name."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"The search is {len(text):,} characters long; keep it within {MAX_LENGTH}.")
    color = normalize_hex(color) if color else None
    if not (text := text.strip()):
        return [Understood(color, _settled(where or Filter(), table))]
    if " " not in text and not text.isalpha() and len(table.rows_of(text)):
        return [Understood(color, _settled(Filter(skus=text).overlaid(where), table))]
    quoted = [" ".join(words) for words in map(words_of, _QUOTED.findall(text)) if words]
    codes = _HEX.findall(text := _QUOTED.sub(" , ", text))
    price, text = take_price(_HEX.sub(" , ", text))
    terms, respelt = read_terms(_MINUS.sub("no ", text), table)
    ignored = codes if color else codes[1:]
    color = color or (normalize_hex(codes[0]) if codes else None)

    reader = _Reader(terms, where, has_color=color is not None)
    wanted = replace(reader.filter(), price=price).overlaid(Filter(words=quoted)).overlaid(where)
    if any(term.kind is Kind.CHEAP for term in terms) and not wanted.price:
        wanted = replace(wanted, price=_cheapest_third(table, wanted))
        reader.ignored += [term.text for term in terms if term.kind is Kind.CHEAP and not wanted.price]
    wanted = _settled(wanted, table)
    phrase = " ".join(term.text for term in terms if term.kind not in _NO_NAME and not term.is_implied)
    first = Understood(color, wanted, (*ignored, *reader.ignored), respelt, phrase if wanted.words else "")
    readings = [first]
    if wanted == Filter().overlaid(where) and not color and (said := words_of(text) or text.split()):
        return [replace(first, filter=wanted.overlaid(Filter(words=said)), ignored=(), phrase=phrase)]
    if reader.found["words"]:
        for kinds in (_DESCRIBING, (*_DESCRIBING, Kind.PRODUCT)):
            named = [term.text for term in reader.affirmed if term.kind in kinds and not term.is_implied]
            plain = replace(
                wanted, words=(*named, *quoted), tones=(), together=(), finishes=(), formats=(), coverage=None
            )
            plain = replace(plain, palette=None, categories=() if Kind.PRODUCT in kinds else plain.categories)
            readings.append(replace(first, filter=_settled(plain.overlaid(where), table)))
    return readings


class _Reader:
    """Works out which terms are denied, and which colour words belong together."""

    def __init__(self, terms: list[Term], where: Filter | None, *, has_color: bool) -> None:
        self.found: dict[str, list[Any]] = defaultdict(list)
        self.ignored: list[str] = []
        self.affirmed: list[Term] = []
        self._single: dict[str, Any] = {}
        self._groups: list[tuple[list[str], bool]] = []
        terms = _in_context(terms)
        denied = _denied(terms)
        products = [
            term for term, no in zip(terms, denied, strict=True) if term.kind is Kind.PRODUCT and not no
        ]
        self._categories = list(where.categories if where and where.categories else _categories(products))
        self._families = set(map(family_of, self._categories))
        self._has_color = has_color
        self._has_choice = any(term.kind is Kind.OR for term in terms)
        self._skin: list[str] = []
        self._read(terms, denied)

    def filter(self) -> Filter:
        for words in self._whole([words for words, is_denied in self._groups if not is_denied]):
            self._add_color(words, is_denied=False)
        for words in (words for words, is_denied in self._groups if is_denied):
            self._add_color(words, is_denied=True)
        is_several = len({tone.name for tone in self.found["tones"]}) > 1
        if is_several and self._single.get("palette") and not self._has_choice:
            self.found["together"] = self.found["tones"]
        self.ignored += [f"{' '.join(self._skin)} skin"] if self._skin else []
        if self._families == {"lips"} and Format.CREAM in self.found["formats"]:
            self.found["formats"].remove(Format.CREAM)  # a cream lipstick is named for its finish
            self.found["finishes"] = self.found["finishes"] or [Finish.SATIN]
        if self._families == {"eyes"} and {Finish.SATIN, Finish.GLOSS} & set(self.found["finishes"]):
            self.found["finishes"].append(Finish.SHIMMER)  # as their photos are read
        return Filter(categories=self._categories, **{**self.found, **self._single})

    def _whole(self, groups: list[list[str]]) -> list[list[str]]:
        """Gives stray modifiers their colour: "light or dark pink", "red, no gloss, not too dark"."""
        named = [words for words in groups if any(map(is_color, words))]
        if not named or self._families == {"skin"}:
            return groups
        early = groups[: groups.index(named[0])]
        late = [word for words in groups[len(early) :] if words not in named for word in words]
        nouns = list(filter(is_color, named[0]))
        return [words + nouns for words in early] + [late + words for words in named]

    def _read(self, terms: list[Term], denied: list[bool]) -> None:
        is_open = False
        skip = 0
        for index, (term, is_denied) in enumerate(zip(terms, denied, strict=True)):
            if index < skip:
                continue
            if length := self._aside(terms[index:]):
                skip, is_open = index + length, False
                continue
            if not is_denied:
                self.affirmed.append(term)
            if term.kind is Kind.COLOR:
                if not (is_open and self._groups[-1][1] == is_denied):
                    self._groups.append(([], is_denied))
                self._groups[-1][0].extend(term.values)
                is_open = True
                continue
            # "Deep matte red" is one colour and "red or pink" two, but "medium, warm" is one again.
            parts = term.kind in (Kind.OR, Kind.AND, Kind.BREAK, Kind.WITH, Kind.PRODUCT)
            following = next((later for later in terms[index + 1 :] if later.kind is not Kind.FILLER), term)
            if is_open and parts and self._families != {"skin"}:
                has_noun = any(map(is_color, self._groups[-1][0]))
                is_open = not (has_noun and (term.kind is Kind.OR or any(map(is_color, following.values))))
            is_open &= term.kind is not Kind.OR
            self._add(term, is_denied)

    def _aside(self, terms: list[Term]) -> int:
        """How many terms describe the wearer or the sparkle, if these begin so."""
        kind = terms[0].kind
        if kind not in (Kind.FOR, Kind.WITH):
            return 0
        between = (Kind.COLOR, Kind.FILLER, Kind.WORD) if kind is Kind.FOR else (Kind.COLOR, Kind.FILLER)
        wearer = phrases(rules("query")["wearer"])
        for length, last in enumerate(terms[1:], 2):
            inner = terms[1 : length - 1]
            colors = [word for term in inner if term.kind is Kind.COLOR for word in term.values]
            if last.kind is Kind.SKIN and self._categories and self._families != {"skin"}:
                self._skin += colors
                return length
            if last.kind is Kind.SKIN and not colors:
                self.ignored.append(" ".join(term.text for term in terms[1:length]))
                return length
            if inner and {last.text, *singulars(last.text)} & set(wearer):
                self.ignored.append(" ".join(term.text for term in terms[:length]))
                return length
            if kind is Kind.WITH and colors and self._groups and SPARKLING & set(last.values):
                self.ignored.append(f"the {' '.join(colors)} of the {last.text}")
                self.found["finishes"] += sorted(SPARKLING)
                return length
            if last.kind not in between:
                break
        return 0

    def _add(self, term: Term, is_denied: bool) -> None:
        prefix = "not_" if is_denied else ""
        values = term.values or (term.text,)
        if term.kind is Kind.FINISH and is_denied:
            values = tuple(each for one in values for each in rules("query")["not_finishes"].get(one, [one]))
        if term.kind in _LISTED:
            self.found[prefix + _LISTED[term.kind]] += values
        elif term.kind is Kind.PRODUCT and is_denied:
            self.found["not_categories"] += values
            self.found["not_finishes"] += [Finish.GLOSS] if term.text == "gloss" else []
        elif term.kind is Kind.COUNT:
            self._single["palette"] = (values[0] == "many") != is_denied
        elif term.kind is Kind.COVERAGE:
            level = float(values[0])
            low, high = (0.0, 0.6) if level <= 0.6 else (0.85, 1.0) if level >= 0.85 else (0.6, 0.85)
            if is_denied:
                low, high = (0.0, low - 0.01) if low else (high + 0.01, 1.0)
            self._single["coverage"] = (low, high)
        elif term.kind is Kind.UNANSWERABLE:
            self.ignored.append(term.text)

    def _add_color(self, words: list[str], is_denied: bool) -> None:
        if self._skin and not is_denied and set(words) & set(phrases(rules("query")["follows_skin"])):
            depths = ["light" if word == "fair" else word for word in " ".join(self._skin).split()]
            if tones_of([*depths, *words], self._categories):
                words, self._skin = [*depths, *words], []
        tones = tones_of(words, self._categories)
        if is_denied:
            self.found["not_tones" if tones else "not_words"] += tones or [" ".join(words)]
        elif self._has_color:
            self.ignored.append(" ".join(words))
        elif tones:
            self.found["tones"] += tones
        else:
            self.found["words"] += [word for word in words if word != TINGE]


def _in_context(terms: list[Term]) -> list[Term]:
    """Words whose meaning depends on their neighbours."""
    settled: list[Term] = []
    for term, following in zip(terms, [*terms[1:], Term(Kind.BREAK, "")], strict=False):
        others = [each for each in terms if each.kind is Kind.PRODUCT and each is not term]
        if term.text == "blush" and following.kind is Kind.PRODUCT:
            term = Term(Kind.COLOR, term.text, (term.text,))
        elif term.text == "mat":  # French; a listing's "mắt" is the Vietnamese for eyes
            term = Term(Kind.FINISH, term.text, (Finish.MATTE,))
        elif term.text == "rouge" and others:
            term = Term(Kind.WORD, term.text)
        elif term.text == "glossy" or (term.text == "gloss" and any(not each.is_hint for each in others)):
            term = Term(Kind.FINISH, term.text, (Finish.GLOSS,))
        elif term.kind is Kind.NO and following.text[:1].isdigit():
            term = Term(Kind.FILLER, term.text)  # "No. 5"
        elif term.kind is Kind.FREE and settled and settled[-1].kind is Kind.WORD:
            term = Term(Kind.WORD, f"{settled.pop().text} {term.text}")  # titles say "oil-free"
        elif term.kind is Kind.SKIN and settled and settled[-1].kind is Kind.COLOR:
            start = len(settled) - 1  # "dark skin" says who it is for, with or without the word
            while start and settled[start - 1].kind is Kind.COLOR and not is_color(settled[start - 1].text):
                start -= 1
            settled.insert(start, Term(Kind.FOR, "", is_implied=True))
        settled.append(term)
    return settled


def _denied(terms: list[Term]) -> list[bool]:
    """A denial covers the next term, or run of colour words, and those joined to it by "or"."""
    denied = [False] * len(terms)
    is_denying = False
    for index, term in enumerate(terms):
        before = terms[index - 1] if index else term
        follows_denied = index > 0 and denied[index - 1]
        if term.kind is Kind.NO or (term.kind is Kind.OR and follows_denied):
            is_denying = True
        elif term.kind is Kind.FREE and index:
            denied[index - 1] = True
        elif term.kind not in (Kind.FILLER, Kind.BY):
            goes_on = term.kind is before.kind is Kind.COLOR and not any(map(is_color, before.values))
            denied[index] = is_denying or (follows_denied and (goes_on or term.is_implied))
            is_denying = False
    return denied


def _categories(products: list[Term]) -> list[Category]:
    sure = [value for term in products if not term.is_hint for value in term.values]
    hinted = [set(term.values) for term in products]
    chosen = sure or (hinted and (set.intersection(*hinted) or set.union(*hinted)))
    return [category for category in Category if category in chosen]


def _cheapest_third(table: ShadeTable, wanted: Filter) -> Price | None:
    currency = table.currencies.asked(None)
    prices = table.prices(Filter(categories=wanted.categories).rows(table), currency)
    prices = prices[~np.isnan(prices)]
    return Price(high=float(np.quantile(prices, 1 / 3, method="lower"))) if len(prices) else None


def _settled(wanted: Filter, table: ShadeTable) -> Filter:
    """With the price in the very currency that it will be compared in."""
    if not wanted.price:
        return wanted
    currency = table.currencies.asked(wanted.price.currency) or wanted.price.currency
    return replace(wanted, price=replace(wanted.price, currency=currency))


def _summary(understood: Understood) -> str:
    wanted = understood.filter

    def either(values: Any, before: str = "") -> str:  # noqa: ANN401
        names = dict.fromkeys(value.name if isinstance(value, Tone) else str(value) for value in values)
        return before + " or ".join(names) if names else ""

    unwanted = (wanted.not_tones, wanted.not_finishes, wanted.not_formats, wanted.not_categories)
    parts = [
        understood.color or "",
        either(wanted.tones).replace(" or ", " and " if wanted.together else " or "),
        *map(either, (wanted.finishes, wanted.formats, wanted.categories)),
        {None: "", True: "palettes", False: "single shades"}[wanted.palette],
        f"{wanted.coverage[0]:.0%} to {wanted.coverage[1]:.0%} coverage" if wanted.coverage else "",
        either(wanted.brands, "by "),
        either(wanted.skus, "SKU "),
        " ".join(f"“{word}”" for word in wanted.words),
        str(wanted.price or ""),
        *(either(values, "not ") for values in unwanted),
        either(wanted.not_brands, "not by "),
        either((f"“{word}”" for word in wanted.not_words), "without "),
    ]
    return ", ".join(filter(None, parts))
