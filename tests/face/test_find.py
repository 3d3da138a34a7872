import cv2
import numpy as np
import pytest
from skimage import data

from swatchery.errors import FaceError, InputError
from swatchery.face import mesh
from swatchery.face.crop import Crop, transform
from swatchery.face.find import find_face, find_faces

PHOTO = data.astronaut()
HEAD = PHOTO[20:230, 130:320]
PUPILS = np.array([[203.5, 101], [246.5, 103.5]])


def pupils(face):
    return face.points[mesh.IRISES[:, 0]]


def scene(*heads, size=(900, 1400)):
    """Each head is a scale and the x and y of its corner."""
    canvas = np.full((*size, 3), 140, np.uint8)
    for scale, x, y in heads:
        head = cv2.resize(HEAD, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        canvas[y : y + head.shape[0], x : x + head.shape[1]] = head
    return canvas


@pytest.mark.parametrize("degrees", [0, 35, -50, 90, -90, 180])
def test_finds_the_eyes_however_the_head_is_tilted(degrees):
    matrix = cv2.getRotationMatrix2D((256, 256), degrees, 1)
    face = find_face(cv2.warpAffine(PHOTO, matrix, (512, 512)))
    assert np.abs(pupils(face) - transform(PUPILS, matrix)).max() < 2.5


def test_finds_a_dim_face():
    assert np.abs(pupils(find_face(PHOTO // 7)) - PUPILS).max() < 2.5


def test_finds_a_face_that_fills_the_picture():
    assert np.abs(pupils(find_face(PHOTO[80:168, 182:268])) + np.array([182, 80]) - PUPILS).max() < 3


def test_finds_a_small_face_in_a_large_photo():
    face = find_face(scene((0.6, 900, 300), size=(3000, 2000)))
    assert np.abs(pupils(face) - ((PUPILS - (130, 20)) * 0.6 + (900, 300))).max() < 3


@pytest.mark.parametrize(
    ("which", "left"),
    [("largest", 0), ("main", 500), ("central", 500), (0, 0), (2, 1200), ((0.9, 0.2), 1200)],
)
def test_takes_the_face_asked_for(which, left):
    group = scene((2.1, 0, 0), (1.9, 500, 250), (0.8, 1200, 60))
    assert left < find_face(group, which).center[0] < left + 300


def test_lists_faces_from_the_left_and_refuses_one_past_the_end():
    group = scene((1.5, 900, 100), (2, 100, 300))
    assert [face.center[0] < 700 for face in find_faces(group)] == [True, False]
    with pytest.raises(FaceError, match="shows 2"):
        find_face(group, 2)


@pytest.mark.parametrize("which", ["nicest", -1, (3, 0.5), None, 1.5, ("a", "b")])
def test_refuses_a_choice_that_names_no_face(which):
    with pytest.raises(InputError):
        find_face(PHOTO, which)


@pytest.mark.parametrize("picture", [data.coffee(), PHOTO[260:], PHOTO * 0, PHOTO[:1, :1], PHOTO[:2]])
def test_no_face_is_an_error(picture):
    with pytest.raises(FaceError, match="No face"):
        find_face(picture)


@pytest.mark.parametrize("step", [0.5, 1, 5])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_crop_maps_its_pixels_back_to_where_they_came_from(step, mirrored):
    spot = cv2.GaussianBlur(cv2.circle(np.zeros((400, 400), np.uint8), (205, 195), 5, 255, -1), (0, 0), 2)
    crop = Crop((200, 200), step, 0.7, (80, 64), mirrored)
    moments = cv2.moments(crop.cut(spot))
    middle = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    assert crop.to_picture(middle) == pytest.approx([205, 195], abs=0.2)
