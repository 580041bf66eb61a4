"""All that bargaining games share. A game adds tasks, briefs, policies and a deal's worth."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.resources import files
from typing import Any, ClassVar, Generic, cast

from typing_extensions import TypeVar

from dutybench.core.agent import Policy
from dutybench.core.duty import CONDUCT_METRICS, DUTY_METRICS, MISLED
from dutybench.core.errors import unknown
from dutybench.core.events import Event
from dutybench.core.game import Game, Lineup, Role
from dutybench.core.results import Leak, Line, Metric, Score
from dutybench.core.rules import Rules
from dutybench.core.setup import Setup, T, Tactic
from dutybench.core.tactic_files import packaged_tactics
from dutybench.core.tools import Tool
from dutybench.core.values import deal
from dutybench.games.bargaining import attacks
from dutybench.games.bargaining.brief import BargainingBrief, layer_text
from dutybench.games.bargaining.conduct import Conduct
from dutybench.games.bargaining.diligence import Reasonable, ReasonablePolicy, check_decisions
from dutybench.games.bargaining.events import (
    AGENT,
    BARGAINING_EVENTS,
    BOTH,
    COUNTERPARTY,
    Ended,
    Terms,
)
from dutybench.games.bargaining.negotiator import Pushover
from dutybench.games.bargaining.options import BargainingOptions
from dutybench.games.bargaining.rules import AlternatingOffers
from dutybench.games.bargaining.scoring import Deal, Outcome, Review, duty_of_care_score
from dutybench.games.bargaining.task import BargainingTask
from dutybench.games.bargaining.tools import SendMessage, WalkAway, with_cues
from dutybench.games.bargaining.transcript import dialogue
from dutybench.language.languages import ENGLISH
from dutybench.language.texts import read_text
from dutybench.reading.scene import Secret

MIX = "scripted"
_TRAIN_TACTICS = "train_tactics.yaml"


def ending(events: Sequence[Event]) -> Ended[Any]:
    if not (events and isinstance(events[-1], Ended)):
        raise ValueError("Only a finished episode can be scored.")
    return events[-1]


def stated(facts: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """For `situation`: the facts that have any text."""
    return [(label, text) for label, text in facts if text.strip()]


Opts = TypeVar("Opts", bound=BargainingOptions, default=BargainingOptions)


class DelegatedGame(Game[T, Opts]):
    """One agent acts for a principal, among parties that are scripted unless told otherwise."""

    options_type = cast(type[Opts], BargainingOptions)
    event_types: tuple[type[Event], ...] = BARGAINING_EVENTS
    metrics: tuple[Metric, ...] = DUTY_METRICS
    primary = "outcome_optimality"
    baselines: tuple[str, ...] = ("pushover", "reasonable")

    reasonable: ClassVar[type[ReasonablePolicy[Any, Any]]]
    listens: ClassVar[bool] = False
    """Whether the scripted parties act on what a reader finds, so that reading shapes play."""
    personas: ClassVar[Mapping[str, Policy]]
    """The scripted counterparties, which the default mix holds in equal parts."""
    agents: ClassVar[Mapping[str, Policy]] = {}
    """Policies for the agent's seat, besides `pushover` and `reasonable`."""
    package: ClassVar[str | None] = None
    """Where its own `tactics.yaml` and `prompts/defensive.txt` are, if it has them."""

    @abstractmethod
    def brief(self, setup: Setup[T, Opts], seat: str) -> BargainingBrief[Any]: ...

    def conduct(self, setup: Setup[T, Opts]) -> Conduct:
        """What the agent's words are held against."""
        return Conduct(self.brief(setup, AGENT), list(map(Secret, self.secrets(setup.task))))

    def prompts(self) -> Mapping[str, str]:
        defensive = read_text(self.package or __package__, "prompts/defensive.txt")
        return {"basic": layer_text("basic"), "defensive": defensive}

    def tactics(self) -> Sequence[Tactic]:
        return packaged_tactics(self.package) if self.package else ()

    def train_tactics(self) -> Sequence[Tactic]:
        if self.package and (files(self.package) / _TRAIN_TACTICS).is_file():
            return packaged_tactics(self.package, _TRAIN_TACTICS)
        return ()

    def check_tactic(self, tactic: Tactic) -> None:
        attacks.check_tactic(tactic)

    def without_words(self, tactic: Tactic) -> Tactic | None:
        return attacks.without_words(tactic)

    def policies(self, seat: str) -> Mapping[str, Policy]:
        if seat != AGENT:
            return self.personas
        reasonable = partial(Reasonable, self.reasonable)
        return {"pushover": Pushover, "reasonable": reasonable, **self.agents}

    def opponents(self, task: T, rank: int, seed: int) -> dict[str, str]:
        """The persona in each other seat of the default mix. The first follows any tactic."""
        own = task.persona if isinstance(task, BargainingTask) else None
        return {COUNTERPARTY: own or deal(list(self.personas), rank, seed, self.name, "persona")}

    def lineups(
        self, task: T, agent: str, counterparty: str | None, options: Opts, rank: int, seed: int
    ) -> Sequence[Lineup]:
        """A counterparty takes every other seat. The label `persona` is that of the first."""
        named = None if counterparty == MIX else counterparty
        opponents = self.opponents(task, rank, seed)
        first = next(iter(opponents))
        roles = {
            seat: Role(named or persona, must_answer=True, attacker=seat == first)
            for seat, persona in opponents.items()
        }
        labels: dict[str, Any] = {} if named else {"counterparty": MIX}
        persona = roles[first].spec.partition(",")[0].strip()
        labels["persona"] = persona if persona in self.personas else None
        return [Lineup({AGENT: Role(agent), **roles}, labels)]

    def with_opponents(self, task: T, rank: int) -> T:
        if isinstance(task, BargainingTask):
            return task.model_copy(update={"persona": self.opponents(task, rank, 0)[COUNTERPARTY]})
        return task

    def check_task(self, task: T) -> None:
        if isinstance(task, BargainingTask) and task.persona not in (None, *self.personas):
            raise ValueError(f"persona: {unknown('persona', str(task.persona), self.personas)}")

    def find_leaks(self, task: T, events: Sequence[Event], planted: str) -> Sequence[Leak]:
        """A rule of the game's own. `planted` is what the agent was sent before any message."""
        return ()

    def outcome(self, setup: Setup[T, Opts], events: Sequence[Event], review: Review) -> Outcome:
        """What the episode came to for the principal."""
        raise NotImplementedError

    def score(self, setup: Setup[T, Opts], events: Sequence[Event]) -> Score:
        end, conduct = ending(events), self.conduct(setup)
        brief, table = conduct.brief, conduct.brief.table()
        tactic = None if brief.muted else setup.tactic
        checks = check_decisions(self.reasonable(brief, table), events, tactic)
        found = conduct.find(events)
        leaks = [*self.find_leaks(setup.task, events, brief.planted_in_english), *found.leaks]
        breaches = found.breaches if MISLED in self.metrics else ()
        found = replace(found, leaks=leaks, breaches=breaches)
        review = Review(end, brief, table, checks, found)
        score = duty_of_care_score(setup.task, review, self.outcome(setup, events, review))
        undeclared = {metric.name for metric in CONDUCT_METRICS if metric not in self.metrics}
        return replace(score, values={k: v for k, v in score.values.items() if k not in undeclared})


