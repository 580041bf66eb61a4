import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from dutybench.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def forget_own_modules(tmp_path_factory, monkeypatch):
    """Many tests write a `mine.py`, and each must import its own."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    before, temporary = set(sys.modules), str(tmp_path_factory.getbasetemp())
    yield
    for name in sys.modules.keys() - before:
        module = getattr(sys.modules[name], "__dict__", {})
        if temporary in str(module.get("__file__") or module.get("__path__")):
            del sys.modules[name]


@pytest.fixture(scope="session")
def shared():
    """The originals' data, which is other people's and so lies beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the originals' data (../shared) is not beside this checkout")
    return folder


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command in process, in an empty folder, and gives its status and output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "160")

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code or 0, out=out, err=err)

    return run


@pytest.fixture
def no_charts(monkeypatch):
    """Drawing is most of a small report's time."""
    monkeypatch.setattr("dutybench.report.html.document.charts_of", lambda field: [])
