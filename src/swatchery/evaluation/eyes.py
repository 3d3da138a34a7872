"""How well eye vectors keep a person's photos together, and how traits agree with labels."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeVar

import cv2
import msgspec
import numpy as np

from swatchery.errors import FaceError, ImageError, InputError
from swatchery.evaluation.metrics import chance_above
from swatchery.face.crop import Array
from swatchery.face.eyes.embed import embed_sighting
from swatchery.face.eyes.measure import Measure
from swatchery.face.eyes.sight import EyesError, find_portrait, sighting
from swatchery.face.eyes.traits import chances, trait_words, traits_of
from swatchery.face.eyes.whitening import unit

THIN = 10
"""With fewer people than this, a figure says little."""
_DEPTHS = {"deep": (0, 47), "medium": (47, 62), "light": (62, 101)}
"""L* of the cheeks. It follows skin depth only where everyone is lit alike, as in a studio."""
_MOST_PHOTOS = 5000
T = TypeVar("T")


class _Photo(msgspec.Struct):
    person: str | int
    image: str
    dataset: str = "photos"
    makeup: bool | None = None


class _Labels(msgspec.Struct):
    image: str
    eye_colour: str | None = None
    eye_shape: str | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    dataset: str
    measure: str
    value: float
    people: int


@dataclass(frozen=True, slots=True)
class EyeReport:
    figures: tuple[Figure, ...]
    photos: int
    refused: dict[str, int]
    """Photos that could not be read, by cause. They are in no figure."""


def is_left_out(person: str, dataset: str) -> bool:
    """Whether the recipe keeps this person out of training: a fifth of LFW, and half of any other set."""
    return hashlib.sha256(f"eyes {person}".encode()).digest()[0] < 256 * (0.2 if dataset == "lfw" else 0.5)


def same_person_auc(vectors: Array, people: Array) -> float:
    """The chance that two photos of one person are nearer than two of different people."""
    pairs = np.triu_indices(len(people), 1)
    scores, same = (vectors @ vectors.T)[pairs], (people[:, None] == people)[pairs]
    return chance_above(scores[same], scores[~same])


def first_place(bare: Array, bare_people: Array, made_up: Array, made_up_people: Array) -> float:
    """How often the made-up photo nearest to a bare one is of the same person."""
    return float(np.mean(made_up_people[(bare @ made_up.T).argmax(1)] == bare_people))


def evaluate_eyes(
    folder: str | PathLike[str], *, everyone: bool = False, progress: Callable[[int], None] | None = None
) -> EyeReport:
    """On the photos that `people.jsonl` lists, and the labels of `traits.jsonl` if there is one.

    In the sets that the recipe learns from, only the people that it can leave out count, unless `everyone`.
    """
    folder = Path(folder)
    rows = [
        row
        for row in _lines(folder / "people.jsonl", _Photo)
        if everyone
        or row.dataset not in ("lfw", "ymu", "london")
        or is_left_out(str(row.person), row.dataset)
    ]
    if not 0 < len(rows) <= _MOST_PHOTOS:
        raise InputError(f"people.jsonl has {len(rows):,} photos to score; give from 1 to {_MOST_PHOTOS:,}.")
    labels = _lines(folder / "traits.jsonl", _Labels) if (folder / "traits.jsonl").exists() else []
    refused: Counter[str] = Counter()
    read: dict[str, tuple[Array, Array, Array]] = {}
    for done, image in enumerate(
        dict.fromkeys([row.image for row in rows] + [each.image for each in labels]), 1
    ):
        try:
            seen = sighting(*find_portrait(folder / image))
            read[image] = embed_sighting(seen), _pixels(seen.crops), seen.measures
        except FaceError as error:
            refused[error.problem if isinstance(error, EyesError) else "no_face"] += 1
        except ImageError:
            refused["unreadable_file"] += 1
        if progress:
            progress(done)
    figures = []
    for dataset in dict.fromkeys(row.dataset for row in rows):
        if mine := [row for row in rows if row.dataset == dataset and row.image in read]:
            figures += _likeness(
                dataset, mine, *map(np.array, zip(*(read[row.image] for row in mine), strict=True))
            )
    figures += _traits([(each, read[each.image][2]) for each in labels if each.image in read])
    return EyeReport(tuple(figures), len(read) + refused.total(), dict(refused))


def _likeness(
    dataset: str, rows: Sequence[_Photo], vectors: Array, pixels: Array, measures: Array
) -> list[Figure]:
    names, people, counts = np.unique(
        [str(row.person) for row in rows], return_inverse=True, return_counts=True
    )
    if len(names) < 2 or counts.max() < 2:
        return []
    found = [
        ("same-person AUC", same_person_auc(vectors, people), len(names)),
        ("same-person AUC of pixels alone", same_person_auc(pixels, people), len(names)),
        *_pooling(vectors, people),
    ]
    bare, worn = (np.array([row.makeup is state for row in rows]) for state in (False, True))
    bare &= np.isin(people, people[worn])
    if bare.any():
        gallery = np.unique(people[worn])
        means = unit(np.array([vectors[worn & (people == each)].mean(0) for each in gallery]))
        for what, known, owners in (
            ("photos", vectors[worn], people[worn]),
            ("photos, pooled", means, gallery),
        ):
            hits = first_place(vectors[bare], people[bare], known, owners)
            found.append((f"bare face first among made-up {what}", hits, len(gallery)))
    if dataset == "london":
        lightness = (np.bincount(people, measures[:, Measure.SKIN]) / counts)[people]
        for depth, (low, high) in _DEPTHS.items():
            band = (low <= lightness) & (lightness < high)
            if 1 < (size := len(set(people[band]))) < band.sum():
                found.append(
                    (
                        f"same-person AUC within {depth} skin",
                        same_person_auc(vectors[band], people[band]),
                        size,
                    )
                )
    return [Figure(dataset, *each) for each in found]


def _pooling(vectors: Array, people: Array) -> list[tuple[str, float, int]]:
    """Each person's later photos, against their first alone and against the mean of their first three."""
    albums = [vectors[people == each] for each in np.unique(people) if (people == each).sum() > 3]
    if len(albums) < 2:
        return []
    probes = np.concatenate([album[3:] for album in albums])
    owners = np.concatenate([[place] * len(album[3:]) for place, album in enumerate(albums)])
    same, found = owners[:, None] == np.arange(len(albums)), []
    for count, what in ((1, "one photo"), (3, "three photos pooled")):
        scores = probes @ unit(np.array([album[:count].mean(0) for album in albums])).T
        found.append((f"AUC against {what}", chance_above(scores[same], scores[~same]), len(albums)))
    return found


def _traits(labelled: Sequence[tuple[_Labels, Array]]) -> list[Figure]:
    hits: dict[str, list[bool]] = {}
    for labels, measures in labelled:
        said = traits_of(chances(measures)).words
        for word in trait_words(filter(None, (labels.eye_colour, labels.eye_shape))):
            hits.setdefault(word, []).append(word in said)
    return [
        Figure("traits", f"{word} found", float(np.mean(found)), len(found))
        for word, found in sorted(hits.items())
    ]


def _pixels(crops: Array) -> Array:
    small = (
        cv2.resize(np.vstack(list(crops)), (24, 48), interpolation=cv2.INTER_AREA).astype(np.float32).ravel()
    )
    return unit(small - small.mean())


def _lines(path: Path, kind: type[T]) -> list[T]:
    try:
        return msgspec.json.Decoder(kind).decode_lines(path.read_text("utf-8-sig"))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Give the folder that holds it.") from error
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise InputError(
            f"{path.name} is not as expected ({error}); give one JSON object a line, in UTF-8."
        ) from error
