"""The colour that someone means when they point at a photo."""

import numpy as np

from swatchery.color.spaces import Floats, lab_to_hex, rgb_to_lab
from swatchery.errors import InputError
from swatchery.images.load import ImageSource, load_image

_MIDDLE = (1 / 3, 1 / 3, 2 / 3, 2 / 3)
_POINT_RADIUS = 0.008
"""Of the long side: wide enough to even out grain and glitter, and narrower than a lip or a small pan."""
_SAMPLES_A_SIDE = 28
_ALIKE = 12.0
_LIGHT_COUNTS_HALF = np.array([0.5, 1, 1])


def pick_color(
    image: ImageSource,
    *,
    point: tuple[float, float] | None = None,
    box: tuple[float, float, float, float] | None = None,
) -> str:
    """The main colour at `point` (x, y) or in `box` (x0, y0, x1, y1), as fractions of the upright image.

    With neither, it is that of the middle of the image. Highlights, shadows and other things caught at the
    edges are left out, so the answer is never a mixture that is nowhere in the photo.
    """
    if point is not None and box is not None:
        raise InputError("Give a point or a box, not both.")
    place, size = (point, 2) if point is not None else (_MIDDLE if box is None else box, 4)
    if np.shape(place) != (size,) or not all(0 <= value <= 1 for value in place):
        example = "0.5,0.4" if size == 2 else "0.1,0.2,0.4,0.5"
        raise InputError(
            f"{place!r} is not in the image; give {size} fractions from 0 to 1, such as {example}."
        )
    corners = np.reshape(place, (-1, 2))
    picture = load_image(image, at_least=768)
    sides = np.array(picture.rgb.shape[1::-1])
    margin = _POINT_RADIUS * sides.max() if point is not None else 0
    first, last = corners.min(axis=0) * sides - margin, corners.max(axis=0) * sides + margin

    across = (np.arange(_SAMPLES_A_SIDE) + 0.5) / _SAMPLES_A_SIDE
    xs, ys = np.clip(first + across[:, None] * (last - first), 0, sides - 1).astype(int).T
    centrality = np.exp(-np.square((across - 0.5) / 0.4))
    weights = np.outer(centrality, centrality)
    if picture.alpha is not None:
        weights *= picture.alpha[np.ix_(ys, xs)] > 250
    if not weights.any():
        raise InputError("The photo is transparent there; pick another place.")
    return lab_to_hex(_commonest(rgb_to_lab(picture.rgb[np.ix_(ys, xs)]).reshape(-1, 3), weights.ravel()))


def _commonest(lab: Floats, weights: Floats) -> Floats:
    """The mean of the largest group of like colours."""
    points = lab * _LIGHT_COUNTS_HALF
    squares = np.square(points).sum(axis=1)
    alike = squares[:, None] + squares - 2 * points @ points.T < _ALIKE**2
    group = alike[np.argmax((alike @ weights) * (weights > 0))]
    return np.asarray(np.average(lab[group], axis=0, weights=weights[group]))
