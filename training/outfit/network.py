"""The decoder: DINOv2's patches say what each region is, and the pixels say where it ends."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from swatchery.clothes.framing import GRID, LAYERS
from swatchery.models import dinov2
from training.backbone import Backbone
from training.loop import mixed_precision

FEATURES = dinov2.WIDTH * len(LAYERS)
DEPTH = 192
MAPS = 4
"""Logits of: clothes; lower against upper; full against the rest; the same, given that a dress is worn."""


def _conv(inputs: int, outputs: int, stride: int = 1) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1), nn.ReLU(inplace=True))


def _spread(x: Tensor) -> Tensor:
    """(batch, rows, columns, 4c) to (batch, c, 2 rows, 2 columns), channels last in memory."""
    batch, rows, columns, channels = x.shape
    cells = x.reshape(batch, rows, columns, 2, channels // 2).transpose(2, 3)
    return cells.reshape(batch, 2 * rows, 2 * columns, channels // 4).permute(0, 3, 1, 2)


class Context(nn.Module):
    """A convolution for the neighbours, then attention, which lets a hem agree with a neckline."""

    def __init__(self) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.LayerNorm(DEPTH) for _ in range(2))
        self.local = nn.Sequential(_conv(DEPTH, 128), nn.Conv2d(128, DEPTH, 3, padding=1))
        self.qkv, self.mix = nn.Linear(DEPTH, 3 * 128), nn.Linear(128, DEPTH)
        self.drop = nn.Dropout1d(0.1)

    def forward(self, x: Tensor) -> Tensor:
        grid = self.norms[0](x).unflatten(1, GRID).permute(0, 3, 1, 2)
        x = x + self.drop(self.local(grid).permute(0, 2, 3, 1).flatten(1, 2))
        query, key, value = (
            self.qkv(self.norms[1](x)).unflatten(2, (3, 2, 64)).permute(2, 0, 3, 1, 4).unbind()
        )
        attended = (query / 8 @ key.transpose(2, 3)).softmax(dim=-1) @ value
        return x + self.drop(self.mix(attended.transpose(1, 2).flatten(2)))


class Refine(nn.Module):
    """Doubles the resolution, guided by features of the pixels."""

    def __init__(self, coarse: int, detail: int, fine: int, convolutions: int) -> None:
        super().__init__()
        self.split = nn.Linear(coarse, 4 * fine)
        self.detail = nn.Conv2d(detail, fine, 3, padding=1)
        self.merge = nn.Sequential(*(_conv(fine, fine) for _ in range(convolutions)))

    def forward(self, x: Tensor, detail: Tensor) -> Tensor:
        x = _spread(self.split(x))
        return (x + self.merge(F.relu(x + self.detail(detail)))).permute(0, 2, 3, 1)


class Decoder(nn.Module):
    """Tokens and the view's RGB bytes to `MAPS` logits, at half the view's size and at one a patch."""

    def __init__(self) -> None:
        super().__init__()
        self.edges = Backbone(frozen=2)
        self.edges.stages = self.edges.stages[:2]
        self.eighth = _conv(24, 32, stride=2)
        self.register_buffer("centre", torch.zeros(FEATURES))
        self.register_buffer("gain", torch.ones(FEATURES))
        self.register_buffer("half_gain", torch.ones(1, 16, 1, 1))
        self.register_buffer("quarter_gain", torch.ones(1, 24, 1, 1))
        self.patches, self.scene = nn.Linear(FEATURES, DEPTH), nn.Linear(FEATURES, DEPTH, bias=False)
        nn.init.zeros_(self.scene.weight)
        self.context = nn.Sequential(Context(), Context(), nn.LayerNorm(DEPTH))
        self.refine = nn.ModuleList([Refine(DEPTH, 32, 64, 2), Refine(64, 24, 32, 2), Refine(32, 16, 16, 1)])
        self.coarse, self.fine = nn.Linear(DEPTH, MAPS), nn.Linear(16, MAPS)

    def calibrate(self, tokens: Tensor, rgb: Tensor) -> None:
        """Scale every input channel to unit spread on a sample."""
        self.centre.copy_(tokens.float().mean((0, 1)))
        self.gain.copy_(1 / tokens.float().std((0, 1)))
        for gain, features in zip((self.half_gain, self.quarter_gain), self._details(rgb), strict=True):
            gain.copy_(1 / features.float().std((0, 2, 3), keepdim=True).clamp(min=0.1))

    def _details(self, rgb: Tensor) -> tuple[Tensor, Tensor]:
        edges = self.edges
        half = edges.stages[0](edges.stem((rgb.permute(0, 3, 1, 2).float() - edges.mean) * edges.gain))
        return half, edges.stages[1](half)

    def forward(self, tokens: Tensor, rgb: Tensor) -> tuple[Tensor, Tensor]:
        half, quarter = self._details(rgb)
        half, quarter = half * self.half_gain.to(half.dtype), quarter * self.quarter_gain.to(half.dtype)
        gain = self.gain.expand(tokens.shape[0], 1, -1)
        tokens = (tokens - self.centre.to(tokens.dtype)) * F.dropout(gain, 0.2, self.training).to(
            tokens.dtype
        )
        scene = self.scene(F.dropout1d(tokens[:, :1], 0.5, self.training))
        x = self.patches(tokens)[:, 1:] + 0.2 * scene
        x = self.context(F.dropout1d(x, 0.05, self.training)).unflatten(1, GRID)
        coarse = self.coarse(x)
        for refine, detail in zip(self.refine, (self.eighth(quarter), quarter, half), strict=True):
            x = refine(x, detail)
        return self.fine(x), coarse


def losses(network: Decoder, tokens: Tensor, rgb: Tensor, cover: Tensor) -> dict[str, Tensor]:
    """`cover` is each class's share of each output pixel, (batch, 4, rows, columns)."""
    with mixed_precision():
        fine, coarse = (maps.permute(0, 3, 1, 2).contiguous().float() for maps in network(tokens, rgb))
    clothes, slots = _entropies(fine, cover)
    return {
        "clothes": 3 * clothes,
        "slots": slots,
        "coarse": 0.4 * sum(_entropies(coarse, F.avg_pool2d(cover, 8))),
    }


def _entropies(logits: Tensor, cover: Tensor) -> tuple[Tensor, Tensor]:
    background, upper, lower, full = cover.unbind(1)
    separates = upper + lower
    dressed = (full.sum((1, 2), keepdim=True) > 0).float()

    def entropy(logit: Tensor, yes: Tensor, no: Tensor) -> Tensor:
        return ((yes + no) * F.softplus(logit) - yes * logit).mean()

    clothes, is_lower, is_full, is_dress = logits.unbind(1)
    slots = (
        entropy(is_lower, lower, upper)
        + 0.5 * entropy(is_full, full, separates)
        + entropy(is_dress, full, separates * dressed)
    )
    return entropy(clothes, separates + full, background), slots
