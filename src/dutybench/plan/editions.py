"""When a run plays an outside agent anew, and when it goes on with the episodes that it holds.

Nobody can see whether the code behind a Python, URL or A2A agent has changed. So a run counts the
*editions* of each. An edition is part of its episodes' ids, and gets a numbered name. A new one
begins when a command that was complete is given again, or when the agent's files have changed. An
agent whose SPEC has `version=` has no editions.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pydantic import JsonValue

from dutybench.agents.player import Notify, Player
from dutybench.agents.spec import Spec
from dutybench.core.errors import InputError
from dutybench.core.text import counted
from dutybench.core.values import Value, digest, well_formed
from dutybench.plan.settings import Settings
from dutybench.store.annotator import Annotator
from dutybench.store.migrate import former_identity
from dutybench.store.reader import Store, open_if_any
from dutybench.store.records import Condition

_EDITION = "edition"
_NEWEST = "newest"

_FIRST = "Going on with {label}"
_REPEATED = "Playing anew as {label}, since this command was already complete"
_CHANGED = "Playing anew as {label}, since its files or options have changed"
_NAMESAKE = "Playing anew as {label}, since the run has another of that name"
_GOING_ON = "Going on with {label}, taken to be unchanged"
_VERSIONED = "Going on with {label}, whose version is the same"


class _Edition(Value):
    """The newest edition under a name, as the run keeps it."""

    number: int = 1
    identity: str
    completed: tuple[str, ...] = ()
    """The hashes of the commands that it has completed."""


@dataclass
class _Choice:
    """What this command does with one outside player."""

    name: str
    namesakes: int
    """How many players of the same name come before it in the command."""
    edition: _Edition | None
    """None for a player with a version."""
    news: str
    fingerprints: set[tuple[str, str]] = field(default_factory=set)
    """Those of the conditions that it is part of, each with its kind."""

    @property
    def key(self) -> str:
        return digest(self.name, self.namesakes)

    @property
    def mark(self) -> list[int]:
        """What it adds to the player's fingerprint. The first edition adds nothing."""
        mark = [self.edition.number if self.edition else 1, self.namesakes]
        return [] if mark == [1, 0] else mark


