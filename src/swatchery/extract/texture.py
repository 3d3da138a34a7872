"""Embeds the surface of each shade, for telling its finish."""

from collections.abc import Sequence

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.extract.framing import crop, resize
from swatchery.extract.weights import network
from swatchery.images.load import Pixels
from swatchery.material import Finish

SURFACE_FINISHES = (Finish.MATTE, Finish.SHIMMER, Finish.METALLIC, Finish.GLITTER)
SIDE = 64
_BATCH = 8


def tile(surface: Pixels) -> Pixels:
    """The network's square view of a crop of bare shade. A long strip is cut short, not squashed."""
    height, width = surface.shape[:2]
    limit = round(1.5 * min(height, width))
    top, left = max(height - limit, 0) // 2, max(width - limit, 0) // 2
    return resize(surface[top : top + limit, left : left + limit], SIDE, SIDE)


def embed_surfaces(rgb: Pixels, samples: Sequence[Floats]) -> Floats:
    tiles = [tile(crop(rgb, sample)) for sample in samples]
    size = 1 if len(tiles) == 1 else _BATCH
    padded = np.stack(tiles + tiles[:1] * (-len(tiles) % size)).reshape(-1, size, SIDE, SIDE, 3)
    return np.concatenate([network("surface")(batch)[0] for batch in padded])[: len(tiles)]
