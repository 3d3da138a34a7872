"""Which brands and shops the recipes leave out of training, so that scores are on unseen ones."""

import hashlib

_SALT = 240
"""Chosen from label counts alone, so that each measure has some examples on both sides."""


def is_held_out(group: str) -> bool:
    """True for about a quarter of all names."""
    return hashlib.sha256(f"{_SALT}{group}".encode()).digest()[0] % 4 == 0


def brand_group(brand: str) -> str:
    """One key for a brand's spellings, such as `Fenty Beauty` and `FENTY BEAUTY by Rihanna`."""
    return "".join(filter(str.isalnum, brand.lower()))[:4]
