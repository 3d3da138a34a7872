from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from swatchery.material import Finish, Material
from swatchery.tryon.makeup import Makeup, Style
from swatchery.tryon.styles import choose_eye_shades, layout

GOLD, CREAM = Material("#c08a52", "shimmer"), Material("#f1dcc2", "shimmer")
BROWN, TAN, TEAL = Material("#43282a"), Material("#a5795a"), Material("#2a8f9a")
materials = st.builds(
    Material,
    st.integers(0, 2**24 - 1).map("#{:06x}".format),
    st.sampled_from(Finish),
    coverage=st.floats(0, 1),
)


@pytest.mark.parametrize(
    ("palette", "options", "expected"),
    [
        ([TEAL, CREAM, BROWN, TAN, GOLD], {}, {"lid": GOLD, "deep": BROWN, "blend": TAN, "light": CREAM}),
        ([TEAL, CREAM, BROWN, TAN, GOLD], {"eye_shades": 2}, {"lid": GOLD, "deep": BROWN}),
        ([CREAM, BROWN, GOLD], {}, {"lid": GOLD, "deep": BROWN, "light": CREAM}),
        ([BROWN, CREAM], {"style": "smoky"}, {"lid": CREAM, "deep": BROWN}),
        ([BROWN, GOLD], {"style": "wash"}, {"lid": GOLD}),
        ([BROWN, BROWN], {"style": "Cut crease"}, {"lid": BROWN}),
        ([], {}, {}),
    ],
)
def test_gives_each_shade_a_fitting_role(palette, options, expected):
    assert choose_eye_shades(Makeup(eyeshadow=palette, **options)) == expected


@given(st.lists(materials, min_size=1, max_size=12), st.sampled_from(Style))
def test_any_palette_is_laid_no_thicker_than_opaque(palette, style):
    shades, weights = layout(Makeup(eyeshadow=palette, style=style))
    assert set(shades) <= set(palette)
    cover = weights[..., : len(shades)] @ [shade.coverage for shade in shades]
    assert weights.min() >= 0
    assert cover.max() <= 1.001


@pytest.mark.parametrize("palette", [[BROWN], [GOLD, BROWN, TAN, CREAM]])
def test_styles_differ(palette):
    layouts = [layout(Makeup(eyeshadow=palette, style=style))[1] for style in Style]
    assert min(np.abs(a - b).max() for a, b in combinations(layouts, 2)) > 0.25
