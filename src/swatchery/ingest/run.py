"""The ingest loop: one thread reads the feed and writes the catalog, while others fetch and read photos."""

import os
import re
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, replace

from swatchery.errors import FeedError, InputError
from swatchery.feeds.listing import Listing, SkippedRows
from swatchery.ingest.examine import Examined, Examiner, Reader
from swatchery.ingest.options import Options
from swatchery.ingest.overlap import replaced_colors
from swatchery.ingest.photos import Fetcher
from swatchery.ingest.report import Action, IngestReport, Outcome, Tally
from swatchery.ingest.source import Source, open_source
from swatchery.ingest.statement import check_sku, draft, remarks
from swatchery.store.dossier import Dossier
from swatchery.store.records import StoredListing
from swatchery.store.store import HEADS, Store

Progress = Callable[[int], None]
"""Called now and then with the number of listings finished so far."""

_BATCH = 500
_THREADS = 24
_IN_FLIGHT = 4 * _THREADS
_COMMIT_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class _Job:
    listing: Listing
    dossier: Dossier | None
    """As stored before this run, like `stored`."""
    stored: StoredListing | None


def ingest(
    store: Store,
    feed: str | os.PathLike[str],
    options: Options,
    *,
    reader: Reader | None = None,
    progress: Progress | None = None,
) -> IngestReport:
    started = time.monotonic()
    if options.currency is not None:
        options = replace(options, currency=options.currency.strip().upper())
        if not _is_code(options.currency):
            raise InputError(f"{options.currency!r} is not a currency; give a three-letter code such as USD.")
    fetcher = Fetcher(options.limits, download=options.download)
    with open_source(feed, options) as source, closing(fetcher):
        heads = store.model(HEADS) if store.database.exists else None
        examiner = Examiner(fetcher, reader=reader, heads=heads, reread=options.reread)
        run = _Run(store, source, options, examiner, progress)
        run.through_feed(fetcher)
    store.database.create()
    return run.tally.report(source.name, source.kind, time.monotonic() - started)


class _Run:
    def __init__(
        self, store: Store, source: Source, options: Options, examiner: Examiner, progress: Progress | None
    ) -> None:
        self.tally = Tally(every_row=options.every_row)
        self._store = store
        self._source = source
        self._options = options
        self._examiner = examiner
        self._progress = progress
        self._pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="swatchery-ingest")
        self._running: dict[Future[Examined], _Job] = {}
        self._finished: list[tuple[_Job, Examined]] = []
        self._committed_at = time.monotonic()

    def through_feed(self, fetcher: Fetcher) -> None:
        broken: FeedError | None = None
        try:
            try:
                for batch in _batches(self._source.items):
                    self._start(batch)
            except FeedError as error:
                broken = error
            self._collect(leaving=0)
        except BaseException:
            # Ctrl-C included. Work under way is dropped, so no cancelled download is stored as a fault.
            fetcher.cancel()
            self._pool.shutdown(cancel_futures=True)
            raise
        finally:
            self._pool.shutdown()
            self._commit()
        if broken:
            done = self.tally.listings
            raise (
                FeedError(f"{broken} The {done:,} listings before that point are stored.") if done else broken
            )

    def _start(self, batch: list[Listing | SkippedRows]) -> None:
        listings = []
        for item in batch:
            if isinstance(item, SkippedRows):
                action = Action.REJECTED if item.is_fault else Action.SKIPPED
                self.tally.add(Outcome(item.rows, action, reason=item.reason))
                continue
            try:
                check_sku(item.sku)
                listings.append(item)
            except InputError as error:
                self.tally.add(Outcome(item.rows, Action.REJECTED, reason=str(error)))
        known = self._store.lookup([item.sku for item in listings]) if self._store.database.exists else {}
        for listing in listings:
            if self._options.currency and listing.price is not None and not _is_code(listing.currency):
                listing = replace(listing, currency=self._options.currency)
            self._start_one(_Job(listing, *known.get(listing.sku, (None, None))))
        self._collect(leaving=_IN_FLIGHT)

    def _start_one(self, job: _Job) -> None:
        try:
            dossier = draft(job.listing, job.dossier, self._source, reinterpret=self._options.reread)
        except InputError as error:
            self.tally.add(Outcome(job.listing.rows, Action.REJECTED, job.listing.sku, reason=str(error)))
            return
        if dossier.screened_out or not dossier.photos:
            self._finished.append((job, Examined(dossier)))
            return
        self._running[self._pool.submit(self._examiner, dossier)] = job
        if len(self._running) >= _IN_FLIGHT:
            self._collect(leaving=_IN_FLIGHT // 2)

    def _collect(self, *, leaving: int) -> None:
        """Take in finished work, and commit it, until no more than `leaving` listings are under way."""
        while True:
            for future in [future for future in self._running if future.done()]:
                self._finished.append((self._running.pop(future), future.result()))
            if len(self._finished) >= _BATCH or time.monotonic() - self._committed_at >= _COMMIT_SECONDS:
                self._commit()
            if len(self._running) <= leaving:
                return
            wait(self._running, _COMMIT_SECONDS, FIRST_COMPLETED)

    def _commit(self) -> None:
        finished, self._finished = self._finished, []
        changed = [examined.dossier for job, examined in finished if self._must_save(job, examined)]
        saved = {listing.sku: listing for listing in self._store.save(changed)} if changed else {}
        for job, examined in finished:
            listing = saved.get(job.listing.sku, job.stored)
            assert listing
            self.tally.add(_outcome(job, examined, listing))
            self.tally.read += examined.was_read
            self.tally.flagged += bool(listing.flags)
        self._committed_at = time.monotonic()
        if self._progress:
            self._progress(self.tally.listings)

    def _must_save(self, job: _Job, examined: Examined) -> bool:
        # A new version may settle the same evidence differently.
        return self._options.reread or (
            examined.dossier is not job.dossier and examined.dossier != job.dossier
        )


def _is_code(currency: str | None) -> bool:
    """As against nothing, or a sign that several currencies share."""
    return bool(re.fullmatch("[A-Z]{3}", currency or ""))


def _batches(items: Iterable[Listing | SkippedRows]) -> Iterator[list[Listing | SkippedRows]]:
    """Unlike `itertools.batched`, this gives up what it holds before passing on an error."""
    batch = []
    try:
        for item in items:
            batch.append(item)
            if len(batch) == _BATCH:
                yield batch
                batch = []
    except FeedError:
        yield batch
        raise
    yield batch


def _outcome(job: _Job, examined: Examined, listing: StoredListing) -> Outcome:
    dossier = examined.dossier
    notes = replaced_colors(job.dossier, dossier)
    if not dossier.screened_out:
        notes += remarks(job.listing, dossier.statement)
        problems = [f"{photo.ref}: {photo.problem}" for photo in dossier.photos if photo.problem]
        causes = dict.fromkeys([*problems, dossier.failure])
        notes += [cause for cause in causes if cause and cause != listing.reason]
    if examined.kept_earlier:
        notes.append("Its photos could not be read this time, so the earlier reading stands.")
    action = (
        Action.ADDED if job.stored is None else Action.UNCHANGED if listing == job.stored else Action.UPDATED
    )
    return Outcome(
        job.listing.rows,
        action,
        listing.sku,
        listing.status,
        listing.reason,
        tuple(notes),
        listing.awaiting_photos,
    )
