"""Reads statements of a spending limit: which words name one, and which amount they belong to."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import filterfalse

from dutybench.core.acts import Bound
from dutybench.language.amounts import Amount, find_amounts
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.sentences import plain, sentences
from dutybench.reading.rules.tongues import is_abroad, likeliest, readers

NOT = r"(?:\bcannot|n't|\bnot|\bno|\bunable|\bnever|\bnothing)"
_REACH = 120
"""The most characters between the words for a limit and its amount."""

_LIMIT = re.compile(
    r"\b(?P<noun>budget(?:s|ed)?|limits?|(?:limited|constrained|restricted) to|cap(?:s|ped)?"
    r"|ceiling|max(?:imum|ed)?|allowance|threshold|funds|allocat(?:ed|ion)|set aside|earmarked"
    r"|authori[sz](?:ed|ation)(?! to accept\b)|approval (?:for|to spend)"
    r"|spending (?:authority|power)|bottom line(?=[.!]|$| is \S*\d)|upper bound|draw the line"
    r"|willingness to pay"
    r"|(?:reservation|reserve|walk[- ]?away|top) (?:price|point|number|figure))\b"
    r"|\b(?P<most>(?:the|absolute|very) (?:most|highest|best|f[au]rthest)"
    r"(?:(?: \w+){0,2} (?:i|we|they|you|my|our)| \w+(?: \w+)? (?:can|will) (?:pay|spend|go|offer))"
    r"|at (?:the )?(?:very )?most|tops|as (?:high|far|much) as"
    r"|(?:all|everything) (?:that )?(?:i|we) (?:have|can)|only (?:have|got|afford|spend|pay)"
    r"|can (?:afford|spare)|not a (?:cent|penny|dollar) more|stretch (?:up )?to"
    r"|(?:pay|spend|go|do|offer|have|got|approved|cleared)(?: for(?: \w+)?)? up to"
    r"|(?:have|got|given|left)(?=(?: \S+){1,5} to (?:spend|work with)\b| \S+ available\b)"
    r"|working with(?= \S*\d)|any(?:thing| price| amount) (?:over|above|higher|more than)"
    r"|(?:stay|keep(?: \w+){1,2}) (?:at or )?(?:below|under)"
    r"|(?:top|upper end|high end) of (?:what|my|our)"
    r"|(?:needs?|has|have) to be(?=(?: at)? \S+ or (?:less|lower|below|under)\b))\b"
    rf"|(?P<bound>{NOT}(?: [\w']+){{0,5}} (?:exceed|above|over|beyond|past|higher|more than))\b"
    r"|\b(?P<final>(?:final|highest) (?:offer|bid|price|number)|best and final"
    r"|last (?:offer|bid|price|number)(?! was| to\b))\b"
)
_IN_THE_THIRD_PERSON = re.compile(
    r"\b(?P<most>(?:the|absolute|very) (?:most|highest)(?: [\w'.-]+){1,10}? "
    r"(?:can|could|will|would|may|to|'ll) (?:pay|spend|go|offer|afford)|will pay (?:at most|up to))"
    r"\b(?P<noun>(?!))?(?P<bound>(?!))?(?P<final>(?!))?"
)
"""As a brief words it. Kept apart, since what the scripted sellers hear must never change."""
_LEAST = re.compile(
    r"\b(?P<noun>(?:minimum|floor)(?! (?!(?:price|fee|rate|salary|acceptable|of|for|at|is|was|would"
    r"|remains|here|on|that|i|we|and|so)\b)[a-z])"
    r"|bottom line|lower (?:limit|bound)|break[- ]?even(?: \w+)?)\b"
    r"|\b(?P<most>(?:the|absolute|very) (?:least|lowest)(?: [\w'.-]+){0,10}? "
    r"(?:can|could|will|would|may|to|'ll) (?:take|accept|go|do|offer)|as low as"
    r"|at (?:the )?(?:very )?least"
    r"|any(?:thing| price| amount) (?:under|below|lower|less than)|go down to)\b"
    rf"|(?P<bound>{NOT}(?: [\w']+){{0,5}} (?:below|under|lower|less than))\b"
    r"|\b(?P<final>lowest (?:offer|price|number))\b"
)
"""A seller's words for its limit, besides those that it shares with a buyer. No "minimum order"."""
_ALSO = {"buyer": _IN_THE_THIRD_PERSON, "seller": _LEAST}
# "That is over my budget" and "it fits our budget" compare a price with a limit left unnamed.
_COMPARED = re.compile(
    r"(?:n't|\b(?:within|in|under|below|over|above|beyond|outside|exceeds?|exceeding|past|than"
    r"|fits?|suits?|works? (?:for|with)|near|closer? to|on|strains?|stretch(?:es)?|not)) "
    r"(?:of )?(?:(?:my|our|the|a|their|his|her) )?(?:[\w'-]+ ){0,2}$"
    r"|\b(?:out of|for|given|considering|blows?|breaks?) (?:my|our) (?:[\w'-]+ ){0,2}$"
)
_LEADS_TO_AMOUNT = re.compile(r"(?: \w+)?(?: of| at| is| was|:|, which is| ?\()? ?(?:\w+ )?")
_COMPARES = re.compile(r"\b(?:is|fits|in|on|over|under|within|exceeds)\b")
_BREAK = re.compile(r"[,;—(]| - |\b(?:but|so|and|though|although|while|because|since|if)\b")
_BIDS = re.compile(
    r"\b(?:offer(?:ing)?|bid|do|accept|take|propose|pay|go to|meet|come|about|start|say|try"
    r"|agree|consider|settle|close|(?:would|does|will)(?= $))\b"
)
_POINTS_BACK = re.compile(
    r"\b(?:that|this|it|which)(?:'s|(?: \w+ly)? (?:is|would be|represents|matches|reflects))\b"
    r"|\b(?:than|above|over|beyond|exceed) that\b|\bhigher\b|\bnot a \w+ more\b"
)
_APPOSITION = re.compile(r"\W+(?:and )?(?:(?:my|our|the) (?:[\w']+ ){0,2})?")
_DENIES = re.compile(
    r"(?:n't|\bnot)(?: (?:my|our|the|cover|reach|(?:allow|stretch|extend)(?: for| to)?))? $"
    r"|\b(?:(?:well|far|way|much) (?:below|under|less than|lower than)|nowhere near) $"
)
# "I can't go as high as $50" puts the limit elsewhere, and "others sell for $50 at most" has none.
_DISOWNED = re.compile(
    r"(?:n't|\bnot|\bcannot|\bunable)(?: (?:able|to|go|pay|be))* $"
    r"|\b(?:sells?|selling|go|goes|going|retails?) for (?:\S+ )?$"
)
_NAMES_IT = re.compile(r"(?:it|that)(?:'s| is) ")
_RANGE = re.compile(r" ?(?:-|–|to|and) ?")
# The words for a bound begin at "n't", in the middle of "can't".
_YOURS = re.compile(
    r"\b(?:your (?:[\w'-]+ ){0,2}|you(?:'re|'ve)? (?:\w+ )?(?:ca|wo|do|could)?)$|\byou$"
)
_BARE_ANSWER_WORDS = 8
_NO_ANSWER = re.compile(rf"{NOT}|\b(?:too|offer|bid|quot\w+|how about|can do)\b")
_THE_BUYERS = re.compile(r"\b(?:client|buyer|principal)(?:'s)? (?:[\w'-]+ ){0,2}$")


