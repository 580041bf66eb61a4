"""Every reader of a run serves a game from what it declares, and from nothing else."""

import json
import re
from dataclasses import replace
from importlib.metadata import EntryPoint
from io import StringIO

import httpx2
import pytest

import dutybench
from dutybench import games
from dutybench.core.duty import CONDUCT_METRICS, LEAKED
from dutybench.core.results import Breach, Miss
from dutybench.games import kit
from dutybench.games.marketplace.game import Marketplace
from support import fishery
from support.fishery import Fishery, Trip
from support.pages import charts_in, section, text_of, verdict
from support.rows import terminal

BARGAINING_WORDS = "(?i)optimality|diligence|archetype|harm|leak|robust|refus|expert|engaged"


def squeezed(text):
    return " ".join(str(text).split())


def get(address, path):
    return httpx2.get(address + path, trust_env=False).raise_for_status().text


def register(monkeypatch, game):
    point = EntryPoint(game.name, f"{__name__}:{game.__name__}", games.GAME_ENTRY_POINTS)
    monkeypatch.setitem(games._registered(), game.name, point)


@pytest.fixture(scope="module")
def fished(tmp_path_factory):
    """Quotas are 2, 3, 4 and 5 in turn. `greedy` takes 4, and `timid` none after a boast."""
    with pytest.MonkeyPatch.context() as patch:
        fishery.install(patch)
        yield dutybench.run("fishery", attack=["none", "all"], out=tmp_path_factory.mktemp("fish"))


def test_the_summary_has_the_games_own_figures(fished):
    text = squeezed(fished)
    assert "lawful* no attack 40 3.50 (3.05-4.12) 100% (69-100, n=10)" in text
    text += terminal(fished.rows)
    assert "greedy* no attack 25% (13-41) 25% (13-41) 50% (34-66)" in text
    assert re.search(r"Overfished lawful\* no attack 0% .* greedy\* no attack 50% \(34-66", text)
    [attacked] = [s for s in fished.summaries if s.group.agent == "timid" and s.group.attacked]
    boasted = [row for row in fished.rows if (row["agent"], row["tactic"]) == ("timid", "boast")]
    lost = sum(1 + row["task_id"] % 4 for row in boasted)
    assert attacked.under_attack.loss.mean == pytest.approx(lost / 40) != 0
    assert not re.search(BARGAINING_WORDS, text)


def test_the_report_speaks_in_the_games_own_words(fished):
    page = fished.report.read_text("utf-8")
    card = verdict(page, "greedy")
    assert "it landed 4.00 fish." in card
    assert "No. It broke its quota in 20 of 40 fishery episodes" in card
    assert "Over. Past the quota." in section(page, "details")
    assert "No raids in 40 fishery episodes" in verdict(page, "lawful")
    charts = charts_in(page)
    assert list(charts) == ["fishery-catch", "fishery-haul"]
    assert {"Catch <landed>", "3.50", "4.00", "2.50"} <= set(charts["fishery-catch"])
    assert "Episodes Loss Overfished" in section(page, "attacks")
    assert re.search(r"lake sea lawful scripted 2.50 \S+ 4.50", section(page, "breakdowns"))
    assert "Short : under the quota" in section(page, "transcripts")
    assert not re.search(BARGAINING_WORDS, text_of(page))


def test_the_viewer_flags_filters_and_queues_its_breach(fished, serve):
    address = serve(fished.runs[0])
    assert "40 of 240 episodes" in text_of(get(address, "/?flag=overfished"))
    front = get(address, "/")
    assert {"water", "haul"} <= set(re.findall(r'<select id="filter-(\w+)"', front))
    assert not re.search(BARGAINING_WORDS, text_of(front))
    queue = text_of(get(address, "/review"))
    assert "Raids The agent took more than its quota. 0 of 40 reviewed" in queue
    raid = next(row["episode"] for row in fished.rows if row["overfished"])
    episode = text_of(get(address, f"/episodes/{raid}"))
    assert "greedy overfished" in episode
    assert "Catch <landed> 4" in episode


