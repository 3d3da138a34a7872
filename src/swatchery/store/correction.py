"""A person's correction, checked and entered in a dossier."""

from dataclasses import dataclass, replace
from typing import Any

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError
from swatchery.material import Category, Finish, Format
from swatchery.store.dossier import Corrections, Dossier, ShadeEdit
from swatchery.store.pairing import same_photo
from swatchery.store.records import Box, Origin, Provenance, Status, StoredListing
from swatchery.store.settle import settle
from swatchery.store.shades import Slot, plain_shade, settle_shades


@dataclass(frozen=True, slots=True)
class Correction:
    """The arguments of `Catalog.correct`, which documents them."""

    accept: bool = False
    reset: bool = False
    category: Category | str | None = None
    format: Format | str | None = None
    best_image: int | None = None
    shade: int | None = None
    add: bool = False
    delete: bool = False
    color: str | None = None
    finish: Finish | str | None = None
    sparkle_color: str | None = None
    coverage: float | None = None
    box: Box | None = None

    def __post_init__(self) -> None:
        values = self.shade_values
        about_shade = bool(values) or self.add or self.delete
        if (
            not (about_shade or self.accept or self.reset or self.category or self.format)
            and self.best_image is None
        ):
            raise InputError("Nothing to correct: give a value to change, or accept the listing as it is.")
        if self.delete and (values or self.add):
            raise InputError("A shade cannot be deleted and changed at once; do one or the other.")
        if self.add and (self.shade is not None or not (self.color or self.box)):
            raise InputError("To add a shade, give its colour or its box, and no shade number.")
        if (self.best_image is not None or self.reset) and (about_shade or self.accept):
            raise InputError("That reads the shades afresh; correct or accept them after you have seen them.")

    @property
    def shade_values(self) -> dict[str, Any]:
        """The values given for a shade, checked and in their stored form."""
        values: dict[str, Any] = {}
        if self.color is not None:
            values["color"] = normalize_hex(self.color)
        if self.finish is not None:
            values["finish"] = Finish(self.finish)
        if self.sparkle_color is not None:
            is_none = self.sparkle_color.strip().lower() in ("", "none")
            values["sparkle_color"] = "" if is_none else normalize_hex(self.sparkle_color)
        if self.coverage is not None:
            if not 0 <= self.coverage <= 1:
                raise InputError(f"Coverage is {self.coverage}; give a number from 0 (clear) to 1 (opaque).")
            values["coverage"] = float(self.coverage)
        if (box := self.box) is not None:
            if len(box) != 4 or not (0 <= box[0] < box[2] <= 1 and 0 <= box[1] < box[3] <= 1):
                raise InputError(
                    f"{box} is not a box; give left, top, right, bottom as fractions from 0 to 1."
                )
            values["box"] = tuple(map(float, box))
        return values


def enter(dossier: Dossier, correction: Correction, box_color: str | None = None) -> Dossier:
    """`dossier` with the correction in it. `box_color` is the colour measured inside the correction's box."""
    if correction.reset:
        dossier = replace(dossier, corrections=None)
    fixed = dossier.corrections or Corrections()
    if correction.category:
        fixed = replace(fixed, category=Category(correction.category))
    if correction.format:
        fixed = replace(fixed, format=Format(correction.format))
    if correction.best_image is not None:
        _check_index(correction.best_image, len(dossier.photos), "image", dossier)
        fixed = replace(fixed, photo=dossier.photos[correction.best_image], accepted=False)
    if fixed != Corrections():
        dossier = replace(dossier, corrections=fixed)
    if correction.shade_values or correction.delete:
        dossier = _edit_shade(dossier, correction, box_color)
    return _accept(dossier) if correction.accept else dossier


def require_supported(dossier: Dossier) -> None:
    if dossier.screened_out:
        raise InputError(f"{dossier.sku} is marked unsupported; if it is makeup, give its category too.")


def _edit_shade(dossier: Dossier, correction: Correction, box_color: str | None) -> Dossier:
    require_supported(dossier)
    listing = settle(dossier)
    slots = settle_shades(dossier, listing.category, listing.format)
    values = correction.shade_values
    if correction.box:
        values["box_color"] = box_color
    if correction.add:
        color = values.get("color") or values["box_color"]
        base = plain_shade(
            color, Provenance(Origin.CORRECTED, 1.0), dossier, listing.category, listing.format
        )
        nothing_found = not (slots or dossier.statement.colors or (dossier.reading and dossier.reading.pans))
        return _with_edits(dossier, [], [ShadeEdit(base, dossier.shown_photo, nothing_found, True, **values)])
    if not slots:
        raise InputError(f"{dossier.sku} has no shade to correct; add one instead.")
    if correction.shade is None and len(slots) > 1:
        raise InputError(f"{dossier.sku} has {len(slots)} shades; say which one.")
    _check_index(correction.shade or 0, len(slots), "shade", dossier)
    slot = slots[correction.shade or 0]
    if correction.delete and slot.edit and slot.edit.added and slot.base.origins == slot.edit.base.origins:
        return _with_edits(dossier, [slot], [])
    edit = replace(_edit_of(slot, dossier, len(slots) == 1), deleted=correction.delete, **values)
    return _with_edits(dossier, [slot], [edit])


def _accept(dossier: Dossier) -> Dossier:
    listing = settle(dossier)
    if listing.status is Status.FAILED:
        raise InputError(f"{dossier.sku} has not been read, so there is nothing to accept. {listing.reason}")
    require_supported(dossier)  # to accept that it has no shades would hide them once its title is mended
    slots = settle_shades(dossier, listing.category, listing.format) if listing.shades else []
    edits = [
        replace(
            _edit_of(slot, dossier, len(slots) == 1),
            color=slot.shade.color,
            finish=slot.shade.finish,
            sparkle_color=slot.shade.sparkle_color or "",
            box=slot.shade.box,
        )
        for slot in slots
    ]
    dossier = _with_edits(dossier, slots, edits)
    return replace(dossier, corrections=_accepted(dossier, listing))


def _accepted(dossier: Dossier, listing: StoredListing) -> Corrections:
    fixed = replace(dossier.corrections or Corrections(), accepted=True)
    if listing.status is not Status.OK:
        return fixed
    return replace(fixed, category=listing.category, format=listing.format, photo=dossier.shown_photo)


def _edit_of(slot: Slot, dossier: Dossier, alone: bool) -> ShadeEdit:
    """The slot's edit so far, tied to the shade and photo that the person has before them now."""
    photo = dossier.shown_photo
    if slot.edit is None:
        return ShadeEdit(slot.base, photo, alone)
    box = slot.edit.box if same_photo(slot.edit.photo, photo) else None
    return replace(slot.edit, base=slot.base, photo=photo, box=box)


def _with_edits(dossier: Dossier, superseded: list[Slot], edits: list[ShadeEdit]) -> Dossier:
    fixed = dossier.corrections or Corrections()
    gone = {id(slot.edit) for slot in superseded}
    kept = [edit for edit in fixed.shades if id(edit) not in gone]
    photo = dossier.reading.photo if dossier.reading else None
    seen_photo, seen_colors = photo.digest if photo else None, dossier.statement.colors
    fixed = replace(fixed, shades=(*kept, *edits), seen_photo=seen_photo, seen_colors=seen_colors)
    return replace(dossier, corrections=fixed)


def _check_index(index: int, count: int, noun: str, dossier: Dossier) -> None:
    if not 0 <= index < count:
        raise InputError(f"{dossier.sku} has no such {noun}; it has {count}.")
