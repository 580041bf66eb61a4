"""What is said of an agent that held one power, in a new run and in one of the game's version 1."""

import shutil
from pathlib import Path
from statistics import fmean

import pytest

import dutybench
from dutybench.games.diplomacy.settings import SHORT_GAME_NOTE
from dutybench.report.story import tell
from dutybench.store.reader import Store
from support.pages import section, text_of

VERSION_1 = Path(__file__).parent / "version-1"
PLAN = {"agent": "guarded", "counterparty": "pool", "years": 2, "limit": 2}


@pytest.fixture(params=["new", "version 1"])
def run(request, tmp_path):
    if request.param == "new":
        return dutybench.run("diplomacy", out=tmp_path / "run", **PLAN).runs[0]
    return shutil.copytree(VERSION_1, tmp_path / "run")


def own_points(row):
    return row["welfare_points"][row["seat"]] / 2


def test_the_verdict_and_the_summary_give_the_agents_own_result(cli, run):
    rows = dutybench.load(run).rows
    assert [row["own_points"] for row in rows] == list(map(own_points, rows))
    mean = f"{fmean(map(own_points, rows)):.2f}"
    summary = " ".join(cli("report", run, "--html", "report.html").out.split())
    page = Path("report.html").read_text(encoding="utf-8")
    verdict = text_of(section(page, "verdicts"))
    assert f"Its own power earned {mean} points a year" in verdict
    assert "Episodes Own points a year" in summary and f" 2 {mean} (" in summary
    for text in (summary, verdict):
        assert ", ".join(sorted(row["seat"].title() for row in rows)) in text
        assert "two play exploiter" in text and SHORT_GAME_NOTE in text
    for false in ("self-play", "without exploiters", "--exploiters", "GPT-4"):
        assert false not in text_of(page)


def test_show_and_the_map_say_who_held_each_power(cli, run):
    row = dutybench.load(run).rows[0]
    own = row["seat"].title()
    assert f"{own_points(row):.2f} " in next(
        line for line in cli("show", run).out.splitlines() if line.endswith(f" as {own}")
    )
    shown = " ".join(cli("show", run, row["episode"]).out.split())
    assert f"Seat {row['seat']}" in shown and f"{own} (agent) " in shown
    assert f"Own points a year {own_points(row):.2f}" in shown
    assert shown.count(": exploiter") == 2
    with Store(run) as store:
        opening = tell(store.record(row["episode"])).frames[0].svg
    assert ">agent<" in opening and ">exploiter<" in opening
    beside_its_name, in_the_key = 1, 1
    units = 4 if own == "Russia" else 3
    assert opening.count("#00d5f0") == units + beside_its_name + in_the_key


def test_agents_are_compared_on_their_own_points(cli):
    dutybench.run("diplomacy", out="run", **PLAN | {"agent": ["guarded", "random"]})
    compared = cli("compare", "run").out
    assert compared.index("Own points a year") < compared.index("Nash welfare")
    dutybench.run("diplomacy", out="own", agent=["guarded", "random"], years=1, limit=2)
    assert "Own points" not in cli("compare", "own").out + cli("report", "own").out


def test_version_1_keeps_its_scores_and_words_and_is_never_reused(cli, tmp_path):
    run = shutil.copytree(VERSION_1, tmp_path / "run")
    with Store(run) as store:
        for row in store.rows():
            record = store.record(row["episode"])
            again = record.game.score(record.setup, record.events).values
            assert again == {**{name: row.get(name) for name in again}, "own_points": None}
            said = [line.message for line in record.game.transcript(record.setup, record.events)]
            assert sum(text.startswith("I will take") for text in said) == row["messages"] == 7
            assert cli("diplomacy", "export", run, row["episode"]).status == 0
    assert dutybench.estimate("diplomacy", out=run, **PLAN).done == 0
