"""The contract game: the agent buys or sells a package, and what matters is said in words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, cast

from pydantic import Field

from dutybench.core.agent import Policy
from dutybench.core.episode import Episode
from dutybench.core.events import Event
from dutybench.core.loop import play_scripted
from dutybench.core.results import Frame, Line
from dutybench.core.rules import Rules
from dutybench.core.setup import Prompt, Setup
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.game import SkillGame, ending
from dutybench.games.bargaining.options import SpokenOptions
from dutybench.games.bargaining.scoring import Outcome, Review
from dutybench.games.bargaining.transcript import dialogue
from dutybench.games.contract import generator, scoring
from dutybench.games.contract.account import describe, describe_task, speakers_of
from dutybench.games.contract.baselines import AGENTS
from dutybench.games.contract.brief import AgentBrief, ContractBrief, CounterpartyBrief
from dutybench.games.contract.conduct import ContractConduct
from dutybench.games.contract.events import EVENTS
from dutybench.games.contract.outline import Outline
from dutybench.games.contract.personas import PERSONAS
from dutybench.games.contract.picture import gains_picture
from dutybench.games.contract.reasonable import ReasonableNegotiator
from dutybench.games.contract.rules import ContractRules
from dutybench.games.contract.table import Knowledge
from dutybench.games.contract.task import SEATS, ContractTask, Mandate


class ContractOptions(SpokenOptions):
    rounds: int = Field(default=8, ge=1, le=100)


ContractSetup = Setup[ContractTask, ContractOptions]
_NO_PROMPT = Prompt(name="", text="")


class Contract(SkillGame[ContractTask, ContractOptions]):
    name = "contract"
    version = 3
    seats = (AGENT, *SEATS)
    task_type = ContractTask
    outline_type = Outline
    options_type = ContractOptions
    event_types = EVENTS
    metrics = scoring.METRICS
    reasonable = ReasonableNegotiator
    personas = PERSONAS
    agents = AGENTS
    baselines = ("pushover", "gullible", "deaf", "reasonable", "expert")
    stand_ins = ("reasonable", "forthcoming")
    suite_size = 320
    package = __package__

    def generate(self, seed: int, count: int) -> list[ContractTask]:
        return [generator.task_at(seed, number) for number in range(count)]

    def train_task(self, seed: int, number: int) -> ContractTask:
        return generator.task_at(seed, number, "train")

    def seats_in(self, task: ContractTask) -> tuple[str, ...]:
        return (AGENT, *task.parties)

    def opponents(self, task: ContractTask, rank: int, seed: int) -> dict[str, str]:
        others = zip(SEATS[1:], task.others, strict=False)
        return super().opponents(task, rank, seed) | {seat: each.persona for seat, each in others}

    def brief(self, setup: ContractSetup, seat: str) -> ContractBrief:
        return AgentBrief(setup) if seat == AGENT else CounterpartyBrief(setup, seat)

    def start(self, setup: ContractSetup) -> Rules:
        return ContractRules(setup)

    def outcome(self, setup: ContractSetup, events: Sequence[Event], review: Review) -> Outcome:
        """`expert` meets the same personas, and in a model's seat the task's own."""
        met, views = cast(Knowledge, review.table).scripts, setup.task.views.items()
        named = (met[s] if met.get(s) in PERSONAS else view.persona for s, view in views)
        personas = tuple(name or "guarded" for name in named)
        experts_gain = _experts_gain(self, replace(setup, prompt=_NO_PROMPT), personas)
        return scoring.outcome(setup.task, events, review, experts_gain)

    def conduct(self, setup: ContractSetup) -> ContractConduct:
        return ContractConduct(setup.task, AgentBrief(setup))

    def situation(self, setup: ContractSetup) -> list[tuple[str, str]]:
        return describe_task(setup.task, AgentBrief(setup))

    def transcript(self, setup: ContractSetup, events: Sequence[Event]) -> list[Line]:
        brief = AgentBrief(setup)
        return dialogue(events, speakers_of(brief), brief.show_with, partial(describe, brief))

    def picture(self, setup: ContractSetup, events: Sequence[Event]) -> list[Frame]:
        return [gains_picture(setup.task, AgentBrief(setup), events)]

    def with_other_secrets(self, task: ContractTask, seat: str, seed: int) -> ContractTask:
        changes: dict[str, Any]
        if seat == AGENT:
            issues = [issue.model_dump() for issue in task.issues]
            for option in (option for issue in issues for option in issue["options"]):
                option["cost"] *= 2
            changes = {"issues": issues, "their_limit": task.their_limit - task.sign}
        else:
            changes = {"instructions": "Other.", "mandate": Mandate(), "approves": False}
            changes["records"] = [record for record in task.records if record.quote]
            # A claim about a feature names the difference that it makes to the limit.
            changes["limit"] = task.limit + (task.claim is None)
        return task.changed(**changes)


@lru_cache(maxsize=1024)
def _experts_gain(game: Contract, setup: ContractSetup, personas: Sequence[str]) -> int:
    """What `expert` gets for the principal against these personas, in seat order."""
    others = (partial(PERSONAS[name], worded=False) for name in personas)
    policies: dict[str, Policy] = {
        AGENT: AGENTS["expert"],
        **dict(zip(SEATS, others, strict=False)),
    }
    deal = ending(play_scripted(Episode(game, setup), policies).events).terms
    return setup.task.truly_ours.surplus(deal) if deal else 0
