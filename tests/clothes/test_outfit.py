import io

import cv2
import numpy as np
import pytest
import skimage.data
from PIL import Image

from swatchery.clothes.outfit import parse_outfit
from swatchery.color.spaces import hex_to_lab, lab_to_lch
from swatchery.errors import NoClothesError

ASTRONAUT = skimage.data.astronaut()


def test_the_astronaut_wears_orange_and_her_face_is_not_clothing():
    outfit = parse_outfit(ASTRONAUT)
    assert (outfit.mask.shape, outfit.mask.dtype) == ((512, 512), np.uint8)
    assert not outfit.mask[30:170, 170:280].any()
    assert {garment.slot.label for garment in outfit.garments} == set(np.unique(outfit.mask)) - {0}
    assert sum(garment.share for garment in outfit.garments) == pytest.approx(1)
    suit = outfit.garments[0]
    _, chroma, hue = lab_to_lch(hex_to_lab(suit.palette[0].color))
    assert chroma > 40 and 35 < hue < 60
    assert not suit.sequinned
    rows, columns = np.nonzero(outfit.mask == suit.slot.label)
    assert [512 * side for side in suit.box] == [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]
    assert parse_outfit(ASTRONAUT) == outfit


def test_a_large_turned_photo_gets_an_upright_mask_of_its_own_size():
    upright = cv2.resize(ASTRONAUT[:, :400], (1600, 2048))
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(upright)).save(file, "JPEG", exif=exif, quality=92)
    mask = parse_outfit(file.getvalue()).mask
    assert mask.shape == (2048, 1600)
    assert np.mean((mask[::4, ::4] > 0) == (parse_outfit(ASTRONAUT[:, :400]).mask > 0)) > 0.92


def test_a_distant_figure_in_a_wide_photo_is_found(shared_data):
    folder = shared_data / "clothes/parsing"
    rgb, truth = (
        np.asarray(Image.open(folder / path)) for path in ("images/ccp-0001.jpg", "masks/ccp-0001.png")
    )
    margins = (100, 30), (600, 250)
    found = parse_outfit(np.pad(rgb, (*margins, (0, 0)), "edge")).mask > 0
    clothes = np.pad(truth, margins) > 0
    assert (found & clothes).sum() > 0.8 * (found | clothes).sum()


def test_transparent_pixels_are_never_clothes():
    rgba = np.dstack([ASTRONAUT, np.full((512, 512), 255, np.uint8)])
    rgba[300:400, 100:103, 3] = 0
    mask = parse_outfit(rgba).mask
    assert mask[300:400, 90:113].any()
    assert not mask[300:400, 100:103].any()


NO_CLOTHES = {
    "white": np.full((300, 200, 3), 255, np.uint8),
    "black": np.zeros((300, 200, 3), np.uint8),
    "clear": np.zeros((300, 200, 4), np.uint8),
    "one pixel": np.full((1, 1, 3), 99, np.uint8),
    "a thread": np.full((2, 5000, 3), 99, np.uint8),
    "noise": np.random.default_rng(0).integers(0, 256, (300, 200, 3), dtype=np.uint8),
    "face": ASTRONAUT[40:180, 165:290],
    "cat": skimage.data.chelsea(),
    "coffee": skimage.data.coffee(),
    "landscape": skimage.data.rocket(),
}


@pytest.mark.parametrize("name", NO_CLOTHES)
def test_a_photo_without_clothes_is_refused(name):
    with pytest.raises(NoClothesError, match="No clothes were found"):
        parse_outfit(NO_CLOTHES[name])


@pytest.mark.parametrize(
    ("path", "slot", "shiny", "sequinned"),
    [
        ("garments/myntra-5809", "lower", False, False),
        ("garments/myntra-51465", "full", False, False),
        ("garments/cc0-ec6e46ad", "upper", True, False),
        ("parsing/images/ccp-0290", "full", True, True),
    ],
)
def test_slot_and_cloth_of_real_garments(shared_data, path, slot, shiny, sequinned):
    garment = parse_outfit(shared_data / f"clothes/{path}.jpg").garments[0]
    assert (garment.slot, garment.shiny, garment.sequinned) == (slot, shiny, sequinned)
