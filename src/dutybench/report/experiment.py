"""An experiment file that plays a run's episodes again. It holds no key, path or private host."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlsplit

from dutybench.analysis.groups import GROUP_COLUMNS
from dutybench.core.acts import RULES
from dutybench.plan.attacks import CALM, CONFIRMATION, SEARCH
from dutybench.plan.planner import FROM_TASK
from dutybench.plan.suites import DEFAULT_SUITE, TRAIN_SUITE
from dutybench.report.evidence import Evidence
from dutybench.store.records import READER, Condition, Occupant, Record, Row

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_NOTES = {
    "fill": "Fill in each SPEC or URL as you typed it: a report does not tell where they are.",
    "files": "Put the files that it names beside it.",
    "others": "Imported episodes, and a red team's, are not among these.",
}


def experiment_text(evidence: Evidence, version: str) -> str:
    """Empty where no episode came from `run`. A filter keeps or drops each grid's agent whole."""
    notes: set[str] = set()
    agents: dict[str, list[str]] = defaultdict(list)
    versions = {}
    shown = {row["episode"] for row in evidence.rows} if evidence.where else None
    for rows in _cells(evidence.unfiltered or evidence.rows, notes):
        if shown is not None and shown.isdisjoint(row["episode"] for row in rows):
            continue
        record = evidence.record(rows[0]["episode"])
        versions[record.game.name] = record.condition.version
        grid = _grid(record, rows, notes)
        agents["\n".join(f"{key} = {_toml(value)}" for key, value in grid.items())].append(
            _spec(_seated(record, record.condition.labels["agent"]), notes)
        )
    if not agents:
        return ""
    games = ", ".join(f"{game} version {number}" for game, number in sorted(versions.items()))
    comments = [f"dutybench {version}: {games}.", *(_NOTES[n] for n in _NOTES if n in notes)]
    grids = (
        f"[[grid]]\n{grid}\nagents = {_toml(sorted(set(specs)))}"
        for grid, specs in sorted(agents.items())
    )
    return "\n\n".join(["\n".join(f"# {text}" for text in comments), *grids]) + "\n"


def _cells(rows: Sequence[Row], notes: set[str]) -> Iterator[list[Row]]:
    """The episodes of each combination of options."""
    cells: dict[tuple[Any, ...], list[Row]] = defaultdict(list)
    columns = [*(column for column in GROUP_COLUMNS if column != "attack"), "suite", "seed"]
    for row in rows:
        attack = row["attack"]
        is_recorded = row.get("source_file") or "audited_from" in row
        if is_recorded or attack == SEARCH or attack.startswith(CONFIRMATION):
            notes.add("others")
        else:
            cells[_asked(attack), *map(row.get, columns)].append(row)
    return iter(cells.values())


def _asked(attack: Any) -> Any:
    return CALM.name if attack == FROM_TASK else attack


def _grid(record: Record, rows: Sequence[Row], notes: set[str]) -> dict[str, Any]:
    condition, game, row = record.condition, record.game, record.row
    built_in = row["suite"] in (DEFAULT_SUITE, TRAIN_SUITE)
    attack, prompt = _asked(condition.labels.get("attack")), condition.prompt.name
    if not built_in or "." in attack or prompt not in game.prompts():
        notes.add("files")
    models = {
        role: "SPEC" for role in (READER, "voice") if condition.labels.get(role, RULES) != RULES
    }
    if models:
        notes.add("fill")
    tasks = {"games": [game.name]} if built_in else {"tasks": [row["suite"]]}
    grid = {
        **tasks,
        "split": condition.split,
        "seed": condition.seed,
        "limit": len({(r["task_hash"], r["attack"] == FROM_TASK and r["tactic"]) for r in rows}),
        "repeats": max(r["repeat"] for r in rows) + 1,
        "prompts": [prompt],
        "attacks": [attack],
        "counterparties": _counterparty(record, notes),
        "seats": _placed(record, notes),
        "options": _options(record.condition),
        **models,
    }
    return {key: value for key, value in grid.items() if value not in ([], {})}


def _options(condition: Condition) -> dict[str, Any]:
    """As they are typed, which for two of them is not how they are stored."""
    options = dict(condition.options)
    if exploiters := condition.labels.get("exploiters"):
        options["exploiters"] = len(exploiters) if isinstance(exploiters, list) else exploiters
    if voiced_in := options.pop("voiced_in", None):
        options["language"] = voiced_in
    return options


def _placed(record: Record, notes: set[str]) -> dict[str, str]:
    """Whom `--seat` placed."""
    seated, seats = record.row.get("seated") or "", record.condition.occupants
    return {seat: _spec(seats[seat][-1], notes) for seat in seats if f"{seat}=" in seated}


def _counterparty(record: Record, notes: set[str]) -> list[str]:
    """None for the game's own mix."""
    label, sparring = str(record.condition.labels.get("counterparty")), record.game.sparring
    if sparring and label.partition(", ")[0] == sparring:
        return [sparring]
    player = _seated(record, label.rpartition(", ")[2])
    return [] if player.identity is None else [_spec(player, notes)]


def _seated(record: Record, label: Any) -> Occupant:
    players = (player for seated in record.condition.occupants.values() for player in seated)
    return next((each for each in players if each.label == label), Occupant(str(label), None))


def _spec(player: Occupant, notes: set[str]) -> str:
    """From what a run keeps of a player, which is less than was typed."""
    label, spec = player.label, _unnamed(player.in_prose or player.identity, notes)
    if isinstance(player.in_prose, dict):
        spec += ",speaks=prose"
    is_own = label.partition(",")[0] == spec.partition(",")[0]
    is_own |= label.lower().startswith(("http://", "https://", "a2a:"))  # Its address is no name.
    return spec if is_own else f"{spec},name={_value(label)}"


def _value(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value)
    return f'"{text}"' if "," in text else text


def _unnamed(identity: Any, notes: set[str]) -> str:
    """A policy is known by its name, and a model by its settings. Of others a run keeps a hash."""
    if isinstance(identity, str):
        return identity
    if isinstance(identity, dict):
        return _model_spec(identity, notes)
    notes.add("fill")
    return "SPEC"


def _model_spec(identity: dict[str, Any], notes: set[str]) -> str:
    options = dict(identity)
    head = options.pop("model")
    if "base_url" in options and not _is_local(options["base_url"]):
        options["base_url"] = "URL"
        notes.add("fill")
    if summarizer := options.get("summarizer"):
        options["summarizer"] = _unnamed(summarizer, notes)
    written = (f"{name}={_value(value)}" for name, value in options.items())
    return ",".join([head, *written])


def _is_local(address: str) -> bool:
    url = urlsplit(address)
    plain = url.path.strip("/") in ("", "v1") and not (url.query or url.username)
    return plain and url.hostname in _LOOPBACK


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{_toml(key)} = {_toml(item)}" for key, item in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
