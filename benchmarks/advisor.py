"""A lipstick answer, reasons included, beside a bare one from implicit's ALS; and how fitting grows.

python -m benchmarks.advisor FOLDER [--times 10] [--requests 300]

FOLDER holds shades.csv and feedback.csv. Needs the `compare` extra. Times are CPU time on one thread.
"""

import argparse
import itertools
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.timing import seconds
from swatchery import Catalog
from swatchery.evaluation.lipstick_peers import Peers, as_row, fit_als
from swatchery.evaluation.lipstick_simulation import simulate
from swatchery.recommend.lipstick.advisor import LipstickAdvisor
from swatchery.recommend.lipstick.files import read_files
from swatchery.recommend.lipstick.people import gather
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.recommend.lipstick.shop import ShopAdvisor
from swatchery.store.lipstick import Feedback

ROUNDS = 3


def answers(folder: Path, shelf: Shelf, feedback: Sequence[Feedback], count: int) -> None:
    people = gather(shelf, feedback)
    advisor, likes = LipstickAdvisor(shelf, people), Peers(shelf, people).likes
    als = fit_als(likes)
    several = [place for place, person in enumerate(people) if len(person.likes) > 1]
    chosen = np.random.default_rng(0).choice(several, count).tolist()
    items = {who: [like.item for like in people[who].likes] for who in chosen}
    skus = {who: [shelf.skus[item] for item in liked] for who, liked in items.items()}
    rows = {who: as_row(liked, likes.shape[1]) for who, liked in items.items()}
    tones = {who: people[who].profile.skin_tone for who in chosen}
    many = shelf.skus[: shelf.size : max(shelf.size // 50, 1)]
    with tempfile.TemporaryDirectory() as scratch, Catalog(Path(scratch, "shop.db")) as catalog:
        catalog.ingest(folder / "shades.csv", download=False)
        shop = ShopAdvisor(catalog.store, catalog.shades)
        shop.records.add_feedback(feedback)
        shop.current()
        visits = itertools.count()
        ways: dict[str, Callable[[int], object]] = {
            "ALS, a user it was fitted on": lambda who: als.recommend(who, rows[who]),
            "ALS, a new user": lambda who: als.recommend(0, rows[who], recalculate_user=True),
            "no inputs": lambda who: advisor.recommend(),
            "skin tone and likes": lambda who: advisor.recommend(tones[who], liked=skus[who]),
            "every input": lambda who: advisor.recommend(tones[who], 30, "nurse", "wedding", skus[who]),
            "50 likes": lambda who: advisor.recommend(tones[who], liked=many),
            "stored catalog": lambda who: shop.recommend(tones[who], liked=skus[who]),
            "stored, a shopper's same picks": lambda who: shop.recommend(
                tones[who], liked=skus[who], shopper=f"{who}"
            ),
            "stored, saving ten new picks": lambda who: shop.recommend(
                tones[who], liked=skus[who], shopper=f"new {next(visits)}"
            ),
        }
        best = dict.fromkeys(ways, np.inf)
        for _ in range(ROUNDS):
            for name, way in ways.items():
                best[name] = min(best[name], seconds(lambda way=way: list(map(way, chosen))) / count)
        reopening = seconds(ShopAdvisor(catalog.store, catalog.shades).current)
    fitted, new, *_ = best.values()
    print(f"{'An answer':32}{'ms':>8}{'× fitted':>10}{'× new':>8}")
    for name, taken in best.items():
        print(f"{name:32}{1000 * taken:8.3f}{taken / fitted:10.1f}{taken / new:8.1f}")
    print(f"Loading the trained advisor from a catalog: {reopening:.2f} s")


def fitting(name: str, shelf: Shelf, small: Sequence[Feedback], large: Sequence[Feedback]) -> None:
    short, long = (
        seconds(lambda rows=rows: LipstickAdvisor(shelf, gather(shelf, rows))) for rows in (small, large)
    )
    print(
        f"Fitting, {name}: {len(small):,} ratings in {short:.2f} s, {len(large):,} in {long:.2f} s; "
        f"{long / short:.1f} times as long for {len(large) / len(small):.1f} times the data"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--requests", type=int, default=300)
    arguments = parser.parse_args()
    folder, times = arguments.folder, arguments.times
    shelf, feedback, _ = read_files(folder / "shades.csv", folder / "feedback.csv", None, None)
    with threadpool_limits(1):
        answers(folder, shelf, feedback, arguments.requests)
        copies = [replace(row, shopper=f"{row.shopper}/{copy}") for copy in range(times) for row in feedback]
        fitting("copies of the file's shoppers", shelf, feedback, copies)
        few, more = (simulate(shelf, count, time.time()) for count in (2000, 2000 * times))
        LipstickAdvisor(shelf, gather(shelf, few[:500]))  # imports hmmlearn
        fitting("simulated, with dates", shelf, few, more)


if __name__ == "__main__":
    main()
