"""Drawn garments, and garments made straight from their attributes."""

import zlib

import cv2
import numpy as np

from swatchery.clothes.describe import dye
from swatchery.clothes.describe.attributes import SPANS, VALUES
from swatchery.clothes.describe.reading import FEATURES, Reading
from swatchery.color.spaces import hex_to_lab, hex_to_rgb
from swatchery.recommend.closet.described import default_scorer, describe_readings
from swatchery.recommend.closet.records import Record, Sighting

SWATCHES = {"black": "#18181a", "white": "#f2f2f0", "red": "#c01828", "blue": "#24427c", "green": "#2c7a3c"}
USUAL = {"pattern": "solid", "material": "cotton", "neckline": "round", "sleeve": "long", "style": "casual"}
CLOTHES = {
    "shirt": ("shirt", "white", {"style": "formal", "neckline": "collar"}),
    "jumper": ("sweater", "black", {"material": "knit"}),
    "tee": ("t-shirt", "red", {"sleeve": "short", "material": "jersey"}),
    "gymtop": ("t-shirt", "black", {"sleeve": "short", "style": "sports", "material": "synthetic"}),
    "slacks": ("trousers", "black", {"style": "formal", "length": "long"}),
    "jeans": ("jeans", "blue", {"material": "denim", "length": "long"}),
    "gymshorts": ("shorts", "black", {"style": "sports", "length": "short", "material": "synthetic"}),
    "gown": ("dress", "green", {"style": "formal", "material": "silk", "length": "long"}),
    "bridal": ("dress", "white", {"style": "formal", "material": "silk", "length": "long"}),
    "coat": ("coat", "black", {"style": "formal", "material": "wool", "length": "long"}),
}
# fmt: off
OUTLINES = {
    "t-shirt": [(125, 70), (150, 92), (175, 70), (225, 85), (275, 150), (240, 175), (218, 145), (222, 320),
                (78, 320), (82, 145), (60, 175), (25, 150), (75, 85)],
    "long-sleeve": [(125, 70), (150, 88), (175, 70), (222, 82), (250, 130), (285, 305), (255, 312),
                    (218, 160), (220, 320), (80, 320), (82, 160), (45, 312), (15, 305), (50, 130), (78, 82)],
    "tank-top": [(108, 50), (124, 50), (132, 100), (150, 112), (168, 100), (176, 50), (192, 50), (197, 115),
                 (215, 150), (220, 340), (80, 340), (85, 150), (103, 115)],
    "trousers": [(100, 30), (200, 30), (212, 100), (218, 380), (168, 380), (150, 135), (132, 380), (82, 380),
                 (88, 100)],
}
# fmt: on


def drawn(shape, color, stripes=None):
    cloth = np.full((400, 300, 3), hex_to_rgb(SWATCHES[color]), np.float32)
    if stripes:
        cloth[np.arange(400) % 24 < 12] = hex_to_rgb(SWATCHES[stripes])
    folds = cv2.resize(np.random.default_rng(0).normal(1, 0.06, (5, 24)), (300, 400), interpolation=2)
    cloth = (cloth * folds[..., None]).clip(0, 255).astype(np.uint8)
    inside = cv2.fillPoly(np.zeros((400, 300), np.uint8), [np.array(OUTLINES[shape])], (1,))
    return np.where(inside[..., None], cloth, np.uint8(232))


def reading(category, color, **attributes):
    lab = hex_to_lab(SWATCHES[color]).astype(np.float32)
    beliefs = np.zeros(len(VALUES), np.float32)
    for stated in ({"category": category, "color": color, "length": "medium"} | USUAL | attributes).items():
        beliefs[VALUES.index(stated)] = 1
    beliefs[SPANS["tone"].start + dye.tone_logits(lab).argmax()] = 1
    features = np.random.default_rng(zlib.crc32(f"{category}{color}".encode())).normal(0, 0.3, FEATURES)
    dyes = np.sqrt(dye.histograms(lab[None, None])[0])
    return Reading(beliefs, np.zeros(12, np.float32), features.astype(np.float32), dyes, SWATCHES[color])


def made(key):
    category, color, attributes = CLOTHES[key]
    return describe_readings([reading(category, color, **attributes)], default_scorer())[0]


def fill(closet, shopper, *keys):
    readings = {key: made(key).reading for key in keys or CLOTHES}
    records = {key: Record(key, Sighting.of(it)).json() for key, it in readings.items()}
    closet.tables.add(
        shopper, {key: (record, f"picture of {key}".encode()) for key, record in records.items()}
    )
    return closet.wardrobe(shopper)


def worn(advice):
    return [tuple(piece.id for piece in outfit.pieces) for outfit in advice]