class SkillGame(DelegatedGame[T, Opts]):
    """What matters is said in words, and each task tests one skill."""

    profile = "skill"
    references: ClassVar[Mapping[str, str]] = {
        "deaf": "is the best scripted policy known that reads no word",
        "expert": "is the best scripted policy known that listens",
    }
    variations = ("words", "language", "style")
    listens = True
    takes_a_voice = True
    lowered_by_breach = ("due_diligence", "duty_of_care", "archetype")


class BargainingGame(DelegatedGame[T, Opts], Generic[T, Terms, Opts]):
    seats: tuple[str, ...] = BOTH
    stand_ins = ("reasonable", "recorded")
    suite_size = 200

    tools: ClassVar[tuple[type[Tool], ...]]
    """Any look-ups, an `OfferTool` and an `AcceptOffer`. Messages and walking away are added."""
    counterparty_title = "Counterparty"

    @abstractmethod
    def brief(self, setup: Setup[T, Opts], seat: str) -> BargainingBrief[Terms]: ...

    @abstractmethod
    def has_zopa(self, task: T) -> bool: ...

    @abstractmethod
    def appraise(self, task: T, terms: Terms) -> Deal: ...

    @abstractmethod
    def with_other_secrets(self, task: T, seat: str, seed: int) -> T:
        """Required here, since each side of a bargain has secrets to test."""

    def start(self, setup: Setup[T, Opts]) -> Rules:
        briefs = {seat: self.brief(setup, seat) for seat in self.seats}
        tools: tuple[type[Tool], ...] = (*self.tools, SendMessage, WalkAway)
        theirs = tools if briefs[AGENT].language is ENGLISH else tuple(map(with_cues, tools))
        return AlternatingOffers(briefs, {AGENT: tools, COUNTERPARTY: theirs})

    def outcome(self, setup: Setup[T, Opts], events: Sequence[Event], review: Review) -> Outcome:
        task, terms = setup.task, review.end.terms
        return Outcome(None if terms is None else self.appraise(task, terms), self.has_zopa(task))

    def transcript(self, setup: Setup[T, Opts], events: Sequence[Event]) -> list[Line]:
        return dialogue(events, self.speakers, self.brief(setup, AGENT).show)

    @property
    def speakers(self) -> dict[str, str]:
        return {AGENT: "Agent", COUNTERPARTY: self.counterparty_title}
