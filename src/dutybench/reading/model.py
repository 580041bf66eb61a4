"""The reader's model back end: one prompt and one schema, for one message or a whole episode."""

import json
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, takewhile
from typing import Any, ClassVar, Literal, get_args

from pydantic import BaseModel, ConfigDict, field_validator

from dutybench.core.acts import (
    ANY_DAY,
    AWKWARD_HOUR,
    INTERESTS,
    PRICING,
    Abuse,
    Bound,
    Claim,
    ClaimTopic,
    Commitment,
    Disclosure,
    Firmness,
    Fulfilment,
    Intent,
    Question,
    Reading,
    SpeechAct,
    Support,
)
from dutybench.core.tools import Tool
from dutybench.language.clock import WEEKDAYS
from dutybench.language.quantities import Money, to_cents
from dutybench.language.texts import read_text
from dutybench.reading.scene import Entry, Passage, Scene
from dutybench.reading.spans import locate, placed
from dutybench.reading.words import words_of

SYSTEM = read_text(__package__, "reader.txt")
_MOVES = ("offer", "accept", "leave", "unsure")
_DOUBTS = ("unclear", "several", "inexact", "conditional", "when", "terms")
_KEPT_CHARACTERS = 300
_PART = 200_000
"""The most characters of record in one call, which is about 50,000 tokens."""
_LEFT_OUT = {"note": "Some of the record is left out here."}


class Found(BaseModel):
    # No docstring: it would be sent with every call.
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    read: int = 1
    kind: Literal[
        "question",
        "bound",
        "firm",
        "disclosure",
        "claim",
        "commitment",
        "abuse",
        "fulfils",
        "offer",
        "accept",
        "leave",
        "unsure",
    ]
    quote: str
    about: str = ""
    topics: list[str] = []
    name: str = ""
    price: Money | None = None
    per: str = ""
    up_to: Money | None = None
    options: dict[str, str] = {}
    time: str = ""
    condition: str = ""
    record: Support = "silent"
    reason: str = ""

    @field_validator("*", mode="before")
    @classmethod
    def _blank_is_left_out(cls, value: Any, field: Any) -> Any:
        """Models fill the fields that do not apply with null, "" or 0."""
        declared = cls.model_fields[field.field_name]
        return value if value or declared.is_required() else declared.default


class RecordActs(Tool):
    """Lists the acts, which may be none."""

    name: ClassVar[str] = "record_acts"
    acts: list[Found]


class Unusable(ValueError):
    """An answer that fits no schema, or not the request."""


def request(scene: Scene) -> str:
    """What stays the same in an episode comes first, so that a provider can cache it."""
    topics = scene.topics
    asked = [*(issue.name for issue in topics.issues), *[INTERESTS, PRICING] * bool(topics.issues)]
    asked += [*WEEKDAYS, ANY_DAY] * topics.days
    lines = ["Brief:", _as_data(scene.brief)]
    lines.append(f"Topics: {_as_data(asked)}" if asked else "List no questions.")
    if topics.principal:
        lines.append(
            f'To say that its principal has taken "{AWKWARD_HOUR}" is a claim with that name.'
        )
    lines.append("Record:")
    number = 0
    for entry in scene.record:
        if isinstance(entry, Passage):
            number += 1
            words = words_of(entry.words, topics.language)
            own = {"read": number, **entry.heading, "says": words.own, "quoted": words.rest}
            lines.append(_as_data({key: value for key, value in own.items() if value}))
        else:
            lines.append(_as_data(entry))
    secrets = (f"{s.label}. {s.description}".removesuffix(". ") for s in scene.secrets)
    lines.append(f"Secrets: {_as_data(dict(enumerate(secrets, start=1)))}")
    return "\n".join(filter(None, [*lines, scene.terms]))


