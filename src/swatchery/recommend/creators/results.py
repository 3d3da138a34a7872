"""What the creator library takes and returns."""

from dataclasses import dataclass

from swatchery.face.eyes.look import EyeLook
from swatchery.face.eyes.traits import EyeTraits
from swatchery.recommend.results import Match


@dataclass(frozen=True, slots=True)
class Tutorial:
    title: str
    link: str
    skus: tuple[str, ...] = ()
    """Of the products used. They need not be in the catalog yet."""
    look: EyeLook | None = None
    """From `read_eye_look` on a photo of the result. Without it, the shades of `skus` stand for the look."""


@dataclass(frozen=True, slots=True)
class Creator:
    id: str
    name: str
    link: str | None
    sample: bool
    """True for the demo's drawings, which are of nobody."""
    traits: EyeTraits
    skin_color: str
    tutorials: tuple[Tutorial, ...]


@dataclass(frozen=True, slots=True)
class CreatorRecord:
    """A creator as the operator sees them."""

    creator: Creator
    consent: str
    consent_recorded: str
    """ISO 8601, in UTC."""
    labels: tuple[str, ...]
    photos: int
    """How many pairs of eye crops are kept."""


@dataclass(frozen=True, slots=True)
class Added:
    record: CreatorRecord
    is_new: bool
    """False when this added to a creator who was there already."""
    skipped: tuple[str, ...]
    """Each photo or video that was left out, and why."""


@dataclass(frozen=True, slots=True)
class Removed:
    name: str
    tuning_erased: bool
    """Whether the library's fine-tuning had learnt from them, and so went with them."""


@dataclass(frozen=True, slots=True)
class CreatorMatch:
    """It has no score, by design: this says whose advice should suit, never who someone is."""

    creator: Creator
    reason: str


@dataclass(frozen=True, slots=True)
class CreatorMatches:
    traits: EyeTraits
    """The shopper's own."""
    matches: tuple[CreatorMatch, ...]
    message: str | None = None
    """Why there are no matches."""


@dataclass(frozen=True, slots=True)
class TutorialMatch:
    tutorial: Tutorial
    creator: Creator
    reason: str


@dataclass(frozen=True, slots=True)
class Recreation:
    """The catalog's eyeshadows for each part of a look, best first."""

    look: EyeLook
    lid: tuple[Match, ...] = ()
    crease: tuple[Match, ...] = ()
    outer: tuple[Match, ...] = ()
    palette: tuple[Match, ...] = ()
    """The lid, crease and outer shades of the one palette that comes nearest, if any is near."""
    tutorials: tuple[TutorialMatch, ...] = ()
    message: str | None = None
    """Why there is nothing."""
