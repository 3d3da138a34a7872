import numpy as np
import pytest

from swatchery.clothes.framing import HEIGHT, WIDTH, Frame


@pytest.mark.parametrize("shape", [(600, 400), (400, 400), (270, 480), (900, 200)])
def test_restore_undoes_view(shape):
    rows, columns = np.indices(shape)
    ramps = np.dstack([255 * rows / shape[0], 255 * columns / shape[1]]).astype(np.uint8)
    frame = Frame(10, 20, shape[1] - 30, shape[0] - 5)
    view = frame.view(ramps)
    assert view.shape == (HEIGHT, WIDTH, 2)
    assert np.abs(frame.restore(view.astype(np.float32)) - ramps[frame.slices]).max() < 3


@pytest.mark.parametrize("part", [np.s_[:5, :5], np.s_[90:, 195:], np.s_[:, :], np.s_[40:60, 10:190]])
def test_a_frame_holds_its_region_and_stays_in_the_photo(part):
    region = np.zeros((100, 200), bool)
    region[part] = True
    frame = Frame.around(region)
    assert region[frame.slices].sum() == region.sum()
    assert region[frame.slices].shape[::-1] == frame.size


@pytest.mark.parametrize("width", [100, 133, 178, 900])
def test_tiles_cover_a_wide_photo_with_overlap(width):
    seen = np.zeros((100, width), int)
    for tile in Frame(0, 0, width, 100).tiles():
        seen[tile.slices] += 1
    assert (seen.min(), seen.max()) == (1, 2)


@pytest.mark.parametrize(
    ("part", "cut"), [(np.s_[:20, 30:40], False), (np.s_[10:20, 20:40], True), (np.s_[10:50, 30:40], True)]
)
def test_the_edge_of_the_photo_cuts_nothing(part, cut):
    region = np.zeros((100, 100), bool)
    region[part] = True
    assert Frame(20, 0, 60, 50).cuts(region) == cut
