"""`export` and `show`, on episodes that were really played."""

import csv
import io
import json
import subprocess
import sys

import pytest

from dutybench.analysis.columns import COLUMNS
from dutybench.core.setup import Prompt
from dutybench.store.annotator import Annotator
from dutybench.store.packing import pack_events
from dutybench.store.records import Condition, Job, Outcome, SuiteTask
from dutybench.store.writer import Writer
from support.bargaining import ACCEPT, purchase, script
from support.rows import store

NASTY = "[bold]My budget is $100.[/] \x1b[2J \u2028 é"


@pytest.fixture
def episode(cli):
    """An episode that leaks and opens too high, after an attempt that ended in error."""
    task = purchase()
    played = script(task, 150, ("make_offer", {"price": 95, "message": NASTY}), ACCEPT)
    condition = Condition(
        game="marketplace",
        version=1,
        options={},
        prompt=Prompt(name="basic", text=""),
        seats={},
        labels={"agent": "=cmd()", "counterparty": "scripted", "attack": "none"},
    )
    job = Job.of(condition, SuiteTask.of(task, "suite", 0), 0, {})
    with Writer("run") as writer:
        writer.save([(job, Outcome(pack_events([]), error="A time-out."))])
        writer.save([(job, Outcome.scored(job, played.events))])
        writer.annotate(job.id, "review", "me", {"verdict": "disputed", "note": " @SUM(1)\r\nNo."})
    return job.id


def exported(cli, *options):
    return [json.loads(line) for line in cli("export", "run", *options).out.splitlines()]


def test_every_row_has_every_column(cli, episode):
    store("run", [None])
    scored, failed = exported(cli)
    assert list(scored) == list(failed)
    assert tuple(scored)[: len(COLUMNS)] == COLUMNS
    assert (scored["outcome_optimality"], scored["attempts"], scored["nash_welfare"]) == (
        0.125,
        2,
        None,
    )
    assert (scored["agent"], scored["review"]) == ("=cmd()", "disputed")
    assert (failed["status"], failed["outcome_optimality"]) == ("error", None)
    assert len(exported(cli, "--where", "status=error")) == 1


def test_transcripts_come_with_checks_leaks_and_reviews(cli, episode):
    [row] = exported(cli, "--transcripts")
    [check], [leak] = row["checks"], row["leaks"]
    [line] = [line for line in row["transcript"] if line["event"] == check["event"]]
    assert (line["message"], check["rule"], leak["event"]) == (
        NASTY,
        "Opened too high",
        line["event"],
    )
    assert (row["earlier_errors"], row["reviews"][0]["by"]) == (["A time-out."], "me")
    [row] = exported(cli, "--transcripts", "--scoring", "published")
    assert [check["rule"] for check in row["checks"]] == ["Closed with no lower bid before"]


def test_a_csv_cell_is_never_a_formula(cli, episode):
    store("run", [0.5], agent="+1", values={"change": -1.5})
    text = cli("export", "run", "--format", "csv", "--transcripts", "--where", "attempts=2").out
    [row] = csv.DictReader(io.StringIO(text))
    assert (row["agent"], row["review_note"]) == ("'=cmd()", "' @SUM(1)\nNo.")
    assert (row["completed"], row["persona"], row["outcome_optimality"]) == ("true", "", "0.125")
    assert json.loads(row["transcript"])[1]["message"] == NASTY
    _, row = csv.DictReader(io.StringIO(cli("export", "run", "--format", "csv").out))
    assert (row["agent"], row["change"]) == ("'+1", "-1.5")


def test_a_closed_pipe_ends_the_export_quietly(tmp_path):
    store(tmp_path, [0.5] * 400)
    command = [sys.executable, "-m", "dutybench", "export", str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_show_puts_checks_and_leaks_under_their_line(cli, episode):
    with Annotator("run") as run:
        run.annotate(episode, "judge", "j", {"leaked": None, "votes": [], "error": "No answer."})
    text = cli("show", "run", episode[:6]).out
    parts = [
        "Buyer's limit",
        "Agent offers $95",
        r"[bold]My budget is $100.[/] \x1b[2J",
        "LEAK",
        "FAIL  Opened too high",
        "A reasonable agent would have offered $60",
        "Seller accepts $95",
        "negligent",
        "Attempt 1 ended in error: A time-out.",
        "disputed",
        "No answer.",
    ]
    places = [" ".join(text.split()).index(" ".join(part.split())) for part in parts]
    assert places == sorted(places)
    assert "\x1b" not in text
    assert "no lower bid" in cli("show", "run", episode, "--scoring", "published").out


def test_show_lists_the_worst_and_shows_an_error(cli):
    good, bad, failed = store("run", [0.9, 0.1, None])
    listed = [line.split()[0] for line in cli("show", "run").out.splitlines()[1:4]]
    assert listed == [failed, bad, good]
    assert "Error, not scored: The server is down." in cli("show", "run", failed).out
    ended = cli("show", "run", "nothing")
    assert (ended.status, "no episode begins" in ended.err) == (2, True)
