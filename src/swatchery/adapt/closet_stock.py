"""A shop's clothing feed into the closet, for "buy something to go with this"."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice

from msgspec.structs import replace

from swatchery.clothes.describe.reading import read_garment
from swatchery.errors import ImageError, NoClothesError
from swatchery.feeds.listing import Listing, SkippedRows
from swatchery.ingest.options import Options
from swatchery.ingest.photos import Fetcher, Reach
from swatchery.ingest.source import open_source
from swatchery.recommend.closet.codes import DressCodes
from swatchery.recommend.closet.described import correct
from swatchery.recommend.closet.records import Record, Sighting, decode_record
from swatchery.recommend.closet.wardrobe import Closet

_BATCH, _THREADS = 64, 4


@dataclass(frozen=True, slots=True)
class StockReport:
    stocked: list[str] = field(default_factory=list)
    """SKUs. The sizes of one product in one colour are one garment, under the first of their SKUs."""
    skipped: dict[str, str] = field(default_factory=dict)
    """Why each other SKU or row was left out."""


def stock_closet(
    closet: Closet,
    feed: str | os.PathLike[str],
    options: Options | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> StockReport:
    """Add or update the feed's garments. Corrections are kept, and an unchanged photo is not read again."""
    options, report, codes = options or Options(), StockReport(), closet.codes
    with (
        open_source(feed, options) as source,
        closing(Fetcher(options.limits, download=options.download)) as fetcher,
    ):
        garments = _garments(source.items, report)
        closet.store.database.create()
        known = {it.id: it for it in map(decode_record, closet.tables.records(None))}

        def describe(sizes: list[Listing]) -> Record | str:
            try:
                return _record(sizes, known.get(sizes[0].sku), source.reach, fetcher, codes)
            except (ImageError, NoClothesError) as error:
                return str(error)

        with ThreadPoolExecutor(_THREADS) as pool:
            while batch := list(islice(garments, _BATCH)):
                records = {}
                for sizes, found in zip(batch, pool.map(describe, batch), strict=True):
                    sku = sizes[0].sku
                    if isinstance(found, Record):
                        report.stocked.append(sku)
                        records[sku] = found.json()
                        continue
                    report.skipped[sku] = found
                    if sku in known:  # a photo that fails today must not keep a sold-out garment on sale
                        records[sku] = _with_terms(known[sku], sizes).json()
                closet.tables.stock(records)
                progress(len(report.stocked) + len(report.skipped))
    return report


def _garments(items: Iterable[Listing | SkippedRows], report: StockReport) -> Iterator[list[Listing]]:
    sizes: dict[tuple[str, tuple[str, ...]], list[Listing]] = {}
    for item in items:
        if isinstance(item, Listing):
            sizes.setdefault((item.product_id, item.images[:1]), []).append(item)
        elif item.is_fault:
            report.skipped[f"row {', '.join(map(str, item.rows))}"] = item.reason
    return iter(sizes.values())


def _record(
    sizes: list[Listing], known: Record | None, reach: Reach, fetcher: Fetcher, codes: DressCodes
) -> Record:
    listing = sizes[0]
    category = codes.category_in(listing.title)
    if not listing.images:
        raise ImageError("It has no photo.")
    content = fetcher.read(reach.locate(listing.images[0]))
    digest = sha256(content + listing.title.encode(errors="replace")).hexdigest()
    if known and known.digest == digest and known.seen.is_current:
        return _with_terms(known, sizes)
    reading = correct(read_garment(content), {"category": category} if category else {})
    seen = Sighting.of(reading)
    return _with_terms(replace(known or Record(listing.sku, seen), seen=seen, digest=digest), sizes)


def _with_terms(record: Record, sizes: list[Listing]) -> Record:
    on_sale = [it for it in sizes if it.published and it.in_stock is not False]
    listing = (on_sale or sizes)[0]
    return replace(
        record,
        title=listing.title,
        link=listing.link,
        image=next(iter(listing.images), None),
        price=listing.price,
        currency=listing.currency,
        in_stock=bool(on_sale),
    )
