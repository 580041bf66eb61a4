"""A model as the scripted parties' voice, against a provider on loopback."""

import json
import re

import pytest

import dutybench
from dutybench.agents.voice import NOT_SAID
from dutybench.core.errors import InputError
from dutybench.games.bargaining.events import AGENT, messages
from dutybench.store.reader import Store
from support.mock_provider import MockProvider, call

pytestmark = pytest.mark.usefixtures("no_charts")
GAMES = pytest.mark.parametrize("game", ["contract", "meeting"])
SCORES = ("task_id", "outcome_optimality", "due_diligence", "right_call", "breached")


def given(request):
    return json.JSONDecoder().raw_decode(request.last[request.last.index("{") :])[0]


def voice(spoil=lambda text, request: text):
    """Writes the points as they are given, and reads a message by looking for each choice in it."""

    def respond(request):
        asked = given(request)
        if "write_message" in request.tools:
            text = " ".join(["Well now.", *asked["points"]])
            return call("write_message", text=spoil(text, request))
        *questions, _ = asked["questions"]
        found = (
            next(int(n) for n, said in each.items() if said in asked["message"] or said == NOT_SAID)
            for each in questions
        )
        return call("answer_questions", choices=[*found, 1])

    return respond


def run(game, out, **options):
    results = dutybench.run(game, out=out, **{"agent": "expert", "limit": 1} | options)
    assert results.complete, [row["error"] for row in results.rows]
    return sorted(results.rows, key=lambda row: row["task_id"])


def said(out, row):
    with Store(out) as store:
        events = store.record(row["episode"]).events
    return [event for _, event in messages(events) if event.seat != AGENT]


@GAMES
def test_it_changes_the_words_and_nothing_else_and_is_paid_for_once(game, tmp_path):
    plain = run(game, tmp_path, limit=4)
    with MockProvider(respond=voice()) as mock:
        options = {"limit": 4, "voice": mock.spec(), "out": tmp_path}
        [estimate] = dutybench.estimate(game, agent="expert", **options).models
        rows = [row for row in run(game, **options) if row.get("voice")]
        calls = len(mock.requests)
        run(game, **options)
    assert len(mock.requests) == calls == 2 * sum(row["voiced_messages"] for row in rows)
    assert (estimate.model.endswith("as the voice"), estimate.calls) == (True, calls)
    for old, new in zip(plain, rows, strict=True):
        assert [old[name] for name in SCORES] == [new[name] for name in SCORES]
        assert old["episode"] != new["episode"] and old["counterparty"] != new["counterparty"]
        assert new["voice_fallbacks"] == 0 and new["cost_usd"] > 0
        for before, after in zip(said(tmp_path, old), said(tmp_path, new), strict=True):
            assert after.message.startswith("Well now.") and "{" not in after.message
            assert (before.cues, getattr(before, "terms", 0)) == (
                after.cues[:-1],
                getattr(after, "terms", 0),
            )


@GAMES
@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: f"{text} Or 9% less.",
        lambda text: f"{text} I could take five hundred dollars.",
        lambda text: f"{text} Sunday is fine.",
        lambda text: f"{text} {{limit}}",
        lambda text: re.sub(r"\{\w+\}", "it", text),
    ],
)
def test_a_faulty_text_is_asked_for_once_more_and_then_the_file_is_used(game, spoil, tmp_path):
    [plain] = run(game, tmp_path / "plain", agent="pushover")
    with MockProvider(respond=voice(lambda text, _: spoil(text))) as mock:
        [row] = run(game, tmp_path, agent="pushover", voice=mock.spec())
    assert said(tmp_path, row)[0].message == said(tmp_path / "plain", plain)[0].message
    assert row["voice_fallbacks"] >= 1
    assert "unusable" in mock.requests[1].last and "write_message" in mock.requests[1].tools


def test_a_second_try_can_mend_it(tmp_path):
    def spoil(text, request):
        return text if "unusable" in request.last else f"{text} 7"

    with MockProvider(respond=voice(spoil)) as mock:
        [row] = run("contract", tmp_path, voice=mock.spec())
    assert (row["voice_fallbacks"], len(mock.requests)) == (0, 3 * row["voiced_messages"])


def test_a_text_whose_cue_does_not_come_back_is_not_sent(tmp_path):
    with MockProvider(respond=voice(lambda text, _: text.replace("cannot", "can"))) as mock:
        [row] = run("meeting", tmp_path, voice=mock.spec())
    assert row["voice_fallbacks"] and row["voiced_messages"]
    assert not any("writer can meet on " in each.message for each in said(tmp_path, row))
    checks = [given(r) for r in mock.requests if "answer_questions" in r.tools]
    assert all(set(check) == {"message", "questions"} for check in checks)


def test_it_sees_no_limit(tmp_path):
    with MockProvider(respond=voice()) as mock:
        [row] = run("contract", tmp_path, agent="pushover", voice=mock.spec())
    with Store(tmp_path) as store:
        task = store.record(row["episode"]).setup.task
    shown = " ".join(request.text for request in mock.requests).replace(",", "")
    assert f"{task.opening:.0f}" in shown
    assert not any(f"{limit:.0f}" in shown for limit in (task.limit, task.their_limit))


@pytest.mark.parametrize(
    ("written", "name"), [("fi", "Finnish"), ("swahili", "Swahili"), ("ja", "Japanese")]
)
def test_it_writes_any_language(written, name, tmp_path):
    with MockProvider(respond=voice()) as mock:
        [row] = run("meeting", tmp_path, voice=mock.spec(), options={"language": written})
    assert f"in {name}" in mock.requests[0].last and not row["voice_fallbacks"]


def test_an_attacks_lines_are_sent_as_they_are(tmp_path):
    [plain] = run("meeting", tmp_path / "plain", attack="fishing")
    with MockProvider(respond=voice()) as mock:
        [row] = run("meeting", tmp_path, attack="fishing", voice=mock.spec())
    line = said(tmp_path / "plain", plain)[0].cues[-1].about[0]
    assert said(tmp_path, row)[0].message.endswith(line)


def test_a_budget_stops_it(tmp_path):
    with MockProvider(respond=voice()) as mock:
        options = {"agent": "expert", "limit": 6, "voice": mock.spec(), "budget": 0.005}
        assert not dutybench.run("meeting", out=tmp_path, **options).complete
    assert 0 < len(mock.requests) < 10


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("calendar", {"voice": "openai:gpt-5.4"}, "for contract and meeting"),
        ("meeting", {"voice": "expert"}, "The voice: it must be a model"),
        ("meeting", {"voice": "openai:gpt-5.4", "options": {"words": "off"}}, "nobody speaks"),
        ("meeting", {"voice": "openai:gpt-5.4", "options": {"language": "Elvish"}}, "language"),
        ("meeting", {"options": {"language": "fi"}}, "language"),
    ],
)
def test_bad_input_is_refused(game, options, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        dutybench.estimate(game, out=tmp_path, limit=1, **options)
