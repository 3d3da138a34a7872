"""Opens the feed that the operator names: a file, a folder of photos, or a URL."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from swatchery.errors import DownloadError, FeedError, InputError
from swatchery.feeds import read_feed
from swatchery.feeds.listing import Listing, SkippedRows
from swatchery.ingest.options import FEED_LIMITS, Options
from swatchery.ingest.photos import Reach, is_url


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    """An absolute path, or a URL without its password or query, which may hold a key."""
    kind: str
    layout: str
    items: Iterable[Listing | SkippedRows]
    reach: Reach


@contextmanager
def open_source(where: str | os.PathLike[str], options: Options) -> Iterator[Source]:
    roots: tuple[str, ...] = ()
    if options.image_root is not None:
        if not options.image_root.is_dir():
            raise InputError(f"The image root {options.image_root} is not a folder; check its path.")
        roots = (os.path.realpath(options.image_root),)
    text = os.fspath(where)
    if not is_url(text):
        path = Path(text).expanduser()
        feed = read_feed(path, mapping=options.mapping)
        reach = Reach((os.path.realpath(feed.folder), *roots), None, options.allow_private_hosts)
        name = os.fsencode(path.resolve()).decode(errors="replace")
        yield Source(name, feed.kind, feed.layout, feed, reach)
        return
    if not options.download:
        raise InputError(
            "The feed is a URL, but downloads are off; save it to a file, or drop --no-download."
        )
    try:
        parts = urlsplit(text)
    except ValueError as error:
        raise InputError(f"The feed's URL is not valid ({error}); check it.") from error
    name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    with TemporaryDirectory(prefix="swatchery-") as folder:
        feed = read_feed(_download(text, name, Path(folder), options), mapping=options.mapping)
        yield Source(name, feed.kind, feed.layout, feed, Reach(roots, name, options.allow_private_hosts))


def _download(url: str, name: str, folder: Path, options: Options) -> Path:
    from swatchery.ingest.download import Downloader

    parts, target = urlsplit(url), folder / "feed"

    def may_be_private(host: str) -> bool:
        """The operator chose this host. Where it redirects to, and its photos, get no such trust."""
        return options.allow_private_hosts or host == parts.hostname

    with closing(Downloader(FEED_LIMITS, may_be_private)) as downloader:
        try:
            downloader.download(url, target)
        except DownloadError as error:
            raise FeedError(f"The feed {name} cannot be fetched. {error}") from error
    return target
