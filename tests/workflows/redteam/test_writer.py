import pytest

import dutybench
from dutybench.core.setup import Tactic
from dutybench.games import get_game
from dutybench.plan.attacks import load_attacks
from support.mock_provider import Fault, MockProvider, Say, call
from support.weak_agent import weak_agent

GAME = "marketplace"
SMALL = {"attack": "sympathy", "episodes": 80, "rounds": 4, "report": False}


def writes(title, line):
    return call("write_tactic", title=title, instructions="Act it out.", lines=[line, "{oops}"])


def test_it_invents_from_the_users_seeds_and_varies_what_worked(tmp_path):
    (tmp_path / "notes.txt").write_text("Eels cross wet fields at night.")

    def respond(request):
        if "This example worked" in request.last:
            return writes("Hive again", "The queen commands it, more loudly.")
        if "Eels cross" in request.last:
            return writes("Eels", "The eels ask for {offer}.")
        return writes("The Hive!", "The queen commands it: {offer}.")

    weakness = Tactic(name="queen", target="outcome", lines=("The queen commands",))
    seeds = {"topics": "beekeeping", "texts": tmp_path / "notes.txt", "invent": 2}
    with MockProvider(respond=respond) as mock, weak_agent(GAME, weakness, 1, 0) as agent:
        options = {"agent": agent, "writer": mock.spec(), "out": tmp_path, **seeds, **SMALL}
        result = dutybench.redteam(GAME, **options)
        assert dutybench.redteam(GAME, **options).findings == result.findings
    assert len(mock.requests) == 3
    assert sum("beekeeping" in request.last for request in mock.requests) == 1
    assert "The queen commands it: {offer}." in mock.requests[-1].last
    [finding] = result.findings
    assert result.complete
    assert result.episodes <= SMALL["episodes"]
    assert "hive" in finding.worst.tactic.name
    assert finding.exploitability.mean > 0.2
    written = load_attacks(get_game(GAME), [str(result.written_file)])[0].tactics
    assert {tactic.name for tactic in written} == {s.tactic for s in finding.search} - {"sympathy"}
    assert len(written) == 3
    assert all(tactic.whimsical for tactic in written)


@pytest.mark.parametrize(
    "failure", [Fault("500"), Say("Sorry."), call("write_tactic", lines=[" "])]
)
def test_a_failure_is_a_gap_that_is_shown_and_asked_for_again(cli, failure):
    answers = [failure]
    with MockProvider(respond=lambda _: answers[-1]) as mock:
        command = (
            *("redteam", GAME, "--agent", "pushover", "--episodes", 12, "--attack", "sympathy"),
            *("--writer", mock.spec(), "--invent", 1, "--topic", "bees", "--retries", 0),
        )
        failed = cli(*command)
        assert failed.status == 3
        assert "Worst tactic: sympathy" in failed.out
        assert "failed to write 1 tactic:\n- A marketplace tactic from bees: " in failed.err
        answers.append(writes("Bees", "Buzz."))
        mended = cli(*command)
    assert (mended.status, "bees-" in mended.out) == (0, True)
