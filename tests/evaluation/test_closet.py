import numpy as np
import pytest

from swatchery.evaluation.backdrop import without_backdrop
from swatchery.evaluation.closet import auc, ndcg
from swatchery.evaluation.clothes import read_clothes
from tests.garments import drawn


def test_ndcg_and_auc_on_worked_examples():
    scores, relevant = np.array([3.0, 2, 1]), np.array([False, True, True])
    assert ndcg(scores, relevant, 2) == pytest.approx(0.6309 / 1.6309, abs=1e-4)
    assert ndcg(np.zeros(3), relevant, 1) == 0
    assert auc(np.array([2.0, 4]), np.array([1.0, 2, 3])).value == pytest.approx(4.5 / 6)


def test_the_backdrop_is_masked_and_the_garment_kept():
    photo = drawn("t-shirt", "red")
    masked = without_backdrop(photo)
    assert (masked[:60] == 255).all()
    assert (masked[120:300, 100:200] == photo[120:300, 100:200]).all()


def test_no_family_is_on_both_sides_and_mismatches_share_a_season(shared_data):
    labelled = read_clothes(shared_data / "clothes")
    families = np.array([row.family for row in labelled.rows])
    assert not set(families[labelled.held_out]) & set(families[~labelled.held_out])
    worse = labelled.pair_contrasts(~labelled.held_out).worse[:, :2]
    assert not labelled.held_out[worse].any()
    assert (np.equal(*labelled.column("season")[worse].T)).mean() > 0.98
