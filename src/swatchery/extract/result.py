"""What extraction returns."""

from dataclasses import dataclass

from swatchery.material import Category, Format, Material, Vocabulary

Box = tuple[float, float, float, float]
"""x0, y0, x1, y1 as fractions of the upright image."""


class Status(Vocabulary):
    OK = "ok"
    NO_SHADE = "no_shade"
    UNSUPPORTED = "unsupported"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Shade:
    material: Material
    box: Box
    color_confidence: float
    """Chance that the colour is within ΔE76 5 of the label a person would give."""
    finish_confidence: float
    """Chance that the finish is right."""
    confidence: float
    """Chance that this is a real shade and both values are right."""


@dataclass(frozen=True, slots=True)
class Extraction:
    status: Status
    reason: str | None = None
    """Why the status is not `ok`."""
    category: Category | None = None
    best_image: int | None = None
    format: Format | None = None
    shades: tuple[Shade, ...] = ()
    category_confidence: float = 0.0
    format_confidence: float = 0.0
    count_confidence: float = 0.0
    """Chance that no shade was missed and none invented."""
    confidence: float = 0.0
    """For ordering a review queue, lowest first."""
    skipped_images: tuple[tuple[int, str], ...] = ()
    """Index and cause, for each image that could not be decoded."""
