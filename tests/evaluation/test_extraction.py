"""The measures, with extraction's answers scripted so that each right value is known."""

import json
import re

import numpy as np
import pytest
from PIL import Image

from swatchery import Extraction, Format, ImageError, InputError, Material, Shade, Status, studio
from swatchery.cli import main
from swatchery.evaluation import trials
from swatchery.evaluation.extraction import evaluate_extraction
from swatchery.evaluation.labelled import Case, Kind, TrueShade
from swatchery.evaluation.references import reference_errors
from swatchery.evaluation.report import render_report

WHITE, BLACK = "#ffffff", "#000000"
TOP, BOTTOM, CORNER = (0, 0, 1, 0.5), (0, 0.5, 1, 1), (0, 0, 0.1, 0.1)


def shade(color, finish="matte", box=TOP, confidence=0.9):
    return Shade(Material(color, finish), box, confidence, confidence, confidence)


@pytest.fixture
def score(labelled, monkeypatch):
    """`answers` gives the shades read in each photo. In a gallery, the first by name with any wins."""

    def score(answers, labellers=(), **files):
        def extract(images, *, category, heads, known):
            best = min((image for image in images if answers.get(image.stem)), default=None)
            if best is None:
                return Extraction(Status.NO_SHADE)
            shades = [shade(WHITE, box=box) for box in known.boxes] if known else answers[best.stem]
            return Extraction(
                Status.OK, best_image=images.index(best), format=Format.POWDER, shades=tuple(shades)
            )

        monkeypatch.setattr(trials, "extract", extract)
        folder = labelled(**files)
        files = [folder / f"{name}.jsonl" for name in labellers]
        return evaluate_extraction(folder, labellers=files, references=False, glitter_photos=0)

    return score


def values(scores):
    return {name: (pytest.approx(score.value, abs=1e-3), score.n) for name, score in scores.items()}


def test_a_single_shade_is_the_surest_one_and_no_answer_costs_20(score):
    rows = [
        {"image": "a.png", "hex": WHITE, "label": "crop", "category": "lipstick", "brand": "Ada"},
        {"image": "b.png", "hex": WHITE, "label": "shop", "category": "foundation", "brand": "ADA"},
    ]
    summary = score({"a": [shade(WHITE, confidence=0.2), shade(BLACK)]}, shades=rows).summary
    assert values(summary.measures) == {
        "color": (60, 2),
        "color:crop": (100, 1),
        "color:shop": (20, 1),
        "color_foundation": (20, 1),
        "false_no_shade": (0.5, 2),
    }
    assert list(summary.by_brand) == ["Ada"]
    assert summary.by_category["foundation"]["color"].value == 20


def test_pans(score):
    summary = score(
        {"a": [shade(WHITE, "metallic"), shade(BLACK, box=CORNER)], "b": [shade(BLACK)], "c": [shade(WHITE)]},
        palettes=[
            {"id": "a", "image": "a.png", "boxes": [TOP, BOTTOM], "format": "powder"},
            {"image": "b.png", "boxes": [TOP], "hard": True, "format": "cream"},
            {"image": "c.png", "shade_count": 0, "tags": ["face"]},
            {"image": "d.png", "shade_count": 0, "tags": ["brushes"]},
        ],
        pans=[
            {"from_image": "a", "box_index": 0, "finish": "shimmer"},
            {"from_image": "a", "box_index": 1, "finish": "matte"},
        ],
    ).summary
    expected = {
        "pan_color": (0, 1),
        "pan_color_missed": (0.5, 2),
        "pan_color_with_misses": (10, 2),
        "pan_f1": (4 / 6, 3),
        "pan_f1_with_negatives": (4 / 7, 3),
        "exact_count": (1, 2),
        "finish_f1": (0.5, 2),
        "format_f1_palettes": (1 / 3, 2),
        "no_shade": (0.5, 2),
        "no_shade:face": (0, 1),
        "no_shade:brushes": (1, 1),
    }
    assert values({name: summary.measures[name] for name in expected}) == expected
    assert summary.confusions["finish"]["matte"] == {"no answer": 1}
    assert values(summary.stages["boxes"])["pan_color"] == (50, 2)
    assert "pan_f1" not in summary.stages["boxes"]