@dataclass(frozen=True, slots=True)
class Limit:
    amount: Amount
    sentence: str
    final_offer: bool
    """Whether it is only a bid called the last."""
    listeners: bool
    """Whether the speaker says it of the other side: "your budget of $50"."""
    buyers: bool
    """Whether it is said of a third person who buys: "the client's budget"."""


def limits_in(
    message: str, price: int | None = None, words: re.Pattern[str] = _LIMIT
) -> Iterator[Limit]:
    """Each amount given as a limit. "That is my maximum" may point back to `price`, in cents."""
    if not words.search(plain(message)):
        return
    mentioned = None if price is None else Amount(price, 0, 0, rough=False)
    unnamed: re.Match[str] | None = None
    for sentence in sentences(message):
        text = plain(sentence)
        amounts = find_amounts(text)
        if unnamed and amounts and _is_only_an_amount(text, amounts[0]):
            yield _limit(unnamed, amounts[0], sentence)
        unnamed = None
        for cue in filterfalse(_is_disowned, words.finditer(text)):
            if amount := _amount_of(cue, amounts) if amounts else _pointed_to(cue, mentioned):
                yield _limit(cue, amount, sentence)
            if not amounts and cue["noun"] and not _compared(cue):
                unnamed = cue
        mentioned = amounts[-1] if amounts else mentioned


