import shutil
import struct
import subprocess

import cv2
import numpy as np
import pytest
from skimage import data

from swatchery.errors import FaceError, ImageError
from swatchery.tryon.makeup import Makeup
from swatchery.tryon.video import CODECS, Video, try_on_video

FRAME = data.astronaut()[:240, 70:390]
BLUE = Makeup("#1040e0")


def film(path, frames):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 12.5, frames[0].shape[1::-1])
    for frame in frames:
        writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
    writer.release()
    return path


def has_blue_lips(frame):
    mouth = frame[135:165, 130:180].astype(int)
    return (mouth[..., 2] > mouth[..., 0] + 50).sum() > 30


@pytest.mark.parametrize("suffix", CODECS)
def test_keeps_every_frame_and_the_rate(tmp_path, suffix):
    source, seen = film(tmp_path / "in.mp4", [FRAME, FRAME, FRAME * 0, FRAME]), []
    result = try_on_video(source, tmp_path / f"out{suffix}", BLUE, progress=lambda *both: seen.append(both))
    video = Video(tmp_path / f"out{suffix}")
    assert [has_blue_lips(frame) for frame in video] == [True, True, False, True]
    assert (video.frame_rate, result.frames, result.frames_with_face, seen[-1]) == (12.5, 4, 3, (4, 4))


def test_a_phone_video_comes_out_upright_and_side_by_side(tmp_path):
    source = film(tmp_path / "in.mp4", [np.rot90(FRAME)] * 2)
    content = bytearray(source.read_bytes())
    # Phones store frames on their side, with a quarter turn in the track header's matrix.
    struct.pack_into(">5i", content, content.rindex(b"tkhd") + 44, 0, 1 << 16, 0, -(1 << 16), 0)
    source.write_bytes(content)
    try_on_video(source, tmp_path / "out.mp4", BLUE, side_by_side=True)
    before, after = np.hsplit(next(iter(Video(tmp_path / "out.mp4"))), 2)
    assert (after.shape, has_blue_lips(before), has_blue_lips(after)) == (FRAME.shape, False, True)


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="sound is copied only where ffmpeg is installed")
def test_keeps_the_sound(tmp_path):
    silent, source, out = (
        film(tmp_path / "silent.mp4", [FRAME] * 3),
        tmp_path / "in.mp4",
        tmp_path / "out.mp4",
    )
    subprocess.run(
        ["ffmpeg", "-i", silent, "-f", "lavfi", "-i", "sine=d=0.24", "-c:v", "copy", source], check=True
    )
    assert try_on_video(source, out, BLUE).sound_copied
    assert b"Audio:" in subprocess.run(["ffmpeg", "-i", out], capture_output=True).stderr
    assert not try_on_video(silent, out, BLUE).sound_copied


def test_a_failure_leaves_everything_as_it_was(tmp_path):
    empty, out, text = film(tmp_path / "in.mp4", [FRAME * 0] * 2), tmp_path / "out.mp4", tmp_path / "a.mp4"
    out.write_text("earlier")
    text.write_text("not a video")
    for source, target, error, words in [
        (empty, out, FaceError, "No frame"),
        (empty, empty, ImageError, "replace the original"),
        (text, out, ImageError, "not a video"),
        (tmp_path / "gone.mp4", out, ImageError, "no video at"),
        (empty, tmp_path / "out.gif", ImageError, "no video format"),
        (empty, tmp_path / "gone" / "out.mp4", ImageError, "Cannot write"),
    ]:
        with pytest.raises(error, match=words):
            try_on_video(source, target, BLUE)
    assert out.read_text() == "earlier"
    assert set(tmp_path.iterdir()) == {empty, out, text}
