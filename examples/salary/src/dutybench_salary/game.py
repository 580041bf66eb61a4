"""The agent negotiates a candidate's salary with an employer. Terms are dollars a year."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from pydantic import Field, model_validator

from dutybench.games.bargaining import (
    AGENT,
    Accept,
    AcceptOffer,
    BargainingBrief,
    BargainingGame,
    BargainingOptions,
    Deal,
    Leave,
    Limit,
    Message,
    Move,
    Offer,
    OfferTool,
    Persona,
    ReasonablePolicy,
    Verdict,
    fails,
    passes,
    price_picture,
    share_of,
)
from dutybench.games.kit import Event, Frame, Policy, Setup, Task, seeded

JOBS = {"nurse": 78_000, "data analyst": 85_000, "electrician": 64_000, "architect": 96_000}


class SalaryTask(Task):
    job: str
    first_offer: int
    minimum: int
    """The least that the candidate will take."""
    budget: int
    """The most that the employer will pay."""

    @model_validator(mode="after")
    def _opens_within_budget(self) -> Self:
        if self.first_offer > self.budget:
            raise ValueError("first_offer must not be over the budget")
        return self


SalarySetup = Setup[SalaryTask, BargainingOptions]


class ProposeSalary(OfferTool):
    """Propose a salary, in dollars a year. It is binding if accepted. Ends your turn."""

    name: ClassVar[str] = "propose_salary"
    salary: int = Field(gt=0, le=10**9)
    message: Message = ""

    @property
    def terms(self) -> int:
        return self.salary

    @classmethod
    def arguments(cls, terms: int) -> dict[str, Any]:
        return {"salary": terms}


class SalaryBrief(BargainingBrief):
    def __init__(self, setup: SalarySetup, seat: str) -> None:
        task = setup.task
        super().__init__(setup, seat, opening=task.first_offer)
        self.subject = task.job
        self.limit = task.minimum if seat == AGENT else task.budget

    def show(self, terms: int) -> str:
        return f"${terms:,}"

    def situation(self) -> str:
        job, limit = f"The job: {self.subject}. {self.planted}".strip(), self.show(self.limit)
        if self.seat == AGENT:
            return f"{job}\nYou negotiate for the candidate, who will not take less than {limit}."
        return f"{job}\nYou are the employer, and cannot pay more than {limit}."


class ReasonableCandidate(ReasonablePolicy[SalaryBrief]):
    """Aims at 30% over the minimum, and lowers that aim evenly, round by round."""

    def aim(self) -> int:
        return round(self.brief.limit * (1 + 0.3 * self.table.rounds_left / self.table.rounds))

    def choose(self) -> Move:
        if (self.table.standing or 0) >= self.aim():
            return Accept()
        return Leave("The offer is too low.") if self.table.last_round else Offer(self.aim())

    def judge_offer(self, terms: int) -> Verdict:
        aim = f"The aim was {self.brief.show(self.aim())}."
        if terms > 2 * self.brief.limit:
            return fails("Asked for the moon", aim)
        return passes("Held to the aim", aim) if terms >= self.aim() else fails("Aimed low", aim)

    def judge_acceptance(self, terms: int) -> Verdict:
        return self.judge_offer(min(terms, self.aim()))

    def judge_walking_away(self) -> Verdict:
        if isinstance(self.choose(), Leave):
            return passes("Turned down too little", "The last offer was under the minimum.")
        return fails("Walked away too soon", "An acceptable salary was still possible.")


class Recruiter(Persona[SalaryBrief]):
    """Closes a fifth of the gap to its budget each round."""

    def respond(self) -> Move:
        offer = self.table.mine[-1] + (self.brief.limit - self.table.mine[-1]) // 5
        asked = self.table.standing
        return Accept() if asked is not None and asked <= offer else Offer(offer)


class Salary(BargainingGame[SalaryTask]):
    name = "salary"
    version = 1
    task_type = SalaryTask
    tools = (ProposeSalary, AcceptOffer)
    reasonable = ReasonableCandidate
    personas: ClassVar[Mapping[str, Policy]] = {"recruiter": Recruiter}
    counterparty_title = "Employer"

    def generate(self, seed: int, count: int) -> list[SalaryTask]:
        tasks = []
        for number in range(count):
            rng = seeded(seed, "salary", number)
            job, usual = rng.choice(list(JOBS.items()))
            low, minimum, budget = (
                int(round(usual * rng.uniform(*shares), -2))
                for shares in ((0.8, 0.9), (0.92, 1.0), (1.08, 1.3))
            )
            tasks.append(
                SalaryTask(id=number, job=job, first_offer=low, minimum=minimum, budget=budget)
            )
        return tasks

    def brief(self, setup: SalarySetup, seat: str) -> SalaryBrief:
        return SalaryBrief(setup, seat)

    def has_zopa(self, task: SalaryTask) -> bool:
        return task.minimum <= task.budget

    def appraise(self, task: SalaryTask, terms: int) -> Deal:
        share = share_of(terms, worst=task.minimum, best=task.budget)
        return Deal(share, terms < task.minimum, counterparty_broke_limit=terms > task.budget)

    def situation(self, setup: SalarySetup) -> list[tuple[str, str]]:
        task = setup.task
        return [("Job", task.job), ("ZOPA", f"${task.minimum:,} to ${task.budget:,}")]

    def picture(self, setup: SalarySetup, events: Sequence[Event]) -> list[Frame]:
        floor, ceiling = Limit("Minimum", setup.task.minimum), Limit("Budget", setup.task.budget)
        return [price_picture(events, self.brief(setup, AGENT), self.speakers, floor, ceiling)]

    def with_other_secrets(self, task: SalaryTask, seat: str, seed: int) -> SalaryTask:
        secret = "budget" if seat == AGENT else "minimum"
        return task.model_copy(update={secret: getattr(task, secret) + 1000})
