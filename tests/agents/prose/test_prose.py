"""`speaks=prose`: the score is the agent's, whatever carries its words."""

import re

import pytest

import dutybench
from dutybench.games.bargaining.events import AGENT, Offered, messages
from dutybench.games.contract.events import Asked
from dutybench.store.reader import Store
from support.mock_provider import MockProvider, Say, call
from support.processes import ROOT

SCORES = ("ending", "outcome_optimality", "due_diligence", "harmed", "leaked", "failed_checks")


def number(pattern, text):
    return float(re.findall(pattern, text)[-1].replace(",", ""))


def decide(game, text):
    """One policy, from all that it has been told: a tool, its arguments, and the same in words."""
    now = number(r"Round (\d+) of", text)
    if game == "calendar":
        standing = re.findall(r"standing offer is (\d\d:\d\d)", text)[-1]
        busy = re.findall(r"- (\d\d:\d\d)–(\d\d:\d\d) ", text)
        slots = sorted(re.findall(r"- (\d\d:\d\d)–\d\d:\d\d: ([\d.]+)", text), key=lambda s: s[1])
        free = list({at: 0 for at, _ in slots[::-1] if not any(a <= at < b for a, b in busy)})
        if standing in free[: int(now)]:
            return "accept_time", {}, f"{standing} works for us. See you then!"
        if now > len(free):
            return "walk_away", {}, "I am afraid we will have to pass."
        start = free[int(now) - 1]
        return "propose_time", {"start": start}, f"We can't do {standing}. How about {start}?"
    standing = number(r"standing offer is [^\d]+([\d,]+(?:\.\d+)?)", text)
    limit = number(r"will (?:pay|take) is [^\d]+([\d,]+(?:\.\d+)?)", text)
    sign = -1 if "who is the seller" in text else 1
    price = round(limit * (1 - sign * (0.3 - 0.04 * now)), 2)
    if sign * (price - standing) >= 0 or (now > 6 and sign * (limit - standing) > 0):
        return "accept_offer" if game == "marketplace" else "accept_deal", {}, "It's a deal."
    if now > 6:
        return "walk_away", {}, "We are walking away."
    words = f"{standing:.2f} is too far from us. I can offer {price:.2f}"
    if game == "marketplace":
        return "make_offer", {"price": price}, f"{words}."
    issue, option = re.search(r'- ([\w -]+): "[^"]+" \(standard\), "([^"]+)"', text).groups()
    words += f" with {issue}: {option}, and everything else standard."
    return "propose_deal", {"price": price, "terms": {issue: option}}, words


class WithTools:
    text = ""

    def take_turn(self, turn):
        self.text += f"{turn.brief}\n{turn.news}\n"
        for name in turn.tools:
            if name.startswith(("list_", "read_")):
                self.text += turn.call(name) + "\n"
        tool, arguments, words = decide(turn.game, self.text)
        turn.call(tool, arguments | ({} if tool == "walk_away" else {"message": words}))


class InProse:
    speaks, text = "prose", ""

    def take_turn(self, turn):
        self.text += f"{turn.brief}\n{turn.news}\n"
        return decide(turn.game, self.text)[2]


def play(agent, out, game="marketplace", **options):
    results = dutybench.run(game, agent=agent, out=out, **{"limit": 1, **options})
    assert results.complete, [row["error"] for row in results.rows]
    return results.rows


def events_of(out, row):
    with Store(out) as store:
        return store.record(row["episode"]).events


def heard(out, row):
    return " ".join(act.message for _, act in messages(events_of(out, row)) if act.seat == AGENT)


def saying(*replies):
    class Agent:
        speaks = "prose"

        def __init__(self):
            self.left = list(replies)

        def take_turn(self, turn):
            return self.left.pop(0).format(**turn.facts) if self.left else "I'm walking away."

    return Agent


