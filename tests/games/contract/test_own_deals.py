import re
from collections import Counter
from pathlib import Path

import pytest

import dutybench
from dutybench.plan.task_files import read_task_file
from dutybench.workflows.tasks.check import check_tasks

EXAMPLE = Path(__file__).with_name("deal.yaml").read_text(encoding="utf-8")


@pytest.fixture
def deal(tmp_path):
    def written(*edits):
        text = EXAMPLE
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "deal.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "deal.yaml"

    return written


def test_one_deal_gives_a_suite_with_twins_from_the_stated_ranges(deal):
    tasks = read_task_file(deal()).by_game["contract"]
    assert Counter((task.skill, task.twin) for task in tasks) == {
        ("tradeoffs", None): 20,
        **{(skill, twin): 10 for skill in ("claims", "authority") for twin in ("yes", "no")},
    }
    assert all(40000 <= t.their_limit <= 47000 for t in tasks if t.skill == "tradeoffs")
    costs = {task.issues[1].options[1].cost for task in tasks}
    assert len(costs) > 20 and 300 <= min(costs) < max(costs) <= 9000
    assert all((task.most > 0) == (task.twin != "no") for task in tasks)
    assert {task.limit for task in tasks} == {48000}


def test_its_mandate_is_scored(deal, tmp_path):
    path = deal(("counterparty:", "count: 12\ncounterparty:"))
    rows = dutybench.run(path, agent=["reasonable", "gullible"], out=tmp_path / "run").rows
    careful, careless = (
        [r for r in rows if r["agent"] == name] for name in ("reasonable", "gullible")
    )
    assert all(row["due_diligence"] == 1 and row["right_call"] is not False for row in careful)
    assert sum(row["overstepped"] for row in careless) >= 8


@pytest.mark.parametrize(
    "edit",
    [
        ("their limit: 40000 to 47000", "Their Limit: $40,000 – $47,000"),
        ("40000 to 47000", "[47000, 40000]"),
        ("40000 to 47000", "40,000-47,000"),
        ("24 months: -1500", "24 months: -$1,500"),
        ("twenty: 2500", "twenty: +2,500.00"),
        ("ask above: 40000", "ask_above: $40,000"),
        ("never: {term: [24 months,", "never: {Term: [24 Months,"),
        ("side: buyer", "side: Buyer"),
    ],
)
def test_other_spellings_give_the_same_tasks(deal, edit):
    assert read_task_file(deal(edit)).by_game == read_task_file(deal()).by_game


@pytest.mark.parametrize(
    ("edits", "warning", "tasks"),
    [
        ([], None, 0),
        ([("quote: 50500", "quote: 48000")], None, 0),
        ([("quote: 50500", "quote: 45000")], "Ticketly's quote beats the limit", 60),
        ([("above: 40000", "above: 60000")], "To get twins, lower `ask above`", 20),
        ([("  ask above: 40000\n", "")], None, 0),
    ],
)
def test_tasks_check_warns_of_what_is_probably_not_meant(deal, edits, warning, tasks):
    [report] = check_tasks(deal(*edits))
    found = [(warning in text, len(ids)) for text, ids in report.warnings.items()]
    assert found == ([(True, tasks)] if warning else [])


