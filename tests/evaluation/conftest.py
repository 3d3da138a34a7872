import json

import numpy as np
import pytest
from PIL import Image


@pytest.fixture
def labelled(tmp_path):
    """Writes rows as the named files. Photos a.png to d.png are white above and black below."""
    pixels = np.full((40, 40, 3), 255, np.uint8)
    pixels[20:] = 0
    for name in "abcd":
        Image.fromarray(pixels).save(tmp_path / f"{name}.png")

    def write(**files):
        for name, rows in files.items():
            lines = (row if isinstance(row, str) else json.dumps(row, ensure_ascii=False) for row in rows)
            (tmp_path / f"{name}.jsonl").write_text("\n".join(lines), encoding="utf-8")
        return tmp_path

    return write
