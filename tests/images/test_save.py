import numpy as np
import pytest
from PIL import Image

from swatchery.errors import ImageError
from swatchery.images.load import load_image
from swatchery.images.save import save_image

PIXELS = np.full((24, 32, 3), (165, 33, 51), np.uint8)


@pytest.mark.parametrize(
    ("name", "form", "loss"),
    [
        ("a.png", "PNG", 0),
        ("a.JPG", "JPEG", 2),
        ("a.webp", "WEBP", 0),
        ("a.avif", "AVIF", 2),
        ("a.tif", "TIFF", 0),
    ],
)
def test_round_trip_tagged_srgb(name, form, loss, tmp_path):
    save_image(PIXELS, tmp_path / name)
    with Image.open(tmp_path / name) as image:
        assert image.format == form
        assert "sRGB".encode("utf-16-be") in image.info["icc_profile"]
    assert np.abs(load_image(tmp_path / name).rgb.astype(int) - PIXELS).max() <= loss


@pytest.mark.parametrize(
    ("pixels", "name", "cause"),
    [
        (PIXELS, "kept.pdf", "use .png"),
        (PIXELS, "kept", "use .png"),
        (PIXELS / 255, "kept.png", "uint8"),
        (np.zeros((1, 20_000, 3), np.uint8), "kept.webp", "does not fit"),
    ],
)
def test_a_failure_keeps_the_old_file(pixels, name, cause, tmp_path):
    (tmp_path / name).write_text("old")
    with pytest.raises(ImageError, match=cause):
        save_image(pixels, tmp_path / name)
    assert (tmp_path / name).read_text() == "old"


def test_unwritable_paths(tmp_path):
    (tmp_path / "folder.png").mkdir()
    with pytest.raises(ImageError, match=r"Cannot write .*folder\.png"):
        save_image(PIXELS, tmp_path / "folder.png")
    with pytest.raises(ImageError, match="folder does not exist"):
        save_image(PIXELS, tmp_path / "missing" / "a.png")
