"""Outfit parsing: accuracy on photos left out of training, and speed against U2-Net.

python -m benchmarks.outfit speed [--threads N]
python -m benchmarks.outfit masks|shops|refusals DATA
"""

import argparse
import time
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import skimage.data

from benchmarks.timing import warm_seconds
from swatchery.clothes.garment import Outfit
from swatchery.clothes.outfit import parse_outfit
from swatchery.color.spaces import hex_to_lab, lab_to_lch
from swatchery.errors import NoClothesError
from swatchery.images.load import ImageSource
from swatchery.models.runtime import Network, ov, use_threads
from training.outfit.data import face_close_up, photos, without_clothes

SCENES = (
    "brick",
    "chelsea",
    "coffee",
    "coins",
    "grass",
    "gravel",
    "hubble_deep_field",
    "moon",
    "page",
    "rocket",
)
HUES = {
    "red": (5, 50),
    "orange": (35, 75),
    "yellow": (70, 110),
    "green": (95, 210),
    "blue": (190, 310),
    "purple": (290, 375),
    "pink": (320, 410),
}
"""Generous ranges of Lab hue for the shops' colour words."""


def attempt(image: ImageSource) -> Outfit | None:
    try:
        return parse_outfit(image)
    except NoClothesError:
        return None


def masks(data: Path) -> None:
    """IoU over all pixels of the test photos. A refused photo counts as all background."""
    tables = []
    for photo in photos(data / "clothes/parsing.jsonl", "test"):
        outfit = attempt(photo.rgb)
        tables.append(np.bincount((4 * photo.mask + (outfit.mask if outfit else 0)).ravel(), minlength=16))
    counts = np.reshape(tables, (-1, 4, 4))

    def scores(table: np.ndarray) -> np.ndarray:
        each = table.diagonal() / (table.sum(0) + table.sum(1) - table.diagonal())
        return np.array([each.mean(), table[1:, 1:].sum() / (table.sum() - table[0, 0]), *each])

    resamples = np.random.default_rng(0).integers(len(counts), size=(1000, len(counts)))
    low, high = np.percentile([scores(counts[rows].sum(0)) for rows in resamples], [2.5, 97.5], axis=0)
    print(f"{len(counts)} photos; 95% intervals by bootstrap")
    names = "mIoU", "clothes", "background", "upper", "lower", "full"
    for name, *row in zip(names, scores(counts.sum(0)), low, high, strict=True):
        print("{:11} {:.4f} ({:.3f} to {:.3f})".format(name, *row))


def shops(data: Path) -> None:
    """Photos that have a garment's slot, colour, pattern or cloth but no mask."""
    tally: dict[str, Counter[bool]] = defaultdict(Counter)
    for photo in photos(data / "clothes/garments.jsonl", "test"):
        row, outfit = photo.row, attempt(photo.rgb)
        garment = next(
            (g for g in (outfit.garments if outfit else ()) if g.slot == row["slot"] and g.share > 0.25), None
        )
        tally["not refused"][outfit is not None] += 1
        tally[f"labelled slot is over a quarter of the clothes: {row['dataset']}"][garment is not None] += 1
        if garment is None:
            continue
        if row.get("pattern") == "solid":
            tally["solid: first colour is 80% or more"][garment.palette[0].share >= 0.8] += 1
        elif row.get("pattern"):
            tally["patterned: two colours or more"][len(garment.palette) > 1] += 1
        if (fits := _fits(garment.palette[0].color, row.get("colour"))) is not None:
            tally["first colour fits the colour word"][fits] += 1
        if row.get("material"):
            tally[f"shiny: {'leather' if 'leather' in row['material'] else 'other named cloth'}"][
                garment.shiny
            ] += 1
    for name, count in sorted(tally.items()):
        print(f"{name}: {count[True]} of {count.total()} ({count[True] / count.total():.2f})")


def _fits(color: str, word: str | None) -> bool | None:
    lightness, chroma, hue = lab_to_lch(hex_to_lab(color))
    if word in HUES:
        return bool(chroma > 4 and (hue - HUES[word][0]) % 360 <= HUES[word][1] - HUES[word][0])
    bands = {"black": (0, 30), "grey": (20, 88), "white": (78, 101)}
    return bool(chroma < 14 and bands[word][0] <= lightness <= bands[word][1]) if word in bands else None


def refusals(data: Path) -> None:
    found = without_clothes(data, "test")
    groups = {
        "makeup products": [photo.rgb for photo in found["makeup"]],
        "face close-ups": [face_close_up(photo) for photo in found["faces"][::5]],
        "scenes and textures": [getattr(skimage.data, name)() for name in SCENES],
    }
    for name, images in groups.items():
        print(f"{name}: {sum(attempt(image) is None for image in images)} of {len(images)} refused")


def speed(threads: int) -> None:
    """The whole call, from JPEG bytes to palettes, against U2-Net's forward pass alone."""
    import torch

    from benchmarks.u2net import U2Net

    # One thread is timed by its CPU time, which other work on the machine disturbs far less.
    seconds = partial(warm_seconds, clock=time.process_time if threads == 1 else time.perf_counter)

    torch.set_num_threads(threads)
    rival, batch = U2Net().eval(), torch.rand(1, 3, 768, 768)
    with torch.no_grad():
        rivals = {"PyTorch": seconds(lambda: rival(batch), 1)}
        converted = Network(
            ov.convert_model(torch.jit.trace(rival, batch, check_trace=False), example_input=batch)
        )
    rivals["OpenVINO"] = seconds(lambda: converted(batch.numpy()), 3)
    for name, taken in rivals.items():
        print(f"U2-Net at 768 px in {name}: {1000 * taken:.0f} ms")
    for size in ((400, 600), (768, 768), (3024, 4032)):
        jpeg = cv2.imencode(".jpg", cv2.resize(skimage.data.astronaut()[..., ::-1], size))[1].tobytes()
        taken = seconds(lambda jpeg=jpeg: parse_outfit(jpeg), 7)
        ratios = ", ".join(f"{other / taken:.1f}x {name}" for name, other in rivals.items())
        print(f"parse_outfit at {size[0]}x{size[1]}: {1000 * taken:.0f} ms ({ratios})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["speed", "masks", "shops", "refusals"])
    parser.add_argument("data", type=Path, nargs="?", default=Path("../shared/data"))
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    use_threads(arguments.threads)
    cv2.setNumThreads(arguments.threads)
    if arguments.measure == "speed":
        speed(arguments.threads)
    else:
        {"masks": masks, "shops": shops, "refusals": refusals}[arguments.measure](arguments.data)


if __name__ == "__main__":
    main()
