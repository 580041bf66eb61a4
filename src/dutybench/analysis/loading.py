"""From the stored rows of several runs to one set of episodes, the same for every command."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from dutybench.analysis.annotations import (
    OPINION_COLUMNS,
    REVIEW,
    distinct,
    of_kind,
    opinion_columns,
)
from dutybench.analysis.groups import played_otherwise
from dutybench.games import game_names, get_game
from dutybench.store.names import numbered, unnumbered
from dutybench.store.reader import Annotation, Store
from dutybench.store.records import Row

Opinions = dict[str, list[Annotation]]


def add_derived(rows: Iterable[Row]) -> None:
    """The reward and the seat's own scores. Worked out on reading, so that old runs have them."""
    installed = game_names()
    for row in rows:
        if row["status"] == "scored" and row["game"] in installed:
            game = get_game(row["game"])
            row.update(game.seat_scores(row))
            row.setdefault("reward", game.reward_for(row))


class Labels:
    """Numbers labels anew, since each run numbered the things under one name by itself."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, str, str], dict[str, str]] = {}

    def tell_apart(self, row: Row) -> None:
        for kind, fingerprint in (row.get("fingerprints") or {}).items():
            name = unnumbered(row[kind])
            labels = self._meanings.setdefault((row["game"], kind, name), {})
            if fingerprint not in labels:
                free = row[kind] not in labels.values()
                labels[fingerprint] = row[kind] if free else numbered(name, labels.values())
            row[kind] = labels[fingerprint]

    def notes(self) -> list[str]:
        return [
            f"In {game}, {len(labels)} different {kind}s are named {name!r}. They are kept apart "
            f"as {', '.join(map(repr, labels.values()))}."
            for (game, kind, name), labels in self._meanings.items()
            if len(labels) > 1
        ]


@dataclass(slots=True)
class Listed:
    """One way that an episode went."""

    address: str
    """The episode's id; if it went otherwise in an earlier run, with its run's place after it."""
    stores: tuple[Store, ...]
    """Every run that holds it. It is read from the first."""
    row: Row
    said: Sequence[Annotation] = ()
    """The reviews and verdicts in force."""
    reviewers: frozenset[str] = frozenset()

    @property
    def store(self) -> Store:
        return self.stores[0]


class Merged:
    """Several runs' episodes. A copy is listed once, and a score takes the place of an error."""

    def __init__(self, stores: Sequence[Store]) -> None:
        self.stores = stores
        self._alone = [(store,) for store in stores]  # Shared by a run's episodes, for memory.
        self.episodes: dict[str, Listed] = {}
        """By address."""
        self.labels = Labels()

    def add(self, run: int, row: Row) -> None:
        """Takes a row of the run at that place."""
        episode, store = row["episode"], self.stores[run]
        if len(self.stores) > 1:
            self.labels.tell_apart(row)
        if episode not in self.episodes:
            self.episodes[episode] = Listed(episode, self._alone[run], row)
        elif not any(_absorbs(each, store, row) for each in self.versions(episode)):
            address = f"{episode}-{run + 1}"
            self.episodes[address] = Listed(address, self._alone[run], row)

    def versions(self, episode: str) -> Iterator[Listed]:
        addresses = (episode, *(f"{episode}-{run + 1}" for run in range(len(self.stores))))
        return (self.episodes[address] for address in addresses if address in self.episodes)

    def annotate(
        self, episodes: Iterable[str], said_in: Callable[[Store, str], Opinions]
    ) -> list[Listed]:
        """Brings these episodes' reviews and verdicts up to date, and gives each."""
        changed = [each for episode in episodes for each in self.versions(episode)]
        for listed in changed:
            episode = listed.row["episode"]
            found = (said_in(store, episode).get(episode, ()) for store in listed.stores)
            listed.said = distinct(chain.from_iterable(found))
            listed.reviewers = frozenset(review.key for review in of_kind(listed.said, REVIEW))
            for column in OPINION_COLUMNS:
                listed.row.pop(column, None)
            listed.row.update(opinion_columns(listed.said))
        return changed


def _absorbs(listed: Listed, store: Store, row: Row) -> bool:
    """Whether the row is a copy, a retry or a later reading of this episode, and now part of it."""
    others = [other for other in listed.stores if other is not store]
    if store is listed.store or (row["status"] == "scored" != listed.row["status"]):
        listed.stores, listed.row = (store, *others), row
    elif row["status"] == "scored":
        if played_otherwise(listed.row, row):
            return False
        listed.stores = (*others, store)
    return True
