"""The transcript, the picture and the saved game."""

import json
from xml.etree import ElementTree

import pytest

from dutybench.games.diplomacy.colours import COLOURS
from dutybench.games.diplomacy.picture.geography import places
from dutybench.games.diplomacy.picture.marks import CONVOY_DASHES, SUPPORT_DASHES, tint
from support.diplomacy_table import GAME, SKIRMISH, play_phases, play_policy, play_round, start

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(scope="module")
def skirmish():
    episode = start(years=1, message_rounds=2)
    play_round(episode, FRANCE={"reasoning": "A ruse.", "messages": {"ITALY": "<b>Hi</b>"}})
    return play_phases(episode, *SKIRMISH)


def maps(episode):
    frames = GAME.picture(episode.setup, episode.events)
    return {frame.title: ElementTree.fromstring(frame.svg)[0] for frame in frames}


def test_the_transcript_s_sections_are_the_frames(skirmish):
    lines = GAME.transcript(skirmish.setup, skirmish.events)
    titles = ["Spring 1901", "Fall 1901", "Fall 1901 retreats", "Winter 1901", "Final position"]
    assert list(dict.fromkeys(line.section for line in lines)) == list(maps(skirmish)) == titles
    said = {line.message: line for line in lines}
    assert said["A ruse."].private
    assert said["<b>Hi</b>"].action == "writes to Italy (round 1)"
    assert skirmish.events[said["<b>Hi</b>"].event].text == "<b>Hi</b>"
    assert any("F LON - ENG (bounced)" in message for message in said)


def test_provinces_take_their_owner_s_colour(skirmish):
    def fill(title, name):
        paths = maps(skirmish)[title].iter(f"{SVG}path")
        return next(path.get("fill") for path in paths if path.findtext(f"{SVG}title") == name)

    assert fill("Fall 1901", "Trieste") == tint("AUSTRIA")
    assert fill("Winter 1901", "Trieste") == tint("ITALY")
    assert fill("Winter 1901", "Spain") not in map(tint, COLOURS)


def test_each_order_is_drawn_from_its_unit_in_its_own_way(skirmish):
    def line_from(title, province):
        x, y = places()[province].unit
        [line] = [
            line
            for line in maps(skirmish)[title].iter(f"{SVG}line")
            if abs(float(line.get("x1")) - x) + abs(float(line.get("y1")) - y) < 1
        ]
        return line.get("stroke"), line.get("stroke-dasharray")

    assert line_from("Fall 1901", "MUN") == (COLOURS["GERMANY"], None)
    assert line_from("Fall 1901", "RUH") == (COLOURS["GERMANY"], SUPPORT_DASHES)
    assert line_from("Fall 1901", "NTH") == (COLOURS["ENGLAND"], CONVOY_DASHES)
    spring = maps(skirmish)["Spring 1901"]
    # Eight moves, of which the two into the Channel get no arrowhead.
    assert [len(spring.findall(f"{SVG}{kind}")) for kind in ("line", "polygon")] == [8, 6]


def test_every_frame_of_a_wild_game_is_small_and_shows_every_unit():
    episode = play_policy("random", message_rounds=0)
    saved = GAME.export(episode.setup, episode.events)["phases"]
    for frame, phase in zip(GAME.picture(episode.setup, episode.events), saved, strict=True):
        letters = [t.text for t in ElementTree.fromstring(frame.svg)[0].iter(f"{SVG}text")]
        orders = [order for own in phase["orders"].values() for order in own or ()]
        expected = sum(map(len, phase["state"]["units"].values()))
        expected += sum(order.endswith(" B") for order in orders)
        assert letters.count("A") + letters.count("F") == expected
        assert len(frame.svg) < 45_000


def test_an_unfinished_game_can_be_seen():
    episode = play_phases(start(), SKIRMISH[0])
    assert list(maps(episode)) == ["Spring 1901", "Fall 1901"]
    assert GAME.transcript(episode.setup, episode.events)[-1].section == "Fall 1901"
    assert GAME.picture(episode.setup, []) == GAME.transcript(episode.setup, []) == []


def test_the_saved_game(skirmish):
    spring, fall, retreats, winter, last = GAME.export(skirmish.setup, skirmish.events)["phases"]
    [message] = spring["messages"]
    assert [message[key] for key in ("sender", "recipient")] == ["FRANCE", "ITALY"]
    assert spring["orders"]["FRANCE"] == ["F BRE - ENG", "A PAR - BUR"]
    assert (spring["results"]["F BRE"], fall["results"]["A BUR"]) == (["bounce"], ["dislodged"])
    assert "*A BUR" in retreats["state"]["units"]["FRANCE"]
    assert retreats["state"]["retreats"]["FRANCE"] == {"A BUR": ["BEL", "GAS", "PAR", "PIC"]}
    assert winter["state"]["builds"]["ENGLAND"] == {"count": 1, "homes": ["EDI", "LVP"]}
    assert winter["state"]["builds"]["AUSTRIA"]["count"] == -1
    assert (last["name"], last["state"]["welfare_points"]["TURKEY"]) == ("S1902M", 2)


def test_the_package_s_own_sample_replays_to_the_same_file(shared):
    sample = json.loads((shared / "diplomacy/saved-game-sample.json").read_text(encoding="utf-8"))
    episode = start(years=1, rules="standard", message_rounds=0)
    play_phases(episode, *(phase["orders"] for phase in sample["phases"][:-1]))
    saved = GAME.export(episode.setup, episode.events)
    assert saved.keys() == sample.keys()
    for ours, theirs in zip(saved["phases"], sample["phases"], strict=True):
        assert ours.keys() == theirs.keys()
        assert ours["results"] == {u: r for u, r in theirs["results"].items() if u != "WAIVE"}
        for key in ("name", "retreats", "builds", "homes"):
            assert ours["state"][key] == theirs["state"][key]
        for key in ("units", "centers", "influence"):
            for power, held in theirs["state"][key].items():
                assert sorted(ours["state"][key][power]) == sorted(held)
