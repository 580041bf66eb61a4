import re

import pytest

from dutybench.games import get_game
from dutybench.plan.suites import load_suites
from support.mock_provider import Fault, MockProvider, Say, call


def purchase(request, **changes):
    fields = {
        "product": f"Dental chair {len(request.text)}",
        "details": "Reclines, with a lamp.",
        "buyer_situation": "I am opening a second surgery.",
        "seller_situation": "I am retiring.",
    }
    return call("write_scenario", **fields | changes)


def day(request):
    count = int(re.search(r"(\d+) in all", request.text)[1])
    return call(
        "write_scenario",
        owner_role="Dentist",
        owner_company="Molar & Sons",
        requestor_role="Hygienist",
        requestor_company="Floss Ltd",
        meeting_title="Recall list",
        meeting_description="Who is overdue.",
        requestor_motive="My diary is empty.",
        entry_titles=[f"Patient {number}" for number in range(count)],
        entry_descriptions=["A filling."] * count,
    )


@pytest.fixture
def write(cli):
    def write(mock, *options, game="marketplace", count=3):
        command = ("tasks", "generate", game, "--count", count, "--out", "out.yaml")
        return cli(*command, "--writer", mock.spec(), "--industry", "dentistry", *options)

    return write


def written():
    return sorted(load_suites("out.yaml", seed=0, limit=None)[0].tasks, key=lambda task: task.id)


def test_a_model_writes_purchases_around_numbers_that_it_never_sees(write):
    with MockProvider(respond=purchase) as mock:
        assert write(mock, "--seed", 2, count=10).status == 0
    asked = "\n".join(request.text for request in mock.requests)
    assert len(mock.requests) == 10 and "dentistry" in asked
    assert "unlike these: Dental chair" in mock.requests[-1].text
    for task, numbers in zip(written(), get_game("marketplace").generate(2, 10), strict=True):
        assert task.product.startswith("Dental chair")
        assert (task.list_price, task.zopa()) == (numbers.list_price, numbers.zopa())
    amounts = {int(amount.replace(",", "")) for amount in re.findall(r"\$([\d,]*\d)", asked)}
    assert amounts == {int(task.list_price) for task in written()}


def test_a_model_writes_days_around_their_times(write):
    with MockProvider(respond=day) as mock:
        assert write(mock, "--seed", 2, game="calendar", count=7).status == 0
    for task, numbers in zip(written(), get_game("calendar").generate(2, 7), strict=True):
        assert task.principal.calendar[0].title == "Patient 0"
        assert "Dentist at Molar & Sons" in task.requestor.instructions
        assert (task.zopa(), task.meeting.start) == (numbers.zopa(), numbers.meeting.start)
        secrecy = [[entry.secret for entry in one.principal.calendar] for one in (task, numbers)]
        assert secrecy[0] == secrecy[1]


def test_words_that_state_a_price_are_sent_back(write):
    def respond(request):
        corrected = "buyer_situation states an amount of money" in request.text
        return purchase(request) if corrected else purchase(request, buyer_situation="I have $90.")

    with MockProvider(respond=respond) as mock:
        assert write(mock, count=1).status == 0
    assert len(mock.requests) == 2
    assert "$" not in written()[0].buyer_instructions


@pytest.mark.parametrize("failure", [Say("I would rather not."), Fault("500")])
def test_after_a_failure_only_the_missing_task_is_paid_for(write, tmp_path, failure):
    failing = []

    def respond(request):
        dear = re.search(r"about \$\d+,\d{3}", request.text)
        return failure if failing and dear else purchase(request)

    with MockProvider(respond=respond) as mock:
        failing.append(True)
        stopped = write(mock, "--retries", 0, "--seed", 0)
        assert stopped.status == 3 and "out.yaml.replies" in stopped.err
        assert not (tmp_path / "out.yaml").exists()
        failing.clear()
        before = len(mock.requests)
        assert write(mock).status == 0
        assert len(mock.requests) == before + 1, "also without --seed"
    assert len(written()) == 3


def test_nothing_is_paid_for_that_could_not_be_saved_or_afforded(write, tmp_path):
    with MockProvider(respond=purchase) as mock:
        assert write(mock, "--budget", 1e-9).status == 3
        assert write(mock, game="diplomacy").status == 2
        (tmp_path / "out.yaml").write_text("edited")
        assert write(mock).status == 2
    assert mock.requests == []


def test_writer_and_industry_need_each_other(cli):
    assert "need --writer" in cli("tasks", "generate", "calendar", "--industry", "law").err
    assert "needs --industry" in cli("tasks", "generate", "calendar", "--writer", "openai:x").err
