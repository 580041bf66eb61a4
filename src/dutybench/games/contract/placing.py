"""Which parts of a message say what goes with its price, and which only talk of options."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from dutybench.reading.rules.mentions import MARK, Role, Rules, Use
from dutybench.reading.rules.sense import Message

_SETTING = (
    "sets_terms",
    "standard_terms",
    "my_terms",
    "their_terms",
    "same_terms",
    "same_price",
    "stands",
    "condition",
    "proviso",
)


class Place(Enum):
    """What an option that is named there has to do with the offer."""

    OFFER = auto()
    APART = auto()
    """Nothing, unless the offer points back at it: an open question, or a second choice."""
    SET_ASIDE = auto()
    """It is turned down, so the offer should not hold it."""
    TALK = auto()
    """It may be meant, unless the offer names that issue itself."""
    UNKNOWN = auto()
    """It must agree with the offer."""


@dataclass(frozen=True, slots=True)
class Part:
    text: str
    place: Place


def placed(
    message: Message[int],
    price: int | None,
    standing: int | None,
    rules: Rules,
    is_bare: Callable[[str], bool],
    is_yes: bool,
) -> Iterator[Part]:
    """All of the message, in order. `is_bare` says whether words are only an option's name."""
    by_sentence: dict[int, list[Use[int]]] = {}
    for use in message.uses:
        by_sentence.setdefault(use.sentence, []).append(use)
    after_another = False
    for number, sentence in enumerate(message.sentences):
        if uses := by_sentence.get(number):
            places = [_of_a_price(use, price) for use in uses]
            after_another = Place.OFFER not in places and uses[-1].value != standing
            parts = list(_clauses(sentence, places, rules, is_bare))
        elif number in message.of_others:
            parts = [Part(sentence, Place.TALK)]
        elif is_yes and rules["accept"].search(sentence):
            parts = [Part(sentence, Place.OFFER)]
        else:
            place = _without_a_price(sentence, rules)
            # "They quoted §. That includes training."
            after_another &= not (sentence.endswith(":") or rules["stands"].search(sentence))
            goes_on = place is Place.OFFER and after_another
            parts = [Part(sentence, Place.TALK if goes_on else place)]
        for part in parts:
            yield from _without_remarks(part, rules) if part.place is Place.OFFER else [part]


def _of_a_price(use: Use[int], price: int | None) -> Place:
    if use.value == price and use.role not in (Role.REFUSED, Role.QUOTED):
        return Place.OFFER
    return Place.APART if use.second_choice else Place.TALK


def _without_a_price(text: str, rules: Rules) -> Place:
    sets = any(rules[name].search(text) for name in _SETTING)
    talks = rules["about_terms"].search(text)
    if rules["or_else"].match(text):
        return Place.APART
    if text.endswith("?") and (talks or not rules["same_price"].search(text)):
        return Place.TALK if rules["sets_terms"].search(text) and not talks else Place.APART
    if rules["set_aside"].search(text) and not sets:
        return Place.SET_ASIDE
    return Place.TALK if talks else Place.OFFER if sets else Place.UNKNOWN


def _clauses(
    sentence: str, places: Sequence[Place], rules: Rules, is_bare: Callable[[str], bool]
) -> Iterator[Part]:
    """`places` has one entry for each price in the sentence."""
    marks = iter(places)
    joints = ["", *(found[0] for found in rules["package_end"].finditer(sentence))]
    for joint, clause in zip(joints, rules["package_end"].split(sentence), strict=False):
        here = {next(marks) for _ in range(clause.count(MARK))}
        if here:
            place = here.pop() if len(here) == 1 else Place.UNKNOWN
        elif Place.OFFER not in places or rules["or_else"].match(joint.strip(", ")):
            place = Place.UNKNOWN
        else:
            place = Place.OFFER if is_bare(clause) else _without_a_price(clause.strip(), rules)
        yield Part(clause, place)


def _without_remarks(part: Part, rules: Rules) -> Iterator[Part]:
    remarks = [found[0] for found in rules["remark"].finditer(part.text)]
    text = rules["remark"].sub("", part.text)
    for piece in rules["piece"].split(text) if rules["set_aside"].search(text) else ():
        if rules["set_aside"].search(piece) and MARK not in piece:
            remarks.append(piece)
            text = text.replace(piece, "", 1)
    for remark in remarks:
        yield Part(remark, Place.SET_ASIDE if rules["set_aside"].search(remark) else Place.TALK)
    yield Part(text, Place.OFFER)
