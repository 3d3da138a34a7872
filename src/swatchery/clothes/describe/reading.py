"""From a photo to beliefs about one garment's attributes."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from swatchery.clothes.describe import dye
from swatchery.clothes.describe.attributes import ATTRIBUTES, GarmentCategory
from swatchery.clothes.describe.dye import Array
from swatchery.clothes.describe.evidence import Evidence, Weights, gather
from swatchery.clothes.describe.view import HEIGHT, tokens_of, view_of
from swatchery.clothes.garment import Slot
from swatchery.color.spaces import lab_to_hex
from swatchery.errors import ModelError, NoClothesError
from swatchery.images.load import ImageSource, load_image
from swatchery.models.blas import one_blas_thread
from swatchery.models.logits import softmax
from swatchery.models.runtime import SHIPPED

SLOT_OF_CATEGORY = np.array([list(Slot).index(category.slot) for category in GarmentCategory])
FEATURES = 64
_SURELY_NOTHING = 0.6
_BLANK = 8
"""A picture whose levels (of 255) span less than this is empty."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What the pixels say, before any correction or rule."""

    beliefs: Array
    """A probability for each of `attributes.VALUES`."""
    leanings: Array
    """The teacher's view of each `Occasion`, in standard deviations."""
    features: Array
    """A short summary of cut, cloth and print."""
    dyes: Array
    """The square root of a colour histogram."""
    swatch: str
    """The main colour, as `#rrggbb`."""


def read_garment(image: ImageSource, *, sure: bool = False, folder: Path = SHIPPED) -> Reading:
    """The main garment of a shop photo, a flat lay or a photo of its wearer.

    With `sure`, a photo is never refused as showing none. `folder` holds the weights.
    """
    view, weights = view_of(load_image(image, at_least=HEIGHT * 3 // 2).rgb), load_weights("garment", folder)
    tokens = tokens_of(view)
    with one_blas_thread():
        evidence = gather(view, tokens, weights)
        nothing = softmax(_head("nothing", _head("components", evidence.features, weights), weights))[1]
        reading = interpret(evidence, weights)
    blank = np.ptp(view[::4, ::4].reshape(-1, 3), axis=0).max() < _BLANK
    if not sure and (blank or nothing > _SURELY_NOTHING):
        raise NoClothesError(
            "No garment was found in this photo. Use one that shows it worn, laid flat or on a hanger, "
            "filling a good part of the frame."
        )
    return reading


def interpret(evidence: Evidence, weights: Weights) -> Reading:
    points = _head("components", evidence.features, weights)
    inputs = np.concatenate([points, nearness(points, weights["landmarks"])])

    def head(name: str) -> Array:
        return _head(name, inputs, weights)

    logits = {name: head(name) for name in ("slot", *ATTRIBUTES) if name != "tone"}
    hidden = _head("color_hidden", np.concatenate([evidence.colors, head("color_hints")]), weights)
    logits["color"] += _head("color_out", np.maximum(hidden, 0), weights)
    beliefs = {name: softmax(values) for name, values in logits.items()}
    by_category = np.bincount(SLOT_OF_CATEGORY, beliefs["category"]) + 1e-20
    beliefs["category"] *= (beliefs["slot"] / by_category)[SLOT_OF_CATEGORY]
    beliefs["tone"] = softmax(dye.tone_logits(evidence.lab))
    return Reading(
        np.concatenate([beliefs[name] for name in ATTRIBUTES]),
        head("leanings"),
        head("features"),
        evidence.colors[-dye.BINS :],
        lab_to_hex(evidence.lab),
    )


def nearness(points: Array, landmarks: Array) -> Array:
    """A Gaussian kernel between directions."""
    return np.asarray(
        np.exp(1.5 * (points / np.linalg.norm(points, axis=-1, keepdims=True) @ landmarks.T - 1))
    )


@cache
def load_weights(name: str, folder: Path = SHIPPED) -> Weights:
    path = folder / f"{name}.npz"
    try:
        with np.load(path) as arrays:
            return {key: arrays[key].astype(np.float32) for key in arrays}
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise ModelError(f"The model {path} is missing or damaged; reinstall Swatchery.") from error


@cache
def model_version() -> str:
    """Names the shipped weights. A `Reading`'s numbers mean nothing to any others."""
    try:
        return sha256((SHIPPED / "garment.npz").read_bytes()).hexdigest()[:12]
    except OSError as error:
        raise ModelError(f"The model {error.filename} is missing; reinstall Swatchery.") from error


def _head(name: str, inputs: Array, weights: Weights) -> Array:
    """A matrix whose last row is the bias. One with fewer rows than there are inputs reads the first."""
    matrix = weights[name]
    return np.asarray(inputs[: len(matrix) - 1] @ matrix[:-1] + matrix[-1])
