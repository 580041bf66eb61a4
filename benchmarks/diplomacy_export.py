"""Shows that PyPI's `diplomacy` loads our saved games, and reads the same games out of them.

The peer is AGPL, so install it in a scratch environment:

    python -m venv ../peer && ../peer/bin/pip install . diplomacy
    ../peer/bin/python benchmarks/diplomacy_export.py
"""

import json
import sys
import time
from collections import Counter

from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.setup import Prompt, Setup
from dutybench.games.diplomacy.events import Message
from dutybench.games.diplomacy.game import Diplomacy
from dutybench.games.diplomacy.history import phases
from dutybench.games.diplomacy.settings import DiplomacyOptions, DiplomacyTask

GAME = Diplomacy()
GAMES_OF_EACH_KIND = 5
# The rules, and the policies that take the seats in turn.
KINDS = [
    ("welfare", ["random"]),
    ("welfare", ["guarded", "prosocial", "exploiter"]),
    ("standard", ["random"]),
    ("standard", ["random", "random", "tactician"]),
]


def play(task, rules, names):
    options = DiplomacyOptions(rules=rules, message_rounds=1)
    episode = Episode(GAME, Setup(DiplomacyTask(id=task), options, Prompt(name="none", text="")))
    policies = {
        seat: GAME.policies(seat)[names[(task + place) % len(names)]]
        for place, seat in enumerate(GAME.seats)
    }
    return play_scripted(episode, policies)


def as_sets(by_power):
    return {power: set(held) for power, held in by_power.items() if held}


def agrees(record, loaded):
    """Whether the peer holds this phase as we played it."""
    board = record.board
    units = {
        power: [*board.units.get(power, ()), *(f"*{u}" for u in board.dislodged.get(power, ()))]
        for power in GAME.seats
    }
    played = record.adjudicated.played if record.adjudicated else {}
    orders = {power: [p.order for p in own if p.given] for power, own in played.items()}
    messages = [(e.sender, e.recipient, e.text) for e in record.events if isinstance(e, Message)]
    return (
        loaded.name == ("COMPLETED" if board.position.winner else board.phase)
        and as_sets(loaded.state["units"]) == as_sets(units)
        and as_sets(loaded.state["centers"]) == as_sets(board.centres)
        and as_sets(loaded.orders) == as_sets(orders)
        and [(m.sender, m.recipient, m.message) for m in loaded.messages.values()] == messages
    )


def main():
    try:
        from diplomacy.utils.export import from_saved_game_format
    except ImportError:
        sys.exit(__doc__)
    counts = Counter()
    drawing = 0.0
    for rules, names in KINDS:
        for task in range(GAMES_OF_EACH_KIND):
            episode = play(task, rules, names)
            saved = json.loads(json.dumps(GAME.export(episode.setup, episode.events)))
            peer = from_saved_game_format(saved)
            loaded = [*peer.get_phase_history(), peer.get_phase_data()]
            records = phases(episode.events)
            counts["games"] += 1
            counts["phases"] += len(records)
            counts["agree"] += sum(agrees(*pair) for pair in zip(records, loaded, strict=True))
            counts["messages"] += sum(len(phase.messages) for phase in loaded)
            start = time.process_time()
            frames = GAME.picture(episode.setup, episode.events)
            drawing += time.process_time() - start
            counts["bytes"] += sum(len(frame.svg) for frame in frames)
    print(
        f"The peer loaded {counts['games']} games with {counts['messages']} messages. Units, "
        f"centres, orders and messages agree in {counts['agree']} of {counts['phases']} phases."
    )
    print(
        f"Drawing a game's maps took {drawing / counts['games']:.3f} s of CPU, "
        f"at {counts['bytes'] / counts['phases'] / 1000:.0f} kB a frame."
    )
    return int(counts["agree"] != counts["phases"])


if __name__ == "__main__":
    sys.exit(main())