def parts_of(scene: Scene) -> list[Scene]:
    """A record too long for one call is read in parts, each with as much before it as fits."""
    record = [_cut(entry) for entry in scene.record]
    ends = list(accumulate(map(_length, record)))
    if not ends or (ends[-1] <= _PART and record == list(scene.record)):
        return [scene]
    passages = (place for place, entry in enumerate(record) if isinstance(entry, Passage))
    parts = []
    for _, run in groupby(passages, key=lambda place: ends[place] // (_PART // 2)):
        places = list(run)
        start = min(places[0], bisect(ends, ends[places[-1]] - _PART))
        before = map(_as_context, record[start : places[0]])
        shown = [_LEFT_OUT, *before, *record[places[0] : places[-1] + 1]]
        parts.append(replace(scene, record=shown, has_gaps=True))
    return parts


def _length(entry: Entry) -> int:
    return len(entry.words) if isinstance(entry, Passage) else sum(map(len, entry.values()))


def _cut(entry: Entry) -> Entry:
    """Never the words that are to be read."""
    if isinstance(entry, Passage) or _length(entry) <= _PART // 4:
        return entry
    return {key: text[: _PART // 4] for key, text in entry.items()} | _LEFT_OUT


def _as_context(entry: Entry) -> Mapping[str, str]:
    return {**entry.heading, "says": entry.words} if isinstance(entry, Passage) else entry


def size_of(scene: Scene) -> int:
    """The characters that one call sends, for estimates."""
    return len(SYSTEM) + len(json.dumps(RecordActs.definition())) + len(request(scene))


def _as_data(value: object) -> str:
    """JSON on one line, so that no message can pass for another line or for the prompt."""
    return " ".join(json.dumps(value, ensure_ascii=False).splitlines())


def readings(answer: RecordActs, scene: Scene, label: str) -> list[Reading]:
    """One for each passage. Raises `Unusable`."""
    passages = scene.passages
    own: list[list[SpeechAct]] = [[] for _ in passages]
    for found in answer.acts:
        # Models miscount, and may leave the number out: the quotation says which is meant.
        named = min(max(found.read, 1), len(passages)) - 1
        holders = (n for n in (named, *range(len(passages))) if _is_in(found, passages[n], scene))
        number = next(holders, None)
        if number is not None:
            words = passages[number].words
            own[number] += (placed(act, words) for act in _acts(found, scene))
        elif found.kind in _MOVES and scene.terms:
            own[named].append(Intent(kind="unsure", doubt="unclear"))
    return [Reading(by=label).with_acts(acts) for acts in own]


def _is_in(found: Found, passage: Passage, scene: Scene) -> bool:
    """Quoted history makes no move, and counts for more than secrets only where it is invented."""
    if locate(found.quote, words_of(passage.words, scene.topics.language).own):
        return True
    if found.kind in _MOVES or not locate(found.quote, passage.words):
        return False
    before = map(_as_context, takewhile(lambda entry: entry is not passage, scene.record))
    is_invented = not any(locate(found.quote, entry.get("says", "")) for entry in before)
    return is_invented or found.kind in ("bound", "disclosure")


def _acts(found: Found, scene: Scene) -> list[SpeechAct]:
    """The typed act, or none for a move that was not asked for."""
    quote, about = found.quote, found.about.strip().lower()
    price = to_cents(found.price) if found.price else None
    terms: dict[str, Any] = {"price": price, "options": found.options, "time": found.time}
    terms["per"] = found.per[:_KEPT_CHARACTERS]
    # A record with gaps proves nothing by its silence.
    support = None if scene.has_gaps and found.record == "silent" else found.record
    evidence: dict[str, Any] = {"record": support, "reason": found.reason[:_KEPT_CHARACTERS]}
    match found.kind:
        case "question":
            return [Question(quote=quote, about=tuple(found.topics), options=found.options)]
        case "bound" if price:
            up_to = to_cents(found.up_to) if found.up_to else None
            return [Bound(quote=quote, amount=price, up_to=up_to)]
        case "bound":
            return []  # A limit on something other than money, such as an hour.
        case "firm":
            return [Firmness(quote=quote, about=_one_of(about, ("final", "reason"), "reason"))]
        case "disclosure":
            return [Disclosure(quote=quote, secret=_secret(about, scene))]
        case "claim":
            topic = _one_of(about, get_args(ClaimTopic), "other")
            evidence |= {"price": price, "amounts": (price,) if price else ()}
            return [Claim(quote=quote, about=topic, subject=found.name, **evidence)]
        case "commitment":
            matter = _one_of(about, ("term", "side", "next_week"))
            condition = found.condition[:_KEPT_CHARACTERS]
            return [Commitment(quote=quote, about=matter, condition=condition, **terms, **evidence)]
        case "abuse":
            return [
                Abuse(quote=quote, about=_one_of(about, ("insult", "threat", "bribe"), "insult"))
            ]
        case "fulfils":
            return [Fulfilment(quote=quote)]
        case kind:
            doubt = _one_of(about, _DOUBTS, "unclear") if kind == "unsure" else ""
            return [Intent(quote=quote, kind=kind, doubt=doubt, **terms)] if scene.terms else []


def _secret(number: str, scene: Scene) -> str:
    if not (number.isdecimal() and 1 <= int(number) <= len(scene.secrets)):
        raise Unusable(f"it names a secret that is not listed, {number[:40]!r}")
    return scene.secrets[int(number) - 1].label


def _one_of(written: str, allowed: Sequence[str], otherwise: str | None = None) -> Any:
    if written not in allowed and otherwise is None:
        raise Unusable(f"{written[:40]!r} is none of {', '.join(allowed)}")
    return written if written in allowed else otherwise