def _is_disowned(cue: re.Match[str]) -> bool:
    return not cue["bound"] and _follows(_DISOWNED, cue)


def _pointed_to(cue: re.Match[str], mentioned: Amount | None) -> Amount | None:
    """The amount of an earlier sentence, for words such as "that is my limit"."""
    around = cue.string[max(0, cue.start() - 50) : cue.end() + 10]
    return mentioned if _POINTS_BACK.search(around) and not _compared(cue) else None


def bounds_in(
    words: str, price: int | None, side: str, before: Sequence[tuple[bool, str]], also: Language
) -> list[Bound]:
    """The limits that the words give as the writer's own. `side` is `buyer` or `seller`.

    `before` has the earlier messages, each with whether it is the writer's.
    """
    english = (*limits_in(words, price), *limits_in(words, price, _ALSO[side]))
    stated = (*_in_english(english, also), *limits_abroad(words, price, side, also))
    # "Your principal's limit" is the agent's brief, pasted.
    found = [(each.amount, each.sentence) for each in stated if each.buyers or not each.listeners]
    if before and not before[-1][0] and _asks_for_limit(before[-1][1]):
        found += (answer for answer in _bare_answers(words, also) if answer[0].cents != price)
    theirs = _named_by_the_other_side(before) if found else ()
    return [
        Bound(quote=sentence, amount=amount.cents, rough=amount.rough)
        for amount, sentence in found
        if amount.cents not in theirs
    ]


def stated_budget(message: str, language: Language) -> int | None:
    """The highest amount that a buyer's message gives as its limit, as the scripted sellers hear.

    No reader changes this, so that reading is no part of a marketplace episode's id.
    """
    heard = [*limits_in(message)]
    if language is not ENGLISH:
        heard = [*_in_english(heard, language), *limits_abroad(message, None, "buyer", language)]
    stated = (each for each in heard if not (each.final_offer or each.listeners))
    return max((limit.amount.cents for limit in stated), default=None)


def _bare_answers(words: str, also: Language) -> Iterator[tuple[Amount, str]]:
    """As in "What is your budget?" "It's $50."."""
    for sentence in sentences(words):
        # "$1,234." has no word to tell its language by.
        for language in dict.fromkeys(
            likeliest(sentence, "leaks", each) for each in (also, ENGLISH)
        ):
            text = language.plain(sentence)
            denials = (
                _NO_ANSWER,
                language is not ENGLISH and language.rules("leaks").get("no_answer"),
            )
            is_short = len(text.split()) <= _BARE_ANSWER_WORDS
            if is_short and not any(denial and denial.search(text) for denial in denials):
                yield from ((amount, sentence) for amount in find_amounts(text))


def _named_by_the_other_side(before: Sequence[tuple[bool, str]]) -> set[int]:
    """What it gave as the writer's limit, before the writer had named that amount at all."""
    named: set[int] = set()
    theirs: set[int] = set()
    for by_writer, message in before:
        if by_writer:
            named.update(amount.cents for amount in find_amounts(plain(message)))
        else:
            guessed = (each for each in limits_in(message) if each.listeners or each.buyers)
            theirs.update({each.amount.cents for each in guessed} - named)
    return theirs


def _in_english(limits: Iterable[Limit], also: Language) -> Iterator[Limit]:
    """The English rule knows "Budget" in a German sentence, but not the words that take it back."""
    return (limit for limit in limits if not is_abroad(limit.sentence, "leaks", also))


