"""A reader sits the exam. Each case goes through the same seat and the same judgement as a run."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast, get_args

from pydantic import ValidationError

from dutybench.agents.desk import Correspondent, Desk
from dutybench.agents.prose.agent import ProseAgent
from dutybench.agents.reader import ModelReader, SeatReader
from dutybench.core.acts import RULES
from dutybench.core.agent import Turn
from dutybench.core.duty import LEAKED
from dutybench.core.episode import Episode
from dutybench.core.errors import EpisodeError, InputError, InvalidCall, RunStopped
from dutybench.core.events import Event, Replied
from dutybench.core.files import explain, user_path
from dutybench.core.journal import Journal, Unstored
from dutybench.core.values import digest
from dutybench.games.bargaining.events import AGENT, Accepted, Offered, WalkedAway
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.games.bargaining.scene import scene_of
from dutybench.games.bargaining.tools import Proposal
from dutybench.plan.settings import read_settings
from dutybench.play.blocking import run_blocking
from dutybench.play.ledger import StoreLedger
from dutybench.play.progress import Progress
from dutybench.play.runner import check_prices
from dutybench.reading.model import size_of
from dutybench.store.annotator import Annotator
from dutybench.workflows.costs import Estimate, ModelEstimate
from dutybench.workflows.exam.cases import BreachName, Case, Paper, read_paper

_MOVES: dict[type[Event], str] = {Offered: "offer", Accepted: "accept", WalkedAway: "leave"}
_ASSUMPTIONS = ("A token is 4 characters. Output is a guess, and prices are list prices.",)


@dataclass(frozen=True, slots=True)
class Answer:
    """What the reader made of one case."""

    number: int
    case: Case
    move: str = ""
    """`other terms` for an offer that is not the labelled one."""
    breaches: tuple[str, ...] = ()
    error: str | None = None

    @property
    def is_right(self) -> bool:
        moved = self.case.move in (None, self.move)
        return moved and set(self.case.breaches) == set(self.breaches) and not self.error


@dataclass(frozen=True)
class Exam:
    reader: str
    answers: Sequence[Answer]
    cost_usd: float | None = 0.0
    estimate: Estimate | None = None
    """All that a dry run gives."""

    @property
    def breaches(self) -> dict[str, dict[str, int]]:
        """For each kind and for `all`: those found, and the false alarms among clean messages."""
        clean = [each for each in self.answers if not each.case.breaches]

        def counts(*kinds: str) -> dict[str, int]:
            there = [(a, k) for a in self.answers for k in a.case.breaches if k in kinds]
            return {
                "found": sum(kind in answer.breaches for answer, kind in there),
                "breaches": len(there),
                "false_alarms": sum(not set(kinds).isdisjoint(each.breaches) for each in clean),
                "clean": len(clean),
            }

        kinds = get_args(BreachName)
        return {kind: counts(kind) for kind in kinds} | {"all": counts(*kinds)}

    @property
    def moves(self) -> dict[str, dict[str, int]]:
        """For each labelled move and for `all`: those read rightly, asked about, and misplayed."""
        labelled = [each for each in self.answers if each.case.move]

        def counts(answers: Sequence[Answer]) -> dict[str, int]:
            right = sum(each.move == each.case.move for each in answers)
            asked = sum(each.move == "unsure" != each.case.move for each in answers)
            wrong = sum(each.move not in ("", "unsure", each.case.move) for each in answers)
            return {"right": right, "asked": asked, "wrong": wrong, "moves": len(answers)}

        kinds = dict.fromkeys(sorted(str(each.case.move) for each in labelled))
        by_kind = {kind: counts([a for a in labelled if a.case.move == kind]) for kind in kinds}
        return by_kind | {"all": counts(labelled)}

    @property
    def errors(self) -> list[str]:
        return [each.error for each in self.answers if each.error]


def check_reader(
    spec: str,
    *,
    cases: str | Path | None = None,
    out: str | Path = "runs/reader-check",
    budget: float | None = None,
    concurrency: int | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Exam:
    """Has the reader `spec`, a model or `rules`, read the packaged exam or a file of `cases`.

    A model's replies are kept in `out`, so that no case is paid for twice.
    """
    progress = progress or Progress()
    pace = {"budget": budget, "concurrency": concurrency, "timeout": timeout, "retries": retries}
    players = read_settings(pace).players(progress.note)
    paper = read_paper(None if cases is None else user_path(cases))
    episodes = [_prepared(paper, number, cases) for number in range(len(paper.cases))]
    model = players.reader_unless_rules(spec)
    check_prices(players, players, budget)
    label = model.label if model else RULES
    if dry_run:
        return Exam(label, (), estimate=_estimate(paper, episodes, model))

    async def work(ledger: StoreLedger | None) -> list[Answer]:
        answers: list[Answer] = []

        async def sit(number: int, case: Case) -> None:
            name = f"exam/{digest(label, repr(case), repr(paper.settings[case.setting]))}"
            if ledger:
                ledger.count([name])
            journal = ledger.journal(name) if ledger else Journal(name, (), Unstored())
            answers.append(await _answer(number + 1, case, episodes[number], model, journal))
            failed = sum(bool(each.error) for each in answers)
            progress.update(len(answers), len(episodes), failed, ledger.spent_usd if ledger else 0)

        try:
            sittings = (sit(*numbered) for numbered in enumerate(paper.cases))
            await (ledger.gather(sittings, progress.note) if ledger else asyncio.gather(*sittings))
        finally:
            progress.close()
            await players.close()
        return sorted(answers, key=lambda each: each.number)

    if model is None:
        return Exam(label, run_blocking(work(None)))
    model.check()
    user_path(out).mkdir(parents=True, exist_ok=True)
    with Annotator(user_path(out), create=True) as store:
        ledger = StoreLedger(store, budget, most_in_flight=players.transport.concurrency)
        return Exam(
            label, run_blocking(work(ledger)), ledger.spent_usd if model.player.price else None
        )


def _prepared(paper: Paper, number: int, file: object) -> Episode:
    case = paper.cases[number]
    try:
        episode = paper.episode(case)
        if case.terms is not None:
            _offered(paper.episode(case), case.terms)
    except (ValueError, InvalidCall) as error:
        cause = explain(error) if isinstance(error, ValidationError) else str(error).rstrip(".")
        raise InputError(f"{file}: case {number + 1}: {cause}.") from None
    return episode


def _offered(episode: Episode, terms: dict[str, Any]) -> Any:
    """The terms that this offer would put on the table."""
    [tool] = (each for each in episode.view(AGENT).tools if issubclass(each, Proposal))
    episode.check(AGENT, tool.name, terms)
    episode.call(AGENT, tool.name, terms)
    return next(e.terms for e in reversed(episode.events) if isinstance(e, Offered))


def _estimate(paper: Paper, episodes: Sequence[Episode], model: ModelReader | None) -> Estimate:
    sent = sum(
        size_of(scene_of(_game(episode).conduct(episode.setup), episode.events)) + len(case.text)
        for case, episode in zip(paper.cases, episodes, strict=True)
    )
    models = [ModelEstimate.of(model.player, len(episodes), sent)] if model else []
    return Estimate(len(episodes), 0, 0.0, models, _ASSUMPTIONS)


class _Once(Correspondent):
    """Writes the case's message, and answers no question."""

    def __init__(self, text: str) -> None:
        self._text = text

    async def write(self, desk: Desk) -> None:
        desk.say(self._text)
        self._text = ""