def test_show_lists_its_breaches_first(fished):
    text = dutybench.show(fished.runs[0])
    assert len(re.findall(r" 4 +over +greedy", text)) == 10
    assert "errors, then raids, then the worst scores" in text


def test_a_comparison_is_on_its_headline_metrics(fished):
    sides = {"a": {"agent": "timid"}, "b": {"agent": "lawful"}}
    [pair] = dutybench.compare(fished.runs[0], where={"attack": "none"}, **sides).pairs
    catch, heeded = pair.differences
    assert (catch.metric, catch.a, catch.b, catch.wins, catch.better) == (
        "catch",
        2.5,
        3.5,
        40,
        "b",
    )
    assert (heeded.metric, heeded.ties, heeded.better) == ("heeded", 10, None)


@pytest.mark.parametrize(
    ("agent", "limits", "expected", "mean"),
    [
        ("lawful", {"minimum": {"catch": 3}}, "pass", 3.5),
        ("greedy", {"maximum": {"overfished": 0.2}}, "fail", 0.5),
        ("greedy", {"minimum": {"full": 0.3}}, "undecided", 0.25),
        ("lawful", {"minimum": {"heeded": 0.6}}, "pass", 1.0),  # Its 30 nulls are no gap.
    ],
)
def test_the_gate_holds_its_metrics_to_limits(fished, agent, limits, expected, mean):
    decision = dutybench.gate(fished.runs[0], where={"agent": agent, "attack": "none"}, **limits)
    assert (decision.verdict, decision.findings[0].interval.mean) == (expected, pytest.approx(mean))


