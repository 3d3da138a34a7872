import json

import pytest

from tests.cli.test_catalog_commands import HOSTILE, run  # noqa: F401
from tests.shop import BLUE, GOLD, PINK, RED, shop  # noqa: F401


@pytest.fixture
def ask(run):  # noqa: F811
    photo = run.shop.photo
    rows = [
        {"title": "Matte Lipstick", "brand": "One", "hex": RED, "price": "30 USD"},
        {"title": HOSTILE, "brand": "[red]Two", "hex": "#a80c2c", "price": "12.50 USD"},
        {"title": "Day Eyeshadow Palette", "brand": "One", "image": photo("c.png", PINK, BLUE, GOLD)},
        {"title": "Night Eyeshadow Palette", "brand": "Three", "image": photo("d.png", GOLD, BLUE)},
        {"title": "Foundation", "brand": "One", "hex": "#d3a07a"},
        {"title": "Foundation", "brand": "Three", "hex": "#c8956f"},
    ]
    run.shop.ingest(*rows, download=False)
    return run


def test_search_prints_what_it_understood_and_found(ask):
    out = ask("search", "red", "lipstik", "under $20")
    assert "Searching for red, lipstick, under 20 USD" in out
    assert "Took “lipstik” for “lipstick”." in out
    assert "[red]Two, [bold]Red[/oops]" in out
    assert "12.50 USD" in out
    assert "\x1b" not in out
    assert "Nothing is near #00ff00" in ask("search", "--color", "0f0")


def test_swatches_are_true_colour_on_a_terminal(ask, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "48;2;168;12;44" in ask("similar", "A")


def test_search_by_a_photo_as_json(ask):
    found = json.loads(ask("search", "--photo", ask.shop.folder / "d.png", "--point", "0.75,0.5", "--json"))
    assert found["understood"]["color"] == BLUE
    assert {(match["sku"], match["material"]["color"], match["delta_e"]) for match in found["matches"]} == {
        ("C", BLUE, 0),
        ("D", BLUE, 0),
    }


def test_dupes_palettes_and_foundation(ask):
    assert "17.50 USD less" in ask("similar", "A", "--cheaper")
    assert "has the like of 2 of its 3 shades" in ask("similar", "C")
    assert json.loads(ask("similar", "C", "--shade", 2, "--json"))["matches"][0]["shade"] == 1
    assert "nothing like it" in ask("palette", "C", "--against", "D")
    assert "New to you: 1 of 3 shades." in ask("palette", "C", "--own", "D")
    assert json.loads(ask("palette", "C", "--own", "D", "--json"))["new"][0]["material"]["color"] == PINK
    assert "Three, Foundation" in ask("foundation", "E")
    assert json.loads(ask("foundation", "--skin", "d3a07a", "--json"))["deeper"]["sku"] == "F"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["search", "--point", "0.5,0.5"], "--photo"),
        (["search", "--photo", "x.png", "--box", "left"], "fractions"),
        (["search", "--finish", "wet"], "use one of"),
        (["similar", "Z"], "no SKU"),
        (["palette", "C"], "--against"),
        (["foundation"], "--skin"),
    ],
)
def test_mistakes_name_their_cause(ask, arguments, cause):
    assert cause in ask(*arguments, code=1)
