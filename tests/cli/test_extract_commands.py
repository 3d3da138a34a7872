import json

import numpy as np
import pytest
from PIL import Image

import swatchery as sw
from swatchery.cli import main
from swatchery.color.difference import delta_e76
from swatchery.color.spaces import hex_to_lab
from swatchery.studio import samples, shoot


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, kind in (("open", "palette"), ("closed", "closed")):
        materials = [sw.Material(color) for color in ("#d8a888", "#a0604a", "#50342e")] * (name == "open")
        Image.fromarray(shoot(np.random.default_rng(0), kind, materials=materials, plain=True).rgb).save(
            f"{name}.png"
        )

    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as stopped:
            main(list(arguments))
        out, err = capsys.readouterr()
        assert stopped.value.code == code, err
        return err if code else out

    return run


def test_extract_prints_shades_and_draws_them(run):
    assert "eyeshadow, powder: 3 shades in open.png" in run("extract", "closed.png", "open.png")
    result = json.loads(run("extract", "closed.png", "open.png", "--json", "--overlay", "found.png"))
    assert (result["status"], result["best_image"], len(result["shades"])) == ("ok", 1, 3)
    key = {"#" + bytes(pixel).hex() for pixel in np.asarray(Image.open("found.png"))[-25].tolist()}
    assert {shade["material"]["color"] for shade in result["shades"]} <= key


def test_extract_says_why_there_is_no_answer(run):
    assert run("extract", "closed.png", "--overlay", "found.png").startswith("no_shade: No photo shows")
    assert run("extract", "open.png", "--title", "Brush Set", "--overlay", "why.png").startswith(
        "unsupported:"
    )
    assert Image.open("why.png").width == Image.open("found.png").width
    assert "gone.png" in run("extract", "gone.png", code=1)


def test_the_overlay_never_replaces_a_photo(run, tmp_path):
    before = (tmp_path / "open.png").read_bytes()
    assert "would replace" in run("extract", "open.png", "--overlay", "./open.png", code=1)
    assert (tmp_path / "open.png").read_bytes() == before


def test_demo_reads_back_what_it_drew(run):
    assert "swatchery search" in run("demo")
    errors = []
    with sw.Catalog("swatchery-demo/shop.db") as catalog:
        for sample in samples():
            shades = catalog.listing(sample.row["sku"]).shades
            assert len(shades) == len(sample.materials), sample.row["sku"]
            for shade, drawn in zip(shades, sample.materials, strict=True):
                errors.append(delta_e76(hex_to_lab(shade.color), hex_to_lab(drawn.color)))
        assert len(catalog.search("matte dusty rose lipstick under 35 usd")) > 0
        assert [record.creator.sample for record in catalog.creators.records()] == [True] * 5
    assert np.mean(errors) < 2


def test_demo_leaves_a_folder_of_other_files_alone(run):
    assert "already holds other files" in run("demo", "--folder", ".", code=1)
