"""Settles a listing's shades: measured pans, overlaid by stated colours, overlaid by corrections."""

from dataclasses import dataclass, replace
from typing import Any

from swatchery.material import Category, Finish, Format
from swatchery.store.dossier import Dossier, Pan, Photo, ShadeEdit
from swatchery.store.pairing import color_distances, overlap, pair_edits, pair_off, same_photo
from swatchery.store.records import Box, Origin, Provenance, StoredShade
from swatchery.words import default_coverage, default_finish

BOX_READER = "box-median"
"""Stands for the model's version where a colour was measured inside a person's box."""
_SMOOTH = (Finish.MATTE, Finish.SATIN, Finish.GLOSS)
_DUPLICATE_IOU = 0.5


@dataclass(frozen=True, slots=True)
class Slot:
    """A settled shade, with what it was settled from."""

    shade: StoredShade
    base: StoredShade
    edit: ShadeEdit | None = None


def overrule(earlier: Provenance | None, origin: Origin) -> Provenance:
    """A certain value's provenance, which keeps what was measured beside it."""
    return replace(earlier, origin=origin, confidence=1.0) if earlier else Provenance(origin, 1.0)


def settle_shades(dossier: Dossier, category: Category | None, format: Format | None) -> list[Slot]:
    """In reading order, or in the feed's order where it states the colours."""
    found = _found(dossier, category, format)
    if dossier.corrections is None:
        return [Slot(shade, shade) for shade in found]

    photo, edits = dossier.shown_photo, dossier.corrections.shades
    pairs = pair_edits(edits, found, photo)
    edit_of = {shade: edits[edit] for edit, shade in pairs.items()}
    drawn = [edit.box for edit in edits if edit.box and not edit.deleted and same_photo(edit.photo, photo)]
    slots = []
    for index, shade in enumerate(found):
        if edit := edit_of.get(index):
            slots.append(Slot(_edited(shade, edit, photo), shade, edit))
        elif not dossier.corrections.accepted and not _is_covered(shade, drawn):
            slots.append(Slot(shade, shade))
    for index, edit in enumerate(edits):
        if index not in pairs:
            base = edit.base if same_photo(edit.photo, photo) else _without_box(edit.base)
            slot = Slot(_edited(base, edit, photo), base, edit)
            later = (place for place, other in enumerate(slots) if _reads_before(slot.shade, other.shade))
            slots.insert(next(later, len(slots)), slot)
    return [slot for slot in slots if not (slot.edit and slot.edit.deleted)]


def plain_shade(
    color: str, origin: Provenance, dossier: Dossier, category: Category | None, format: Format | None
) -> StoredShade:
    """A shade of which only the colour is known, with the rest from words and defaults."""
    claim = dossier.statement.finish
    if claim:
        finish, source = claim.value, Provenance(claim.origin, claim.confidence)
    else:
        finish = default_finish(category, format) if category else Finish.MATTE
        source = Provenance(Origin.DEFAULT)
    coverage, coverage_source = _coverage(dossier, category, format)
    origins = {"color": origin, "finish": source, "coverage": coverage_source}
    return StoredShade(color, finish, None, coverage, None, 1.0, origins)


def _found(dossier: Dossier, category: Category | None, format: Format | None) -> list[StoredShade]:
    pans = dossier.reading.pans if dossier.reading else ()
    measured = [_measured(pan, dossier, category, format) for pan in pans]
    colors = dossier.statement.colors
    if not colors:
        return measured
    distances = color_distances(colors, [shade.color for shade in measured])
    pairs = pair_off((cost, i, j) for i, row in enumerate(distances) for j, cost in enumerate(row))
    return [
        _set(measured[pairs[index]], Origin.STATED, color=color)
        if index in pairs
        else plain_shade(color, Provenance(Origin.STATED, 1.0), dossier, category, format)
        for index, color in enumerate(colors)
    ]


def _measured(pan: Pan, dossier: Dossier, category: Category | None, format: Format | None) -> StoredShade:
    assert dossier.reading
    material, version = pan.material, dossier.reading.model_version
    coverage, coverage_source = _coverage(dossier, category, format)
    origins = {
        "color": Provenance(Origin.MEASURED, pan.color_confidence, material.color, version),
        "finish": Provenance(Origin.MEASURED, pan.finish_confidence, material.finish.value, version),
        "coverage": coverage_source,
        "box": Provenance(Origin.MEASURED, dossier.reading.count_confidence, pan.box, version),
    }
    if material.sparkle_color:
        origins["sparkle_color"] = replace(origins["finish"], measured=material.sparkle_color)
    shade = StoredShade(
        material.color, material.finish, material.sparkle_color, coverage, pan.box, pan.confidence, origins
    )
    claim = dossier.statement.finish
    return (
        _set(shade, Origin.STATED, finish=claim.value) if claim and claim.origin is Origin.STATED else shade
    )


def _coverage(dossier: Dossier, category: Category | None, format: Format | None) -> tuple[float, Provenance]:
    if dossier.statement.coverage is not None:
        return dossier.statement.coverage, Provenance(Origin.WORDS)
    return default_coverage(category, format) if category else 1.0, Provenance(Origin.DEFAULT)


def _edited(shade: StoredShade, edit: ShadeEdit, photo: Photo | None) -> StoredShade:
    if edit.box_color and shade.origins["color"].origin is not Origin.STATED:
        source = Provenance(Origin.MEASURED, None, edit.box_color, BOX_READER)
        shade = replace(shade, color=edit.box_color, origins=shade.origins | {"color": source})
    box = edit.box if same_photo(edit.photo, photo) else None
    wanted = {"color": edit.color, "finish": edit.finish, "coverage": edit.coverage, "box": box}
    values: dict[str, Any] = {name: value for name, value in wanted.items() if value is not None}
    if edit.sparkle_color is not None:
        values["sparkle_color"] = edit.sparkle_color or None
    return _set(shade, Origin.CORRECTED, **values)


def _set(shade: StoredShade, origin: Origin, **values: Any) -> StoredShade:  # noqa: ANN401
    """Overrule some values, and with them the doubt that the model had about them."""
    if values.get("finish") in _SMOOTH and shade.sparkle_color:
        values.setdefault("sparkle_color", None)
    origins = shade.origins | {name: overrule(shade.origins.get(name), origin) for name in values}
    confidence = shade.confidence
    if "color" in values or "finish" in values:
        color, finish = (origins[name].confidence for name in ("color", "finish"))
        confidence = max(confidence, (1 if color is None else color) * (1 if finish is None else finish))
    return replace(shade, origins=origins, confidence=confidence, **values)


def _without_box(shade: StoredShade) -> StoredShade:
    origins = {name: source for name, source in shade.origins.items() if name != "box"}
    return replace(shade, origins=origins, box=None)


def _is_covered(shade: StoredShade, drawn: list[Box]) -> bool:
    return any(shade.box and overlap(shade.box, box) >= _DUPLICATE_IOU for box in drawn)


def _reads_before(shade: StoredShade, other: StoredShade) -> bool:
    if shade.box is None or other.box is None:
        return False
    middle = (shade.box[1] + shade.box[3]) / 2
    return middle < other.box[1] or (middle <= other.box[3] and shade.box[0] < other.box[0])
