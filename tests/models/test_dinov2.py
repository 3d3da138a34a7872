import numpy as np
import pytest
import skimage.data

from swatchery.models.dinov2 import PATCH, WIDTH, dinov2_tokens
from swatchery.models.download import fetch
from swatchery.models.registry import DINOV2_SMALL


def test_tokens_match_the_reference_implementation():
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    from safetensors.torch import load_file

    grid = (6, 4)
    rgb = skimage.data.astronaut()[::4, ::4][: grid[0] * PATCH, 30 : 30 + grid[1] * PATCH]
    config = transformers.Dinov2Config(
        hidden_size=WIDTH, num_attention_heads=6, image_size=518, patch_size=PATCH
    )
    reference = transformers.Dinov2Model.from_pretrained(
        None, config=config, state_dict=load_file(fetch(DINOV2_SMALL))
    )
    pixels = (rgb / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    with torch.no_grad():
        states = reference(
            torch.tensor(pixels).float().permute(2, 0, 1)[None], output_hidden_states=True
        ).hidden_states
        expected = torch.cat([reference.layernorm(states[layer][0]) for layer in (3, 12)], dim=1).numpy()

    tokens = dinov2_tokens(rgb, grid, (3, 12))
    assert tokens.shape == (25, 2 * WIDTH)
    assert np.linalg.norm(tokens - expected) < 0.05 * np.linalg.norm(expected)
