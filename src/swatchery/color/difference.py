"""Distances between CIELAB colours. Arguments broadcast against each other."""

import numpy as np
from numpy.typing import ArrayLike

from swatchery.color.spaces import Floats


def delta_e76(lab1: ArrayLike, lab2: ArrayLike) -> Floats:
    """Euclidean distance; about 2 is just noticeable."""
    return np.asarray(np.linalg.norm(np.subtract(lab1, lab2), axis=-1))
