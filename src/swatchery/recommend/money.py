"""Price limits, as shoppers type them. Amounts in different currencies are never compared."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from swatchery.errors import InputError
from swatchery.recommend.rules import rules

_AROUND = 0.2


@dataclass(frozen=True, slots=True)
class Price:
    """A range of prices. Listings with no price, or one in another currency, lie outside it."""

    low: float | None = None
    high: float | None = None
    currency: str | None = None
    """An ISO code or a sign. None means the catalog's commonest."""
    strict: bool = False
    """Whether the limits themselves are left out, as in "under $20"."""

    def __post_init__(self) -> None:
        for name in ("low", "high"):
            if (limit := getattr(self, name)) is not None:
                if not 0 <= float(limit) < math.inf:
                    raise InputError(f"A price limit is {limit}; give an amount of 0 or more.")
                object.__setattr__(self, name, float(limit))
        if self.low is not None and self.high is not None and self.low > self.high:
            raise InputError(f"No price is both over {self.low:g} and under {self.high:g}; swap the limits.")

    def __str__(self) -> str:
        if self.high is None:
            return f"{'over' if self.strict else 'from'} {amount_text(self.low or 0, self.currency)}"
        high = amount_text(self.high, self.currency)
        if self.low is None:
            return f"{'under' if self.strict else 'up to'} {high}"
        return f"{amount_text(self.low, None)} to {high}"


def amount_text(amount: float, currency: str | None) -> str:
    return f"{amount:,.2f}".removesuffix(".00") + (f" {currency}" if currency else "")


class Currencies:
    """The currencies of a catalog, given the number of prices in each. The empty string is an unnamed one."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self._counts = Counter(counts)
        self._meanings: dict[str, str] = {}
        # A bare sign or number is the shop's own currency, provided that only one fits.
        for vague in (*rules("query")["price"]["signs"], ""):
            if vague in self._counts and len(fitting := self._fitting(vague)) == 1:
                self._meanings[vague] = fitting[0]
                self._counts[fitting[0]] += self._counts.pop(vague)

    def __contains__(self, currency: str) -> bool:
        return currency in self._counts

    @property
    def named(self) -> list[str]:
        return sorted(filter(None, self._counts))

    def stored(self, currency: str) -> str:
        """The currency that a listing's price is in."""
        return self._meanings.get(currency, currency)

    def asked(self, currency: str | None) -> str:
        """The one currency of the catalog that a shopper means, or theirs if it has none that fits."""
        wanted = (currency or "").strip()
        wanted = next((known for known in self._counts if known.upper() == wanted.upper()), wanted)
        if wanted and wanted in self._counts:
            return wanted
        signs = rules("query")["price"]["signs"]
        fitting = self._fitting(wanted) or [
            sign for sign, codes in signs.items() if sign in self._counts and wanted.upper() in codes
        ]
        return fitting[0] if fitting else wanted if self.named else ""

    def _fitting(self, vague: str) -> list[str]:
        codes = rules("query")["price"]["signs"].get(vague, ())
        ranked = sorted(self._counts, key=lambda known: (-self._counts[known], known))
        return [known for known in ranked if known and (not vague or known in codes)]


def take_price(text: str) -> tuple[Price | None, str]:
    """The price limits in `text`, and the rest of it."""
    if not any(map(str.isdigit, text)):
        return None, text
    low = high = currency = None
    strict = False
    for kind, pattern in _patterns():
        for match in pattern.finditer(text):
            written = [part for part in match.groups() if part]
            if kind in ("span", "bare") and not any(re.search(r"[^\d\s.,]", part) for part in written):
                continue  # a shade's number
            amounts = [_amount(part) for part in written]
            named = {currency, *(code for _, code in amounts)} - {None}
            if len(named) > 1:
                raise InputError("The search names two currencies; give its prices in one.")
            currency = next(iter(named), None)
            first, last = amounts[0][0], amounts[-1][0]
            if kind in ("between", "span"):
                low, high = sorted((first, last))
            elif kind == "around":
                low, high = round(first * (1 - _AROUND), 2), round(first * (1 + _AROUND), 2)
            elif kind in ("over", "at_least", "or_more"):
                low = first
            else:
                high = first
            strict |= kind in ("under", "over")
            text = text.replace(match[0], " , ", 1)
    return (None if low is None and high is None else Price(low, high, currency, strict)), text


def _amount(written: str) -> tuple[float, str | None]:
    from swatchery.feeds.prices import read_price  # the feed readers are slow to import

    for sign, names in rules("query")["price"]["spoken"].items():
        written = re.sub(rf"(?<![a-z])(?:{_either(names)})\b", sign, written, flags=re.IGNORECASE)
    amount, currency = read_price(written)
    return float(amount), currency


def _either(listed: str) -> str:
    choices = sorted((choice.strip() for choice in listed.split(",")), key=len, reverse=True)
    return "|".join(re.escape(choice).replace(r"\ ", r"\s+") for choice in choices)


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    words = rules("query")["price"]
    names = _either(",".join([words["currencies"], *words["spoken"].values()]))
    currency = rf"(?:(?:\b[a-z]{{1,2}})?\$|[£¥\u20a0-\u20c0元円]|(?<![^\W\d])(?:{names})(?![^\W\d]))"
    number = rf"\d+(?:[.,]\d+)*(?![.,]?\d|\s?(?:%|(?:{_either(words['units'])})\b))"
    amount = rf"({currency}\s?{number}|(?<![\w.,]){number}(?:\s?{currency}|\b))"

    def before(kind: str) -> str:
        return rf"(?<![^\W\d])(?:{_either(words[kind])})\s*{amount}"

    patterns = {
        "between": rf"\bbetween\s+{amount}\s*(?:and|&|to|[-–—])\s*{amount}",
        "span": rf"(?:\bfrom\s+)?{amount}\s*(?:to|[-–—])\s*{amount}",
        **{kind: before(kind) for kind in ("at_most", "at_least", "under", "over", "around")},
        **{kind: rf"{amount}\s*(?:{_either(words[kind])})(?!\w)" for kind in ("or_less", "or_more")},
        "bare": amount,
    }
    return [(kind, re.compile(pattern, re.IGNORECASE)) for kind, pattern in patterns.items()]
