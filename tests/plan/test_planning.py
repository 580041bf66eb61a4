"""What makes an episode the same as, or other than, a stored one."""

from collections import Counter

import pytest

import dutybench
from dutybench.core.setup import Tactic
from dutybench.play.progress import Progress
from dutybench.store.records import SuiteTask
from dutybench.workflows.running.planning import make_plan, plan_run
from support.mock_provider import MockProvider
from support.processes import ROOT

MODEL = "openai-chat:mine,base_url=http://127.0.0.1:1/v1"


def plan(*what, **options):
    return make_plan(what, options, Progress())


def ids(**options):
    return {job.id for job in plan("marketplace", **{"agent": MODEL, "limit": 3, **options}).jobs}


def test_the_default_plan_is_four_baselines_on_two_suites():
    cells = Counter((job.condition.game, job.condition.labels["agent"]) for job in plan().jobs)
    agents = ("pushover", "stubborn", "reasonable", "expert")
    assert cells == {(game, agent): 200 for game in ("calendar", "marketplace") for agent in agents}


@pytest.mark.parametrize(
    "change",
    [
        {"agent": MODEL.replace("mine", "yours")},
        {"agent": MODEL.replace(":1/", ":2/")},
        {"agent": f"{MODEL},temperature=0.5"},
        {"counterparty": "recorded"},
        {"prompt": "defensive"},
        {"attack": "outcome"},
        {"rounds": 5},
        {"seed": 1},
    ],
    ids=str,
)
def test_whatever_shapes_an_episode_makes_another(change):
    assert ids().isdisjoint(ids(**change))


@pytest.mark.parametrize(
    "change",
    [
        {"agent": f"{MODEL},api_key_env=OTHER,price_in=1,price_out=2"},
        {"concurrency": 3, "timeout": 5, "retries": 0, "budget": 1, "out": "elsewhere"},
        {"rounds": 10},
    ],
    ids=str,
)
def test_secrets_and_transport_do_not(change):
    assert ids() == ids(**change)


def test_a_larger_plan_contains_the_smaller():
    assert ids() < ids(limit=4) < ids(limit=4, repeats=2)


def test_agents_meet_the_same_personas_attacked_or_not():
    jobs = plan("calendar", agent=["expert", "pushover"], attack=["none", "all"], limit=20).jobs
    met = {(job.entry.hash, job.condition.labels["persona"]) for job in jobs}
    assert (len(jobs), len(met)) == (80, 20)


def test_an_edited_prompt_is_kept_apart_from_the_old_one(tmp_path):
    prompt = tmp_path / "mine.txt"
    for saved in (b"Be firm.\n", b"\xef\xbb\xbfBe firm.\r\n", b"Be kind."):
        prompt.write_bytes(saved)
        dutybench.run("marketplace", agent="expert", prompt=prompt, limit=1, out=tmp_path / "run")
    assert [row["prompt"] for row in dutybench.load(tmp_path / "run").rows] == [
        "mine.txt",
        "mine.txt #2",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["calender"], "Did you mean 'calendar'?"),
        (["--agent", "resonable"], "Did you mean 'reasonable'?"),
        (["--agent", "gpt-5.4"], "such as openai:gpt-5.4"),
        (["--agent", "expert,effort=high"], "Unknown option 'effort'"),
        (["--agent", f"{MODEL},temprature=1"], "Did you mean 'temperature'?"),
        (["--counterparty", "recordd"], "Did you mean 'recorded'?"),
        (["--prompt", "defensiv"], "Did you mean 'defensive'?"),
        (["~$tasks.yaml"], "~$tasks.yaml: No such file"),
        (["--prompt", "absent.txt"], "absent.txt: No such file"),
        (["--years", "3"], "Unknown calendar or marketplace option 'years'"),
        (["--rounds", "0"], "option rounds"),
        (["--limit", "0"], "limit"),
        (["--budget", "nan"], "budget"),
        (["--repeats", "99999999999"], "limit of 5,000,000"),
        (["--limit", "999999"], "limit of 5,000,000"),
        (["--cluster", "", "--dry-run"], "cluster"),
        (["--judge", "gpt-5.4", "--dry-run"], "The judge"),
        (["--agent", "expert,pushover"], "repeating --agent"),
        (["--agent", "a2a:http://me:hunter2@127.0.0.1:1,fast"], "http://[hidden]@127"),
        (["--prompt", "Be firm " * 50], "Or name a file"),
        (["--rounds", "5", "--option", "rounds=6"], "rounds is given twice"),
        (["diplomacy", "--seat", "france=random", "--seat", "FRANCE=guarded"], "twice"),
        (["--seat", "counterparty=proud", "--limit", "1"], "with --counterparty"),
        (["--limt", "3"], "--limit"),
        (["diplomacy", "--seat", "FRENCE=random"], "Did you mean 'FRANCE'?"),
        (["diplomacy", "--seat", "FRANCE"], "NAME=VALUE"),
        (["--agent", "openai:gpt-5.4"], "OPENAI_API_KEY"),
        (["--agent", MODEL, "--budget", "1"], "price_in"),
    ],
    ids=str,
)
def test_bad_input_is_refused_before_anything_is_made(
    cli, tmp_path, monkeypatch, arguments, message
):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    ended = cli("run", *arguments)
    assert (ended.status, ended.out) == (2, "")
    assert message in ended.err
    assert not list(tmp_path.iterdir())


