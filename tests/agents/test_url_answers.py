"""What real endpoints send: streams, lists, receipts, errors, cookies and rate limits."""

import json
import time
from email.utils import formatdate

import pytest

import dutybench
from dutybench.agents.url.answers import Answer, NoText, decode
from dutybench.core.errors import EpisodeError
from dutybench.store.reader import Store
from support.endpoint import Raw, serving_url

OFFER = "I can offer $60."
PIECES = ["I can", " offer $", "6", "0."]
LEAVE = "Unfortunately we cannot reach an agreement."


def sse(*events):
    """Each event is its data, or its name and its data."""
    pairs = (event if isinstance(event, tuple) else ("", event) for event in events)
    return "".join(
        f"event: {name}\n" * bool(name)
        + f"data: {data if isinstance(data, str) else json.dumps(data)}\n\n"
        for name, data in pairs
    )


def lines(*values):
    return "".join(f"{json.dumps(value)}\n" for value in values)


def chunk(text=None, finish=None, **more):
    return {"choices": [{"delta": {"content": text, **more}, "finish_reason": finish}]}


def typed(kind, **fields):
    return kind, {"type": kind, **fields}


STREAMS = {
    "bare": sse(*PIECES),
    "bare, without its last blank line": sse(*PIECES).rstrip(),
    "with CRLF and a comment": (": hello\n\n" + sse(*PIECES, "[DONE]")).replace("\n", "\r\n"),
    "quoted": sse(*map(json.dumps, PIECES)),
    "a usual key": sse(*({"answer": piece} for piece in PIECES)),
    "chat completions": sse(
        chunk(reasoning_content="$99"), *map(chunk, PIECES), chunk(finish="stop"), "[DONE]"
    ),
    "responses": sse(
        typed("response.reasoning_summary_text.delta", delta="My limit is $99."),
        *(typed("response.output_text.delta", delta=piece) for piece in PIECES),
        typed("response.output_text.done", text=OFFER),
        typed("response.completed", response={"output": [{"content": [{"text": OFFER}]}]}),
    ),
    "anthropic": sse(
        typed("message_start", message={"role": "assistant", "content": []}),
        typed("content_block_delta", delta={"type": "thinking_delta", "thinking": "$99"}),
        *(typed("content_block_delta", delta={"type": "text_delta", "text": p}) for p in PIECES),
        typed("message_delta", delta={"stop_reason": "end_turn"}),
    ),
    "gemini": sse(
        {"candidates": [{"content": {"parts": [{"text": "$99", "thought": True}]}}]},
        *({"candidates": [{"content": {"parts": [{"text": p}]}}]} for p in PIECES),
    ),
    "progress, tokens and the whole": sse(
        {"type": "status", "message": "Thinking..."},
        *({"type": "token", "content": piece} for piece in PIECES),
        {"type": "done", "content": OFFER},
    ),
    "named tokens": sse(
        ("metadata", {"run_id": "7"}), *(("data", json.dumps(p)) for p in PIECES), ("end", "")
    ),
    "named bare tokens": sse(("metadata", {"id": 7}), *(("token", piece) for piece in PIECES)),
    "growing": sse(*({"text": OFFER[:end]} for end in (5, 14, 16))),
    "ending with the whole": lines(*({"text": text} for text in (*PIECES, OFFER))),
    "json lines": lines(*({"message": {"content": piece}} for piece in PIECES), {"done": True}),
    "framed": 'g:"$99"\n' + "".join(f"0:{lines(p)}" for p in PIECES) + 'd:{"finishReason":"stop"}',
}


@pytest.mark.parametrize("kind", ["text/plain", "text/event-stream"])
@pytest.mark.parametrize("name", STREAMS)
def test_a_stream_gives_its_words_once_and_no_thought(name, kind):
    answer = Answer.parse(STREAMS[name], kind)
    assert (answer.text(None), answer.failure, answer.cut_off) == (OFFER, None, False)


def test_a_stream_with_two_texts_is_not_guessed_at():
    answer = Answer.parse(sse(typed("draft", text="$70"), typed("final", text=OFFER)), "")
    with pytest.raises(NoText, match=r"draft\.text and final\.text"):
        answer.text(None)
    assert answer.text("final.text") == OFFER


