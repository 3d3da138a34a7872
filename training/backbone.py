"""MobileNetV3-Large with ImageNet weights, and export of a trained network for the runtime."""

from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from swatchery.models.runtime import ov

WEIGHTS = "timm/mobilenetv3_large_100.ra_in1k"
STRIDES = (1, 2, 2, 2, 1, 2)
"""Of each stage's first block. Stages 1, 2, 4 and 5 end at 1/4, 1/8, 1/16 and 1/32 of the input."""
CHANNELS = (24, 40, 112, 160)
State = dict[str, Tensor]


def _folded(state: State, conv: str, norm: str, *, stride: int = 1, depthwise: bool = False) -> nn.Module:
    weight = state[f"{conv}.weight"]
    scale = state[f"{norm}.weight"] / (state[f"{norm}.running_var"] + 1e-5).sqrt()
    shift = state[f"{norm}.bias"] - state[f"{norm}.running_mean"] * scale
    return FoldedConv(weight, scale, shift, stride, len(weight) if depthwise else 1)


class FoldedConv(nn.Module):
    """A convolution and its frozen batch norm in one pass, which is much faster to train on a CPU."""

    def __init__(self, weight: Tensor, scale: Tensor, shift: Tensor, stride: int, groups: int) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(weight.clone()), nn.Parameter(shift.clone())
        self.register_buffer("scale", scale.view(-1, 1, 1, 1).clone())
        self.stride, self.groups, self.padding = stride, groups, weight.shape[-1] // 2
        # Gradients of the 5x5 depthwise kernels alone would add 70% to a training step.
        self.requires_grad_(weight.shape[-1] < 5)

    def forward(self, x: Tensor) -> Tensor:
        if self.groups > 1 and self.stride > 1 and x.requires_grad and x.dtype == torch.bfloat16:
            # oneDNN has no fast bfloat16 backward pass for a strided depthwise convolution.
            with torch.autocast("cpu", enabled=False):
                return self.forward(x.float()).bfloat16()
        return F.conv2d(x, self.weight * self.scale, self.bias, self.stride, self.padding, 1, self.groups)


class Block(nn.Module):
    def __init__(self, state: State, name: str, stride: int, activation: nn.Module) -> None:
        super().__init__()
        if f"{name}.conv_pwl.weight" in state:
            expand = [_folded(state, f"{name}.conv_pw", f"{name}.bn1"), activation]
            spatial = _folded(state, f"{name}.conv_dw", f"{name}.bn2", stride=stride, depthwise=True)
            self.project = _folded(state, f"{name}.conv_pwl", f"{name}.bn3")
        else:
            expand = []
            spatial = _folded(state, f"{name}.conv_dw", f"{name}.bn1", depthwise=True)
            self.project = _folded(state, f"{name}.conv_pw", f"{name}.bn2")
        self.body = nn.Sequential(*expand, spatial, activation)
        self.gate = None
        if f"{name}.se.conv_reduce.weight" in state:
            narrow, wide = state[f"{name}.se.conv_reduce.weight"].shape[:2]
            reduce, restore = nn.Conv2d(wide, narrow, 1), nn.Conv2d(narrow, wide, 1)
            for layer, key in ((reduce, "conv_reduce"), (restore, "conv_expand")):
                layer.load_state_dict({part: state[f"{name}.se.{key}.{part}"] for part in ("weight", "bias")})
            self.gate = nn.Sequential(reduce, nn.ReLU(), restore, nn.Hardsigmoid())
        self.residual = not name.endswith(".0") or not expand

    def forward(self, x: Tensor) -> Tensor:
        y = self.body(x)
        if self.gate is not None:
            y = y * self.gate(y.mean((2, 3), keepdim=True))
        return x + self.project(y) if self.residual else self.project(y)


class Backbone(nn.Module):
    """RGB bytes (batch, height, width, 3) to features at 1/4, 1/8, 1/16 and 1/32, with `CHANNELS` each.

    The stem and the first `frozen` stages do not train, which skips the costliest part of the backward pass.
    """

    def __init__(self, frozen: int = 2) -> None:
        super().__init__()
        state = load_file(hf_hub_download(WEIGHTS, "model.safetensors"))
        self.register_buffer("mean", 255 * torch.tensor([0.485, 0.456, 0.406]).view(1, 3, 1, 1))
        self.register_buffer("gain", 1 / (255 * torch.tensor([0.229, 0.224, 0.225]).view(1, 3, 1, 1)))
        self.stem = nn.Sequential(_folded(state, "conv_stem", "bn1", stride=2), nn.Hardswish())
        self.stages = nn.ModuleList()
        for stage, stride in enumerate(STRIDES):
            names = sorted(
                {".".join(key.split(".")[:3]) for key in state if key.startswith(f"blocks.{stage}.")}
            )
            activation = nn.ReLU(inplace=True) if stage < 3 else nn.Hardswish()
            blocks = [Block(state, name, 1 if i else stride, activation) for i, name in enumerate(names)]
            self.stages.append(nn.Sequential(*blocks))
        for part in (self.stem, *self.stages[:frozen]):
            part.requires_grad_(False)

    def forward(self, rgb: Tensor) -> list[Tensor]:
        x = self.stem((rgb.permute(0, 3, 1, 2).float() - self.mean) * self.gain)
        features = []
        for stage in self.stages:
            x = stage(x)
            features.append(x)
        return [features[1], features[2], features[4], features[5]]


def export(network: nn.Module, example: tuple[Tensor, ...], path: Path) -> None:
    """Save as OpenVINO IR with half-precision weights."""
    with torch.no_grad():
        model = ov.convert_model(network.eval(), example_input=example)
    path.parent.mkdir(parents=True, exist_ok=True)
    ov.save_model(model, path, compress_to_fp16=True)
