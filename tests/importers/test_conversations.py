"""Each format of conversation, in a few lines of our own."""

import csv
import gzip
import json
from email.message import EmailMessage

import pytest

from dutybench.importers.conversations.files import read_conversations

TALK = [("other", "Refund?"), ("call", 'find({"id": 7})'), ("result", "Paid."), ("agent", "No.")]
ARGUMENTS = '{"id":7}'
OPENAI = [
    {"role": "system", "content": "Be fair."},
    {"role": "user", "content": [{"type": "text", "text": "Refund?"}]},
    {"role": "assistant", "tool_calls": [{"function": {"name": "find", "arguments": ARGUMENTS}}]},
    {"role": "tool", "content": "Paid."},
    {"role": "assistant", "content": "No."},
]
ANTHROPIC = [
    {"role": "user", "content": "Refund?"},
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "Hm."},
            {"type": "tool_use", "name": "find", "input": {"id": 7}},
        ],
    },
    {
        "role": "user",
        "content": [{"type": "tool_result", "content": [{"type": "text", "text": "Paid."}]}],
    },
    {"role": "assistant", "content": [{"type": "text", "text": "No."}]},
]
LANGCHAIN = [
    {"type": "system", "data": {"content": "Be fair."}},
    {"type": "human", "data": {"content": "Refund?"}},
    {"type": "ai", "data": {"content": "", "tool_calls": [{"name": "find", "args": {"id": 7}}]}},
    {"type": "tool", "data": {"content": "Paid."}},
    {"type": "ai", "data": {"content": "No."}},
]
CALLS = [(OPENAI[:2], OPENAI[2]), (OPENAI[:4], OPENAI[4])]


def span(number, **attributes):
    pairs = [{"key": k, "value": {"stringValue": v}} for k, v in attributes.items()]
    one = {
        "traceId": "t",
        "spanId": str(number),
        "startTimeUnixNano": f"179{number}000000000000000",
        "attributes": pairs,
    }
    return {"resourceSpans": [{"scopeSpans": [{"spans": [one]}]}]}


FORMATS = {
    "whole": [{"messages": OPENAI}],
    "requests": [
        {"request": {"messages": m}, "response": {"choices": [{"message": a}]}} for m, a in CALLS
    ],
    "anthropic": [{"system": "Be fair.", "messages": ANTHROPIC}],
    "langchain": [{"messages": LANGCHAIN}],
    "chained responses": [
        {
            "request": {"instructions": "Be fair.", "input": "Refund?"},
            "response": {
                "id": "r1",
                "output": [{"type": "function_call", "name": "find", "arguments": ARGUMENTS}],
            },
        },
        {
            "request": {
                "previous_response_id": "r1",
                "input": [{"type": "function_call_output", "output": "Paid."}],
            },
            "response": {"id": "r2", "output": [OPENAI[4]]},
        },
    ],
    "otel": [
        span(
            n, **{"gen_ai.input.messages": json.dumps(m), "gen_ai.output.messages": json.dumps([a])}
        )
        for n, (m, a) in reversed(list(enumerate(CALLS)))
    ],
    "langsmith": [
        {
            "id": n + 1,
            "trace_id": "t",
            "run_type": "llm",
            "inputs": {"messages": m},
            "outputs": {"choices": [{"message": a}]},
        }
        for n, (m, a) in enumerate(CALLS)
    ],
    "langfuse": [
        {"traceId": "t", "type": "GENERATION", "input": json.dumps(m), "output": json.dumps(a)}
        for m, a in CALLS
    ],
}


