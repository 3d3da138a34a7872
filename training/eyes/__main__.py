"""python -m training.eyes FACES_FOLDER"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from swatchery.evaluation.eyes import is_left_out, same_person_auc
from swatchery.face.eyes.align import SIDE
from swatchery.models.runtime import SHIPPED, use_threads
from training.backbone import export
from training.eyes.augment import People
from training.eyes.crops import MARGIN, Photo, photos
from training.eyes.finish import finish, outline_layer
from training.eyes.network import Describer, margin_softmax, triplet
from training.loop import fit, start

PEOPLE, EACH = 20, 4


def losses(network: Describer, people: People, pooled: bool, rng: np.random.Generator) -> dict[str, Tensor]:
    rgb, shares = people.batch(rng, PEOPLE, EACH, blended=0.15 if pooled else 0.4)
    vectors, owners = F.normalize(network(torch.from_numpy(rgb))), torch.arange(PEOPLE)
    named = {
        "triplet": 6 * triplet(vectors, owners.repeat_interleave(EACH)),
        "softmax": margin_softmax(
            vectors, network.centers, torch.from_numpy(shares).repeat_interleave(EACH, 0)
        ),
    }
    if pooled:
        means = F.normalize(vectors.view(2 * PEOPLE, EACH // 2, -1).mean(1))
        named["pooled"] = 12 * triplet(means, owners.repeat_interleave(2), margin=0.35)
    return named


def validate(left_out: list[Photo], network: nn.Module) -> str:
    crops = torch.from_numpy(
        np.concatenate([photo.crops[0, :, MARGIN:-MARGIN, MARGIN:-MARGIN] for photo in left_out])
    )
    eyes = torch.cat([F.normalize(network(batch)) for batch in crops.split(64)])
    vectors = F.normalize(eyes.view(len(left_out), 2, -1).mean(1)).numpy()
    people, datasets = np.array([(photo.person, photo.dataset) for photo in left_out]).T
    return " ".join(
        f"{name} {same_person_auc(vectors[datasets == name], people[datasets == name]):.4f}"
        for name in np.unique(datasets)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faces", type=Path, help="folder with people.jsonl")
    parser.add_argument("--run", type=Path, default=Path("runs/eyes"))
    parser.add_argument("--out", type=Path, default=SHIPPED)
    parser.add_argument(
        "--steps", type=int, default=1300, help="on single eyes; a sixth as many follow on means"
    )
    parser.add_argument("--everything", action="store_true", help="train on the left-out people too")
    arguments = parser.parse_args()
    start(seed=0)
    use_threads(1)
    everyone = photos(arguments.faces, arguments.run)
    seen = [photo for photo in everyone if not is_left_out(photo.person, photo.dataset)]
    people = People(everyone if arguments.everything else seen)
    check = partial(validate, [photo for photo in everyone if is_left_out(photo.person, photo.dataset)])
    network = Describer(len(people.albums))
    stages = (("single", arguments.steps, 1.0), ("pooled", arguments.steps // 6, 0.15))
    for seed, (name, steps, pace) in enumerate(stages):
        trained = fit(
            network,
            partial(losses, network, people, name == "pooled"),
            steps=steps,
            checkpoint=arguments.run / f"{name}.pt",
            seed=seed,
            rate=2e-3 * pace,
            backbone_rate=9e-4 * pace,
            validate=check,
            every=500,
        )
        network.load_state_dict(trained.state_dict())
    finish(trained, people)
    export(trained, (torch.zeros((2, SIDE, SIDE, 3), dtype=torch.uint8),), arguments.out / "eyes.xml")
    np.save(arguments.out / "eyes.npy", outline_layer(people))


if __name__ == "__main__":
    main()
