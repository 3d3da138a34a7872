import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from swatchery import FeedError, Filter, InputError
from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab
from swatchery.face.complexion import Complexion, Undertone
from swatchery.recommend.lipstick.advisor import LipstickAdvisor
from swatchery.recommend.lipstick.blend import UNTRAINED
from swatchery.recommend.lipstick.people import gather
from swatchery.recommend.lipstick.rulebook import rulebook
from swatchery.recommend.lipstick.shelf import Shelf
from swatchery.recommend.lipstick.stages import Stage
from swatchery.store.lipstick import Feedback, Response
from tests.recommend.lipstick.counter import LINES, colors, family_of, listings, write
from tests.recommend.stock import listing, skus, stocked

NOW = 1.8e9
DAY = 86400


def advisor_of(feedback=(), responses=(), more=()):
    shelf = Shelf(stocked(*listings(), *more).shades())
    return LipstickAdvisor(shelf, gather(shelf, feedback, responses), now=NOW)


@pytest.fixture(scope="module")
def bare():
    return advisor_of()


@pytest.fixture(scope="module")
def ratings():
    """Deep skin likes plum and fair skin pink; whoever likes red-A likes brown-H."""
    rng = np.random.default_rng(0)
    rows = []
    for user in range(900):
        tone, shade = [("deep", "plum"), ("fair", "pink"), (None, "nude")][user % 3]
        liked = {f"{shade}-{rng.choice(list(LINES))}", rng.choice(sorted(colors()))}
        liked |= {"red-A", "brown-H"} if user % 10 == 0 else set()
        rows += [Feedback(f"u{user}", str(sku), 1, skin_tone=tone) for sku in sorted(liked)]
    return rows


@pytest.fixture(scope="module")
def rated(ratings):
    return advisor_of(ratings, more=[listing("new", colors()["coral-A"], title="New", brand="New")])


def lightness(picks):
    return hex_to_lab([pick.material.color for pick in picks])[:, 0].mean()


@pytest.mark.parametrize("occasion", [None, *rulebook().occasions])
@pytest.mark.parametrize("tone", [None, "porcelain", "olive", "ebony"])
def test_with_no_data_the_advice_is_varied_and_wearable(bare, tone, occasion):
    picks = bare.recommend(tone, occasion=occasion)
    kinds = Counter(family_of(bare, picks))
    assert len(set(skus(picks))) == 10
    assert "unusual" not in kinds
    assert max(kinds.values()) <= 6
    assert max(Counter(pick.title for pick in picks).values()) <= 2
    assert all(
        delta_e76(*hex_to_lab([a.material.color, b.material.color])) >= 2 for a, b in combinations(picks, 2)
    )


def test_each_input_changes_the_advice(bare, rated):
    assert set(family_of(bare, bare.recommend("fair", occasion="office", k=4))) <= {"nude", "rose", "mauve"}
    assert set(family_of(bare, bare.recommend("fair", occasion="club"))) <= {"red", "berry", "plum", "pink"}
    assert (
        lightness(bare.recommend("dark", occasion="office"))
        < lightness(bare.recommend("fair", occasion="office")) - 10
    )
    assert "red" in family_of(bare, bare.recommend(profession="Graphic designer", occasion="work"))
    assert "red" not in family_of(bare, bare.recommend(profession="Lawyer", occasion="work"))
    office, club = (set(skus(rated.recommend(occasion=each, k=5))) for each in ("office", "club"))
    assert not office & club


def test_a_foundation_or_a_selfie_stands_in_for_the_tone(bare):
    dark = bare.recommend("ebony")
    by_foundation = bare.recommend(liked=["deep-base"])
    assert skus(by_foundation) == skus(dark)
    assert not any("ebony" in pick.reason for pick in by_foundation)
    assert bare.recommend(Complexion("#402a20", 9, Undertone.NEUTRAL, 0.9)) == dark


def test_ratings_teach_tones_and_pairs(rated):
    assert family_of(rated, rated.recommend("deep", k=5)).count("plum") == 3
    assert "plum" not in family_of(rated, rated.recommend("fair", k=5))
    assert rated.recommend(liked=["red-A"])[0].sku == "brown-H"


def test_an_unrated_lipstick_is_advised_by_its_colour(rated):
    pick = next(pick for pick in rated.recommend(liked=["coral-A"]) if pick.sku == "new")
    assert "close in colour" in pick.reason


def test_likes_and_dislikes_count_at_once(bare):
    assert family_of(bare, bare.recommend(liked="plum-A"))[0] == "plum"
    first = bare.recommend(occasion="club")[0]
    shade = first.sku.split("-")[0]
    assert not any(
        sku.startswith(shade) for sku in skus(bare.recommend(occasion="club", disliked=[first.sku], k=5))
    )


def test_what_is_never_advised():
    more = [
        listing("gone", "#c0182b", in_stock=False),
        listing("hidden", "#c0182c", published=False),
        listing("gloss", "#c0182d", category="lipgloss"),
        listing("duo", "#c0182e", "#c0182f"),
    ]
    advisor = advisor_of(more=more)
    found = advisor.recommend(liked=["red-A", "unknown"], disliked=["red-B"], k=500)
    assert sorted(skus(found)) == sorted(set(colors()) - {"red-A", "red-B"})
    assert {pick.brand for pick in advisor.recommend(where=Filter(brands="BrandC"))} == {"BrandC"}
    assert "No lipstick" in advisor.recommend(where=Filter(brands="Nobody")).message


