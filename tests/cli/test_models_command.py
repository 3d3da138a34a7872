import json

import pytest
from typer.testing import CliRunner

from swatchery.cli.models import models
from swatchery.errors import InputError, ModelError
from swatchery.models import download, registry


def run(*arguments):
    return CliRunner().invoke(models, arguments, catch_exceptions=False).stdout


def test_lists_each_state(tmp_path, monkeypatch):
    mesh = download.fetch(registry.FACE_MESH).read_bytes()
    monkeypatch.setenv("SWATCHERY_MODELS", str(tmp_path))
    (tmp_path / "face-mesh.tflite").write_bytes(mesh)
    (tmp_path / "iris.tflite").write_bytes(b"half")
    states = {row["name"]: row["state"] for row in json.loads(run("--json"))}
    expected = {"face-lips": "shipped", "face-mesh": "fetched", "iris": "damaged", "dinov2-small": "missing"}
    assert expected.items() <= states.items()
    assert "Apache-2.0" in run("list")
    assert "swatchery models fetch" in run()


def test_fetch_reports_what_is_ready():
    (row,) = json.loads(run("fetch", "iris", "--json"))
    assert (row["name"], row["state"]) == ("iris", "fetched")


def test_fetch_refuses_unknown_names_and_says_when_offline(tmp_path, monkeypatch):
    monkeypatch.setenv("SWATCHERY_MODELS", str(tmp_path))
    monkeypatch.setenv("SWATCHERY_OFFLINE", "1")
    with pytest.raises(InputError, match="face-mesh"):
        run("fetch", "mesh")
    with pytest.raises(ModelError, match="SWATCHERY_OFFLINE"):
        run("fetch")
