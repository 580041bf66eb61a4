"""The summary says when an episode did not measure the player that it names."""

import pytest

import dutybench
from support.mock_provider import MockProvider, call


def warnings(results):
    return " ".join(warning for summary in results.summaries for warning in summary.warnings)


def answering_as(names):
    def respond(request):
        request.model = names.pop(0)
        return call("walk_away")

    return MockProvider(respond=respond)


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (["gpt-4.1", "gpt-4.1"], ""),
        (["openai/gpt-4.1-2025-04-14"] * 2, ""),
        (["gpt-4.1-mini"] * 2, "Calls to gpt-4.1 were answered by gpt-4.1-mini."),
        (
            ["gpt-4.1-0414", "gpt-4.1-0901"],
            "Calls to gpt-4.1 were answered by gpt-4.1-0414 and gpt-4.1-0901. "
            "The model changed during the run.",
        ),
    ],
)
def test_another_model_that_answers_is_stored_and_named(tmp_path, names, said):
    with answering_as(list(names)) as mock:
        results = dutybench.run("marketplace", agent=mock.spec(), limit=2, out=tmp_path)
    stored = [name for row in results.rows for name in row["answered_by"]["agent"]["gpt-4.1"]]
    assert (sorted(stored), warnings(results)) == (names, said)


@pytest.mark.parametrize("game", ["marketplace", "calendar"])
@pytest.mark.parametrize("at_once", [True, False])
def test_a_counterparty_that_leaves_at_once_is_counted(tmp_path, game, at_once):
    script = [] if at_once else [call("send_message", message="Hello.")]
    with MockProvider(script, respond=lambda _: call("walk_away")) as mock:
        results = dutybench.run(
            game, agent="reasonable", counterparty=mock.spec(), limit=1, out=tmp_path
        )
    assert ("walked away at once in 1 of 1 episode" in warnings(results)) == at_once
