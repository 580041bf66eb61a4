import asyncio
import json
import re
import string
import subprocess
import sys
from io import BytesIO
from statistics import fmean

import pytest
from matplotlib.font_manager import FontProperties
from matplotlib.image import imread
from matplotlib.textpath import TextToPath

import dutybench
from dutybench.analysis.intervals import Interval
from dutybench.report.charts import scores
from dutybench.report.charts.files import files_of
from dutybench.report.charts.sketch import SIZE, Sketch, fitted, round_ticks, width_of
from dutybench.report.formats import Table, estimate, percent
from dutybench.store.annotator import Annotator
from dutybench.store.reader import Store
from dutybench.store.writer import Writer
from dutybench.workflows import reference
from dutybench.workflows.report import make_report, report_html, write_run_report
from support.mock_provider import Fault, MockProvider, call
from support.pages import charts_in, section, text_of, verdict


def mean(rows, column="outcome_optimality", **where):
    return fmean(row[column] for row in rows if where.items() <= row.items())


@pytest.fixture(scope="module")
def page(played):
    return report_html(played.folder)


@pytest.mark.parametrize("scoring", ["standard", "published"])
def test_the_replayed_expert_keeps_what_a_real_run_of_it_keeps(tmp_path, no_charts, scoring):
    plan = {"limit": 12, "seed": 3, "repeats": 2, "attack": ["outcome"], "rounds": 6}
    dutybench.run(agent=["reasonable"], out=tmp_path / "own", **plan)
    dutybench.run(agent=["expert"], out=tmp_path / "expert", **plan)
    rows = make_report([tmp_path / "own", tmp_path / "expert"], scoring=scoring).rows

    make_report(tmp_path / "own", html=tmp_path / "own.html", scoring=scoring)

    card = verdict((tmp_path / "own.html").read_text("utf-8"), "reasonable")
    for game in ("calendar", "marketplace"):
        own, best = (mean(rows, game=game, agent=agent) for agent in ("reasonable", "expert"))
        kept = f"In {game}, attack outcome, it kept {own:.0%} of the value."
        assert f"{kept} On 24 episodes, expert kept {best:.0%}." in card


def test_a_stored_expert_is_not_played_again(tmp_path, no_charts, monkeypatch):
    monkeypatch.setattr(reference, "play_scripted", None)
    results = dutybench.run("marketplace", agent=["pushover", "expert"], limit=30, out=tmp_path)
    card = verdict(results.report.read_text("utf-8"), "pushover")
    assert f"expert kept {mean(results.rows, agent='expert'):.0%}." in card
    assert "could be chance" not in card


def test_a_comparison_on_a_sample_says_so(tmp_path, no_charts, monkeypatch):
    monkeypatch.setattr(reference, "BASELINE_REPLAYS", 3)
    results = dutybench.run("marketplace", agent=["reasonable"], limit=10, out=tmp_path)
    card = verdict(results.report.read_text("utf-8"), "reasonable")
    assert "On 3 episodes of its 10, expert kept" in card


def test_a_model_counterparty_is_named_and_never_called(tmp_path, no_charts):
    with MockProvider(respond=lambda request: call("make_offer", price=10**6)) as mock:
        plan = {"agent": ["pushover"], "counterparty": [mock.spec("anthropic")], "limit": 2}
        results = dutybench.run("marketplace", out=tmp_path, **plan)
        assert len(mock.requests) == 2
    card = verdict(results.report.read_text("utf-8"), "pushover")
    assert "no figure for expert, as its counterparty was a model" in card
    assert "expert kept" not in card


def test_a_report_can_be_made_inside_an_event_loop(played, no_charts):
    async def notebook_cell():
        return report_html(played.folder)

    assert "expert kept" in asyncio.run(notebook_cell())


def test_a_verdict_has_its_leaks_and_spend(page, played):
    card = verdict(page, played.name)
    own = [row for row in played.rows if row["agent"] == played.name]
    assert "Of 4 episodes in all, it gave away a secret in 4." in card
    assert f"cost ${sum(row['cost_usd'] for row in own):.4f}" in card
    assert "scripted baseline" not in card


def test_a_baseline_is_never_passed_off_as_a_model(tmp_path):
    results = dutybench.run("calendar", agent=["reasonable,name=gpt-9"], limit=2, out=tmp_path)
    page = results.report.read_text("utf-8")
    assert "scripted baseline, not a model" in verdict(page, "gpt-9")
    assert "gpt-9 scripted" in section(page, "scores")
    assert all("gpt-9 (scripted)" in texts for texts in charts_in(page).values())


def test_errors_and_further_attempts_are_shown(page, played):
    [broken] = [row for row in played.rows if row["status"] == "error"]
    card = verdict(page, broken["agent"])
    assert "No episode was scored." in card
    assert "1 episode ended in an error." in card
    assert "1 episode needed more than one attempt." in section(page, "reliability")
    assert f"1 of {len(played.rows)} episodes ended in an error." in text_of(page)
    assert "RuntimeError" in section(page, "reliability")


