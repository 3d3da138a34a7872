import numpy as np
import pytest

from swatchery.errors import InputError
from swatchery.face.eyes.classifier import classify, fit_classifier, label_array
from swatchery.face.eyes.measure import MEASURES, Measure
from swatchery.face.eyes.traits import chances, read_eye_traits, trait_words, traits_of
from swatchery.face.eyes.whitening import unit
from tests.people import HEAD, stranger, tilted

USUAL = {"openness": 0.335, "tilt": 2, "spacing": 1.38, "brow": 0.23, "crease": 0.5, "span": 135}


def measures(iris=(18, 5, 6), **changes):
    values = np.zeros(MEASURES, np.float32)
    values[Measure.IRIS : Measure.SPAN] = *iris, 62, 12, 13
    for name, value in (USUAL | changes).items():
        values[Measure[name.upper()]] = value
    return values


@pytest.mark.parametrize(
    ("changes", "word", "style"),
    [
        ({}, "almond", "crease"),
        ({"openness": 0.4}, "round", "halo"),
        ({"openness": 0.25}, "narrow", "smoky"),
        ({"brow": 0.13}, "hooded", "cut_crease"),
        ({"crease": 0, "tilt": 0.5}, "hooded", "cut_crease"),
        ({"crease": 0, "tilt": 4.5}, "monolid", "smoky"),
        ({"tilt": -2}, "downturned", "crease"),
        ({"spacing": 1.15}, "close_set", "crease"),
        ({"iris": (38, -1, -5)}, "blue_grey", "crease"),
        ({"iris": (32, 0, 7)}, "hazel_green", "crease"),
    ],
)
def test_measures_become_words_and_a_style(changes, word, style):
    traits = traits_of(chances(measures(**changes)))
    assert word in traits.words
    assert traits.style == style


def test_confidence_falls_near_a_cut_and_in_a_small_photo():
    def shape(**changes):
        return traits_of(chances(measures(**changes))).shape.confidence

    assert shape(openness=0.4) > shape(openness=0.4, span=40) > shape(openness=0.365)
    assert chances(measures()).sum(-1) == pytest.approx(1)


def test_blur_is_not_taken_for_a_monolid():
    assert traits_of(chances(measures(crease=0, tilt=4.5, span=35))).lid.value != "monolid"


def test_a_tilted_head_does_not_tilt_the_eyes():
    assert read_eye_traits(tilted(HEAD, 20)).tilt.value == read_eye_traits(HEAD).tilt.value
    assert read_eye_traits(stranger()).color.value == "brown"


def test_words_forgive_spelling():
    assert trait_words(["Wide-set", "BLUE", "grey"]) == ("wide_set", "blue_grey")
    with pytest.raises(InputError, match="hooded"):
        trait_words("sleepy")


def test_a_few_labels_overrule_geometry_for_eyes_like_them():
    rng = np.random.default_rng(0)
    vectors = unit(rng.normal(size=(2, 32))[[0, 1] * 6] + rng.normal(0, 0.6, (12, 32)))
    odds = chances(np.stack([measures()] * 12))
    given = label_array([["hooded"], ["monolid"]] * 4, odds[:8].shape)
    taught = classify(fit_classifier(vectors[:8], odds[:8], given), vectors[8:], odds[8:])
    assert [traits_of(each).lid.value for each in taught] == ["hooded", "monolid"] * 2
    assert taught[:, 0] == pytest.approx(odds[8:, 0])
    assert fit_classifier(vectors[:4], odds[:4], given[:4]) is None
