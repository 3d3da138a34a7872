"""Describing a garment against SigLIP, and ranking 500 tops by 500 bottoms against describing one.

python -m benchmarks.closet [PHOTO...] [--threads N]

SigLIP runs in OpenVINO too, so the runtime is no part of the ratio. Converting it needs the `train` extra.
"""

import argparse
import io
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import skimage.data
from PIL import Image

from benchmarks.timing import warm_seconds
from swatchery.clothes.describe.attributes import SPANS
from swatchery.clothes.describe.cutouts import cut_garments
from swatchery.images.save import encode_image
from swatchery.models.runtime import Network, ov, use_threads
from swatchery.recommend.closet.described import (
    DescribedGarment,
    correct,
    default_scorer,
    describe_garment,
    describe_readings,
    score_pairs,
)
from swatchery.recommend.closet.results import Piece
from swatchery.recommend.closet.stylist import Brief, Stylist


def siglip() -> Callable[[bytes], object]:
    import torch
    from transformers import SiglipVisionModel

    tower = SiglipVisionModel.from_pretrained("google/siglip-base-patch16-224").eval()

    class Pooled(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.tower = tower

        def forward(self, pixels: torch.Tensor) -> torch.Tensor:
            return self.tower(pixels).pooler_output

    with torch.no_grad():
        network = Network(ov.convert_model(Pooled(), example_input=torch.zeros(1, 3, 224, 224)))

    def embed(content: bytes) -> object:
        image = Image.open(io.BytesIO(content)).convert("RGB").resize((224, 224), Image.Resampling.BICUBIC)
        return network(np.asarray(image, np.float32).transpose(2, 0, 1)[None] / 127.5 - 1)

    return embed


def wardrobe(model: DescribedGarment, slot: str, count: int) -> list[DescribedGarment]:
    """Every attribute is in doubt, which is the most work for inference."""
    random, readings = np.random.default_rng(count), []
    for _ in range(count):
        beliefs = np.concatenate(
            [random.dirichlet(np.full(it.stop - it.start, 0.3)) for it in SPANS.values()]
        )
        varied = replace(
            model.reading, beliefs=beliefs.astype(np.float32), swatch=f"#{random.bytes(3).hex()}"
        )
        readings.append(correct(varied, {"slot": slot}))
    return describe_readings(readings, default_scorer())


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("photos", nargs="*", type=Path)
    parser.add_argument("--threads", type=int)
    given = parser.parse_args()
    if given.threads:
        use_threads(given.threads)
        cv2.setNumThreads(given.threads)
    clock = time.process_time if given.threads == 1 else time.perf_counter
    photos = {path.name: path.read_bytes() for path in given.photos} or {
        f"{width} x {height}": encode_image(cv2.resize(skimage.data.astronaut(), (width, height)), ".jpg")
        for width, height in ((192, 256), (900, 1200), (3000, 4000))
    }
    peer = siglip()
    for name, content in photos.items():
        ours, theirs = (
            1000 * warm_seconds(partial(it, content), 7, clock) for it in (describe_garment, peer)
        )
        print(f"{name}: describe_garment {ours:.0f} ms, SigLIP {theirs:.0f} ms, ratio {ours / theirs:.2f}")
    model = describe_garment(content)
    tops, bottoms = wardrobe(model, "upper", 500), wardrobe(model, "lower", 500)
    pieces = [Piece(str(at), it.name, it) for at, it in enumerate(tops + bottoms)]
    jobs: dict[str, Callable[[], object]] = {
        "score_pairs, 500 x 500": lambda: score_pairs(tops, bottoms, "work"),
        "suggest, 500 x 500": lambda: Stylist(default_scorer(), pieces, Brief(None)).suggest(5),
        f"cutting out garments, {name}": lambda: cut_garments(content),
    }
    for title, job in jobs.items():
        print(f"{title}: {1000 * warm_seconds(job, 7, clock):.0f} ms")


if __name__ == "__main__":
    main()
