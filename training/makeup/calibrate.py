"""Gathers the trained heads into heads.npz, and fits the confidences on photos that training never saw."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import Floats, hex_to_lab
from swatchery.extract import doubt
from swatchery.extract.boxes import match
from swatchery.extract.color import read_pan
from swatchery.extract.findings import examine
from swatchery.extract.fitting import fit_chance
from swatchery.extract.heads import Heads
from swatchery.extract.photo import study
from swatchery.material import Category, Format
from swatchery.words import read_words
from training.makeup.examples import Example, real_examples
from training.makeup.generated import fresh_examples
from training.makeup.options import recipe_parser

FINISH_TRUST = 0.5
"""The photo network's finish head learns mostly from renders, so its logits are halved on real photos."""


def format_by_category(examples: Iterable[Example]) -> Floats:
    """How common each format is in each category. The photo head knows part of this, hence the root."""
    counts = np.full((len(Category), len(Format)), 0.05)
    for example in examples:
        if example.category and example.format:
            counts[list(Category).index(example.category), list(Format).index(example.format)] += 1
    return np.vstack([np.log(counts / counts.sum(1, keepdims=True)) / 2, np.zeros(len(Format))])


def confidence_heads(examples: Sequence[Example], heads: Heads) -> dict[str, Floats]:
    trials: dict[str, list[tuple[Floats, bool]]] = defaultdict(list)
    for example in examples:
        findings = examine(study(example.rgb), read_words("", product_type=example.category or ""), heads)
        if findings is None:
            continue
        name, evidence = doubt.color_evidence(findings, heads)
        if (pans := findings.pans) is None:
            if example.color:
                error = delta_e76(findings.patches[0].lab, hex_to_lab(example.color))
                trials[name].append((evidence[0], error < doubt.CLOSE_ENOUGH))
        elif example.boxes is not None and len(example.boxes):
            partners = match(pans.boxes, example.boxes)
            exact = len(pans) == len(example.boxes)
            trials["sure_of_count"].append((doubt.count_evidence(pans.scores, pans.runner_up), exact))
            for patch, inputs, score, partner in zip(
                findings.patches, evidence, pans.scores, partners, strict=True
            ):
                trials["sure_of_pan"].append((np.array([score]), partner >= 0))
                if partner >= 0:
                    label = read_pan(findings.photo.picture, example.boxes[partner]).lab
                    trials[name].append((inputs, delta_e76(patch.lab, label) < doubt.CLOSE_ENOUGH))
    return {
        name: fit_chance(
            np.array([x for x, _ in cases]), np.array([y for _, y in cases]), stiffness=0.15 / len(cases)
        )
        for name, cases in trials.items()
    }


def load(path: Path) -> dict[str, Floats]:
    with np.load(path) as arrays:
        return dict(arrays)


def main() -> None:
    options = recipe_parser(__doc__, steps=0).parse_args()
    os.environ["SWATCHERY_EXTRACTION_MODELS"] = str(options.out)
    real = real_examples(options.data) if options.data else []
    generated = list(islice(fresh_examples(options.seed), 500))
    layers = load(options.out / "photo-heads.npz") | load(options.out / "surface-heads.npz")
    layers["finish"] *= FINISH_TRUST
    layers["format_by_category"] = format_by_category(generated + [e for e in real if not e.held_out])
    layers |= {f"shift_{name}": np.zeros((4, 3)) for name in ("pan", "single", "complexion")}
    if options.everything:
        # Nothing is left unseen, so the confidences are those of the run that this one started from.
        layers = load(options.start / "heads.npz") | layers
    else:
        unseen = [example for example in real if example.held_out and example.origin in {"shade", "palette"}]
        layers |= confidence_heads(unseen or generated, Heads(layers))
    (options.out / "heads.npz").write_bytes(
        Heads({k: v.astype(np.float32) for k, v in layers.items()}).to_bytes()
    )


if __name__ == "__main__":
    main()
