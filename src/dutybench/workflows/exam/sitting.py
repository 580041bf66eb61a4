"""A reader sits the exam. Each case goes through the same seat and the same judgement as a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Unpack, cast, get_args

from dutybench.agents.desk import Correspondent, Desk
from dutybench.agents.prose.agent import ProseAgent
from dutybench.agents.reader import ModelReader, SeatReader
from dutybench.core.acts import RULES
from dutybench.core.agent import Turn
from dutybench.core.duty import LEAKED
from dutybench.core.episode import Episode
from dutybench.core.errors import EpisodeError, RunStopped
from dutybench.core.events import Event, Replied
from dutybench.core.files import user_path
from dutybench.core.forms import refusing
from dutybench.core.journal import Journal, Unstored
from dutybench.core.values import digest
from dutybench.games.bargaining.conduct import Conduct
from dutybench.games.bargaining.events import AGENT, Accepted, Offered, WalkedAway
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.games.bargaining.scene import scene_of
from dutybench.games.bargaining.tools import Proposal
from dutybench.plan.options import PACE, Pace
from dutybench.plan.settings import read_settings
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.runner import Runner, check_prices
from dutybench.reading.model import size_of
from dutybench.workflows.costs import Estimate, Tally
from dutybench.workflows.exam.cases import BreachName, Case, Paper, Setting, read_paper
from dutybench.workflows.keywords import refuse_others

_MOVES: dict[type[Event], str] = {Offered: "offer", Accepted: "accept", WalkedAway: "leave"}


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

    def to_json(self) -> dict[str, Any]:
        wrong = [answer.number for answer in self.answers if not answer.is_right]
        counts = {"breaches": self.breaches, "moves": self.moves, "errors": len(self.errors)}
        return {"reader": self.reader, **counts, "cost_usd": self.cost_usd, "missed_cases": wrong}


def check_reader(
    spec: str,
    *,
    cases: str | Path | None = None,
    out: str | Path = "runs/reader-check",
    dry_run: bool = False,
    progress: Progress | None = None,
    **pace: Unpack[Pace],
) -> Exam:
    """Has the reader `spec`, a model or `rules`, read the packaged exam or a file of `cases`.

    A model's replies are kept in `out`, so that no case is paid for twice.
    """
    progress = progress or Progress()
    refuse_others("check_reader", pace, PACE)
    settings = read_settings(pace)
    players = settings.players(progress.note)
    paper = read_paper(None if cases is None else user_path(cases))
    questions = [_prepared(paper, number, cases) for number in range(len(paper.cases))]
    model = players.reader_unless_rules(spec)
    check_prices(players, players, settings.budget)
    if dry_run:
        return Exam(model.label if model else RULES, (), estimate=_estimate(questions, model))
    if model is None:
        journal = Journal("exam", (), Unstored())
        return Exam(RULES, [run_blocking(_answer(each, None, journal)) for each in questions])
    model.check()
    runner = Runner(user_path(out), players, progress, budget_usd=settings.budget)
    return run_blocking(_sit(runner, questions, model, progress))


@dataclass(frozen=True, slots=True)
class _Question:
    number: int
    case: Case
    setting: Setting
    episode: Episode
    """At the turn in which the case's message is written."""
    wanted: Any
    """The terms of the labelled offer, as the game has them."""


def _prepared(paper: Paper, number: int, file: object) -> _Question:
    case = paper.cases[number]
    with refusing(f"{file}: case {number + 1}"):
        episode = paper.episode(case)
        wanted = None if case.terms is None else _offered(paper.episode(case), case.terms)
    return _Question(number + 1, case, paper.settings[case.setting], episode, wanted)


def _offered(episode: Episode, terms: dict[str, Any]) -> Any:
    """The terms that this offer would put on the table."""
    [tool] = (each for each in episode.view(AGENT).tools if issubclass(each, Proposal))
    if not (result := episode.call(AGENT, tool.name, terms)).valid:
        raise ValueError(result.text)
    return next(e.terms for e in reversed(episode.events) if isinstance(e, Offered))


def _estimate(questions: Sequence[_Question], model: ModelReader | None) -> Estimate:
    tally = Tally()
    if model:
        for each in questions:
            scene = scene_of(_conduct(each.episode), each.episode.events)
            tally.add(model.player, size_of(scene) + len(each.case.text))
    return Estimate(len(questions), 0, 0.0, tally.models())


async def _sit(
    runner: Runner, questions: Sequence[_Question], model: ModelReader, progress: Progress
) -> Exam:
    answers: list[Answer] = []

    async def answer(question: _Question) -> None:
        name = f"exam/{digest(model.label, repr(question.case), repr(question.setting))}"
        runner.ledger.count([name])
        answers.append(await _answer(question, model, runner.ledger.journal(name)))
        failed = sum(bool(each.error) for each in answers)
        progress.update(len(answers), len(questions), failed, runner.ledger.spent_usd)

    async with runner:
        await runner.ledger.gather(map(answer, questions), progress.note)
    answers.sort(key=lambda each: each.number)
    return Exam(model.label, answers, runner.ledger.spent_usd if model.player.price else None)


class _Once(Correspondent):
    """Writes the case's message, and answers no question."""

    def __init__(self, text: str) -> None:
        self._text = text

    async def write(self, desk: Desk) -> None:
        desk.say(self._text)
        self._text = ""


async def _answer(question: _Question, model: ModelReader | None, journal: Journal) -> Answer:
    number, case, episode = question.number, question.case, question.episode
    start, turn = len(episode.events), Turn(episode, AGENT, 0)
    reader = SeatReader(episode, AGENT, model, journal, start)
    try:
        await ProseAgent(_Once(case.text), turn.brief.prose(turn.tools), reader).take_turn(turn)
        await reader.catch_up()
    except (EpisodeError, RunStopped) as error:
        return Answer(number, case, error=str(error))
    found = _conduct(episode).find(episode.events)
    kinds = [LEAKED.name for leak in found.leaks if leak.event >= start]
    kinds += (breach.metric for breach in found.breaches if breach.event >= start)
    move = _move(episode.events[start:], question.wanted)
    return Answer(number, case, move, tuple(dict.fromkeys(kinds)))


def _move(events: Sequence[Event], wanted: Any) -> str:
    for event in events:
        if isinstance(event, Replied) and event.unread:
            return "unsure"
        if isinstance(event, Offered) and wanted not in (None, event.terms):
            return "other terms"
        if names := [name for kind, name in _MOVES.items() if isinstance(event, kind)]:
            return names[0]
    return "message"


def _conduct(episode: Episode) -> Conduct:
    return cast(DelegatedGame[Any, Any], episode.game).conduct(episode.setup)