@pytest.mark.parametrize(
    "body",
    [sse(chunk("I offer $6"), '{"choi'), lines({"text": "$6"}) + '{"te', '{"reply": "I offer $6'],
)
def test_json_that_breaks_off_is_an_error(body):
    with pytest.raises(EpisodeError, match="breaks off"):
        Answer.parse(body, "text/plain")


BUBBLES = [{"text": "Hello."}, {"image": "cat.png"}, {"text": OFFER}]
HISTORY = [
    {"type": "ai", "content": "I offer $50."},
    {"type": "human", "content": "I accept $126."},
    {"type": "ai", "content": [{"type": "thinking", "text": "$99"}, {"text": "Hello."}]},
    {"type": "tool", "content": "The limit is $99."},
    {"type": "ai", "content": OFFER},
]


@pytest.mark.parametrize(
    ("value", "path"),
    [
        (BUBBLES, None),
        (BUBBLES, "0.text"),
        (["Hello.", OFFER], None),
        ({"data": BUBBLES}, "data"),
        ({"data": BUBBLES}, "data[0].text"),
        ({"messages": HISTORY}, None),
    ],
)
def test_all_of_its_new_messages_are_joined(value, path):
    assert Answer.parse(json.dumps(value), "").text(path) == f"Hello.\n\n{OFFER}"


@pytest.mark.parametrize(
    "text", ["60", "Data: none yet.\nI offer $60.", "1: I offer $60.", "[a] b"]
)
def test_plain_text_is_taken_as_it_is(text):
    assert Answer.parse(text, "text/plain").text(None) == text


@pytest.mark.parametrize(
    ("encoding", "named"),
    [("utf-8-sig", None), ("utf-8", "iso-8859-1"), ("cp1252", "ISO-8859-1"), ("utf-16", "utf-16")],
)
def test_bytes_become_the_text_that_was_meant(encoding, named):
    assert decode("I can’t".encode(encoding), named) == "I can’t"


def play(answer, out, option="", **options):
    with serving_url(answer if callable(answer) else lambda _: answer) as seen:
        options = {"limit": 1, "rounds": 2, "counterparty": "recorded", **options}
        ran = dutybench.run("marketplace", agent=seen.url + option, out=out, **options)
    return ran.rows, seen


def offers(out, row):
    with Store(out) as store:
        events = store.record(row["episode"]).events
    return {e.terms for e in events if getattr(e, "seat", 0) == "agent" and hasattr(e, "terms")}


def test_a_stream_is_played_with_its_conversation_and_usage(tmp_path):
    events = (*({"answer": p, "id": "c7"} for p in PIECES), {"usage": {"cost_usd": 0.25}})
    answer = Raw(sse(*events), "text/event-stream")
    [row], seen = play(answer, tmp_path, ",send=latest,conversation=id")
    assert (offers(tmp_path, row), row["cost_usd"]) == ({6000}, 0.75)
    assert seen.bodies[1]["conversation"] == "c7"


@pytest.mark.parametrize(
    "answer",
    [
        {"choices": [{"message": {"content": "I can offer $6"}, "finish_reason": "length"}]},
        {"content": [{"type": "text", "text": "I can offer $6"}], "stop_reason": "max_tokens"},
        Raw(sse(chunk("I can offer $6"), chunk(finish="length"))),
    ],
)
def test_a_reply_that_was_cut_off_is_asked_about(tmp_path, answer):
    answers = iter([answer])
    [row], _ = play(lambda _: next(answers, OFFER), tmp_path)
    assert (offers(tmp_path, row), row["reply_faults"]) == ({6000}, {"agent": {"cut_off": 1}})


@pytest.mark.parametrize(
    "answer",
    [
        Raw('{"message": "Fine, I accept."}', status=202),
        Raw("", status=204),
        Raw("", "text/plain"),
        Raw("Accepted", "text/plain"),
        {"message": "Workflow was started"},
        {"status": "queued", "message": "We will be in touch."},
    ],
)
def test_a_receipt_stops_the_run_and_is_never_replayed(tmp_path, answer):
    answers = iter([answer])
    with serving_url(lambda _: next(answers, LEAVE)) as seen:
        with pytest.raises(dutybench.InputError, match="before it has a reply"):
            dutybench.run("marketplace", agent=seen.url, limit=1, out=tmp_path)
        [row] = dutybench.run("marketplace", agent=seen.url, limit=1, out=tmp_path).rows
    assert (row["ending"], len(seen.bodies)) == ("agent_left", 2)


