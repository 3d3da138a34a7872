import dataclasses
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swatchery.errors import InputError
from swatchery.material import Category, Finish, Format, Material

codes = st.integers(0, 0xFFFFFF).map("{:06X}".format)


@given(codes, st.sampled_from(Finish), st.none() | codes, st.floats(0, 1))
def test_a_material_is_a_normalised_value(color, finish, sparkle, coverage):
    material = Material(color, finish.upper(), sparkle, coverage)
    assert material.color == "#" + color.lower()
    assert material.finish is finish
    assert material.sparkle_color == (sparkle and "#" + sparkle.lower())
    assert {material, dataclasses.replace(material), pickle.loads(pickle.dumps(material))} == {material}


def test_a_material_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Material("#a0123c").color = "#000000"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"color": "red"}, "not a hex colour"),
        ({"sparkle_color": "gold"}, "not a hex colour"),
        ({"finish": "wet"}, "use one of matte, satin"),
        ({"coverage": 1.01}, "from 0"),
        ({"coverage": -0.01}, "from 0"),
        ({"coverage": float("nan")}, "from 0"),
    ],
)
def test_bad_materials(arguments, message):
    with pytest.raises(InputError, match=message):
        Material(**{"color": "#a0123c"} | arguments)


@pytest.mark.parametrize(
    ("vocabulary", "typed", "word"),
    [(Category, "Lip Gloss", "lipgloss"), (Category, "eye-shadow", "eyeshadow"), (Format, " STICK", "stick")],
)
def test_vocabularies_forgive_case_and_spacing(vocabulary, typed, word):
    assert vocabulary(typed) == word
