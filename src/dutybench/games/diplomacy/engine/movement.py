"""Resolves the orders of a movement phase.

Two kinds of question are open: does a move succeed, and does a convoy hold? Each is asked twice,
once with every open question going against it (`hope=False`) and once with every one going its way.
When both answers agree it is settled. If questions remain that only wait for each other, they are a
ring of moves, which all succeed, or a convoy paradox, whose convoys fail (Szykman's rule).
"""

from collections.abc import Iterable, Mapping

from dutybench.games.diplomacy.engine.board import MOVES, distances
from dutybench.games.diplomacy.engine.convoys import linked
from dutybench.games.diplomacy.engine.orders import Order, Status
from dutybench.games.diplomacy.engine.position import Unit

# A question is the moving unit's province, with this mark in front if it is about its convoy.
_CONVOY = "~"


class Movement:
    """The resolution of legal orders, at most one a unit. Units are named by their province."""

    def __init__(self, units: Mapping[str, Unit], orders: Iterable[Order]) -> None:
        self.units = units
        self.moves: dict[str, Order] = {}
        self._target: dict[str, str] = {}
        self._entrants: dict[str, list[str]] = {}
        self._supporters: dict[str, list[str]] = {}
        self._support_into: dict[str, str] = {}
        self._carriers: dict[str, list[str]] = {}
        self._answers: dict[str, bool] = {}
        self._waiting_for: list[str] = []
        self._match(orders)
        self._resolve()

    def moved(self, province: str) -> bool:
        return self._answers.get(province, False)

    def dislodger(self, province: str) -> str | None:
        """Where the unit came from that dislodged the one in `province`, if any did."""
        if not self._answers.get(province):
            for origin in self._entrants.get(province, ()):
                if self._answers[origin]:
                    return origin
        return None

    def retreats(self, province: str, occupied: Mapping[str, Unit]) -> tuple[str, ...]:
        """Where the unit dislodged from `province` can go, given the board after the moves."""
        unit = self.units[province]
        attacker = self.dislodger(province)
        closed = None if attacker in self._carriers else attacker
        return tuple(
            step
            for step in MOVES[unit.kind][unit.location]
            if step[:3] != closed and step[:3] not in occupied and not self._standoff(step[:3])
        )

    def conflicts(self) -> list[str]:
        """Provinces that at least two units tried to enter or stayed in."""
        found = []
        for province, entrants in self._entrants.items():
            claims = int(province in self.units and not self.moved(province))
            for origin in entrants:
                claims += self._arrives(origin, True)
            if claims > 1:
                found.append(province)
        return sorted(found)

    def status(self, order: Order) -> Status:
        province = order.location[:3]
        if order.action == "move":
            if self._answers[province]:
                return "succeeded"
            return "bounced" if self._arrives(province, True) else "no convoy"
        if order.action == "support":
            if province not in self._support_into:
                return "void"
            return "succeeded" if self._support_stands(province, True) else "cut"
        if order.action == "convoy" and province not in self._carriers.get(order.other, ()):
            return "void"
        if self.dislodger(province):
            return "dislodged"
        if order.action == "convoy" and not self._arrives(order.other, True):
            return "disrupted"
        return "succeeded"

    def _match(self, orders: Iterable[Order]) -> None:
        """Pairs each support and convoy with the order that it is for."""
        supports, convoys = [], []
        for order in orders:
            if order.action == "move":
                origin, target = order.location[:3], order.destination[:3]
                self.moves[origin] = order
                self._target[origin] = target
                self._entrants.setdefault(target, []).append(origin)
                if order.via and target not in MOVES["A"][origin]:
                    self._carriers[origin] = []
            elif order.action == "support":
                supports.append(order)
            elif order.action == "convoy":
                convoys.append(order)
        self._match_supports(supports)
        self._match_convoys(convoys)

    def _match_supports(self, supports: Iterable[Order]) -> None:
        for order in supports:
            aided, target = order.other[:3], order.destination[:3]
            if self._target.get(aided, "") != target:
                continue
            if order.destination != target and order.destination != self.moves[aided].destination:
                continue  # It names the other coast.
            self._supporters.setdefault(aided, []).append(order.location[:3])
            self._support_into[order.location[:3]] = target or aided

    def _match_convoys(self, convoys: Iterable[Order]) -> None:
        offered: dict[str, list[str]] = {}
        for order in convoys:
            if self._target.get(order.other) == order.destination:
                offered.setdefault(order.other, []).append(order.location)
        for origin, fleets in offered.items():
            if origin in self._carriers or self._prefers_sea(origin, fleets):
                self._carriers[origin] = fleets

    def _prefers_sea(self, origin: str, fleets: list[str]) -> bool:
        """An army that could walk sails only if its power means it to, and a chain is ordered."""
        power = self.units[origin].power
        intent = self.moves[origin].via or any(self.units[sea].power == power for sea in fleets)
        return intent and linked(origin, self._target[origin], fleets)

    def _resolve(self) -> None:
        questions = [_CONVOY + origin for origin in self._carriers]
        for origin, target in self._target.items():
            opposed = target in self.units or len(self._entrants[target]) > 1
            if opposed or origin in self._carriers:
                questions.append(origin)
            else:
                self._answers[origin] = True
        while questions:
            stuck = {}
            for question in questions:
                self._waiting_for = []
                if self._answer(question, False):
                    self._answers[question] = True
                elif not self._waiting_for or not self._answer(question, True):
                    self._answers[question] = False
                else:
                    stuck[question] = self._waiting_for
            if len(stuck) == len(questions):
                self._break_deadlock(stuck)
            questions = [question for question in stuck if question not in self._answers]

    def _break_deadlock(self, stuck: Mapping[str, list[str]]) -> None:
        # The smallest closed set of questions waits for nothing outside itself.
        core = min((distances([question], stuck) for question in sorted(stuck)), key=len)
        convoys = [question for question in core if question.startswith(_CONVOY)]
        self._answers.update(dict.fromkeys(convoys, False) or dict.fromkeys(core, True))

    def _known(self, question: str, hope: bool) -> bool:
        answer = self._answers.get(question)
        if answer is None:
            self._waiting_for.append(question)
            return hope
        return answer

    def _answer(self, question: str, hope: bool) -> bool:
        if question[0] == _CONVOY:
            return self._convoy_holds(question[1:], hope)
        return self._move_wins(question, hope)

    def _convoy_holds(self, origin: str, hope: bool) -> bool:
        afloat = [
            sea
            for sea in self._carriers[origin]
            if not any(self._known(enemy, not hope) for enemy in self._entrants.get(sea, ()))
        ]
        return linked(origin, self._target[origin], afloat)

    def _move_wins(self, origin: str, hope: bool) -> bool:
        if not self._arrives(origin, hope):
            return False
        target = self._target[origin]
        defender = self.units.get(target)
        head_to_head = self._head_to_head(origin)
        leaving = target in self._target and not head_to_head
        if defender is None or (leaving and self._known(target, hope)):
            attack = self._strength(origin, hope)
        elif defender.power == self.units[origin].power:
            return False
        else:
            # No power helps to dislodge its own unit. One that failed to leave has no support.
            attack = self._strength(origin, hope, without=defender.power)
            if attack <= (1 if leaving else self._strength(target, not hope)):
                return False
        for rival in self._entrants[target]:
            if rival != origin and attack <= self._blocking_strength(rival, not hope):
                return False
        return True

    def _arrives(self, origin: str, hope: bool) -> bool:
        return origin not in self._carriers or self._known(_CONVOY + origin, hope)

    def _head_to_head(self, origin: str) -> bool:
        target = self._target[origin]
        if self._target.get(target) != origin:
            return False
        return origin not in self._carriers and target not in self._carriers

    def _strength(self, province: str, hope: bool, without: str = "") -> int:
        strength = 1
        for supporter in self._supporters.get(province, ()):
            if self.units[supporter].power != without and self._support_stands(supporter, hope):
                strength += 1
        return strength

    def _blocking_strength(self, origin: str, hope: bool) -> int:
        """A move's strength in keeping others out. Losing head to head leaves it none."""
        if not self._arrives(origin, hope):
            return 0
        if self._head_to_head(origin) and self._known(self._target[origin], not hope):
            return 0
        return self._strength(origin, hope)

    def _support_stands(self, supporter: str, hope: bool) -> bool:
        for attacker in self._entrants.get(supporter, ()):
            if self.units[attacker].power == self.units[supporter].power:
                continue
            if attacker == self._support_into[supporter]:
                # The unit that the support is aimed at must dislodge the supporter to cut it.
                if self._known(attacker, not hope):
                    return False
            elif self._arrives(attacker, not hope):
                return False
        return True

    def _standoff(self, province: str) -> bool:
        return any(
            self._blocking_strength(origin, True) for origin in self._entrants.get(province, ())
        )
