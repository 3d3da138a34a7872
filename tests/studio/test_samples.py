import csv

import pytest
from PIL import Image

from swatchery.errors import InputError
from swatchery.material import Category, Finish
from swatchery.studio import sample_catalog, samples


def test_the_feed_and_its_photos_match_the_truth(tmp_path):
    feed = sample_catalog(tmp_path / "shop")
    with feed.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len({row["sku"] for row in rows}) == len(rows) > 100
    assert {row["category"] for row in rows} == {*Category, ""}
    assert {row["in_stock"] for row in rows} == {"true", "false"}
    finishes = set()
    for row, sample in zip(rows, samples(), strict=True):
        assert row == sample.row
        assert max((shot.materials for shot in sample.shots), key=len) == sample.materials
        finishes |= {material.finish for material in sample.materials}
        for name in row["images"].split("|"):
            with Image.open(feed.parent / name) as photo:
                assert (photo.format, photo.size) == ("JPEG", (640, 640))
    assert finishes == set(Finish)


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(InputError, match="Choose another folder"):
        sample_catalog(tmp_path / "taken")
