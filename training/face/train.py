"""python -m training.face.train {lips,skin} FACES_FOLDER"""

import argparse
import pickle
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from swatchery.face.regions import MOUTH_SIZE, SKIN_SIZE
from swatchery.models.runtime import SHIPPED
from training.backbone import export
from training.face.labels import mouth_labels, photos, skin_labels
from training.face.network import Parser
from training.face.scenes import Example, Scenes
from training.loop import fit, mixed_precision, start

BATCH = 16
STEPS = {"lips": (9000, 20000), "skin": (5000,)}
"""Where each cycle of the learning rate ends."""


def labelled(part: str, folder: Path, run: Path) -> list[Example]:
    saved = run / f"{part}-examples.pickle"
    if not saved.exists():
        label = mouth_labels if part == "lips" else skin_labels
        chosen = [
            photo
            for photo in photos(folder, run / "teacher.npz", left_out=False)
            # YMU's crops cut off the hair, and GrabCut is slow enough that two photos of a person will do.
            if part == "lips" or (photo.dataset != "ymu" and photo.name[-1] in "01")
        ]
        saved.write_bytes(pickle.dumps([Example(photo, label(photo)) for photo in chosen]))
    return pickle.loads(saved.read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=STEPS)
    parser.add_argument(
        "faces", type=Path, help="folder with people.jsonl, and traits.jsonl for exact outlines"
    )
    parser.add_argument("--run", type=Path, default=Path("runs/face"), help="folder with teacher.npz")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    parser.add_argument("--steps", type=int, nargs="+")
    arguments = parser.parse_args()
    part = arguments.part
    start(seed=0)
    scenes = Scenes(labelled(part, arguments.faces, arguments.run), mouths=part == "lips")
    size, maps = (MOUTH_SIZE, 2) if part == "lips" else (SKIN_SIZE, 1)
    network = Parser(size, maps)

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        rgb, labels = scenes.batch(rng, BATCH)
        with mixed_precision():
            logits = network.cells(torch.from_numpy(rgb))
        shares = F.pixel_unshuffle(torch.from_numpy(labels).permute(0, 3, 1, 2), 2).permute(0, 2, 3, 1)
        wanted, trust = shares[..., : 4 * maps], torch.cat([shares[..., 8:]] * maps, -1)
        loss = F.binary_cross_entropy_with_logits(
            logits.permute(0, 2, 3, 1).float(), wanted.contiguous() / 255, trust / 255
        )
        return {part: 10 * loss}

    checkpoint = arguments.run / f"{part}.pt"
    for steps in arguments.steps or STEPS[part]:
        trained = fit(network, losses, steps=steps, checkpoint=checkpoint, rate=4e-3, every=500)
    example = torch.zeros((1, size[1], size[0], 3), dtype=torch.uint8)
    export(trained, (example,), arguments.out / f"face-{part}.xml")


if __name__ == "__main__":
    main()
