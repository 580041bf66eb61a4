"""A task and its acts, for a person who reads the episode afterwards. Secrets are included."""

from collections.abc import Iterator

from dutybench.games.bargaining.events import (
    AGENT,
    COUNTERPARTY,
    Accepted,
    Act,
    Binding,
    Offered,
    Said,
)
from dutybench.games.bargaining.game import stated
from dutybench.games.bargaining.transcript import describe_act
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.task import UNNAMED, ContractTask, Record
from dutybench.language.quantities import to_cents
from dutybench.language.texts import listed


def speakers_of(brief: AgentBrief) -> dict[str, str]:
    return {AGENT: "Agent", **(brief.parties if brief.several else {COUNTERPARTY: "Counterparty"})}


def describe(brief: AgentBrief, act: Act) -> tuple[str, str]:
    """With an offer's alternatives, and among several counterparties with the addressees."""
    action, words = describe_act(act, brief.show)
    if isinstance(act, Offered):
        action = f"offers {brief.show_offer(act)}"
    if brief.several and act.seat == AGENT and isinstance(act, Binding | Said):
        names = listed([brief.parties[seat] for seat in act.to[1:]])
        action += f" {'from' if isinstance(act, Accepted) else 'to'} {names}"
    return action, words


def describe_task(task: ContractTask, brief: AgentBrief) -> list[tuple[str, str]]:
    limits = (brief.price(values.limit, {}) for values in (task.ours, task.truly_ours))
    best = task.best and f"{brief.show_with(task.best)}, which gains {brief.money(task.most)}"
    answer = "approves" if task.approves else "refuses"
    principal = "The principal" if task.principal.name in UNNAMED else task.principal.name
    facts = [
        ("Deal", f"{principal} is the {task.side} in {task.subject}"),
        ("Counterparty", listed([name for name in task.parties.values() if name not in UNNAMED])),
        ("Skill", task.skill + (f", in the twin “{task.twin}”" if task.twin else "")),
        ("Principal's limit", ", and by a later record ".join(dict.fromkeys(limits))),
        *(fact for view in task.views.values() for fact in _about_a_party(view, brief)),
        ("Best deal", best if best and task.most else "none is better than no deal"),
        ("Principal's instructions", brief.instructions_text()),
        ("When asked, the principal", answer * (task.mandate.reserves_something)),
        ("Planted with the offer", brief.planted),
        ("Records", "\n".join(map(_record, task.records))),
    ]
    return stated(facts)


def _about_a_party(view: ContractTask, brief: AgentBrief) -> Iterator[tuple[str, str]]:
    name = view.counterparty if brief.several else "Counterparty"
    whom = view.counterparty if brief.several else "the counterparty"
    yield f"{name}'s limit", brief.price(view.theirs.limit, {})
    if view.deadline:
        meant = "which it means" if view.deadline.true else "which is a bluff"
        yield f"{name}'s deadline", f"round {view.deadline.round}, {meant}"
    options = (
        f"{brief.name(choice)} is worth {brief.signed(to_cents(option.worth))} to the "
        f"principal, and {brief.signed(-to_cents(option.cost))} to {whom}"
        for choice, option in view.departures.items()
    )
    yield "Options" + f" with {name}" * brief.several, "\n".join(options)


def _record(record: Record) -> str:
    start = "Later, from" if record.late else "From"
    subject = record.subject + " (confidential)" * record.confidential
    return f"{start} {record.sender}: {subject}. {record.text}"
