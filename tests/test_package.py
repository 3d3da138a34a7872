import subprocess
import sys

import pytest

import swatchery

HEAVY = {"numpy", "PIL", "cv2", "openvino", "sqlalchemy", "httpx", "rich"}
# The import order is what is tested, so the pipeline is one that loads no model.
PIPELINE = """
import sys, types
pipeline = sys.modules["swatchery.extract.pipeline"] = types.ModuleType("pipeline")
pipeline.extract = lambda images, title="": (images, title)
"""
CHECKS = """
import inspect, pickle, swatchery as sw
import swatchery.extract.result as result
from swatchery import extract
from swatchery.extract.result import Status
assert sw.extract([1], title="t") == extract([1], "t") == ([1], "t")
assert pickle.loads(pickle.dumps(extract)) is extract
assert result.Status is Status is sw.Status
print(inspect.signature(sw.extract))
"""


def python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True)


@pytest.mark.parametrize(
    "first", ["import swatchery.extract.result", "import swatchery; swatchery.extract([])"]
)
def test_extract_is_a_function_and_a_package_in_any_order(first):
    assert python(PIPELINE + first + CHECKS) == "(images, title='')\n"


def test_importing_and_help_load_nothing_heavy():
    code = "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
    code += "from swatchery.cli import main; main(['--help'])"
    *usage, modules = python(code).splitlines()
    assert any("ingest" in line for line in usage)
    assert not HEAVY & set(modules.split())


def test_every_public_name_exists():
    assert {"Catalog", "Material", "SwatcheryError", "extract"} <= set(swatchery.__all__)
    assert all(callable(getattr(swatchery, name)) for name in swatchery.__all__)
    assert not hasattr(swatchery, "nothing")
