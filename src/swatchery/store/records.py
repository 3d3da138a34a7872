"""What the catalog says about a SKU, once every value is settled."""

from dataclasses import dataclass, field
from decimal import Decimal

from swatchery.extract.result import Box as Box
from swatchery.extract.result import Status as Status
from swatchery.material import Category, Finish, Format, Material, Vocabulary


class Origin(Vocabulary):
    """Where a value came from. Each beats those after it."""

    CORRECTED = "corrected"
    """Set or accepted by a person."""
    STATED = "stated"
    """Given in a column of the feed."""
    MEASURED = "measured"
    """Read from a photo, with the listing's words as further evidence."""
    WORDS = "words"
    """Inferred from the title, shade name or description alone."""
    DEFAULT = "default"
    """What is usual for the category; nothing in the listing says so."""


class Flag(Vocabulary):
    """Why a listing goes to the front of the review queue."""

    COLOR_DISAGREES = "color_disagrees"
    COUNT_DISAGREES = "count_disagrees"
    CHANGED_SINCE_REVIEW = "changed_since_review"


@dataclass(frozen=True, slots=True)
class Provenance:
    origin: Origin
    confidence: float | None = None
    """1 when corrected or stated, else the chance of being right; None where there is no estimate."""
    measured: str | int | Box | None = None
    """What the model read, whether or not that won."""
    model_version: str | None = None
    """The model that read `measured`."""


@dataclass(frozen=True, slots=True)
class StoredShade:
    color: str
    finish: Finish
    sparkle_color: str | None
    coverage: float
    box: Box | None
    """Where the shade is in the listing's `image`; None when no photo shows it."""
    confidence: float
    """Chance that what was measured, and not overruled, is right; 1 when nothing was."""
    origins: dict[str, Provenance] = field(hash=False)
    """By field name, for every field that has a value."""

    @property
    def material(self) -> Material:
        return Material(self.color, self.finish, self.sparkle_color, self.coverage)


@dataclass(frozen=True, slots=True)
class StoredListing:
    """One SKU. Its JSON form is a line of the export."""

    sku: str
    title: str
    brand: str
    category: Category | None
    status: Status
    reason: str | None
    """Why the status is not `ok`."""
    format: Format | None
    shades: tuple[StoredShade, ...]
    shade_name: str
    product_id: str
    """Shared by the shades of one product; unique only together with the brand."""
    price: Decimal | None
    currency: str | None
    in_stock: bool | None
    link: str | None
    stated_sku: str
    """The SKU as the shop knows it; empty if the feed gave none."""
    published: bool
    """False for a draft or archived product, which shoppers should not see."""
    images: tuple[str, ...]
    """As the feed wrote them."""
    best_image: int | None
    """Index into `images`."""
    image: str | None
    """URL or absolute path of the photo that the boxes refer to."""
    confidence: float | None
    """How little is left in doubt, from 0 to 1; None when no photo was read."""
    flags: tuple[Flag, ...]
    accepted: bool
    awaiting_photos: bool
    """Its photos have not been tried yet; the next ingest with downloads reads them."""
    model_version: str | None
    origins: dict[str, Provenance] = field(hash=False)
    """For `category`, `format` and `best_image`, where they have a value."""

    @property
    def review_priority(self) -> float | None:
        """Higher is more urgent; None when there is nothing to review."""
        doubt = 0.0 if self.accepted or self.confidence is None else 1 - self.confidence
        return (doubt + bool(self.flags)) or None
