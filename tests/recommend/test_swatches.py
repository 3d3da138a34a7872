import csv
import re

import numpy as np
import pytest
from skimage import data

from swatchery import read_complexion
from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab
from swatchery.recommend.swatches import on_skin, swatch_for
from tests.recommend.stock import listing, stocked

SKINS = {"fair": "#d5bcb1", "light": "#c6a493", "tan": "#a87b64", "deep": "#644639", "very deep": "#472c21"}


@pytest.mark.parametrize("skin", SKINS.values())
def test_the_swatch_for_a_skin_is_worn_as_that_skin(skin):
    assert hex_to_lab(swatch_for(skin))[0] > hex_to_lab(skin)[0] + 4
    assert delta_e76(hex_to_lab(on_skin(swatch_for(skin))), hex_to_lab(skin)) < 1.5


def test_a_selfie_gets_its_swatch_and_wearing_it_does_not_lighten_the_face():
    face = data.astronaut()[:260, 100:360]
    skin = read_complexion(face).color
    colors = {"as photographed": skin, "as a swatch": swatch_for(skin)}
    catalog = stocked(*(listing(sku, color, category="foundation") for sku, color in colors.items()))
    best = catalog.match_selfie(face).foundations[0]
    assert best.sku == "as a swatch"
    assert abs(hex_to_lab(read_complexion(catalog.try_on(face, best.sku)).color) - hex_to_lab(skin))[0] < 2


@pytest.mark.parametrize(("word", "skin"), SKINS.items())
def test_swatches_are_as_light_as_makers_shades_for_that_skin(shared_data, word, skin):
    with (shared_data / "shade-tables/foundation_sephora_ulta_2021.csv").open(encoding="utf-8") as file:
        named = [row["hex"] for row in csv.DictReader(file) if re.search(rf"\({word} skin", row["shade"])]
    low, high = np.percentile([hex_to_lab(color)[0] for color in named], [15, 85])
    assert low < hex_to_lab(swatch_for(skin))[0] < high
