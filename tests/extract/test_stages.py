import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import rgb_to_lab
from swatchery.extract.boxes import match
from swatchery.extract.fitting import fit_chance, fit_shift, fit_softmax
from swatchery.extract.framing import Frame, find_subject
from swatchery.extract.heads import Heads
from swatchery.extract.order import reading_order
from swatchery.extract.pans import select
from swatchery.extract.sparkle import sparkle_rgb


def grid(columns, rows, *, degrees=0, stagger=0.0, size=(40, 40), left=0, top=0):
    steps = [
        complex((column + stagger * (row % 2)) * size[0], row * size[1]) * 1.2
        for row in range(rows)
        for column in range(columns)
    ]
    centres = np.array(steps) * np.exp(1j * np.radians(degrees)) + complex(left, top)
    cos, sin = np.cos(np.radians(degrees)), abs(np.sin(np.radians(degrees)))
    reach = complex(size[0] * cos + size[1] * sin, size[0] * sin + size[1] * cos) / 2
    return np.column_stack([centres - reach, centres + reach]).view(float)


@pytest.mark.parametrize("degrees", [0, 3, -12, 25, -25])
@pytest.mark.parametrize(
    ("columns", "rows", "layout"),
    [(6, 3, {}), (2, 2, {}), (12, 1, {}), (5, 4, {"stagger": 0.5}), (6, 2, {"size": (20, 60)}), (1, 4, {})],
)
def test_reading_order_follows_the_palettes_own_rows(columns, rows, layout, degrees):
    boxes = grid(columns, rows, degrees=degrees, **layout)
    shuffle = np.random.default_rng(0).permutation(len(boxes))
    assert shuffle[reading_order(boxes[shuffle])].tolist() == list(range(len(boxes)))


@pytest.mark.parametrize(("second_tray", "count"), [(0.95, 24), (0.6, 12)])
def test_a_second_tray_is_kept_only_if_it_is_as_sure_as_the_first(second_tray, count):
    boxes = np.vstack([grid(4, 3, left=100, top=500), grid(4, 3, left=100, top=100)]) / 1000
    assert len(select(boxes, np.repeat([0.96, second_tray], 12))) == count


def test_a_true_box_is_matched_once():
    truth = np.array([[0, 0, 10, 10], [20, 0, 30, 10]], float)
    found = np.array([[21, 0, 30, 10], [20, 0, 30, 10], [0, 0, 4, 10]], float)
    assert match(found, truth).tolist() == [1, -1, -1]


def test_a_frame_maps_back_onto_the_photo():
    rgb = np.full((400, 1000, 3), 255, np.uint8)
    rgb[100:300, 700:750] = 0
    frame = Frame.of(rgb, find_subject(rgb), 256)
    rows, columns = np.nonzero(frame.pixels[..., 0] < 128)
    assert rows.max() - rows.min() > 220
    box = frame.to_photo(np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]))
    assert box == pytest.approx([0.7, 0.25, 0.75, 0.75], abs=0.004)


@pytest.mark.parametrize(("format", "tolerance"), [("PNG", 0.5), ("JPEG", 8)])
def test_sparkle_colour_survives_compression(format, tolerance):
    image, content = Image.new("RGB", (120, 120), (90, 42, 80)), io.BytesIO()
    for x, y in np.random.default_rng(0).integers(0, 120, (200, 2)).tolist():
        ImageDraw.Draw(image).rectangle((x, y, x + 1, y + 1), (240, 205, 130))
    image.save(content, format, quality=92)
    found = sparkle_rgb(np.asarray(Image.open(content)))
    assert delta_e76(rgb_to_lab(found), rgb_to_lab((240, 205, 130))) < tolerance


def test_a_surface_with_no_flecks_sparkles_in_its_own_colour():
    assert sparkle_rgb(np.full((3, 1, 3), (90, 42, 80), np.uint8)) == pytest.approx([90, 42, 80], abs=0.01)


def test_fitted_heads_recover_what_was_planted():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(2000, 2))
    yes = rng.random(2000) < 1 / (1 + np.exp(-(2 * inputs[:, 0] - 1)))
    assert fit_chance(inputs, yes, stiffness=1e-4).ravel() == pytest.approx([2, 0, -1], abs=0.2)

    shifts = np.tile([6.0, 0, 0], (2000, 1))
    shifts[:100] = 60
    assert fit_shift(inputs, shifts, np.zeros((3, 3)), stiffness=1e-3)[-1] == pytest.approx(
        [6, 0, 0], abs=0.2
    )

    allowed = np.column_stack([inputs[:, 1] < 0, inputs[:, 1] > 0, inputs[:, 1] > 0])
    heads = Heads({"kind": fit_softmax(inputs, allowed, np.zeros((3, 3)), stiffness=1e-3)})
    assert allowed[np.arange(2000), heads("kind", inputs).argmax(1)].mean() > 0.95
