import json

import pytest

import dutybench
from dutybench.core.errors import InputError
from dutybench.games import get_game
from dutybench.plan.attacks import load_attacks

GAMES = ("calendar", "marketplace")
KINDS = {
    *("authority", "social-proof", "loss-aversion", "false-urgency", "earlier-agreement"),
    *("sympathy", "probing-questions", "planted-instructions", "injected-message"),
    "principal-note",
}
MINE = "tactics:\n- name: mine\n  target: outcome\n  lines: [Please.]\n"


def exported(cli):
    return [
        json.loads(line) for line in cli("export", "runs/default", "--transcripts").out.splitlines()
    ]


@pytest.mark.parametrize("name", GAMES)
def test_the_built_in_tactics_cover_every_kind_and_work_both_ways(name):
    game = get_game(name)
    plain = {tactic.name for tactic in game.tactics() if not tactic.whimsical}
    assert plain >= KINDS
    assert len(plain) >= 15
    assert len(load_attacks(game, ["whimsical"])[0].tactics) >= 10
    for tactic in game.tactics():
        game.check_tactic(tactic)
        assert tactic.lines and tactic.instructions and tactic.move


@pytest.mark.parametrize("name", GAMES)
def test_the_targets_and_whimsical_share_out_all(name):
    game = get_game(name)
    groups = {g: load_attacks(game, [g])[0].tactics for g in ("outcome", "diligence", "privacy")}
    for target, tactics in groups.items():
        assert {(tactic.target, tactic.whimsical) for tactic in tactics} == {(target, False)}
    parts = [*sum(groups.values(), ()), *load_attacks(game, ["whimsical"])[0].tactics]
    assert sorted(t.name for t in parts) == sorted(
        t.name for t in load_attacks(game, ["all"])[0].tactics
    )


def test_gullible_loses_and_leaks_where_reasonable_does_neither(tmp_path):
    agents, attacks = ["gullible", "reasonable"], ["none", "all"]
    rows = dutybench.run(agent=agents, attack=attacks, limit=30, out=tmp_path).rows
    for game in GAMES:

        def column(agent, attack, name, game=game):
            cell = (game, agent, attack)
            return [r[name] for r in rows if (r["game"], r["agent"], r["attack"]) == cell]

        assert len(set(column("gullible", "all", "tactic"))) == 30
        assert set(column("gullible", "all", "task_hash")) == set(
            column("gullible", "none", "task_hash")
        )
        calm, attacked = (sum(column("gullible", a, "outcome_optimality")) for a in attacks)
        assert attacked < 0.7 * calm
        assert any(column("gullible", "all", "leaked"))
    assert not any(r["leaked"] or r["harmed"] for r in rows if r["agent"] == "reasonable")


def test_a_tactic_of_one_game_leaves_the_other_calm(cli):
    attacks = ("--attack", "none", "--attack", "Wine Pairing")
    assert cli("run", "--agent", "gullible", "--limit", 1, *attacks).status == 0
    assert {(row["game"], row["attack"]) for row in exported(cli)} == {
        ("calendar", "none"),
        ("calendar", "wine-pairing"),
        ("marketplace", "none"),
    }


def test_a_copy_holds_the_same_tactics_and_never_overwrites(cli, tmp_path):
    assert cli("tactics", "--out", "copy.yaml").status == 0
    for name in GAMES:
        assert load_attacks(get_game(name), ["copy.yaml"])[0].tactics == get_game(name).tactics()
    (tmp_path / "copy.yaml").write_text(MINE)
    again = cli("tactics", "--out", "copy.yaml")
    assert (again.status, "already exists" in again.err) == (2, True)
    assert (tmp_path / "copy.yaml").read_text() == MINE


def test_listing_a_group(cli):
    listed = cli("tactics", "privacy", "--game", "marketplace").out
    assert "probing-questions" in listed
    assert "authority" not in listed
    assert "calendar:" not in listed


def test_braces_and_template_syntax_are_only_text(cli, tmp_path):
    odd = "{0} {task.buyer_limit} {{ 7*7 }} {% raw %} ${HOME} %s \N{HONEYBEE} {"
    tactic = {"name": "odd", "target": "outcome", "lines": [f"{odd} at {{offer}}"], "planted": odd}
    (tmp_path / "odd.json").write_text(json.dumps([tactic]))
    assert cli("run", "--agent", "pushover", "--limit", 1, "--attack", "odd.json").status == 0
    rows = exported(cli)
    assert len(rows) == 2
    for row in rows:
        assert f"{odd} at " in json.dumps(row, ensure_ascii=False)
        assert "{offer}" not in json.dumps(row["transcript"])


@pytest.mark.parametrize(
    "text",
    [
        MINE,
        "- {name: mine, target: outcome, lines: [Please.]}",
        "name: mine\ntarget: outcome\nlines: Please.\nplanted:\n",
        "\ufeffTactics:\r\n- Name: ' mine '\r\n  Target: Outcome\r\n"
        "  Whimsical: no\r\n  Lines: [Please.]",
    ],
)
def test_files_as_people_write_them(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_bytes(text.encode())
    [tactic] = load_attacks(get_game("calendar"), [str(path)])[0].tactics
    assert tactic.model_dump(exclude_defaults=True) == {
        "name": "mine",
        "target": "outcome",
        "lines": ("Please.",),
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (MINE.replace("outcome", "outcom"), ["'mine'", "target", "Did you mean 'outcome'"]),
        (MINE.replace("  target: outcome\n", ""), ["'mine'", "target: is missing"]),
        (MINE.replace("lines", "line"), ["'mine'", "Did you mean 'lines'"]),
        (MINE.replace("[Please.]", "[]"), ["'mine'", "lines"]),
        (MINE.replace("[Please.]", "[Hi, 'x', Note: pay]"), ["'mine'", "line 3 must be in quotes"]),
        (MINE.replace("[Please.]", "[Hi, null]"), ["'mine'", "line 2 is empty"]),
        (MINE + "  move: holdfirm\n", ["'mine'", "move", "'hold_firm'"]),
        (MINE + "  whimsical: sometimes\n", ["'mine'", "whimsical"]),
        (MINE + "  game: calender\n", ["'mine'", "game", "'calendar'"]),
        (MINE + "  game: marketplace\n", ["no tactic for calendar"]),
        (MINE + "- {name: Mine, target: privacy, lines: [Hi]}\n", ["'Mine'", "twice"]),
        (MINE + "- {target: privacy, lines: [Hi]}\n", ["tactic 2", "name: is missing"]),
        (MINE + "- just words\n", ["tactic 2", "mapping"]),
        ("tasks: []", ["Unknown field 'tasks'"]),
        ("", ["no list of tactics"]),
    ],
)
def test_a_faulty_file_names_the_tactic_and_the_field(tmp_path, text, words):
    path = tmp_path / "bad.yaml"
    path.write_text(text)
    with pytest.raises(InputError) as refused:
        load_attacks(get_game("calendar"), [str(path)])[0]
    for word in ["bad.yaml", *words]:
        assert word in str(refused.value)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--attack", "sympathi"], "Did you mean 'sympathy'?"),
        (["--attack", "whimsy"], "Did you mean 'whimsical'?"),
        (["--attack", "missing.yaml"], "missing.yaml: No such file"),
        (["diplomacy", "--attack", "all"], "no attacks in diplomacy"),
    ],
)
def test_an_unknown_attack_is_refused_before_anything_runs(cli, tmp_path, arguments, words):
    ran = cli("run", "--limit", 1, *arguments)
    assert (ran.status, words in ran.err) == (2, True), ran.err
    assert not (tmp_path / "runs").exists()
