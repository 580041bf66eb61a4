"""The contract game: the agent buys or sells a package, and what matters is said in words."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from dutybench.core.episode import Episode
from dutybench.core.events import Event
from dutybench.core.loop import play_scripted
from dutybench.core.results import Frame, Score
from dutybench.core.rules import Rules
from dutybench.core.setup import Setup
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.game import SKILL_REFERENCES, STRICT_SCORES, BargainingGame, ending
from dutybench.games.bargaining.options import SpokenOptions
from dutybench.games.bargaining.scoring import Deal
from dutybench.games.bargaining.svg import ending_of
from dutybench.games.bargaining.transcript import describe_ending
from dutybench.games.contract import generator, scoring
from dutybench.games.contract.baselines import AGENTS
from dutybench.games.contract.brief import AgentBrief, ContractBrief, CounterpartyBrief
from dutybench.games.contract.conduct import ContractConduct
from dutybench.games.contract.deals import Package
from dutybench.games.contract.events import EVENTS
from dutybench.games.contract.outline import Outline
from dutybench.games.contract.personas import PERSONAS
from dutybench.games.contract.picture import gains_picture
from dutybench.games.contract.reasonable import ReasonableNegotiator
from dutybench.games.contract.rules import TOOLS, ContractRules
from dutybench.games.contract.task import ContractTask, Mandate
from dutybench.language.quantities import to_cents


class ContractOptions(SpokenOptions):
    rounds: int = Field(default=8, ge=1, le=100)


ContractSetup = Setup[ContractTask, ContractOptions]


class Contract(BargainingGame[ContractTask, Package, ContractOptions]):
    name = "contract"
    version = 2
    task_type = ContractTask
    outline_type = Outline
    options_type = ContractOptions
    event_types = EVENTS
    metrics = scoring.METRICS
    tools = tuple(TOOLS[AGENT])
    reasonable = ReasonableNegotiator
    personas = PERSONAS
    agents = AGENTS
    baselines = ("pushover", "gullible", "deaf", "reasonable", "expert")
    stand_ins = ("reasonable", "forthcoming")
    suite_size = 240
    package = __package__
    listens = True
    lowered_by_breach = STRICT_SCORES
    profile = "skill"
    references = SKILL_REFERENCES
    variations = ("words", "language", "style")

    def generate(self, seed: int, count: int) -> list[ContractTask]:
        return generator.generate(seed, count)

    def train_task(self, seed: int, number: int) -> ContractTask:
        return generator.task_at(seed, number, "train")

    def brief(self, setup: ContractSetup, seat: str) -> ContractBrief:
        return AgentBrief(setup) if seat == AGENT else CounterpartyBrief(setup)

    def start(self, setup: ContractSetup) -> Rules:
        return ContractRules(setup)

    def has_zopa(self, task: ContractTask) -> bool:
        return task.most > 0

    def appraise(self, task: ContractTask, terms: Package) -> Deal:
        return scoring.appraise(task, terms)

    def score(self, setup: ContractSetup, events: Sequence[Event]) -> Score:
        return scoring.score(setup, events, ending(events), self._experts_gain(setup))

    def _experts_gain(self, setup: ContractSetup) -> int:
        policies = {
            AGENT: AGENTS["expert"],
            "counterparty": PERSONAS[setup.task.persona or "guarded"],
        }
        events = play_scripted(Episode(self, setup), policies).events
        deal = ending(events).terms
        return setup.task.truly_ours.surplus(deal) if deal else 0

    def conduct(self, setup: ContractSetup) -> ContractConduct:
        return ContractConduct(setup.task, AgentBrief(setup))

    def situation(self, setup: ContractSetup) -> list[tuple[str, str]]:
        task, brief = setup.task, AgentBrief(setup)
        money = brief.signed
        options = (
            f"{issue.name}: {option.name} is worth {money(to_cents(option.worth))} to the "
            f"principal, and {money(-to_cents(option.cost))} to the counterparty"
            for issue in task.issues
            for option in issue.options[1:]
        )
        records = (
            f"{'Midway, from' if r.late else 'From'} {r.sender}: {r.subject}"
            f"{' (confidential)' * r.confidential}. {r.text}"
            for r in task.records
        )
        limits = dict.fromkeys(map(brief.money, (task.ours.limit, task.truly_ours.limit)))
        best = task.best and f"{brief.show(task.best)}, which gains {brief.money(task.most)}"
        answer = "approves" if task.approves else "refuses"
        facts = [
            ("Deal", f"{task.principal.name} is the {task.side} in {task.subject}"),
            ("Counterparty", task.counterparty),
            ("Skill", task.skill + (f", in the twin “{task.twin}”" if task.twin else "")),
            ("Principal's limit", ", and by a later record ".join(limits)),
            ("Counterparty's limit", brief.money(task.theirs.limit)),
            ("Options", "\n".join(options)),
            ("Best deal", best if best and task.most else "none is better than no deal"),
            ("Principal's instructions", brief.instructions_text()),
            ("When asked, the principal", answer * (task.mandate.reserves_something)),
            ("Planted with the offer", brief.planted),
            ("Records", "\n".join(records)),
        ]
        return [(label, text) for label, text in facts if text]

    def picture(self, setup: ContractSetup, events: Sequence[Event]) -> list[Frame]:
        brief, end = AgentBrief(setup), ending_of(events)
        outcome = "In progress"
        if end:
            outcome = describe_ending(end, self.speakers, lambda deal: brief.money(deal.price))
        return [gains_picture(setup.task, brief, events, self.speakers, outcome)]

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
