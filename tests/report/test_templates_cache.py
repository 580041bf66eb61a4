import os
import subprocess

from support.processes import DUTYBENCH


def test_the_report_is_the_same_with_compiled_templates_kept_or_not(cli, tmp_path):
    def report(temporary):
        command = [*DUTYBENCH, "report", "run", "--html", "report.html"]
        environment = os.environ | {"TMPDIR": str(temporary)}
        subprocess.run(command, env=environment, check=True, capture_output=True)
        return (tmp_path / "report.html").read_bytes()

    cli("run", "marketplace", "--agent=expert", "--limit=1", "--out=run")
    usable, taken = tmp_path / "usable", tmp_path / "taken"
    usable.mkdir()
    taken.mkdir()
    first = report(usable)
    [kept] = usable.iterdir()
    assert any(kept.iterdir())
    (taken / kept.name).touch()
    assert report(usable) == report(taken) == first
