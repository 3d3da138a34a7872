from itertools import combinations

import cv2
import numpy as np
import pytest
from skimage import data

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab, rgb_to_lab
from swatchery.errors import FaceError, InputError
from swatchery.face import mesh
from swatchery.face.crop import Window
from swatchery.face.portrait import read_portrait
from swatchery.material import Finish, Material
from swatchery.tryon.makeup import Makeup, Style
from swatchery.tryon.paint import read_roots, write_roots
from swatchery.tryon.render import Mirror, render, try_on

PHOTO = cv2.resize(data.astronaut()[20:220, 125:325], None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)
PHOTO.flags.writeable = False
BLUE = Material("#1040e0")
EVERYTHING = Makeup(BLUE, ["#403050", "#b08050"], "#8a5a40", "#e06070", gloss="#ffffff", liner="#400020")


@pytest.fixture(scope="module")
def portrait():
    return read_portrait(PHOTO)


def inside(points, grow=0):
    mask = cv2.fillPoly(np.zeros(PHOTO.shape[:2], np.uint8), [points.round().astype(np.int32)], 1)
    return (cv2.dilate if grow > 0 else cv2.erode)(mask, np.ones((2 * abs(grow) + 1,) * 2)) > 0


def changed(worn, bare=PHOTO, by=0):
    return np.abs(worn.astype(int) - bare).max(2) > by


def test_eyeshadow_is_dimmed_behind_tinted_lenses(portrait):
    def blue_of(photo):
        worn = render(photo, portrait, Makeup(eyeshadow=BLUE))
        return np.percentile(worn[changed(worn, photo)][:, 2], 95)

    assert blue_of((PHOTO * 0.55).astype(np.uint8)) < 0.6 * blue_of(PHOTO)


def test_a_mirror_needs_a_makeup():
    with pytest.raises(InputError, match="Give a Makeup"):
        Mirror("#a0123c")(PHOTO)


def test_every_byte_survives_the_trip_through_linear_light():
    bytes_ = np.arange(256, dtype=np.uint8).reshape(16, 16, 1).repeat(3, 2)
    copy, window = np.zeros_like(bytes_), Window(0, 0, 16, 16)
    write_roots(copy, window, np.sqrt(read_roots(bytes_, window) ** 2))
    assert (copy == bytes_).all()


@pytest.mark.parametrize("finish", Finish)
def test_lipstick_stays_on_the_lips(portrait, finish):
    worn = render(PHOTO, portrait, Makeup(Material("#1040e0", finish), gloss="#ff0000", liner="#000000"))
    assert changed(worn).sum() > 1500
    assert not changed(worn)[~inside(portrait.face.points[mesh.OUTER_LIPS], 10)].any()
    teeth = inside(portrait.face.points[mesh.INNER_LIPS], -2) & (PHOTO[..., 2] > 170)
    assert teeth.sum() > 200
    assert changed(worn, by=12)[teeth].mean() < 0.02


@pytest.mark.parametrize("color", ["#a0123c", "#f08aa8", "#3a1020", "#c98b7a"])
def test_opaque_matte_is_true_to_colour_and_keeps_the_lips_form(portrait, color):
    worn = render(PHOTO, portrait, Makeup(Material(color)))
    lips = portrait.regions.lips.mask(Window(0, 0, 600, 600)) == 1
    after, before = rgb_to_lab(worn[lips]), rgb_to_lab(PHOTO[lips])
    assert delta_e76(np.median(after, axis=0), hex_to_lab(color)) < 4
    assert np.corrcoef(after[:, 0], before[:, 0])[0, 1] > 0.7


def test_coverage_runs_from_nothing_to_opaque(portrait):
    worn = [render(PHOTO, portrait, Makeup(Material("#1040e0", coverage=c))) for c in (0, 0.3, 0.6, 1)]
    amounts = [np.abs(each.astype(int) - PHOTO).sum() for each in worn]
    assert 0 == amounts[0] < amounts[1] < amounts[2] < amounts[3]


def test_lipstick_is_dim_in_a_dim_photo():
    dim = PHOTO // 4
    worn = try_on(dim, Material("#f08aa8"))
    assert worn[changed(worn, dim)].max() < 140


@pytest.mark.parametrize("product", ["lipstick", "eyeshadow"])
def test_each_finish_differs_from_every_other(portrait, product):
    looks = [render(PHOTO, portrait, Makeup(**{product: Material("#8a3050", finish)})) for finish in Finish]
    assert min(changed(a, b, by=10).sum() for a, b in combinations(looks, 2)) > 50


def test_glitter_takes_the_sparkle_colour(portrait):
    worn = render(PHOTO, portrait, Makeup(Material("#300818", "glitter", "#20ff40"))).astype(int)
    assert (worn[..., 1] > worn[..., 0] + 60).sum() > 20


