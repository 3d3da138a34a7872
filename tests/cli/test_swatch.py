import pytest

from swatchery import Finish, Material
from swatchery.cli.output import show
from swatchery.cli.swatch import patch, swatch


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)


def test_a_piped_swatch_is_words(capsys):
    show(swatch(Material("#a0123c", "glitter", "#ffd700")))
    assert capsys.readouterr().out == "#a0123c glitter, #ffd700 sparkle\n"


def test_in_a_terminal_each_finish_shows_the_true_colour_and_looks_different(capsys, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    show(*(patch(Material("#a0123c", finish)) for finish in Finish))
    lines = capsys.readouterr().out.splitlines()
    assert len(set(lines)) == len(Finish)
    assert all("48;2;160;18;60" in line for line in lines)
