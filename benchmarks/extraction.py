"""Times `sw.extract` beside the ResNet-50 passes of the published design, on the same cores.

python -m benchmarks.extraction FEED_OR_FOLDER

The folder is a labelled set (docs/evaluate.md) or a folder of photos. Only photos on this disk are used.
Our time is the whole call, decoding included, one listing after another. The baseline's is its passes alone:
one for each image, one more for each listing and two for each shade, at its fastest batch size.
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from PIL import Image
from transformers import ResNetConfig, ResNetModel

import swatchery as sw
from swatchery.evaluation.labelled import Kind, read_set
from swatchery.feeds import Listing, read_feed
from swatchery.images.load import load_image

KINDS = ("singles", "galleries", "palettes")
LARGE = 1500
BATCH_SIZES = (1, 2, 4, 8, 16, 32)
ROUNDS = 3


@dataclass(frozen=True)
class Job:
    images: tuple[Path, ...]
    title: str = ""
    category: str = ""

    def run(self) -> sw.Extraction:
        return sw.extract(self.images, self.title, self.category)


def jobs_in(source: Path) -> Iterator[Job]:
    if any((source / f"{name}.jsonl").is_file() for name in ("shades", "palettes", "listings")):
        labelled = read_set(source)
        for case in labelled.cases:
            if case.kind is not Kind.NEGATIVE and isinstance(case.image, Path):
                yield Job((case.image,), category=case.category)
        yield from (Job(gallery.images, category=gallery.category) for gallery in labelled.galleries)
        return
    feed = read_feed(source)
    for listing in feed:
        if isinstance(listing, Listing) and listing.images:
            images = tuple(feed.folder / image for image in listing.images)
            if all(map(os.path.isfile, images)):
                yield Job(images, listing.title, listing.product_type)


def resaved(job: Job, folder: Path) -> Job:
    """Its photos as JPEGs with a long side of 1500 px."""
    images = []
    for image in job.images:
        photo = Image.fromarray(load_image(image).rgb)
        width, height = (max(round(side * LARGE / max(photo.size)), 1) for side in photo.size)
        with tempfile.NamedTemporaryFile(suffix=".jpg", dir=folder, delete=False) as file:
            photo.resize((width, height), Image.Resampling.BICUBIC).save(file, quality=90)
        images.append(Path(file.name))
    return replace(job, images=tuple(images))


class Baseline:
    def __init__(self) -> None:
        self.model = ResNetModel(ResNetConfig()).eval().to(memory_format=torch.channels_last)
        self.batch = min(BATCH_SIZES, key=lambda size: self.seconds_a_pass(size, passes=16))

    @torch.inference_mode()
    def seconds_a_pass(self, batch: int, passes: int) -> float:
        pixels = torch.randn(batch, 3, 224, 224).contiguous(memory_format=torch.channels_last)
        self.model(pixels)  # the first call at a size sets up its kernels
        calls, started = max(passes // batch, 1), time.perf_counter()
        for _ in range(calls):
            self.model(pixels)
        return (time.perf_counter() - started) / (calls * batch)


def seconds_each(jobs: Sequence[Job]) -> list[float]:
    seconds = []
    for job in jobs:
        started = time.perf_counter()
        job.run()
        seconds.append(time.perf_counter() - started)
    return seconds


def kind_of(job: Job, result: sw.Extraction) -> str:
    return "palettes" if len(result.shades) > 1 else "galleries" if len(job.images) > 1 else "singles"


def report(title: str, jobs: Sequence[Job], baseline: Baseline) -> None:
    results = [job.run() for job in jobs]  # which also loads and compiles the models
    # The two take turns and each keeps its best round, so that a busy moment on the machine hurts neither.
    rounds = [(seconds_each(jobs), baseline.seconds_a_pass(baseline.batch, passes=32)) for _ in range(ROUNDS)]
    seconds, a_pass = min((ours for ours, _ in rounds), key=sum), min(theirs for _, theirs in rounds)
    print(f"\n{title}; ResNet-50 takes {1000 * a_pass:.1f} ms a pass")
    print(f"{'':10}{'listings':>9}{'images':>8}{'shades':>8}{'ours /s':>9}{'baseline /s':>13}{'ratio':>8}")
    for kind in ("all", *KINDS):
        chosen = [
            i for i, pair in enumerate(zip(jobs, results, strict=True)) if kind in ("all", kind_of(*pair))
        ]
        if chosen:
            images, shades = (
                sum(len(jobs[i].images) for i in chosen),
                sum(len(results[i].shades) for i in chosen),
            )
            ours = len(chosen) / sum(seconds[i] for i in chosen)
            theirs = len(chosen) / ((images + len(chosen) + 2 * shades) * a_pass)
            print(
                f"{kind:10}{len(chosen):9}{images:8}{shades:8}{ours:9.1f}{theirs:13.2f}{ours / theirs:7.1f}x"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", type=Path, metavar="FEED_OR_FOLDER")
    parser.add_argument("--listings", type=int, default=150, help="size of the sample")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    try:
        everything = list(jobs_in(options.source))
    except sw.SwatcheryError as error:
        parser.error(str(error))
    random.Random(options.seed).shuffle(everything)
    # A listing that its title turns away costs us nothing, and would flatter the rate.
    readable = (job for job in everything if job.run().status in (sw.Status.OK, sw.Status.NO_SHADE))
    jobs = [job for _, job in zip(range(options.listings), readable, strict=False)]
    if not jobs:
        parser.error(f"{options.source} has no makeup listing whose photos are on this disk.")

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    torch.set_num_threads(cores)  # whatever OMP_NUM_THREADS says, since extraction pays it no heed
    baseline = Baseline()
    print(f"{len(jobs)} of {len(everything)} listings; cores: {cores}; baseline batch: {baseline.batch}")
    report("Photos at their own size", jobs, baseline)
    with tempfile.TemporaryDirectory() as folder:
        report(f"Photos re-saved at {LARGE} px", [resaved(job, Path(folder)) for job in jobs], baseline)


if __name__ == "__main__":
    main()