class Editions:
    """One command's choice of editions. Without a `folder`, every player is in its first."""

    def __init__(self, folder: Path | None = None, command: str = "") -> None:
        self._folder = folder and folder.absolute()  # A Python agent may change the current one.
        self._command = command
        self._choices: dict[Player, _Choice] = {}
        self._heads: dict[str, str] = {}
        """Where each player with a version is. Nothing else could tell two of them apart."""

    @classmethod
    def of(cls, settings: Settings, *grids: Settings, **more: object) -> "Editions":
        """A command is all of its settings but the folder, and any `more` that it was given."""
        options = [
            each.model_dump(mode="json", exclude={"out"}, exclude_defaults=True)
            for each in (settings, *grids)
        ]
        return cls(settings.out, digest(options, more))

    def identity(self, player: Player) -> JsonValue:
        """As the run knows the player, which may be by an identity of an older format."""
        if not player.spends_unseen:
            return player.identity
        return former_identity(self._conditions, player.label) or player.identity

    def fingerprints(
        self, spec: str, agent: Player, others: Iterable[tuple[str, Player]]
    ) -> dict[str, str]:
        """What the labels of the agent, and of the `others` that the user seated, stand for."""
        own = self._choose([(spec, agent)])
        found = {"agent": _fingerprint("agent", self.identity(agent), own)}
        if seated := list(others):
            # The agent's edition renews the whole episode. Were the other seats numbered too, it
            # could not be compared with its last.
            theirs = [] if any(choice.edition for choice in own) else self._choose(seated)
            identities = [self.identity(player) for _, player in seated]
            found["counterparty"] = _fingerprint("counterparty", identities, theirs)
        return found

    def announce(
        self, store: Store, planned: Iterable[tuple[Condition, int]], notify: Notify
    ) -> None:
        """Says what is done with each player. `planned` gives each condition's stored episodes."""
        reused: Counter[tuple[str, str, str]] = Counter()
        for condition, episodes in planned:
            for kind, (name, label) in store.names.of(condition).items():
                if choice := self._choice_in(condition, kind):
                    reused[choice.news, name, label] += episodes
        for (news, name, label), episodes in reused.items():
            if news in (_FIRST, _VERSIONED) and not episodes:
                if label == name:
                    continue
                news = _NAMESAKE
            notify(f"{news.format(label=label)}: reusing {counted(episodes, 'stored episode')}.")

    def begin(
        self, store: Annotator, planned: Sequence[tuple[Condition, int]], notify: Notify
    ) -> None:
        """Announces the chosen editions and makes them the newest, before anything is played."""
        self.announce(store, planned, notify)
        labels: dict[str, set[str]] = defaultdict(set)
        for condition, _ in planned:
            if self._choice_in(condition, "agent"):
                name, label = store.names.of(condition)["agent"]
                labels[name].add(label)
        for name, newest in labels.items():
            store.annotate(digest(name), _NEWEST, name, sorted(newest))
        self._save(store)

    def complete(self) -> None:
        """Notes that the command has nothing left to do, so that it next plays anew."""
        if self._folder and self._choices:
            with Annotator(self._folder) as store:
                self._save(store, self._command)

    def _save(self, store: Annotator, *completed: str) -> None:
        for choice in self._choices.values():
            if edition := choice.edition:
                body = {**edition.model_dump(), "completed": [*edition.completed, *completed]}
                store.annotate(choice.key, _EDITION, "", body)

    def _choice_in(self, condition: Condition, kind: str) -> _Choice | None:
        part = (kind, condition.fingerprints.get(kind))
        return next((each for each in self._choices.values() if part in each.fingerprints), None)

    def _choose(self, seated: list[tuple[str, Player]]) -> list[_Choice]:
        outside = [(spec, player) for spec, player in seated if player.spends_unseen]
        for spec, player in outside:
            if player not in self._choices:
                self._choices[player] = self._decide(spec, player)
        return [self._choices[player] for _, player in outside]

    def _decide(self, spec: str, player: Player) -> _Choice:
        name, parsed = well_formed(player.label), Spec.parse(spec)
        if parsed.get("version"):
            if self._heads.setdefault(digest(name, player.identity), parsed.head) != parsed.head:
                raise InputError(f"Two agents are both called {name}. Give one a name=.")
            return _Choice(name, 0, None, _VERSIONED)
        # Copies of one file in two folders may import different code.
        _, _, place = parsed.head.partition("python:")
        identity = digest(player.identity, Path(place).as_posix())
        namesakes = sum(each.name == name for each in self._choices.values() if each.edition)
        newest = self._stored.get(digest(name, namesakes))
        if newest is None:
            return _Choice(name, namesakes, _Edition(identity=identity), _FIRST)
        if newest.identity == identity and self._command not in newest.completed:
            return _Choice(name, namesakes, newest, _GOING_ON)
        news = _REPEATED if newest.identity == identity else _CHANGED
        return _Choice(name, namesakes, _Edition(number=newest.number + 1, identity=identity), news)

    @cached_property
    def _conditions(self) -> list[Condition]:
        if self._folder is None:
            return []
        with open_if_any(self._folder) as store:
            return store.conditions() if store else []

    @cached_property
    def _stored(self) -> Mapping[str, _Edition]:
        if self._folder is None:
            return {}
        with open_if_any(self._folder) as store:
            notes = store.annotations(_EDITION) if store else []
        return {note.episode: _Edition.model_validate(note.body) for note in notes}


def _fingerprint(kind: str, identity: object, choices: list[_Choice]) -> str:
    marks = [choice.mark for choice in choices]
    fingerprint = digest(identity, *marks) if any(marks) else digest(identity)
    for choice in choices:
        choice.fingerprints.add((kind, fingerprint))
    return fingerprint


def newest_labels(store: Store) -> dict[str, list[str]]:
    """For each outside agent's name, the labels under which it was last played: `mine #3`."""
    return {note.key: note.body for note in store.annotations(_NEWEST)}
