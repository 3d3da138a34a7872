"""Keeps NumPy's worker threads out of the networks' way."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy  # noqa: F401 (its BLAS must be loaded before the controller looks for it)
from threadpoolctl import ThreadpoolController

_POOLS = ThreadpoolController()
_TURN = threading.Lock()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """For a few milliseconds of matrix work between network passes.

    After a product BLAS's workers spin for a while, and on two cores that slows the next pass by a third.
    The limit is the whole process's, so callers take turns.
    """
    with _TURN, _POOLS.limit(limits=1, user_api="blas"):
        yield
