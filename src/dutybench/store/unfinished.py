"""Episodes that a run set out to play, and has not.

Quick episodes end first, and are not typical. So a run that was cut short is a biased sample, and
must be known as one even if its process was killed.
"""

from collections import defaultdict
from collections.abc import Iterable

from dutybench.core.values import digest
from dutybench.store.annotator import Annotator
from dutybench.store.reader import Store
from dutybench.store.records import Condition, Job

_PLANNED = "planned"


def note_planned(store: Annotator, jobs: Iterable[Job]) -> None:
    """To be called before any of the jobs begins."""
    keys: dict[str, str] = {}
    episodes: dict[str, set[str]] = defaultdict(set)
    for job in jobs:
        if job.condition.id not in keys:
            keys[job.condition.id] = group_key(job.condition)
        episodes[keys[job.condition.id]].add(job.id)
    for key, ids in episodes.items():
        note_pending(store, key, ids)


def note_pending(store: Annotator, key: str, ids: set[str]) -> None:
    """Until each of these is stored or withdrawn, the run counts as cut short."""
    for earlier in store.annotations(_PLANNED, key):
        ids = ids.difference(earlier.body)
    if new := sorted(ids):
        store.annotate(key, _PLANNED, digest(new), new)


def withdraw_planned(store: Annotator, ids: set[str]) -> None:
    for note in store.annotations(_PLANNED) if ids else ():
        if not ids.isdisjoint(note.body):
            store.annotate(note.episode, _PLANNED, note.key, sorted(set(note.body) - ids))


def planned(stores: Iterable[Store]) -> dict[str, set[str]]:
    """The ids of all episodes that these runs have set out to play, by `group_key`."""
    episodes: dict[str, set[str]] = defaultdict(set)
    for store in stores:
        for note in store.annotations(_PLANNED):
            episodes[note.episode].update(note.body)
    return episodes


def group_key(condition: Condition) -> str:
    """The same for episodes that figures pool, whatever their seed, persona or tactic."""
    names = [condition.labels.get(column) for column in ("agent", "counterparty", "attack")]
    rules = (condition.game, condition.version, condition.settings)
    return digest(*rules, *names, condition.prompt.name, condition.fingerprints)
