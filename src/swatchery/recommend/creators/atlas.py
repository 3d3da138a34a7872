"""A picture of the library: each creator's eyes, placed by t-SNE so that neighbours look alike."""

import math

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from swatchery.errors import InputError, NotFoundError
from swatchery.face.crop import Array
from swatchery.images.load import Pixels
from swatchery.recommend.creators.library import CreatorLibrary

MOST_SHOWN = 1500
_BROW_TO_LASHES = slice(6, 78)
_GAP, _ROOM = 6, 1.5
"""Pixels between tiles, and cells of the grid for each creator, which leaves space between clusters."""
_PAPER = 247


def draw_map(library: CreatorLibrary, limit: int = 300) -> Pixels:
    """Of every creator or, if there are more than `limit`, of the same chance choice each time."""
    if not 1 <= limit <= MOST_SHOWN:
        raise InputError(f"The limit is {limit}; give a number of creators from 1 to {MOST_SHOWN:,}.")
    table = library.index.current()
    if not len(table.ids):
        raise NotFoundError("There are no creators to draw; add some with `swatchery creators add`.")
    rows = np.random.default_rng(0).permutation(np.argsort(table.ids))[:limit]
    tiles = [library.portrait(table.ids[row])[_BROW_TO_LASHES] for row in rows]
    height, width = np.add(tiles[0].shape[:2], _GAP)

    across = max(1, round(math.sqrt(0.6 * _ROOM * len(rows))))
    down = math.ceil(_ROOM * len(rows) / across)
    grid = np.argwhere(np.ones((down, across)))
    _, cells = linear_sum_assignment(
        cdist(_spread(table.vectors[rows]), (grid + 0.5) / (down, across), "sqeuclidean")
    )
    corners = (grid[cells] - grid[cells].min(0)) * (height, width) + _GAP
    page = np.full((*(corners.max(0) + np.array([height, width])), 3), _PAPER, np.uint8)
    for tile, (top, left) in zip(tiles, corners, strict=True):
        page[top : top + height - _GAP, left : left + width - _GAP] = tile
    return page


def _spread(vectors: Array) -> Array:
    """Two coordinates each, from 0 to 1."""
    from sklearn.manifold import TSNE

    places = vectors[:, :2]
    if len(vectors) > 3 and np.ptp(vectors, axis=0).any():
        perplexity = min(30, (len(vectors) - 1) / 3)
        places = TSNE(perplexity=perplexity, metric="cosine", random_state=0).fit_transform(vectors)
    return np.asarray((places - places.min(0)) / (np.ptp(places, axis=0) + 1e-9))
