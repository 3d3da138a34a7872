import numpy as np
import pytest
from skimage import data

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab, linear_to_rgb, rgb_to_lab, rgb_to_linear
from swatchery.face.complexion import read_complexion, undertone

PHOTO = data.astronaut()[:260, 100:360]


def relit(gain):
    return np.rint(linear_to_rgb(rgb_to_linear(PHOTO) * gain)).astype(np.uint8)


def test_reads_the_cheeks():
    complexion = read_complexion(PHOTO)
    cheeks = np.concatenate([PHOTO[114:126, 92:104], PHOTO[117:129, 144:156]]).reshape(-1, 3)
    assert delta_e76(hex_to_lab(complexion.color), rgb_to_lab(np.median(cheeks, axis=0))) < 5
    assert complexion.depth <= 3


@pytest.mark.parametrize(
    ("gain", "word"),
    [
        ((1, 0.6, 0.3), "coloured"),
        ((0.5, 0.7, 1), "coloured"),
        ((0.6, 1, 0.6), "coloured"),
        (0.08, "dim"),
        (2.2, "overexposed"),
    ],
)
def test_confidence_drops_in_bad_light_and_says_why(gain, word):
    complexion = read_complexion(relit(np.array(gain)))
    assert complexion.confidence < read_complexion(PHOTO).confidence - 0.25
    assert word in " ".join(complexion.advice)


@pytest.mark.parametrize(
    ("lab", "expected"),
    [
        ((68, 14, 9), "cool"),
        ((68, 12, 13), "neutral"),
        ((78, 6.8, 8.8), "neutral"),
        ((66, 13, 21), "warm"),
        ((64, 8, 17), "olive"),
        ((33, 13, 9), "cool"),
        ((35, 11, 19), "warm"),
    ],
)
def test_undertone(lab, expected):
    assert undertone(*lab) == expected


def test_deep_skin_is_not_taken_for_dim_light(shared_data):
    read = {path.stem[:5]: read_complexion(path) for path in (shared_data / "faces/portraits").glob("*.jpg")}
    assert read["p0756"].depth <= 2 < read["p0748"].depth < 8 <= read["p0765"].depth
    assert min(complexion.confidence for complexion in read.values()) > 0.8