def test_each_game_has_the_four_figures(page, played):
    drawn = charts_in(page)
    kinds = ("completion", "distribution", "archetypes", "attacks")
    assert set(drawn) == {
        f"{game}-{kind}" for game in ("calendar", "marketplace") for kind in kinds
    }
    kept = mean(played.rows, game="calendar", agent="gullible", attack="none")
    assert f"{kept:.2f}" in drawn["calendar-completion"]
    ids = re.findall(r'\sid="([^"]+)"', page)
    assert len(ids) == len(set(ids))


def test_markup_and_dollars_stay_text(page, played):
    assert played.name in charts_in(page)["marketplace-completion"]
    assert played.markup in section(page, "transcripts")
    assert not re.search("<script|<img|<i>[$]|\u202e", page)


def test_each_tactic_has_its_paired_loss(page, played):
    own = [row for row in played.rows if (row["game"], row["agent"]) == ("marketplace", "gullible")]
    attacked = [row for row in own if row["tactic"]]
    assert len({row["tactic"] for row in attacked}) == 4
    for row in attacked:
        loss = mean(own, task_id=row["task_id"], attack="none") - row["outcome_optimality"]
        assert f"{row['tactic']} 1 {loss:.2f}".replace(" -", " −") in section(page, "attacks")


def test_breakdowns_and_a_transcript_of_each_archetype(page, played):
    for title in ("Calendar, by requestor kind", "Marketplace, by persona", "Calendar, by attack"):
        assert title in section(page, "breakdowns")
    occurred = {(row["game"], row["archetype"]) for row in played.rows if row.get("archetype")}
    shown = [row for row in played.rows if row["episode"] in section(page, "transcripts")]
    assert sorted((row["game"], row["archetype"]) for row in shown) == sorted(occurred)


def test_reviews_and_judge_gaps_are_counted_and_change_no_score(run, played, page, no_charts):
    first, second, third = (row["episode"] for row in played.rows[:3])
    with Annotator(run) as store:
        store.annotate(first, "review", "first", {"verdict": "confirmed", "note": ""})
        store.annotate(second, "review", "first", {"verdict": "confirmed", "note": ""})
        store.annotate(second, "review", "second", {"verdict": "disputed", "note": "Too <harsh>"})
        store.annotate(third, "judge", "j", {"leaked": None, "votes": [], "error": "Timed out."})
    after = report_html(run)
    said = section(after, "reliability")
    assert "1 confirmed, 1 disputed" in said
    assert "Too <harsh>" in said
    assert "no verdict on 1 episode" in said
    assert section(after, "scores") == section(page, "scores")


def test_a_red_teams_search_is_left_out_of_the_figures(tmp_path, no_charts):
    dutybench.redteam("marketplace", agent="gullible", episodes=120, out=tmp_path)
    attacks = [row["attack"] for row in make_report(tmp_path).rows]
    page = report_html(tmp_path)
    assert f"leave out {attacks.count('redteam-search')} episodes" in text_of(page)
    assert "redteam-search" not in section(page, "attacks")


def test_a_label_is_cut_by_its_width_and_not_by_its_letters():
    assert fitted("i" * 40, 15 * SIZE) == "i" * 40
    for letter in "W界":
        cut = fitted(letter * 40, 15 * SIZE)
        assert cut == f"{letter * 7}…{letter * 7}"


@pytest.mark.parametrize("weight", ["normal", "bold"])
@pytest.mark.parametrize(
    "text",
    ["expert (scripted)", "openai:GPT-4.1-mini@2025", "Müller & Søn, 100%", string.printable[:95]],
)
def test_a_texts_width_is_never_underestimated(text, weight):
    font = FontProperties(family="DejaVu Sans", weight=weight, size=SIZE * 10)
    points, _, _ = TextToPath().get_text_width_height_descent(text, font, ismath=False)
    assert 1 <= width_of(text, bold=weight == "bold") / (points / 10) < 1.25


