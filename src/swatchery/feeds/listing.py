"""What every feed reader yields."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Listing:
    """One SKU as a feed states it. Text is plain, never HTML."""

    sku: str
    """Unique within the feed, and the same on every read."""
    product_id: str
    """Shared by the shades of one product."""
    title: str
    rows: tuple[int, ...] = ()
    """The rows (or items) of the feed that made this listing, numbered as a spreadsheet shows them."""
    brand: str = ""
    product_type: str = ""
    """The shop's own category words, such as `Lips` or `Beauty > Makeup > Eye Shadow`."""
    shade_name: str = ""
    description: str = ""
    images: tuple[str, ...] = ()
    """URLs, or paths as the feed wrote them, of photos that show this very shade."""
    colors: tuple[str, ...] = ()
    """Stated colours as `#rrggbb`; several for a palette."""
    finish: str = ""
    format: str = ""
    price: Decimal | None = None
    currency: str | None = None
    """An ISO 4217 code, or the feed's own sign where several currencies share it (`$`, `¥`, `kr`)."""
    in_stock: bool | None = None
    link: str | None = None
    notes: tuple[str, ...] = ()
    """Cells that could not be read or photos that were left out, with the cause, for the report."""
    stated_sku: str = ""
    """The SKU as the shop knows it. `sku` differs when this is empty or is shared with another product."""
    published: bool = True
    """False for a draft, private or archived product, which shoppers should not see."""


@dataclass(frozen=True, slots=True)
class SkippedRows:
    """Rows that make no listing of their own."""

    rows: tuple[int, ...]
    reason: str
    is_fault: bool = True
    """False for rows that are in order, such as an exact repeat or a parent of variations."""
