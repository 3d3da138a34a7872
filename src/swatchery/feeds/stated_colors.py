"""Colours that a feed states, told apart from the names of shades."""

import re

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError

_RGB = re.compile(
    r"(?:rgba?)?\(? ?(\d{1,3})[\s,;]+(\d{1,3})[\s,;]+(\d{1,3})(?:[ ,/]+1(?:\.0+)?)? ?\)?", re.IGNORECASE
)
_ONE_COLOR = re.compile(r"rgba?\([^()]*\)|(?:# )?[^\s,;|/\[\]'\"]+", re.IGNORECASE)
_UNMISTAKABLE = re.compile(r"rgba?\(.*|#?[0-9a-f]{6}|#[0-9a-f]{6}ff|#[0-9a-f]{3}", re.IGNORECASE)
# Shade numbers such as #120, and the English words that happen to be hexadecimal.
_SHADE_NAME = re.compile(r"#(?!(\d)\1\1)\d{3}|accede|beaded|bedded|dabbed|decade|deface|efface|facade", re.I)


def is_color_code(text: str) -> bool:
    """Whether a cell that may hold either is codes (`#a0123c`) and not a shade's name (`Ruby`, `120`)."""
    parts = _ONE_COLOR.findall(text)
    return bool(parts) and all(_UNMISTAKABLE.fullmatch(p) and not _SHADE_NAME.fullmatch(p) for p in parts)


def read_colors(text: str) -> tuple[str, ...]:
    """Each colour of a hex cell as `#rrggbb`."""
    if _RGB.fullmatch(text):
        return (_read_color(text),)
    if re.fullmatch(r"\d(?:[.,]\d+)?e\+\d+", text, re.IGNORECASE):
        raise InputError(
            f"A spreadsheet turned the hex into the number {text}; type it again, starting with #."
        )
    return tuple(map(_read_color, _ONE_COLOR.findall(text)))


def _read_color(code: str) -> str:
    if (rgb := _RGB.fullmatch(code)) and all(int(level) < 256 for level in rgb.groups()):
        return "#" + bytes(map(int, rgb.groups())).hex()
    if number := re.fullmatch(r"(0|[1-9][0-9]{0,5})(?:\.0)?", code):  # a spreadsheet drops leading zeros
        if len(number[1]) == 3:
            raise InputError(
                f"The hex {code!r} could mean #000{number[1]} or {normalize_hex(number[1])}; "
                "write all six digits."
            )
        return "#" + number[1].zfill(6)
    digits = code[:40].lower().replace(" ", "").removeprefix("0x")
    return normalize_hex(digits.removesuffix("ff") if len(digits.lstrip("#")) == 8 else digits)
