"""The JSON Lines files of a labelled set, as docs/evaluate.md lays them out. Unknown fields are ignored."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from swatchery.errors import ImageError, InputError

Row = TypeVar("Row")
Name = str | int
Count = Annotated[int, msgspec.Meta(ge=0)]


@dataclass(frozen=True, slots=True)
class ShadeRow:
    image: str
    id: Name | None = None
    hex: str | None = None
    label: str = "unspecified"
    finish: str | None = None
    format: str | None = None
    category: str = ""
    brand: str = ""


@dataclass(frozen=True, slots=True)
class ListingRow:
    images: list[str]
    acceptable: list[Count]
    id: Name | None = None
    category: str = ""
    brand: str = ""


@dataclass(frozen=True, slots=True)
class PaletteRow:
    image: str
    id: Name | None = None
    boxes: list[tuple[float, float, float, float]] | None = None
    shade_count: Count | None = None
    count_exact: bool = True
    hard: bool = False
    tags: tuple[str, ...] = ()
    format: str | None = None
    category: str = "eyeshadow"
    brand: str = ""
    source: str = ""


@dataclass(frozen=True, slots=True)
class PanRow:
    from_image: Name
    box_index: Count
    finish: str | None = None


@dataclass(frozen=True, slots=True)
class LabellerRow:
    """A row of shades.jsonl, palettes.jsonl or pans.jsonl is one of these too."""

    from_image: Name | None = None
    id: Name | None = None
    image: str | None = None
    box_index: Count | None = None
    hex: str | None = None
    finish: str | None = None
    format: str | None = None


@contextmanager
def located(place: str) -> Iterator[None]:
    """Puts the file and line before any complaint about a row."""
    try:
        yield
    except (InputError, ImageError) as error:
        raise type(error)(f"{place}: {error}") from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"{place}: This is not JSON ({error.msg} at column {error.colno}); write one object a line."
        ) from None
    except msgspec.ValidationError as error:
        raise InputError(f"{place}: {error}. See docs/evaluate.md for the fields.") from None


def read_rows(path: Path, kind: type[Row]) -> Iterator[tuple[str, Row]]:
    """Each row with its file and line. A null or empty value counts as left out."""
    content = path.read_bytes()
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not Unicode text; save it as UTF-8.") from None
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if not line.strip():
            continue
        with located(place := f"{path}, line {number}"):
            fields = json.loads(line)
            if isinstance(fields, dict):
                fields = {name: value for name, value in fields.items() if value not in (None, "")}
            row = msgspec.convert(fields, kind, strict=False)
        yield place, row
