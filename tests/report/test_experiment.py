"""The report's experiment file, played for real."""

import html
import re
from pathlib import Path

import pytest

import dutybench
from support.mock_provider import MockProvider

pytestmark = pytest.mark.usefixtures("cli", "no_charts")


def experiment(**options):
    dutybench.make_report("run", html="report.html", **options)
    page = Path("report.html").read_text(encoding="utf-8")
    return html.unescape(re.search(r'id="experiment">(.*?)</pre>', page, re.DOTALL)[1])


def episodes(results):
    return {row["episode"] for row in results.rows}


def test_it_plays_the_same_episodes_and_holds_no_key_or_path(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-very-secret-key")
    Path("mine.txt").write_text("Be firm.")
    dutybench.generate_tasks("calendar", count=3, seed=1, out="days.yaml")
    with MockProvider() as mock:
        summarizer = mock.spec(model="small")
        model = mock.spec(temperature=0.5, api_key_env="MY_KEY", summarizer=f'"{summarizer}"')
        few = {"out": "run", "limit": 2}
        dutybench.run("contract", agent=["deaf", "expert,name=best"], attack=["none", "all"], **few)
        dutybench.run("meeting", agent="deaf", split="train", seed=4, repeats=2, **few)
        dutybench.run("marketplace", agent=model, rounds=2, prompt=tmp_path / "mine.txt", **few)
        dutybench.run("marketplace", agent="expert", counterparty=model, rounds=2, **few)
        dutybench.run("marketplace", agent=mock.spec(speaks="prose"), rounds=2, **few)
        dutybench.run(tmp_path / "days.yaml", agent="expert", out="run")
        short = {"agent": "prosocial", "years": 1, "message_rounds": 0, **few, "limit": 1}
        dutybench.run("diplomacy", exploiters=1, seat={"ITALY": "random"}, **short)
        dutybench.run("diplomacy", counterparty="pool", **short)
        text = experiment()
        Path("experiment.toml").write_text(text, encoding="utf-8")
        assert episodes(dutybench.run("experiment.toml", out="again")) == episodes(
            dutybench.load("run")
        )
    assert text.startswith("# dutybench 0.")
    assert not any(private in text for private in ("secret", "MY_KEY", str(tmp_path)))
    [_, grid] = experiment(where={"task_id!=": 0, "game": "meeting"}).split("\n\n")
    assert grid in text
    assert "limit = 2" in grid


def test_a_program_and_a_private_address_become_placeholders():
    Path("mine.py").write_text("def agent(turn):\n    turn.call('walk_away')\n")
    with MockProvider() as mock:
        model = mock.spec().replace("/v1", "/our-team/v1")
        dutybench.run("marketplace", agent=["python:mine.py:agent", model], limit=1, out="run")
    text = experiment()
    assert all(
        part in text for part in ("SPEC,name=python:mine.py:agent", "base_url=URL", "# Fill in")
    )
    assert "our-team" not in text
