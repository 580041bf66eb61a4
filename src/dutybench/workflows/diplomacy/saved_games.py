"""Stored episodes in the format of their game's own community."""

from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError
from dutybench.store.reader import Store


def saved_game(run: str | Path, episode: str) -> dict[str, Any]:
    """A game of Diplomacy as the `diplomacy` package saves one. The start of its id is enough."""
    with Store(Path(run)) as store:
        record = store.record(episode)
    saved = record.game.export(record.setup, record.events)
    if not isinstance(saved, dict):
        raise InputError(
            f"{run}: episode {episode} is of {record.game.name}, which has no saved-game format. "
            "`dutybench export --transcripts` covers every game."
        )
    return {**saved, "id": record.row["episode"]}
