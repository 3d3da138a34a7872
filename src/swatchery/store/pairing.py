"""Knowing a shade again in another reading, whatever order its pans were found in."""

from collections.abc import Iterable, Sequence

from swatchery.store.dossier import Photo, ShadeEdit
from swatchery.store.records import Box, Origin, StoredShade

SAME_PAN_IOU = 0.3
SAME_COLOR_DELTA_E = 10.0


def overlap(a: Box, b: Box) -> float:
    """Intersection over union. In plain Python, so that a re-run that reads no photo needs no NumPy."""
    shared = max(0.0, min(a[2], b[2]) - max(a[0], b[0])) * max(0.0, min(a[3], b[3]) - max(a[1], b[1]))
    return shared and shared / ((a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared)


def color_distances(first: Sequence[str], second: Sequence[str]) -> list[list[float]]:
    """ΔE76, a row for each of `first`."""
    if not first or not second:
        return [[] for _ in first]
    from swatchery.color.difference import delta_e76
    from swatchery.color.spaces import hex_to_lab

    distances: list[list[float]] = delta_e76(hex_to_lab(first)[:, None], hex_to_lab(second)).tolist()
    return distances


def pair_off(costs: Iterable[tuple[float, int, int]]) -> dict[int, int]:
    """Left index to right index, cheapest pairs first, using each side once."""
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for _, left, right in sorted(costs):
        if left not in pairs and right not in taken:
            pairs[left] = right
            taken.add(right)
    return pairs


def same_photo(a: Photo | None, b: Photo | None) -> bool:
    return a is not None and b is not None and a.digest == b.digest


def pair_edits(
    edits: Sequence[ShadeEdit], shades: Sequence[StoredShade], photo: Photo | None
) -> dict[int, int]:
    """Which of `shades`, found in `photo`, each edit is about. An edit that fits none is left out."""
    distances = color_distances([edit.base.color for edit in edits], [shade.color for shade in shades])
    return pair_off(
        (cost, left, right)
        for left, edit in enumerate(edits)
        for right, shade in enumerate(shades)
        if (cost := _cost(edit, shade, photo, distances[left][right], len(shades) == 1)) is not None
    )


def _cost(
    edit: ShadeEdit, shade: StoredShade, photo: Photo | None, delta_e: float, alone: bool
) -> float | None:
    """In tiers of 100: the same stated colour, the same place, a like colour, the only shade there is."""
    if delta_e == 0 and edit.base.origins["color"].origin is Origin.STATED:
        return 0
    boxes = [box for box in (edit.base.box, edit.box) if box]
    fit = max((overlap(box, shade.box) for box in boxes), default=0) if shade.box else 0
    if boxes and shade.box and same_photo(edit.photo, photo):
        if fit >= SAME_PAN_IOU:
            return 101 - fit
    # A shade added with no box is known to be an extra one, however like its neighbours it looks.
    elif delta_e <= SAME_COLOR_DELTA_E and (boxes or not edit.added):
        return 205 + delta_e - 5 * fit
    return 300 if alone and edit.alone else None
