"""A shop's catalog: the one object that joins ingest, the store and discovery."""

import os
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Self

from swatchery.errors import InputError, NotFoundError
from swatchery.ingest.options import Limits, Options
from swatchery.ingest.photos import Fetcher
from swatchery.material import Category, Finish, Format
from swatchery.store.correction import Correction
from swatchery.store.records import Box, StoredListing
from swatchery.store.store import Store

if TYPE_CHECKING:
    from swatchery.ingest.examine import Reader
    from swatchery.ingest.report import IngestReport
    from swatchery.ingest.run import Progress


class Catalog:
    """Listings and their shades, in an SQLite file or at a database URL. Safe to share between threads.

    The database is made by the first ingest, or at once with `create`; reading one that does not exist is an
    error. `reader` stands in for `swatchery.extract.pipeline`.
    """

    def __init__(
        self, db: str | os.PathLike[str], *, create: bool = False, reader: "Reader | None" = None
    ) -> None:
        self.store = Store(db)
        self._reader = reader
        if create:
            self.store.database.create()

    def ingest(
        self,
        feed: str | os.PathLike[str],
        *,
        mapping: Mapping[str, str] | None = None,
        currency: str | None = None,
        download: bool = True,
        reread: bool = False,
        allow_private_hosts: bool = False,
        image_root: str | os.PathLike[str] | None = None,
        limits: Limits | None = None,
        every_row: bool = True,
        progress: "Progress | None" = None,
    ) -> "IngestReport":
        """Add or update the listings of a feed: a file, a folder of photos, or an http(s) URL.

        Args:
            mapping: The column for each field that a table names in its own way.
            currency: For prices that name none, such as `USD`.
            download: False touches no network; listings that need it wait for a later ingest.
            reread: Read again whatever another version of the models read. Corrections are kept.
            allow_private_hosts: Let the feed's links reach private and loopback addresses.
            image_root: A folder, besides the feed's own, that its paths may lead into.
            limits: Bounds on each photo's size, time and retries.
            every_row: False keeps only outcomes with a fault or a note, which saves memory on a big feed.
            progress: Called now and then with the number of listings finished.
        """
        from swatchery.ingest.run import ingest

        options = Options(
            mapping=mapping,
            currency=currency,
            download=download,
            reread=reread,
            allow_private_hosts=allow_private_hosts,
            image_root=None if image_root is None else Path(image_root).expanduser(),
            limits=limits or Limits(),
            every_row=every_row,
        )
        return ingest(self.store, feed, options, reader=self._reader, progress=progress)

    def listing(self, sku: str) -> StoredListing:
        return self.store.listing(sku)

    def listings(self) -> Iterator[StoredListing]:
        """Every listing of every status, by SKU, a few in memory at a time."""
        return self.store.listings()

    def photo(self, sku: str, index: int | None = None) -> bytes:
        """The file of a listing's best image, or of `images[index]`, fetched as its ingest was allowed to."""
        dossier = self.store.dossier(sku)
        photo = dossier.shown_photo if index is None else dict(enumerate(dossier.photos)).get(index)
        if photo is None:
            raise NotFoundError(f"{sku} has no such photo; see its `images` and `best_image`.")
        with closing(Fetcher()) as fetcher:
            return fetcher.read(photo)

    def review_queue(self, limit: int | None = 20, *, offset: int = 0) -> list[StoredListing]:
        """Listings for a person to check: the flagged first, then the most doubtful."""
        if offset < 0 or (limit is not None and limit < 0):
            raise InputError("The limit and offset cannot be negative.")
        return self.store.review_queue(limit, offset)

    def correct(
        self,
        sku: str,
        *,
        accept: bool = False,
        category: Category | str | None = None,
        format: Format | str | None = None,
        best_image: int | None = None,
        shade: int | None = None,
        color: str | None = None,
        finish: Finish | str | None = None,
        sparkle_color: str | None = None,
        coverage: float | None = None,
        box: Box | None = None,
        add: bool = False,
        delete: bool = False,
        reset: bool = False,
    ) -> StoredListing:
        """Overrule what was stated or measured, for good: no ingest or new model undoes it.

        Args:
            accept: Confirm the listing as it then stands, which takes it off the review queue.
            category: This also overrules the title screen.
            best_image: An index into `images`. The shades are read again from that photo.
            shade: An index into `shades`, needed where there are several.
            sparkle_color: A hex colour, or `none`.
            box: Moves the shade. Without `color`, the colour is measured inside the box.
            add: Make a new shade of the values given, in place of changing one.
            delete: Remove the shade.
            reset: Forget all of the listing's corrections.
        """
        from swatchery.ingest.revise import revise

        correction = Correction(
            accept=accept,
            reset=reset,
            category=category,
            format=format,
            best_image=best_image,
            shade=shade,
            add=add,
            delete=delete,
            color=color,
            finish=finish,
            sparkle_color=sparkle_color,
            coverage=coverage,
            box=box,
        )
        with closing(Fetcher()) as fetcher:
            return revise(self.store, sku, correction, fetcher, self._reader)

    def close(self) -> None:
        self.store.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Catalog({self.store.database.name!r})"
