"""The last layer: whitened against what varies within a person, and narrowed to the shipped width."""

import numpy as np
import torch
from torch import nn

from swatchery.face.crop import Array
from swatchery.face.eyes.align import outline
from swatchery.face.eyes.embed import FROM_OUTLINE, FROM_PIXELS
from swatchery.face.eyes.whitening import fit_whitening
from training.eyes.augment import People, made_up, photographed
from training.eyes.network import Describer

CAUTION = 0.5


@torch.no_grad()
def outputs(network: Describer, people: People) -> tuple[Array, Array]:
    """For one altered eye from each photo, and whose it is."""
    rng = np.random.default_rng(0)
    photos = [(owner, photo) for owner, album in enumerate(people.albums) for photo in album]
    crops = torch.from_numpy(np.stack([photographed(rng, made_up(rng, photo)) for _, photo in photos]))
    return torch.cat([network(batch) for batch in crops.split(64)]).numpy(), np.array(
        [owner for owner, _ in photos]
    )


def narrowing(vectors: Array, owners: Array, caution: float, width: int) -> Array:
    whitening = fit_whitening(vectors, owners, caution)
    axes = np.linalg.svd((vectors - vectors.mean(0)) @ whitening, full_matrices=False)[2]
    return np.asarray(whitening @ axes[:width].T, np.float32)


def outline_layer(people: People) -> Array:
    """The same for landmarks, which makeup fools less than it does pixels."""
    outlines = np.array([outline(photo.face) for album in people.albums for photo in album])
    owners = np.arange(len(people.albums)).repeat([len(album) for album in people.albums])
    return np.column_stack([outlines.mean(0), narrowing(outlines, owners, 0.01, FROM_OUTLINE)])


@torch.no_grad()
def finish(network: Describer, people: People) -> None:
    """Folds it all into one linear layer, which takes half the space of the one that was trained."""
    vectors, owners = outputs(network, people)
    matrix = torch.from_numpy(narrowing(vectors, owners, CAUTION, FROM_PIXELS))
    wide = nn.utils.fuse_linear_bn_eval(*network.head[1:])
    narrow = nn.Linear(wide.in_features, FROM_PIXELS)
    narrow.weight.copy_(matrix.T @ wide.weight)
    narrow.bias.copy_((wide.bias - torch.from_numpy(vectors.mean(0))) @ matrix)
    network.head = nn.Sequential(narrow)
