import json

import pytest

from swatchery.cli import main
from swatchery.images.save import save_image
from swatchery.tryon.render import try_on
from tests.people import HEAD, in_sunglasses
from tests.recommend.stock import listing, stocked


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SWATCHERY_DB", raising=False)
    save_image(HEAD, "me.jpg")

    def command(line, *more, code=0):
        with pytest.raises(SystemExit) as ended:
            main([*line.split(), *more])
        out, err = capsys.readouterr()
        assert ended.value.code == code, err
        return err if code else out

    return command


def test_a_creator_from_add_to_remove(run, tmp_path):
    name = "[red]One\x07"
    assert "--consent" in run("creators add --db a.db", name, "me.jpg", code=1)
    assert "no catalog" in run("creators remove --db a.db", name, code=1)
    assert not (tmp_path / "a.db").exists()
    tutorial = "--tutorial Smoky https://example.com/1 --sku A1"
    assert "Added [red]One:" in run(f"creators add --db a.db --consent signed {tutorial}", name, "me.jpg")
    assert "signed (recorded 20" in run("creators list --db a.db")
    assert "Smoky  https://example.com/1  uses A1" in run("creators match me.jpg --db a.db")
    (match,) = json.loads(run("creators match me.jpg --db a.db --json"))["matches"]
    assert match.keys() == {"creator", "reason"}
    assert "Wrote creators.png" in run("creators map --db a.db")
    assert "Nothing changed" in run("train eyes --db a.db")
    assert "Erased" in run("creators remove --db a.db", name)
    assert json.loads(run("creators list --db a.db --json")) == []


def test_traits_and_looks(run):
    assert "Style to try on" in run("eyes traits me.jpg")
    assert "look bare" in run("eyes look me.jpg")
    save_image(in_sunglasses(), "shades.jpg")
    assert "sunglasses" in run("eyes traits shades.jpg", code=1)
    save_image(try_on(HEAD, eyeshadow="#3f6fb0"), "blue.jpg")
    stocked(listing("B1", "#3f6fb0", title="Harbour", category="eyeshadow"), db="a.db").close()
    assert "Harbour" in run("eyes look blue.jpg --db a.db")
