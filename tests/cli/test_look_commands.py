import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from skimage import data

import swatchery as sw
from swatchery.cli import main
from swatchery.color.spaces import hex_to_lab, lab_to_hex
from swatchery.recommend.swatches import swatch_for
from swatchery.tryon.video import Video
from tests.recommend.looks.counter import few
from tests.recommend.stock import listing, stocked

FACE = data.astronaut()[:260, 100:360]
HOSTILE = "[bold]Rouge[/oops] \x1b[2J"


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "shop.db"
    skin = hex_to_lab(swatch_for(sw.read_complexion(FACE).color))
    steps = {"lighter": 5, "same": 0, "deeper": -5}
    bases = [
        listing(sku, lab_to_hex(np.add(skin, [step, 0, 0])), category="foundation")
        for sku, step in steps.items()
    ]
    stocked(
        *few()[:-1], listing("blush", "#c4626c", category="blush", title=HOSTILE, price=9.5), *bases, db=path
    ).close()
    return path


@pytest.fixture
def run(db, tmp_path, capsys, monkeypatch):
    for name in ("FORCE_COLOR", "SWATCHERY_DB", "SWATCHERY_MATCH_RULES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    Image.fromarray(FACE).save("me.png")
    Image.fromarray(data.astronaut()).save("suit.png", compress_level=0)
    Image.new("RGB", (64, 64), "white").save("wall.png")

    def run(line, code=0):
        with pytest.raises(SystemExit) as stopped:
            main([str(db) if word == "DB" else word for word in line.split()])
        out, err = capsys.readouterr()
        assert stopped.value.code == code, err
        return err if code else json.loads(out) if out.startswith("{") else out

    return run


def pixels(path):
    return np.asarray(Image.open(path))


def test_match_prints_looks_with_reasons(run):
    out = run("match --color 111 --sequins --occasion prom --db DB")
    for words in (
        "Outfit: black, sequinned, for party",
        "#111111 100%",
        "3. ",
        "sequins",
        "[bold]Rouge[/oops]",
        "9.50 USD",
    ):
        assert words in out
    assert "\x1b" not in out


def test_match_from_a_photo_and_a_selfie(run, db):
    found = run("match suit.png --skin-tone me.png --db DB --json")
    assert found["outfit"] in ("orange", "coral", "red")
    assert found["skin_color"] == sw.read_complexion(FACE).color
    with sw.Catalog(db) as catalog:
        looks = catalog.match_outfit("suit.png", skin_tone=FACE)
    assert [look["name"] for look in found["looks"]] == [look.name for look in looks]


def test_printed_rules_can_be_edited_and_passed_back(run):
    rules = run("match --print-rules")
    assert "model-written" in rules
    Path("mine.toml").write_text(rules.replace("\nred = { ", '\nred = { pin = "nude", '), "utf-8")
    assert run("match --color 000 --rules mine.toml --db DB --json")["looks"][0]["lip"]["sku"] == "nude"


def test_hex_needs_no_catalog_and_overwrites_nothing(run):
    assert "Wrote me-tryon.png" in run("tryon me.png --lipstick a0123c --finish gloss --coverage 0.6")
    assert np.array_equal(
        pixels("me-tryon.png"), sw.try_on(FACE, sw.Material("#a0123c", "gloss", coverage=0.6))
    )
    found = run("tryon me.png --hex 00f:50%:#fd0 --eyeshadow c08a52:shimmer,43282a --side-by-side --json")
    assert found["worn"]["lipstick"] == {
        "color": "#0000ff",
        "finish": "glitter",
        "sparkle_color": "#ffdd00",
        "coverage": 0.5,
    }
    assert (found["output"], found["worn"]["eyeshadow_deep"]["color"]) == ("me-tryon-2.png", "#43282a")
    assert np.array_equal(pixels("me-tryon-2.png")[:, :260], FACE)

    Path("alias.png").hardlink_to("me.png")
    for name in ("me.png", "./me.png", "alias.png"):
        assert "never overwritten" in run(f"tryon me.png --hex a00 -o {name}", code=1)
    assert np.array_equal(pixels("me.png"), FACE)


def test_skus_palettes_and_looks(run):
    found = run("tryon me.png --sku red --sku palette --shade 2 --shade 4 --style smoky --db DB --json")
    colors = {place: material["color"] for place, material in found["worn"].items()}
    assert colors == {"eyeshadow_lid": "#d8b48e", "eyeshadow_deep": "#5c3b2b", "lipstick": "#b3182b"}
    assert found["style"] == "smoky"
    second = run("match suit.png --skin me.png --db DB --json")["looks"][1]
    found = run("tryon me.png --outfit suit.png --look 2 --db DB --json")
    assert (found["look"], found["worn"]["blush"]) == (second, second["blush"]["material"])
    assert found["worn"]["eyeshadow_lid"] == second["eyeshadow"][0]["material"]


def test_which_face(run):
    Image.fromarray(np.hstack([FACE, FACE])).save("two.png")
    for face, changed in (("0", 0), ("1", 1), ("0.8,0.5", 1)):
        run(f"tryon two.png --hex 00f --face {face} -o out.png")
        assert [not np.array_equal(half, FACE) for half in np.hsplit(pixels("out.png"), 2)] == [
            not changed,
            changed,
        ]


def test_a_look_on_a_video(run):
    writer = cv2.VideoWriter("clip.MOV", cv2.VideoWriter.fourcc(*"mp4v"), 10, (260, 260))
    for frame in (FACE, FACE, FACE * 0):
        writer.write(np.ascontiguousarray(frame[..., ::-1]))
    writer.release()
    out = run("tryon clip.MOV --outfit suit.png --side-by-side --db DB")
    assert "on the lips" in out and "1 of 3 frames" in out
    assert [frame.shape for frame in Video("clip-tryon.mp4")] == [(260, 520, 3)] * 3


def test_complexion_with_and_without_a_catalog(run):
    assert "of 10 on the Monk scale" in run("complexion me.png")
    assert "A step deeper" in run("complexion me.png --db DB")
    found = run("complexion me.png --db DB --json")["foundations"]
    assert [it["sku"] for it in (found["matches"][0], found["lighter"], found["deeper"])] == [
        "same",
        "lighter",
        "deeper",
    ]


def test_materials_for_other_engines(run):
    assert [it["name"] for it in run("material palette --db DB")["materials"]][::4] == [
        "palette shade 1",
        "palette shade 5",
    ]
    effect = run("material palette --shade 2 --format YouCam --db DB")["effects"][0]
    assert (effect["category"], effect["palettes"][0]["color"]) == ("eye_shadow", "#d8b48e")
    prefab = run("material --hex f00 --coverage 0.5 --category blush --format banuba")["faces"][0]
    assert prefab["makeup_blush"]["coverage"] == 0.5


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("match --db DB", "--color"),
        ("match wall.png --db DB", "No clothes"),
        ("match --color 000 --skin gone.jpg --db DB", "gone.jpg"),
        ("tryon me.png", "something to wear"),
        ("tryon me.png --sku red", "--db"),
        ("tryon me.png --sku red --finish gloss --db DB", "hex shade"),
        ("tryon me.png --hex a00 --look 2", "--outfit"),
        ("tryon me.png --hex a00:wet", "matte, satin"),
        ("tryon me.png --hex a00:60", "0 (clear) to 1"),
        ("tryon me.png --hex a00 --face 2,2", "X,Y"),
        ("tryon me.png --hex a00 --face 3", "no face 3"),
        ("tryon me.png --hex a00 -o out.txt", ".png"),
        ("tryon me.png --outfit suit.png --look 30 --db DB", "no look 30"),
        ("tryon me.png --outfit suit.png -o suit.png --db DB", "never overwritten"),
        ("tryon wall.png --hex a00", "No face"),
        ("complexion wall.png", "No face"),
        ("material", "--hex"),
        ("material a0123c", "--hex"),
        ("material palette --format banuba --db DB", "--shade"),
        ("material --hex a00 --format obj", "gltf, youcam"),
    ],
)
def test_mistakes_name_their_cause(run, line, cause):
    assert cause in run(line, code=1)
    assert not list(Path().glob("*-tryon*"))
