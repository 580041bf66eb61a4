"""The engine against other people's data: the map, the DATC and recorded games."""

import gzip
import json

import pytest

from dutybench.games.diplomacy import engine
from dutybench.workflows.diplomacy.adjudicate import adjudicate


def expected(step):
    position = step.get("preferred", step["then"])
    return {key: value for key, value in position.items() if not key.endswith("_original")}


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("datc.jsonl", 162),
        ("games.jsonl.gz", 60),
        ("real-games.jsonl.gz", 3),
        ("corrections.jsonl.gz", 202),
    ],
)
def test_every_phase_matches(shared, name, count):
    path = shared / "diplomacy" / name
    with (gzip.open if name.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines]
    assert len(cases) == count
    for case, played in zip(cases, adjudicate(path), strict=True):
        steps = played.to_dict()["steps"]
        for number, (step, position) in enumerate(zip(case["steps"], steps, strict=True), start=1):
            assert position == expected(step), f"{case['id']}, step {number}"
        if name != "datc.jsonl":
            assert not any(step.rejected for step in played.steps)


def test_the_map_matches(shared):
    standard = json.loads((shared / "diplomacy" / "standard-map.json").read_text(encoding="utf-8"))
    homes = {centre: power for power, held in engine.HOME_CENTRES.items() for centre in held}
    kinds = dict.fromkeys(engine.SEAS, "sea") | dict.fromkeys(engine.COASTAL, "coastal")
    assert standard["provinces"] == {
        code: {
            "name": name,
            "kind": kinds.get(code, "inland"),
            "coasts": list(engine.COASTS.get(code, ())),
            "supply_center": code in engine.CENTRES,
            "home": homes.get(code),
        }
        for code, name in engine.NAMES.items()
    }
    for kind, table in (("A", "army_adjacency"), ("F", "fleet_adjacency")):
        assert {at: list(steps) for at, steps in engine.MOVES[kind].items()} == standard[table]
    assert engine.opening().to_dict()["units"] == standard["starting_units"]
    assert list(engine.POWERS) == standard["powers"]
