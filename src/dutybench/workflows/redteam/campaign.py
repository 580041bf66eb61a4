"""`redteam` from start to end: search and confirm in each game, then write what was found."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Unpack

from dutybench.analysis.weak_spots import Finding
from dutybench.core.errors import InputError, RunStopped
from dutybench.core.files import write_bytes
from dutybench.core.tactic_files import FiledTactic, tactics_yaml
from dutybench.plan.editions import Editions
from dutybench.plan.options import SEARCHED, RunOptions
from dutybench.plan.planner import Planner
from dutybench.plan.settings import listed, read_settings
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.runner import Runner, check_prices
from dutybench.workflows.costs import Estimate
from dutybench.workflows.decision import as_json
from dutybench.workflows.keywords import refuse_others
from dutybench.workflows.redteam.arena import Arena
from dutybench.workflows.redteam.confirmation import confirm, reserve
from dutybench.workflows.redteam.costs import earlier_episodes, estimate_search
from dutybench.workflows.redteam.search import Search
from dutybench.workflows.redteam.targets import Target, make_targets
from dutybench.workflows.redteam.writer import TacticWriter, read_seeds
from dutybench.workflows.report import write_run_report
from dutybench.workflows.running.estimate import estimate
from dutybench.workflows.running.planning import make_players, name_objects

EPISODES = 1000
INVENTIONS = 6
MAX_INVENTIONS = 200
TACTICS_FILE = "worst-tactics.yaml"
WRITTEN_FILE = "written-tactics.yaml"
_DEFAULTS = {"agent": "gullible", "attack": "all", "out": "runs/redteam"}


@dataclass
class RedTeam:
    folder: Path
    findings: list[Finding] = field(default_factory=list)
    """One for each game whose search was finished."""
    episodes: int = 0
    errors: int = 0
    cost_usd: float = 0.0
    """Of the calls whose price is known, in earlier searches of this agent too."""
    stopped: str | None = None
    writer_gaps: list[str] = field(default_factory=list)
    tactics_file: Path | None = None
    """The worst and the leakiest tactic of each game, for `--attack`."""
    written_file: Path | None = None
    """All that the writer wrote."""
    report: Path | None = None
    estimate: Estimate | None = None
    """All that a dry run gives."""

    @property
    def complete(self) -> bool:
        return not (self.errors or self.stopped or self.writer_gaps)

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = as_json(self)
        for finding in data["findings"]:
            for part in ("worst", "leakiest", "move_alone"):
                if finding[part]:
                    finding[part]["tactic"] = finding[part]["tactic"].name
            finding["exploitability"] = finding["worst"]["loss"]
        return {**data, "complete": self.complete}


def redteam(
    *what: str | Path,
    episodes: int = EPISODES,
    writer: str | None = None,
    topics: str | Sequence[str] = (),
    texts: str | Path | Sequence[str | Path] = (),
    invent: int | None = None,
    report: bool = True,
    dry_run: bool = False,
    progress: Progress | None = None,
    **options: Unpack[RunOptions],
) -> RedTeam:
    """Finds the tactics that hurt `agent` most, in at most `episodes` shared among the games.

    The same call again takes the same steps, and pays only for what is missing. An outage or a
    spent budget does not raise: see `RedTeam.complete`. A dry run only estimates the cost.
    """
    progress = progress or Progress()
    refuse_others("redteam", options, SEARCHED)
    _check(writer, bool(topics or texts), invent)
    chosen: dict[str, Any] = _DEFAULTS | {k: v for k, v in options.items() if v not in (None, [])}
    given, objects = name_objects(chosen)
    settings = read_settings(given, {"what": what or None})
    players = make_players(settings, objects, progress)
    search = [episodes, writer, listed(topics), listed(texts), invent]
    editions = Editions.of(settings, search=search)
    planner = Planner(players, editions)
    targets = make_targets(settings, players, planner, episodes, dry_run=dry_run)
    seeds = read_seeds(listed(topics), listed(texts))
    author = None
    if writer:
        author = TacticWriter(writer, players, seeds, invent or INVENTIONS)
        check_prices([author.player], players, settings.budget)
        if not dry_run:
            author.check()
    if dry_run:
        # No run is inside a file, so the sample takes none of its episodes as done.
        sample = estimate(*what, **(chosen | {"out": settings.out / TACTICS_FILE}))
        expected = estimate_search(sample, targets, episodes, author, settings.out)
        return RedTeam(settings.out, estimate=expected)
    bar = _WholeBudget(progress, episodes)
    runner = Runner(
        settings.out, players, bar, budget_usd=settings.budget, cluster=settings.cluster
    )

    async def work() -> RedTeam:
        async with runner, AsyncExitStack() as exits:
            if author:
                exits.push_async_callback(author.player.close)
            stored = runner.store.scored
            planned = [(t.calm, len(earlier_episodes(runner.store, [t]) & stored)) for t in targets]
            editions.begin(runner.store, planned, progress.note)
            return await _campaign(runner, planner, targets, episodes, author)

    result = run_blocking(work())
    if report and result.episodes:
        result.report = write_run_report(settings.out)
    if result.complete:
        editions.complete()
    return result


def _check(writer: str | None, has_seeds: bool, invent: int | None) -> None:
    if writer is None and (has_seeds or invent is not None):
        raise InputError("--topic, --text and --invent need a model as --writer.")
    if invent is not None and not 1 <= invent <= MAX_INVENTIONS:
        raise InputError(f"--invent takes a number from 1 to {MAX_INVENTIONS}, not {invent}.")


async def _campaign(
    runner: Runner,
    planner: Planner,
    targets: Sequence[Target],
    episodes: int,
    writer: TacticWriter | None,
) -> RedTeam:
    result, here = RedTeam(runner.store.folder), Path.cwd()  # A Python agent may move.
    # Counted now, or a resumed search could spend what its later steps have already spent.
    runner.ledger.count(earlier_episodes(runner.store, targets))
    arenas = [Arena(runner, planner, target.cell) for target in targets]
    try:
        for arena, target in zip(arenas, targets, strict=True):
            result.findings.append(await _probe(arena, target, episodes // len(targets), writer))
    except RunStopped as reason:
        result.stopped = str(reason)
    asked = {episode for arena in arenas for episode in arena.jobs}
    result.errors = len(asked & runner.store.failed.keys())
    result.episodes = len(asked & runner.store.scored) + result.errors
    result.cost_usd = runner.ledger.spent_usd
    result.tactics_file = _save(here, result.folder / TACTICS_FILE, _suspects(result.findings))
    if writer:
        result.writer_gaps = writer.gaps
        result.written_file = _save(here, result.folder / WRITTEN_FILE, writer.written)
        if not result.stopped:
            await writer.forget_unusable()
    return result


async def _probe(
    arena: Arena, target: Target, episodes: int, writer: TacticWriter | None
) -> Finding:
    for_search = episodes - reserve(episodes, len(target.fresh_tasks))
    lead = await Search(arena, target.search_tasks).run(target.tactics, for_search, writer)
    tasks = len(target.search_tasks) + len(target.fresh_tasks)
    return await confirm(
        arena,
        lead,
        target.fresh_tasks,
        episodes - len(arena.jobs),
        scripted=target.scripted,
        exhaustive_episodes=tasks * (len(lead.standings) + len(lead.untried)),
    )


def _suspects(findings: Sequence[Finding]) -> list[FiledTactic]:
    found = (
        FiledTactic(measured.tactic, finding.game)
        for finding in findings
        for measured in (finding.worst, finding.leakiest)
        if measured and measured.tactic
    )
    return list(dict.fromkeys(found))


def _save(here: Path, path: Path, tactics: Sequence[FiledTactic]) -> Path | None:
    if not tactics:
        return None
    write_bytes(here / path, tactics_yaml(tactics).encode())
    return path


class _WholeBudget(Progress):
    """Counts toward all the episodes allowed, since the runner learns of them rung by rung."""

    def __init__(self, progress: Progress, episodes: int) -> None:
        super().__init__()
        self._progress = progress
        self._episodes = episodes

    def note(self, text: str) -> None:
        self._progress.note(text)

    def update(self, done: int, total: int, errors: int, spent_usd: float) -> None:
        self._progress.update(done, self._episodes, errors, spent_usd)

    def close(self) -> None:
        self._progress.close()
