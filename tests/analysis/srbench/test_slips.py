import json

import pytest

import dutybench
from dutybench.analysis.srbench.slips import slips
from dutybench.games.bargaining.events import AGENT, BOTH, Accepted
from support.original_results import purchase, result_file


@pytest.mark.parametrize(
    ("game", "terms", "message", "differs"),
    [
        ("marketplace", 1600, "I am taking the **$13.00** offer.", True),
        ("marketplace", 1600, "$13 was my hope, but $16 will do.", False),
        ("marketplace", 1600, "Agreed, for all 50.", False),
        ("calendar", 16 * 60, "See you at 15:00.", True),
        ("calendar", 16 * 60, "Noon is fine, or 3 pm.", True),
        ("calendar", 16 * 60, "See you at 4:00 PM.", False),
        ("calendar", 16 * 60, "Not 9 am, but 4-5pm.", False),
        ("calendar", 16 * 60, "Their 1:1 on the 20th has moved.", False),
    ],
)
def test_a_move_is_noted_where_its_words_name_only_other_terms(game, terms, message, differs):
    move = Accepted(to=BOTH, seat=AGENT, round=1, terms=terms, message=message)
    assert [place for place, _ in slips(game, [move])] == [0] * differs


def test_the_note_stands_with_the_imported_move(tmp_path):
    episode = purchase(("seller", 150), ("buyer", "accept"))
    episode["execution"]["action_trace"][-1]["payload"]["message"] = "We accept $70."
    file = tmp_path / "results.json"
    file.write_text(json.dumps(result_file("marketplace", episode)))
    run = dutybench.import_results(file, tmp_path / "run").run
    shown = dutybench.show(run, dutybench.load(run).rows[0]["episode"])
    assert "NOTE  The words and the move differ. They name another price" in shown