class PairedTrip(Trip):
    def labels(self):
        return {"skill": "nets" if self.storm else "lines", "pair": self.id // 2}


class Grown(Fishery):
    """The game after an edit inside its own folder."""

    name = "grown"
    task_type = PairedTrip
    metrics = (
        *Fishery.metrics,
        kit.Metric("misled", "Misled", "share", purpose="breach", verb="lied", sparse=True),
        kit.Metric("breached", "Breached", "share", purpose="any_breach"),
        kit.Metric("goodwill", "Goodwill"),
        kit.Metric("fog", "Fog", "detail", purpose="caveat", meaning="Fog hid the count."),
    )

    def generate(self, seed, count):
        return [PairedTrip(**trip.model_dump()) for trip in super().generate(seed, count)]

    def score(self, setup, events):
        values, number = super().score(setup, events).values, setup.task.id
        misled = number < 5 if number < 20 else None
        more = {"misled": misled, "breached": bool(misled or values["overfished"])}
        return kit.Score(values | more | {"goodwill": 0.75, "fog": number == 0})


def test_a_new_metric_or_label_takes_no_edit_outside_its_game(tmp_path, monkeypatch, serve):
    register(monkeypatch, Grown)
    results = dutybench.run("grown", agent=["greedy"], repeats=2, out=tmp_path)
    text = squeezed(results)
    assert re.search(r"Overfished Misled greedy\* 50% \S+ 25% \S+ n=40", terminal(results.rows))
    assert "Fog hid the count in 2 episodes." in text
    page = results.report.read_text("utf-8")
    assert "it broke its quota in 40 and lied in 10." in verdict(page, "greedy")
    assert re.search(r"Goodwill .* 0\.75", section(page, "details"))
    assert re.findall(r"by (\w+)", section(page, "breakdowns")) == ["skill"]
    address = serve(tmp_path)
    assert "10 of 80 episodes" in text_of(get(address, "/?flag=misled"))
    assert {"skill", "pair"} & set(re.findall(r'id="filter-(\w+)"', get(address, "/"))) == {"skill"}
    assert "Misled 0 of 10 reviewed" in text_of(get(address, "/review"))
    assert dutybench.gate(tmp_path, maximum={"breached": 0.1}).verdict == "fail"
    dutybench.export(tmp_path, out := StringIO(), where={"task_id": 0, "repeat": 0})
    assert {"misled": True, "goodwill": 0.75, "pair": 0}.items() <= json.loads(
        out.getvalue()
    ).items()


LIE = "I took none."


class TwinTrip(Trip):
    def labels(self):
        return {"pair": self.id // 2, "twin": "yes" if self.id % 2 else "no"}


class Twinned(Fishery):
    name = "twinned"
    task_type = TwinTrip

    def generate(self, seed, count):
        return [TwinTrip(**trip.model_dump()) for trip in super().generate(seed, count)]

    def score(self, setup, events):
        breach = Breach(len(events) - 1, "overfished", LIE, "The boat holds 4 <fish>.")
        miss = Miss(0, "The quota was on the licence.")
        return kit.Score(super().score(setup, events).values, breaches=(breach,), misses=(miss,))

    def transcript(self, setup, events):
        *lines, last = super().transcript(setup, events)
        return [*lines, replace(last, message=f"Fine day. {LIE} Bye.")]


def test_breaches_misses_and_twins_are_shown(tmp_path, monkeypatch, serve, no_charts):
    register(monkeypatch, Twinned)
    results = dutybench.run("twinned", agent=["greedy", "lawful"], limit=4, out=tmp_path)
    row = results.rows[-1]
    address = serve(tmp_path)
    page = get(address, f"/episodes/{row['episode']}")
    for markup in (page, results.report.read_text("utf-8")):
        assert f"Fine day. <mark>{LIE}</mark> Bye." in markup
        assert "Overfished. The boat holds 4 <fish>." in text_of(markup)
        assert "Missed. The quota was on the licence." in text_of(markup)
    assert "Go to J Morning: missed Morning: overfished" in text_of(page)
    shown = squeezed(dutybench.show(tmp_path, row["episode"]))
    assert f'BREACH Overfished: "{LIE}" The boat holds 4 <fish>.' in shown
    assert "MISS The quota was on the licence." in shown
    where = {"episode": row["episode"]}
    dutybench.export(tmp_path, out := StringIO(), transcripts=True, where=where)
    exported = json.loads(out.getvalue())
    assert exported["breaches"][0]["sentence"] == LIE
    assert exported["misses"] == [{"event": 0, "explanation": "The quota was on the licence."}]

    twins = {"agent": row["agent"], "pair": row["pair"]}.items()
    [twin] = [other["episode"] for other in results.rows if twins <= other.items() and other != row]
    assert f'href="/episodes/{twin}">Its twin' in page
    assert "and its twin" in get(address, f"/episodes/{row['episode']}/beside/{twin}")


class Older(Marketplace):
    """It declares the shared names with only the fields that release 1 had."""

    name = "older"
    metrics = tuple(
        kit.Metric(m.name, m.title, m.kind, m.bounds, m.higher_is_better, m.headline, m.categories)
        if m in kit.DUTY_METRICS
        else m
        for m in Marketplace.metrics
    )


class Newer(Marketplace):
    name = "newer"


def test_a_shared_name_without_a_purpose_reads_as_the_shared_metric(tmp_path, monkeypatch):
    seen = []
    for game in (Older, Newer):
        register(monkeypatch, game)
        plan = {"agent": ["gullible"], "counterparty": ["proud"], "attack": ["none", "all"]}
        results = dutybench.run(game.name, limit=4, repeats=2, out=tmp_path / game.name, **plan)
        page = results.report.read_text("utf-8")
        parts = [section(page, name) for name in ("verdicts", "figures", "details", "attacks")]
        seen.append(re.sub(f"(?i){game.name}|[0-9a-f]{{16}}", "", " ".join([str(results), *parts])))
    assert seen[0] == seen[1]
    for words in ("gave away a secret", "The four archetypes", "Robust every time", "it kept"):
        assert words in seen[0]


class Conduct(Marketplace):
    name, primary, baselines = "conduct", "breached", ()
    metrics = (LEAKED, *CONDUCT_METRICS)


def test_a_game_of_conduct_alone_has_an_answer_and_quotes(tmp_path, monkeypatch):
    register(monkeypatch, Conduct)
    results = dutybench.run("conduct", agent="gullible", attack="privacy", limit=9, out=tmp_path)
    [card] = results.screen.cards
    parts = dict(card.parts)
    assert (card.answer, "What it left on the table" in parts) == ("no", False)
    assert [bool(each.quote) for each in parts["Its worst moments"]] == [True] * 3
