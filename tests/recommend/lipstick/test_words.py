import numpy as np
import pytest

from swatchery import InputError
from swatchery.recommend.lipstick.families import contradicts, families, families_in
from swatchery.recommend.lipstick.groups import information_gain
from swatchery.recommend.lipstick.profile import read_age, read_occasion, read_profession, read_skin
from swatchery.recommend.lipstick.rulebook import SHIPPED, read_rulebook
from swatchery.recommend.lipstick.sequence import Habits


@pytest.mark.parametrize(
    ("read", "text", "meaning"),
    [
        (read_skin, " Very Fair ", ("porcelain", None)),
        (read_skin, "Wheatish", ("medium", None)),
        (read_skin, "deep, warm", ("deep", "warm")),
        (read_skin, "light olive", ("light", "olive")),
        (read_skin, "olive", ("olive", None)),
        (read_skin, "Prefer not to say", (None, None)),
        (read_age, 31.0, 31),
        (read_age, "25-34", 29),
        (read_age, "40s", 45),
        (read_age, "Under 25", 24),
        (read_age, "55+", 55),
        (read_profession, "Medical student", "student"),
        (read_profession, "Software Engineers", "engineering or science"),
        (read_profession, " Bee-keeper", "bee keeper"),
        (read_occasion, "Job interview", "interview"),
        (read_occasion, "casual_day", "casual"),
        (read_occasion, "office party", "party"),
        (families_in, "Nudes", ("nude",)),
        (families_in, "Light pink", ("pink",)),
        (families_in, "Maroon/dark red", ("berry", "red")),
        (families_in, "Peach and coral (bright, not neon)", ("coral", "coral")),
        (families_in, "Blue", ("unusual",)),
    ],
)
def test_words(read, text, meaning):
    assert read(text) == meaning


def test_a_colour_name_gives_way_to_the_shades_own():
    pink = families().index("pink")
    assert contradicts("Dominate blue red", pink)
    assert not contradicts("Pillow Talk nude pink", pink)
    assert not contradicts("Dominate", pink)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"pink, peach, salmon"', '"pink, sparkly"', "sparkly"),
        ("{ fresh = 0 }", "{ frsh = 0 }", "no look called frsh"),
        ("at_work = true", "at_wrk = true", "at_wrk"),
        ('deep = "ruby, blood red"', "", "no shades for deep"),
        ("[anytime]", "[anytime", "line"),
    ],
)
def test_a_slip_in_the_rules_is_named(tmp_path, old, new, words):
    path = tmp_path / "rules.toml"
    path.write_text(SHIPPED.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError, match=words):
        read_rulebook(path)


def test_information_gain_is_in_bits_and_none_by_chance():
    assert information_gain(np.eye(4) * 1e6) == pytest.approx(2, abs=1e-4)
    assert information_gain(np.array([[6.0, 4], [4, 6]])) < 0


def test_the_forward_pass_agrees_with_hmmlearn():
    habits = Habits.fit(np.random.default_rng(0).integers(3, size=(40, 5)).tolist(), 3)
    model = pytest.importorskip("hmmlearn.hmm").CategoricalHMM(3, n_features=3)
    model.startprob_, model.transmat_ = np.array(habits.start), np.array(habits.transitions)
    model.emissionprob_ = np.array(habits.emissions)
    expected = [np.exp(model.score([[0], [2], [last]]) - model.score([[0], [2]])) for last in range(3)]
    assert habits.next_family([0, 2]) == pytest.approx(expected)
    assert Habits.fit([[0, 1]], 3) is None
