import numpy as np

from swatchery.recommend.creators.media import odd_one_out, read_media


def test_only_a_photo_unlike_others_that_agree_is_odd():
    one, two, three = np.eye(3)
    assert odd_one_out(np.array([one, two, one])) == 1
    assert odd_one_out(np.array([one, two])) is None
    assert odd_one_out(np.array([one, two, three])) is None
    assert odd_one_out(np.array([one, one, 0.6 * one + 0.8 * two])) is None


def test_someone_elses_photo_and_video_are_left_out(shared_data):
    faces = shared_data / "faces"
    own = [faces / f"people/p0001_{number}.jpg" for number in (0, 1)]
    others = [faces / "portraits/p0748_neutral.jpg", faces / "portraits/talking.mpg"]
    seen, skipped = read_media([*others, *own], None)
    assert len(seen) == 2
    assert [each.partition(":")[0] for each in skipped] == [each.name for each in others]
