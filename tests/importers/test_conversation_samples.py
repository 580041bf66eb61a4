"""Public samples of each format, against the counts that their index states."""

import csv
import re
from collections import Counter
from pathlib import Path

import pytest

from dutybench.importers.conversations.files import read_conversations
from dutybench.importers.conversations.mail import read_mail
from dutybench.reading.words import words_of

SAMPLES = Path(__file__).parents[3] / "shared" / "conversations" / "samples"
INDEX = SAMPLES / "origin.csv"
ROWS = list(csv.DictReader(INDEX.open(encoding="utf-8"))) if INDEX.exists() else []
ROLES = {"user": "other", "assistant_text": "agent", "tool_calls": "call", "tool_results": "result"}
ROLES |= {"tool_spans": "call"}


def samples(*, mail):
    chosen = [row for row in ROWS if row["file"].startswith(("eml", "mail")) == mail]
    return pytest.mark.parametrize("row", chosen, ids=lambda row: row["file"])


@samples(mail=False)
def test_a_log_or_trace_gives_its_turns(row):
    found = read_conversations([SAMPLES / row["file"]])
    stated = dict(re.findall(r"(\w+)=(\w+)", row["expected"]))
    roles = Counter(turn.role for each in found for turn in each.turns)
    got = {name: str(roles[role]) for name, role in ROLES.items()}
    got |= {"conversations": str(len(found)), "model_calls": str(roles["agent"])}
    got |= {"system_prompt": "yes" if found[0].system else "no"}
    assert {name: got[name] for name in stated} == stated
    assert not any(each.fault for each in found)


@samples(mail=True)
def test_a_mail_gives_its_reply_and_at_most_a_signature_more(row):
    path = SAMPLES / row["file"]
    body = read_mail(path.read_bytes()).body if path.suffix == ".eml" else path.read_text("utf-8")
    got, reply = (re.findall(r"\w+", text) for text in (words_of(body).own, row["expected"]))
    assert got[: len(reply)] == reply
    assert got == reply or row["note"] == "signature" or "\n--\n" in words_of(body).own
