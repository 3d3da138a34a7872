"""The extraction networks, all on MobileNetV3."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from swatchery.extract.heads import EMBEDDING, PHOTO_HEADS
from training.backbone import CHANNELS, Backbone


def conv(inputs: int, outputs: int, kernel: int = 3, dilation: int = 1) -> nn.Sequential:
    layer = nn.Conv2d(
        inputs, outputs, kernel, padding=dilation * (kernel // 2), dilation=dilation, bias=False
    )
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def doubled(features: Tensor) -> Tensor:
    return F.interpolate(features, scale_factor=2.0, mode="nearest")


class TopDown(nn.Module):
    """Features at 1/8 that have seen the whole picture, since only its place gives a reflection away."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.enter = conv(CHANNELS[3], 96, 1)
        self.context = nn.ModuleList([conv(96, 96), conv(96, 96, dilation=2)])
        self.overall = nn.Conv2d(96, 96, 1)
        self.side16, self.mix16 = conv(CHANNELS[2], 96, 1), conv(96, width)
        self.side8, self.mix8 = conv(CHANNELS[1], width, 1), conv(width, width)

    def forward(self, at8: Tensor, at16: Tensor, at32: Tensor) -> Tensor:
        x = self.enter(at32)
        for layer in self.context:
            x = x + layer(x)
        x = x + self.overall(x.mean((2, 3), keepdim=True))
        x = self.mix16(doubled(x) + self.side16(at16))
        return self.mix8(doubled(x) + self.side8(at8))


class PhotoNetwork(nn.Module):
    """Where to read a photo's colour and how far that shade extends (logits at 1/4), and an embedding."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone, self.top_down = Backbone(), TopDown(48)
        self.narrow, self.side4, self.color = (
            conv(48, 24, 1),
            conv(CHANNELS[0], 24, 1),
            nn.Conv2d(3, 24, 4, 4),
        )
        self.maps = nn.Sequential(conv(24, 24), nn.Conv2d(24, 2, 1))
        self.widen32, self.widen16 = conv(CHANNELS[3], 512, 1), conv(CHANNELS[2], 192, 1)
        self.embed = nn.Sequential(
            nn.Dropout(0.3), nn.Linear(512 + 192, EMBEDDING), nn.LayerNorm(EMBEDDING), nn.GELU()
        )
        self.heads = nn.ModuleDict(
            {name: nn.Linear(EMBEDDING, len(words)) for name, words in PHOTO_HEADS.items()}
        )

    def forward(self, rgb: Tensor) -> tuple[Tensor, Tensor]:
        at4, at8, at16, at32 = self.backbone(rgb)
        color = self.color(rgb.permute(0, 3, 1, 2).float() / 64 - 2)
        maps = self.maps(doubled(self.narrow(self.top_down(at8, at16, at32))) + self.side4(at4) + color)
        # Texture is pooled where the colour is read, since that is where powder differs from cream.
        focus = F.avg_pool2d(maps[:, :1].detach().float().flatten(1).softmax(1).view_as(maps[:, :1]), 4) * 16
        pooled = [self.widen32(at32).mean((2, 3)), (self.widen16(at16) * focus.to(at16.dtype)).sum((2, 3))]
        return maps, self.embed(torch.cat(pooled, 1))


class PanNetwork(nn.Module):
    """At 1/8: the logit of a pan's centre, then the log distances to its four sides, in cells."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone, self.top_down = Backbone(), TopDown(64)
        self.detail = nn.Sequential(nn.Conv2d(CHANNELS[0], 64, 2, 2, bias=False), nn.BatchNorm2d(64))
        self.head = nn.Sequential(conv(64, 64), nn.Conv2d(64, 5, 3, padding=1))
        with torch.no_grad():
            self.head[-1].bias.copy_(torch.tensor([-3.5, 1, 1, 1, 1]))

    def forward(self, rgb: Tensor) -> Tensor:
        at4, at8, at16, at32 = self.backbone(rgb)
        return self.head(self.top_down(at8, at16, at32) + self.detail(at4))


class SurfaceNetwork(nn.Module):
    """The texture of a crop of bare shade: how strongly and how unevenly early ImageNet filters answer.

    It is not trained. With a few hundred labelled pans, a linear head on these beats a network of its own.
    """

    def __init__(self) -> None:
        super().__init__()
        self.backbone = Backbone(frozen=6)

    def forward(self, rgb: Tensor) -> Tensor:
        at4, at8, _, _ = self.backbone(rgb)
        return torch.cat([self._unevenness(at4), at8.mean((2, 3)), self._unevenness(at8)], 1)

    @staticmethod
    def _unevenness(features: Tensor) -> Tensor:
        return ((features - features.mean((2, 3), keepdim=True)).square().mean((2, 3)) + 1e-4).log() / 2
