import numpy as np
import pytest

from swatchery.clothes.look import CLOTHES, DRESS, FULL, LOWER
from swatchery.clothes.regions import label_slots


@pytest.fixture
def figure():
    """Logits of a top over a skirt, which would be one dress if a dress were worn."""
    logits = np.full((100, 60, 4), -5, np.float32)
    logits[10:90, 10:50, CLOTHES] = logits[50:, :, LOWER] = logits[..., DRESS] = 5
    return logits


@pytest.mark.parametrize(("rows_for_dress", "labels"), [(30, (1, 2)), (70, (3, 3))])
def test_a_split_vote_gives_a_whole_dress_or_none(figure, rows_for_dress, labels):
    figure[:rows_for_dress, :, FULL] = 5
    found = label_slots(figure)
    assert (found[10:50, 10:50] == labels[0]).all()
    assert (found[50:90, 10:50] == labels[1]).all()


def test_a_jacket_stays_upper_over_a_dress(figure):
    figure[..., FULL] = 5
    figure[:50, :20, DRESS] = -5
    assert label_slots(figure)[30, [5, 15, 30]].tolist() == [0, 1, 3]


def test_a_print_on_a_top_is_not_a_skirt(figure):
    figure[20:40, 20:40, LOWER] = 5
    assert label_slots(figure)[[30, 70], 30].tolist() == [1, 2]


def test_garments_that_run_off_the_photo_are_kept(figure):
    assert label_slots(figure[20:80, 15:45].copy())[[0, -1], 0].tolist() == [1, 2]


def test_a_speck_is_background(figure):
    figure[:3, :3, CLOTHES] = 5
    assert label_slots(figure)[1, 1] == 0
