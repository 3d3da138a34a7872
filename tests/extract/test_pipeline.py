import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import numpy as np
import pytest
from PIL import Image, ImageDraw
from skimage import data

import swatchery as sw
from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab
from swatchery.extract.boxes import match
from swatchery.extract.heads import Heads, load_heads
from swatchery.extract.pipeline import Known, model_version
from swatchery.studio import shoot

BERRY = sw.Material("#a0304c", "satin")


def shot(kind, seed=0, **wanted):
    return shoot(np.random.default_rng(seed), kind, plain=True, **{"size": 640} | wanted)


def error(shade, color):
    return delta_e76(hex_to_lab(shade.material.color), hex_to_lab(color))


def saved(image, format="PNG", **options):
    content = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(content, format, **options)
    return content.getvalue()


def flat_palette(columns, rows, pan=60, case="#18181a", colors=None):
    """A drawing that owes nothing to the studio, and its colours in reading order."""
    rng = np.random.default_rng(1)
    colors = colors or ["#" + bytes(rng.integers(50, 240, 3).tolist()).hex() for _ in range(columns * rows)]
    step = pan * 5 // 4
    image = Image.new("RGB", (columns * step + 2 * pan, rows * step + 2 * pan), "white")
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle(
        (pan // 2, pan // 2, image.width - pan // 2, image.height - pan // 2), 12, case, "#c8c8c8"
    )
    for index, color in enumerate(colors):
        x, y = pan * 9 // 8 + index % columns * step, pan * 9 // 8 + index // columns * step
        pen.ellipse((x, y, x + pan, y + pan), color, "#b0b0b0", 2)
    return image, colors


@pytest.mark.parametrize(
    ("kind", "category", "color", "format"),
    [
        ("bullet", "lipstick", "#a0304c", "stick"),
        ("wand", "lipgloss", "#d9707a", "liquid"),
        ("pencil", "lipliner", "#8e4a45", "stick"),
        ("bottle", "foundation", "#5c3a26", "liquid"),
        ("bottle", "foundation", "#f0d2b6", "liquid"),
        ("wand", "concealer", "#c8966e", "liquid"),
        ("compact", "blush", "#e5867c", "powder"),
        ("pot", "blush", "#c9565e", "cream"),
        ("compact", "bronzer", "#a36d48", "powder"),
        ("compact", "eyeshadow", "#3d6b8a", "powder"),
    ],
)
def test_reads_a_single_shade(kind, category, color, format):
    result = sw.extract(
        [shot(kind, materials=[sw.Material(color)], category=category).rgb], category=category
    )
    assert (result.status, result.category, result.format) == ("ok", category, format)
    (shade,) = result.shades
    assert error(shade, color) < 5


@pytest.mark.parametrize(("kind", "category"), [("bullet", "lipstick"), ("palette", "eyeshadow")])
def test_infers_the_category_from_the_photo(kind, category):
    assert sw.extract([shot(kind, category=category).rgb]).category == category


@pytest.mark.parametrize(("columns", "rows"), [(2, 1), (4, 3), (12, 1), (25, 10)])
def test_reads_every_pan_in_reading_order(columns, rows):
    image, colors = flat_palette(columns, rows)
    result = sw.extract([image], category="eyeshadow")
    assert [shade.material.color for shade in result.shades] == colors


def test_boxes_match_the_pans_and_reflections_are_left_out():
    for seed in range(8):
        palette = shot("palette", seed, category="eyeshadow")
        boxes = np.array([shade.box for shade in sw.extract([palette.rgb], category="eyeshadow").shades])
        assert sorted(match(boxes, np.array(palette.boxes), 0.7)) == list(range(len(palette.boxes)))


def test_more_pans_than_the_limit_are_refused_and_not_cut_short():
    result = sw.extract([flat_palette(20, 14, pan=40)[0]], category="eyeshadow")
    assert result.status == "unsupported"
    assert "280 pans" in result.reason


def test_a_white_pan_on_white():
    image, colors = flat_palette(3, 1, 120, "#fbfbfb", ["#f6f4f0", "#c89078", "#fafafa"])
    assert [shade.material.color for shade in sw.extract([image], category="eyeshadow").shades] == colors
    image, colors = flat_palette(1, 1, 240, "#ffffff", ["#f6f4f0"])
    assert [shade.material.color for shade in sw.extract([image], category="eyeshadow").shades] == colors


@pytest.mark.parametrize("category", ["eyeshadow", "blush", None])
def test_a_small_pan_in_a_large_black_compact(category):
    image = Image.new("RGB", (900, 900), "white")
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((60, 60, 840, 840), 50, "#0c0c0e")
    pen.ellipse((370, 370, 530, 530), "#c8645a", "#555555", 3)
    (shade,) = sw.extract([image], category=category).shades
    assert error(shade, "#c8645a") < 2


def test_a_plain_chip_is_its_own_colour():
    (shade,) = sw.extract([Image.new("RGB", (72, 72), "#a0304c")], category="lipstick").shades
    assert shade.material.color == "#a0304c"


@pytest.mark.parametrize("hidden", [(0, 0, 0), (0, 255, 0)])
def test_what_is_transparent_is_never_the_colour(hidden):
    image = Image.new("RGBA", (500, 500), (*hidden, 0))
    ImageDraw.Draw(image).ellipse((120, 180, 400, 330), "#a0304c")
    (shade,) = sw.extract([saved(image)], category="lipstick").shades
    assert error(shade, "#a0304c") < 1


def test_boxes_are_fractions_of_the_upright_photo():
    image, _ = flat_palette(4, 2)
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways = saved(image.transpose(Image.Transpose.ROTATE_90), exif=exif)
    assert sw.extract([sideways], category="eyeshadow") == sw.extract([image], category="eyeshadow")


def test_a_large_photo_reads_as_a_small_one_does():
    small = Image.fromarray(shot("bullet", materials=[BERRY]).rgb)
    large = saved(small.resize((3600, 3600), Image.Resampling.BICUBIC), "JPEG", quality=92)
    first, second = (sw.extract([image], category="lipstick").shades[0] for image in (small, large))
    assert error(second, first.material.color) < 1.5


def test_the_best_image_does_not_depend_on_order():
    images = [data.astronaut(), shot("closed").rgb, shot("bullet", materials=[BERRY]).rgb]
    for order in permutations(range(3)):
        assert order[sw.extract([images[i] for i in order], category="lipstick").best_image] == 2


def test_a_palette_is_preferred_to_a_smear_of_one_of_its_shades():
    images = [shot(kind, category="eyeshadow").rgb for kind in ("smear", "palette")]
    assert sw.extract(images, "Nudes Eyeshadow Palette").best_image == 1


@pytest.mark.parametrize("category", ["eyeshadow", "lipstick", None])
def test_no_shade_is_guessed(category):
    images = [shot(kind).rgb for kind in ("closed", "brushes", "arm")] + [data.astronaut(), data.coffee()]
    images += [Image.new("RGB", (300, 300), color) for color in ("white", "black")]
    images += [Image.new("RGBA", (300, 300)), Image.new("RGB", (1, 1), "white")]
    results = [sw.extract([image], category=category) for image in images]
    assert [(result.status, result.shades) for result in results] == [("no_shade", ())] * len(images)


@pytest.mark.parametrize(
    ("title", "status"),
    [("Lip Kit", "unsupported"), ("Neon Lipstick", "unsupported"), ("Lipstick - Kitten", "ok")],
)
def test_the_title_is_screened(title, status):
    assert sw.extract([shot("bullet", materials=[BERRY]).rgb], title).status == status


def test_words_are_evidence_for_format_finish_and_coverage():
    image = shot("smear", materials=[BERRY], category="lipstick").rgb
    matte, sheer = (sw.extract([image], title) for title in ("Matte Liquid Lipstick", "Sheer Lip Gloss"))
    assert (matte.format, matte.shades[0].material.finish) == ("liquid", "matte")
    assert sheer.shades[0].material.finish == "gloss"
    assert sheer.shades[0].material.coverage < 0.5 < matte.shades[0].material.coverage


def test_finishes_and_sparkle_colour():
    materials = [
        sw.Material("#b07a5e", "matte"),
        sw.Material("#5a2a50", "glitter", "#ffd98a"),
        sw.Material("#a8743c", "metallic"),
        sw.Material("#6a4a3a", "matte"),
    ]
    palette = shot("palette", materials=materials, size=900)
    found = [shade.material for shade in sw.extract([palette.rgb], category="eyeshadow").shades]
    assert [material.finish for material in found] == [material.finish for material in palette.materials]
    (sparkle,) = [material.sparkle_color for material in found if material.sparkle_color]
    assert delta_e76(hex_to_lab(sparkle), hex_to_lab("#ffd98a")) < 8


def test_a_bad_photo_is_named_and_the_rest_are_read(tmp_path):
    good = saved(shot("bullet", materials=[BERRY]).rgb, "JPEG")
    result = sw.extract([tmp_path / "gone.jpg", good[:2000], good], category="lipstick")
    assert (result.status, result.best_image) == ("ok", 2)
    assert [index for index, _ in result.skipped_images] == [0, 1]
    failed = sw.extract([tmp_path / "gone.jpg"])
    assert failed.status == "failed"
    assert "gone.jpg" in failed.reason


def test_one_image_needs_no_list_and_too_many_are_refused():
    image = shot("bullet", materials=[BERRY]).rgb
    assert sw.extract(image) == sw.extract([image])
    assert sw.extract([]).status == "no_shade"
    with pytest.raises(sw.InputError, match="up to 20"):
        sw.extract([image] * 21)
    with pytest.raises(sw.InputError, match="not BytesIO"):
        sw.extract(io.BytesIO(saved(image)))


def test_known_answers_replace_the_early_stages():
    image, colors = flat_palette(4, 1)
    box = sw.extract([image], category="eyeshadow").shades[2].box
    known = Known(best_image=1, boxes=[box], finishes=[sw.Finish.METALLIC])
    (shade,) = sw.extract([b"", image], category="eyeshadow", known=known).shades
    assert (shade.material.color, shade.material.finish) == (colors[2], "metallic")


def test_adapted_heads_apply_only_to_the_networks_that_they_were_made_for():
    layers = load_heads().layers
    lighter = dict(layers) | {"shift_pan": np.vstack([np.zeros((3, 3)), [8, 0, 0]])}
    adapted = Heads(lighter).to_bytes()
    stale = Heads(lighter | {"fingerprint": layers["fingerprint"] + 1}).to_bytes()
    image, colors = flat_palette(2, 1, colors=["#805040", "#506070"])
    assert error(sw.extract([image], category="eyeshadow", heads=adapted).shades[0], colors[0]) > 7
    assert error(sw.extract([image], category="eyeshadow", heads=stale).shades[0], colors[0]) == 0
    assert model_version(adapted) != model_version() == model_version(stale)


def test_threads_get_the_same_answers():
    images = [shot(kind, seed).rgb for kind in ("bullet", "palette") for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sw.extract, images)) == [sw.extract(image) for image in images]


def test_extraction_loads_neither_torch_nor_telemetry(monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    code = (
        "import sys, numpy, swatchery\n"
        "swatchery.extract([numpy.full((64, 64, 3), (160, 48, 76), numpy.uint8)])\n"
        "print([name for name in ('openvino', 'torch', 'openvino_telemetry') if sys.modules.get(name)])"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.strip() == "['openvino']"


def test_real_catalog_is_stored_whole_and_mostly_read(shared_data, tmp_path):
    with sw.Catalog(tmp_path / "shop.db") as catalog:
        catalog.ingest(shared_data / "makeup" / "catalog.csv")
        listings = list(catalog.listings())
    assert len(listings) == 714
    assert sum(bool(listing.shades) for listing in listings) >= 0.9 * 714