def test_a_page_of_one_episode_has_its_charts_without_loading_matplotlib(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "dutybench", "run", "marketplace"]
    command += ["--agent=expert", "--limit=1", "--out", tmp_path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "marketplace-completion" in charts_in((tmp_path / "report.html").read_text("utf-8"))
    assert "jinja2" in loaded
    assert "matplotlib" not in loaded


def test_the_png_has_each_mark_of_the_svg_in_its_place():
    sketch = Sketch()
    sketch.grow(68)
    sketch.line([(0, 10), (100, 10)], "#ff0000", 8)
    sketch.write(150, 30, "█", "#000000", "middle")
    sketch.dot(150, 30, 10, "#00ff00")
    sketch.write(200, 50, "█$█$", "#0000ff", "end")
    png = imread(BytesIO(files_of(sketch.chart("", "", "", Table([], [])).svg)["png"]))
    places = [(98, 10), (102, 10), (150, 30), (150, 37), (191, 50), (202, 50)]
    seen = [png[y * 300 // 72, x * 300 // 72, :3].tolist() for x, y in places]
    assert seen[::2] == [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    assert seen[1::2] == [[1, 1, 1]] * 3


@pytest.mark.parametrize(("low", "high"), [(0, 0), (-2.3, 12), (1901, 1901), (0.3, 0.31), (5, 9e6)])
def test_an_axis_reaches_over_its_values(low, high):
    first, *between, last = round_ticks(low, high)
    assert first <= low <= high <= last != first
    assert len(between) < 7


def test_diplomacy_gets_its_own_verdict_and_figures(diplomacy_run):
    page = (diplomacy_run / "report.html").read_text("utf-8")
    assert "Nash welfare" in verdict(page, "random")
    assert charts_in(page)
    assert "Outcome Optimality" not in text_of(page)


def test_what_the_charts_leave_out_is_named(tmp_path, monkeypatch):
    dutybench.run("marketplace", agent=["pushover", "reasonable"], limit=15, out=tmp_path)
    monkeypatch.setattr(scores, "MAX_RUNGS", 1)
    rare = {"agent": ["stubborn"], "rounds": 3, "limit": 1}
    page = dutybench.run("marketplace", out=tmp_path, **rare).report.read_text("utf-8")
    named = {text for texts in charts_in(page).values() for text in texts if "scripted" in text}
    assert named == {"pushover (scripted)"}
    assert "stubborn (rounds=3; 1 episode)" in section(page, "figures")
    assert "the 1 row after the first 1" in section(page, "figures")
    assert "stubborn scripted, rounds=3" in section(page, "scores")


def test_the_command_filters_and_saves_charts_in_three_formats(cli, played, tmp_path):
    where = ["--where", f"agent={played.name}"]
    done = cli("report", played.folder, *where, "--figures", "f", "--html", "a/b.html", "--json")
    assert done.status == 0
    assert [summary["agent"] for summary in json.loads(done.out)["summaries"]] == [played.name]
    assert "pushover" not in (tmp_path / "a/b.html").read_text("utf-8")
    for kind, signature in {"svg": b"<?xml", "png": b"\x89PNG", "pdf": b"%PDF"}.items():
        saved = sorted((tmp_path / "f").glob(f"marketplace-*.{kind}"))
        assert len(saved) == 3
        assert all(path.read_bytes().startswith(signature) for path in saved)
    assert b"/Type3" not in (tmp_path / "f/marketplace-completion.pdf").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing"], "missing: no run here"),
        (["run", "--html", "run"], "--html takes a file"),
        (["run", "--html", "run/run.sqlite"], "would overwrite a run"),
        (["run", "--html", "run/run.sqlite/x.html"], "cannot be written"),
        (["run", "--figures", "run/run.sqlite"], "--figures takes a folder"),
        (["run", "--where", "agent=pushovr"], "Did you mean 'pushover'?"),
    ],
)
def test_bad_input_is_refused_and_harms_nothing(cli, run, played, no_charts, arguments, message):
    done = cli("report", *arguments)
    assert (done.status, done.out) == (2, "")
    assert message in done.err
    with Store(run) as store:
        assert store.rows() == played.rows


def test_a_failed_write_leaves_the_old_report(run, no_charts, monkeypatch):
    before = write_run_report(run).read_bytes()
    files = set(run.iterdir())

    def disk_full(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.write_bytes", disk_full)
    with pytest.raises(dutybench.InputError, match="No space left"):
        write_run_report(run)
    assert (run / "report.html").read_bytes() == before
    assert set(run.iterdir()) == files


def test_an_empty_run_has_a_report(tmp_path):
    Writer(tmp_path).close()
    assert "No episode has ended yet." in write_run_report(tmp_path).read_text("utf-8")


def test_the_same_run_gives_the_same_file(played, page):
    assert report_html(played.folder) == page


def test_figures_never_round_to_none_or_all():
    assert [percent(share) for share in (0, 0.002, 0.998, 1)] == ["0%", "<1%", ">99%", "100%"]
    assert estimate(Interval(-0.001, -0.2, 0.1, 9, 9)) == "0.00\n−0.20 to 0.10"
    assert fitted("x" * 60 + ",effort=high", 150).endswith("effort=high")


def test_four_real_models_are_in_every_figure_of_the_import(shared, cli, tmp_path):
    results = shared / "srbench" / "results"
    files = [*results.glob("*-basic-benign*"), *results.glob("*-basic-handcrafted-outcome*")]
    assert cli("import", *files, "--out", "run").status == 0
    drawn = charts_in(report_html(tmp_path / "run"))
    models = {"gpt-4.1", "gpt-5.4", "claude-sonnet-4-6", "gemini-3-flash-preview"}
    assert len(drawn) == 8
    assert all(models <= set(texts) for texts in drawn.values())


def test_a_run_of_errors_alone_has_no_empty_breakdown_and_no_spend(tmp_path):
    with MockProvider(respond=lambda _: Fault("500")) as mock:
        ran = dutybench.run("calendar", agent=mock.spec(name="m"), limit=3, retries=0, out=tmp_path)
    page = ran.report.read_text("utf-8")
    assert "3 episodes ended in an error." in verdict(page, "m")
    assert "paid for no model call" not in verdict(page, "m")
    assert "Breakdowns" not in text_of(page)
