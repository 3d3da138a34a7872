"""One aligned eye to a vector, and the losses that shape it."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from swatchery.face.eyes.align import SIDE
from training.backbone import CHANNELS, Backbone
from training.loop import mixed_precision

WIDTH = 256


class Describer(nn.Module):
    """The crop is aligned, so the head keeps where each feature lies and pools nothing away."""

    def __init__(self, people: int) -> None:
        super().__init__()
        self.backbone = Backbone(frozen=1)
        self.fine = nn.Sequential(nn.Conv2d(CHANNELS[2], 40, 1, bias=False), nn.BatchNorm2d(40), nn.Flatten())
        self.coarse = nn.Sequential(nn.BatchNorm2d(CHANNELS[3]), nn.Flatten())
        cells = 40 * (SIDE // 16) ** 2 + CHANNELS[3] * (SIDE // 32) ** 2
        self.head = nn.Sequential(nn.Dropout(0.3), nn.Linear(cells, WIDTH, bias=False), nn.BatchNorm1d(WIDTH))
        self.centers = nn.Parameter(0.05 * torch.randn(people, WIDTH))

    def forward(self, rgb: Tensor) -> Tensor:
        with mixed_precision() if self.training else torch.autocast("cpu", enabled=False):
            *_, fine, coarse = self.backbone(rgb)
        return self.head(torch.cat([self.fine(fine.float()), self.coarse(coarse.float())], 1))


def triplet(vectors: Tensor, owners: Tensor, margin: float = 0.2) -> Tensor:
    """Over every triplet in the batch whose negative is not yet `margin` further off than its positive."""
    near = vectors @ vectors.T
    same = owners[:, None] == owners
    anchor, positive = (same & ~torch.eye(len(owners), dtype=torch.bool)).nonzero().T
    excess = F.relu(near[anchor] - near[anchor, positive, None] + margin) * ~same[anchor]
    return excess.sum() / (excess > 0).sum().clamp(min=1)


def margin_softmax(vectors: Tensor, centers: Tensor, shares: Tensor, margin: float = 0.25) -> Tensor:
    """Sets each eye against every training person at once, where a triplet sees only the batch."""
    return F.cross_entropy(24 * (vectors @ F.normalize(centers).T - margin * shares), shares)
