import io
import itertools
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from swatchery.errors import ImageError, InputError
from swatchery.images.load import load_image
from swatchery.images.nclx import nclx_profile
from swatchery.images.profiles import SRGB

SAMPLES = Path(__file__).parent / "samples"  # flat colours; pi-heif cannot write HEIC
RED, RED_FROM_P3, WHITE = (165, 33, 51), (0xB4, 0x00, 0x2E), (255, 255, 255)
P3 = nclx_profile(12, 13)
FORMATS = ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP"]
NOISE = np.random.default_rng(0).integers(0, 256, (48, 64, 3), np.uint8)


def saved(image, form="PNG", **options):
    content = io.BytesIO()
    image.save(content, form, **options)
    return content.getvalue()


def flat(color=RED, mode="RGB", size=(64, 48)):
    return Image.new(mode, size, color)


def png(size, depth, color_type, row, key=None):
    chunks = [(b"IHDR", struct.pack(">IIBB3x", *size, depth, color_type))]
    chunks += [(b"tRNS", key)] if key else []
    chunks += [(b"IDAT", zlib.compress(b"\0" + row)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )


def profile(spaces, tags):
    table, offset = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for tag, body in tags.items():
        table += struct.pack(">4sII", tag, offset, len(body))
        offset += len(body)
    return struct.pack(">I", offset) + P3[4:12] + spaces + P3[24:128] + table + b"".join(tags.values())


def assert_color(pixels, color, tolerance=3):  # lossy formats move a flat colour this far
    assert np.abs(pixels.astype(int) - color).max() <= tolerance, pixels.reshape(-1, 3)[0]


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_whatever_its_extension(form, tmp_path):
    path = tmp_path / "photo.jpg.txt"
    path.write_bytes(saved(flat(), form))
    for source in (path, str(path), path.read_bytes(), bytearray(path.read_bytes())):
        picture = load_image(source)
        assert (picture.rgb.shape, picture.alpha, picture.full_size) == ((48, 64, 3), None, (64, 48))
        assert_color(picture.rgb, RED)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation(form, orientation):
    image = flat(WHITE)
    image.paste((0, 0, 0), (0, 0, 32, 16))
    image.getexif()[274] = orientation
    upright = ImageOps.exif_transpose(image)
    content = saved(image, form, exif=image.getexif().tobytes())
    for source in (content, Image.open(io.BytesIO(content))):
        picture = load_image(source, at_least=32)
        assert picture.full_size == upright.size
        assert np.array_equal(picture.rgb > 127, np.asarray(upright.reduce(2)) > 127)


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("exif", [b"Exif\0\0garbage!", b"Exif\0\0II*\0\xff\xff\0\0"])
def test_damaged_exif_is_ignored(form, exif):
    assert_color(load_image(saved(flat(), form, exif=exif)).rgb, RED)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize("at_least", [None, 16])
def test_display_p3(form, at_least):
    content = saved(flat(), form, icc_profile=P3, **({} if form == "TIFF" else {"quality": 100}))
    assert_color(load_image(content, at_least=at_least).rgb, RED_FROM_P3)


@pytest.mark.parametrize("mode", ["P", "RGBA"])
def test_profiles_apply_to_palettes_and_alpha(mode):
    image = flat().quantize() if mode == "P" else flat().convert(mode)
    assert_color(load_image(saved(image, icc_profile=P3)).rgb, RED_FROM_P3)


@pytest.mark.parametrize(
    "icc",
    [SRGB.tobytes(), nclx_profile(1, 13), b"broken", P3[:200], P3[:16] + b"CMYK" + P3[20:]],
    ids=range(5),
)
def test_srgb_and_unusable_profiles_change_nothing(icc):
    assert np.array_equal(load_image(saved(Image.fromarray(NOISE), icc_profile=icc)).rgb, NOISE)


@pytest.mark.parametrize(
    "icc", [profile(b"mntrGRAYXYZ ", {b"kTRC": b"curv" + bytes(8)}), nclx_profile(1, 8)], ids=["grey", "rgb"]
)
def test_grey_in_linear_light(icc):
    assert_color(load_image(saved(flat(128, "L"), icc_profile=icc)).rgb, (188, 188, 188))


def test_cmyk_follows_its_profile():
    # A press on which any ink at all prints sRGB red: Lab (54.3, 80.8, 69.9) under D50.
    corners = [
        (138, 209, 198) if any(inks) else (255, 128, 128) for inks in itertools.product((0, 1), repeat=4)
    ]
    identity, ramp = struct.pack(">9i", *(np.eye(3, dtype=int).ravel() << 16)), bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + ramp * 4 + bytes(itertools.chain(*corners)) + ramp * 3
    content = saved(
        flat((255, 0, 0, 0), "CMYK"), "JPEG", icc_profile=profile(b"prtrCMYKLab ", {b"A2B0": table})
    )
    red, green, blue = load_image(content).rgb[0, 0]
    assert red > 240 and max(green, blue) < 40


@pytest.mark.parametrize("form", ["JPEG", "TIFF"])
def test_cmyk_with_no_profile(form):
    assert_color(load_image(saved(flat().convert("CMYK"), form), at_least=16).rgb, RED)


@pytest.mark.parametrize(
    ("primaries", "transfer", "stored", "seen"),
    [
        (12, 13, RED, RED_FROM_P3),
        (2, 2, RED, RED),
        (9, 16, (148, 148, 148), WHITE),  # diffuse white is 58% in PQ and 75% in HLG
        (9, 18, (191, 191, 191), WHITE),
        (9, 16, (97, 97, 97), (100, 100, 100)),  # 26 of 203 nits
    ],
)
def test_avif_nclx(primaries, transfer, stored, seen):
    before, box, after = saved(flat(stored), "AVIF", quality=100).partition(b"colrnclx")
    assert_color(load_image(before + box + struct.pack(">HH", primaries, transfer) + after[4:]).rgb, seen)


def test_heic():
    assert_color(load_image(SAMPLES / "p3-nclx.heic").rgb, RED_FROM_P3)
    picture = load_image(SAMPLES / "turned-alpha.heic")
    assert picture.full_size == (64, 96)
    assert_color(picture.rgb[:40], RED)
    assert_color(picture.rgb[56:], WHITE)


def test_heic_support_is_imported_only_when_needed():
    script = "import sys, swatchery.images.load; sys.exit('pi_heif' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("source", "color"),
    [
        (png((1, 1), 16, 2, struct.pack(">3H", *(257 * value for value in RED))), RED),
        (png((1, 1), 16, 0, b"\x80\x80"), (128, 128, 128)),
        (saved(flat(0x8080, "I;16B"), "TIFF"), (128, 128, 128)),
        (saved(flat(1, "1")), WHITE),
        (flat().convert("YCbCr"), RED),
        (saved(flat().convert("LAB"), "TIFF"), RED),
    ],
    ids=range(6),
)
def test_depths_and_modes(source, color):
    assert_color(load_image(source).rgb, color)