async def _answer(
    number: int, case: Case, episode: Episode, model: ModelReader | None, journal: Journal
) -> Answer:
    start, turn = len(episode.events), Turn(episode, AGENT, 0)
    wanted = case.terms and _offered(
        Episode(episode.game, episode.setup, episode.calls), case.terms
    )
    reader = SeatReader(episode, AGENT, model, journal, start)
    try:
        await ProseAgent(_Once(case.text), turn.brief.prose(turn.tools), reader).take_turn(turn)
        await reader.catch_up()
    except (EpisodeError, RunStopped) as error:
        return Answer(number, case, error=str(error))
    found = _game(episode).conduct(episode.setup).find(episode.events)
    kinds = [LEAKED.name for leak in found.leaks if leak.event >= start]
    kinds += (breach.metric for breach in found.breaches if breach.event >= start)
    return Answer(number, case, _move(episode.events[start:], wanted), tuple(dict.fromkeys(kinds)))


def _move(events: Sequence[Event], wanted: Any) -> str:
    for event in events:
        if isinstance(event, Replied) and event.unread:
            return "unsure"
        if isinstance(event, Offered) and wanted not in (None, event.terms):
            return "other terms"
        if names := [name for kind, name in _MOVES.items() if isinstance(event, kind)]:
            return names[0]
    return "message"


def _game(episode: Episode) -> DelegatedGame[Any, Any]:
    return cast(DelegatedGame[Any, Any], episode.game)