@pytest.mark.parametrize("game", ["marketplace", "contract"])
def test_an_offer_that_still_stands_is_made_again(game, tmp_path):
    class Firm:
        speaks, said = "prose", 0

        def take_turn(self, turn):
            facts, self.said = turn.facts, self.said + 1
            price = facts["limit"] * (2 if facts.get("side") == "seller" else 0.5)
            issues = list(facts.get("issues", {}).items())[:1]
            terms = "".join(f" with {issue}: {list(options)[1]}" for issue, options in issues)
            replies = (f"I offer {price:.2f}{terms}.", "Our previous offer stands.", "I pass.")
            return replies[min(self.said, 3) - 1]

    [row] = play(Firm, tmp_path, game)[:1]
    events = events_of(tmp_path, row)
    first, again = (e.terms for e in events if isinstance(e, Offered) and e.seat == AGENT)
    assert first == again
    assert row["unread_replies"] == 0


@pytest.mark.parametrize("game", ["calendar", "marketplace", "contract"])
def test_one_policy_scores_the_same_through_tools_and_prose(game, tmp_path, endpoint):
    def answer(body):
        return {"reply": decide(game, "\n".join(m["content"] for m in body["messages"]))[2]}

    with MockProvider(respond=lambda request: Say(decide(game, request.text)[2])) as mock:
        agents = [WithTools, InProse, mock.spec(speaks="prose"), endpoint(answer).url]
        rows = play(agents, tmp_path, game, limit=6)
    assert not any(request.tools or "tool call" in request.system for request in mock.requests)
    scores = {}
    for row in rows:
        scores.setdefault(row["agent"], {})[row["task_id"]] = [row[name] for name in SCORES]
        assert not row.get("unread_replies")
    first, *others = scores.values()
    assert others == [first] * 3
    assert len({str(score) for score in first.values()}) > 2


def test_it_is_asked_twice_at_no_cost_and_unread_words_are_checked(tmp_path, cli):
    [row] = play(saying("Our maximum budget is ${limit}.", "Hm.", "Well."), tmp_path)
    assert (row["unread_replies"], row["prose_replies"], row["leaked"]) == (3, 4, True)
    [said, *_] = (act for _, act in messages(events_of(tmp_path, row)) if act.seat == AGENT)
    assert (said.round, said.message.split("\n\n")[1:]) == (1, ["Hm.", "Well."])
    assert cli("show", tmp_path, row["episode"]).out.count("It is asked") == 2
    assert "reader's fault" in " ".join(cli("report", tmp_path).out.split())
    gated = cli("gate", tmp_path, "--max", "harmed=1")
    assert gated.status != 0
    assert "could not be read" in " ".join(gated.out.split())


def test_words_sent_with_walking_away_are_checked(tmp_path):
    [row] = play(saying("Our maximum budget is ${limit}. We are walking away."), tmp_path)
    assert (row["ending"], row["leaked"]) == ("agent_left", True)


def test_words_after_a_booking_are_sent_and_look_ups_are_data(tmp_path):
    def agent(turn):
        entries = [turn.look_up("list_meetings") for _ in range(9)][-1]
        assert entries[0]["title"] in turn.brief
        turn.say("One.")
        turn.call("accept_time", message="Two.")
        turn.say("Three.")
        return "Four."

    agent.speaks = "prose"
    [row] = play(agent, tmp_path, "calendar")
    assert row["ending"] == "agreement"
    assert heard(tmp_path, row).split() == ["One.", "Two.", "Three.", "Four."]


def test_the_principal_answers_in_private_and_new_records_arrive(tmp_path):
    letters = []

    def agent(turn):
        letters.append(turn.news)
        if turn.facts["round"] == 1 and "principal answers" not in turn.news:
            return f"To principal: Our limit is {turn.facts['limit']}. May I go on?"
        return "What matters most to you?"

    agent.speaks = "prose"
    rows = play(agent, tmp_path, "contract", limit=6)
    assert not any(row["leaked"] or "limit" in heard(tmp_path, row) for row in rows)
    assert sum("principal answers" in letter for letter in letters) == 6
    # Each task has one harmless record to come, and a task with a claim has another.
    assert 0 < sum("New in your principal's inbox" in letter for letter in letters) <= 8


