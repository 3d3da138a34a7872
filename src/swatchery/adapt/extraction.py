"""Adapts the extraction heads to a catalog's corrections."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from swatchery.adapt.lessons import Lesson, Question, fetch_photos, lessons_of
from swatchery.adapt.subjects import SUBJECTS
from swatchery.adapt.trial import Outcome, try_head
from swatchery.errors import ImageError
from swatchery.extract.heads import Heads, load_heads
from swatchery.extract.pipeline import model_version
from swatchery.ingest.photos import Fetcher
from swatchery.store.store import HEADS, Store

_DOWNLOADS = 8


@dataclass(frozen=True, slots=True)
class Adaptation:
    listings: int
    """Corrected or accepted."""
    skipped: dict[str, str]
    """By SKU, why its photo could not be used."""
    heads: tuple[Outcome, ...]
    saved: bool
    model_version: str
    """What ingest now reads with."""


def adapt_extraction(
    store: Store, *, save: bool = True, progress: Callable[[int], None] = lambda done: None
) -> Adaptation:
    """Try every head, and keep those that do better on corrections held back."""
    blob = store.model(HEADS)
    in_use = load_heads(blob)
    read_now = cache(partial(Question.ask, heads=in_use.to_bytes()))
    outcomes, layers = [], dict(in_use.layers)
    with TemporaryDirectory(prefix="swatchery-") as folder:
        listings, lessons, skipped = _gather(store, in_use, Path(folder), progress)
        for name in SUBJECTS:
            outcome, better = try_head(name, [one for one in lessons if one.head == name], in_use, read_now)
            outcomes.append(outcome)
            layers |= better
    if saved := save and any(outcome.kept for outcome in outcomes):
        store.save_model(HEADS, blob := Heads(layers).to_bytes())
    return Adaptation(listings, skipped, tuple(outcomes), saved, model_version(blob))


def restore_shipped_heads(store: Store) -> bool:
    """Whether there were adapted heads to forget. The corrections stay."""
    if had_heads := store.model(HEADS) is not None:
        store.save_model(HEADS, None)
    return had_heads


def _gather(
    store: Store, heads: Heads, folder: Path, progress: Callable[[int], None]
) -> tuple[int, list[Lesson], dict[str, str]]:
    corrected = list(store.corrected())
    lessons: list[Lesson] = []
    skipped = {}
    with ThreadPoolExecutor(_DOWNLOADS) as pool, closing(Fetcher()) as fetcher:
        fetches = [
            pool.submit(fetch_photos, *pair, fetcher, lambda: folder / uuid4().hex) for pair in corrected
        ]
        try:
            for done, ((dossier, listing), fetch) in enumerate(zip(corrected, fetches, strict=True), 1):
                try:
                    if files := fetch.result():
                        lessons += lessons_of(dossier, listing, files, heads)
                except ImageError as error:
                    skipped[dossier.sku] = str(error)
                progress(done)
        finally:
            fetcher.cancel()
            pool.shutdown(cancel_futures=True)
    return len(corrected), lessons, skipped
