import json

import numpy as np
import pytest

from swatchery.errors import InputError
from swatchery.evaluation.eyes import evaluate_eyes, first_place, same_person_auc
from swatchery.images.save import save_image
from tests.people import HEAD, in_sunglasses, stranger, tilted


def test_measures_on_known_answers():
    vectors = np.array([[1, 0], [1, 0], [0, 1], [0, 1]])
    assert same_person_auc(vectors, np.array([0, 0, 1, 1])) == 1
    assert same_person_auc(vectors, np.array([0, 1, 0, 1])) == 0.25
    assert first_place(vectors, np.array([0, 0, 0, 1]), np.eye(2), np.array([0, 1])) == 0.75


def test_scores_a_folder(tmp_path):
    photos = {
        "a0": HEAD,
        "a1": tilted(HEAD, 9),
        "a2": in_sunglasses(),
        "b0": stranger(),
        "b1": tilted(stranger(), 9),
    }
    for name, photo in photos.items():
        save_image(photo, tmp_path / f"{name}.jpg")
    rows = [{"person": name[0], "image": f"{name}.jpg", "makeup": name[1] == "1"} for name in photos]
    (tmp_path / "people.jsonl").write_text("\n".join(map(json.dumps, rows)))
    report = evaluate_eyes(tmp_path)
    figures = {each.measure: (each.value, each.people) for each in report.figures}
    assert figures["same-person AUC"] == figures["bare face first among made-up photos"] == (1, 2)
    assert (report.photos, report.refused) == (5, {"covered": 1})


def test_a_wrong_folder_says_so(tmp_path):
    with pytest.raises(InputError, match=r"people\.jsonl"):
        evaluate_eyes(tmp_path)
