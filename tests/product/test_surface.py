import inspect
import subprocess
import sys
from pathlib import Path

import dutybench


def test_every_public_name_loads_and_is_described():
    for name in dutybench.__all__:
        member = getattr(dutybench, name)
        assert inspect.isfunction(member) or inspect.isclass(member), name
        assert member.__doc__, name


def test_a_public_name_is_never_hidden_by_a_module_of_that_name():
    modules = {path.stem for path in Path(dutybench.__file__).parent.iterdir()}
    assert modules.isdisjoint(dutybench.__all__)


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "dutybench", "--help"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in shown.stderr.splitlines()}
    assert "typer" in loaded
    assert loaded.isdisjoint({"pydantic", "numpy", "scipy", "matplotlib", "mcp", "yaml", "jinja2"})
