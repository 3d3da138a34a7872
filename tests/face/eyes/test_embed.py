from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from swatchery.errors import FaceError, ImageError, InputError
from swatchery.face import mesh
from swatchery.face.eyes.align import align_eyes, frames
from swatchery.face.eyes.embed import DIMENSIONS, embed_eyes
from swatchery.face.eyes.sight import EyesError, Problem, sighting
from swatchery.face.eyes.whitening import fit_whitening
from swatchery.face.find import find_face
from swatchery.face.portrait import read_portrait
from swatchery.tryon.render import try_on
from tests.people import HEAD, asleep, in_sunglasses, stranger, tilted


@pytest.fixture(scope="module")
def vector():
    return embed_eyes(HEAD)


def test_both_eyes_land_on_the_same_place_however_the_head_tilts():
    face = find_face(tilted(HEAD, 25))
    for frame, corners in zip(frames(face), mesh.UPPER_LIDS[:, [0, -1]], strict=True):
        assert frame.place(face.points[corners]) == pytest.approx(np.array([[0.29, 0], [0.71, 0]]), abs=0.04)


def test_a_mirrored_photo_swaps_the_crops():
    mirrored = HEAD[:, ::-1].copy()
    crops, swapped = (align_eyes(photo, find_face(photo)).astype(float) for photo in (HEAD, mirrored))
    assert np.abs(crops - swapped[::-1]).mean() < 0.5 * np.abs(crops - swapped).mean()


@pytest.mark.parametrize(
    "change",
    [
        lambda photo: photo[:, ::-1],
        lambda photo: tilted(photo, -20),
        lambda photo: (photo * np.array([0.7, 0.62, 0.55])).astype(np.uint8),
        lambda photo: cv2.resize(photo[90:310, 110:310], (128, 128), interpolation=cv2.INTER_AREA),
        lambda photo: try_on(photo, eyeshadow=["#3b2f6b", "#151218"], style="smoky"),
    ],
    ids=["mirrored", "tilted", "dim and warm", "tight crop", "made up"],
)
def test_the_same_eyes_stay_nearer_than_other_eyes(vector, change):
    assert vector @ embed_eyes(change(HEAD)) > vector @ embed_eyes(stranger()) + 0.15


def test_one_photo_or_many_give_a_unit_vector(vector):
    other = embed_eyes(tilted(HEAD, 10))
    pooled = embed_eyes([Image.fromarray(HEAD), tilted(HEAD, 10)])
    assert vector.shape == (DIMENSIONS,)
    assert np.linalg.norm(vector) == pytest.approx(1)
    assert pooled == pytest.approx((vector + other) / np.linalg.norm(vector + other), abs=1e-5)


def test_an_unreadable_photo_among_others_is_passed_over(vector):
    assert embed_eyes(iter([in_sunglasses(), HEAD])) == pytest.approx(vector)


@pytest.mark.parametrize(
    ("photo", "problem", "words"),
    [
        (in_sunglasses, Problem.COVERED, "sunglasses"),
        (asleep, Problem.CLOSED, "closed"),
        (lambda: cv2.resize(HEAD, (84, 84), interpolation=cv2.INTER_AREA), Problem.TOO_SMALL, "too small"),
    ],
)
def test_eyes_that_cannot_be_read_say_why(photo, problem, words):
    with pytest.raises(EyesError, match=words) as raised:
        embed_eyes(photo())
    assert raised.value.problem == problem


def test_a_bright_lens_that_passes_for_skin_is_refused(monkeypatch):
    monkeypatch.setattr("swatchery.face.eyes.sight._LEAST_CLEAR", 0)
    monkeypatch.setattr("swatchery.face.eyes.sight._CLOSED", 0)
    with pytest.raises(EyesError, match="sunglasses"):
        embed_eyes(in_sunglasses(lens=(225, 185, 160)))


@pytest.mark.parametrize(
    ("photos", "error"),
    [([], InputError), (np.zeros((64, 64, 3), np.uint8), FaceError), ([HEAD, "gone.jpg"], ImageError)],
)
def test_bad_input(photos, error):
    with pytest.raises(error):
        embed_eyes(photos)


@pytest.mark.parametrize(
    ("scale", "shift", "problem"), [((0.5, 1), 0, Problem.TURNED), (1, (-180, 0), Problem.OUT_OF_FRAME)]
)
def test_a_face_in_profile_or_half_out_of_the_photo_says_so(scale, shift, problem):
    portrait = read_portrait(HEAD)
    moved = replace(portrait.face, points=portrait.face.points * scale + shift)
    with pytest.raises(EyesError) as raised:
        sighting(HEAD, replace(portrait, face=moved))
    assert raised.value.problem == problem


def test_whitening_turns_down_what_varies_within_a_person():
    rng = np.random.default_rng(0)
    people = np.arange(50).repeat(4)
    vectors = rng.normal(size=(50, 2))[people] + rng.normal(size=(200, 2)) * [1, 0.1]
    noisy, steady = np.diag(fit_whitening(vectors, people, 0.01))
    assert steady > 5 * noisy
    assert fit_whitening(vectors, people, 1e6) == pytest.approx(np.eye(2), abs=1e-3)
