import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.color import rgb2lab

from swatchery.color import spaces
from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError

colors = st.tuples(*[st.integers(0, 255)] * 3)
PIXELS = np.random.default_rng(0).integers(0, 256, (30, 40, 3), np.uint8)


@pytest.mark.parametrize(
    ("code", "lab"),
    [("#ffffff", (100, 0, 0)), ("#000000", (0, 0, 0)), ("#ff0000", (53.2408, 80.0925, 67.2032))],
)
def test_known_colors(code, lab):
    assert spaces.hex_to_lab(code) == pytest.approx(lab, abs=1e-3)


def test_lab_agrees_with_scikit_image():
    np.testing.assert_allclose(spaces.rgb_to_lab(PIXELS), rgb2lab(PIXELS), atol=0.02)


def test_bytes_and_floats_give_the_same_light():
    np.testing.assert_allclose(spaces.rgb_to_linear(PIXELS), spaces.rgb_to_linear(PIXELS.astype(float)))


@given(colors)
def test_round_trips(rgb):
    lab, code = spaces.rgb_to_lab(rgb), spaces.rgb_to_hex(rgb)
    assert spaces.lab_to_rgb(lab) == pytest.approx(rgb, abs=1e-6)
    assert spaces.lch_to_lab(spaces.lab_to_lch(lab)) == pytest.approx(lab, abs=1e-9)
    assert tuple(spaces.hex_to_rgb(code)) == rgb
    assert spaces.lab_to_hex(spaces.hex_to_lab(code)) == code


def test_greys_have_no_chroma_and_grow_lighter():
    lightness, chroma, _ = spaces.lab_to_lch(spaces.rgb_to_lab(np.arange(256).repeat(3).reshape(-1, 3))).T
    assert chroma.max() < 1e-9
    assert (np.diff(lightness) > 0).all()


@given(st.tuples(st.floats(-20, 120), st.floats(-200, 200), st.floats(-200, 200)))
def test_any_lab_lands_in_the_gamut(lab):
    assert all(0 <= channel <= 255 for channel in spaces.lab_to_rgb(lab))


@given(st.lists(colors, max_size=5))
def test_several_codes_make_a_table(rows):
    table = spaces.hex_to_rgb(spaces.rgb_to_hex(row) for row in rows)
    assert table.shape == (len(rows), 3)
    assert list(map(tuple, table)) == rows


@pytest.mark.parametrize(("typed", "code"), [("A0123C", "#a0123c"), (" #A13\n", "#aa1133")])
def test_hex_as_typed(typed, code):
    assert normalize_hex(typed) == code


@pytest.mark.parametrize("typed", ["", "red", "#12345", "#1234567", "##123456", "#ggg", None])
def test_bad_hex(typed):
    with pytest.raises(InputError, match="not a hex colour"):
        normalize_hex(typed)
