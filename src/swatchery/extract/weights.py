"""Finds the extraction models: the shipped ones, or a folder that the recipes wrote."""

import hashlib
import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from swatchery.errors import ModelError
from swatchery.models import SHIPPED

if TYPE_CHECKING:
    from swatchery.models.runtime import Network

NETWORKS = ("photo", "pans", "surface")


@cache
def folder() -> Path:
    return Path(os.environ.get("SWATCHERY_EXTRACTION_MODELS") or SHIPPED)


def read(name: str) -> bytes:
    try:
        return (folder() / name).read_bytes()
    except OSError as error:
        raise ModelError(
            f"Cannot read {folder() / name}: {error.strerror}. "
            "Reinstall Swatchery, or correct SWATCHERY_EXTRACTION_MODELS if you set it."
        ) from error


@cache
def network(name: str) -> "Network":
    # Feeds that state their colours never get here, and are spared importing the runtime.
    from swatchery.models.runtime import Network

    return Network(folder() / f"{name}.xml")


@cache
def digest() -> bytes:
    return hashlib.sha256(b"".join(read(f"{name}.bin") for name in NETWORKS) + read("heads.npz")).digest()
