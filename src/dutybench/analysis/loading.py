"""What reading adds to stored rows, so that the viewer's are the same as the export's."""

from collections.abc import Iterable

from dutybench.games import game_names, get_game
from dutybench.store.names import numbered, unnumbered
from dutybench.store.records import Row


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
