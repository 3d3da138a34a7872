"""The faces in a photo, and which of them is meant."""

import math
from collections.abc import Iterator

import numpy as np

from swatchery.errors import FaceError, InputError
from swatchery.face.crop import Crop
from swatchery.face.detect import Candidate, detect, sweeps
from swatchery.face.mesh import MESH_ROOM, MESH_SIZE, Face, read_mesh, refine_eyes
from swatchery.images.load import Pixels
from swatchery.material import Vocabulary

SMALLEST_FACE = 20
"""Pixels from forehead to chin."""
_SURE_DETECTION = 0.75


class Pick(Vocabulary):
    MAIN = "main"
    """The largest, unless one nearly as large is much nearer the centre."""
    LARGEST = "largest"
    CENTRAL = "central"


Which = Pick | str | int | tuple[float, float]
"""A `Pick`, a place counting from 0 at the left, or the face nearest (x, y) in fractions of the picture."""


def find_faces(rgb: Pixels) -> list[Face]:
    """Every face, from left to right."""
    *_, faces = _search(rgb)
    return [refine_eyes(rgb, face) for face in sorted(faces, key=lambda face: face.center[0])]


def find_face(rgb: Pixels, which: Which = Pick.MAIN, *, effort: int | None = None) -> Face:
    """One face, or a `FaceError`. `effort` caps the number of sweeps, for video that cannot wait."""
    which = checked_choice(which)
    faces: list[Face] = []
    for done, faces in enumerate(_search(rgb), 1):
        # Later sweeps only add faces that are small or on their side.
        if done == effort or (faces and which in (Pick.MAIN, Pick.LARGEST)):
            break
    if not faces:
        raise FaceError(
            "No face was found. Use a photo with the face in view, lit from the front, "
            f"and at least {2 * SMALLEST_FACE} pixels tall."
        )
    return refine_eyes(rgb, _choose(faces, which, rgb.shape))


def checked_choice(which: Which) -> Which:
    if isinstance(which, str):
        return Pick(which)
    if isinstance(which, int | np.integer) and which >= 0:
        return int(which)
    if isinstance(which, tuple | list) and len(which) == 2 and all(map(_is_fraction, which)):
        return which[0], which[1]
    raise InputError(
        f"{which!r} does not name a face; give {', '.join(Pick)}, a place from 0 at the left, "
        "or (x, y) from 0 to 1."
    )


def _is_fraction(value: object) -> bool:
    return isinstance(value, int | float | np.floating) and bool(0 <= value <= 1)


def _choose(faces: list[Face], which: Which, shape: tuple[int, ...]) -> Face:
    height, width = shape[:2]

    def distance(face: Face, x: float = 0.5, y: float = 0.5) -> float:
        return math.dist(face.center, (x * width, y * height)) / math.hypot(width, height)

    if isinstance(which, int):
        if which >= len(faces):
            raise FaceError(
                f"There is no face {which}: the picture shows {len(faces)}, counted from 0 at the left."
            )
        return sorted(faces, key=lambda face: face.center[0])[which]
    if isinstance(which, tuple):
        return min(faces, key=lambda face: distance(face, *which))
    if which == Pick.CENTRAL:
        return min(faces, key=distance)
    return max(faces, key=lambda face: face.size * (1 - distance(face) if which == Pick.MAIN else 1))


def _search(rgb: Pixels) -> Iterator[list[Face]]:
    """The faces found so far, after each sweep."""
    faces: list[Face] = []

    def is_new(center: tuple[float, float]) -> bool:
        return all(math.dist(center, face.center) > 0.45 * face.size for face in faces)

    for views in sweeps(rgb.shape):
        candidates = [candidate for view in views for candidate in detect(rgb, view)]
        for candidate in sorted(candidates, key=lambda each: -each.score):
            if is_new(candidate.center) and (face := _confirm(rgb, candidate)) and is_new(tuple(face.center)):
                faces.append(face)
        yield faces


def _confirm(rgb: Pixels, candidate: Candidate) -> Face | None:
    step = MESH_ROOM * candidate.size / MESH_SIZE[0]
    face = read_mesh(rgb, Crop(candidate.center, step, candidate.angle, MESH_SIZE))
    # The mesh is most accurate in a crop that it chose itself, and on anything but a face it wanders off.
    for _ in range(2):
        before, face = face, read_mesh(rgb, face.mesh_crop())
    wander = float(np.linalg.norm(face.points - before.points, axis=1).mean()) / max(face.size, 1)
    least, most = (0.5, 0.05) if candidate.score > _SURE_DETECTION else (0.999, 0.015)
    fits = face.size >= SMALLEST_FACE and 0.6 < face.size / candidate.size < 1.7
    return face if fits and face.confidence > least and wander < most else None