def test_every_reason_is_true(rated, ratings):
    every_stage = replace(rated.training, newcomers=UNTRAINED, returning=UNTRAINED, groups={})
    rated = LipstickAdvisor(rated.shelf, gather(rated.shelf, ratings), training=every_stage)
    fans = {sku: {row.shopper for row in ratings if row.sku == sku} for sku in [*colors(), "new"]}
    tones = {row.shopper: row.skin_tone for row in ratings}
    checked = Counter()
    for tone in (None, "deep", "fair"):
        for liked in ([], ["red-A"], ["coral-A"], ["pink-B"]):
            for pick in rated.recommend(tone, liked=liked, k=20):
                reason, own = pick.reason.lower(), fans[pick.sku]
                if found := re.search(r"liked by (\d+) shoppers?(?: with (\w+) skin)?", reason):
                    assert int(found[1]) == sum(found[2] in (None, tones[fan]) for fan in own)
                    checked["tone" if found[2] else "all"] += 1
                if found := re.search(r"(\d+) shoppers who like", reason):
                    assert int(found[1]) == len(own & fans[liked[0]])
                    checked["pair"] += 1
                if "same range" in reason:
                    assert pick.sku[-1] == liked[0][-1]
                if "in colour" in reason:
                    assert delta_e76(*hex_to_lab([pick.material.color, colors()[liked[0]]])) <= 10
                    checked["color"] += 1
    assert checked.keys() == {"tone", "all", "pair", "color"}


def test_a_survey_overrules_the_rules_by_the_attribute_that_tells():
    responses = [
        Response({"office": (shade,)}, ("fair", "tan", "deep")[number % 3], 20 + number % 41, profession)
        for number in range(40)
        for shade, profession in (("plum", "education"), ("coral", "astronaut"))
    ]
    advisor = advisor_of(responses=responses)
    gains = advisor.training.groups["office"].gains
    assert gains == {"profession": pytest.approx(1, abs=0.05)}
    teacher = advisor.recommend(profession="School teacher", occasion="office")
    assert family_of(advisor, teacher)[:3] == ["plum"] * 3
    assert "40 of 40 shoppers in your line of work chose plum shades for the office" in teacher[0].reason
    assert family_of(advisor, advisor.recommend(profession="Astronaut", occasion="office"))[0] == "coral"
    assert advisor.recommend(occasion="wedding") == advisor_of().recommend(occasion="wedding")


def test_dated_choices_predict_the_next_family_and_idle_stages_drop_out():
    pytest.importorskip("hmmlearn")
    rng = np.random.default_rng(0)
    cycle = ["nude", "red", "plum", "coral", "pink"]
    rows = [
        Feedback(
            f"u{user}", f"{cycle[(user + step) % 5]}-{rng.choice(list(LINES))}", 1, NOW - (99 - step) * DAY
        )
        for user in range(400)
        for step in range(3)
    ]
    advisor = advisor_of(rows)
    assert family_of(advisor, advisor.recommend(history=["nude-A", "red-B"]))[0] == "plum"
    assert family_of(advisor, advisor.recommend(history=["coral-A", "pink-B"]))[0] == "nude"
    weights = advisor.training.returning
    assert weights[Stage.SEQUENCE] > 0.7
    assert weights[Stage.SAME_LINE] == 0


def test_trends_are_what_has_risen():
    old = [Feedback(f"o{user}", "red-A", 1, NOW - (200 if user > 9 else 3) * DAY) for user in range(200)]
    new = [Feedback(f"n{user}", "plum-B", 1, NOW - 2 * DAY) for user in range(8)]
    rising = advisor_of(old + new).trending()
    assert [(pick.sku, pick.reason) for pick in rising] == [("plum-B", "8 likes in the last 30 days")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"skin_tone": "green"}, "porcelain, fair"),
        ({"occasion": "moon landing"}, "office, interview"),
        ({"age": -3}, "not an age"),
        ({"age": 1995}, "not an age"),
        ({"k": 0}, "1 or more"),
        ({"k": 10**6}, "at most 500"),
        ({"skin_tone": "tan", "selfie": b"x"}, "not both"),
    ],
)
def test_bad_requests(bare, arguments, words):
    with pytest.raises(InputError, match=words):
        bare.recommend(**arguments)


def test_from_files(tmp_path):
    rows = [[sku, "lipstick", f"Line {sku[-1]}", color] for sku, color in colors().items()]
    shades = write(tmp_path / "shades.csv", ["sku", "category", "product", "hex"], *rows)
    stars = [[f"u{user}", *each] for user in range(9) for each in (("plum-A", 5), ("red-A", 1))]
    feedback = write(tmp_path / "feedback.csv", ["user", "sku", "rating"], *stars, ["u", "plum-B", "soso"])
    with pytest.warns(UserWarning, match="Row 20: The rating 'soso'"):
        advisor = LipstickAdvisor.from_files(shades, feedback)
    assert advisor.recommend()[0].reason.endswith("liked by 9 shoppers")
    with pytest.raises(FeedError, match="No SKU in"):
        LipstickAdvisor.from_files(shades, write(feedback, ["user", "sku", "rating"], ["u", "other", 5]))
    with pytest.raises(FeedError, match="no lipstick"):
        LipstickAdvisor.from_files(write(shades, ["title", "hex"], ["Foundation", "#d3a07a"]))


def test_advice_with_no_data_imports_no_learning_library():
    code = "import sys, swatchery.recommend.lipstick.shop; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sklearn", "hmmlearn", "implicit", "cv2"} & set(loaded)
