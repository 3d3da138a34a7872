"""Corrections, with the measuring that some of them call for."""

from dataclasses import replace

from swatchery.errors import ImageError, InputError
from swatchery.ingest.examine import Examiner, Reader
from swatchery.ingest.photos import Fetcher
from swatchery.store.correction import Correction, enter
from swatchery.store.dossier import Dossier
from swatchery.store.records import Box, StoredListing
from swatchery.store.store import HEADS, Store


def revise(
    store: Store, sku: str, correction: Correction, fetcher: Fetcher, reader: Reader | None = None
) -> StoredListing:
    dossier = store.dossier(sku)
    box_color = None
    if correction.box:
        if dossier.shown_photo is None:
            raise InputError(f"{sku} has no best image to draw a box on; choose one first.")
        if not correction.color:
            box_color = color_inside(fetcher.read(dossier.shown_photo), correction.box)
    if correction.best_image is not None:
        return _choose_image(store, enter(dossier, correction), correction, fetcher, reader)

    dossier, listing = store.amend(sku, lambda current: enter(current, correction, box_color))
    if (correction.category or correction.reset) and dossier.photos and not dossier.screened_out:
        examined = Examiner(fetcher, reader=reader, heads=store.model(HEADS))(dossier)
        listing = store.amend(sku, lambda current: _with_reading(current, examined.dossier))[1]
    return listing


def color_inside(photo: bytes, box: Box) -> str:
    """The median of the box's central half, which leaves out a pan's rim."""
    import numpy as np

    from swatchery.color.spaces import lab_to_hex, rgb_to_lab
    from swatchery.images.load import load_image

    picture = load_image(photo, at_least=1024)
    height, width = picture.rgb.shape[:2]

    def middle(start: float, end: float, size: int) -> slice:
        first = int((3 * start + end) / 4 * size)
        return slice(first, max(first + 1, round((start + 3 * end) / 4 * size)))

    window = middle(box[1], box[3], height), middle(box[0], box[2], width)
    pixels = picture.rgb[window].reshape(-1, 3)
    if picture.alpha is not None:
        pixels = pixels[picture.alpha[window].ravel() > 250]
    if not len(pixels):
        raise InputError("The photo is transparent inside that box; move the box, or give the colour.")
    return lab_to_hex(np.median(rgb_to_lab(pixels), axis=0))


def _choose_image(
    store: Store, wanted: Dossier, correction: Correction, fetcher: Fetcher, reader: Reader | None
) -> StoredListing:
    """Reads the photo first, so that a choice that cannot be read changes nothing."""
    if wanted.screened_out:
        raise InputError(f"{wanted.sku} is marked unsupported; if it is makeup, give its category too.")
    read = Examiner(fetcher, reader=reader, heads=store.model(HEADS))(wanted).dossier
    if read.shown_photo is None or read.shown_photo != read.pinned_photo:
        raise ImageError(f"That photo cannot be read, so nothing was changed. {read.failure or ''}".strip())
    return store.amend(wanted.sku, lambda current: enter(_with_reading(current, read), correction))[1]


def _with_reading(current: Dossier, examined: Dossier) -> Dossier:
    """If an ingest has changed the listing meanwhile, its evidence stands until the next ingest."""
    if current.statement != examined.statement:
        return current
    return replace(current, photos=examined.photos, reading=examined.reading, failure=examined.failure)
