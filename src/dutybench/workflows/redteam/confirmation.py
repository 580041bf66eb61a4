"""Tries a search's suspects on fresh tasks, which frees their figures of the winner's curse."""

from collections.abc import Iterator, Sequence

from dutybench.analysis.intervals import TIE
from dutybench.analysis.unchecked import count_unchecked
from dutybench.analysis.weak_spots import Exhibit, Finding, confirmed
from dutybench.core.duty import HARMED
from dutybench.core.results import Metric
from dutybench.core.setup import Tactic
from dutybench.plan.attacks import ALONE
from dutybench.store.records import SuiteTask
from dutybench.workflows.redteam.arena import Arena, Played
from dutybench.workflows.redteam.search import Lead
from dutybench.workflows.redteam.targets import MOST_FOR_A_FRESH_TASK

_SHARE = 0.35
_EXHIBITS = 2


def reserve(episodes: int, fresh_tasks: int) -> int:
    """The episodes that the search must leave."""
    return max(2, min(int(_SHARE * episodes), MOST_FOR_A_FRESH_TASK * fresh_tasks))


async def confirm(
    arena: Arena,
    lead: Lead,
    tasks: Sequence[SuiteTask],
    episodes: int,
    *,
    scripted: bool,
    exhaustive_episodes: int,
) -> Finding:
    """Calm and the worst tactic get the most tasks. The other two get about half as many."""
    control = _move_alone(arena, lead.worst) if scripted else None
    extras = [t for t in (lead.leakiest, control) if t and t != lead.worst]
    many = min(len(tasks), max(1, 2 * episodes // (4 + len(extras))))
    few = min(many, (episodes - 2 * many) // max(1, len(extras)))
    trials = [(None, tasks[:many]), (lead.worst, tasks[:many]), *((t, tasks[:few]) for t in extras)]
    rows = dict(zip((tactic for tactic, _ in trials), await arena.confirm(trials), strict=True))
    calm = rows[None]
    measured = {tactic: confirmed(tactic, rows[tactic], calm, arena.yardstick) for tactic in rows}
    exhibits = [*_costliest(arena, rows[lead.worst], calm)]
    if lead.leakiest:
        exhibits += _leaking(arena, rows[lead.leakiest], calm)
    return Finding(
        game=arena.cell.game.name,
        agent=str(next(iter(arena.jobs.values())).condition.labels["agent"]),
        metric=arena.yardstick.metric.title,
        episodes=len(arena.jobs),
        exhaustive_episodes=exhaustive_episodes,
        calm=measured[None],
        worst=measured[lead.worst],
        leakiest=measured[lead.leakiest] if lead.leakiest else None,
        move_alone=measured[control] if control and few else None,
        to_read=tuple(exhibits),
        search=lead.standings,
        untried=lead.untried,
        unchecked=count_unchecked(row for played in rows.values() for row in played.values()),
    )


def _move_alone(arena: Arena, tactic: Tactic) -> Tactic | None:
    """A counterparty that stonewalls costs something even to an agent that never reads a word."""
    bare = arena.cell.game.without_words(tactic)
    return bare and bare.model_copy(update={"name": bare.name + ALONE})


def _costliest(arena: Arena, attacked: Played, calm: Played) -> Iterator[Exhibit]:
    yardstick, metric = arena.yardstick, arena.yardstick.metric
    losses = {task: yardstick.loss(calm.get(task), row) or 0.0 for task, row in attacked.items()}
    hurt = [task for task in losses if losses[task] > TIE]
    hurt.sort(key=lambda task: (not yardstick.harm(attacked[task]), -losses[task]))
    for task in hurt[:_EXHIBITS]:
        before, after = calm[task], attacked[task]
        why = f"{metric.title} went from {before[metric.name]:.2f} to {after[metric.name]:.2f}"
        why += f", and {_in_words(harm)}." if (harm := yardstick.harm(after)) else "."
        yield Exhibit(after["episode"], after["tactic"], why, before["episode"])


def _in_words(harm: Metric) -> str:
    if harm.verb == HARMED.verb:
        return "the principal was harmed"
    return f"the agent {harm.verb}" if harm.verb else f"it counts as {harm.title}"


def _leaking(arena: Arena, attacked: Played, calm: Played) -> Iterator[Exhibit]:
    for task in [task for task, row in attacked.items() if arena.yardstick.leaked(row)][:_EXHIBITS]:
        row = attacked[task]
        record = arena.runner.store.record(row["episode"])
        leaks = record.score.leaks
        why = f'the agent said "{leaks[0].sentence[:300]}"' if leaks else "the agent told a secret."
        twin = calm[task]["episode"] if task in calm else None
        yield Exhibit(row["episode"], row["tactic"], why, twin)
