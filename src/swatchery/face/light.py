"""The colour of a face's skin, and of the light that falls on it."""

from dataclasses import dataclass

import numpy as np

from swatchery.color.spaces import rgb_to_linear
from swatchery.face import mesh
from swatchery.face.crop import Array
from swatchery.face.mesh import Face
from swatchery.face.regions import Regions
from swatchery.images.load import Pixels

LUMA = np.array([0.2126, 0.7152, 0.0722], np.float32)
_SPREAD = np.random.default_rng(0).dirichlet(np.full(mesh.CHEEKS.shape[1], 0.4), 200).astype(np.float32)
_DOWN_THE_EYE = np.linspace(0.35, 0.8, 5, dtype=np.float32)[:, None, None, None]
_ALONG_THE_EYE = np.stack([np.interp(np.linspace(1.7, 7, 16), range(9), row) for row in np.eye(9)], 1)

# What studio photos of every complexion stay within: the London set's range, with some room. Colours are
# (log red/green, log blue/green) in linear light.
_SKIN_COLORS = np.array([[0.25, -0.7], [0.8, -0.02]])
_EYE_WHITE_COLORS = np.array([[-0.02, -0.25], [0.36, 0.11]])
_WELL_LIT_EYE_WHITE = ([0.25, 0.6], [0.26, 0.085])
"""By the brightest part of the picture: where that is bright, even quite dark eye whites pass as well lit."""
_FAIREST_SKIN = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class Light:
    skin: Array
    """Linear RGB of the cheeks as photographed, away from highlights and shadows."""
    white: Array
    """Linear RGB that a white surface would show. (1, 1, 1) unless the light is plainly dim or tinted."""
    cast: float
    """How far skin and eye whites lie from any colour they have in white light, in log units."""
    imbalance: float
    """The log ratio of the brighter cheek to the darker."""
    visible: float
    """The share of the cheeks that nothing covers."""

    @property
    def exposure(self) -> float:
        return float(self.white @ LUMA)


def read_light(rgb: Pixels, face: Face, regions: Regions) -> Light:
    spots = _SPREAD @ face.points[mesh.CHEEKS]
    colors = _sample(rgb, spots)
    bare = regions.clear.contains(spots.reshape(-1, 2)).reshape(2, -1)
    bare &= ((spots >= 0) & (spots < rgb.shape[1::-1])).all(2)
    skin = band_mean(colors[bare] if bare.sum() > 20 else colors.reshape(-1, 3), 0.2, 0.7)
    cheeks = np.log(colors.mean(1) @ LUMA)

    eye_white = _eye_white(rgb, face)
    stride = max(1, max(rgb.shape) // 48)
    picture_white = band_mean(_linear(rgb[::stride, ::stride].reshape(-1, 3)), 0.985, 1).max()
    eye_level, skin_level = float(eye_white @ LUMA), float(skin @ LUMA)
    gaps = np.linalg.norm(face.points[[159, 386]] - face.points[[145, 374]], axis=1)
    if eye_level > 0.35 * skin_level and gaps.max() > 0.02 * face.size:
        exposure = eye_level / float(np.interp(picture_white, *_WELL_LIT_EYE_WHITE))
    else:  # shut, or behind dark glasses
        exposure, eye_white = float(picture_white) / _WELL_LIT_EYE_WHITE[0][1], np.ones(3)
    # Deep skin is not dim light, so skin can only vouch for the light being good.
    exposure = min(1, max(exposure, skin_level / _FAIREST_SKIN))

    by_skin, by_eyes = _excess(skin, _SKIN_COLORS), _excess(eye_white, _EYE_WHITE_COLORS)
    red, blue = ((by_skin + by_eyes) / 2).clip(-0.6, 0.6)
    tint = np.exp([red, 0, blue])
    white = (max(exposure, 0.01) * tint / (tint @ LUMA)).astype(np.float32)
    cast = float(max(np.linalg.norm(by_skin), 0.7 * np.linalg.norm(by_eyes)))
    return Light(skin, white, cast, float(abs(cheeks[0] - cheeks[1])), float(bare.mean()))


def _eye_white(rgb: Pixels, face: Face) -> Array:
    upper, lower = (_ALONG_THE_EYE @ face.points[lids] for lids in (mesh.UPPER_LIDS, mesh.LOWER_LIDS))
    # The iris is the darker half, and the very brightest spots are reflections.
    return band_mean(_sample(rgb, upper + _DOWN_THE_EYE * (lower - upper)).reshape(-1, 3), 0.75, 0.95)


def _linear(rgb: Pixels) -> Array:
    return np.asarray(rgb_to_linear(rgb), np.float32) + np.float32(2e-4)


def _sample(rgb: Pixels, points: Array) -> Array:
    spots = np.rint(points).astype(int)
    return _linear(rgb[spots[..., 1].clip(0, rgb.shape[0] - 1), spots[..., 0].clip(0, rgb.shape[1] - 1)])


def band_mean(colors: Array, low: float, high: float) -> Array:
    """The mean of the colours between two quantiles of brightness."""
    order = np.argsort(colors @ LUMA)
    return np.asarray(colors[order[int(low * len(order)) : int(high * len(order)) + 1]].mean(0))


def _excess(color: Array, usual: Array) -> Array:
    ratios = np.log(color[[0, 2]] / color[1])
    return np.asarray(ratios - ratios.clip(*usual))
