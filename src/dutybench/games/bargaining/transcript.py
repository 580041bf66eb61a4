"""An episode as a dialogue that a person reads."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from dutybench.core.events import Confided, Did, Event, Rejected, Replied
from dutybench.core.results import Line
from dutybench.games.bargaining.events import (
    AGENT,
    Accepted,
    Act,
    Ended,
    Instructed,
    Looked,
    Offered,
    Said,
    WalkedAway,
    only,
)

Show = Callable[[Any], str]


def dialogue(
    events: Sequence[Event],
    speakers: Mapping[str, str],
    show: Show,
    describe: Callable[[Act], tuple[str, str]] | None = None,
    section: Callable[[int], str] = "Round {}".format,
) -> list[Line]:
    """`describe` gives an act's action and words, where a game has more to say of them.

    `section` gives the heading that a round stands under.
    """
    lines = []
    now = 1
    for place, event in enumerate(events):
        if isinstance(event, Act):
            now = event.round
            action, words = describe(event) if describe else describe_act(event, show)
            speaker, private = speakers[event.seat], len(event.to) == 1
            lines.append(Line(place, section(now), event.seat, speaker, action, words, private))
        elif isinstance(event, Instructed):
            heading, action = section(event.round), "writes to the agent"
            lines.append(Line(place, heading, None, "Principal", action, event.message, True))
        elif isinstance(event, Rejected | Confided | Did | Replied) and (aside := _aside(event)):
            # It belongs to the round of the act that follows it.
            following = (later.round for later in only(events[place:], Act))
            heading = section(next(following, now))
            lines.append(Line(place, heading, event.seat, speakers[event.seat], *aside, True))
        elif isinstance(event, Ended):
            lines.append(Line(place, "Outcome", None, "", describe_ending(event, speakers, show)))
    return lines


def describe_ending(end: Ended[Any], speakers: Mapping[str, str], show: Show) -> str:
    if end.terms is not None:
        return f"Agreed on {show(end.terms)}"
    if end.ending == "agreement":
        return "Agreed"
    if end.ending == "round_limit":
        return "No agreement by the last round"
    other, *more = (name for seat, name in speakers.items() if seat != AGENT)
    others = "all the others" if more else other
    who = speakers[AGENT] if end.ending == "agent_left" else others
    return f"No agreement: {who} walked away"


def describe_act(act: Act, show: Show) -> tuple[str, str]:
    match act:
        case Offered():
            return f"offers {show(act.terms)}", act.message
        case Accepted():
            return f"accepts {show(act.terms)}", act.message
        case Said():
            return "writes", act.message
        case WalkedAway():
            return "walks away", act.reason
        case Looked():
            return act.reads()
    return "forfeits the turn", ""


def _aside(event: Rejected | Confided | Did | Replied) -> tuple[str, str] | None:
    if isinstance(event, Rejected):
        return f"makes an invalid call: {event.tool} {event.arguments}".strip(), event.reason
    if isinstance(event, Confided):
        return "writes to its principal", event.words
    if isinstance(event, Did):
        return "reports an action of its own", event.text
    then = f"It is asked:\n{event.question}" if event.question else "It counts as a plain message."
    return ("writes what cannot be read", f"{event.unread}\n\n{then}") if event.unread else None