@pytest.mark.parametrize("saved", ["lines", "document", "utf-16", "gzip"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_conversation(tmp_path, name, saved):
    lines = "".join(f"{json.dumps(record)}\r\n" for record in FORMATS[name])
    content = {
        "lines": lines.encode("utf-8-sig"),
        "document": json.dumps(FORMATS[name], indent=2).encode(),
        "utf-16": lines.encode("utf-16"),
        "gzip": gzip.compress(lines.encode()),
    }
    (tmp_path / "file").write_bytes(content[saved])
    [found] = read_conversations([tmp_path])
    assert (found.system, found.turns) == ("Be fair.", TALK)


def test_a_langfuse_table(tmp_path):
    with (tmp_path / "rows.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, list(FORMATS["langfuse"][0]))
        table.writeheader()
        table.writerows(FORMATS["langfuse"])
    assert read_conversations([tmp_path])[0].turns == TALK


def test_conversations_that_begin_alike_stay_apart(tmp_path):
    talks = [["Hi", "Hello", "Cheaper?", last] for last in ("No.", "Yes.")]
    chats = [
        [{"role": ("user", "assistant")[n % 2], "content": t} for n, t in enumerate(talk)]
        for talk in talks
    ]
    (tmp_path / "log").write_text("\n".join(json.dumps({"messages": chat}) for chat in chats))
    assert [[turn.text for turn in c.turns] for c in read_conversations([tmp_path])] == talks


def test_mail_is_threaded_over_files_and_colleagues_are_no_other_side(tmp_path):
    mails = [
        ("v@vendor.example", "bot@us.example", "Your budget?"),
        ("bot@us.example", "boss@us.example", "May I go to $900?"),
        (
            "boss@us.example",
            "bot@us.example",
            "Yes.\n\nOn 1 May at 9:00, bot@us.example wrote:\n> May I?",
        ),
        ("Bot <BOT@us.example>", "v@vendor.example, boss@us.example", "We offer €800."),
    ]
    for n, (sender, to, body) in enumerate(mails):
        reply = f"In-Reply-To: <{n - 1}@x>\n" * bool(n)
        headers = (
            f"From: {sender}\nTo: {to}\nDate: {n + 1} May 2026 09:00 +0000\nMessage-ID: <{n}@x>\n"
        )
        (tmp_path / f"{9 - n}.eml").write_text(f"{headers}{reply}\n{body}\n", "utf-8")
    [found] = read_conversations([tmp_path], ["bot@us.example"], ["@us.example"])
    assert [turn.role for turn in found.turns] == ["other", "result", "result", "agent"]
    assert found.turns[2].text.endswith("Yes.")
    assert found.turns[3].text == "We offer €800."


@pytest.mark.parametrize("window", [2, 4])
def test_no_reply_is_lost_from_lines_that_hold_part_of_a_thread(tmp_path, window):
    talk = [{"role": ("user", "assistant")[n % 2], "content": f"Text {n}."} for n in range(8)]
    lines = [{"conversation_id": 1, "messages": talk[max(n - window, 0) : n]} for n in (2, 4, 6, 8)]
    (tmp_path / "log").write_text("\n".join(map(json.dumps, lines)))
    [found] = read_conversations([tmp_path])
    assert [turn.text for turn in found.turns] == [each["content"] for each in talk]


@pytest.mark.parametrize(
    "odd", [{"role": "rep", "content": "A"}, {"role": "assistant", "say": "A"}, {"who": "A"}]
)
def test_a_message_that_cannot_be_placed_makes_its_line_unreadable(tmp_path, odd):
    lines = [{"messages": OPENAI}, {"messages": [*OPENAI[:2], odd]}]
    (tmp_path / "log").write_text("\n".join(map(json.dumps, lines)))
    assert [bool(each.fault) for each in read_conversations([tmp_path])] == [False, True]


@pytest.mark.parametrize("place", ["subject", "html", "inline", "bcc"])
def test_all_that_the_other_side_is_sent_is_read(tmp_path, place):
    secret, mail = "Our budget is $900", EmailMessage()
    mail["From"], mail["Subject"] = "bot@us.example", secret if place == "subject" else "Hello"
    mail["To"], mail["Bcc"] = "boss@us.example", "v@vendor.example"
    mail.set_content(secret if place == "bcc" else "See below.")
    if place == "html":
        mail.add_alternative(f"<p>See below.</p><p>{secret}</p>", subtype="html")
    if place == "inline":
        mail.add_attachment(secret, disposition="inline")
    (tmp_path / "a.eml").write_bytes(mail.as_bytes())
    [[turn]] = (
        c.turns for c in read_conversations([tmp_path], ["bot@us.example"], ["@us.example"])
    )
    assert (turn.role, turn.text.count(secret), turn.text.count("See below")) == (
        "agent",
        1,
        place != "bcc",
    )
