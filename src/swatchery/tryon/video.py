"""Makeup on a video file."""

import math
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import cv2

from swatchery.errors import FaceError, ImageError
from swatchery.face.find import Pick, Which
from swatchery.images.load import Pixels
from swatchery.tryon.makeup import Makeup
from swatchery.tryon.render import Mirror

CODECS = {".mp4": "mp4v", ".mov": "mp4v", ".mkv": "mp4v", ".avi": "MJPG", ".webm": "VP80"}
"""What can be written. OpenCV's wheels hold no H.264 encoder."""
_USUAL_RATE = 25.0


@dataclass(frozen=True, slots=True)
class RenderedVideo:
    frames: int
    frames_with_face: int
    frame_rate: float
    sound_copied: bool
    """Whether any sound was carried over, which takes an `ffmpeg` program on the PATH."""


class Video:
    """A video file's upright RGB frames, to be read once."""

    def __init__(self, path: str | PathLike[str]) -> None:
        # An absolute path to a real file can never be taken for a URL, a device or a numbered pattern.
        self.path = Path(path).absolute()
        if not self.path.is_file():
            raise ImageError(f"There is no video at {str(path)!r}; check the path.")
        self._capture = cv2.VideoCapture(str(self.path), cv2.CAP_FFMPEG)
        self._capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        if not self._capture.grab():
            self.close()
            raise ImageError(f"{str(path)!r} is damaged or is not a video; save it again as MP4.")
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self.frame_rate = rate if math.isfinite(rate) and rate > 0 else _USUAL_RATE
        self.expected_frames = max(0, int(self._capture.get(cv2.CAP_PROP_FRAME_COUNT)))

    def __iter__(self) -> Iterator[Pixels]:
        found, bgr = self._capture.retrieve()
        while found:
            yield cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)  # type: ignore[misc]
            found, bgr = self._capture.read()

    def close(self) -> None:
        self._capture.release()


def try_on_video(
    source: str | PathLike[str],
    target: str | PathLike[str],
    makeup: Makeup,
    *,
    face: Which = Pick.MAIN,
    side_by_side: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> RenderedVideo:
    """Write `source` with the makeup on to `target`, which a failure leaves as it was.

    `progress` is called with the frames done and the frames expected.
    """
    target = Path(target).absolute()
    suffix = target.suffix.lower()
    if suffix not in CODECS:
        raise ImageError(f"The extension {suffix!r} names no video format to write; use {', '.join(CODECS)}.")
    mirror = Mirror(makeup, face=face, side_by_side=side_by_side)
    with closing(Video(source)) as video:
        if target.exists() and target.samefile(video.path):
            raise ImageError("The result would replace the original video; choose another path.")
        try:
            with tempfile.TemporaryDirectory(prefix=".swatchery-", dir=target.parent) as folder:
                silent, sounding = Path(folder, f"silent{suffix}"), Path(folder, f"sounding{suffix}")
                frames, with_face = _write(video, mirror, silent, progress)
                if not with_face:
                    raise FaceError("No frame of the video shows that face. Use one with the face in view.")
                copied = _add_sound(silent, video.path, sounding)
                (sounding if copied else silent).replace(target)
        except OSError as error:
            raise ImageError(
                f"Cannot write {str(target)!r}: {error.strerror}. Choose another path."
            ) from error
    return RenderedVideo(frames, with_face, video.frame_rate, copied)


def _write(
    video: Video, mirror: Mirror, path: Path, progress: Callable[[int, int], None] | None
) -> tuple[int, int]:
    writer, frames, with_face = cv2.VideoWriter(), 0, 0
    try:
        for frames, frame in enumerate(video, 1):
            worn = mirror(frame)
            codec = cv2.VideoWriter.fourcc(*CODECS[path.suffix])
            if frames == 1 and not writer.open(
                str(path), cv2.CAP_FFMPEG, codec, video.frame_rate, worn.shape[1::-1]
            ):
                raise ImageError(f"This video cannot be written as {path.suffix}; try .avi.")
            writer.write(cv2.cvtColor(worn, cv2.COLOR_RGB2BGR))
            with_face += mirror.sees_face
            if progress:
                progress(frames, video.expected_frames)
    finally:
        writer.release()
    return frames, with_face


def _add_sound(silent: Path, original: Path, out: Path) -> bool:
    """By the user's own ffmpeg, since the Python libraries that can do it bundle GPL codecs."""
    ffmpeg = shutil.which("ffmpeg")
    if ffmpeg is None:
        return False
    command = [
        ffmpeg,
        "-nostdin",
        "-i",
        silent,
        "-i",
        original,
        "-map",
        "0:v",
        "-map",
        "1:a:0",
        "-c:v",
        "copy",
        out,
    ]
    return subprocess.run([str(part) for part in command], capture_output=True, check=False).returncode == 0
