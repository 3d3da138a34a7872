from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from swatchery.clothes.describe.attributes import SPANS, VALUES, Occasion
from swatchery.errors import InputError
from swatchery.recommend.closet.codes import DEFAULT_CODES, load_codes
from swatchery.recommend.closet.described import default_scorer, describe_readings, score_pairs
from swatchery.recommend.closet.learn import NONE, Contrasts, fit, infer
from swatchery.recommend.closet.rail import Rail
from swatchery.recommend.closet.svm import OCCASIONS, Model, Scorer
from tests.garments import SWATCHES, made, reading


def doubtful(sure, seed):
    """Any value of any attribute but the category is possible."""
    beliefs, random = sure.beliefs.copy(), np.random.default_rng(seed)
    for span in list(SPANS.values())[1:]:
        beliefs[span] = random.dirichlet(np.ones(span.stop - span.start))
    return replace(sure, beliefs=beliefs)


@pytest.mark.parametrize("occasion", [None, Occasion.FUNERAL])
def test_inference_finds_the_best_of_all_the_latent_values(occasion):
    scorer = default_scorer()
    top, bottom = doubtful(reading("shirt", "red"), 0), doubtful(reading("skirt", "blue"), 1)
    rail = Rail.of([top, bottom])
    column = NONE if occasion is None else OCCASIONS.index(occasion)
    (score,), latent = infer(scorer, rail, np.array([[0, 1, column]]))
    assert scorer.pairs(rail[np.array([0])], rail[np.array([1])], occasion)[0, 0] == pytest.approx(
        score, abs=1e-3
    )

    upper, lower = scorer.unary(rail, occasion)[1]
    joined = scorer.model.attribute_attribute
    lengths, sleeves = (range(SPANS[name].start, SPANS[name].stop) for name in ("length", "sleeve"))
    a, b, c = max(
        product(lengths, sleeves, lengths),
        key=lambda it: (
            upper[it[0]] + upper[it[1]] + lower[it[2]] + joined[it[0], it[2]] + joined[it[1], it[2]]
        ),
    )
    assert latent[0, 0, a] == latent[0, 0, b] == latent[1, 0, c] == 1


def test_a_partner_settles_a_doubtful_colour():
    red, green, black = (VALUES.index(("color", name)) for name in ("red", "green", "black"))
    model, top = Model.untrained(), reading("shirt", "red")
    top.beliefs[[red, green]] = 0.55, 0.45
    model.attribute_attribute[green, black] = 1
    rail = Rail.of([top, reading("skirt", "black"), reading("skirt", "white")])
    latent = infer(Scorer(model, load_codes()), rail, np.array([[0, 1, NONE], [0, 2, NONE]]))[1]
    assert latent[0, :, green].tolist() == [1, 0]


def test_it_learns_a_planted_rule_and_applies_it_to_other_garments():
    colors = list(SWATCHES)
    rail = Rail.of(
        [reading(kind, color) for kind in ("shirt", "skirt", "sweater", "jeans") for color in colors]
    )
    better = [(top, 5 + (top + 1) % 5, NONE) for top in range(5) for _ in range(4)]
    worse = [(top, 5 + (top + step) % 5, NONE) for top in range(5) for step in (0, 2, 3, 4)]
    start = Scorer(Model.untrained(), load_codes())
    learnt = Scorer(fit(start, rail, Contrasts.of(better, worse, 200), steps=60), start.codes)
    scores = learnt.pairs(rail[np.arange(10, 15)], rail[np.arange(15, 20)], None)
    assert scores.argmax(axis=1).tolist() == [1, 2, 3, 4, 0]


def test_score_pairs_ranks_for_the_occasion():
    tops, bottoms = [made("shirt"), made("gymtop")], [made("gymshorts"), made("slacks"), made("jeans")]
    for occasion, best in (("my aunt's funeral", (0, 1)), ("sports", (1, 0))):
        assert np.unravel_index(score_pairs(tops, bottoms, occasion).argmax(), (2, 3)) == best
    assert score_pairs(tops[:1], bottoms)[0] == pytest.approx(score_pairs(tops, bottoms)[0], abs=1e-4)
    assert score_pairs([], bottoms).shape == (0, 3)
    with pytest.raises(InputError, match="describe_garment"):
        score_pairs(["shirt.jpg"], bottoms)
    with pytest.raises(InputError, match="not a known occasion"):
        score_pairs(tops, bottoms, "moon landing")


def test_a_correction_changes_what_a_garment_suits():
    shorts = made("gymshorts")
    assert (shorts.occasions["funeral"], shorts.neckline, shorts.sleeve) == (0, None, None)
    slacks = shorts.corrected(category="Trousers", style="formal", length="long", material="wool")
    assert slacks.occasions["funeral"] > 0.8
    assert shorts.corrected(colour="pink").tone == "light"
    assert shorts.corrected(slot="upper").slot == "upper"
    with pytest.raises(InputError, match="slot of dress is full"):
        shorts.corrected(category="dress", slot="upper")


def test_an_edited_dress_code_is_obeyed(tmp_path):
    file = tmp_path / "codes.toml"
    text = DEFAULT_CODES.read_text().replace('"jumpsuit"], color = ["white"]', '"jumpsuit"], color = "green"')
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    gown, bridal = describe_readings([made("gown").reading, made("bridal").reading], default_scorer(file))
    assert gown.occasions["wedding"] == made("bridal").occasions["wedding"] == 0
    assert min(bridal.occasions["wedding"], made("gown").occasions["wedding"]) > 0.8


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{ black = 2,", "{ blakc = 2,", "occasions.funeral: 'blakc' is not a known color"),
        ("base = -2.5", "bass = -2.5", "unknown field `bass`"),
        ("base = -2.5", "base = nan", "base"),
        ("[occasions.party]", "[occasions.party", "line"),
    ],
)
def test_a_mistake_in_the_dress_codes_is_named(tmp_path, old, new, message):
    (file := tmp_path / "codes.toml").write_text(DEFAULT_CODES.read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        load_codes(file)


@pytest.mark.parametrize(
    ("title", "category"),
    [
        ("Printed Kaftan Dress", "kaftan"),
        ("Belted shirt dress", "dress"),
        ("Men's Dress Shirt", "shirt"),
        ("Logo T-Shirt", "t-shirt"),
        ("Kurta with Leggings", "kurta"),
        ("Tie neck blouse", None),
    ],
)
def test_a_title_settles_the_category(title, category):
    assert load_codes().category_in(title) == category
