"""The command-line options that the extraction recipes share."""

import argparse
from pathlib import Path


def recipe_parser(description: str | None, *, steps: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--data", type=Path, help="holds makeup/; leave out to train on generated photos alone"
    )
    parser.add_argument(
        "--out", type=Path, default=Path("runs/makeup"), help="for checkpoints and the models"
    )
    parser.add_argument("--cache", type=Path, default=Path("runs/generated"), help="for generated photos")
    parser.add_argument("--start", type=Path, help="an earlier --out whose weights to start from")
    parser.add_argument(
        "--everything", action="store_true", help="train on the held-out brands and shops too"
    )
    parser.add_argument("--generated", type=int, default=6000, help="how many photos to generate")
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--pace", type=float, default=1.0, help="scales the learning rates")
    parser.add_argument("--seed", type=int, default=0)
    return parser
