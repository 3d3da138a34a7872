"""Materials in the forms that other engines take. Each function returns data for `json.dump`."""

from collections.abc import Mapping
from typing import Any

from swatchery.color.spaces import hex_to_rgb, linear_to_rgb, rgb_to_hex
from swatchery.errors import InputError
from swatchery.face.crop import Array
from swatchery.material import Category, Finish, Material
from swatchery.tryon.coat import linear, sparkle

Json = dict[str, Any]

_METAL_AND_ROUGHNESS = {
    Finish.MATTE: (0.0, 0.9),
    Finish.SATIN: (0.0, 0.5),
    Finish.GLOSS: (0.0, 0.3),
    Finish.SHIMMER: (0.3, 0.45),
    Finish.METALLIC: (1.0, 0.3),
    Finish.GLITTER: (0.6, 0.25),
}
_SHEEN_ROUGHNESS = {Finish.SHIMMER: 0.45, Finish.GLITTER: 0.2}


def _by_finish(names: str) -> dict[Finish, str]:
    """One name each for matte, satin, gloss, shimmer, metallic and glitter."""
    return dict(zip(Finish, names.split(), strict=True))


_YOUCAM_LIPS = ("lip_color", _by_finish("matte satin gloss shimmer metallic shimmer"))
_YOUCAM: dict[Category, tuple[str, dict[Finish, str]]] = {
    Category.LIPSTICK: _YOUCAM_LIPS,
    Category.LIPGLOSS: _YOUCAM_LIPS,
    Category.LIPLINER: ("lip_liner", _by_finish("matte satin satin satin satin satin")),
    Category.EYESHADOW: ("eye_shadow", _by_finish("matte matte shimmer shimmer metallic shimmer")),
    Category.BLUSH: ("blush", _by_finish("matte satin satin shimmer shimmer shimmer")),
    Category.FOUNDATION: ("foundation", {}),
    Category.CONCEALER: ("concealer", {}),
    Category.BRONZER: ("bronzer", {}),
}
_YOUCAM_PLACEMENT: dict[str, dict[str, dict[str, str]]] = {
    "lip_color": {"shape": {"name": "original"}, "style": {"type": "full"}},
    "lip_liner": {"pattern": {"name": "Large&Full1"}},
    "eye_shadow": {"pattern": {"name": "1color1"}},
    "blush": {"pattern": {"name": "1color1"}},
}
_BANUBA = {
    Category.LIPSTICK: (
        "lipstick",
        _by_finish("matte_cream satin shine shimmer metallic_cream cream_shine_glitter"),
    ),
    Category.LIPGLOSS: ("lipsshine", _by_finish("shine shine shine glitter glitter glitter")),
    Category.LIPLINER: ("lipsliner", dict.fromkeys(Finish, "shimmer")),
    Category.EYESHADOW: ("eyeshadow", _by_finish("matte cream cream shimmer metallic glitter")),
    Category.BLUSH: ("blush", _by_finish("matte cream_shine cream_shine shimmer shimmer shimmer")),
    Category.FOUNDATION: ("foundation", _by_finish("matte natural radiance radiance radiance radiance")),
    Category.CONCEALER: ("concealer", _by_finish("matte natural natural natural natural natural")),
    Category.BRONZER: ("contour", dict.fromkeys(Finish, "normal")),
}


def to_gltf(materials: Mapping[str, Material]) -> Json:
    """A glTF 2.0 document with one PBR material for each name."""
    if not materials:
        raise InputError("There is no material to export; give at least one.")
    entries = [_gltf_material(name, material) for name, material in materials.items()]
    used = sorted({name for entry in entries for name in entry.get("extensions", ())})
    document: Json = {"asset": {"version": "2.0", "generator": "Swatchery"}, "materials": entries}
    return document | ({"extensionsUsed": used} if used else {})


def _gltf_material(name: str, material: Material) -> Json:
    metal, roughness = _METAL_AND_ROUGHNESS[material.finish]
    entry: Json = {
        "name": name,
        "pbrMetallicRoughness": {
            "baseColorFactor": [*_rounded(linear(material.color)), material.coverage],
            "metallicFactor": metal,
            "roughnessFactor": roughness,
        },
        "alphaMode": "OPAQUE" if material.coverage == 1 else "BLEND",
        "extras": {"color": material.color, "finish": material.finish.value},
    }
    if material.finish == Finish.GLOSS:
        entry["extensions"] = {
            "KHR_materials_clearcoat": {"clearcoatFactor": 1.0, "clearcoatRoughnessFactor": 0.05}
        }
    elif material.finish in _SHEEN_ROUGHNESS:
        sheen = {
            "sheenColorFactor": _rounded(sparkle(material)),
            "sheenRoughnessFactor": _SHEEN_ROUGHNESS[material.finish],
        }
        entry["extensions"] = {"KHR_materials_sheen": sheen}
    return entry


def to_youcam(material: Material, category: Category | str) -> Json:
    """The `effects` of a YouCam makeup task. Glitter, which YouCam lacks, is a coarse and strong shimmer."""
    effect, textures = _YOUCAM[Category(category)]
    finish, percent = material.finish, round(100 * material.coverage)
    texture, glitter = textures.get(finish), finish == Finish.GLITTER
    glow = {Finish.MATTE: 0, Finish.SATIN: 30, Finish.GLOSS: 85}.get(finish, 50)
    palette: Json = {"color": material.color, "colorIntensity": percent}
    if texture:
        palette["texture"] = texture
    if texture in ("shimmer", "metallic"):
        palette["shimmerColor"] = rgb_to_hex(linear_to_rgb(sparkle(material)))
        palette["shimmerIntensity"] = 90 if glitter else 55
        if effect != "eye_shadow":
            palette["shimmerDensity"] = 45 if glitter else 75
    match effect, texture:
        case "lip_color", "gloss":
            palette |= {"gloss": glow, "transparencyIntensity": 100 - percent}
        case "lip_color", "shimmer":
            palette |= {
                "gloss": glow,
                "transparencyIntensity": 100 - percent,
                "shimmerSize": 70 if glitter else 20,
            }
        case "lip_color", "metallic":
            palette |= {"gloss": glow, "shimmerSize": 10}
        case "eye_shadow", "metallic":
            palette["metallicIntensity"] = 80
        case "blush", "satin":
            palette["glowStrength"] = glow
        case "lip_liner", _:
            palette |= {"thickness": 40, "smoothness": 50}
        case "foundation", _:
            palette |= {"coverageIntensity": percent, "glowIntensity": glow}
        case "concealer", _:
            palette |= {"coverageLevel": percent, "colorUnderEyeIntensity": percent}
    placement = {key: dict(value) for key, value in _YOUCAM_PLACEMENT.get(effect, {}).items()}
    return {"version": "1.0", "effects": [{"category": effect, **placement, "palettes": [palette]}]}


def to_banuba(material: Material, category: Category | str) -> Json:
    """A Banuba makeup prefab for one face, with the nearest finish that the region offers."""
    region, finishes = _BANUBA[Category(category)]
    color = " ".join(f"{channel / 255:.3f}" for channel in hex_to_rgb(material.color))
    prefab = {"color": color, "finish": finishes[material.finish], "coverage": material.coverage}
    return {"faces": [{f"makeup_{region}": prefab}]}


def _rounded(color: Array) -> list[float]:
    return [round(channel, 6) for channel in color.clip(0, 1).tolist()]