def half_hidden():
    return Image.fromarray(np.array([[(0, 0, 0, 0), (85, 85, 85, 255)]], np.uint8))


@pytest.mark.parametrize(
    "source",
    [
        *(saved(half_hidden(), form, lossless=True) for form in ("PNG", "WEBP", "GIF", "TIFF")),
        saved(half_hidden().quantize()),
        saved(half_hidden().convert("LA")),
        saved(half_hidden().convert("RGB"), transparency=(0, 0, 0)),
        saved(half_hidden().convert("L"), transparency=0),
        png((2, 1), 2, 0, bytes([0b10010000]), key=b"\0\2"),
        png((2, 1), 4, 0, b"\x25", key=b"\0\2"),
        png((2, 1), 16, 0, b"\1\2\x55\x55", key=b"\1\2"),
        png((2, 1), 16, 2, b"\1\2" * 3 + b"\x55" * 6, key=b"\1\2" * 3),
        half_hidden().convert("RGBa"),
        np.asarray(half_hidden()),
    ],
    ids=range(14),
)
def test_transparent_is_white_and_reported(source):
    picture = load_image(source)
    assert picture.alpha.tolist() == [[0, 255]]
    assert picture.rgb.tolist() == [[[255, 255, 255], [85, 85, 85]]]


def test_reduction_leaves_no_dark_fringe():
    pixels = np.zeros((64, 64, 4), np.uint8)
    pixels[13:51, 13:51] = 255
    picture = load_image(saved(Image.fromarray(pixels)), at_least=16)
    assert picture.rgb.min() == 255
    assert 0 < picture.alpha[3, 8] < 255


