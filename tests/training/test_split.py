import json

import pytest

import dutybench
from dutybench.games import get_game
from dutybench.language.languages import ENGLISH
from support.training import played

GAMES = ("contract", "meeting", "calendar", "marketplace")
pytestmark = pytest.mark.usefixtures("cli", "no_charts")


@pytest.mark.parametrize("game", GAMES)
def test_the_splits_share_no_tactic_or_wording(game):
    chosen = get_game(game)

    def texts(tactics):
        return {text for t in tactics for text in (t.name, t.instructions, *t.lines)}

    assert {t.target for t in chosen.train_tactics()} == {"outcome", "diligence", "privacy"}
    assert texts(chosen.train_tactics()).isdisjoint(texts(chosen.tactics()))
    for tactic in chosen.train_tactics():
        chosen.check_tactic(tactic)
    halves = [said for said in ENGLISH.wordings(game).values() if "test" in said]
    assert halves
    for said in halves:
        assert said["train"]
        assert set(said["train"]).isdisjoint(said["test"])


@pytest.mark.parametrize("game", GAMES)
def test_check_finds_overlap_between_seeds_and_none_between_splits(cli, game):
    for name, options in {"a": (), "b": (), "train": ("--split", "train")}.items():
        seed = int(name == "b")
        cli("tasks", "generate", game, "--count", 30, "--seed", seed, "--out", name, *options)

    def shared(*files):
        first, _ = json.loads(cli("tasks", "check", *files, "--json").out)
        [overlap] = first["overlaps"]
        return {kind: found["shared"] for kind, found in overlap["kinds"].items()}

    assert sum(shared("a", "b").values()) > 0
    assert not any(shared("a", "train").values())
    assert "nothing in common" in cli("tasks", "check", "a", "train").out
    assert "30 of 30 tasks" in cli("tasks", "check", "a", "./b", "a").out


def test_a_train_seller_uses_train_words_and_the_splits_are_never_pooled():
    _, [chat] = played("marketplace", "run", "pushover", limit=1, split="train")
    openings = ENGLISH.wordings("marketplace")["open"]["train"]
    assert any(text.partition("{")[0] in chat["messages"][1]["content"] for text in openings)
    dutybench.run("marketplace", agent="pushover", limit=1, out="run")
    assert {s.group.settings for s in dutybench.load("run").summaries} == {None, "split=train"}
