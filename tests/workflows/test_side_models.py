"""The names under which release 1 stored its side models' replies. Others would be paid again."""

import pytest

from dutybench.core.values import digest
from dutybench.language.texts import read_text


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