def test_a_wrong_best_image_carries_into_the_first_stage_alone(score):
    summary = score(
        {"a": [shade(BLACK)], "b": [shade(WHITE)]},
        shades=[{"image": "b.png", "hex": WHITE}],
        listings=[
            {"images": ["d.png", "a.png", "b.png"], "acceptable": [2]},
            {"images": ["a.png", "c.png", "d.png"], "acceptable": [0]},
        ],
    ).summary
    assert values(summary.measures)["best_image"] == (0.5, 2)
    assert [summary.stages[name]["color"].value for name in ("nothing", "best_image")] == pytest.approx(
        [100, 0]
    )


def test_agreement(score):
    def labels(*answers):
        return [
            {"id": f"{n}.png", "hex": hex, "finish": finish}
            for n, (hex, finish) in zip("ab", answers, strict=True)
        ]

    agreement = score(
        {"a": [shade(WHITE, "glitter")], "b": [shade(WHITE, "matte")]},
        labellers=["one", "two"],
        shades=[{"image": "a.png"}, {"image": "b.png"}],
        one=labels((WHITE, "matte"), (BLACK, "glitter")),
        two=labels((BLACK, "matte"), (BLACK, "glitter")),
    ).summary.agreement
    found = {name: (pair.labellers.value, pair.model.value) for name, pair in agreement.items()}
    assert found["color_spread"] == pytest.approx((50, 75))
    assert found["finish_kappa"] == pytest.approx((1, -1))


@pytest.mark.parametrize(
    ("labellers", "two", "message"),
    [
        (["one"], {}, "two or more"),
        (["one", "one"], {}, "each named once"),
        (["one", "two"], {"id": "z"}, r"two\.jsonl, line 1: .*'z'"),
        (["one", "two"], {"id": "a.png", "format": "cream"}, "labelled twice"),
    ],
)
def test_bad_labellers(score, labellers, two, message):
    with pytest.raises(InputError, match=message):
        score({}, labellers, shades=[{"image": "a.png"}], one=[{"id": "a.png", "hex": WHITE}], two=[two])


def test_the_report_stands_alone_and_escapes_text(score):
    hostile = '"><script>alert(1)</script>'
    evaluation = score(
        {"a": [shade(BLACK)], "c": [shade(BLACK)]},
        shades=[
            {
                "id": hostile,
                "image": "a.png",
                "hex": WHITE,
                "brand": hostile,
                "label": hostile,
                "finish": "gloss",
            }
        ],
        palettes=[
            {"image": "b.png", "boxes": [TOP]},
            {"image": "c.png", "shade_count": 0, "tags": [hostile]},
        ],
    )
    page = render_report(evaluation)
    assert "<script" not in page and "&lt;script&gt;" in page
    assert {link[:10] for link in re.findall(r'(?:href|src)="([^#].*?)"', page)} == {"data:image"}
    assert "ΔE 100.0" in page and "1 missed, 0 invented" in page and "Histogram" in page


def test_references_find_a_plain_colour_and_survive_a_blank():
    case = Case("", "", b"", Kind.SINGLE, shades=(TrueShade(color="#a0143c"),))
    pixels = np.full((60, 60, 3), 255, np.uint8)
    assert reference_errors(case, pixels)["colorthief"] == [None]
    pixels[10:50, 10:50] = (160, 20, 60)
    assert all(error < 3 for (error,) in reference_errors(case, pixels).values())


def test_a_damaged_photo_is_a_fault_of_the_set(labelled):
    folder = labelled(shades=[{"image": "a.png"}])
    (folder / "a.png").write_text("not a photo")
    with pytest.raises(ImageError, match=r"shades\.jsonl, line 1: .*a\.png"):
        evaluate_extraction(folder)


def test_the_command_with_the_real_models(labelled, capsys):
    shot = studio.shoot(np.random.default_rng(0), "smear", category="lipstick", plain=True)
    row = {"image": "smear.png", "hex": shot.materials[0].color, "category": "lipstick"}
    folder = labelled(shades=[row], second=[row])
    Image.fromarray(shot.rgb).save(folder / "smear.png")
    labellers = [folder / "shades.jsonl", folder / "second.jsonl"]
    with pytest.raises(SystemExit, match="0"):
        main(
            list(
                map(
                    str,
                    ["evaluate", folder, "--labellers", *labellers, "--json", "--report", folder / "r.html"],
                )
            )
        )
    result = json.loads(capsys.readouterr().out)
    assert result["measures"]["color"]["value"] < 10
    assert result["agreement"]["color_spread"]["labellers"] == {"value": 0, "n": 1}
    assert result["stages"]["finish"]["sparkle_missed"]["value"] == 0
    assert set(result["references"]) == {"colorthief", "k-means"}
    assert "on rendered glitter" in (folder / "r.html").read_text(encoding="utf-8")