def test_an_unused_alpha_channel_is_not_reported():
    assert load_image(flat((*RED, 255), "RGBA")).alpha is None


@pytest.mark.parametrize("form", ["GIF", "PNG", "WEBP", "AVIF", "TIFF", "MPO"])
def test_animations_give_their_first_frame(form):
    assert_color(load_image(saved(flat(), form, save_all=True, append_images=[flat(WHITE)])).rgb, RED)


@given(st.integers(1, 300), st.integers(1, 300), st.integers(1, 100), st.sampled_from(["JPEG", "BMP", None]))
def test_reduction_stays_within_its_bounds(width, height, at_least, form):
    image = flat(size=(width, height))
    picture = load_image(saved(image, form) if form else np.asarray(image), at_least=at_least)
    assert picture.full_size == (width, height)
    assert min(at_least, max(width, height)) <= max(picture.rgb.shape[:2]) <= 2 * at_least


def test_the_callers_image_is_left_alone():
    exif = Image.Exif()
    exif[274] = 6
    content = saved(Image.fromarray(NOISE), "JPEG", exif=exif, icc_profile=P3)
    image = Image.open(io.BytesIO(content))
    load_image(image, at_least=8)
    assert np.array_equal(image, Image.open(io.BytesIO(content)))
    assert (image.getexif()[274], image.info["icc_profile"]) == (6, P3)


def test_arrays_are_shared_but_protected():
    pixels = NOISE.copy()
    rgb = load_image(pixels).rgb
    assert np.shares_memory(rgb, pixels) and pixels.flags.writeable and not rgb.flags.writeable
    assert load_image(pixels[..., ::-1]).rgb.flags.c_contiguous
    for grey in (pixels[..., 0], pixels[..., :1]):
        assert np.array_equal(load_image(grey).rgb, pixels[..., [0, 0, 0]])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (NOISE / 255, "float64.*give uint8"),
        (NOISE.transpose(2, 0, 1), r"shape \(3, 48, 64\)"),
        (NOISE[None], "shape"),
        (NOISE[:0], "no pixels"),
        (flat(0.5, "F"), "32-bit"),
        (None, "not NoneType"),
        ("", "does not exist"),
        ("no\0file", "does not exist"),
        ("https://shop.example/a.jpg", "is a URL"),
    ],
    ids=range(9),
)
def test_bad_arguments(source, cause):
    with pytest.raises(ImageError, match=cause):
        load_image(source)


def test_at_least_must_be_positive():
    with pytest.raises(InputError, match="at_least"):
        load_image(NOISE, at_least=0)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "does not exist"),
        (b"", "is empty"),
        (b"\xef\xbb\xbf\n<!DOCTYPE HTML><title>404</title><svg>", "is an HTML page"),
        (b"<?xml version='1.0'?><svg/>", "is an SVG"),
        (b"%PDF-1.7", "is a PDF"),
        (saved(flat(), "EPS"), "PostScript"),
        (b"BMW,price\n1,2\n3,4\n5,6\n", "not an image"),
        (png((10_000, 9_000), 8, 2, b""), r"10000 x 9000.*80 million"),
        (png((100_000, 100_000), 8, 2, b""), "80 million"),
        (b"GIF89a" + b"\xff" * 4 + b"\0\0\0,\0\0\0\0" + b"\xff" * 4 + b"\0\2", "80 million"),
    ],
    ids=range(10),
)
def test_bad_files_are_named_with_the_cause(content, cause, tmp_path):
    path = tmp_path / "photo.jpg"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(ImageError, match=rf"photo\.jpg.*{cause}"):
        load_image(path)


def test_folders_and_pipes(tmp_path):
    with pytest.raises(ImageError, match="is a folder"):
        load_image(tmp_path)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.jpg")
        with pytest.raises(ImageError, match="pipe or device"):
            load_image(tmp_path / "pipe.jpg")


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("form", [*FORMATS, "HEIC"])
@pytest.mark.parametrize("kept", [0.05, 0.5, 0.95])
@pytest.mark.parametrize("at_least", [None, 16])
def test_truncated_files(form, kept, at_least):
    content = (
        (SAMPLES / "p3-nclx.heic").read_bytes() if form == "HEIC" else saved(Image.fromarray(NOISE), form)
    )
    with pytest.raises(ImageError, match="truncated or damaged"):
        load_image(content[: int(len(content) * kept)], at_least=at_least)
