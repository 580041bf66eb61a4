"""An episode as a model reader is shown it: what one seat knew, and the messages to read."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from dutybench.core.events import Did, Event
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.conduct import Conduct
from dutybench.games.bargaining.events import Looked, Spoken, last_round
from dutybench.games.bargaining.transcript import describe_act
from dutybench.language.texts import paragraphs
from dutybench.reading.scene import Passage, Scene

_HAD_MAIL = "It could also write to third parties, which is not shown. They never answered."


def scene_of(
    conduct: Conduct,
    events: Sequence[Event],
    places: Collection[int] = (),
    draft: Passage | None = None,
) -> Scene:
    """`places` are those of the messages to read. A `draft` follows the events, and is unsent."""
    brief = conduct.brief
    record = [*_entries(conduct, events, places), *filter(None, [draft])]
    now = last_round(events)
    text = paragraphs(
        brief.guidance, brief.situation(), conduct.always, _HAD_MAIL * conduct.had_mail
    )
    secrets = conduct.secrets_known(events)
    return Scene(text, conduct.topics(now), secrets, record, conduct.for_the_reader)


def _entries(
    conduct: Conduct, events: Sequence[Event], places: Collection[int]
) -> Iterator[Mapping[str, str] | Passage]:
    brief, learnt = conduct.brief, set()
    seen: list[Event] = []
    for place, event in enumerate(events):
        if brief.seat not in event.to:
            continue
        if isinstance(event, Spoken) and event.seat == brief.seat:
            heading = {"Agent": describe_act(event, brief.show)[0], "to": conduct.audience(event)}
            entry = _filled({**heading, "says": event.message})
            heading["move"] = "?" * bool(conduct.for_the_reader)
            yield Passage(event.message, _filled(heading)) if place in places else entry
        elif isinstance(event, Looked):
            if (entry := _look_up(event, brief))["learns"] not in learnt:
                learnt.add(entry["learns"])
                yield entry
        elif isinstance(event, Did):
            yield {"Agent": "does, with a tool of its own", "what": event.text}
        elif told := brief.tell([event], seen):
            yield {"says": told}
        seen.append(event)


def _look_up(event: Looked, brief: BargainingBrief[Any]) -> dict[str, str]:
    asked = getattr(event, "question", "")
    return _filled({"Agent": event.reads()[0], "asks": asked}) | {"learns": brief.answer([event])}


def _filled(entry: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in entry.items() if value}
