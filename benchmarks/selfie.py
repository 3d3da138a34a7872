"""How deep the foundations picked for faces are, by their makers' own words, with and without conversion.

python -m benchmarks.selfie DB PHOTO...

The catalog needs shade names such as "355N (medium skin)". A face's depth is Swatchery's own reading, so
agreement with it shows consistency and not truth.
"""

import argparse
import re
from contextlib import suppress

import numpy as np

from swatchery import Catalog, FaceError, read_complexion
from swatchery.color.spaces import hex_to_lab
from swatchery.recommend.swatches import swatch_for

MONK = {"very fair": 1, "fair": 2, "light": 3, "medium": 5, "tan": 6, "dark": 7.5, "deep": 8, "very deep": 9}
_DEPTH = re.compile(rf"\b(?:{'|'.join(MONK)})\b")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("db")
    parser.add_argument("photos", nargs="+")
    arguments = parser.parse_args()
    faces = []
    for photo in arguments.photos:
        with suppress(FaceError):
            faces.append(read_complexion(photo))
    print(f"{len(faces)} faces, ten picks each")
    with Catalog(arguments.db) as catalog:
        for label, convert in (("As photographed", str), ("As a swatch", swatch_for)):
            picks = [(face, pick) for face in faces for pick in catalog.match_foundation(convert(face.color))]
            gaps = [
                np.mean([MONK[word] for word in words]) - face.depth
                for face, pick in picks
                if (words := _DEPTH.findall(pick.shade_name.lower()))
            ]
            lightness = np.median([hex_to_lab(pick.material.color)[0] for _, pick in picks])
            print(
                f"  {label}: {np.mean(gaps):+.1f} Monk tones deeper than the face, "
                f"{np.mean(np.abs(gaps)):.1f} off on average; median L* {lightness:.0f}"
            )


if __name__ == "__main__":
    main()
