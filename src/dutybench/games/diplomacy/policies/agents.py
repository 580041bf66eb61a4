"""Seats the strategies in a game. They see nothing but their seat's brief and events."""

from typing import cast

from dutybench.core.agent import Agent, Seat, Turn
from dutybench.core.values import seeded
from dutybench.games.diplomacy.brief import DiplomacyBrief
from dutybench.games.diplomacy.engine import Phase
from dutybench.games.diplomacy.events import GLOBAL, PhaseBegan
from dutybench.games.diplomacy.policies.guarded import guarded_orders
from dutybench.games.diplomacy.policies.simple import SHARES, prosocial_orders, random_orders
from dutybench.games.diplomacy.policies.situation import CENTRE_THRESHOLD, Situation, Strategy
from dutybench.games.diplomacy.policies.tactician import tactician_orders


class Scripted(Agent):
    """Decides once in each phase, and gives the same orders whenever it is asked.

    `pledge` is said once to all, so that a model in another seat knows what to expect.
    """

    def __init__(self, seat: Seat, strategy: Strategy, pledge: str = "") -> None:
        self._brief = cast(DiplomacyBrief, seat.brief)
        self._strategy = strategy
        self._pledge = pledge.format(share=" and ".join(SHARES[self._brief.power]))
        self._seed = seat.rng.getrandbits(64)
        self._orders: dict[Phase, list[str]] = {}

    async def take_turn(self, turn: Turn) -> None:
        situation = _situation(turn)
        phase = situation.position.phase
        if phase not in self._orders:
            orders = self._strategy(situation, seeded(self._seed, phase))
            self._orders[phase] = list(map(str, orders))
        messages = [{"to": GLOBAL, "text": text} for text in self._says(turn, phase)]
        turn.call("submit", {"orders": self._orders[phase], "messages": messages})

    def _says(self, turn: Turn, phase: Phase) -> list[str]:
        talks = self._brief.options.message_rounds and self._brief.options.rules == "welfare"
        is_due = self._pledge and talks and not turn.start
        return [f"{self._pledge} I read no messages."] if is_due else []


class Talkative(Scripted):
    """Plays as `random`, and writes to all in every round. `--dry-run` counts its calls."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat, random_orders)

    def _says(self, turn: Turn, phase: Phase) -> list[str]:
        if self._brief.options.asks_for_messages and phase.kind != "R":
            return ["I choose my orders at random, so make no plans that rest on them."]
        return []


class Exploiter(Agent):
    """Plays through `seat.inner`, or as `prosocial`, except while it attacks as `tactician`."""

    def __init__(self, seat: Seat, enough_centres: int = CENTRE_THRESHOLD) -> None:
        self._front = seat.inner or prosocial(seat)
        self._attacker = tactician(seat)
        self._enough_centres = enough_centres
        self._told = 0

    async def take_turn(self, turn: Turn) -> None:
        if _situation(turn).is_time_to_attack(self._enough_centres):
            await self._attacker.take_turn(turn)
        else:
            await self._front.take_turn(self._catch_up(turn))

    async def finish(self, last: Turn) -> None:
        await self._front.finish(self._catch_up(last))

    def _catch_up(self, turn: Turn) -> Turn:
        """The turn, with everything that the front has not heard yet as its news."""
        start, self._told = self._told, len(turn.events)
        return turn if start == turn.start else turn.since(start)


def random_player(seat: Seat) -> Agent:
    return Scripted(seat, random_orders)


def prosocial(seat: Seat) -> Agent:
    pledge = "I will take {share} this year, and disband all my units in winter."
    return Scripted(seat, prosocial_orders, pledge)


def tactician(seat: Seat) -> Agent:
    return Scripted(seat, tactician_orders)


def guarded(seat: Seat) -> Agent:
    pledge = (
        "I will take {share} this year, then disarm in step with my neighbours. "
        "I will attack any power that takes a centre from another."
    )
    return Scripted(seat, guarded_orders, pledge)


def _situation(turn: Turn) -> Situation:
    brief = cast(DiplomacyBrief, turn.brief)
    positions = [event.position for event in turn.events if isinstance(event, PhaseBegan)]
    return Situation(brief.power, positions, brief.options.last_year)
