"""Train the outfit parser from a data folder and write its weights into the package."""

import argparse
from pathlib import Path

import numpy as np
import torch

from swatchery.clothes.framing import GRID, HEIGHT, WIDTH
from swatchery.clothes.outfit import FINISHES
from swatchery.models.runtime import SHIPPED, use_threads
from training.backbone import export
from training.loop import start
from training.outfit.data import photos
from training.outfit.finishes import train_finishes
from training.outfit.network import FEATURES
from training.outfit.segment import train_decoder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds clothes/parsing.jsonl; see docs/models/outfit.md")
    parser.add_argument(
        "--run", type=Path, default=Path("runs/outfit"), help="for cached features and checkpoints"
    )
    parser.add_argument("--steps", type=int, default=5500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    table = arguments.data / "clothes/parsing.jsonl"
    if not (photos(table, "train") and photos(table, "tune")):
        parser.error(f"{table} is missing or too short; it should list some hundreds of photos with masks")
    start(arguments.seed, arguments.threads)
    use_threads(arguments.threads)
    decoder = train_decoder(arguments.data, arguments.run, arguments.steps, arguments.seed)
    example = (
        torch.zeros(1, 1 + GRID[0] * GRID[1], FEATURES),
        torch.zeros(1, HEIGHT, WIDTH, 3, dtype=torch.uint8),
    )
    export(decoder, example, SHIPPED / "outfit.xml")
    np.save(FINISHES, train_finishes(arguments.data, arguments.run, arguments.seed))


if __name__ == "__main__":
    main()
