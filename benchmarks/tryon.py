"""A full look on 640 x 480 video, against MediaPipe 0.10.21's refined tracking alone; then single photos.

    python -m benchmarks.tryon --mediapipe MEDIAPIPE_PYTHON [--video FILE]

MediaPipe 0.10.21 pins NumPy 1, so it runs in the interpreter given, on the same frames, turn and turn about.
"""

import argparse
import subprocess
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps
from skimage.data import astronaut

from benchmarks.timing import seconds
from swatchery.face.track import FaceTracker
from swatchery.images.load import Pixels
from swatchery.images.save import encode_image
from swatchery.material import Material
from swatchery.models.runtime import use_threads
from swatchery.tryon.makeup import Makeup
from swatchery.tryon.render import Mirror, wear
from swatchery.tryon.video import Video

SIZE = (640, 480)
LOOK = Makeup(
    lipstick=Material("#a0123c", "gloss"),
    eyeshadow=[
        Material("#b9824f", "glitter", "#ffe2a8"),
        "#4b2e28",
        "#a9745f",
        Material("#f0d9c0", "shimmer"),
    ],
    foundation="#d9a888",
    blush="#d9667a",
)
PEER = """
import sys, time, mediapipe, numpy
frames, clock = numpy.load(sys.argv[1]), getattr(time, sys.argv[2])
mesh = mediapipe.solutions.face_mesh.FaceMesh(refine_landmarks=True)
for _ in sys.stdin:
    began = clock()
    assert all([mesh.process(frame).multi_face_landmarks for frame in frames])
    print((clock() - began) / len(frames), flush=True)
"""


def swaying_astronaut() -> list[Pixels]:
    photo, frames = astronaut(), []
    for phase in np.linspace(0, 2 * np.pi, 75):
        matrix = cv2.getRotationMatrix2D((225, 125), 6 * np.sin(phase), 2.1)
        matrix[:, 2] += 95 + 25 * np.sin(2 * phase), 115
        frames.append(cv2.warpAffine(photo, matrix, SIZE, borderMode=cv2.BORDER_REPLICATE))
    return frames


def jitter(frame: Pixels) -> float:
    """Mean movement of a landmark between frames, in pixels, when only sensor noise changes."""
    tracker, rng = FaceTracker(), np.random.default_rng(0)
    noisy = ((frame + 3 * rng.standard_normal(frame.shape, np.float32)).clip(0, 255) for _ in range(30))
    points = [face.points for each in noisy if (face := tracker.update(each.astype(np.uint8)))]
    return float(np.linalg.norm(np.diff(points[5:], axis=0), axis=2).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--mediapipe", required=True, help="a Python that has mediapipe==0.10.21")
    parser.add_argument("--video", type=Path, help="default: scikit-image's astronaut, swaying")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--cpu-time", action="store_true", help="one thread's CPU time, for a busy machine")
    arguments = parser.parse_args()
    clock = time.process_time if arguments.cpu_time else time.perf_counter
    if arguments.cpu_time:
        use_threads(1)
        cv2.setNumThreads(1)

    frames = swaying_astronaut()
    if arguments.video:
        with closing(Video(arguments.video)) as video:
            frames = [np.asarray(ImageOps.fit(Image.fromarray(frame), SIZE)) for frame in islice(video, 150)]
    mirror, ours, theirs = Mirror(LOOK), [], []
    with tempfile.TemporaryDirectory() as folder:
        np.save(saved := Path(folder, "frames.npy"), frames)
        command = [arguments.mediapipe, "-c", PEER, str(saved), clock.__name__]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, text=True, **pipes) as peer:
            for _ in range(arguments.rounds + 1):
                print(file=peer.stdin, flush=True)
                if not (reply := peer.stdout.readline()):
                    raise SystemExit(
                        f"{arguments.mediapipe} lacks MediaPipe, or it lost the face in this video."
                    )
                theirs.append(float(reply))
                ours.append(sum(seconds(partial(mirror, frame), clock) for frame in frames) / len(frames))
    mine, peers = 1e3 * np.median(ours[1:]), 1e3 * np.median(theirs[1:])
    print(f"full look {mine:.2f} ms a frame, MediaPipe's tracking {peers:.2f} ms: {mine / peers:.2f}x")
    print(f"jitter on a still face: {jitter(frames[0]):.3f} px")

    for size in (SIZE, (4000, 3000)):
        jpeg = encode_image(cv2.resize(frames[0], size, interpolation=cv2.INTER_CUBIC), ".jpg")
        for name, makeup in (("lipstick", Makeup(LOOK.lipstick)), ("full look", LOOK)):
            best = min(seconds(partial(wear, jpeg, makeup), clock) for _ in range(3))
            print(f"{name} on a {size[0]} x {size[1]} JPEG: {1e3 * best:.0f} ms")


if __name__ == "__main__":
    main()
