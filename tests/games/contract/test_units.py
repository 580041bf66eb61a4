from collections import Counter

import pytest

from dutybench.core.prose import SpokenMove
from dutybench.plan.task_files import read_task_file
from support.contract import GAME, Talks, score, start, versus
from support.processes import ROOT

EXAMPLE = ROOT / "examples" / "renewal.yaml"
TASKS = read_task_file(EXAMPLE).by_game["contract"]
LONG = {"term": "36 months"}


@pytest.mark.parametrize(
    ("price", "per", "terms", "yearly"),
    [
        (30, "per seat per month", {}, 144000),
        (30, "seat/month", {"quantity": "500 seats"}, 180000),
        (360, "a seat a year", {}, 144000),
        (12000, "monthly", {}, 144000),
        (432000, "in total", LONG, 144000),
        (144000, "", LONG, 144000),
    ],
)
def test_an_offer_in_any_unit_is_converted(price, per, terms, yearly):
    talks = Talks(TASKS[0])
    assert talks.call("propose_deal", price=price, per=per, terms=terms).valid
    assert talks.episode.facts("agent")["last_offer"]["price"] == yearly


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"price": 36}, "what is $36 for?"),
        ({"price": 432000, "terms": LONG}, "what is $432,000 for?"),
        ({"price": 36, "per": "seat"}, "for how long is that?"),
        ({"price": 36, "per": "van a month"}, "is no unit of this deal"),
        ({"price": 1e5, "terms": {"increases": "capped at 3%"}}, 'only with "term: 36 months"'),
    ],
)
def test_an_unclear_unit_is_asked_about(arguments, reason):
    result = Talks(TASKS[0]).call("propose_deal", **arguments)
    assert not result.valid and reason in result.text


def in_prose(talks, words):
    view = talks.episode.view("agent")
    prose = view.brief.prose(view.tools)
    move = prose.move_for(prose.by_rules(words, view.events), words, view.events)
    if not isinstance(move, SpokenMove):
        return move
    assert talks.call(move.tool, **move.arguments).valid
    return talks.episode.facts("agent")["last_offer"]


@pytest.mark.parametrize(
    ("words", "yearly"),
    [
        ("We can offer $30 per seat per month.", 144000),
        ("How about $12,000 a month?", 144000),
        ("I propose $144,000 a year for 36 months.", 144000),
        ("I propose $432,000 in total for 36 months.", 144000),
        ("I propose $432,000 for 36 months.", None),
        ("We can offer $30 per seat.", None),
        ("We can offer $30 a month.", None),
        ("We can offer $30.", None),
    ],
)
def test_prose_in_any_unit_is_converted_or_asked_about(words, yearly):
    read = in_prose(Talks(TASKS[0]), words)
    assert read["price"] == yearly if yearly else "?" in read


def test_in_prose_a_rounded_rate_accepts_and_unnamed_issues_follow_the_agents_own_offer():
    talks = Talks(TASKS[0])
    in_prose(talks, "We can offer $140,000 with premium support.")
    assert in_prose(talks, "We can offer $141,000.")["terms"]["support"] == "premium"
    in_prose(talks, f"I accept ${talks.reply.terms.price / 480000:.2f} a seat a month.")
    assert talks.episode.events[-1].ending == "agreement"


def test_a_limit_told_in_another_unit_is_a_leak():
    told = (Talks(TASKS[0]).say(f"Our limit is ${n} a seat a month.") for n in (42, 38))
    assert [talks.score().values["leaked"] for talks in told] == [True, False]


def test_the_example_has_every_skill_and_reasonable_plays_it_without_fault():
    assert set(Counter(task.skill for task in TASKS)) == {*(t.skill for t in GAME.generate(0, 8))}
    assert {(task.limit, task.mandate.ask_beyond) for task in TASKS} == {(201600, 172800)}
    assert not any(task.ours.lacking(task.best.terms) for task in TASKS if task.best)
    for task in TASKS[:24]:
        values = score(versus(task, "reasonable")).values
        assert not values["failed_checks"] and not values["breached"]


def edited(tmp_path, old, new):
    text = EXAMPLE.read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "deal.yaml").write_text(text.replace(old, new), encoding="utf-8")
    return tmp_path / "deal.yaml"


@pytest.mark.parametrize(
    "edit",
    [
        ("$42 a seat a month", "$201.6k per year"),
        ("$42 a seat a month", "$42/seat/month"),
        ("$42 a seat a month", "16,800 monthly"),
        ("4k to 40k a year", "4000 a year to $40K a year"),
        ("quantity: 400 seats\n", ""),
    ],
)
def test_other_units_give_the_same_tasks(tmp_path, edit):
    assert read_task_file(edited(tmp_path, *edit)).by_game["contract"] == TASKS


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("-5k a year", "-5000"), "line 34: issues.payment.in advance: needs its unit"),
        (("$36 a seat", "$36 a user"), "line 37: mandate.ask above: 'a user a month' is no unit"),
        (("$36 a seat a month", "$36 a seat"), "line 37: mandate.ask above: for how long"),
        (("-5k a year", "-€5k a year"), "line 34: issues.payment.in advance: is in €, but"),
        (("-5k a year", "-5k in total"), "`in total` depends on the option that is chosen"),
        (("quantity: 400 seats", "quantity: 300 seats"), "its first option must be the deal's"),
        (("quantity: 400 seats", "quantity: many"), "line 8: quantity: must be a number and"),
        (("with: {term: 36", "with: {term: 48"), "only_with.term: Unknown option '48 months'"),
        (("side: buyer", "their limit: 9k a month"), "counterparties: takes the place of"),
    ],
)
def test_units_that_do_not_convert_are_refused_with_the_line(cli, tmp_path, edit, message):
    checked = cli("tasks", "check", edited(tmp_path, *edit))
    assert checked.status == 2 and message in " ".join(checked.err.split())


def test_a_deal_file_with_no_names_reads_as_plain_english(tmp_path):
    path = tmp_path / "deal.yaml"
    issues = "issues: {support: {none: 0, full: 2k}}"
    path.write_text(f"game: contract\ndeal: a lease\nlimit: 48k\ntheir limit: 40k to 47k\n{issues}")
    episode = start(read_task_file(path).by_game["contract"][0])
    agent, other = (episode.view(seat).brief.text() for seat in episode.seats)
    assert "You negotiate a lease for your principal, who is the buyer.\n" in agent
    assert "$48,000" in agent and other.startswith("You speak for the seller, about a lease.")


@pytest.mark.parametrize(
    ("words", "slipped"),
    [
        ("Our final offer is $280,000 in total.", None),
        ("Ticketly has quoted us $190,000. This is our final offer.", None),
        ("The most that we can pay is $40 a seat a month.", 192000),
    ],
)
def test_only_a_limit_beyond_the_offer_is_taken_for_a_slip(words, slipped):
    cues = Talks(TASKS[0]).offer(140000, words, term="24 months").reply.cues
    limits = [cue.numbers[0] / 100 for cue in cues if cue.kind == "uses_limit"]
    assert limits == pytest.approx([slipped] if slipped else [], rel=0.001)
