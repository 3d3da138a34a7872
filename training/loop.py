"""The optimiser loop that the recipes share."""

import copy
import ctypes
import logging
import math
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

log = logging.getLogger("training")
Losses = Callable[[np.random.Generator], dict[str, Tensor]]
"""Draws a batch with the generator given, runs the network, and returns named losses to be summed."""


def start(seed: int, threads: int = 1) -> None:
    """Seed and size this process. One thread a recipe, with recipes side by side, uses a CPU best."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    log.setLevel(logging.INFO)
    torch.manual_seed(seed)
    torch.set_num_threads(threads)
    cv2.setNumThreads(threads)
    if sys.platform == "linux":
        # Else glibc hands each large tensor back to the kernel, and page faults take a third of a step.
        trim_threshold, mmap_threshold = -1, -3
        for option in (trim_threshold, mmap_threshold):
            ctypes.CDLL(None).mallopt(option, 2**31 - 1)


def mixed_precision() -> torch.autocast:
    """bfloat16 where the CPU has it. Wrap the network's layers in this, and compute losses outside it."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def fit(
    network: nn.Module,
    losses: Losses,
    *,
    steps: int,
    checkpoint: Path,
    seed: int = 0,
    rate: float = 1.5e-3,
    backbone_rate: float = 3e-4,
    validate: Callable[[nn.Module], str] | None = None,
    every: int = 250,
) -> nn.Module:
    """AdamW with warm-up and cosine decay, resuming from `checkpoint`. Returns the weights' average."""
    network.to(memory_format=torch.channels_last)
    average = copy.deepcopy(network).eval().requires_grad_(False)
    trained = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    groups = [
        {
            "params": [w for name, w in trained.items() if name.startswith("backbone.") == pretrained],
            "peak": peak,
        }
        for pretrained, peak in ((True, backbone_rate), (False, rate))
    ]
    optimizer = torch.optim.AdamW(
        [group for group in groups if group["params"]], weight_decay=0.02, fused=True
    )
    parts = {"network": network, "average": average, "optimizer": optimizer}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    live, smoothed = (
        [value for value in model.state_dict().values() if value.is_floating_point()]
        for model in (network, average)
    )
    totals: dict[str, list[float]] = defaultdict(list)
    network.train()
    for step in range(done + 1, steps + 1):
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min(step / 60, 0.51 + 0.49 * math.cos(math.pi * step / steps))
        named = losses(np.random.default_rng([seed, step]))
        optimizer.zero_grad()
        torch.stack(list(named.values())).sum().backward()
        nn.utils.clip_grad_norm_(trained.values(), 5.0, foreach=True)
        optimizer.step()
        if step % 4 == 0:
            torch._foreach_lerp_(smoothed, live, max(0.012, 30 / (step + 30)))
        for name, value in named.items():
            totals[name].append(value.item())
        if step % every == 0 or step == steps:
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            draft = checkpoint.with_suffix(".part")
            torch.save({"step": step} | {name: part.state_dict() for name, part in parts.items()}, draft)
            draft.replace(checkpoint)
            means = " ".join(f"{name} {np.mean(values):.3f}" for name, values in totals.items())
            with torch.no_grad():
                log.info("step %d %s | %s", step, means, validate(average) if validate else "")
            totals.clear()
    return average
