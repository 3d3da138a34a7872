"""A shop's catalog: the one object that joins ingest, the store and discovery."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cached_property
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
    from swatchery.face.find import Which
    from swatchery.images.load import ImageSource, Pixels
    from swatchery.ingest.examine import Reader
    from swatchery.ingest.report import IngestReport
    from swatchery.ingest.run import Progress
    from swatchery.recommend.closet.wardrobe import Closet
    from swatchery.recommend.creators.library import CreatorLibrary
    from swatchery.recommend.filters import Filter
    from swatchery.recommend.index import Index
    from swatchery.recommend.lipstick.shop import ShopAdvisor
    from swatchery.recommend.looks.attire import Clothes
    from swatchery.recommend.looks.results import Looks
    from swatchery.recommend.looks.rulebook import RulesSource
    from swatchery.recommend.looks.skin import SkinTone
    from swatchery.recommend.looks.wearing import Wearing
    from swatchery.recommend.palettes import Overlap
    from swatchery.recommend.results import Match, Results
    from swatchery.recommend.selfie import SelfieMatch
    from swatchery.recommend.table import Rows, ShadeTable
    from swatchery.tryon.makeup import Makeup, Style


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
        self._index: Index | None = None
        self._indexing = threading.Lock()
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

    def search(
        self,
        query: str = "",
        color: str | None = None,
        k: int = 10,
        *,
        where: "Filter | None" = None,
        within: float | None = 10.0,
        taste: Iterable[str] = (),
    ) -> "Results":
        """The best shade of each of the `k` best products, for words, a hex colour or both.

        Args:
            where: Filters, which overrule those that the words give.
            within: The greatest ΔE76 from a hex colour; None for any. A colour word has its own region.
            taste: SKUs that the shopper has viewed or bought, which reorder shades that are about as good.
        """
        from swatchery.recommend.search import search

        return search(self.shades(), query or "", color, k, where=where, within=within, taste=taste)

    def similar(
        self,
        sku: str,
        k: int = 10,
        *,
        shade: int | None = None,
        cheaper: bool = False,
        category: Category | str | None = None,
        same_brand: bool = False,
        where: "Filter | None" = None,
        within: float | None = 10.0,
        taste: Iterable[str] = (),
    ) -> "Results":
        """Dupes by colour, finish and sparkle: other brands' shades or, for a palette, their palettes.

        Args:
            shade: An index into a palette's shades, for the dupes of that one.
            cheaper: Only what costs less, in the same currency.
            category: Look here, and not in the listing's own category.
            same_brand: Include the brand's own other products.
        """
        from swatchery.recommend.dupes import dupes
        from swatchery.recommend.filters import Filter
        from swatchery.recommend.palettes import palette_dupes

        table = self.shades()
        rows = self._rows(table, sku, shade)
        where = Filter(categories=category or ()).overlaid(where)
        if len(rows) > 1:
            return palette_dupes(
                table, rows, k, where=where, cheaper=cheaper, same_brand=same_brand, taste=taste
            )
        return dupes(
            table, rows[0], k, where=where, cheaper=cheaper, same_brand=same_brand, within=within, taste=taste
        )

    def compare_palettes(self, sku: str, other: str) -> "Match":
        """`other`, with `pairs` that give each shade of `sku` its counterpart there, one to one."""
        from swatchery.recommend.palettes import compare

        table = self.shades()
        return compare(table, self._rows(table, sku), self._rows(table, other))

    def new_shades(self, sku: str, owned: Iterable[str]) -> "Overlap":
        """Which of a listing's shades are unlike all of those in the `owned` SKUs, and which are not."""
        from swatchery.recommend.palettes import overlap

        table = self.shades()
        skus = [owned] if isinstance(owned, str) else list(owned)
        rows = table.rows_of(*skus)
        for missing in sorted(set(skus).difference(table.text("sku", rows))):
            self._rows(table, missing)  # says why
        return overlap(table, self._rows(table, sku), rows)

    def equivalents(
        self,
        sku: str,
        k: int = 10,
        *,
        shade: int | None = None,
        cheaper: bool = False,
        where: "Filter | None" = None,
    ) -> "Results":
        """For a foundation or concealer that you wear, the nearest shade of each other brand."""
        from swatchery.recommend.foundation import equivalents

        table = self.shades()
        rows = self._rows(table, sku, shade)
        if len(rows) > 1:
            raise InputError(f"{sku} has {len(rows)} shades; say which shade you wear.")
        return equivalents(table, rows[0], k, where=where, cheaper=cheaper)

    def match_foundation(self, skin_color: str, k: int = 10, *, where: "Filter | None" = None) -> "Results":
        """The foundations nearest to a hex skin colour, with one `lighter` and one `deeper` than the best."""
        from swatchery.recommend.foundation import match_skin

        return match_skin(self.shades(), skin_color, k, where=where)

    def match_selfie(
        self, image: "ImageSource", k: int = 5, *, face: "Which" = "main", where: "Filter | None" = None
    ) -> "SelfieMatch":
        """A selfie's `complexion`, and the `foundations` nearest to it, with one lighter and one deeper."""
        from swatchery.recommend.selfie import match_selfie

        return match_selfie(self.shades(), image, k, face=face, where=where)

    def match_outfit(
        self,
        image: "ImageSource",
        k: int = 3,
        *,
        occasion: str | None = None,
        skin_tone: "SkinTone | None" = None,
        rules: "RulesSource" = None,
        where: "Filter | None" = None,
    ) -> "Looks":
        """`k` distinct looks of in-stock eyeshadow, lip colour and blush, for the outfit in a photo.

        Args:
            occasion: Such as `wedding`, `work` or "date night".
            skin_tone: Words ("deep warm"), a Monk tone, a hex colour, a selfie or a `Complexion`.
            rules: An edited copy of the rules file; the default rules are model-written.
            where: Filters for every product, such as a brand or a price.
        """
        from swatchery.clothes.outfit import parse_outfit

        outfit = parse_outfit(image)
        return self.match_garments(
            outfit, k, occasion=occasion, skin_tone=skin_tone, rules=rules, where=where
        )

    def match_garments(
        self,
        clothes: "Clothes",
        k: int = 3,
        *,
        occasion: str | None = None,
        skin_tone: "SkinTone | None" = None,
        rules: "RulesSource" = None,
        where: "Filter | None" = None,
        shiny: bool = False,
        sequinned: bool = False,
    ) -> "Looks":
        """`match_outfit` for an `Outfit`, `Garment`s or hex colours, and any shine that they do not state."""
        from swatchery.recommend.looks.maker import MatchMaker

        maker = MatchMaker(self.store, self.shades(), rules)
        return maker.match(
            clothes, k, occasion=occasion, skin_tone=skin_tone, where=where, shiny=shiny, sequinned=sequinned
        )

    def makeup(
        self, wearing: "Wearing", *, shades: Sequence[int] = (), style: "Style | str | None" = None
    ) -> "Makeup":
        """A SKU, several, or a matched look, ready for a photo, a video or a live camera.

        Args:
            shades: Indexes into a palette's shades, to choose among only those.
            style: How the eyeshadow is laid; by default the look's own.
        """
        from swatchery.recommend.looks.wearing import makeup_of

        return makeup_of(self.store, wearing, shades=shades, style=style)

    def try_on(
        self,
        image: "ImageSource",
        wearing: "Wearing",
        *,
        shades: Sequence[int] = (),
        style: "Style | str | None" = None,
        face: "Which" = "main",
        side_by_side: bool = False,
    ) -> "Pixels":
        """The upright photo with `makeup(wearing)` on one face."""
        from swatchery.tryon.render import wear

        makeup = self.makeup(wearing, shades=shades, style=style)
        return wear(image, makeup, face=face, side_by_side=side_by_side)

    @cached_property
    def creators(self) -> "CreatorLibrary":
        """Creators and their tutorials, to match with a shopper's eyes or a look."""
        from swatchery.recommend.creators.library import CreatorLibrary

        return CreatorLibrary(self.store, self.shades)

    @cached_property
    def advisor(self) -> "ShopAdvisor":
        """Lipstick advice, with the ratings, surveys and likes that it learns from."""
        from swatchery.recommend.lipstick.shop import ShopAdvisor

        return ShopAdvisor(self.store, self.shades)

    @cached_property
    def closet(self) -> "Closet":
        """Shoppers' wardrobes and the shop's clothes."""
        from swatchery.recommend.closet.wardrobe import Closet

        return Closet(self.store)

    def shades(self) -> "ShadeTable":
        """Every published shade as of now, for `swatchery.recommend` to filter and rank."""
        with self._indexing:
            if self._index is None:
                from swatchery.recommend.index import Index

                self._index = Index(self.store)
        return self._index.current()

    def _rows(self, table: "ShadeTable", sku: str, shade: int | None = None) -> "Rows":
        rows = table.rows_of(sku)
        if not len(rows):
            listing = self.store.listing(sku)
            why = listing.reason if listing.published else "It is not published."
            raise NotFoundError(f"{sku} has no shade to compare. {why or 'Try again.'}")
        if shade is not None and not 0 <= shade < len(rows):
            raise InputError(f"{sku} has no such shade; it has {len(rows)}.")
        return rows if shade is None else rows[shade : shade + 1]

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
