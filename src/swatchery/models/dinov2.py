"""DINOv2-small (Oquab et al. 2023) as a graph filled from its published weights, with no PyTorch."""

from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from swatchery.models.download import fetch
from swatchery.models.registry import DINOV2_SMALL
from swatchery.models.runtime import Network, ops, ov

PATCH = 14
WIDTH = 384
_HEADS = 6
_MEAN = 255 * np.array([0.485, 0.456, 0.406], np.float32)
_SPREAD = 255 * np.array([0.229, 0.224, 0.225], np.float32)

Weights = dict[str, NDArray[np.float32]]
Node = Any


def dinov2_tokens(
    rgb: NDArray[np.uint8], grid: tuple[int, int], layers: tuple[int, ...] = (12,)
) -> NDArray[np.float32]:
    """Features of `rgb`, resized to `grid` (rows, columns) patches. The weights download on first use.

    The shape is (1 + rows * columns, `WIDTH` * len(layers)): the whole-image token, then the patches in
    reading order, with the normalised outputs of `layers` (1 to 12) side by side.
    """
    rows, columns = grid
    resized = cv2.resize(rgb, (columns * PATCH, rows * PATCH), interpolation=cv2.INTER_AREA)
    patches = ((resized - _MEAN) / _SPREAD).reshape(rows, PATCH, columns, PATCH, 3).swapaxes(1, 2)
    tokens: NDArray[np.float32] = _network(grid, layers)(patches.reshape(1, rows * columns, -1))[0][0]
    return tokens


@cache
def _network(grid: tuple[int, int], layers: tuple[int, ...]) -> Network:
    return Network(build_graph(load_file(fetch(DINOV2_SMALL)), grid, layers))


def build_graph(weights: Weights, grid: tuple[int, int], layers: tuple[int, ...]) -> ov.Model:
    """From flattened patches to tokens. Blocks after the last of `layers` are left out."""
    patches = ops.parameter([1, grid[0] * grid[1], PATCH * PATCH * 3], np.float32)
    x = _embed(patches, weights, grid)
    taps = {}
    for index in range(max(layers)):
        block = f"encoder.layer.{index}"
        attended = _attend(_norm(x, weights, f"{block}.norm1"), weights, f"{block}.attention.attention")
        x += _dense(attended, weights, f"{block}.attention.output.dense", f"{block}.layer_scale1")
        hidden = ops.gelu(_dense(_norm(x, weights, f"{block}.norm2"), weights, f"{block}.mlp.fc1"), "erf")
        x += _dense(hidden, weights, f"{block}.mlp.fc2", f"{block}.layer_scale2")
        taps[index + 1] = x
    tokens = ops.concat([_norm(taps[layer], weights, "layernorm") for layer in layers], axis=2)
    return ov.Model([tokens], [patches], "dinov2")


def _embed(patches: Node, weights: Weights, grid: tuple[int, int]) -> Node:
    positions = weights["embeddings.position_embeddings"][0]
    side = round((len(positions) - 1) ** 0.5)
    planes = positions[1:].T.reshape(WIDTH, side, side)
    resized = np.stack([cv2.resize(plane, grid[::-1], interpolation=cv2.INTER_CUBIC) for plane in planes], -1)
    projection = "embeddings.patch_embeddings.projection"
    kernel = weights[f"{projection}.weight"].transpose(0, 2, 3, 1).reshape(WIDTH, -1)
    offset = resized.reshape(1, -1, WIDTH) + weights[f"{projection}.bias"]
    embedded = ops.matmul(patches, ops.constant(kernel), False, True) + ops.constant(offset)
    return ops.concat([ops.constant(weights["embeddings.cls_token"] + positions[0]), embedded], axis=1)


def _attend(x: Node, weights: Weights, name: str) -> Node:
    def heads(part: str) -> Node:
        split = ops.reshape(_dense(x, weights, f"{name}.{part}"), [0, 0, _HEADS, WIDTH // _HEADS], True)
        return ops.transpose(split, [0, 2, 1, 3])

    attended = ops.scaled_dot_product_attention(heads("query"), heads("key"), heads("value"))
    return ops.reshape(ops.transpose(attended, [0, 2, 1, 3]), [0, 0, WIDTH], True)


def _dense(x: Node, weights: Weights, name: str, layer_scale: str | None = None) -> Node:
    weight, bias = weights[f"{name}.weight"], weights[f"{name}.bias"]
    if layer_scale:
        scale = weights[f"{layer_scale}.lambda1"]
        weight, bias = weight * scale[:, None], bias * scale
    return ops.matmul(x, ops.constant(weight), False, True) + ops.constant(bias[None, None])


def _norm(x: Node, weights: Weights, name: str) -> Node:
    gain, bias = (ops.constant(weights[f"{name}.{part}"][None, None]) for part in ("weight", "bias"))
    return ops.mvn(x, [2], True, 1e-6, "inside_sqrt") * gain + bias
