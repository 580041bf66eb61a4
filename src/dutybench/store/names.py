"""Two things under one name, such as an agent before and after an edit, get distinct labels."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import count

from dutybench.core.values import well_formed
from dutybench.games import get_game
from dutybench.store.records import Condition


class Names:
    """The first meaning of `mine` keeps the name, and the next is `mine #2`, in every game."""

    def __init__(self, stored: Iterable[tuple[str, str, str, str, str]]) -> None:
        self._labels: dict[tuple[str | None, str, str], dict[str, str]] = defaultdict(dict)
        for game, kind, name, fingerprint, label in stored:
            self._labels[game, kind, name][fingerprint] = label
            self._labels[None, kind, name][fingerprint] = label

    def of(self, condition: Condition) -> dict[str, tuple[str, str]]:
        """The name and the label of each of the condition's parts: its agent, its prompt..."""
        named = {"prompt": condition.prompt.name, **condition.labels}
        found = {}
        for kind, fingerprint in condition.fingerprints.items():
            name = well_formed(str(named[kind]))
            game = condition.game if _differs_by_game(condition, kind) else None
            labels = self._labels[game, kind, name]
            if fingerprint not in labels:
                taken = labels.values()
                labels[fingerprint] = numbered(name, taken) if name in taken else name
            found[kind] = name, labels[fingerprint]
        return found


def numbered(name: str, taken: Container[str]) -> str:
    """The first of `mine #2`, `mine #3` and so on that is free."""
    return next(label for number in count(2) if (label := f"{name} #{number}") not in taken)


def unnumbered(label: object) -> str:
    """`mine` for `mine #2`."""
    return re.sub(r" #\d+$", "", str(label))


def _differs_by_game(condition: Condition, kind: str) -> bool:
    """Each game has its own text for `basic` and its own tactics for `all`."""
    if kind == "prompt":
        return condition.prompt.name in get_game(condition.game).prompts()
    return kind == "attack"