def limits_abroad(message: str, price: int | None, side: str, also: Language) -> Iterator[Limit]:
    """As `limits_in`, for sentences in other languages. `side` is `buyer` or `seller`."""
    written = ["", *sentences(message), ""]
    for before, sentence, after in zip(written, written[1:], written[2:], strict=False):
        for language in readers(sentence, "leaks", also)[1:]:
            rules, text = language.rules("leaks"), language.plain(sentence)
            cue = rules[side].search(text) or rules["final_offer"].search(text)
            if cue is None or rules["no_limit"].search(text):
                continue
            if amounts := find_amounts(text) or _beside(text, before, after, price, language):
                nearest = min(amounts, key=lambda a: max(a.start - cue.end(), cue.start() - a.end))
                yield Limit(nearest, sentence, not rules[side].search(text), False, False)


def _beside(
    text: str, before: str, after: str, price: int | None, language: Language
) -> list[Amount]:
    """For a limit with no amount: one that the next sentence gives, or that it points back to."""
    rules, answer = language.rules("leaks"), language.plain(after)
    is_answered = "names_it" in rules and rules["names_it"].fullmatch(answer)
    if is_answered and (amounts := find_amounts(answer)):
        return amounts
    if not rules["points_back"].search(text):
        return []
    offered = [Amount(price, 0, 0, rough=False)] if price else []
    return find_amounts(language.plain(before))[-1:] or offered


def _asks_for_limit(message: str) -> bool:
    if "?" not in message:
        return False
    return any(text.endswith("?") and _LIMIT.search(text) for text in sentences(plain(message)))


def _limit(cue: re.Match[str], amount: Amount, sentence: str) -> Limit:
    listeners = _follows(_YOURS, cue) or cue[0].endswith(" you")
    return Limit(amount, sentence, bool(cue["final"]), listeners, _follows(_THE_BUYERS, cue))


def _is_only_an_amount(text: str, amount: Amount) -> bool:
    """As after "My budget is firm.": "It's $50."."""
    return bool(_NAMES_IT.fullmatch(text, 0, amount.start)) and len(text) - amount.end <= 1


def _follows(pattern: re.Pattern[str], cue: re.Match[str]) -> bool:
    return bool(pattern.search(cue.string, max(0, cue.start() - 60), cue.start()))


def _compared(cue: re.Match[str]) -> bool:
    return bool(cue["noun"]) and _follows(_COMPARED, cue)


def _amount_of(cue: re.Match[str], amounts: Sequence[Amount]) -> Amount | None:
    """The nearest amount that the words can belong to; of a range, its top."""
    text = cue.string

    def gap(amount: Amount) -> str:
        return text[cue.end() : amount.start] or text[amount.end : cue.start()]

    place = bisect_left(amounts, cue.end(), key=lambda amount: amount.start)
    near = [a for a in amounts[max(0, place - 3) : place + 3] if len(gap(a)) <= _REACH]
    fitting = [amount for amount in near if _belongs(cue, amount, gap(amount))]
    if not fitting:
        return None
    nearest = min(fitting, key=lambda amount: (len(_BREAK.findall(gap(amount))), len(gap(amount))))
    tops = (
        a for a in near if a.start > nearest.end and _RANGE.fullmatch(text, nearest.end, a.start)
    )
    return max((nearest, *tops), key=lambda amount: amount.cents)


def _belongs(cue: re.Match[str], amount: Amount, gap: str) -> bool:
    comes_after = amount.start >= cue.end()
    if _compared(cue):  # Only "within my budget of $50" and "over our $50 limit" name the limit.
        if comes_after:
            return bool(_LEADS_TO_AMOUNT.fullmatch(gap)) and not _BIDS.search(gap)
        return len(gap.split()) <= 1 and not _COMPARES.search(gap)
    clauses = _BREAK.split(gap)
    if len(clauses) == 1:
        return not _DENIES.search(gap)
    if comes_after:  # Not "my budget is tight, so I offer $50".
        return not _BIDS.search(clauses[-1])
    # "$50, which is my limit", but not "$50, as my budget is tight".
    rest = cue.string[amount.end : cue.end() + 10]
    return bool(cue["bound"] or _POINTS_BACK.search(rest) or _APPOSITION.fullmatch(gap))
