"""Times search against a full CIEDE2000 scan, and its start, update and memory, on made-up catalogs.

python -m benchmarks.search [--shades 200000 1000000] [--folder KEEP_CATALOGS_HERE]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.timing import seconds
from swatchery import Catalog, Finish, Format
from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import hex_to_lab, lab_to_rgb, lch_to_lab
from swatchery.store import tables

# Each category's share of products, shades a product, and the mean and spread of its colours in LCh. As in a
# real shop, foundations crowd into a small part of colour space, which is the hard case for an index.
KINDS = {
    "foundation": (0.25, 30, (67, 28, 62), (16, 7, 8)),
    "lipstick": (0.35, 16, (48, 46, 20), (13, 16, 16)),
    "blush": (0.15, 6, (63, 41, 28), (10, 13, 15)),
    "eyeshadow": (0.25, 12, (55, 25, 45), (20, 16, 70)),
}
QUERIES = (
    "matte dusty rose lipstick under $20",
    "gold glitter stick eyeshadow by maker 7",
    "medium warm foundation",
    "nude",
    "teal or navy eyeshadow no glitter",
    "hydrating berry lipstick",
    "hydrating",
    "liquid lipstick",
    "green foundation by maker 3",
)
_WORDS = ("Hydrating", "Lasting", "Studio", "Second Skin", "Weightless", "Couture", "Studio Pro", "Air")


def made_up_colors(category: str, count: int, rng: np.random.Generator) -> list[str]:
    _, _, mean, spread = KINDS[category]
    digits = np.rint(lab_to_rgb(lch_to_lab(rng.normal(mean, spread, (count, 3))))).astype(np.uint8).tobytes()
    return ["#" + code for code in digits.hex(" ", 3).split()]


def fill(path: Path, count: int) -> None:
    """Writes only the two tables that the index reads, which takes a fraction of an ingest's time."""
    rng = np.random.default_rng(0)
    listings: list[tuple[Any, ...]] = []
    shades: list[tuple[Any, ...]] = []
    per_product = sum(share * size for share, size, _, _ in KINDS.values())
    for category, (share, size, _, _) in KINDS.items():
        products = round(count / per_product * share)
        colors = iter(made_up_colors(category, products * size, rng))
        brands, prices = rng.integers(300, size=products).tolist(), rng.integers(5, 60, products).tolist()
        finishes = iter(rng.choice(list(map(str, Finish)), products * size).tolist())
        for number in range(products):
            product = f"{category}-{number:07}"
            title, format = f"{_WORDS[number % 8]} {category.title()} {number}", str(list(Format)[number % 4])
            for index in range(size):
                is_pan = category == "eyeshadow"
                sku = product if is_pan else f"{product}-{index:02}"
                if not (is_pan and index):
                    listing = sku, product, title, f"Maker {brands[number]}", f"Tone {len(shades)}", category
                    offer = prices[number], "USD", len(shades) % 10 > 0, True, f"https://shop.example/{sku}"
                    listings.append((*listing, format, "ok", *offer, None, 1))
                shades.append((sku, index * is_pan, next(colors), next(finishes), None, 0.9))
    with Catalog(path, create=True) as catalog, catalog.store.database.writing() as connection:
        for table, rows in ((tables.listings, listings), (tables.shades, shades)):
            marks = ",".join("?" * len(table.columns))
            connection.exec_driver_sql(f"INSERT INTO {table.name} VALUES ({marks})", rows)
        connection.exec_driver_sql("UPDATE clock SET revision = 1")


def milliseconds(calls: Iterable[Callable[[], object]]) -> list[float]:
    return [1e3 * seconds(call) for call in calls]


def one_shot(label: str, path: Path) -> None:
    command = [sys.executable, "-m", "swatchery", "search", "dusty rose lipstick", "--db", str(path)]
    # A child's peak memory starts at its parent's size, so a small process stands between.
    between = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], check=True, stdout=s.DEVNULL);"
    between += "use = r.getrusage(r.RUSAGE_CHILDREN); print(use.ru_utime + use.ru_stime, use.ru_maxrss)"
    taken, peak = map(float, subprocess.check_output([sys.executable, "-c", between, *command]).split())
    print(f"  {label}: {taken:.2f} s, peak {peak / (1e6 if sys.platform == 'darwin' else 1e3):,.0f} MB")


def measure(path: Path) -> None:
    Path(f"{path}-search").unlink(missing_ok=True)
    one_shot("`swatchery search`, first after a change", path)
    one_shot("`swatchery search`, after that", path)
    with Catalog(path) as catalog:
        table = catalog.shades()
        held = sum(array.nbytes for array in table.columns.arrays().values())
        held += sum(texts.data.nbytes + texts.starts.nbytes for texts in table.texts.values())
        print(f"  {len(table):,} shades in {held / 1e6:,.0f} MB")

        rng = np.random.default_rng(1)
        rows = rng.integers(len(table), size=200)
        stocked = [f"#{color:06x}" for color in table.columns.color[rows].tolist()]
        anywhere = [f"#{color:06x}" for color in rng.integers(1 << 24, size=200).tolist()]
        every_lab = table.lab(np.arange(len(table)))

        def scan(lab: Any, color: str) -> object:  # noqa: ANN401
            return np.argpartition(delta_e2000(hex_to_lab(color).astype(lab.dtype), lab), 10)[:10]

        double, single = (
            statistics.median(milliseconds(partial(scan, lab, color) for color in stocked[:5]))
            for lab in (every_lab, every_lab.astype(np.float32))
        )
        print(f"  Full CIEDE2000 scan: {double:.1f} ms, or {single:.1f} ms in single precision")

        def report(label: str, calls: Iterable[Callable[[], object]]) -> None:
            middle, slow = np.percentile(milliseconds(calls), [50, 95])
            print(f"  {label}: {middle:.2f} ms ({slow:.2f} at the 95th centile), {double / middle:.0f}x")

        report("A stocked colour", (partial(catalog.search, color=color) for color in stocked))
        report("Any colour", (partial(catalog.search, color=color) for color in anywhere))
        for query in QUERIES:
            first = milliseconds([partial(catalog.search, query)])[0]
            report(f"{query!r}, first {first:.0f} ms, then", [partial(catalog.search, query)] * 9)
        skus, is_palette = np.array(table.text("sku", rows)), table.columns.count[rows] > 1
        report("Dupes of a shade", (partial(catalog.similar, sku) for sku in skus[~is_palette]))
        report("Dupes of a palette", (partial(catalog.similar, sku) for sku in skus[is_palette][:7]))

        with tempfile.TemporaryDirectory() as folder:
            feed = Path(folder, "new.csv")
            new = enumerate(made_up_colors("lipstick", 100, np.random.default_rng()))
            feed.write_text("sku,title,hex\n" + "".join(f"new-{i},Lipstick {i},{code}\n" for i, code in new))
            catalog.ingest(feed, download=False)
        report("The first search after 100 listings change", [partial(catalog.search, color=stocked[0])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shades", type=int, nargs="+", default=[200_000, 1_000_000])
    parser.add_argument("--folder", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        for count in arguments.shades:
            path = Path(arguments.folder or temporary, f"made-up-{count}.db")
            if not path.exists():
                fill(path, count)
            print(f"About {count:,} shades, on {os.cpu_count()} cores; all times are processor time")
            measure(path)


if __name__ == "__main__":
    main()
