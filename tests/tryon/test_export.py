import json

import pytest

from swatchery.errors import InputError
from swatchery.material import Category, Finish, Material
from swatchery.tryon.export import to_banuba, to_gltf, to_youcam


def test_gltf_colour_is_linear_and_coverage_is_alpha():
    (entry,) = to_gltf({"Sheer": Material("#ff8000", coverage=0.4)})["materials"]
    assert entry["pbrMetallicRoughness"]["baseColorFactor"] == pytest.approx([1, 0.21586, 0, 0.4], abs=1e-4)
    assert (entry["name"], entry["alphaMode"]) == ("Sheer", "BLEND")


def test_gltf_declares_just_the_extensions_it_uses():
    document = json.loads(json.dumps(to_gltf({f: Material("#a0123c", f, "#00ff00") for f in Finish})))
    assert document["extensionsUsed"] == ["KHR_materials_clearcoat", "KHR_materials_sheen"]
    assert document["materials"][-1]["extensions"]["KHR_materials_sheen"]["sheenColorFactor"] == [0, 1, 0]
    assert "extensionsUsed" not in to_gltf({"Plain": Material("#a0123c")})
    with pytest.raises(InputError):
        to_gltf({})


def test_youcam_glitter_is_a_shimmer_in_the_sparkle_colour():
    (effect,) = to_youcam(Material("#a0123c", "glitter", "#ffd700", 0.8), "eyeshadow")["effects"]
    assert effect["category"] == "eye_shadow"
    assert effect["palettes"] == [
        {
            "color": "#a0123c",
            "colorIntensity": 80,
            "texture": "shimmer",
            "shimmerColor": "#ffd700",
            "shimmerIntensity": 90,
        }
    ]


def test_banuba_colour_is_three_fractions():
    prefab = {"color": "1.000 0.502 0.000", "finish": "satin", "coverage": 0.5}
    assert to_banuba(Material("#ff8000", "satin", coverage=0.5), "lipstick") == {
        "faces": [{"makeup_lipstick": prefab}]
    }


@pytest.mark.parametrize("category", Category)
def test_every_finish_of_every_category_exports(category):
    for finish in Finish:
        material = Material("#a0123c", finish)
        (palette,) = json.loads(json.dumps(to_youcam(material, category)))["effects"][0]["palettes"]
        assert ("shimmerColor" in palette) == (palette.get("texture") in ("shimmer", "metallic"))
        (prefab,) = json.loads(json.dumps(to_banuba(material, category)))["faces"][0].values()
        assert prefab["color"] == "0.627 0.071 0.235"
