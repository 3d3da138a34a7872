"""From a feed's photo references to files that can be read, within what the feed may reach."""

import hashlib
import os
import stat
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from urllib.parse import unquote, urljoin

from swatchery.errors import DownloadError, ImageError
from swatchery.ingest.options import Limits
from swatchery.store.dossier import Photo

if TYPE_CHECKING:
    from swatchery.ingest.download import Downloader


def is_url(text: str) -> bool:
    return text[:8].lower().startswith(("http://", "https://"))


@dataclass(frozen=True, slots=True)
class Reach:
    """Where one feed's photos may be."""

    folders: tuple[str, ...]
    """Real paths. A relative reference is looked for in each in turn."""
    base_url: str | None = None
    """What relative references are relative to, when there is no folder."""
    private_hosts: bool = False

    def locate(self, ref: str) -> Photo:
        """A refused reference gives a photo with a problem and no location."""
        try:
            url = "https:" + ref if ref.startswith("//") else ref
            if self.base_url and not self.folders:
                url = urljoin(self.base_url, ref)
            if is_url(url):
                return Photo(ref, url, self.private_hosts)
            return Photo(ref, self._path(ref))
        except ImageError as error:
            return Photo(ref, problem=str(error))
        except ValueError:
            return Photo(ref, problem="It is neither a valid path nor a valid URL.")

    def _path(self, ref: str) -> str:
        if ref[:7].lower() == "file://":
            ref = unquote(ref[7:])
        elif "://" in ref or ref[:5].lower() in ("data:", "file:"):
            raise ImageError("Only http and https links and file paths are read.")
        ref = ref.replace("\\", "/")  # as Windows writes paths
        paths = [Path(os.path.realpath(Path(folder, ref))) for folder in self.folders]
        inside = [path for path in paths if any(map(path.is_relative_to, self.folders))]
        if not inside:
            raise ImageError("It lies outside the feed's folder; if you trust the feed, use --image-root.")
        return str(next(filter(os.path.exists, inside[:-1]), inside[-1]))


class Fetcher:
    """Gets located photos. Safe to share between threads."""

    def __init__(self, limits: Limits | None = None, *, download: bool = True) -> None:
        self._limits = limits or Limits()
        self._download = download
        self._downloaders: dict[bool, Downloader] = {}
        self._lock = threading.Lock()

    def fetch(
        self, photo: Photo, scratch: Callable[[], Path], *, if_changed: bool
    ) -> tuple[Photo, Path | None]:
        """The photo as it is now, and a file that holds it: none if it failed, or was not worth fetching.

        A photo that fails keeps the digest that it had, so a passing fault does not look like a change.
        """
        location = photo.location
        if location is None or (is_url(location) and not self._download):
            return photo, None
        photo = replace(photo, problem=None) if photo.problem else photo
        try:
            if is_url(location):
                return self._from_host(photo, scratch(), if_changed)
            return self._from_disk(photo)
        except (DownloadError, ImageError) as error:
            return replace(photo, problem=str(error)), None

    def read(self, photo: Photo) -> bytes:
        with TemporaryDirectory(prefix="swatchery-") as folder:
            photo, path = self.fetch(photo, lambda: Path(folder, "photo"), if_changed=False)
            if path is None:
                cause = photo.problem or "Downloads are off."
                raise ImageError(f"The photo {photo.ref} cannot be fetched. {cause}")
            return path.read_bytes()

    def cancel(self) -> None:
        with self._lock:
            self._download = False
            for downloader in self._downloaders.values():
                downloader.cancel()

    def close(self) -> None:
        for downloader in self._downloaders.values():
            downloader.close()

    def _from_host(self, photo: Photo, target: Path, if_changed: bool) -> tuple[Photo, Path | None]:
        with self._lock:
            if photo.private_ok not in self._downloaders:
                self._downloaders[photo.private_ok] = _make_downloader(self._limits, photo.private_ok)
        conditions = (photo.tag, photo.modified) if if_changed else ()
        answer = self._downloaders[photo.private_ok].download(photo.location or "", target, *conditions)
        if not answer.changed:
            return photo, None
        return replace(photo, digest=_digest(target), tag=answer.tag, modified=answer.modified), target

    def _from_disk(self, photo: Photo) -> tuple[Photo, Path]:
        path = Path(photo.location or "")
        try:
            facts = path.lstat()
            if not stat.S_ISREG(facts.st_mode):
                raise ImageError("It is not an ordinary file.")
            if facts.st_size > self._limits.max_bytes:
                raise ImageError(f"It is larger than the limit of {self._limits.max_bytes / 1e6:g} MB.")
            # The change time moves even when a copy restores the modification time.
            tag = f"{facts.st_ino}-{facts.st_size}-{facts.st_mtime_ns}-{facts.st_ctime_ns}"
            if tag == photo.tag:
                return photo, path
            if path.resolve() != path:
                raise ImageError("Its folder has become a link to another place; ingest the feed again.")
            return replace(photo, digest=_digest(path), tag=tag), path
        except OSError as error:
            raise ImageError(f"{error.strerror}; check the path in the feed.") from error


def _make_downloader(limits: Limits, private_ok: bool) -> "Downloader":
    from swatchery.ingest.download import Downloader

    return Downloader(limits, lambda host: private_ok)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
