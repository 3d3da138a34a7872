import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from swatchery.clothes.palette import garment_palette
from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab, hex_to_rgb, linear_to_rgb, rgb_to_linear

SIZE = 240
EVERYWHERE = np.ones((SIZE, SIZE), bool)


def cloth(colors, stripe=20, shade=0.0):
    """Soft-edged stripes, across folds that take away up to `shade` of the light."""
    rows = hex_to_rgb(colors)[np.arange(SIZE) // stripe % len(colors)]
    light = 1 - shade * (0.5 + 0.5 * np.sin(np.arange(SIZE) / 7)) ** 2
    rgb = linear_to_rgb(rgb_to_linear(rows)[:, None] * light[None, :, None])
    noise = np.random.default_rng(0).normal(0, 1.5, rgb.shape)
    return np.clip(cv2.GaussianBlur(rgb, (0, 0), 0.7) + noise, 0, 255).astype(np.uint8)


def distances(palette, colors):
    return delta_e76(hex_to_lab(colors)[:, None], hex_to_lab([entry.color for entry in palette])).min(axis=1)


@pytest.mark.parametrize(
    "color", ["#b01030", "#f4f2ee", "#181818", "#1f2a55", "#e8c820", "#d8b9a0", "#0f6b45"]
)
def test_folds_are_not_colors(color):
    palette = garment_palette(cloth([color], shade=0.65), EVERYWHERE)
    assert len(palette) == 1
    assert distances(palette, [color]).max() < 6


@pytest.mark.parametrize("stripe", [4, 8, 30])
@pytest.mark.parametrize(
    "colors", [["#101010", "#f5f5f5"], ["#1f2a55", "#9cc0e8"], ["#c01828", "#ffffff"], ["#808080", "#f5f5f5"]]
)
def test_stripes_stay_two_colors_with_no_blend_between(colors, stripe):
    palette = garment_palette(cloth(colors, stripe, shade=0.25), EVERYWHERE)
    assert [entry.share for entry in palette] == pytest.approx([0.5, 0.5], abs=0.08)
    assert distances(palette, colors).max() < 8


def test_shares_follow_area():
    palette = garment_palette(
        cloth(["#c01828", "#2040a0", "#c01828", "#e8c820", "#c01828", "#2040a0"], 10), EVERYWHERE
    )
    assert [entry.share for entry in palette] == pytest.approx([1 / 2, 1 / 3, 1 / 6], abs=0.04)
    assert distances(palette[:1], ["#c01828"]).max() < 3


def test_a_loose_outline_lets_in_no_skin():
    rgb = np.full((SIZE, SIZE, 3), hex_to_rgb("#d9a585"))
    rgb[6:-6, 12:-6] = hex_to_rgb("#2040a0")
    assert [entry.color for entry in garment_palette(rgb, EVERYWHERE)] == ["#2040a0"]


@given(arrays(np.uint8, st.tuples(st.integers(1, 12), st.integers(1, 12), st.just(3))))
def test_any_pixels_give_a_repeatable_palette(rgb):
    region = np.ones(rgb.shape[:2], bool)
    palette = garment_palette(rgb, region)
    shares = [entry.share for entry in palette]
    assert 1 <= len(palette) <= 5
    assert sum(shares) == pytest.approx(1)
    assert shares == sorted(shares, reverse=True)
    assert garment_palette(rgb, region) == palette
