"""Puts labelled photos through extraction, with no title, and pairs what it read with what is true."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab, rgb_to_hex
from swatchery.errors import ImageError
from swatchery.evaluation.labelled import Case, Gallery, Kind, TrueShade
from swatchery.evaluation.metrics import Detections
from swatchery.extract.boxes import match
from swatchery.extract.framing import crop, scaled
from swatchery.extract.pipeline import Known, extract
from swatchery.extract.result import Extraction, Shade
from swatchery.images.load import Pixels
from swatchery.material import Finish

NO_ANSWER = 20.0
"""What a missing colour costs, in ΔE76."""


@dataclass(frozen=True, slots=True)
class Pair:
    """A true shade and the one read for it, which is None if it was missed."""

    case: Case
    true: TrueShade
    read: Shade | None
    color_error: float | None
    """ΔE76; None when it was missed or has no true colour."""
    sparkle_error: float | None

    @property
    def finishes(self) -> tuple[str, str | None]:
        """True and read."""
        return finish_class(self.true.finish), finish_class(self.read.material.finish) if self.read else None


@dataclass(frozen=True, slots=True)
class Trial:
    case: Case
    result: Extraction
    pairs: tuple[Pair, ...]

    @classmethod
    def of(cls, case: Case, result: Extraction) -> "Trial":
        """Confidence decides which shade answers for a label. Nearness of colour would flatter the model."""
        shades = _surest_first(result)
        if case.kind is Kind.SINGLE:
            partners = dict(enumerate(shades[:1]))
        else:
            found, _, truth = _detections(case, shades)
            partners = dict(zip(match(found, truth).tolist(), shades, strict=True))
        return cls(
            case, result, tuple(_pair(case, true, partners.get(i)) for i, true in enumerate(case.shades))
        )

    @property
    def detections(self) -> Detections:
        return _detections(self.case, _surest_first(self.result))

    @property
    def count_is_right(self) -> bool:
        return len(self.result.shades) == self.case.count


@dataclass(frozen=True, slots=True)
class Choice:
    """Extraction's reading of a whole gallery."""

    gallery: Gallery
    result: Extraction
    image: Path | None

    @property
    def is_right(self) -> bool:
        return self.image in self.gallery.acceptable


def finish_class(finish: Finish | None) -> str:
    """Labels cannot tell shimmer from metallic, so the two are scored as one."""
    return "shimmer or metallic" if finish in (Finish.SHIMMER, Finish.METALLIC) else str(finish)


def distance(true: str | None, read: str | None) -> float | None:
    return float(delta_e76(*hex_to_lab([true, read]))) if true and read else None


def cost(error: float | None) -> float:
    return NO_ANSWER if error is None else error


def pairs_of(trials: Iterable[Trial], kind: Kind) -> Iterator[Pair]:
    return (pair for trial in trials if trial.case.kind is kind for pair in trial.pairs)


def with_pan_colors(case: Case, rgb: Pixels) -> Case:
    """A pan's true colour is the median, channel by channel, of its box's central half at full resolution."""
    medians = (np.median(crop(rgb, scaled(box, 0.5)), axis=(0, 1)) for box in case.boxes)
    shades = (
        replace(shade, color=rgb_to_hex(color)) for shade, color in zip(case.shades, medians, strict=True)
    )
    return replace(case, shades=tuple(shades))


def try_case(case: Case, heads: bytes | None, known: Known | None = None) -> Trial:
    return Trial.of(case, _read([case.image], case.category, heads, known))


def try_gallery(gallery: Gallery, heads: bytes | None, seed: int) -> Choice:
    images = Random(f"{seed}{gallery.id}").sample(gallery.images, len(gallery.images))
    result = _read(images, gallery.category, heads, None)
    return Choice(gallery, result, None if result.best_image is None else images[result.best_image])


def from_gallery(trial: Trial, choice: Choice) -> Trial:
    """The trial had extraction been left to choose the photo. Boxes in another photo match no label."""
    if trial.case.boxes and choice.image != trial.case.image:
        return Trial.of(trial.case, replace(choice.result, shades=()))
    return Trial.of(trial.case, choice.result)


def _read(
    images: Sequence[Path | bytes], category: str, heads: bytes | None, known: Known | None
) -> Extraction:
    result = extract(images, category=category, heads=heads, known=known)
    if result.skipped_images:
        raise ImageError(result.skipped_images[0][1])
    return result


def _surest_first(result: Extraction) -> list[Shade]:
    return sorted(result.shades, key=lambda shade: -shade.confidence)


def _detections(case: Case, shades: Sequence[Shade]) -> Detections:
    found, truth = (np.array(boxes, float).reshape(-1, 4) for boxes in ([s.box for s in shades], case.boxes))
    return found, np.array([shade.confidence for shade in shades]), truth


def _pair(case: Case, true: TrueShade, read: Shade | None) -> Pair:
    if read is None:
        return Pair(case, true, None, None, None)
    color, sparkle = read.material.color, read.material.sparkle_color
    return Pair(case, true, read, distance(true.color, color), distance(true.sparkle_color, sparkle))
