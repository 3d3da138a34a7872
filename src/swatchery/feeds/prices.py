"""Prices and currencies as shops write them."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from price_parser import parser

from swatchery.errors import InputError
from swatchery.feeds.words import WORDS

# Less the codes that are likelier to be English words in a heading.
CURRENCY_CODES = frozenset(parser.CURRENCY_CODES) - {"ALL", "TOP", "CUP", "PEN", "GEL", "MOP"}  # type: ignore[attr-defined]

_MARKS = WORDS["currency_marks"]
_NUMBER = re.compile(
    r"""(?P<plain>\d{1,12}(?:[.,]\d+)?|\.\d+)
    |[1-9]\d{0,2}(?P<group>[., ])(?:\d{2,3}(?P=group)){0,3}\d{3}(?:(?!(?P=group))[.,]\d+)?""",
    re.VERBOSE,
)
_DIGIT_SPAN = re.compile(r"(?:(?<![^\W\d])\.)?\d(?:.*\d)?")
_NO_PRICE = re.compile(r"^\D*[-−(]\D{0,4}\d|[#%]")  # negative, a spreadsheet's error, or a discount
_THREE_AFTER_MARK = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")


@lru_cache(maxsize=1024)
def read_currency(text: str) -> str | None:
    """The ISO code that `text` names, or failing that its sign. A heading such as `price_usd` will do."""
    for word in re.findall(r"[^\W\d_]+", text):
        if word.upper() in CURRENCY_CODES:
            return str(word.upper())
    for word in re.findall(r"[^\s\d_.,()\[\]-]+", text):
        if word.lower() in WORDS["currency_signs"]:
            return str(WORDS["currency_signs"][word.lower()])
        if parser.extract_currency_symbol(word, None) == word:
            return str(word)
    return None


@lru_cache(maxsize=4096)
def read_price(text: str, hint: str = "") -> tuple[Decimal, str | None]:
    """The amount and currency of a price cell. `hint` is the row's currency cell or the column's heading."""
    text = unicodedata.normalize("NFKC", text[:100])
    currencies = [currency for currency in (read_currency(text), read_currency(hint)) if currency]
    currency = min(currencies, key=lambda currency: currency not in CURRENCY_CODES, default=None)
    span = _DIGIT_SPAN.search(text)
    number = re.sub(r"[\s'’]", " ", span[0]) if span else ""
    match = _NUMBER.fullmatch(number)
    if span is None or match is None or _NO_PRICE.search(text):
        raise InputError(f"The price {text[:40]!r} is not one amount; write it like 12.50 USD.")
    if unsure := _THREE_AFTER_MARK.fullmatch(number):
        decimal_mark = _decimal_mark(unsure[1], currency)
        if decimal_mark is None:
            whole, rest = number.split(unsure[1])
            raise InputError(
                f"The price {text!r} could mean {whole}{rest} or just over {whole}; "
                "write it with two decimals or with no thousands separator."
            )
    elif match["plain"] or match["group"] == " ":
        decimal_mark = "," if "," in number else "."
    else:
        decimal_mark = "," if match["group"] == "." else "."
    amount = parser.parse_number(number, decimal_mark)
    assert amount is not None  # the pattern admits only numbers
    return amount, currency


def _decimal_mark(mark: str, currency: str | None) -> str | None:
    """Settle 1,199 or 1.199 by how the currency is customarily written."""
    if currency in _MARKS["three_decimals"]:
        return mark
    if mark == ",":
        return "." if currency in _MARKS["comma_thousands"] else None
    return "," if currency in _MARKS["point_thousands"] else None
