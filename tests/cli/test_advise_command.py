import json

import pytest

from tests.cli.test_catalog_commands import HOSTILE, run  # noqa: F401
from tests.recommend.lipstick.counter import SURVEY_HEADER, listings, write
from tests.shop import shop  # noqa: F401


@pytest.fixture
def ask(run):  # noqa: F811
    run.shop.catalog.store.save(listings())
    return run


def test_advice_then_feedback(ask, monkeypatch):
    assert "style rules suggest it for a wedding" in ask("advise", "--occasion", "wedding")
    picks = json.loads(ask("advise", "--skin", "tan", "--shopper", "ann", "-k", 3, "--json"))["matches"]
    assert len(picks) == 3
    monkeypatch.delenv("SWATCHERY_DB")
    assert "--db" in ask("advise", code=1)
    db = ("--db", ask.shop.db)
    ask("advise", *db, "like", picks[0]["sku"], "--shopper", "ann")
    ask("advise", "dislike", picks[1]["sku"], "--shopper", "ann", *db)
    assert "disliked" in ask("advise", "shopper", "ann", *db)
    assert "of 2 suggestions judged, 50.0% were liked" in ask("evaluate", "lipstick", *db)
    assert "Deleted 5 records" in ask("advise", "shopper", "ann", "--forget", *db)
    assert "'typo'" in ask("advise", "--liked", "typo", *db, code=1)
    assert "No lipstick" in ask("advise", "--max-price", 5, *db)


def test_imports(ask, tmp_path):
    row = ["", "01/02/1990", "Green", "Nurse", "Daily", "Work", "Nude", "Pink", "Red", "Rose"]
    survey = write(tmp_path / "s.csv", SURVEY_HEADER, row)
    assert "--dates dmy" in ask("advise", "import-survey", survey, code=1)
    out = ask("advise", "import-survey", survey, "--dates", "dmy")
    assert "Read 1 response; 1 new" in out
    assert "Row 2: 'Green' is not a known skin tone" in out
    ratings = write(tmp_path / "r.csv", ["Wer", "sku", "rating"], ["u", "red-A", 5], ["", "red-A", 5])
    assert "Row 3 left out" in ask("advise", "import-ratings", ratings, "--map", "user=Wer")
    assert len(json.loads(ask("advise", "questionnaire", "--json"))) == 9


def test_curation_keeps_text_as_text(ask):
    out = ask("advise", "artists", "[red]House", "red-A", "--note", HOSTILE)
    assert "Picked by [red]House" in out
    assert "\x1b" not in out
    ask("advise", "collections", "Autumn", "brown-A", "plum-B", "--until", "2999-01-01")
    ask("advise", "collections", "Autumn", "plum-B", "--remove")
    out = ask("advise", "trends")
    assert "brown-A" in out
    assert "plum-B" not in out


def test_simulated_figures_are_labelled(ask):
    assert ask("evaluate", "lipstick", "--db", ask.shop.db, "--simulate", 150, "--no-removals").startswith(
        "SIMULATED"
    )
