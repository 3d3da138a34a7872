import numpy as np
import pytest

from swatchery.evaluation.calibration import Verdict, summarize
from swatchery.evaluation.charts import histogram, matrix
from swatchery.evaluation.metrics import Score, detection_f1, f1, fleiss_kappa, mean_average_precision

LEFT, RIGHT, ELSEWHERE = (0, 0, 0.2, 0.2), (0.5, 0, 0.7, 0.2), (0.8, 0.8, 1, 1)


def photo(found, truth):
    return (
        np.array(found, float).reshape(-1, 4),
        -np.arange(len(found)),
        np.array(truth, float).reshape(-1, 4),
    )


def test_no_answer_is_wrong_and_is_no_class():
    answers = [("a", "a"), ("a", "a"), ("a", None), ("b", "a")]
    assert f1(answers, weighted=False) == Score(pytest.approx(1 / 3), 4)
    assert f1(answers, weighted=True) == Score(pytest.approx(1 / 2), 4)


@pytest.mark.parametrize(
    ("found", "expected_f1", "expected_map"),
    [
        ([LEFT, RIGHT], 1, 1),
        ([], 0, 0),
        ([LEFT], 2 / 3, 51 / 101),
        ([LEFT, LEFT], 1 / 2, 51 / 101),
        ([LEFT, RIGHT, ELSEWHERE], 4 / 5, 1),
        ([ELSEWHERE, LEFT, RIGHT], 4 / 5, 2 / 3),
        ([(0, 0, 0.2, 0.144), (0.5, 0, 0.7, 0.144)], 1, 1 / 2),  # IoU 0.72 passes five of the ten thresholds
    ],
)
def test_detection(found, expected_f1, expected_map):
    photos = [photo(found, [LEFT, RIGHT])]
    assert detection_f1(photos) == Score(pytest.approx(expected_f1), 2)
    assert mean_average_precision(photos) == Score(pytest.approx(expected_map), 2)


def test_fleiss_kappa():
    # Observed agreement is (1 + 1 + 1/3 + 1/3) / 4 and chance is 1/2.
    assert fleiss_kappa(["aaa", "bbb", "aab", "abb"]) == Score(pytest.approx(1 / 3), 4)
    assert fleiss_kappa(["ab", "ba"]).value == pytest.approx(-1)
    assert fleiss_kappa(["aa", "aa"]) == Score(None, 2)


def test_calibration_and_review():
    found = summarize(
        [Verdict(1.0, 1, 1)] * 6 + [Verdict(0.95, 0, 8)] * 2 + [Verdict(0.3, 0, 10), Verdict(None, 0, 20)]
    )
    assert [(band.low, band.n) for band in found.reliability] == [(0.3, 1), (0.9, 8)]
    assert found.expected_error == pytest.approx((0.3 + (7.9 - 6)) / 9)
    assert found.error_left == pytest.approx({0: 5.2, 10: 3.2, 20: 2.2})


def test_charts():
    chart = histogram("", 1, [0.2, 0.9, 3, 55, None])
    assert (chart.counts[0], chart.counts[3], chart.counts[-1], chart.missed) == (2, 1, 1, 1)
    grid = matrix("", {"matte": {"gloss": 1, "matte": 2}, "satin": {"matte": 3}})
    assert (grid.columns, grid.rows) == (
        ["matte", "satin", "gloss"],
        {"matte": [2, 0, 1], "satin": [3, 0, 0]},
    )
