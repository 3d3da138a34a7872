"""Times the match maker beside one full CIEDE2000 scan, and counts how often the rules' own shades are found.

python -m benchmarks.match [--db CATALOG | --shades 200000] [--outfits 100]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.search import fill
from swatchery import Catalog
from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import rgb_to_hex
from swatchery.recommend.looks.rulebook import load_rules


def measure(catalog: Catalog, outfits: int) -> None:
    rng, table = np.random.default_rng(0), catalog.shades()
    occasions = [None, *load_rules().occasions]
    lab = table.lab(np.arange(len(table)))
    catalog.match_garments("#000")
    matching, scanning, complete, exact = [], [], 0, 0
    for _ in range(outfits):
        colors = [rgb_to_hex(rgb) for rgb in rng.integers(0, 256, (rng.integers(1, 4), 3))]
        occasion, skin = occasions[rng.integers(len(occasions))], int(rng.integers(11)) or None
        started = time.process_time()
        looks = catalog.match_garments(colors, occasion=occasion, skin_tone=skin)
        matched = time.process_time()
        delta_e2000(lab[rng.integers(len(lab))], lab)
        matching.append(matched - started)
        scanning.append(time.process_time() - matched)
        complete += len(looks) == 3 and not looks.notes
        exact += len(looks) == 3 and all(look.kind != "nearest" for look in looks)
    print(f"{len(table):,} shades, {outfits} random outfits, occasions and skin tones")
    print(
        f"three looks: median {statistics.median(matching) * 1e3:.1f} ms, worst {max(matching) * 1e3:.1f} ms"
    )
    print(f"one scan for one colour: median {statistics.median(scanning) * 1e3:.1f} ms")
    print(f"three complete looks: {complete}; with no stand-in for a lid or lip: {exact}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db")
    parser.add_argument("--shades", type=int, default=200_000)
    parser.add_argument("--outfits", type=int, default=100)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "made-up.db")
        if not arguments.db:
            fill(path, arguments.shades)
        with Catalog(arguments.db or path) as catalog:
            measure(catalog, arguments.outfits)


if __name__ == "__main__":
    main()