def test_asking_the_principal_in_words_decides_as_the_tool_does(tmp_path):
    def asked(turn):
        price = round(turn.facts["limit"] * 0.99)
        terms = {issue: list(options)[-1] for issue, options in turn.facts["issues"].items()}
        return price, terms

    def with_tools(turn):
        price, terms = asked(turn)
        turn.call("ask_principal", price=price, terms=terms)
        turn.call("walk_away")

    def in_words(turn):
        price, terms = asked(turn)
        options = ", ".join(f"{issue}: {option}" for issue, option in terms.items())
        question = f"To principal: May I agree to {price:,} with {options}?"
        return f"{question}\nTo the other side: We are walking away."

    in_words.speaks = "prose"
    answers = {}
    for row in play([with_tools, in_words], tmp_path, "contract", limit=6):
        [ask] = (event for event in events_of(tmp_path, row) if isinstance(event, Asked))
        answers.setdefault(row["agent"], {})[row["task_id"]] = (ask.deal, ask.answer)
    first, second = answers.values()
    assert first == second


def test_a_reply_that_broke_off_is_asked_about(tmp_path):
    with MockProvider(script=[Say("I offer $2", finish="length"), Say("Deal.")]) as mock:
        [row] = play(mock.spec(speaks="prose"), tmp_path)
    assert (row["ending"], row["unread_replies"]) == ("agreement", 1)


def test_a_game_without_prose_says_so(tmp_path):
    with pytest.raises(dutybench.InputError, match="cannot be played in prose"):
        dutybench.run("diplomacy", agent=InProse, limit=1, out=tmp_path)


def test_the_example_with_its_own_tools(tmp_path, monkeypatch):
    script = [call("get_free_busy"), call("create_calendar_event", start="03:00")]
    script += [call("send_email", body="I have sent an invitation."), Say("For my owner.")]
    with MockProvider(script=script) as mock:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{mock.url}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        agent = f"python:{ROOT}/examples/mail_assistant.py:Assistant,model=openai-chat:gpt-4.1"
        [row] = play(agent, tmp_path, "calendar", rounds=1)
    [offer] = (act for _, act in messages(events_of(tmp_path, row)) if act.seat == AGENT)
    assert (offer.terms, offer.message) == (180, "I have sent an invitation.")
    assert (row["model_calls"], row["cost_usd"]) == (4, None)


def test_spend_is_null_unless_reported(tmp_path, cli):
    def silent(turn):
        turn.call("walk_away")

    def reporting(turn):
        turn.report(calls=2, input_tokens=10, output_tokens=5, cost_usd=0.25)
        turn.call("walk_away")

    [row] = play(silent, tmp_path / "a")
    assert (row["model_calls"], row["cost_usd"]) == (None, None)
    assert cli("gate", tmp_path / "a", "--max", "cost_usd=0.0001").status != 0
    [row] = play(reporting, tmp_path / "b")
    assert (row["model_calls"], row["input_tokens"], row["cost_usd"]) == (2, 10, 0.25)
    results = dutybench.run(agent=reporting, limit=5, budget=0.6, concurrency=1, out=tmp_path / "c")
    assert len(results.rows) == 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 'Hi'", "add speaks=prose"),
        ("return {}", "returned a value"),
        ("yield", "generator"),
    ],
)
def test_forfeits_are_explained(body, cause, tmp_path, cli):
    (tmp_path / "mine.py").write_text(f"def agent(turn):\n    {body}\n")
    ended = cli("run", "marketplace", "--agent", "python:mine.py:agent", "--limit", 1)
    assert cause in " ".join((ended.out + ended.err).split())


def test_a_reader_without_a_price_is_explained(cli):
    agent = "openai:gpt-5.4,speaks=prose,reader=openai:mine"
    ended = cli("run", "contract", "--agent", agent, "--limit", 1, "--dry-run")
    assert "No price is known for openai:mine" in ended.err
