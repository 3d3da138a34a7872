"""The time to read a selfie, beside the time that matching it against a large library adds.

python -m benchmarks.eyes [--creators 100000]
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from skimage import data

from benchmarks.timing import seconds
from swatchery import Catalog
from swatchery.face.eyes.embed import DIMENSIONS, embed_eyes, embed_sighting, model_version
from swatchery.face.eyes.look import read_eye_look
from swatchery.face.eyes.sight import find_portrait, sighting
from swatchery.face.eyes.whitening import unit
from swatchery.images.save import encode_image
from swatchery.recommend.creators.library import CreatorLibrary
from swatchery.recommend.creators.records import MEASURE, VECTOR
from swatchery.store.creators import CreatorFile, CreatorRow, TutorialRow, insert_files


def fill(catalog: Catalog, count: int, usual: np.ndarray) -> None:
    rng = np.random.default_rng(0)
    vectors = unit(rng.normal(size=(count, DIMENSIONS))).astype(VECTOR)
    measures = (usual * rng.normal(1, 0.15, (count, len(usual)))).astype(MEASURE)
    tutorials, version = [TutorialRow("A tutorial", "https://example.com/", '["A1"]', None)], model_version()
    files = [
        CreatorFile(
            CreatorRow(
                str(n), str(n), None, "generated", "", False, "", False, 0, version, bytes(v), bytes(m)
            ),
            tutorials=tutorials,
        )
        for n, (v, m) in enumerate(zip(vectors, measures, strict=True))
    ]
    with catalog.store.database.writing() as connection:
        insert_files(connection, files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--creators", type=int, default=100_000)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    arguments = parser.parse_args()
    clock = time.process_time if arguments.cpu else time.perf_counter

    def timed(what: str, work: Callable[[], object], repeats: int = 9) -> float:
        taken = float(np.median([seconds(work, clock) for _ in range(repeats)]))
        print(f"{what:52}{1000 * taken:8.1f} ms")
        return taken

    head = data.astronaut()[0:280, 120:330]
    small, large = (encode_image(cv2.resize(head, size), ".jpg") for size in ((480, 640), (3024, 4032)))
    seen = sighting(*find_portrait(small))
    vector = embed_sighting(seen)
    reading = timed("embed_eyes, a 640 px JPEG", lambda: embed_eyes(small))
    timed("embed_eyes, a 12-megapixel JPEG", lambda: embed_eyes(large))
    timed("read_eye_look, a 640 px JPEG", lambda: read_eye_look(small))
    with tempfile.TemporaryDirectory() as folder, Catalog(Path(folder, "shop.db")) as catalog:
        fill(catalog, arguments.creators, seen.measures)
        library = CreatorLibrary(catalog.store, catalog.shades)
        timed(f"loading {arguments.creators:,} creators, once", library.index.current, repeats=1)
        matching = timed(
            "matching eyes already read", lambda: library.match_eyes(vector, seen.measures, 5, ())
        )
        timed(
            "the same, with two traits",
            lambda: library.match_eyes(vector, seen.measures, 5, ("round", "brown")),
        )
        timed("match, from the 640 px JPEG", lambda: library.match(small))
    print(f"Matching adds {matching / reading:.2f} of the time to read the smaller selfie.")


if __name__ == "__main__":
    main()
