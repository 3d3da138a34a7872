"""How near dupes are in colour and finish, beside recommendations that go by brand and format alone.

python -m benchmarks.dupes DB [--samples 200]
"""

import argparse
from collections import defaultdict

import numpy as np

from swatchery import Catalog, Category, Filter
from swatchery.color.difference import delta_e2000
from swatchery.recommend.rank import top
from swatchery.recommend.reasons import CLOSE
from swatchery.recommend.table import Rows, ShadeTable

SHOWN = 5
CATEGORIES = (Category.LIPSTICK, Category.EYESHADOW, Category.BLUSH, Category.FOUNDATION)


def by_brand_and_format(table: ShadeTable, row: int, rows: Rows, rng: np.random.Generator) -> Rows:
    """Other products of the same brand, then of the same format, in a chance order among equals."""
    columns, houses = table.columns, table.houses[0]
    rows = rows[columns.product[rows] != columns.product[row]]
    is_same_brand = (houses[rows] == houses[row]) & (houses[row] != 0)
    scores = 2 * ~is_same_brand + (columns.format[rows] != columns.format[row]) + rng.random(len(rows))
    return np.asarray(rows[top(table, rows, scores, SHOWN)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("db")
    parser.add_argument("--samples", type=int, default=200)
    arguments = parser.parse_args()
    rng = np.random.default_rng(0)
    print(f"The first {SHOWN} recommendations for each sampled shade. Close is under {CLOSE:g} CIEDE2000.")
    print(f"{'':11}{'':18}{'shades':>7}{'answered':>10}{'mean ΔE':>9}{'close':>7}{'same finish':>13}")
    with Catalog(arguments.db) as catalog:
        table = catalog.shades()
        columns = table.columns
        for category in CATEGORIES:
            rows = Filter(categories=category).rows(table)
            rows = rows[np.lexsort((columns.position[rows], columns.listing[rows]))]
            sample = rng.choice(rows, min(arguments.samples, len(rows)), replace=False)
            shown: dict[str, list[tuple[int, int]]] = defaultdict(list)
            for row, sku in zip(sample.tolist(), table.text("sku", sample), strict=True):
                shown["brand and format"] += [(row, it) for it in by_brand_and_format(table, row, rows, rng)]
                # No limit on distance, so that both ways answer for every shade.
                dupes = catalog.similar(sku, SHOWN, shade=int(columns.position[row]), within=None)
                shown["dupes"] += [(row, table.rows_of(dupe.sku)[dupe.shade]) for dupe in dupes]
            for way, pairs in shown.items():
                asked, given = np.array(pairs).reshape(-1, 2).T
                delta_e = delta_e2000(table.lab(asked), table.lab(given))
                same_finish = (columns.finish[asked] == columns.finish[given]).mean()
                print(
                    f"{category:11}{way:18}{len(sample):7}{len(set(asked)):10}{delta_e.mean():9.1f}"
                    f"{(delta_e < CLOSE).mean():7.0%}{same_finish:13.0%}"
                )


if __name__ == "__main__":
    main()
