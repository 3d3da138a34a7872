"""One person's eyes from a video: frames spread through it, less blinks, blur and other people."""

from collections.abc import Iterator
from contextlib import closing, suppress
from os import PathLike

import cv2
import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from swatchery.errors import FaceError
from swatchery.face.crop import Array
from swatchery.face.eyes.embed import embed_sighting
from swatchery.face.eyes.measure import Measure
from swatchery.face.eyes.sight import Sighting, sighting
from swatchery.face.eyes.whitening import unit
from swatchery.face.find import find_faces
from swatchery.face.portrait import portrait_of
from swatchery.images.load import Pixels, load_image
from swatchery.tryon.video import Video

VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".mpg", ".mpeg", ".wmv")
SAMPLED, KEPT = 32, 8
_WORTH_A_SEEK = 24
"""Frames. Over a shorter gap it is quicker to decode them all."""
_SAME_IN_VIDEO, _SAME_AS_PHOTOS = 0.65, 0.4
"""Cosines. Frames of one video share their light, which brings even strangers nearer."""
_LEAD = 1.5
"""How many times the next person's screen time makes someone the video's own."""
_BLINK, _BLUR = 0.8, 0.65
"""Shares of the person's usual openness and sharpness."""


class _Skimmed(Video):
    def frames(self, count: int) -> Iterator[Pixels]:
        """Evenly spread, or one a second from the start where the file does not state its length."""
        gap = max(1.0, self.expected_frames / count) if self.expected_frames else self.frame_rate
        at = 0
        for wanted in (int((each + 0.5) * gap) for each in range(count)):
            if wanted - at > _WORTH_A_SEEK and self._capture.set(cv2.CAP_PROP_POS_FRAMES, wanted):
                at = wanted - 1
            if not all(self._capture.grab() for _ in range(wanted - at)):
                return
            at = wanted
            found, bgr = self._capture.retrieve()
            if found:
                yield np.asarray(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), np.uint8)


def read_video(path: str | PathLike[str], like: Array | None = None) -> list[Sighting]:
    """Of the person whose eye vector is `like` or, without one, of the one who is plainly on screen most."""
    seen: list[Sighting] = []
    with closing(_Skimmed(path)) as video:
        for frame in video.frames(SAMPLED):
            rgb = load_image(frame, at_least=960).rgb
            for face in find_faces(rgb):
                portrait = portrait_of(rgb, face)
                with suppress(FaceError):
                    seen.append(sighting(rgb, portrait))
    if not seen:
        raise FaceError(
            "The video never shows open eyes large enough to read. Use one with a close view of the face."
        )
    return _clearest(_one_person(seen, like))


def _one_person(seen: list[Sighting], like: Array | None) -> list[Sighting]:
    vectors = np.array([embed_sighting(each) for each in seen])
    groups = np.ones(1, int)
    if len(seen) > 1:
        groups = fcluster(linkage(vectors, "average", "cosine"), 1 - _SAME_IN_VIDEO, "distance")
    people = [np.flatnonzero(groups == group) for group in np.unique(groups)]
    if like is not None:
        scores = np.array([unit(vectors[rows].mean(0)) @ like for rows in people])
        if scores.max() < _SAME_AS_PHOTOS:
            raise FaceError("Nobody in the video looks like the creator's photos. Check that it is theirs.")
        # A stray frame is not to win over the many that are nearly as like the photos.
        scores += 0.05 * np.log([len(rows) for rows in people])
    else:
        scores = np.array([float(len(rows)) for rows in people])
        if len(people) > 1 and np.sort(scores)[-2] * _LEAD > scores.max():
            raise FaceError(
                "Several people share the video. Give a photo of the creator too, to show which is meant."
            )
    return [seen[row] for row in people[scores.argmax()]]


def _clearest(seen: list[Sighting]) -> list[Sighting]:
    openness = np.array([each.measures[Measure.OPENNESS] for each in seen])
    sharpness = np.array([each.measures[Measure.SPAN] for each in seen])
    merit = np.minimum(
        openness / (_BLINK * np.quantile(openness, 0.75)), sharpness / (_BLUR * np.quantile(sharpness, 0.75))
    )
    good = np.flatnonzero(merit >= min(1, merit.max()))
    return [seen[part[len(part) // 2]] for part in np.array_split(good, min(KEPT, len(good)))]
