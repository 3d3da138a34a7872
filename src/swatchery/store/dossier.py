"""All that is known about a SKU, kept apart by source so that no source ever overwrites another.

These records are stored as JSON: a new field needs a default, and any other change needs a migration.
"""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Generic, TypeVar

from swatchery.material import Category, Finish, Format, Material
from swatchery.store.records import Box, Origin, Status, StoredShade

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Claim(Generic[T]):
    """A value from the feed's text: `stated` in a column, or inferred from `words`."""

    value: T
    origin: Origin
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Statement:
    """What the feed says."""

    title: str
    product_id: str = ""
    brand: str = ""
    shade_name: str = ""
    product_type: str = ""
    description: str = ""
    price: Decimal | None = None
    currency: str | None = None
    in_stock: bool | None = None
    link: str | None = None
    stated_sku: str = ""
    published: bool = True
    colors: tuple[str, ...] = ()
    unsupported: str | None = None
    """Why the title screen turned it away."""
    category: Claim[Category] | None = None
    format: Claim[Format] | None = None
    finish: Claim[Finish] | None = None
    coverage: float | None = None
    """From words such as "sheer"."""
    fingerprint: str = ""
    """Of the feed's cells, so that an unchanged row is not interpreted again."""


@dataclass(frozen=True, slots=True)
class Photo:
    ref: str
    """As the feed wrote it."""
    location: str | None = None
    """A URL or a real absolute path; None when the reference was refused."""
    private_ok: bool = False
    """Whether the operator let this URL lead to a private address."""
    digest: str | None = None
    """SHA-256 of the bytes last fetched."""
    tag: str | None = None
    """Tells cheaply that the bytes are the same: an ETag, or a file's size and times."""
    modified: str | None = None
    """The Last-Modified header."""
    problem: str | None = None
    """Why the last try failed."""


@dataclass(frozen=True, slots=True)
class Pan:
    """One measured shade."""

    material: Material
    box: Box
    color_confidence: float
    finish_confidence: float
    confidence: float


@dataclass(frozen=True, slots=True)
class Reading:
    """What a model saw in the photos."""

    inputs: str
    """Digest of the words and photos that it was given."""
    model_version: str
    status: Status
    reason: str | None = None
    photo: Photo | None = None
    """The photo that the pans are in."""
    preferred: str | None = None
    """Digest of the photo that the model itself chose, which a person may have overruled."""
    told_category: Category | None = None
    """The corrected category that it was made to use."""
    category: Category | None = None
    format: Format | None = None
    pans: tuple[Pan, ...] = ()
    category_confidence: float = 0.0
    format_confidence: float = 0.0
    count_confidence: float = 0.0
    confidence: float = 0.0


@dataclass(frozen=True, slots=True)
class ShadeEdit:
    """A person's changes to one shade. None leaves a value alone."""

    base: StoredShade
    """The shade as they found it: how it is known again, and what is kept if a later model misses it."""
    photo: Photo | None
    """The photo that the boxes here refer to."""
    alone: bool
    """Whether it was the listing's only shade."""
    added: bool = False
    deleted: bool = False
    color: str | None = None
    finish: Finish | None = None
    sparkle_color: str | None = None
    """The empty string means no sparkle."""
    coverage: float | None = None
    box: Box | None = None
    box_color: str | None = None
    """The colour measured inside `box`."""


@dataclass(frozen=True, slots=True)
class Corrections:
    """What people have said. Ingest never writes these."""

    category: Category | None = None
    format: Format | None = None
    photo: Photo | None = None
    """The best image."""
    shades: tuple[ShadeEdit, ...] = ()
    accepted: bool = False
    """The listing has exactly these shades, whatever a later model finds."""
    seen_photo: str | None = None
    """Digest of the photo that they judged by."""
    seen_colors: tuple[str, ...] = ()
    """The colours that the feed stated then."""


@dataclass(frozen=True, slots=True)
class Giver:
    """A feed that gave a value."""

    feed: str
    layout: str


@dataclass(frozen=True, slots=True)
class Dossier:
    sku: str
    feed: str
    statement: Statement
    photos: tuple[Photo, ...] = ()
    reading: Reading | None = None
    failure: str | None = None
    """Why the last try at reading the photos came to nothing."""
    corrections: Corrections | None = None
    layout: str = ""
    """Of `feed`, which is the last to have listed the SKU."""
    from_others: dict[str, Giver] = field(default_factory=dict, hash=False)
    """The fields of the listing that `feed` left empty and another feed gave."""

    @property
    def screened_out(self) -> str | None:
        """The title screen's reason, unless a person has overruled it by naming a category."""
        return None if self.corrections and self.corrections.category else self.statement.unsupported

    @property
    def shown_photo(self) -> Photo | None:
        """The photo that the listing's boxes refer to."""
        if self.reading and self.reading.photo:
            return self.current(self.reading.photo) or self.reading.photo
        return None

    @property
    def pinned_photo(self) -> Photo | None:
        """The photo that a person chose or worked on, while the feed still lists it."""
        if self.corrections is None:
            return None
        wanted = (self.corrections.photo, *(edit.photo for edit in self.corrections.shades))
        return next(filter(None, (self.current(photo) for photo in wanted if photo)), None)

    def current(self, photo: Photo) -> Photo | None:
        """Today's entry for a photo noted earlier: the same bytes, or else the same name."""
        same_bytes = [other for other in self.photos if other.digest and other.digest == photo.digest]
        same_name = (other for other in same_bytes or self.photos if other.ref == photo.ref)
        return next(same_name, same_bytes[0] if same_bytes else None)
