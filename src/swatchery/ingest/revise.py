"""Corrections, with the measuring that some of them call for."""

from dataclasses import replace

from swatchery.errors import ImageError, InputError
from swatchery.ingest.examine import Examiner, Reader
from swatchery.ingest.photos import Fetcher
from swatchery.store.correction import Correction, enter, require_supported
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
    """Measured as a pan is."""
    import numpy as np

    from swatchery.color.spaces import lab_to_hex
    from swatchery.extract.color import read_pan
    from swatchery.extract.framing import crop, scaled
    from swatchery.images.load import load_image

    picture = load_image(photo, at_least=1024)
    if picture.alpha is not None and crop(picture.alpha, scaled(box, 0.5)).max() < 255:
        raise InputError("The photo is transparent inside that box; move the box, or give the colour.")
    return lab_to_hex(read_pan(picture, np.array(box)).lab)


def _choose_image(
    store: Store, wanted: Dossier, correction: Correction, fetcher: Fetcher, reader: Reader | None
) -> StoredListing:
    """Reads the photo first, so that a choice that cannot be read changes nothing."""
    require_supported(wanted)
    read = Examiner(fetcher, reader=reader, heads=store.model(HEADS))(wanted).dossier
    if read.shown_photo is None or read.shown_photo != read.pinned_photo:
        raise ImageError(f"That photo cannot be read, so nothing was changed. {read.failure or ''}".strip())
    return store.amend(wanted.sku, lambda current: enter(_with_reading(current, read), correction))[1]


def _with_reading(current: Dossier, examined: Dossier) -> Dossier:
    """If an ingest has changed the listing meanwhile, its evidence stands until the next ingest."""
    if current.statement != examined.statement:
        return current
    return replace(current, photos=examined.photos, reading=examined.reading, failure=examined.failure)
