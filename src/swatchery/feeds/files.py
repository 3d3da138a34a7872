"""Opening a feed's file, whatever its extension claims."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import TextIO

import chardet

from swatchery.errors import FeedError

MAX_FILE_BYTES = 8 * 2**30
MAX_RECORD_CHARACTERS = 2**24

_BLOCK = 2**18
_COMMENT = re.compile(r"\A(?:(?:#|//|```).*\n)+(?=[{\[<])")
# What spreadsheets and shop software really write. Rarer code pages would only win by accident.
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1256", "cp932", "cp949", "gb18030"),
]
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file; save it as plain .xlsx or CSV",
    b"\x1f\x8b": "compressed with gzip; unpack it first",
    b"%PDF": "a PDF; export the products as CSV or xlsx",
    b"\xff\xd8\xff": "a photo; give the folder that holds it",
    b"\x89PNG": "a photo; give the folder that holds it",
}


class Syntax(Enum):
    DELIMITED = auto()
    WORKBOOK = auto()
    JSON = auto()
    XML = auto()


class FeedFile:
    """A file with its syntax and encoding, both judged from its content."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.name
        with self.reading():
            if path.exists() and not path.is_file():
                raise FeedError(f"{path} is not an ordinary file; save the table to a file and give that.")
            if path.stat().st_size > MAX_FILE_BYTES:
                raise FeedError(f"{self.name} is larger than {MAX_FILE_BYTES // 2**30} GB; split it.")
            with path.open("rb") as file:
                signature = file.read(4)
        for start, problem in _UNREADABLE.items():
            if signature.startswith(start):
                raise FeedError(f"{self.name} is {problem}.")
        self.syntax = Syntax.WORKBOOK
        if signature != b"PK\x03\x04":
            self._encoding = self._find_encoding()
            self.syntax = self._find_syntax()

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise FeedError(f"Cannot read {self.path}: {error.strerror}. Check the path.") from error

    @contextmanager
    def text(self) -> Iterator[TextIO]:
        with self.reading(), self.path.open(encoding=self._encoding, errors="replace", newline="") as file:
            yield file

    def lines(self) -> Iterator[str]:
        with self.text() as file:
            while line := file.readline(MAX_RECORD_CHARACTERS):
                if len(line) == MAX_RECORD_CHARACTERS:
                    raise FeedError(f"{self.name} has a line of over 16 million characters; export it again.")
                yield line

    def _find_encoding(self) -> str:
        # A feed may not fit in memory, so the sample is the first block that is not plain ASCII.
        with self.reading(), self.path.open("rb") as file:
            while (sample := file.read(_BLOCK)) and sample.isascii() and b"\0" not in sample:
                pass
            while not sample[-2:].isascii() and len(sample) < 2 * _BLOCK and (rest := file.read(2)):
                sample += rest  # never end inside a character
        encoding = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=2 * _BLOCK)["encoding"]
        if encoding is None:
            raise FeedError(f"{self.name} is not text or an xlsx workbook; save it as CSV in UTF-8.")
        return encoding

    def _find_syntax(self) -> Syntax:
        with self.text() as file:
            opening = _COMMENT.sub("", file.read(4096).replace("\ufeff", ""))
            start = "".join(opening.split())[:2]
            if not opening.strip() and not file.read(1):
                raise FeedError(f"{self.name} is empty; export it again.")
        if start.startswith("<"):
            return Syntax.XML
        return Syntax.JSON if start.startswith("{") or start in ("[{", "[]", "[[", "[") else Syntax.DELIMITED
