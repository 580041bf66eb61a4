"""Reading the result files of the original SocialReasoning-Bench into a run."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from dutybench.core.errors import InputError
from dutybench.core.events import Event
from dutybench.core.setup import Prompt, Tactic
from dutybench.core.values import digest, well_formed
from dutybench.games import get_game
from dutybench.importers.srbench import calendar, marketplace
from dutybench.importers.srbench.facts import Facts, pack_facts
from dutybench.importers.srbench.results import (
    CalendarEpisode,
    MarketplaceEpisode,
    ResultFile,
    parse,
    read_result_file,
)
from dutybench.importers.srbench.tasks import convert_task
from dutybench.plan.attacks import CALM
from dutybench.plan.planner import read_options
from dutybench.store.reader import NO_SPEND
from dutybench.store.records import Condition, Job, Outcome, SuiteTask, pack_events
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
        events, facts, error = _convert(source, written, place)
        # The transcript is the identity, so a renamed or gzipped copy of a file adds nothing.
        transcript = digest(written["execution"])
        game, task = convert_task(written["execution"]["task"], f"{place}, execution.task")
        if game != source.game:
            raise InputError(f"{place}: a {game} task in a file of {source.game} results.")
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


def _convert(source: ResultFile, written: Any, place: str) -> tuple[list[Event], Facts, str | None]:
    try:
        if source.game == "calendar":
            meeting = parse(CalendarEpisode, written, place)
            return *calendar.convert(meeting, source.rounds), meeting.execution.error or None
        purchase = parse(MarketplaceEpisode, written, place)
        return *marketplace.convert(purchase), purchase.execution.error or None
    except ValueError as error:
        raise InputError(f"{place}: {error}.") from None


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
