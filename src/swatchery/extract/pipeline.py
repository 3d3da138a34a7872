"""One listing's photos and words in; its category, format and shades out."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from io import IOBase
from itertools import islice
from os import PathLike

import numpy as np
from PIL import Image

from swatchery.color.spaces import Floats, lab_to_rgb, rgb_to_hex
from swatchery.errors import InputError
from swatchery.extract import doubt
from swatchery.extract.color import COMPLEXION
from swatchery.extract.findings import Findings, examine, rank
from swatchery.extract.framing import as_box, crop
from swatchery.extract.heads import Heads, load_heads
from swatchery.extract.pans import MAX_PANS
from swatchery.extract.photo import Photo, study_all
from swatchery.extract.result import Box, Extraction, Shade, Status
from swatchery.extract.sparkle import sparkle_rgb
from swatchery.extract.traits import finish_odds, format_odds, likeliest_finish
from swatchery.images.load import ImageSource
from swatchery.material import Finish, Format, Material
from swatchery.words import Wording, default_coverage, read_words

MAX_IMAGES = 20
REVISION = 1
"""Raise this when a change of code alone alters readings, so that `ingest --reread` notices."""
_TRIES = 3


@dataclass(frozen=True, slots=True)
class Known:
    """Answers to put in place of the early stages', from a label or a person's correction."""

    best_image: int | None = None
    boxes: Sequence[Box] | None = None
    finishes: Sequence[Finish | None] | None = None
    """One for each of `boxes`."""


def model_version(heads: bytes | None = None) -> str:
    layers = load_heads(heads).layers
    content = b"".join(name.encode() + layers[name].tobytes() for name in sorted(layers))
    return f"{REVISION}-{hashlib.sha256(content).hexdigest()[:10]}"


def extract(
    images: ImageSource | Iterable[ImageSource],
    title: str = "",
    category: str | None = None,
    *,
    shade_name: str = "",
    description: str = "",
    heads: bytes | None = None,
    known: Known | None = None,
) -> Extraction:
    """Read one listing from 1 to 20 photos, in any order.

    A photo that cannot be decoded is passed over and named in `skipped_images`; if none can, the status is
    `failed`. `category` may be a shop's own words for it. `heads` are those that `swatchery train` adapted.
    """
    sources, known = _listed(images), known or Known()
    words = read_words(
        title or "", product_type=category or "", shade_name=shade_name, description=description
    )
    if words.unsupported:
        return Extraction(Status.UNSUPPORTED, words.unsupported)
    if known.best_image is not None and known.best_image not in range(len(sources)):
        raise InputError(f"Image {known.best_image} was named the best, but there are {len(sources)}.")
    indices = range(len(sources)) if known.best_image is None else [known.best_image]
    studied = dict(zip(indices, study_all([sources[index] for index in indices]), strict=True))
    photos = {index: photo for index, photo in studied.items() if isinstance(photo, Photo)}
    skipped = [(index, str(error)) for index, error in studied.items() if index not in photos]
    if photos:
        result = _read(photos, words, load_heads(heads), known)
    elif skipped:
        result = Extraction(Status.FAILED, " ".join(reason for _, reason in skipped[:3]), words.category)
    else:
        result = Extraction(
            Status.NO_SHADE, "There is no photo; add one that shows the shade.", words.category
        )
    return replace(result, skipped_images=tuple(skipped))


def _listed(images: ImageSource | Iterable[ImageSource]) -> list[ImageSource]:
    if isinstance(images, np.ndarray) and images.ndim == 4:
        images = list(images)
    if isinstance(images, bytearray | memoryview):
        return [bytes(images)]
    if isinstance(images, str | PathLike | bytes | Image.Image | np.ndarray):
        return [images]
    if isinstance(images, IOBase) or not isinstance(images, Iterable):
        raise InputError(f"Give a list of paths, bytes, PIL images or arrays, not {type(images).__name__}.")
    sources = list(islice(images, MAX_IMAGES + 1))
    if len(sources) > MAX_IMAGES:
        raise InputError(f"A listing may have up to {MAX_IMAGES} images; give fewer.")
    return sources


def _read(photos: dict[int, Photo], words: Wording, heads: Heads, known: Known) -> Extraction:
    indices = list(photos)
    for place in rank(list(photos.values()), words, heads)[:_TRIES]:
        if findings := examine(photos[indices[place]], words, heads, known.boxes):
            if len(findings.patches) > MAX_PANS:
                reason = f"The photo shows {len(findings.patches)} pans, and the limit is {MAX_PANS}."
                return Extraction(Status.UNSUPPORTED, reason, findings.category)
            return _describe(findings, indices[place], words, heads, known)
    reason = "No photo shows the shade itself; add one of the open product or of a swatch on a plain ground."
    return Extraction(Status.NO_SHADE, reason, words.category)


def color_shift(findings: Findings) -> tuple[str, Floats]:
    """The head that corrects these colours, as for tinted glass or a shop's lighting, and its inputs."""
    name = (
        "pan" if findings.pans is not None else "complexion" if findings.category in COMPLEXION else "single"
    )
    return f"shift_{name}", (np.array([patch.lab for patch in findings.patches]) - (60, 20, 20)) / 30


def _describe(findings: Findings, best_image: int, words: Wording, heads: Heads, known: Known) -> Extraction:
    formats = format_odds(findings, words, heads)
    format = tuple(Format)[formats.argmax()]
    coverage = default_coverage(findings.category, format) if words.coverage is None else words.coverage
    colors = lab_to_rgb(np.array([patch.lab for patch in findings.patches]) + heads(*color_shift(findings)))
    sure_of_color = heads.chance(*doubt.color_evidence(findings, heads))
    real, exact = doubt.presence(findings, heads)
    if words.count and words.count != len(findings.patches):
        exact *= 0.3

    shades = []
    for index, odds in enumerate(finish_odds(findings, format, words, heads)):
        patch, given = findings.patches[index], known.finishes[index] if known.finishes else None
        finish, sure_of_finish = (given, 1.0) if given else likeliest_finish(odds)
        sparkle = None
        if finish is Finish.GLITTER:
            sparkle = rgb_to_hex(sparkle_rgb(crop(findings.photo.picture.rgb, patch.sample)))
        chances = sure_of_color[index], sure_of_finish, real[index] * sure_of_color[index] * sure_of_finish
        material = Material(rgb_to_hex(colors[index]), finish, sparkle, coverage)
        shades.append(Shade(material, as_box(patch.box), *(round(float(chance), 3) for chance in chances)))
    return Extraction(
        Status.OK,
        category=findings.category,
        best_image=best_image,
        format=format,
        shades=tuple(shades),
        category_confidence=round(findings.category_confidence, 3),
        format_confidence=round(float(formats.max()), 3),
        count_confidence=round(exact, 3),
        confidence=round(exact * float(sure_of_color.mean()), 3),
    )
