"""What an operator can choose about an ingest."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Limits:
    """Bounds on fetching one photo."""

    max_bytes: int = 50_000_000
    """After decompression; it holds for files too."""
    connect_seconds: float = 10
    read_seconds: float = 15
    """The longest silence."""
    total_seconds: float = 60
    """For one attempt, redirects included."""
    attempts: int = 3
    backoff_seconds: float = 0.5
    longest_wait_seconds: float = 60
    """A longer Retry-After leaves the host's photos to the next ingest."""
    redirects: int = 5
    per_host: int = 6
    outage_seconds: float = 10
    """A host that refuses every connection for this long is left alone for a while."""


FEED_LIMITS = Limits(max_bytes=2_000_000_000, read_seconds=120, total_seconds=1800)


@dataclass(frozen=True, slots=True)
class Options:
    """The arguments of `Catalog.ingest`, which documents them."""

    mapping: Mapping[str, str] | None = None
    currency: str | None = None
    download: bool = True
    reread: bool = False
    allow_private_hosts: bool = False
    image_root: Path | None = None
    limits: Limits = Limits()
    every_row: bool = True
