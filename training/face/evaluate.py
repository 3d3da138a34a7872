"""Try-on's targets, on London people left out of training: python -m training.face.evaluate FACES_FOLDER"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab, rgb_to_lab
from swatchery.face import mesh
from swatchery.face.complexion import complexion_of
from swatchery.face.crop import Array
from swatchery.face.portrait import Portrait, read_portrait
from swatchery.images.load import Pixels
from swatchery.material import Material
from swatchery.tryon.makeup import Makeup
from swatchery.tryon.render import render
from training.face.labels import LONDON_LIP_LINES, photos, teeth

LIPSTICKS = ("#a0123c", "#d2232a", "#c98b7a", "#f08aa8", "#4a1429", "#8a4b38")
PROBE = Makeup(Material("#1040e0"))
"""Far from any lip colour, so that a thin coat of it shows."""
VISIBLE = 10
"""The ΔE76 at which a pixel counts as painted."""


def polygon(points: Array, shape: tuple[int, ...]) -> Array:
    canvas = Image.new("1", shape[1::-1])
    ImageDraw.Draw(canvas).polygon([tuple(point) for point in points.round().tolist()], fill=1)
    return np.asarray(canvas)


def lips_within(lines: Array, shape: tuple[int, ...]) -> Array:
    outer, inner = (polygon(np.vstack([lines[a], lines[b][::-1]]), shape) for a, b in ((0, 3), (1, 2)))
    return outer & ~inner


def change(rgb: Pixels, portrait: Portrait) -> Array:
    worn = render(rgb, portrait, PROBE)
    touched, differences = (worn != rgb).any(2), np.zeros(rgb.shape[:2])
    differences[touched] = delta_e76(rgb_to_lab(worn[touched]), rgb_to_lab(rgb[touched]))
    return differences


def iou(first: Array, second: Array) -> float:
    return float((first & second).sum() / (first | second).sum())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faces", type=Path)
    parser.add_argument("--run", type=Path, default=Path("runs/face"), help="folder with teacher.npz")
    arguments = parser.parse_args()
    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for photo in photos(arguments.faces, arguments.run / "teacher.npz", left_out=True):
        if photo.dataset != "london":
            continue
        rgb, portrait = photo.rgb, read_portrait(photo.rgb)
        depth = complexion_of(portrait).depth
        changed, found = change(rgb, portrait), {}
        if photo.outlines is not None:
            lips = lips_within(photo.outlines[LONDON_LIP_LINES], rgb.shape)
            found["lip IoU"] = iou(lips, changed > VISIBLE)
            found["lip IoU, counting any change"] = iou(lips, changed > 0)
            found["lip IoU of MediaPipe's refined mesh"] = iou(
                lips, lips_within(photo.teacher.points[mesh.LIP_LINES], rgb.shape)
            )
            found["ΔE76 of opaque matte, worst shade"] = max(
                delta_e76(
                    np.median(rgb_to_lab(render(rgb, portrait, Makeup(Material(color)))[lips]), axis=0),
                    hex_to_lab(color),
                )
                for color in LIPSTICKS
            )
        if (visible := teeth(photo)).sum() > 100:
            found["% of teeth painted"] = 100 * (changed[visible] > VISIBLE).mean()
        for measure, value in found.items():
            for group in ("all", "light" if depth <= 4 else "medium" if depth <= 6 else "deep"):
                scores[measure][group].append(float(value))
    for measure, groups in scores.items():
        print(measure)
        for group in ("light", "medium", "deep", "all"):
            if values := groups[group]:
                spread = f"{min(values):.3f} to {max(values):.3f}"
                print(f"  {group:7} mean {np.mean(values):.3f}  range {spread}  faces {len(values)}")


if __name__ == "__main__":
    main()
