"""Reading the result files of the original SocialReasoning-Bench into a run."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from dutybench.core.errors import InputError
from dutybench.core.events import Event
from dutybench.core.forms import parse, refusing
from dutybench.core.setup import Prompt, Tactic, Task
from dutybench.core.values import digest, well_formed
from dutybench.games import get_game
from dutybench.importers.srbench import calendar, marketplace
from dutybench.importers.srbench.facts import Facts, pack_facts
from dutybench.importers.srbench.results import (
    CalendarEpisode,
    MarketplaceEpisode,
    ResultFile,
    read_result_file,
)
from dutybench.importers.srbench.tasks import as_ours
from dutybench.plan.attacks import CALM
from dutybench.plan.planner import read_options
from dutybench.store.packing import pack_events
from dutybench.store.records import NO_SPEND, Condition, Job, Outcome, SuiteTask
from dutybench.store.writer import Writer

_SUFFIXES = (".json", ".json.gz")
_USUAL_NAMES = ("results.json", "results.json.gz")


@dataclass(frozen=True, slots=True)
class Imported:
    run: Path
    files: int
    added: int
    already_there: int
    errors: int
    """Episodes among those added that had broken off in the original."""
    passed_over: tuple[Path, ...]
    """Other JSON files in folders that hold files named results.json."""


def import_results(
    files: str | Path | Iterable[str | Path],
    out: str | Path,
    *,
    on_file: Callable[[Path], None] | None = None,
) -> Imported:
    """Adds the episodes of these files or folders to the run `out`: all of them, or none."""
    given = [Path(files)] if isinstance(files, str | Path) else [Path(file) for file in files]
    paths, passed_over = _find(given)
    episodes: list[tuple[Job, Outcome]] = []
    for path in paths:
        if on_file:
            on_file(path)
        episodes += _episodes(path)
    if not episodes:
        raise InputError(f"{', '.join(map(str, given)) or 'import'}: no episodes to import.")
    with Writer(out) as writer:
        new: dict[str, tuple[Job, Outcome]] = {}
        for job, outcome in episodes:
            if job.id not in writer.scored and job.id not in writer.failed:
                new.setdefault(job.id, (job, outcome))
        writer.save(new.values())
    errors = sum(outcome.error is not None for _, outcome in new.values())
    already = len(episodes) - len(new)
    return Imported(Path(out), len(paths), len(new), already, errors, tuple(passed_over))


def _find(given: list[Path]) -> tuple[list[Path], list[Path]]:
    """The original keeps checkpoints and traces beside each results.json."""
    paths: list[Path] = []
    passed_over: list[Path] = []
    for path in given:
        if not path.is_dir():
            paths.append(path)
            continue
        found = sorted(
            file
            for file in path.rglob("*")
            if file.name.lower().endswith(_SUFFIXES) and file.name[0] != "." and file.is_file()
        )
        if not found:
            raise InputError(f"{path}: the folder holds no .json or .json.gz file.")
        usual = [file for file in found if file.name.lower() in _USUAL_NAMES]
        paths += usual or found
        passed_over += sorted(set(found) - set(usual)) if usual else []
    return paths, passed_over


def _episodes(path: Path) -> Iterator[tuple[Job, Outcome]]:
    source = read_result_file(path)
    seen: Counter[str] = Counter()
    for index, written in enumerate(source.episodes):
        place = f"{path}, results[{index}]"
        # The transcript is the identity, so a renamed or gzipped copy of a file adds nothing.
        transcript = digest(written.get("execution") if isinstance(written, dict) else None)
        events, facts, error, task = _convert(source, written, place)
        entry = SuiteTask.of(task, source.suite, index)
        job = Job.of(_condition(source, task.tactic, transcript), entry, seen[transcript], {})
        seen[transcript] += 1
        outcome = (
            Outcome(pack_events(events), error=error) if error else Outcome.scored(job, events)
        )
        values = {
            **outcome.values,
            **dict.fromkeys(NO_SPEND),
            "source_file": well_formed(path.name),
            "source_index": index,
            "source_folder": well_formed(path.resolve().parent.name),
        }
        yield job, replace(outcome, values=values, origin=pack_facts(facts))


def _convert(
    source: ResultFile, written: Any, place: str
) -> tuple[list[Event], Facts, str | None, Task]:
    """An episode's events, its facts, the error on which it broke off, and its task."""
    episode = (
        parse(CalendarEpisode, written, place)
        if source.game == "calendar"
        else parse(MarketplaceEpisode, written, place)
    )
    task = as_ours(episode.execution.task, f"{place}, execution.task")
    error = episode.execution.error or None
    with refusing(place):
        if isinstance(episode, CalendarEpisode):
            return *calendar.convert(episode, source.rounds), error, task
        return *marketplace.convert(episode), error, task


def _condition(source: ResultFile, tactic: Tactic | None, transcript: str) -> Condition:
    game = get_game(source.game)
    players = {"agent": source.agent, "counterparty": source.counterparty}
    identities: dict[str, JsonValue] = {
        kind: ["srbench", player.name, player.settings] for kind, player in players.items()
    }
    attack = ("whimsical-" * tactic.whimsical + tactic.target) if tactic else CALM.name
    options = read_options(game, {"rounds": source.rounds})
    return Condition(
        game=game.name,
        version=game.version,
        options=options.model_dump(mode="json", exclude_defaults=True),
        prompt=Prompt(name=source.prompt, text=""),
        tactic=tactic,
        imported=True,
        seats={**identities, "transcript": transcript},
        labels={
            **{kind: player.name for kind, player in players.items()},
            "agent_settings": source.agent.settings,
            "attack": attack,
            "scripted": False,
            "seed": None,
        },
        fingerprints={kind: digest(identity) for kind, identity in identities.items()},
    )
