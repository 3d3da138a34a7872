"""One face followed from frame to frame. A tracker belongs to one video.

Each value moves towards its new reading by a share that grows with the size of the change. Noise is held
still and real movement is followed in the same frame, whatever the frame rate.
"""

import itertools
import math
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from swatchery.errors import FaceError
from swatchery.face import mesh
from swatchery.face.crop import Array
from swatchery.face.find import SMALLEST_FACE, Pick, Which, checked_choice, find_face
from swatchery.face.light import Light, read_light
from swatchery.face.mesh import Face, read_eyes, read_mesh, refine_eyes
from swatchery.face.portrait import Portrait
from swatchery.face.regions import Region, Regions, read_clear, read_regions
from swatchery.images.load import Pixels

_LANDMARK_NOISE = 0.006
"""In face sizes."""
_LOGIT_NOISE = 1.2
_LIGHT_NOISE = 0.25
"""In log units."""
_FULL_SEARCH_EVERY = 15
_PARTS = (mesh.LIP_LINES.ravel(), *mesh.UPPER_LIDS, *mesh.LOWER_LIDS, *mesh.BROW_BOTTOMS, *mesh.IRISES)
"""Groups of landmarks that can move while the head stays still."""


class _UntilChanged:
    """A network's reading of an aligned crop, kept for as long as the crop looks the same."""

    def __init__(self, read: Callable[[Pixels], Array], cell: int, tolerance: int) -> None:
        """The crop has changed when the mean of any `cell` x `cell` block moves by `tolerance` levels."""
        self._read, self._scale, self._tolerance = read, 1 / cell, tolerance
        self._kept: tuple[Array, Array] | None = None

    def __call__(self, crop: Pixels) -> Array:
        blocks = cv2.resize(crop, None, fx=self._scale, fy=self._scale, interpolation=cv2.INTER_AREA)
        # A dim face changes by fewer levels.
        tolerance = self._tolerance * min(1, cv2.mean(blocks)[0] / 150)
        if self._kept is None or cv2.norm(blocks, self._kept[0], cv2.NORM_INF) > tolerance:
            self._kept = blocks, self._read(crop)
        return self._kept[1]


class FaceTracker:
    """Landmarks alone."""

    def __init__(self, which: Which = Pick.MAIN) -> None:
        self._which = checked_choice(which)
        self._face: Face | None = None
        self._shape: tuple[int, ...] = ()
        self._misses = 0
        self._eyes = _UntilChanged(read_eyes, cell=4, tolerance=18)

    def update(self, rgb: Pixels) -> Face | None:
        """The face in the next frame, or None while there is none."""
        followed = self._follow(rgb, self._face) if self._face and rgb.shape == self._shape else None
        self._face, self._shape = followed or self._search(rgb), rgb.shape
        self._misses = 0 if self._face else self._misses + 1
        return self._face

    def _search(self, rgb: Pixels) -> Face | None:
        try:
            return find_face(rgb, self._which, effort=1 if self._misses % _FULL_SEARCH_EVERY else None)
        except FaceError:
            return None

    def _follow(self, rgb: Pixels, last: Face) -> Face | None:
        face = before = last
        # After a jump the face was off-centre in its crop, where the mesh is less accurate.
        for _ in range(4):
            before, face = face, read_mesh(rgb, face.mesh_crop())
            if face.confidence < 0.5 or face.size < SMALLEST_FACE:
                return None
            if math.dist(face.center, before.center) < 0.04 * face.size:
                break
        face = refine_eyes(rgb, face, self._eyes)
        moves = face.points - last.points
        distances = np.hypot(*moves.T) / (_LANDMARK_NOISE * face.size)
        head = distances.mean()
        motion = np.full(len(moves), head)
        for part in _PARTS:
            motion[part] = max(head, 0.7 * distances[part].mean())
        return Face((last.points + _share(motion)[:, None] * moves).astype(np.float32), face.confidence)


class PortraitTracker:
    """Landmarks, regions and light."""

    def __init__(self, which: Which = Pick.MAIN) -> None:
        self._faces = FaceTracker(which)
        self._last: Portrait | None = None
        self._clear = _UntilChanged(read_clear, cell=8, tolerance=22)
        self._light_is_due = itertools.cycle([True, False])

    def update(self, rgb: Pixels) -> Portrait | None:
        face, last = self._faces.update(rgb), self._last
        self._last = None
        if face is None:
            return None
        regions = read_regions(rgb, face, self._clear, twice=False)
        if last is None:
            light = read_light(rgb, face, regions)
        else:
            light = last.light
            if next(self._light_is_due):
                light = _steady_light(light, read_light(rgb, face, regions))
            regions = Regions(
                _steady_region(last.regions.lips, regions.lips),
                _steady_region(last.regions.opening, regions.opening),
                _steady_region(last.regions.clear, regions.clear),
            )
        self._last = Portrait(face, regions, light)
        return self._last


def _share(change: Array) -> Array:
    """Of a change, given in units of its noise, to accept."""
    square = change * change
    return np.asarray((0.08 + square * square) / (1 + square * square))


def _steady_region(last: Region, new: Region) -> Region:
    change = new.logits - last.logits
    share = _share(cv2.blur(np.abs(change), (7, 7)) / _LOGIT_NOISE)
    return Region(new.crop, last.logits + share * change)


def _steady_light(last: Light, new: Light) -> Light:
    # A blink hides the eye whites, so the light is only believed to have changed when the skin has too.
    share = float(_share(np.abs(np.log(new.skin / last.skin)).max() / _LIGHT_NOISE))
    skin = last.skin + max(share, 0.3) * (new.skin - last.skin)
    return replace(new, skin=skin, white=last.white + share**1.5 * (new.white - last.white))
