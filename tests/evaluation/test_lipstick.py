import sys
from dataclasses import replace

import pytest

from swatchery import InputError
from swatchery.evaluation.lipstick import evaluate_lipstick
from swatchery.evaluation.lipstick_simulation import simulate
from swatchery.evaluation.split import is_held_out
from swatchery.recommend.lipstick.files import read_files
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.store.lipstick import Feedback
from tests.recommend.lipstick.counter import listings
from tests.recommend.stock import stocked


@pytest.fixture(scope="module")
def shelf():
    return Shelf(stocked(*listings()).shades())


def test_planted_tastes_are_found_by_their_stages(shelf, monkeypatch):
    pytest.importorskip("hmmlearn")
    monkeypatch.setitem(sys.modules, "implicit.cpu.als", None)
    evaluation = evaluate_lipstick(shelf, simulate(shelf, 1200, 1.8e9))
    found = {outcome.name: outcome for outcome in evaluation.methods + evaluation.removals}
    ours = found["Swatchery"].with_likes.hit
    assert ours > found["bestsellers"].with_likes.hit
    assert ours > found["without k-means groups"].with_likes.hit
    assert min(evaluation.weights[stage][0] for stage in ("groups", "sequence", "trend")) > 0.4
    assert found["without dislikes"].note == "no data"
    assert "swatchery[compare]" in found["implicit ALS"].note


def test_left_out_shoppers_teach_nothing(shelf):
    """They all like one pair, which no one in training does."""
    rows = [Feedback(f"u{user}", sku, 1) for user in range(200) for sku in ("red-A", "red-B")]
    others = {"red-A": "blue-C", "red-B": "coral-D"}
    rows = [replace(row, sku=others[row.sku]) if is_held_out(row.shopper) else row for row in rows]
    assert evaluate_lipstick(shelf, rows, removals=False).methods[0].with_likes.hit == 0
    with pytest.raises(InputError, match="too few"):
        evaluate_lipstick(shelf, rows[:1])


def test_real_reviews(shared_data):
    folder = shared_data / "reviews"
    shelf, ratings, _ = read_files(folder / "shades.csv", folder / "feedback.csv", None, None)
    ours, _, bestsellers, *_ = evaluate_lipstick(shelf, ratings, removals=False).methods
    assert ours.with_likes.hit >= 2.5 * bestsellers.with_likes.hit
    assert ours.without_likes.hit >= bestsellers.without_likes.hit
    assert ours.with_likes.lines > 5
