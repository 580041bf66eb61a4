"""`dutybench diplomacy adjudicate`."""

import gzip
import json

import pytest

CASE = {
    "id": "tunis",
    "rules": "welfare",
    "start": {"phase": "F1901M", "units": {"ITALY": ["F ION"]}, "centers": {"ITALY": ["ROM"]}},
    "steps": [
        {"orders": {"ITALY": ["Fleet Ionian Sea -> Tunis"]}, "then": "never read"},
        {"orders": {"ITALY": ["F TUN D"]}},
    ],
}
LINE = json.dumps(CASE)
NO_POINTS = dict.fromkeys(
    ["AUSTRIA", "ENGLAND", "FRANCE", "GERMANY", "ITALY", "RUSSIA", "TURKEY"], 0
)
BOARD = {"dislodged": {}, "centers": {"ITALY": ["ROM", "TUN"]}}
ANSWER = {
    "id": "tunis",
    "steps": [
        {"phase": "W1901A", "units": {"ITALY": ["F TUN"]}, **BOARD, "welfare": NO_POINTS},
        {"phase": "S1902M", "units": {}, **BOARD, "welfare": NO_POINTS | {"ITALY": 2}},
    ],
}


@pytest.fixture
def adjudicate(cli, tmp_path):
    def run(content):
        path = tmp_path / "cases.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return cli("diplomacy", "adjudicate", path)

    return run


@pytest.mark.parametrize(
    "content",
    [
        f"{LINE}\n{LINE}\n",
        gzip.compress(f"{LINE}\n{LINE}".encode(), mtime=0),
        f"\ufeff{LINE}\r\n\r\n{LINE}\r\n",
        f"{LINE}\n{LINE}".encode("utf-16"),
        json.dumps([CASE, CASE], indent=2),
        f"{LINE.lower()}\n{LINE.replace('centers', 'centres')}",
        f"{LINE.replace('F ION', 'Fleet  Ionian Sea')}\n{LINE.replace('ROM', 'Rome')}",
        json.dumps([CASE | {"rule": "6.A.1"}, CASE | {"rules": " Welfare"}]),
    ],
    ids=["plain", "gzipped", "windows", "utf-16", "array", "spelling", "names", "other fields"],
)
def test_prints_the_position_after_each_step(adjudicate, content):
    result = adjudicate(content)
    assert (result.status, result.err) == (0, "")
    assert [json.loads(line) for line in result.out.splitlines()] == [ANSWER, ANSWER]


def test_unreadable_orders_hold_and_are_explained_on_standard_error(adjudicate):
    steps = [{"orders": {"ITALY": ["F ION - MOS", "\x1b[31m!", None]}}]
    result = adjudicate(json.dumps(CASE | {"rules": "standard", "steps": steps}))
    after = {"phase": "S1902M", "units": {"ITALY": ["F ION"]}, "centers": {"ITALY": ["ROM"]}}
    assert (result.status, json.loads(result.out)["steps"]) == (0, [after | {"dislodged": {}}])
    assert len(result.err.splitlines()) == 3
    assert "F ION cannot move to MOS" in result.err
    assert "\x1b" not in result.err


@pytest.mark.parametrize(
    ("second_line", "message"),
    [
        (LINE.replace("F ION", "A ION"), "line 2, case 'tunis': ITALY's A ION is impossible"),
        (LINE[:-9], "line 2: not valid JSON"),
        ("[" * 100_000, "line 2: the JSON is nested too deeply"),
        ("7", "line 2: must be a mapping"),
        (LINE.replace('"welfare"', '"wellfare"'), "rules: Input should be 'welfare'"),
        (LINE.replace('"rules"', '"rule"'), "Did you mean 'rules'"),
        (LINE.replace('"orders"', '"order"'), "steps.0.orders: is missing"),
        (LINE.replace('["F TUN D"]', '"F TUN D"'), "steps.1.orders.italy: must be a list"),
        (json.dumps(CASE | {"steps": [{"ITALY": []}]}), "steps.0.orders: is missing"),
        (json.dumps({"id": 1, "steps": []}), "start: is missing"),
        (json.dumps({"rules": ["POWER_CHOICE"], "phases": []}), "start: is missing"),
        (LINE.replace('"units": {', '"units": {"ITALY": [], '), "line 2: 'ITALY' is given twice"),
        (LINE.replace('"units"', '"welfare": {"ITALY": true}, "units"'), "a valid integer"),
        (LINE.replace("F ION", "*F ION"), "'*F ION' cannot be read"),
        (
            LINE.replace('"F1901M"', '"F1901R", "dislodged": {"ITALY": {"F ION": ["TUN"]}}'),
            "ITALY's F ION is impossible: no power dislodges its own unit",
        ),
    ],
    ids=range(15),
)
def test_a_bad_case_is_named_and_nothing_is_printed(adjudicate, second_line, message):
    result = adjudicate(f"{LINE}\n{second_line}\n")
    assert (result.status, result.out) == (2, "")
    assert "cases.jsonl" in result.err
    assert message in " ".join(result.err.split())


def test_a_missing_empty_or_damaged_file_exits_2(adjudicate, cli):
    assert cli("diplomacy", "adjudicate", "absent.jsonl").status == 2
    assert "holds no case" in adjudicate("\n").err
    assert "cut short" in adjudicate(gzip.compress(LINE.encode())[:-12]).err
