"""Which shades of a palette an eyeshadow style uses, and where it lays each."""

import tomllib
from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files
from typing import Any

import numpy as np

from swatchery.color.spaces import hex_to_lab, lab_to_lch
from swatchery.face.crop import Array
from swatchery.material import Finish, Material, Vocabulary
from swatchery.tryon.makeup import MOST_EYE_SHADES, Makeup, Style
from swatchery.tryon.paint import ramp

STYLES: dict[str, Any] = tomllib.loads(files("swatchery.tryon").joinpath("styles.toml").read_text("utf-8"))
ALONG, UP = (-0.3, 1.55), (-0.5, 1.0)
"""The extent of a layout, in the coordinates of styles.toml."""
LAYOUT_SIDE = 128


class Role(Vocabulary):
    LID = "lid"
    DEEP = "deep"
    BLEND = "blend"
    LIGHT = "light"


def choose_eye_shades(makeup: Makeup) -> dict[Role, Material]:
    """The shades that will be worn: a star for the lid, then the others to suit it."""
    palette = list(dict.fromkeys(makeup.eyeshadow))
    roles = [Role(role) for role in STYLES[makeup.style]["roles"]][: min(makeup.eye_shades, len(palette))]
    if not roles:
        return {}
    lightness, chroma, hue = lab_to_lch(hex_to_lab([shade.color for shade in palette])).T
    shiny = np.array([shade.finish not in (Finish.MATTE, Finish.SATIN) for shade in palette])

    wanted = {Style.SMOKY: 40, Style.HALO: 68, Style.CUT_CREASE: 72}.get(makeup.style, 56)
    appeal = 0.5 * np.minimum(chroma, 45) + 14 * shiny - 0.7 * np.abs(lightness - wanted)
    if len(roles) > 1:
        appeal[lightness.argmin()] = -np.inf
    lid = int(appeal.argmax())
    # A neutral goes with anything; two colours clash by how far apart their hues are.
    clash = np.minimum(chroma, chroma[lid] + 10) * np.abs(np.sin(np.radians(hue - hue[lid]) / 2))
    scores: dict[Role, Callable[[], Array]] = {
        Role.DEEP: lambda: -lightness - 8 * shiny - 0.8 * clash,
        Role.BLEND: lambda: -0.7 * np.abs(lightness - 57) - 25 * shiny - 1.2 * clash,
        Role.LIGHT: lambda: lightness + 10 * shiny - 0.6 * clash,
    }
    chosen = {Role.LID: lid}
    rest = [index for index in range(len(palette)) if index != lid]
    if len(palette) == 3 and len(roles) == 3 and lightness[rest].max() > max(75, lightness[lid]):
        roles[2] = Role.LIGHT
    for role in roles[1:]:
        chosen[role] = rest.pop(int(scores[role]()[rest].argmax()))
    return {role: palette[index] for role, index in chosen.items()}


@lru_cache(maxsize=64)
def layout(makeup: Makeup) -> tuple[tuple[Material, ...], Array]:
    """The shades worn, and a map over `UP` and `ALONG` with a channel for how much of each shows."""
    chosen = choose_eye_shades(makeup)
    shades = tuple(chosen.values())
    along = np.linspace(*ALONG, LAYOUT_SIDE, dtype=np.float32)
    up = np.linspace(*UP, LAYOUT_SIDE, dtype=np.float32)[:, None]
    within = (
        ramp(along, ALONG[0], -0.1)
        * ramp(along, ALONG[1], 1.25)
        * ramp(up, UP[0], -0.3)
        * ramp(up, 0.97, 0.7)
    )
    # A dab on the upper lid does not reach across the eye, though it may wrap round a corner.
    above = np.maximum(ramp(up, -0.05, -0.01), ramp(np.abs(along - 0.5), 0.36, 0.6))
    weights = np.zeros((LAYOUT_SIDE, LAYOUT_SIDE, MOST_EYE_SHADES), np.float32)
    for stroke in STYLES[makeup.style]["strokes"]:
        role, bare = Role(stroke["role"]), np.ones_like(within)
        for x, y, width, height in stroke["dabs"]:
            dab = np.exp(-(np.hypot((along - x) / width, (up - y) / height) ** stroke.get("edge", 2)))
            bare *= 1 - dab * (above if y > 0 else 1)
        shape = ((1 - bare) * within - 0.02).clip(0) / 0.98
        shade = chosen.get(role, chosen[Role.LID])
        if len(shades) == 1 and "alone" in stroke:
            weights *= 1 - shape[..., None]
            amount = stroke["alone"] * shape
        else:
            amount = stroke["strength" if role in chosen else "borrowed"] * shape
            hides = np.array([1 if other == shade else shade.coverage for other in shades], np.float32)
            weights[..., : len(shades)] *= 1 - amount[..., None] * hides
        weights[..., shades.index(shade)] += amount
    return shades, weights
