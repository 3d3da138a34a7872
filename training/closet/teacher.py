"""SigLIP's opinion of what the data does not label."""

import tomllib
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from training.closet.views import Row

PROMPTS = tomllib.loads(Path(__file__).with_name("prompts.toml").read_text(encoding="utf-8"))
_MODEL = "google/siglip-base-patch16-224"
_SHARES = {"mango": 1.0, "cc0": 0.6, "stanford": 0.3, "myntra": 0.35, "worn": 0.4, "pairs": 0.25}
"""Of each source, how much the teacher sees: it costs three times what DINOv2 does."""


def cache_teacher(rows: list[Row], cache: Path) -> None:
    """Unit vectors of each prompt and picture; zeros for the pictures that it is not shown."""
    from transformers import AutoTokenizer, SiglipModel

    model = SiglipModel.from_pretrained(_MODEL, dtype=torch.bfloat16).eval()
    views = np.load(cache / "views.npy", mmap_mode="r")
    shares = [
        _SHARES.get(row["dataset"], 0) * (row["kind"] not in ("white", "grey", "mirrored")) for row in rows
    ]
    chosen = np.flatnonzero(np.random.default_rng(0).random(len(rows)) < shares)
    found = {"pictures": np.zeros((len(rows), 768), np.float32)}
    with torch.inference_mode():
        tokenizer = AutoTokenizer.from_pretrained(_MODEL)
        for question, answers in PROMPTS.items():
            texts = [f"a photo of {answer}." for answer in answers.values()]
            words = tokenizer(texts, padding="max_length", max_length=64, return_tensors="pt").input_ids
            found[question] = _unit(model.text_model(words).pooler_output)
        for batch in np.array_split(chosen, max(1, len(chosen) // 8)):
            square = np.pad(views[batch], ((0, 0), (0, 0), (28, 28), (0, 0)), constant_values=255)
            pixels = torch.from_numpy(square).permute(0, 3, 1, 2) / 127.5 - 1
            found["pictures"][batch] = _unit(model.vision_model(pixels.bfloat16()).pooler_output)
    np.savez(cache / "teacher.npz", **found)


def _unit(vectors: torch.Tensor) -> NDArray[np.float32]:
    return torch.nn.functional.normalize(vectors.float(), dim=1).numpy()