@pytest.mark.parametrize("style", Style)
def test_eyeshadow_keeps_off_eyeballs_brows_and_the_rest(portrait, style):
    points = portrait.face.points
    worn = render(PHOTO, portrait, Makeup(eyeshadow=[BLUE, "#101060", "#6080ff", "#d0e0ff"], style=style))
    around = np.zeros(PHOTO.shape[:2], bool)
    for eye, top, bottom in zip(mesh.EYES, mesh.BROW_TOPS, mesh.BROW_BOTTOMS, strict=True):
        assert changed(worn, by=20)[inside(points[eye], 15)].sum() > 300
        assert not changed(worn)[inside(points[eye], -1)].any()
        assert not changed(worn, by=4)[inside(points[[*top, *bottom[::-1]]], -1)].any()
        around |= inside(points[eye], 36)
    assert not changed(worn)[~around].any()


def test_foundation_covers_skin_alone_and_keeps_its_texture(portrait):
    points = portrait.face.points
    worn = render(PHOTO, portrait, Makeup(foundation=Material("#a8785a")))
    cheek = np.any([inside(cv2.convexHull(points[side])[:, 0], -3) for side in mesh.CHEEKS], axis=0)
    assert delta_e76(np.median(rgb_to_lab(worn[cheek]), axis=0), hex_to_lab("#a8785a")) < 5
    spared = portrait.regions.lips.mask(Window(0, 0, 600, 600)) == 1
    spared |= inside(points[mesh.EYES[0]], -2) | inside(points[mesh.EYES[1]], -2)
    spared |= inside(points[mesh.INNER_LIPS], -4)  # the mesh's mouth is only rough
    assert not changed(worn)[spared | ~inside(points[mesh.OVAL], 45)].any()
    logs = [np.log(each[..., 1] + 1.0) for each in (worn, PHOTO)]
    after, before = ((each - cv2.blur(each, (7, 7)))[cheek].std() for each in logs)
    assert after > 0.9 * before


def test_blush_lands_on_both_cheeks(portrait):
    worn = render(PHOTO, portrait, Makeup(blush="#d04060"))
    x, y = portrait.face.points[[50, 280, 1, 151, 152]].astype(int).T
    assert changed(worn, by=8)[y, x].tolist() == [True, True, False, False, False]


@pytest.mark.parametrize("color", [(205, 160, 130), (30, 30, 35), (235, 235, 240)])
def test_nothing_lands_on_what_covers_half_the_mouth(portrait, color):
    x, y = portrait.face.points[13].astype(int)
    covered = PHOTO.copy()
    covered[y - 40 :, x + 5 : x + 120] = color
    painted = changed(try_on(covered, BLUE), covered, by=12)
    assert painted[:, :x].sum() > 500
    assert painted[:, x + 10 :].sum() < 20


@pytest.mark.parametrize("part", [np.s_[:390], np.s_[:, 215:], np.s_[::10, ::10], np.s_[200:]])
def test_a_face_that_is_tiny_or_partly_out_of_the_picture(part):
    bare = PHOTO[part]
    assert changed(Mirror(EVERYTHING)(bare), bare).any()


def test_lipstick_on_a_tiny_face_stays_by_the_mouth():
    tiny = cv2.resize(PHOTO, (48, 48), interpolation=cv2.INTER_AREA)
    rows, _ = changed(try_on(tiny, BLUE), tiny).nonzero()
    assert np.ptp(rows) <= 4


def test_try_on_with_no_makeup_side_by_side_and_with_bad_input():
    assert (try_on(PHOTO) == PHOTO).all()
    pair = try_on(PHOTO, BLUE, side_by_side=True)
    assert (pair == np.hstack([PHOTO, try_on(PHOTO, BLUE)])).all()
    with pytest.raises(FaceError):
        try_on(data.coffee(), BLUE)
    for wrong in ({"lipstick": "red"}, {"blush": 3}, {"style": "bold"}, {"eye_shades": 5}):
        with pytest.raises(InputError):
            try_on(PHOTO, **wrong)


def test_glitter_moves_with_the_skin():
    def flakes(shift):
        frame = np.roll(PHOTO, shift, axis=1)
        worn = np.roll(mirror(frame), -shift, axis=1).astype(np.float32)
        return cv2.blur((worn[..., 1] - worn[..., 0]).clip(0), (3, 3)).ravel()

    mirror = Mirror(Makeup(*[Material("#300818", "glitter", "#00ff00")] * 2))
    first, _, later = flakes(0), flakes(8), flakes(17)
    lit = (first > 0) | (later > 0)
    assert np.corrcoef(first[lit], later[lit])[0, 1] > 0.5


def test_a_mirror_passes_empty_frames_through_and_changes_look():
    mirror = Mirror(EVERYTHING)
    assert (mirror(data.coffee()) == data.coffee()).all()
    assert not mirror.sees_face
    assert changed(mirror(PHOTO)).any()
    mirror.makeup = Makeup()
    assert not changed(mirror(PHOTO)).any()
    assert mirror.sees_face
