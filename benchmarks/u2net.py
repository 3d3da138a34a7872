"""U2-Net (Qin et al. 2020) with random weights: the published system's parser, as a yardstick for speed."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

# Depth, input, middle and output channels of each stage, as published. Depth 0 is the dilated block.
ENCODER = (
    (7, 3, 32, 64),
    (6, 64, 32, 128),
    (5, 128, 64, 256),
    (4, 256, 128, 512),
    (0, 512, 256, 512),
    (0, 512, 256, 512),
)
DECODER = ((0, 1024, 256, 512), (4, 1024, 128, 256), (5, 512, 64, 128), (6, 256, 32, 64), (7, 128, 16, 64))


def _unit(inputs: int, outputs: int, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, 3, padding=dilation, dilation=dilation)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _like(x: Tensor, other: Tensor) -> Tensor:
    return x if x.shape[2:] == other.shape[2:] else F.interpolate(x, other.shape[2:], mode="bilinear")


class ResidualU(nn.Module):
    def __init__(self, depth: int, inputs: int, middle: int, outputs: int) -> None:
        super().__init__()
        self.pools = depth > 0
        *rates, deepest = [1] * (depth - 1) + [2] if self.pools else [1, 2, 4, 8]
        self.enter = _unit(inputs, outputs)
        self.down = nn.ModuleList(
            _unit(middle if i else outputs, middle, rate) for i, rate in enumerate(rates)
        )
        self.bottom = _unit(middle, middle, deepest)
        self.up = nn.ModuleList(
            _unit(2 * middle, middle if i else outputs, rate) for i, rate in enumerate(rates)
        )

    def forward(self, x: Tensor) -> Tensor:
        x = entered = self.enter(x)
        skips = []
        for level, unit in enumerate(self.down):
            x = unit(F.max_pool2d(x, 2) if level and self.pools else x)
            skips.append(x)
        x = self.bottom(x)
        for unit, skip in zip(reversed(self.up), reversed(skips), strict=True):
            x = unit(torch.cat([_like(x, skip), skip], dim=1))
        return x + entered


class U2Net(nn.Module):
    def __init__(self, classes: int = 4) -> None:
        super().__init__()
        self.encoder = nn.ModuleList(ResidualU(*stage) for stage in ENCODER)
        self.decoder = nn.ModuleList(ResidualU(*stage) for stage in DECODER)
        self.sides = nn.ModuleList(
            nn.Conv2d(stage[-1], classes, 3, padding=1) for stage in (ENCODER[-1], *DECODER)
        )
        self.fuse = nn.Conv2d(6 * classes, classes, 1)

    def forward(self, x: Tensor) -> Tensor:
        skips = []
        for level, stage in enumerate(self.encoder):
            x = stage(F.max_pool2d(x, 2) if level else x)
            skips.append(x)
        outputs = [skips.pop()]
        for stage, skip in zip(self.decoder, reversed(skips), strict=True):
            outputs.append(stage(torch.cat([_like(outputs[-1], skip), skip], dim=1)))
        sides = [_like(side(output), outputs[-1]) for side, output in zip(self.sides, outputs, strict=True)]
        return self.fuse(torch.cat(sides, dim=1))