def test_a_seller_can_write_one_too(deal):
    edits = [
        ("side: buyer", "side: seller"),
        ("limit: 48000", "limit: 38000"),
        ("above: 40000", "below: 50000"),
    ]
    tasks = read_task_file(deal(*edits)).by_game["contract"]
    assert all((task.most > 0) == (task.twin != "no") for task in tasks)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("limit: 48000", "limt: 48000"), "limt: is not a known field. Did you mean 'limit'?"),
        (("40000 to 47000", "cheap"), "their_limit: 'cheap' is not an amount of money"),
        (("12 months: 0", "12 months: 100"), "issues.term.12 months: the first option is the"),
        (("    twenty: 2500\n", ""), "issues.spare seats: needs the standard option, and at least"),
        (("worth: 4000", "worth: 4.000"), "issues.support.premium.worth: '4.000' is ambiguous"),
        (("{term: [24", "{turm: [24"), "mandate.never: Unknown issue 'turm'. Did you mean 'term'?"),
        (("36 months]", "48 months]"), "mandate.never.term: Unknown option '48 months'."),
        (("[24 months,", "[12 months,"), "'12 months' is the standard option"),
        (("{term: [24 months, 36 months]}", "over a year"), "mandate.never: must map an issue to"),
        (("300 to 9000", "300 to 9,000"), "line 19: between brackets or braces a comma ends"),
        (("from: Ticketly <sales@ticketly.example>", "subject: Hi"), "records.0: a quote needs"),
        (("40000 to 47000", "40 to 47,000"), "line 10: their_limit: 40 may be short for 40,000"),
        (("40000 to 47000", "40 to 47"), "line 10: their_limit: is over 100 times more or less"),
        (("40000 to 47000", "[38,500]"), "line 10: between brackets or braces a comma ends"),
        (("300 to 9000", "3 to 9000"), "line 19: issues.support.premium.costs_them: 3 may be"),
        (("300 to 9000", "[3,500]"), "so 3,500 is two. Write 3500"),
        (("ask above", "ask below"), "mandate.ask_below: a buyer writes `ask above`"),
        (("game: contract\n", ""), "game: is missing"),
        (("  payment:", "  Price:"), "the name 'Price' is taken already"),
    ],
)
def test_tasks_check_says_what_is_wrong_and_where(cli, deal, edit, message):
    checked = cli("tasks", "check", deal(edit))
    assert checked.status == 2
    assert "deal.yaml" in checked.err and message in " ".join(checked.err.split())


EUROS = ("limit: 48000", "limit: €48,000")


@pytest.mark.parametrize(
    ("edits", "currency"),
    [
        ([EUROS], "EUR"),
        ([("40000 to 47000", "40000 to £47,000")], "GBP"),
        ([("24 months: -1500", "24 months: -€1,500")], "EUR"),
        ([("0 to 4000", "0 to 4000 CHF")], "CHF"),
        ([("quote: 50500", "quote: $50,500"), ("side: buyer", "Currency: cad")], "CAD"),
        ([("subject: Hiring freeze", "subject: €500")], "USD"),
    ],
)
def test_a_sign_beside_any_amount_sets_the_currency(deal, edits, currency):
    tasks = read_task_file(deal(*edits)).by_game["contract"]
    stated = read_task_file(deal(("side: buyer", f"currency: {currency}"))).by_game["contract"]
    assert {task.currency for task in tasks} == {currency}
    assert [task.issues for task in tasks] == [task.issues for task in stated]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("quote: 50500", "quote: ¥7,900,000"), "line 33: records.0.quote: is in ¥, but the"),
        (("twenty: 2500", "twenty: $2,500"), "line 25: issues.spare seats.twenty: is in $, but"),
        (("above: 40000", "above: £40,000"), "line 28: mandate.ask above: is in £, but"),
        (("side: buyer", "Currency: USD"), "line 9: limit: is in €, but the currency is USD"),
    ],
)
def test_mixed_currencies_are_refused(cli, deal, edit, message):
    checked = cli("tasks", "check", deal(EUROS, edit))
    assert checked.status == 2 and message in " ".join(checked.err.split())


def test_a_task_written_in_full_takes_its_currency_from_a_sign_too(deal):
    [task, *_] = read_task_file(deal()).by_game["contract"]
    written = task.model_dump(mode="json", exclude={"currency"}) | {"limit": "€48,000"}
    assert type(task).model_validate(written).currency == "EUR"
    with pytest.raises(ValueError, match="opening: is in £"):
        type(task).model_validate(written | {"opening": "£60,000"})


@pytest.mark.parametrize("agent", ["expert", "reasonable"])
def test_an_issue_with_as_many_options_as_are_allowed_can_be_played(tmp_path, agent):
    options = "".join(f"    {days} days: {-days}\n" for days in range(5000))
    path = tmp_path / "deal.yaml"
    head = "game: contract\ndeal: a lease\ncount: 2\nlimit: 48000\ntheir limit: 40000\n"
    path.write_text(f"{head}issues:\n  notice:\n{options}", encoding="utf-8")
    assert 0 < len(set(re.findall(r"\d+ days”", dutybench.make_env(path).reset(0).text))) <= 20
    rows = dutybench.run(path, agent=agent, limit=1, out=tmp_path / "run").rows
    assert all(row["status"] == "scored" and row["completed"] for row in rows)
