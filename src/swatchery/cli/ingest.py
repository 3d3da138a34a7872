"""`swatchery ingest`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from swatchery.cli.options import (
    AllowPrivateHosts,
    AsJson,
    Columns,
    Db,
    ImageRoot,
    NoDownload,
    column_mapping,
)
from swatchery.cli.output import clean, plural, print_json, progress

if TYPE_CHECKING:
    from swatchery.ingest.report import IngestReport, Outcome

_SHOWN = 8


def ingest(
    feed: Annotated[
        str, typer.Argument(metavar="FEED", help="A feed's file or http(s) URL, or a folder of photos.")
    ],
    db: Db,
    mapping: Columns = None,
    currency: Annotated[
        str | None, typer.Option(metavar="CODE", help="For prices that name none, such as USD.")
    ] = None,
    no_download: NoDownload = False,
    reread: Annotated[
        bool, typer.Option("--reread", help="Read again what another model version read.")
    ] = False,
    allow_private_hosts: AllowPrivateHosts = False,
    image_root: ImageRoot = None,
    as_json: AsJson = False,
) -> None:
    """Read a shop's feed into the catalog."""
    from swatchery.catalog import Catalog

    with Catalog(db) as catalog, progress("listing") as advance:
        report = catalog.ingest(
            feed,
            mapping=column_mapping(mapping),
            currency=currency,
            download=not no_download,
            reread=reread,
            allow_private_hosts=allow_private_hosts,
            image_root=image_root,
            every_row=as_json,
            progress=advance,
        )
    if as_json:
        print_json(report)
    else:
        print_report(report)


def print_report(report: "IngestReport") -> None:
    for line in _lines(report):
        typer.echo(clean(line))


def _lines(report: "IngestReport") -> Iterator[str]:
    from swatchery.store.records import Status

    yield f"{report.feed} ({report.kind}): {plural(report.rows, 'row')} in {report.seconds:.1f} s"
    yield (
        f"{plural(report.listings, 'listing')}: "
        f"{report.added:,} added, {report.updated:,} updated, {report.unchanged:,} unchanged"
    )
    counts = {
        "with shades": report.statuses[Status.OK],
        "with no shade to be seen": report.statuses[Status.NO_SHADE],
        "unsupported": report.statuses[Status.UNSUPPORTED],
        "waiting for their photos; ingest again with downloads on": report.awaiting_photos,
        "failed, and tried again at the next ingest": report.statuses[Status.FAILED] - report.awaiting_photos,
    }
    yield from (f"{count:>9,} {meaning}" for meaning, count in counts.items() if count)
    if report.skipped_rows:
        yield f"{plural(report.skipped_rows, 'row')} skipped, such as repeats and parents of variations"
    if report.rejected_rows:
        yield f"{plural(report.rejected_rows, 'row')} rejected"
    if report.flagged:
        yield f"{plural(report.flagged, 'listing')} flagged; see `swatchery review`"
    yield from _section("Faults", [(each, each.reason or "") for each in report.outcomes if each.is_fault])
    yield from _section("Notes", [(each, note) for each in report.outcomes for note in each.notes])


def _section(heading: str, entries: Sequence[tuple["Outcome", str]]) -> Iterator[str]:
    if entries:
        yield from ("", heading)
    for outcome, text in entries[:_SHOWN]:
        names = [*(f"row {row}" for row in outcome.rows[:1]), outcome.sku]
        yield f"  {', '.join(filter(None, names))}: {text}"
    if len(entries) > _SHOWN:
        yield f"  and {len(entries) - _SHOWN:,} more; --json lists them all"