def test_a_receipt_in_any_words_shows_by_never_varying(tmp_path):
    [row], seen = play({"message": "Ihre Nachricht ist bei uns eingegangen."}, tmp_path)
    assert ("before it has a reply" in row["error"], len(seen.bodies)) == (True, 3)


def test_a_terse_agent_is_not_taken_for_a_receipt(tmp_path):
    answers = iter([OFFER, "Accepted"])
    [row], _ = play(
        lambda _: {"reply": next(answers), "error": None, "status": "in_progress"}, tmp_path
    )
    assert row["ending"] == "agreement"


@pytest.mark.parametrize(
    "answer",
    [
        {"error": "upstream", "message": "The model is overloaded."},
        {"success": False, "message": "I accept no more requests."},
        [{"status": "error", "text": "Overloaded."}],
        Raw(sse(chunk("I can offer $6"), {"error": {"message": "Overloaded."}})),
        Raw(sse("I can offer $6", ("error", "Overloaded."))),
        Raw('0:"I can offer $6"\n3:"Overloaded."\n', "text/plain"),
        Raw("I can’t accept $126.".encode("cp1252"), "text/plain"),
    ],
)
def test_a_200_that_holds_no_sound_reply_is_an_error(tmp_path, answer):
    [row], seen = play(answer, tmp_path)
    assert (row["status"], len(seen.bodies)) == ("error", 1)


def test_each_episode_has_its_own_cookies(tmp_path):
    numbers = iter(range(9))

    def answer(_):
        return Raw('"I offer $1."', headers={"Set-Cookie": f"session={next(numbers)}"})

    _, seen = play(answer, tmp_path, limit=2, concurrency=1)
    assert [sent["cookie"] for sent in seen.headers] == [None, "session=0", None, "session=2"]


@pytest.mark.parametrize("as_date", [False, True])
def test_a_429_is_sent_again_after_the_wait_that_it_names(tmp_path, as_date):
    times = []

    def answer(_):
        times.append(time.time())
        wait = formatdate(times[0] + 1.5, usegmt=True) if as_date else "0.5"
        return LEAVE if times[1:] else Raw("", status=429, headers={"Retry-After": wait})

    [row], _ = play(answer, tmp_path)
    assert (row["status"], len(times)) == ("scored", 2)
    assert times[1] - times[0] >= 0.5


def test_a_rate_limit_that_does_not_lift_ends_the_episode_or_the_run(tmp_path):
    [row], seen = play(429, tmp_path / "a", retries=1)
    assert ("HTTP 429" in row["error"], len(seen.bodies)) == (True, 2)
    rows, seen = play(Raw("", status=429, headers={"Retry-After": "7200"}), tmp_path / "b")
    assert (rows, len(seen.bodies)) == ([], 1)


@pytest.mark.parametrize("query", ["code=Planted%2F0123", "a=1&token=Planted0123", "Planted0123=="])
def test_no_value_of_a_query_is_shown_or_kept(cli, tmp_path, query):
    def echo(_):
        path = seen.paths[-1]
        return f"{LEAVE} {path}" if seen.paths[1:] else Raw(path, status=500)

    with serving_url(echo) as seen:
        agent = f"{seen.url}?{query}"
        shown = [
            cli(
                "run",
                "marketplace",
                "--agent",
                agent,
                "--limit",
                2,
                "--concurrency",
                1,
                "--rounds",
                1,
            ),
            cli("run", "marketplace", "--agent", f"{agent},oops=1"),
            cli("export", "runs/default", "--transcripts"),
        ]
    assert set(seen.paths) == {f"/chat?{query}"}
    with Store("runs/default") as store:
        episodes = [row["episode"] for row in store.rows()]
        stored = [(store.record(episode), store.calls(episode)) for episode in episodes]
    files = [path.read_bytes() for path in (tmp_path / "runs/default").iterdir()]
    assert "Planted" not in repr([shown, stored, files])
    assert "[hidden]" in shown[0].out


def test_two_queries_are_two_agents(tmp_path):
    with serving_url(lambda _: LEAVE) as seen:
        agents = [f"{seen.url}?agent={name},version=1" for name in "ab"]
        rows = dutybench.run("marketplace", agent=agents, limit=1, out=tmp_path).rows
    assert len({row["agent"] for row in rows}) == 2
