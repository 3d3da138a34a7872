import json

import numpy as np
import pytest

from swatchery import Material
from swatchery.color.difference import delta_e2000
from swatchery.color.spaces import hex_to_lab
from swatchery.face.eyes.look import read_eye_look
from swatchery.face.eyes.sight import EyesError
from swatchery.tryon.render import try_on
from tests.people import HEAD, asleep, in_sunglasses


@pytest.mark.parametrize("color", ["#3f6fb0", "#7d3f78", "#4f7a4a"])
def test_reads_back_what_try_on_paints(color):
    look = read_eye_look(try_on(HEAD, eyeshadow=color))
    assert look.worn
    assert delta_e2000(hex_to_lab(look.lid), hex_to_lab(color)) < 12


def test_tells_the_outer_corner_from_the_lid():
    lid, _, outer = read_eye_look(try_on(HEAD, eyeshadow=["#d9a441", "#1f2450"], style="crease")).lab
    assert lid[0] > outer[0] + 12
    assert lid[2] > outer[2] + 20


def test_tells_shimmer_from_matte():
    matte, metal = (
        read_eye_look(try_on(HEAD, eyeshadow=Material("#8d5f3a", f))) for f in ("matte", "metallic")
    )
    assert (matte.materials[0].finish, metal.materials[0].finish) == ("matte", "shimmer")


def test_bare_lids_are_bare_open_or_closed():
    assert not read_eye_look(HEAD).worn
    assert not read_eye_look(asleep()).worn


def test_tells_bare_lids_from_made_up_ones_in_webcam_light(shared_data):
    folder = shared_data / "faces"
    rows = map(json.loads, (folder / "people.jsonl").read_text().splitlines())
    worn = {False: [], True: []}
    for row in [row for row in rows if row["dataset"] == "ymu"][::3]:
        worn[row["makeup"]].append(read_eye_look(folder / row["image"]).worn)
    assert np.mean(worn[False]) < 0.2
    assert np.mean(worn[True]) > 0.7


def test_sunglasses_are_not_a_smoky_eye():
    with pytest.raises(EyesError, match="sunglasses"):
        read_eye_look(in_sunglasses())
