import numpy as np
import pytest

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab, rgb_to_lab
from swatchery.errors import InputError
from swatchery.material import Category, Material
from swatchery.studio import Kind, Props, shoot

NEGATIVES = [Kind.CLOSED, Kind.BRUSHES, Kind.ARM]
PANS = [Kind.PALETTE, Kind.COMPACT]
OTHERS = [kind for kind in Kind if kind not in NEGATIVES + PANS]


def shots(kind, count=8, **options):
    return [shoot(np.random.default_rng(seed), kind, **{"size": 256, **options}) for seed in range(count)]


def centre_lab(rgb, box):
    left, top, right, bottom = np.array(box) * (rgb.shape[1], rgb.shape[0], rgb.shape[1], rgb.shape[0])
    x, y = (right - left) / 4, (bottom - top) / 4
    centre = rgb[round(top + y) : round(bottom - y), round(left + x) : round(right - x)]
    return rgb_to_lab(np.median(centre, axis=(0, 1)))


@pytest.mark.parametrize("kind", Kind)
def test_a_seed_fixes_the_photo(kind):
    first, again = shots(kind, 2), shots(kind, 2)
    assert np.array_equal(first[0].rgb, again[0].rgb)
    assert not np.array_equal(first[0].rgb, first[1].rgb)


@pytest.mark.parametrize("kind", PANS + OTHERS)
def test_each_shade_has_a_box_in_the_picture(kind):
    for shot in shots(kind):
        assert max(shot.rgb.shape) == 256
        assert shot.mask.shape == shot.rgb.shape[:2]
        assert shot.mask.any()
        assert len(shot.boxes) == len(shot.materials) > 0
        assert all(
            0 <= left < right <= 1 and 0 <= top < bottom <= 1 for left, top, right, bottom in shot.boxes
        )
        assert shot.pan_boxes == (shot.boxes if kind in PANS else ())


@pytest.mark.parametrize("kind", NEGATIVES)
def test_negatives_show_no_shade(kind):
    for shot in shots(kind):
        assert (shot.materials, shot.boxes, shot.format) == ((), (), None)
        assert not shot.mask.any()


@pytest.mark.parametrize("kind", PANS)
def test_plain_pans_keep_their_colour(kind):
    for shot in shots(kind, plain=True, size=640):
        for material, box in zip(shot.materials, shot.boxes, strict=True):
            assert delta_e76(centre_lab(shot.rgb, box), hex_to_lab(material.color)) < 2


@pytest.mark.parametrize("kind", OTHERS)
def test_masked_pixels_average_to_the_colour(kind):
    for shot in shots(kind, plain=True):
        seen = rgb_to_lab(shot.rgb[shot.mask > 0].mean(axis=0))
        assert delta_e76(seen, hex_to_lab(shot.materials[0].color)) < 3


@pytest.mark.parametrize("count", [2, 7, 250])
def test_given_materials_all_appear(count):
    materials = tuple(Material(f"#80{index:02x}40") for index in range(count))
    assert shots("palette", 1, materials=materials, plain=True)[0].materials == materials
    for shot in shots("palette", 4, materials=materials, size=448):
        assert set(shot.materials) == set(materials)


def test_real_crops_fill_pans_and_set_their_colour():
    crop = np.full((40, 40, 3), (10, 200, 90), np.uint8)
    filled = [
        shot
        for shot in shots("palette", 12, props=Props([crop], [crop]), plain=True)
        if shot.materials[0].color == "#0ac85a"
    ]
    assert 0 < len(filled) < 12
    assert delta_e76(centre_lab(filled[0].rgb, filled[0].boxes[0]), hex_to_lab("#0ac85a")) < 1


def test_every_category_occurs():
    assert {shot.category for kind in PANS + OTHERS for shot in shots(kind, 12, size=64)} == set(Category)


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("mascara", {}, "not a known kind"),
        ("bullet", {"size": 8}, "Size is 8"),
        ("bullet", {"materials": [Material("#a00")] * 2}, "give 1"),
        ("palette", {"materials": [Material("#a00")] * 251}, "2 to 250"),
        ("closed", {"materials": [Material("#a00")]}, "give 0"),
    ],
)
def test_bad_requests_are_explained(kind, options, message):
    with pytest.raises(InputError, match=message):
        shots(kind, 1, **options)
