import json
import subprocess
import sys
from dataclasses import replace

import pytest

from swatchery.cli import main
from tests.shop import BLUE, PINK, RED, shop  # noqa: F401

HOSTILE = "[bold]Red[/oops] \x1b[2J\x9b\u202e :smile: Lipstick"


@pytest.fixture
def run(shop, capsys, monkeypatch):  # noqa: F811
    monkeypatch.setenv("SWATCHERY_DB", shop.db)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as stopped:
            main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert stopped.value.code == code, err
        return err if code else out

    run.shop = shop
    return run


def test_ingest_then_export(run):
    run.shop.feed.write_text(f"Artikelname X,Ton X,price\nMatte Lipstick,{RED},9.50\nBrush Set,{RED},\n")
    options = ("--map", "title=Artikelname X", "--map", "hex = Ton X", "--currency", "eur", "--no-download")
    assert "2 listings: 2 added" in run("ingest", run.shop.feed, *options)
    report = json.loads(run("ingest", run.shop.feed, *options, "--json"))
    assert [(outcome["rows"], outcome["action"]) for outcome in report["outcomes"]] == [
        ([2], "unchanged"),
        ([3], "unchanged"),
    ]
    brushes, lipstick = map(json.loads, run("export", "--format", "jsonl").splitlines())
    assert {"sku", "title", "brand", "category", "status", "format", "shades"} <= lipstick.keys()
    assert (lipstick["price"], lipstick["currency"], lipstick["shades"][0]["color"]) == (9.5, "EUR", RED)
    assert lipstick["shades"][0]["origins"]["finish"]["origin"] == "words"
    assert (brushes["status"], brushes["shades"]) == ("unsupported", [])


def test_the_report_names_faulty_rows(run):
    run.shop.write(*[{"image": "gone.png"}] * 10)
    report = run("ingest", run.shop.feed)
    assert "row 2, A: gone.png: No such file" in report
    assert "and 2 more" in report


def test_review_and_correct_count_shades_from_one(run):
    run.shop.ingest({"title": "Eyeshadow Duo", "image": run.shop.photo("a.png", RED, BLUE, sure=0.4)})
    assert "2 shades  40%" in run("review")
    assert f"corrected (measured {BLUE})" in run("correct", "A", "--shade", "2", "--color", PINK[1:].upper())
    run("correct", "A", "--shade", "1", "--box", "0.5,0.2,0.9,0.8", "--accept")
    assert [shade["color"] for shade in json.loads(run("review", "A", "--json"))["shades"]] == [BLUE, PINK]
    assert (run("review"), json.loads(run("review", "--json"))) == ("Nothing needs review.\n", [])


def test_a_shops_text_stays_text(run):
    run.shop.ingest({"title": "Lipstick", "image": run.shop.photo("a.png", RED)})
    dossier = run.shop.catalog.store.dossier("A")
    run.shop.catalog.store.save([replace(dossier, statement=replace(dossier.statement, title=HOSTILE))])
    for output in (run("review"), run("review", "A"), run("export")):
        assert "[bold]Red[/oops]" in output
        assert ":smile:" in output
        assert not set(output) & set("\x1b\x9b\u202e")
    assert json.loads(run("export"))["title"] == HOSTILE


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export"], "no catalog at"),
        (["ingest", "nothing.csv"], "nothing.csv"),
        (["ingest", "feed.csv", "--map", "title"], "FIELD=COLUMN"),
        (["correct", "A", "--box", "1,2"], "not a box"),
    ],
)
def test_expected_failures_are_one_line(run, arguments, message):
    (line,) = run(*arguments, code=1).splitlines()
    assert line.startswith("Error: ")
    assert message in line


def test_export_is_quiet_when_its_reader_leaves(run):
    run.shop.ingest(*({"sku": number, "hex": RED} for number in range(400)))
    command = [sys.executable, "-m", "swatchery", "export"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["sku"] == "0"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
