"""A vector for a person's eyes, which gaze, light, filters and makeup leave nearly alone."""

import zlib
from collections.abc import Iterable
from functools import cache

import numpy as np

from swatchery.face.crop import Array
from swatchery.face.eyes.sight import Photos, Sighting, sightings
from swatchery.face.eyes.whitening import unit
from swatchery.face.find import Pick, Which
from swatchery.models.runtime import SHIPPED, shipped

FROM_PIXELS, FROM_OUTLINE = 144, 16
DIMENSIONS = FROM_PIXELS + FROM_OUTLINE
_OUTLINE_WEIGHT = 0.38


def embed_eyes(photos: Photos, *, face: Which = Pick.MAIN) -> Array:
    """A unit vector for one person, from one photo or many. Alike eyes have a large dot product.

    Photos in which the eyes cannot be read are passed over. If that is all of them, a `FaceError` says why.
    """
    return embed_person(sightings(photos, face))


def embed_person(seen: Iterable[Sighting]) -> Array:
    return unit(np.mean([embed_sighting(each) for each in seen], axis=0))


def embed_sighting(seen: Sighting) -> Array:
    """Both eyes face the same way in their crops, so a mirrored selfie gives the same answer."""
    (eyes,) = shipped("eyes")(seen.crops)
    shape = unit((seen.outline - average_outline()) @ _outline_layer()[:, 1:])
    return unit(np.concatenate([unit(unit(eyes).mean(0)), _OUTLINE_WEIGHT * shape]))


def average_outline() -> Array:
    return _outline_layer()[:, 0]


@cache
def model_version() -> str:
    """Vectors can only be compared with others of the same version."""
    return f"{zlib.crc32((SHIPPED / 'eyes.bin').read_bytes(), zlib.crc32(_outline_layer().tobytes())):08x}"


@cache
def _outline_layer() -> Array:
    """The average outline in the first column, and the matrix to multiply by in the rest."""
    return np.asarray(np.load(SHIPPED / "eyes.npy"))
