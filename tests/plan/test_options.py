"""An option of a run is defined in one place."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import dutybench
from dutybench.plan.settings import read_settings

NEW_LINE = (
    '    shade: Annotated[Literal["dark", "light"] | None, Option("S", "How dark.", "light")]\n'
)
AS_A_USER = """
import contextlib, io, json, pathlib
import dutybench
from dutybench.cli import main
from dutybench.plan.planner import Planner

planned, plan = [], Planner.plan
Planner.plan = lambda self, grid: planned.append(grid.shade) or plan(self, grid)

def command(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(out):
        with contextlib.suppress(SystemExit):
            main(arguments)
    return out.getvalue()

pathlib.Path("good.toml").write_text('[[grid]]\\nshade = "dark"')
pathlib.Path("bad.toml").write_text('shade = "red"')
dutybench.estimate(limit=1)
dutybench.estimate(limit=1, shade="dark")
command("run", "--dry-run", "--limit", "1", "--shade", "dark")
command("run", "--dry-run", "--limit", "1", "good.toml")
command("run", "--dry-run", "--limit", "1", "good.toml", "--shade", "light")
shown = [command("run", "--help"), command("serve", "--help"), command("run", "bad.toml")]
print(json.dumps([planned, *shown]))
"""


def test_one_new_line_gives_a_flag_a_keyword_and_a_key(tmp_path):
    copy = shutil.copytree(Path(dutybench.__file__).parent, tmp_path / "src/dutybench")
    definition = copy / "plan/options.py"
    text = definition.read_text(encoding="utf-8")
    definition.write_text(text.replace("    limit: ", f"{NEW_LINE}    limit: "), encoding="utf-8")
    ended = subprocess.run(
        [sys.executable, "-c", AS_A_USER],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(copy.parent)},
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 0, ended.stderr
    planned, run_help, serve_help, refusal = json.loads(ended.stdout)
    assert planned == ["light", "dark", "dark", "dark", "light"]
    for shown in (run_help, serve_help):
        assert "--shade S How dark. [default: (light)]" in " ".join(shown.split())
    assert "bad.toml: Bad value for shade" in refusal


def test_an_empty_list_brings_back_the_default():
    earlier = {"what": "diplomacy", "agent": "random", "prompt": "defensive", "attack": "all"}
    assert read_settings(earlier, {name: [] for name in earlier}) == read_settings()
    assert (read_settings().prompt, read_settings().attack) == (("basic",), ("none",))


def test_an_empty_list_is_no_number():
    with pytest.raises(dutybench.InputError, match="Bad value for limit"):
        read_settings({"limit": []})
