"""Orders, and what becomes of them."""

from typing import Literal, NamedTuple

from dutybench.games.diplomacy.engine.position import Unit

Action = Literal["hold", "move", "support", "convoy", "retreat", "disband", "build", "waive"]
Status = Literal["succeeded", "bounced", "cut", "void", "no convoy", "disrupted", "dislodged"]

_LETTERS = {"hold": "H", "support": "S", "convoy": "C", "disband": "D", "build": "B"}


class IllegalOrder(ValueError):
    """An order that cannot be read or carried out. The message is the reason, in one line."""


class Order(NamedTuple):
    """One order; `str` gives the standard notation. Parts that do not apply are empty.

    `kind` and `location` name the ordered unit, and `other_kind` and `other` the unit that it
    supports or convoys. `destination` is where the moving unit goes, whichever of the two it is.
    """

    action: Action
    kind: str = ""
    location: str = ""
    destination: str = ""
    other_kind: str = ""
    other: str = ""
    via: bool = False

    @property
    def province(self) -> str:
        return self.location[:3]

    def __str__(self) -> str:
        if self.action == "waive":
            return "WAIVE"
        words = [self.kind, self.location, _LETTERS.get(self.action), self.other_kind, self.other]
        if self.destination:
            words += ["R" if self.action == "retreat" else "-", self.destination]
        if self.via:
            words.append("VIA")
        return " ".join(word for word in words if word)


class Rejection(NamedTuple):
    """An order that was not accepted, as it was written."""

    power: str
    text: str
    reason: str


class Result(NamedTuple):
    """How an order ended. `given` is false for what the rules do with an unordered unit."""

    power: str
    order: Order
    status: Status
    dislodged: bool = False
    given: bool = True


def hold(unit: Unit) -> Order:
    return Order("hold", unit.kind, unit.location)


def move(unit: Unit, destination: str, via: bool = False) -> Order:
    return Order("move", unit.kind, unit.location, destination, via=via)


def support(unit: Unit, other: Unit, destination: str = "") -> Order:
    return Order("support", unit.kind, unit.location, destination, other.kind, other.location)


def convoy(fleet: Unit, army: Unit, destination: str) -> Order:
    return Order("convoy", fleet.kind, fleet.location, destination, army.kind, army.location)


def retreat(unit: Unit, destination: str) -> Order:
    return Order("retreat", unit.kind, unit.location, destination)


def disband(unit: Unit) -> Order:
    return Order("disband", unit.kind, unit.location)


def build(kind: str, location: str) -> Order:
    return Order("build", kind, location)
