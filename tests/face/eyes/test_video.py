import cv2
import numpy as np
import pytest

from swatchery.errors import FaceError
from swatchery.face.eyes import video
from swatchery.face.eyes.embed import embed_eyes
from swatchery.face.eyes.measure import Measure
from tests.people import HEAD, asleep, film, stranger


def is_light(seen):
    return [each.measures[Measure.SKIN] > 62 for each in seen]


def test_skips_blinks_blur_and_other_people(tmp_path):
    frames = [HEAD, asleep(), HEAD, cv2.GaussianBlur(HEAD, (0, 0), 4), stranger(), HEAD, 0 * HEAD]
    assert is_light(video.read_video(film(tmp_path / "a.avi", frames))) == [True] * 3


def test_a_shared_video_needs_a_photo_to_say_who_is_meant(tmp_path):
    path = film(tmp_path / "a.avi", [np.hstack([HEAD, stranger()])] * 2)
    with pytest.raises(FaceError, match="Several people"):
        video.read_video(path)
    assert is_light(video.read_video(path, embed_eyes(stranger()))) == [False] * 2
    with pytest.raises(FaceError, match="Nobody"):
        video.read_video(path, -embed_eyes(HEAD))


def test_samples_the_whole_of_a_long_video(tmp_path, monkeypatch):
    monkeypatch.setattr(video, "SAMPLED", 2)
    assert len(video.read_video(film(tmp_path / "a.avi", [0 * HEAD] * 40 + [HEAD] * 20))) == 1
