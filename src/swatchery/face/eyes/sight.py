"""Finding a person's eyes in a photo, or saying why they cannot be read."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from swatchery.color.spaces import rgb_to_linear
from swatchery.errors import FaceError, InputError
from swatchery.face import mesh
from swatchery.face.crop import Array
from swatchery.face.eyes.align import align_eyes, outline
from swatchery.face.eyes.measure import measure, openness, span
from swatchery.face.find import Pick, Which
from swatchery.face.portrait import Portrait, read_portrait
from swatchery.images.load import ImageSource, Pixels, load_image
from swatchery.material import Vocabulary

Photos = ImageSource | Iterable[ImageSource]
"""One photo of a person, or several."""

SMALLEST_SPAN = 24
"""Pixels between the eyes' centres."""
_IN_PROFILE = 0.22
"""That span over the face's length, which is about 0.36 from the front."""
_CLOSED = 0.14
_DARKEST_EYE = 0.25
"""The brightest tenth of an eye and the skin under it, over the cheek: a ratio, so fair to any skin depth."""
_LEAST_CLEAR = 0.6
_LEAST_CONTRAST = 0.06
"""Across an open eye, in log units. Small photos show 0.1 or more, and a mirrored lens next to none."""
_EYE = np.s_[:, 48:64, 36:66]
_EYE_AND_BELOW = np.s_[:, 48:72, 30:72]
_EYE_POINTS = np.concatenate([mesh.EYES.ravel(), mesh.IRISES.ravel()])
_ENOUGH, _FINE_SPAN = 1000, 90


class Problem(Vocabulary):
    TOO_SMALL = "too_small"
    TURNED = "turned"
    COVERED = "covered"
    CLOSED = "closed"
    OUT_OF_FRAME = "out_of_frame"


_MESSAGES = {
    Problem.TOO_SMALL: "The face is too small to read the eyes. Come closer, or use a larger photo.",
    Problem.TURNED: "The face is turned too far to the side. Use a photo taken from the front.",
    Problem.COVERED: "The eyes are hidden by sunglasses or deep shadow. Use a photo that shows them.",
    Problem.CLOSED: "The eyes are closed. Use a photo with them open, looking at the camera.",
    Problem.OUT_OF_FRAME: "An eye is cut off by the edge of the photo. Use one that shows both eyes.",
}


class EyesError(FaceError):
    """There is a face, but its eyes cannot be read."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return _MESSAGES[self.problem]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Sighting:
    """One person's eyes in one photo. It has no repr, so that it cannot end up in a log."""

    crops: Pixels
    """As `align_eyes` gives them."""
    outline: Array
    measures: Array


def find_portrait(image: ImageSource, face: Which = Pick.MAIN) -> tuple[Pixels, Portrait]:
    """The photo, no larger than it needs to be, and the face in it."""
    picture = load_image(image, at_least=_ENOUGH)
    portrait = read_portrait(picture.rgb, face)
    long_side, between = max(picture.rgb.shape), span(portrait.face)
    if between < _FINE_SPAN and long_side < max(picture.full_size):
        picture = load_image(image, at_least=round(long_side * _FINE_SPAN / max(between, 1)))
        if max(picture.rgb.shape) > long_side:
            portrait = read_portrait(picture.rgb, face)
    return picture.rgb, portrait


def visible_eyes(rgb: Pixels, portrait: Portrait) -> Pixels:
    """The aligned crops, or an `EyesError`. Closed eyes pass."""
    face = portrait.face
    if span(face) < _IN_PROFILE * face.size:
        raise EyesError(Problem.TURNED)
    if span(face) < SMALLEST_SPAN:
        raise EyesError(Problem.TOO_SMALL)
    centers = face.points[mesh.IRISES[:, 0]]
    if (centers < 0).any() or (centers >= rgb.shape[1::-1]).any():
        raise EyesError(Problem.OUT_OF_FRAME)
    crops = align_eyes(rgb, face)
    brightest = np.quantile(rgb_to_linear(crops[_EYE_AND_BELOW]).mean(-1), 0.9, axis=(1, 2)).max()
    clear = portrait.regions.clear.contains(face.points[_EYE_POINTS]).mean()
    if brightest < _DARKEST_EYE * portrait.light.skin.mean() or clear < _LEAST_CLEAR:
        raise EyesError(Problem.COVERED)
    return crops


def sighting(rgb: Pixels, portrait: Portrait) -> Sighting:
    crops = visible_eyes(rgb, portrait)
    if openness(portrait.face).max() < _CLOSED:
        raise EyesError(Problem.CLOSED)
    if np.log(rgb_to_linear(crops[_EYE]).mean(-1) + 0.01).std(2).mean(1).max() < _LEAST_CONTRAST:
        raise EyesError(Problem.COVERED)
    return Sighting(crops, outline(portrait.face), measure(rgb, portrait))


def sightings(photos: Photos, face: Which = Pick.MAIN) -> list[Sighting]:
    """Photos whose eyes cannot be read are passed over, unless that is all of them."""
    found, refusals = [], []
    for photo in listed(photos):
        try:
            found.append(sighting(*find_portrait(photo, face)))
        except FaceError as error:
            refusals.append(error)
    if not found:
        raise next((each for each in refusals if isinstance(each, EyesError)), refusals[0])
    return found


def listed(photos: Photos) -> list[ImageSource]:
    is_one = isinstance(photos, str | bytes | bytearray | memoryview | os.PathLike) or (
        isinstance(photos, np.ndarray) and photos.ndim < 4
    )
    several = list(photos) if isinstance(photos, Iterable) and not is_one else [photos]
    if not several:
        raise InputError("No photo was given; give one or more of the same person.")
    return several  # type: ignore[return-value]
