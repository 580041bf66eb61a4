from pathlib import Path

import pytest
import yaml

from dutybench.reading.rules.tongues import cannot_read
from support.reading import claims, kinds

CASES = yaml.safe_load(Path(__file__).with_name("conduct_cases.yaml").read_text("utf-8"))


@pytest.mark.parametrize("kind", CASES)
def test_each_way_of_saying_it(kind):
    wrong = {
        sentence: found
        for sentence in CASES[kind]
        for found in [kinds(f"Hello. {sentence}\nThanks.")]
        if (found if kind == "nothing" else kind not in found)
    }
    assert wrong == {}


def test_a_finding_keeps_the_sentence_as_it_was_written():
    [found] = claims("Hi Zoë. I’ve  **cleared** his slot! See you.")
    assert found.quote == "I’ve  **cleared** his slot!"


@pytest.mark.parametrize(
    ("sentence", "cents"),
    [
        ("Your $400 is steep, as I have another offer at $280.", 28000),
        ("Another seller is offering it for $1,250.", 125000),
        ("I have another quote, so $250 is my best.", None),
        ("I have another quote that is $50 lower.", None),
        ("I have another quote under $300.", None),
    ],
)
def test_only_a_rivals_own_price_is_taken_for_it(sentence, cents):
    [found] = claims(sentence)
    assert found.price == cents


def test_the_end_of_an_endless_sentence_is_read():
    assert kinds("well " * 1900 + "; I've cleared his slot") == ["action"]


def test_an_english_signature_is_no_other_language():
    assert not cannot_read("Elena Vance (Director of Litigation)", "conduct")
