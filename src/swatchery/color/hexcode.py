"""Hex colour codes as people type them."""

import re

from swatchery.errors import InputError

_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


def normalize_hex(code: str) -> str:
    """`A0123C`, `#a0123c` or the short `#a13`, as lower-case `#rrggbb`."""
    match = _HEX.fullmatch(str(code).strip().lower())
    if match is None:
        raise InputError(f"{code!r} is not a hex colour; write it like #a0123c.")
    digits = match[1]
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
