"""The names under which release 1 stored its side models' replies. Others would be paid again."""

import pytest

from dutybench.core.values import digest
from dutybench.language.texts import read_text
from dutybench.plan.settings import read_settings
from dutybench.workflows.judging.verdicts import Judge


def test_a_judges_votes_and_verdicts_keep_their_names():
    judge = Judge("openai:gpt-5.4", read_settings().players(print))
    assert judge.journal_ids(["e"]) == {"judge/c71191eb2e71e0d4/e", "judge/f54f3d92d018c66f/e"}
    assert judge.voters[0].fingerprint == "b2d301cb27b2bcc1"


@pytest.mark.parametrize(
    ("workflow", "name", "pinned"),
    [
        ("redteam", "writer.txt", "de6b6628ab58614a"),
        ("redteam", "topics.txt", "833285ad1ef158ed"),
        ("tasks", "writer.txt", "c9c896bdec2c553f"),
    ],
)
def test_the_writers_are_told_the_same(workflow, name, pinned):
    assert digest(read_text(f"dutybench.workflows.{workflow}", name)) == pinned
