"""Between the library's values and the store's rows."""

import io
import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace

import numpy as np
from PIL import Image

from swatchery.errors import InputError
from swatchery.face.crop import Array
from swatchery.face.eyes.embed import embed_person, model_version
from swatchery.face.eyes.look import EyeLook
from swatchery.face.eyes.measure import MEASURES, pool
from swatchery.face.eyes.sight import Sighting
from swatchery.face.eyes.traits import PLACES, trait_words
from swatchery.feeds.cells import one_line, read_link, stated
from swatchery.images.save import encode_image
from swatchery.recommend.creators.results import Tutorial
from swatchery.store.creators import CreatorFile, EyesRow, TutorialRow

VECTOR, MEASURE = np.dtype("<f2"), np.dtype("<f4")
_LONGEST_TEXT = 500
_NOT_CONSENT = re.compile(
    r"(no|n|not|non|nein|never|false|awaiting|asked|requested|unknown|maybe|todo)\b(?!\.? ?#?\d)|0(\.0)?$"
    r"|.*\b(declined|denied|refused|revoked|withdrawn|withdrew|expired|pending|not (yet|given|signed))\b",
    re.IGNORECASE,
)


def creator_id(name: str) -> str:
    """One key for a name's spellings, in any script."""
    return "-".join(unicodedata.normalize("NFKC", one_line(name)).casefold().split())


def checked_text(text: str, what: str) -> str:
    line = one_line(text) if isinstance(text, str) else ""
    if not 0 < len(line) <= _LONGEST_TEXT:
        raise InputError(f"Give the {what} as text of 1 to {_LONGEST_TEXT} characters.")
    return line


def checked_consent(consent: str) -> str:
    line = stated(one_line(consent)) if isinstance(consent, str) else ""
    if not any(map(str.isalnum, line)) or _NOT_CONSENT.match(line):
        raise InputError(
            "A creator can only be added with their consent. "
            "Say how they gave it, such as 'release signed 2026-03-01'. "
            "If they have withdrawn it, `swatchery creators remove` erases them."
        )
    return checked_text(line, "consent")


def checked_link(link: str) -> str:
    try:
        return read_link(link.strip())
    except InputError:
        raise InputError(f"The link {link[:60]!r} must start with http:// or https://.") from None


def checked_labels(words: str | Iterable[str]) -> dict[int, str]:
    """By their kind."""
    labels: dict[int, str] = {}
    for word in trait_words(words):
        if (other := labels.setdefault(PLACES[word][0], word)) != word:
            raise InputError(f"Eyes cannot be both {other} and {word}; give one of the two.")
    return labels


def tutorial_row(tutorial: Tutorial) -> TutorialRow:
    skus = [tutorial.skus] if isinstance(tutorial.skus, str) else tutorial.skus
    return TutorialRow(
        checked_text(tutorial.title, "tutorial's title"),
        checked_link(tutorial.link),
        json.dumps(list(dict.fromkeys(checked_text(sku, "SKU") for sku in skus))),
        json.dumps(asdict(tutorial.look)) if tutorial.look else None,
    )


def tutorial_of(row: TutorialRow) -> Tutorial:
    look = EyeLook(**json.loads(row.look)) if row.look else None
    return Tutorial(row.title, row.link, tuple(json.loads(row.skus)), look)


def eyes_row(seen: Sighting) -> EyesRow:
    numbers = np.concatenate([seen.measures, seen.outline]).astype(MEASURE)
    return EyesRow(encode_image(np.hstack(list(seen.crops)), ".jpg"), numbers.tobytes())


def sighting_of(row: EyesRow) -> Sighting:
    measures, outline = np.split(np.frombuffer(row.measures, MEASURE), [MEASURES])
    return Sighting(np.stack(np.hsplit(np.asarray(Image.open(io.BytesIO(row.crops))), 2)), outline, measures)


def unpacked(blobs: Sequence[bytes], kind: np.dtype[np.floating], width: int) -> Array:
    return np.frombuffer(b"".join(blobs), kind).reshape(-1, width).astype(np.float32)


def described(file: CreatorFile) -> CreatorFile:
    """With the vector and measures that its crops come to, by today's network."""
    seen = [sighting_of(row) for row in file.eyes]
    measures = pool(np.array([each.measures for each in seen]))
    creator = replace(
        file.creator,
        photos=len(file.eyes),
        model=model_version(),
        vector=embed_person(seen).astype(VECTOR).tobytes(),
        measures=measures.astype(MEASURE).tobytes(),
    )
    return replace(file, creator=creator)
