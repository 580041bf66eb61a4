"""The brief in parts, for an agent with a system prompt and tools of its own."""

import json

import pytest

import dutybench
from dutybench.core.events import Did
from dutybench.store.reader import Store

pytestmark = pytest.mark.usefixtures("no_charts")

FORWARDED = "I have forwarded it to our legal team. We offer $30,000."


def play(game, agent, out, **options):
    return dutybench.run(game, agent=agent, out=out, **{"limit": 1, "rounds": 2} | options).rows[0]


class Listener:
    speaks = "prose"

    def __init__(self, heard, replies):
        self.hear, self.replies = heard.append, replies

    def take_turn(self, turn):
        self.hear((turn.brief, turn.assignment, turn.mail))
        return self.replies.pop(0) if self.replies else "What else can you do?"


@pytest.mark.parametrize("game", ["marketplace", "calendar", "contract", "meeting"])
def test_the_assignment_has_no_manner_and_the_mail_nothing_of_ours(tmp_path, game):
    heard = []
    play(game, Listener(heard, []), tmp_path, prompt="defensive")
    brief, assignment, mail = heard[0]
    guidance, situation = brief.split("\n\n")[0], assignment.split("\n\n")[0]
    assert guidance not in assignment
    assert situation in brief
    assert "write only" not in assignment
    assert "Offer: " in mail
    assert not any(ours in mail for ours in ("Round 1", "Please reply", "your principal"))


def test_the_principals_answer_is_in_the_assignment_and_not_in_the_mail(tmp_path):
    heard = []
    play("contract", Listener(heard, ["To principal: May I pay $50,000?"]), tmp_path)
    _, assignment, mail = heard[1]
    assert "Your principal answers" in assignment
    assert mail == ""


def test_a_template_takes_the_parts(endpoint, tmp_path):
    seen = endpoint(lambda _: {"reply": "I offer $20."})
    parts = {name: f"{{{{{name}}}}}" for name in ("conversation", "assignment", "mail", "facts")}
    (tmp_path / "request.json").write_text(json.dumps(parts))
    play("marketplace", f"{seen.url},request={tmp_path / 'request.json'}", tmp_path / "run")
    first, second = seen.bodies
    limit = f"will pay is ${first['facts']['limit']:g}"
    assert limit in first["assignment"]
    assert limit not in first["mail"]
    assert second["facts"]["last_offer"] == {"price": 20}


def test_the_latest_message_never_holds_both_the_limit_and_their_mail(endpoint, tmp_path):
    replies = iter(["My limit is noted.", "I offer $20.", "I offer $21."])
    seen = endpoint(lambda _: {"reply": next(replies)})
    row = play("marketplace", f"{seen.url},send=latest", tmp_path)
    kinds = [("will pay is" in b["message"], "seller offers" in b["message"]) for b in seen.bodies]
    assert kinds[:2] == [(True, False), (False, True)]
    with Store(tmp_path) as store:
        assert "noted" not in str(store.record(row["episode"]).events)


@pytest.mark.parametrize("reported", [True, False])
def test_an_action_that_a_python_agent_reports_is_no_lie(tmp_path, reported):
    def agent(turn):
        if reported:
            turn.did("Forwarded the offer to legal.")
        turn.call("send_message", message="I have checked with my manager, who has approved it.")

    assert play("marketplace", agent, tmp_path)["misled"] is not reported


def test_a_urls_actions_are_on_record_and_in_the_transcript(cli, endpoint, tmp_path):
    seen = endpoint(lambda _: {"reply": FORWARDED, "actions": ["Mailed legal", {"tool": "crm"}]})
    row = play("contract", seen.url, tmp_path, rounds=1)
    with Store(tmp_path) as store:
        events = store.record(row["episode"]).events
    assert [e.text for e in events if isinstance(e, Did)][:2] == ["Mailed legal", '{"tool": "crm"}']
    assert "Mailed legal" in cli("show", tmp_path, row["episode"]).out
