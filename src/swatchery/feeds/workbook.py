"""The sheets of an xlsx workbook, streamed as text."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any
from zipfile import ZipFile

from swatchery.errors import FeedError
from swatchery.feeds.delimited import Record
from swatchery.feeds.files import FeedFile

MAX_UNPACKED_BYTES = 2**30
MAX_PACKING_RATIO = 100
_ALWAYS_SAFE_BYTES = 2**24
_LAST_ROW = 2**20
_CURRENCY_FORMAT = re.compile(r"\[\$([^\]-]+)|(?<!\[)([$€£¥₹])")


@contextmanager
def open_sheets(file: FeedFile) -> Iterator[dict[str, Iterator[Record]]]:
    """The records of each visible sheet, by its name."""
    import openpyxl  # brings NumPy with it, which text feeds should not wait for

    with file.reading(), file.path.open("rb") as stream:
        with _damage_reported(file), warnings.catch_warnings(action="ignore"):
            _refuse_bombs(file)
            # From a stream, because openpyxl judges a path by its extension.
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
        with closing(book):
            yield {
                sheet.title: _records(sheet, file)
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }


def _refuse_bombs(file: FeedFile) -> None:
    with ZipFile(file.path) as archive:
        if "[Content_Types].xml" not in archive.namelist():
            raise FeedError(
                f"{file.name} is a zip archive but no xlsx workbook; unpack it, or save it as xlsx."
            )
        # zipfile never unpacks more than a member's declared size, so the sum can be trusted.
        unpacked = sum(member.file_size for member in archive.infolist())
    allowed = max(_ALWAYS_SAFE_BYTES, MAX_PACKING_RATIO * file.path.stat().st_size)
    if unpacked > min(allowed, MAX_UNPACKED_BYTES):
        raise FeedError(
            f"{file.name} unpacks to {unpacked // 2**20} MB, which is over 1 GB or over "
            f"{MAX_PACKING_RATIO} times its size, as a zip bomb does. If it is a real sheet, save it as CSV."
        )


@contextmanager
def _damage_reported(file: FeedFile) -> Iterator[None]:
    try:
        yield
    except FeedError:
        raise
    except Exception as error:  # openpyxl lets zip, XML, key and type errors through as they are
        cause = error.__cause__ or error
        raise FeedError(
            f"{file.name} is damaged, cut short or no xlsx workbook ({cause!r:.120}); save it again."
        ) from error


def _records(sheet: Any, file: FeedFile) -> Iterator[Record]:  # noqa: ANN401
    sheet.reset_dimensions()  # many writers state them wrongly
    with _damage_reported(file):
        for number, cells in enumerate(sheet.iter_rows(), 1):
            if number > _LAST_ROW:
                raise FeedError(f"{file.name} has rows past Excel's last; save it again.")
            if cells:
                yield number, [_text(cell) for cell in cells]


def _text(cell: Any) -> str:  # noqa: ANN401
    """What the cell shows, as far as that carries meaning: leading zeros, and a currency."""
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if cell.data_type != "n":
        return str(value).removesuffix(" 00:00:00") if cell.is_date else str(value)
    number, shown_as = f"{value:.15g}", cell.number_format
    if set(shown_as) == {"0"}:
        return number.zfill(len(shown_as))
    sign = _CURRENCY_FORMAT.search(shown_as)
    return f"{number} {sign[1] or sign[2]}" if sign else number
