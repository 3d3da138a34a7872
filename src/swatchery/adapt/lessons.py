"""What each corrected listing can teach each head."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.errors import ImageError
from swatchery.extract.boxes import match
from swatchery.extract.findings import Findings, examine
from swatchery.extract.heads import Heads
from swatchery.extract.photo import Photo, study
from swatchery.extract.pipeline import MAX_IMAGES, color_shift, extract
from swatchery.extract.result import Extraction
from swatchery.extract.texture import SURFACE_FINISHES
from swatchery.extract.traits import format_odds, reads_surfaces, surfaces
from swatchery.ingest.photos import Fetcher
from swatchery.material import Format
from swatchery.store.dossier import Corrections, Dossier
from swatchery.store.records import Flag, Origin, StoredListing, StoredShade
from swatchery.words import Wording, read_words


@dataclass(frozen=True, slots=True)
class Question:
    """What ingest would hand to extraction."""

    images: tuple[Path, ...]
    title: str
    category: str
    shade_name: str
    description: str

    @property
    def words(self) -> Wording:
        return read_words(
            self.title, product_type=self.category, shade_name=self.shade_name, description=self.description
        )

    def ask(self, heads: bytes) -> Extraction:
        return extract(
            self.images,
            self.title,
            self.category,
            shade_name=self.shade_name,
            description=self.description,
            heads=heads,
        )


@dataclass(frozen=True, slots=True)
class Lesson:
    """One value that a person set or accepted."""

    head: str
    product: str
    question: Question
    inputs: Floats
    """What the head is given."""
    answer: str
    """A word of the head's vocabulary, a hex colour, or `yes` or `no` for a best image."""
    index: int = 0
    """Which of the shades read, or of the images, it is about."""
    measured: Floats | None = None
    """For a colour, the CIELAB in the photo before any correction."""


def fetch_photos(
    dossier: Dossier, listing: StoredListing, fetcher: Fetcher, scratch: Callable[[], Path]
) -> list[Path]:
    """The photo that the person worked on, then any that they preferred it to.

    Raises ImageError if that photo is no longer the one they saw.
    """
    shown, fixed = dossier.shown_photo, dossier.corrections or Corrections()
    if shown is None:
        return []
    rivals = {photo.digest: photo for photo in dossier.photos if photo.digest not in (None, shown.digest)}
    was_chosen = fixed.photo is not None and fixed.photo.digest == shown.digest
    files = []
    for photo in [shown, *(rivals.values() if was_chosen else ())][:MAX_IMAGES]:
        now, file = fetcher.fetch(photo, scratch, if_changed=False)
        if file and now.digest == photo.digest and Flag.CHANGED_SINCE_REVIEW not in listing.flags:
            files.append(file)
        elif photo is shown:
            raise ImageError(now.problem or "It has changed since it was corrected; review it again.")
    return files


def lessons_of(
    dossier: Dossier, listing: StoredListing, files: Sequence[Path], heads: Heads
) -> Iterator[Lesson]:
    """`files` are those of `fetch_photos`."""
    said, fixed = dossier.statement, dossier.corrections or Corrections()
    product = f"{said.brand.casefold()}/{said.product_id or dossier.sku}"
    title, shade_name, description = (
        ("", "", "") if said.unsupported else (said.title, said.shade_name, said.description)
    )
    untold = Question((files[0],), title, said.product_type, shade_name, description)
    told = replace(untold, category=fixed.category or said.product_type)
    photo, words = study(files[0]), told.words
    if words.unsupported:
        return
    if len(files) > 1:
        yield from _best_image(product, told, photo, files)
    findings = examine(photo, words, heads)
    if findings is None:
        return
    if fixed.category and not untold.words.unsupported and {fixed.category} < untold.words.candidates:
        yield Lesson("category", product, untold, photo.embedding, fixed.category)
    if fixed.format:
        yield Lesson("format", product, told, photo.embedding, fixed.format)

    shift, color_inputs = color_shift(findings)
    format = tuple(Format)[format_odds(findings, words, heads).argmax()]
    textures = surfaces(findings) if reads_surfaces(findings, format) else None
    for index, shade in _paired(findings, listing.shades):
        if shade.origins["color"].origin is Origin.CORRECTED:
            yield Lesson(
                shift, product, told, color_inputs[index], shade.color, index, findings.patches[index].lab
            )
        if shade.origins["finish"].origin is Origin.CORRECTED:
            if textures is None:
                yield Lesson("finish", product, told, photo.embedding, shade.finish, index)
            elif shade.finish in SURFACE_FINISHES:
                yield Lesson("surface", product, told, textures[index], shade.finish, index)


def _best_image(product: str, question: Question, best: Photo, files: Sequence[Path]) -> Iterator[Lesson]:
    embeddings = {}
    for file in files[1:]:
        try:
            embeddings[file] = study(file).embedding
        except ImageError:  # extraction passes over it too
            continue
    if embeddings:
        # The chosen one goes last, so that a tie does not count as a right answer.
        embeddings[files[0]] = best.embedding
        question = replace(question, images=tuple(embeddings))
        for index, (file, embedding) in enumerate(embeddings.items()):
            yield Lesson("clean", product, question, embedding, "yes" if file == files[0] else "no", index)


def _paired(findings: Findings, shades: Sequence[StoredShade]) -> list[tuple[int, StoredShade]]:
    """Each stored shade that extraction finds again, with its place among those found."""
    if len(findings.patches) == len(shades) == 1:
        return [(0, shades[0])]
    boxed = [shade for shade in shades if shade.box]
    found = np.array([patch.box for patch in findings.patches])
    partners = match(found, np.array([shade.box for shade in boxed]))
    return [(index, boxed[partner]) for index, partner in enumerate(partners) if partner >= 0]
