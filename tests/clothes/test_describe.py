import json

import cv2
import numpy as np
import pytest
import skimage.data

from swatchery.clothes.describe.cutouts import cut_garments
from swatchery.clothes.describe.view import HEIGHT, WIDTH, view_of
from swatchery.errors import NoClothesError
from swatchery.face.find import find_faces
from swatchery.recommend.closet.described import describe_garment
from tests.garments import drawn


@pytest.mark.parametrize(
    ("shape", "color", "slot"),
    [("t-shirt", "red", "upper"), ("t-shirt", "white", "upper"), ("trousers", "blue", "lower")],
)
def test_a_drawn_garment_is_described(shape, color, slot):
    garment = describe_garment(drawn(shape, color))
    assert (garment.slot, garment.color, garment.pattern) == (slot, color, "solid")
    assert len(garment.occasions) == 12
    assert all(0 <= value <= 1 for value in (*garment.occasions.values(), *garment.confidence.values()))


@pytest.mark.parametrize(
    ("shape", "color", "sleeve"),
    [
        ("tank-top", "white", "sleeveless"),
        ("t-shirt", "blue", "short"),
        ("t-shirt", "green", "short"),
        ("long-sleeve", "black", "long"),
        ("trousers", "blue", None),
    ],
)
def test_sleeves_are_told_apart(shape, color, sleeve):
    assert describe_garment(drawn(shape, color)).sleeve == sleeve


@pytest.mark.parametrize(("label", "sleeve"), [("t-shirt", "short"), ("longsleeve", "long")])
def test_sleeves_are_read_in_real_flat_lays(shared_data, label, sleeve):
    folder = shared_data / "clothes"
    rows = map(json.loads, (folder / "garments.jsonl").read_text().splitlines())
    photos = [folder / it["image"] for it in rows if (it["dataset"], it["category"]) == ("cc0", label)][:10]
    assert [describe_garment(it).sleeve for it in photos].count(sleeve) >= 9


def test_jeans_laid_flat_are_jeans_and_joggers_are_not_shorts(shared_data):
    def categories(*ids):
        return {describe_garment(shared_data / f"clothes/garments/cc0-{it}.jpg").category for it in ids}

    assert categories("707cf964", "26acb9ef", "f7ffc2ea", "599975b1") == {"jeans"}
    assert categories("201d7c0c", "aea051a0", "b61be122") <= {"trousers", "track-pants", "leggings"}


def test_a_hem_over_leggings_is_no_garment(shared_data):
    (cutout,) = cut_garments(shared_data / "clothes/garments/myntra-12160.jpg")
    assert cutout.parsed.slot == "lower"


def test_stripes_are_seen_in_a_corner_of_a_large_photo():
    photo = np.pad(drawn("trousers", "blue", "white"), ((50, 700), (1100, 90), (0, 0)), mode="edge")
    garment = describe_garment(cv2.resize(photo, None, fx=2, fy=2))
    assert (garment.slot, garment.pattern) == ("lower", "striped")


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3)])
def test_any_shape_makes_a_view(shape):
    noise = np.random.default_rng(0).integers(0, 255, (*shape, 3), np.uint8)
    assert view_of(noise).shape == (HEIGHT, WIDTH, 3)


def test_a_blank_photo_is_refused():
    with pytest.raises(NoClothesError):
        describe_garment(np.full((300, 200, 3), 250, np.uint8))


def test_the_astronaut_leaves_her_suit_and_not_her_face():
    cutouts = cut_garments(skimage.data.astronaut())
    assert cutouts
    assert not any(find_faces(it.picture) for it in cutouts)
    assert describe_garment(cutouts[0].picture).color in ("orange", "multi")
