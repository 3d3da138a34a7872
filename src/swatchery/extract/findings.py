"""The stages that look at pixels: best image, category, single or many, and each shade's patch."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.extract.boxes import areas
from swatchery.extract.color import Patch, read_pan, read_single
from swatchery.extract.framing import WHOLE, as_box
from swatchery.extract.heads import Heads
from swatchery.extract.order import reading_order
from swatchery.extract.pans import Pans, find_pans
from swatchery.extract.photo import Photo
from swatchery.extract.result import Box
from swatchery.material import Category
from swatchery.models.logits import softmax
from swatchery.words import Wording

_SURFACE_PIXELS = 110
"""A pan this wide shows all the texture that the finish and sparkle stages use."""


@dataclass(frozen=True, slots=True)
class Findings:
    """What one photo shows."""

    photo: Photo
    category: Category
    category_confidence: float
    patches: tuple[Patch, ...]
    pans: Pans | None
    """In the order of `patches`; None when the one shade was read without the pan detector."""


def rank(photos: Sequence[Photo], words: Wording, heads: Heads) -> list[int]:
    """Best first. Each is scored on its own, so the order in which they came cannot matter."""
    embeddings = np.stack([photo.embedding for photo in photos])
    merit = heads.chance("shows_shade", embeddings) * heads.chance("clean", embeddings)
    if words.many is not False and Category.EYESHADOW in words.candidates:
        # A palette's gallery also shows single smears of its shades, which are as clean and far less use.
        merit = merit * ((0.05 if words.many else 0.4) + heads.chance("many", embeddings))
    return [int(index) for index in np.argsort(-merit, kind="stable")]


def examine(
    photo: Photo, words: Wording, heads: Heads, boxes: Sequence[Box] | None = None
) -> Findings | None:
    """None when the photo shows no shade. `boxes` stands in for the search for them."""
    shows, many = (float(heads.chance(name, photo.embedding)) for name in ("shows_shade", "many"))
    allowed = np.array([category in words.candidates for category in Category])
    odds = softmax(np.where(allowed, heads("category", photo.embedding), -np.inf))
    category = tuple(Category)[odds.argmax()]

    pans = None
    if boxes:
        pans = Pans(np.array(boxes, dtype=float), np.ones(len(boxes)))
    elif photo.is_blank:
        return None
    elif shows > 0.02 and (words.many or many > 0.15 or category is Category.EYESHADOW):
        pans = _believable(find_pans(photo), words, category, shows, many)
    if pans is not None:
        ordered = pans if boxes else _in_reading_order(pans, photo)
        typical = as_box(ordered.boxes[np.argsort(areas(ordered.boxes))[len(ordered) // 2]])
        picture = photo.detailed(typical, _SURFACE_PIXELS)
        patches = tuple(read_pan(picture, box) for box in ordered.boxes)
        return Findings(photo, category, float(odds.max()), patches, ordered)
    # A photo with no plain margin is far more often a face or an advertisement than a pack shot.
    if shows < (0.85 if photo.frame.part == WHOLE else 0.35) or many > 0.5:
        return None
    return Findings(photo, category, float(odds.max()), (read_single(photo, category),), None)


def _believable(pans: Pans, words: Wording, category: Category, shows: float, many: float) -> Pans | None:
    """The single-or-many decision: the pans to report, or None if the photo is better read as one shade."""
    if not len(pans) or (shows < 0.5 and np.sort(pans.scores)[-4:].sum() < 2.4):
        return None
    several = len(pans) > 1 and (words.many or many > 0.1 or pans.scores[1] > 0.7)
    if several:
        return pans
    if category is not Category.EYESHADOW:
        return None
    return Pans(pans.boxes[:1], pans.scores[:1], float(pans.scores[1:].max(initial=pans.runner_up)))


def _in_reading_order(pans: Pans, photo: Photo) -> Pans:
    pixels: Floats = pans.boxes * (photo.picture.full_size * 2)
    order = reading_order(pixels)
    return Pans(pans.boxes[order], pans.scores[order], pans.runner_up)