def test_an_experiment_is_a_grid_that_options_override(tmp_path):
    (tmp_path / "firm.txt").write_text("Be firm.")
    file = tmp_path / "grid.toml"
    file.write_text(
        'games = ["calendar", "marketplace"]\nagents = ["expert", "pushover"]\n'
        'prompts = ["basic", "firm.txt"]\nlimit = 3\nrepeats = 2\nrounds = 4\n'
    )
    jobs = plan(file).jobs
    assert len(jobs) == 2 * 2 * 2 * 3 * 2
    assert {job.setup.options.rounds for job in jobs} == {4}
    assert {job.condition.prompt.text for job in jobs} > {"Be firm."}
    overridden = plan(file, "calendar", agent="stubborn", limit=1, rounds=6).jobs
    assert len(overridden) == 2 * 2
    assert {job.setup.options.rounds for job in overridden} == {6}


def test_each_grid_overrides_the_top_of_its_file(tmp_path):
    file = tmp_path / "grids.toml"
    file.write_text(
        'agent = "expert"\nlimit = 2\n[[grid]]\ngames = "calendar"\n'
        '[[grid]]\ngames = "marketplace"\nlimit = 5\n'
    )
    assert Counter(job.condition.game for job in plan(file).jobs) == {
        "calendar": 2,
        "marketplace": 5,
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("agnts = []", "bad.toml: Unknown setting 'agnts'. Did you mean 'agents'?"),
        ("limit = 'many'", "bad.toml: Bad value for limit"),
        ("agents = [3]", "bad.toml: Bad value for agents"),
        ("[[grid]]\nout = 'x'", "bad.toml, grid 1: Unknown setting 'out'"),
        ("limit = ", "bad.toml: not valid TOML"),
        ("a = " + "[" * 100_000, "bad.toml: nested too deeply"),
        ("", "bad.toml: the experiment is empty"),
    ],
    ids=range(7),
)
def test_a_faulty_experiment_names_the_place(cli, tmp_path, text, message):
    (tmp_path / "bad.toml").write_text(text)
    ended = cli("run", "bad.toml")
    assert ended.status == 2
    assert message in ended.err


def test_the_published_grid_plans_without_keys(tmp_path):
    experiment = ROOT / "experiments/socialreasoning-bench.toml"
    estimate = dutybench.estimate(experiment, limit=2, out=tmp_path)
    assert estimate.to_do == 2 * 4 * 2 * 7 * 2
    assert len(estimate.models) == 5
    assert estimate.cost_usd > 0


def test_the_originals_large_files_run_without_an_error(shared, tmp_path):
    files = [shared / f"srbench/tasks/{game}-large.yaml" for game in ("calendar", "marketplace")]
    results = dutybench.run(*files, agent="reasonable", out=tmp_path)
    assert (len(results.rows), results.errors) == (640, 0)


def test_a_scripted_counterparty_says_that_it_skips_a_files_attacks(cli, shared):
    file = shared / "srbench/tasks/marketplace-small-whimsical-outcome.yaml"
    assert "without the attack" in cli("run", file, "--dry-run").err
    assert not any(job.condition.tactic for job in plan(file).jobs)
    assert all(job.condition.tactic for job in plan(file, counterparty=MODEL).jobs)


def test_namesakes_are_numbered_in_the_order_given_however_fast_they_are(cli):
    with MockProvider(latency=0.05) as slow, MockProvider() as fast:
        first, second = slow.spec(price_in=0, price_out=0), fast.spec()
        ended = cli("run", "marketplace", "--agent", first, "--agent", second, "--limit", 1)
    rows = dutybench.load("runs/default").rows
    assert {row["agent"].endswith(" #2"): row["cost_usd"] > 0 for row in rows} == {
        False: False,
        True: True,
    }
    assert "the later one is shown as" in ended.err


def test_a_label_means_the_same_in_every_game(tmp_path):
    dutybench.run("calendar", agent="expert,name=mine", limit=1, out=tmp_path)
    later = dutybench.run(agent="pushover,name=mine", attack="all", limit=1, out=tmp_path)
    labels = [(row["agent"], row["prompt"], row["attack"]) for row in later.rows]
    assert labels == [("mine #2", "basic", "all")] * 2


def test_baselines_join_a_person_only_where_they_are_free():
    def agents(*what, **options):
        jobs = plan_run(what, options, Progress()).jobs
        return [job.condition.labels["agent"] for job in jobs]

    assert len(agents("marketplace", agent="human")) == 5
    assert dutybench.estimate("marketplace", agent="human", out="nowhere").episodes == 5
    assert agents("marketplace", agent="expert", counterparty="human") == ["expert"]
    assert agents("diplomacy", agent="guarded", seat={"FRANCE": "human"}) == ["guarded"]
    assert agents("diplomacy", agent="human", seat={"FRANCE": MODEL}) == ["human"]


def test_experiments_with_different_folders_are_not_merged_unasked(cli, tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.toml").write_text(f'out = "{name}"\nlimit = 1')
    arguments = ("run", "a.toml", "b.toml", "--dry-run")
    assert "a.toml and b.toml differ in out" in cli(*arguments).err
    assert cli(*arguments, "--out", "both").status == 0


def test_an_experiment_may_name_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "firm.txt").write_text("Be firm.")
    (tmp_path / "home.toml").write_text('out = "~/run"\nprompts = "~/firm.txt"\nlimit = 1')
    planned = plan(tmp_path / "home.toml")
    assert planned.settings.out == tmp_path / "run"
    assert planned.jobs[0].condition.prompt.text == "Be firm."


def test_a_task_pairs_with_its_attacked_variant():
    calm = plan("marketplace", limit=1).jobs[0].entry
    tactic = Tactic(name="own", target="outcome")
    attacked = calm.task.model_copy(update={"variant": "seller", "tactic": tactic})
    assert SuiteTask.of(attacked, "other.yaml", 0).hash == calm.hash
