"""HEIC and AVIF may name their colour space by ITU-T H.273 numbers ("nclx") in place of an ICC profile.

Writing such a space as a small profile lets one colour engine convert everything.
"""

import struct
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from swatchery.color.spaces import Floats, rgb_to_linear

_D65, _DCI_WHITE = (0.3127, 0.3290), (0.314, 0.351)
_P3 = ((0.680, 0.320), (0.265, 0.690), (0.150, 0.060))
_SRGB = (((0.640, 0.330), (0.300, 0.600), (0.150, 0.060)), _D65)
_GAMUTS = {
    5: (((0.640, 0.330), (0.290, 0.600), (0.150, 0.060)), _D65),
    6: (((0.630, 0.340), (0.310, 0.595), (0.155, 0.070)), _D65),
    9: (((0.708, 0.292), (0.170, 0.797), (0.131, 0.046)), _D65),
    11: (_P3, _DCI_WHITE),
    12: (_P3, _D65),
}
_GAMMAS = {4: 2.2, 5: 2.8, 8: 1.0, 17: 2.6}
_PQ, _HLG = 16, 18
_ICC_WHITE = np.array([0.9642, 1.0, 0.8249])
_BRADFORD = np.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])


def find_nclx(head: bytes) -> dict[str, int] | None:
    """The first colour box at the start of an AVIF, which Pillow does not report, keyed as pi-heif does."""
    box = head.partition(b"colrnclx")[2][:4]
    if len(box) < 4:
        return None
    primaries, transfer = struct.unpack(">HH", box)
    return {"color_primaries": primaries, "transfer_characteristics": transfer}


@lru_cache(maxsize=16)
def nclx_profile(primaries: int, transfer: int) -> bytes:
    """An ICC version 2 matrix profile. Numbers that are unspecified or unknown mean sRGB."""
    corners, white = _GAMUTS.get(primaries, _SRGB)
    colorants = _xyz(corners).T
    colorants = colorants * np.linalg.solve(colorants, _xyz(white))
    gains = (_BRADFORD @ _ICC_WHITE) / (_BRADFORD @ _xyz(white))
    red, green, blue = np.linalg.solve(_BRADFORD, gains[:, None] * (_BRADFORD @ colorants)).T

    points = {b"wtpt": _ICC_WHITE, b"rXYZ": red, b"gXYZ": green, b"bXYZ": blue}
    tags = {tag: b"XYZ \0\0\0\0" + _fixed(point) for tag, point in points.items()}
    levels = np.rint(np.clip(_light(transfer), 0, 1) * 65535).astype(">u2")
    tags |= dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), struct.pack(">4s4xI", b"curv", 256) + levels.tobytes())

    table, offset = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for tag, body in tags.items():
        table += struct.pack(">4sII", tag, offset, len(body))
        offset += len(body)
    header = struct.pack(
        ">I4xI12s12x4s28x12s48x", offset, 2 << 24, b"mntrRGB XYZ ", b"acsp", _fixed(_ICC_WHITE)
    )
    return header + table + b"".join(tags.values())


def _light(transfer: int) -> Floats:
    """Linear light at each byte value. HDR is scaled to put its diffuse white (ITU-R BT.2408) at 1."""
    signal = np.linspace(0, 1, 256)
    if transfer in _GAMMAS:
        return signal ** _GAMMAS[transfer]
    if transfer == _PQ:
        root = signal ** (1 / 78.84375)
        nits = 10_000 * (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (16384 / 2610)
        return np.asarray(nits / 203)
    if transfer == _HLG:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return np.asarray(np.where(signal <= 0.5, signal**2 / 3, bright) ** 1.2 * 1000 / 203)
    return rgb_to_linear(signal * 255)


def _xyz(chromaticity: ArrayLike) -> Floats:
    x, y = np.asarray(chromaticity).T
    return np.stack([x / y, np.ones_like(y), (1 - x - y) / y], axis=-1)


def _fixed(values: Floats) -> bytes:
    return bytes(np.rint(values * 65536).astype(">i4").tobytes())
