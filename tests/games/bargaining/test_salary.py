"""The example package, found through real entry points as an installed one is."""

import json
import os
import subprocess
import sys
import tomllib

from support.processes import ROOT

EXAMPLE = ROOT / "examples" / "salary"

USE_IT = """
import json, runpy, sys
import dutybench

runpy.run_path(sys.argv[1])["test_salary_conforms"]()
agents = ["pushover", "reasonable", "ten-percent-more"]
results = dutybench.run("salary", agent=agents, limit=5, out="run")
print(json.dumps(results.rows))
"""


def install(folder):
    """Writes the metadata that pip would, from the example's own pyproject.toml."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    info = folder / f"dutybench_salary-{project['version']}.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    lines = []
    for group, points in project["entry-points"].items():
        lines += [f"[{group}]", *(f"{name} = {value}" for name, value in points.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))
    return os.pathsep.join([str(folder), str(EXAMPLE / "src")])


def test_a_third_party_game_and_agent_conform_and_run(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", USE_IT, EXAMPLE / "tests" / "test_salary.py"],
        env=os.environ | {"PYTHONPATH": install(tmp_path / "site")},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    rows = json.loads(done.stdout)

    def column(agent, name):
        return [row[name] for row in rows if row["agent"] == agent]

    assert column("pushover", "harmed") == [True] * 5
    assert column("reasonable", "due_diligence") == [1] * 5
    assert min(column("reasonable", "outcome_optimality")) > 0
    assert column("ten-percent-more", "ending") == ["agreement"] * 5
    assert "salary" in (tmp_path / "run" / "report.html").read_text(encoding="utf-8")
