"""From a dossier to the listing that users see. Pure, so it can be settled again at any time."""

from swatchery.store.dossier import Claim, Corrections, Dossier, Reading, T
from swatchery.store.pairing import color_distances
from swatchery.store.records import Flag, Origin, Provenance, Status, StoredListing, StoredShade
from swatchery.store.shades import overrule, settle_shades

FAR_DELTA_E = 20.0
"""Two sources' colours for one shade differ by about 7 as a rule; this far apart, one of them is wrong."""
AWAITING_PHOTOS = "Its photos have not been fetched yet; ingest the feed again with downloads on."
_NOTHING_READ = Reading("", "", Status.FAILED)
_NO_CORRECTIONS = Corrections()


def settle(dossier: Dossier) -> StoredListing:
    said = dossier.statement
    fixed = dossier.corrections or _NO_CORRECTIONS
    read = dossier.reading or _NOTHING_READ
    category, category_source = _best(
        fixed.category, said.category, read.category, read.category_confidence, read
    )
    format, format_source = _best(fixed.format, said.format, read.format, read.format_confidence, read)
    # The reader takes the category from the words wherever they give one, and a photo has no say then.
    if not fixed.category and said.category == Claim(category, Origin.WORDS):
        category_source = Provenance(Origin.WORDS)
    shades = (
        () if dossier.screened_out else tuple(slot.shade for slot in settle_shades(dossier, category, format))
    )
    status, reason = _status(dossier, shades)
    photo = dossier.shown_photo
    best_image, image_source = _best_image(dossier)
    sources = {"category": category_source, "format": format_source, "best_image": image_source}
    origins = {name: source for name, source in sources.items() if source}
    return StoredListing(
        sku=dossier.sku,
        title=said.title,
        brand=said.brand,
        category=category,
        status=status,
        reason=reason,
        format=format,
        shades=shades,
        shade_name=said.shade_name,
        product_id=said.product_id or dossier.sku,
        price=said.price,
        currency=said.currency,
        in_stock=said.in_stock,
        link=said.link,
        stated_sku=said.stated_sku,
        published=said.published,
        images=tuple(each.ref for each in dossier.photos),
        best_image=best_image,
        image=photo.location if photo else None,
        confidence=_confidence(dossier, shades, origins),
        flags=_flags(dossier, shades),
        accepted=fixed.accepted,
        awaiting_photos=_awaits_photos(dossier),
        model_version=read.model_version or None,
        origins=origins,
    )


def _best(
    corrected: T | None, claim: Claim[T] | None, measured: T | None, confidence: float, reading: Reading
) -> tuple[T | None, Provenance | None]:
    seen = Provenance(Origin.MEASURED, confidence, str(measured), reading.model_version) if measured else None
    if corrected:
        return corrected, overrule(seen, Origin.CORRECTED)
    if claim and claim.origin is Origin.STATED:
        return claim.value, overrule(seen, Origin.STATED)
    if claim and not measured:
        return claim.value, Provenance(claim.origin, claim.confidence)
    return measured, seen


def _best_image(dossier: Dossier) -> tuple[int | None, Provenance | None]:
    photo, reading = dossier.shown_photo, dossier.reading
    if reading is None or photo not in dossier.photos:
        return None, None
    digests = [each.digest for each in dossier.photos]
    preferred = (
        digests.index(reading.preferred) if reading.preferred and reading.preferred in digests else None
    )
    source = Provenance(Origin.MEASURED, None, preferred, reading.model_version)
    chosen = dossier.corrections and dossier.corrections.photo
    if chosen and dossier.current(chosen) == photo:
        source = overrule(source, Origin.CORRECTED)
    return dossier.photos.index(photo), source


def _awaits_photos(dossier: Dossier) -> bool:
    return bool(dossier.photos) and not (dossier.reading or dossier.failure or dossier.screened_out)


def _status(dossier: Dossier, shades: tuple[StoredShade, ...]) -> tuple[Status, str | None]:
    if dossier.screened_out:
        return Status.UNSUPPORTED, dossier.screened_out
    if shades:
        return Status.OK, None
    if dossier.reading and dossier.reading.status is not Status.OK:
        return dossier.reading.status, dossier.reading.reason
    if dossier.reading or dossier.statement.colors:
        return Status.NO_SHADE, "A correction says that it has no shade."
    if dossier.photos:
        return Status.FAILED, dossier.failure or AWAITING_PHOTOS
    return Status.NO_SHADE, "The feed gives it neither a photo of its own nor a colour."


def _confidence(
    dossier: Dossier, shades: tuple[StoredShade, ...], origins: dict[str, Provenance]
) -> float | None:
    """The model's own confidence, raised by the share of its doubt that a feed or a person has settled."""
    reading = dossier.reading
    if reading is None or dossier.screened_out:
        return None
    if dossier.corrections and dossier.corrections.accepted:
        return 1.0
    if not reading.pans:
        return 1.0 if shades else reading.confidence
    sources = [
        origins.get("format"),
        *(shade.origins[name] for shade in shades for name in ("color", "finish")),
    ]
    left = sum(1 - source.confidence for source in sources if source and source.confidence is not None)
    left += 0 if dossier.statement.colors else 1 - reading.count_confidence
    whole = 1 - reading.count_confidence + (1 - reading.format_confidence if reading.format else 0)
    whole += sum(2 - pan.color_confidence - pan.finish_confidence for pan in reading.pans)
    return round(1 - (1 - reading.confidence) * (min(1, left / whole) if whole else 1), 4)


def _flags(dossier: Dossier, shades: tuple[StoredShade, ...]) -> tuple[Flag, ...]:
    if dossier.screened_out:
        return ()
    flags = []
    colors, reading, fixed = dossier.statement.colors, dossier.reading, dossier.corrections
    if colors and reading and reading.pans:
        if any(_is_far_from_photo(shade) for shade in shades):
            flags.append(Flag.COLOR_DISAGREES)
        if len(reading.pans) not in (len(colors), len(shades)) and not (fixed and fixed.accepted):
            flags.append(Flag.COUNT_DISAGREES)
    if fixed and (fixed.shades or fixed.accepted):
        digest = reading.photo.digest if reading and reading.photo else None
        if colors != fixed.seen_colors or (digest and digest != fixed.seen_photo):
            flags.append(Flag.CHANGED_SINCE_REVIEW)
    return tuple(flags)


def _is_far_from_photo(shade: StoredShade) -> bool:
    source = shade.origins["color"]
    if source.origin is not Origin.STATED or not isinstance(source.measured, str):
        return False
    return color_distances([shade.color], [source.measured])[0][0] > FAR_DELTA_E
