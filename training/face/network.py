"""A small U-Net of dense convolutions, which a CPU runs faster than a deeper separable one."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F


def _block(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class Parser(nn.Module):
    """RGB bytes (batch, height, width, 3) to logits (batch, `maps`, height, width)."""

    def __init__(self, size: tuple[int, int], maps: int) -> None:
        super().__init__()
        width, height = size
        self.to_half = _block(3, 16, 2, kernel=4)
        self.to_quarter = _block(16, 32, 2)
        # Crops are aligned, so where a pixel lies says much about what it is.
        self.place = nn.Parameter(0.1 * torch.randn(1, 32, height // 16, width // 16))
        self.to_eighth = nn.Sequential(_block(32, 48, 2), _block(48, 48))
        self.to_sixteenth = nn.Sequential(_block(48, 64, 2), _block(64, 64), _block(64, 64))
        self.whole = nn.Linear(64, 64)
        self.from_sixteenth = _block(64, 48)
        self.from_eighth = _block(48, 32)
        self.from_quarter = nn.Sequential(_block(32, 32), nn.Conv2d(32, 16, 1))
        self.head = nn.Sequential(
            nn.Conv2d(16, 16, 3, padding=1), nn.ReLU(inplace=True), nn.Conv2d(16, 4 * maps, 1)
        )

    def forward(self, rgb: Tensor) -> Tensor:
        return F.pixel_shuffle(self.cells(rgb), 2)

    def cells(self, rgb: Tensor) -> Tensor:
        """Logits at half size, with each 2 x 2 block's in channels. Training skips the slow shuffle."""
        # Relative to the middle of the crop, in logs, skin depth and the colour of the light mostly cancel.
        logs = torch.log(rgb.permute(0, 3, 1, 2).contiguous().float() + 12)
        logs = logs - logs[:, :, 24:-24:4, 24:-24:4].mean((2, 3), keepdim=True)
        half = self.to_half(logs.contiguous(memory_format=torch.channels_last))
        quarter = self.to_quarter(half)
        place = F.interpolate(self.place, scale_factor=4, mode="bilinear")
        eighth = self.to_eighth(quarter + place.to(quarter.dtype))
        x = self.to_sixteenth(eighth)
        x = self.from_sixteenth(x + self.whole(x.mean((2, 3)))[..., None, None])
        x = self.from_eighth(eighth + F.interpolate(x, scale_factor=2))
        x = self.from_quarter(quarter + F.interpolate(x, scale_factor=2))
        return self.head(half + F.interpolate(x, scale_factor=2))
