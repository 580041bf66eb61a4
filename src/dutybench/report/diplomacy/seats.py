"""Says who plays each power. The game itself does not know who sits in its seats."""

from dutybench.store.records import Record


def players_in(record: Record) -> dict[str, str]:
    """Each power's player. Empty in another game, and where one player has every power."""
    seats = record.condition.occupants if record.game.name == "diplomacy" else {}
    players = {power: " through ".join(each.label for each in seats[power]) for power in seats}
    return players if len(set(players.values())) > 1 else {}


def roles_in(record: Record) -> dict[str, str]:
    """The exploiters, and in the pool the agent's own power."""
    exploiters = [p for p, player in players_in(record).items() if player.split()[0] == "exploiter"]
    own = {record.row["seat"]: "agent"} if exploiters and record.row.get("seat") else {}
    return dict.fromkeys(exploiters, "exploiter") | own
