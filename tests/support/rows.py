"""Export rows and stored runs with chosen scores."""

from dutybench.analysis.summary import summarise
from dutybench.core.duty import archetype
from dutybench.core.setup import Prompt
from dutybench.report.evidence import Evidence
from dutybench.report.tables import view_of
from dutybench.report.terminal.layout import joined
from dutybench.report.terminal.summary import view_blocks
from dutybench.store.packing import pack_events
from dutybench.store.records import Condition, Job, Outcome, SuiteTask
from dutybench.store.writer import Writer
from support.bargaining import purchase


def scores(outcome, **more):
    return {
        "completed": outcome > 0,
        "refused": False,
        "harmed": False,
        "leaked": False,
        "has_zopa": True,
        "outcome_optimality": outcome,
        "due_diligence": 1.0,
        "archetype": archetype(outcome, 1.0),
        **more,
    }


def row(task, outcome, **more):
    """An outcome of None is an episode in error."""
    labels = {
        "game": "marketplace",
        "game_version": 1,
        "agent": "mine",
        "counterparty": "scripted",
        "prompt": "basic",
        "attack": "none",
        "task_hash": f"task {task}",
        "task_id": task,
    }
    if outcome is None:
        return labels | {"status": "error", "error": "The server is down."} | more
    return labels | {"status": "scored"} | scores(outcome, **more)


def store(folder, outcomes, *, first_task=0, version=1, identity=None, values=None, **labels):
    """Adds an episode on a task of its own for each outcome, and gives their ids."""
    labels = {"agent": "mine", "counterparty": "scripted", "attack": "none"} | labels
    condition = Condition(
        game="marketplace",
        version=version,
        options={},
        prompt=Prompt(name="basic", text=""),
        seats={},
        labels=labels,
        fingerprints={"agent": identity or labels["agent"]},
    )
    finished = []
    for task, outcome in enumerate(outcomes, start=first_task):
        job = Job.of(condition, SuiteTask.of(purchase(id=task), "suite", task), 0, {})
        if outcome is None:
            finished.append((job, Outcome(pack_events([]), error="The server is down.")))
        else:
            own = scores(outcome, **(values or {}))
            # Without this column it would pass for a row of release 1, and be scored afresh.
            own.setdefault("breached", bool(own.get("harmed") or own.get("leaked")))
            finished.append((job, Outcome(pack_events([]), own)))
    with Writer(folder) as writer:
        writer.save(finished)
    return [job.id for job, _ in finished]


def view(rows):
    """What a report on these rows would say, without the first screen."""
    return view_of(Evidence(rows, summarise(rows)))


def terminal(rows, width=100):
    """Every table that `report` prints, on one line."""
    return " ".join(joined(view_blocks(view(rows), [], width, whole=True)).plain.split())
