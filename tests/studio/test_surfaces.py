import numpy as np
import pytest

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab, rgb_to_lab
from swatchery.material import Finish, Material
from swatchery.studio import surface


@pytest.mark.parametrize("finish", Finish)
@pytest.mark.parametrize("side", [24, 200])
@pytest.mark.parametrize("color", ["#1c1a20", "#b5653a", "#f2ede6"])
def test_the_centre_has_the_shades_colour(finish, side, color):
    rgb = surface(np.random.default_rng(1), Material(color, finish), side, side + 8)
    assert rgb.shape == (side, side + 8, 3)
    centre = rgb[side // 4 : -side // 4, side // 4 + 2 : -side // 4 - 2]
    assert delta_e76(rgb_to_lab(np.median(centre, axis=(0, 1))), hex_to_lab(color)) < 2


def test_contrast_rises_from_matte_to_glitter():
    rng = np.random.default_rng(0)
    contrast = [
        np.mean([surface(rng, Material("#8a5440", finish), 96, 96)[..., 1].std() for _ in range(10)])
        for finish in ("matte", "shimmer", "metallic", "glitter")
    ]
    assert contrast == sorted(contrast)


def test_the_brightest_flecks_have_the_sparkle_colour():
    lab = rgb_to_lab(surface(np.random.default_rng(0), Material("#502040", "glitter", "#a8d8ff"), 120, 120))
    brightest = lab[lab[..., 0] >= np.quantile(lab[..., 0], 0.995)]
    assert delta_e76(brightest.mean(axis=0), hex_to_lab("#a8d8ff")) < 2
