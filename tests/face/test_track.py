import cv2
import numpy as np
from skimage import data

from swatchery.face import mesh
from swatchery.face.find import find_face
from swatchery.face.track import FaceTracker, PortraitTracker

FRAME = cv2.resize(data.astronaut()[:240, 70:390], (640, 480), interpolation=cv2.INTER_CUBIC)


def test_a_still_face_stays_still_through_sensor_noise():
    tracker, rng = FaceTracker(), np.random.default_rng(0)
    frames = [(FRAME + rng.normal(0, 4, FRAME.shape[:2])[..., None]).clip(0, 255) for _ in range(10)]
    points = [tracker.update(frame.astype(np.uint8)).points for frame in frames]
    assert np.abs(np.diff(points[3:], axis=0)).max() < 0.25


def test_a_moving_face_is_followed_in_the_same_frame():
    tracker = FaceTracker()
    first = tracker.update(FRAME).points
    for shift in (1, 2, 3, 6, 12, 24, 50, 50, 20):
        moved = tracker.update(np.roll(FRAME, shift, axis=1)).points - first
        assert np.abs(moved - (shift, 0)).mean() < 0.8


def test_finds_the_face_again_after_losing_it_or_a_change_of_size():
    tracker = FaceTracker()
    frames = [FRAME, FRAME * 0, FRAME, np.roll(FRAME, 220, axis=1), FRAME[::2, ::2]]
    centers = [face and round(face.center[0] / 20) for face in map(tracker.update, frames)]
    assert centers == [centers[0], None, centers[0], centers[0] + 11, round(centers[0] / 2)]


def test_something_raised_over_the_face_is_seen_at_once():
    tracker, cheek = PortraitTracker(), find_face(FRAME).points[mesh.CHEEKS[0, :1]]
    for _ in range(3):
        assert tracker.update(FRAME).regions.clear.contains(cheek).all()
    covered = cv2.circle(FRAME.copy(), cheek[0].astype(int).tolist(), 25, (40, 70, 130), -1)
    assert not tracker.update(covered).regions.clear.contains(cheek).any()
