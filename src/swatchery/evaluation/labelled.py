"""A labelled set: photos and what is true of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError
from swatchery.evaluation.rows import ListingRow, PaletteRow, PanRow, Row, ShadeRow, located, read_rows
from swatchery.evaluation.split import brand_group, is_held_out
from swatchery.extract.result import Box
from swatchery.material import Finish, Format, Vocabulary
from swatchery.words import read_words


class Kind(Vocabulary):
    SINGLE = "single"
    PALETTE = "palette"
    NEGATIVE = "negative"
    """It shows no shade."""


@dataclass(frozen=True, slots=True)
class TrueShade:
    """None is unlabelled."""

    box: Box | None = None
    color: str | None = None
    finish: Finish | None = None
    sparkle_color: str | None = None


@dataclass(frozen=True, slots=True)
class Case:
    """One labelled photo."""

    id: str
    place: str
    """The file and line that describe it."""
    image: Path | bytes
    kind: Kind
    category: str = ""
    brand: str = ""
    shades: tuple[TrueShade, ...] = ()
    """Empty for a negative, and for a palette that was only counted."""
    count: int | None = None
    """None unless it is exact."""
    format: Format | None = None
    label: str = ""
    """How a single shade's colour was labelled."""
    hard: bool = False
    tags: tuple[str, ...] = ()

    @property
    def boxes(self) -> list[Box]:
        return [shade.box for shade in self.shades if shade.box]


@dataclass(frozen=True, slots=True)
class Gallery:
    """A listing's photos, and which would do as its best image."""

    id: str
    place: str
    images: tuple[Path, ...]
    acceptable: frozenset[Path]
    category: str
    brand: str


@dataclass(frozen=True, slots=True)
class LabelledSet:
    cases: tuple[Case, ...]
    galleries: tuple[Gallery, ...]


def read_set(folder: Path, *, held_out: bool = False) -> LabelledSet:
    """With `held_out`, only the brands and shops that the recipes leave out of training."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder; name the one that holds the labelled set.")
    cases: dict[str, Case] = {}
    unwanted = set()
    for case, field, group in (*_singles(folder), *_palettes(folder)):
        with located(case.place):
            if case.id in cases:
                raise InputError(
                    f"{case.id!r} is already used at {cases[case.id].place}; give each its own id."
                )
            cases[case.id] = case
            if held_out and not _left_out_of_training(field, group):
                unwanted.add(case.id)
    _add_finishes(folder, cases)
    galleries = []
    for place, row in _rows(folder / "listings.jsonl", ListingRow):
        with located(place):
            if not held_out or _left_out_of_training("brand", row.brand):
                galleries.append(_gallery(folder, place, row))
    kept = tuple(case for case in cases.values() if case.id not in unwanted)
    if not kept and not galleries:
        raise InputError(
            f"No row of {folder} is from a held-out brand or shop; score the whole set instead."
            if cases and held_out
            else f"{folder} has no row to score in shades.jsonl, palettes.jsonl or listings.jsonl; "
            "see docs/evaluate.md for the layout."
        )
    return LabelledSet(kept, tuple(galleries))


def _rows(path: Path, kind: type[Row]) -> Iterator[tuple[str, Row]]:
    return read_rows(path, kind) if path.exists() else iter(())


def _left_out_of_training(field: str, group: str) -> bool:
    if not group:
        raise InputError(f"Without a `{field}` it cannot be told whether this row is held out; add one.")
    return is_held_out(brand_group(group) if field == "brand" else group)


def _singles(folder: Path) -> Iterator[tuple[Case, str, str]]:
    for place, row in _rows(folder / "shades.jsonl", ShadeRow):
        with located(place):
            shade = TrueShade(
                color=normalize_hex(row.hex) if row.hex else None,
                finish=Finish(row.finish) if row.finish else None,
            )
            case = replace(_case(folder, place, row), shades=(shade,), count=1, label=row.label)
        yield case, "brand", row.brand


def _palettes(folder: Path) -> Iterator[tuple[Case, str, str]]:
    for place, row in _rows(folder / "palettes.jsonl", PaletteRow):
        with located(place):
            count, boxes = _count(row), row.boxes or []
            for box in boxes:
                if not (0 <= box[0] < box[2] <= 1 and 0 <= box[1] < box[3] <= 1):
                    raise InputError(
                        f"{list(box)} is not a box; give left, top, right, bottom as fractions from 0 to 1."
                    )
            case = replace(
                _case(folder, place, row),
                kind=Kind.PALETTE if count else Kind.NEGATIVE,
                shades=tuple(TrueShade(box) for box in boxes),
                count=count if row.count_exact else None,
                hard=row.hard,
                tags=row.tags,
            )
        yield case, "source", row.source


def _count(row: PaletteRow) -> int:
    if row.shade_count is None:
        if row.boxes is None:
            raise InputError("Give `boxes` or `shade_count`; a count of 0 marks a photo that shows no shade.")
        return len(row.boxes)
    if row.boxes and len(row.boxes) != row.shade_count:
        raise InputError(
            f"`shade_count` is {row.shade_count} but `boxes` holds {len(row.boxes)}; box every pan, or none."
        )
    return row.shade_count


def _case(folder: Path, place: str, row: ShadeRow | PaletteRow) -> Case:
    return Case(
        id=row.image if row.id is None else str(row.id),
        place=place,
        image=_photo(folder, row.image),
        kind=Kind.SINGLE,
        category=_bare_category(row.category),
        brand=row.brand.strip(),
        format=Format(row.format) if row.format else None,
    )


def _add_finishes(folder: Path, cases: dict[str, Case]) -> None:
    for place, row in _rows(folder / "pans.jsonl", PanRow):
        with located(place):
            case = cases.get(str(row.from_image))
            if case is None:
                raise InputError(f"palettes.jsonl has no row with the id {row.from_image!r}; add it there.")
            if row.box_index >= len(case.boxes):
                raise InputError(
                    f"{case.id!r} has {len(case.boxes)} boxes; give a `box_index`, counting from 0."
                )
            shades = list(case.shades)
            if shades[row.box_index].finish:
                raise InputError("An earlier line gives this pan's finish; keep one of the two.")
            finish = Finish(row.finish) if row.finish else None
            shades[row.box_index] = replace(shades[row.box_index], finish=finish)
            cases[case.id] = replace(case, shades=tuple(shades))


def _gallery(folder: Path, place: str, row: ListingRow) -> Gallery:
    images = tuple(_photo(folder, image) for image in row.images)
    if not row.acceptable or max(row.acceptable) >= len(images):
        raise InputError(f"`acceptable` must name one or more of the {len(images)} images, counting from 0.")
    acceptable = frozenset(images[index] for index in row.acceptable)
    name = row.images[0] if row.id is None else str(row.id)
    return Gallery(name, place, images, acceptable, _bare_category(row.category), row.brand.strip())


def _photo(folder: Path, name: str) -> Path:
    path = folder / name.replace("\\", "/")
    if not path.is_file():
        raise InputError(f"There is no photo at {str(path)!r}; paths start from the set's folder.")
    return path


def _bare_category(text: str) -> str:
    """A shop's "Matte liquid lipstick" would give away the finish and format."""
    words = read_words("", product_type=text)
    if words.unsupported:
        raise InputError(f"Swatchery does not read the category {text!r}; correct it, or remove the row.")
    if words.category:
        return words.category.value
    return "" if words.format or words.finishes or words.count else text.strip().lower()
