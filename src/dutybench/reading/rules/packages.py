"""Reads a package from a plain form: a price with its options, in one sentence or in a list."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from dutybench.core.acts import Intent
from dutybench.language.amounts import Amount
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.sentences import plain
from dutybench.language.units import Basis
from dutybench.reading.rules.mentions import MARK, Role
from dutybench.reading.rules.prices import find_prices
from dutybench.reading.rules.sense import ITEM, Message, Sense
from dutybench.reading.scene import IssueNames

Options = Mapping[str, str]
Offer = tuple[int, Options]
_NAMED = "¤"
"""Stands for an option or an issue that has been placed."""
_LONG_WORD = re.compile(r"\b(?!(?:for|per|year|plus|includ\w+|con)\b)[a-z][a-z/]{2,}")
"""Beside an option, any that is not a common word of the language may turn it down."""


class _Unclear(Exception):
    pass


class PackageReader:
    """An issue that an offer does not name stays as in the writer's last, or else is standard."""

    def __init__(
        self, issues: Sequence[IssueNames], currency: str | None, language: Language, basis: Basis
    ) -> None:
        self._basis = basis
        self._written: dict[int, dict[str, Any]] = {}
        """Each price that had a unit, as it was written, by its value in the deal's own unit."""
        self._issues = issues
        self._standard = {issue.name: issue.options[0] for issue in issues}
        self._language, self._currency = language, currency
        self._rules = language.rules("reader")

    def read(self, own: str, standing: Offer | None, mine: Offer | None) -> Intent:
        price, theirs = standing or (None, self._standard)
        my_price, my_options = mine or (None, None)
        message = self._message(own, standing, mine)
        sense = message.sense(price, my_price)
        if self._cites_a_rival(message, price):
            return Intent(kind="message")
        if sense.doubt == "unclear":
            sense = self._without_a_verb(message, price) or sense
        if sense.kind == "message" and message.anywhere("same_price") and "?" in own:
            return Intent(kind="unsure", doubt="terms")
        if sense.sentence is None or sense.kind == "leave":
            return sense.intent()
        return self._with_options(message, sense, theirs, my_options)

    def _with_options(
        self, message: Message[int], sense: Sense[int], theirs: Options, mine: Options | None
    ) -> Intent:
        try:
            options = self._package(message, sense, theirs, mine)
        except _Unclear:
            return Intent(kind="unsure", doubt="terms")
        if sense.kind == "accept" and options != theirs:
            return Intent(kind="unsure", doubt="conditional")
        again = {"price": sense.terms, "per": self._basis.own}
        price = again if sense.kind == "again" else self._as_written(sense.terms)
        return sense.intent(**price, options=options)

    def asked_about(self, own: str, standing: Offer | None) -> Intent:
        """The one price, if there is one, and the options named to the principal."""
        message = self._message(own, standing, None)
        prices = {use.value for use in message.uses if not use.doubt}
        named = {pair for text in message.sentences for pair in self._mentioned(text)[0]}
        options = {issue: option for issue, option in named if option}
        price = self._as_written(prices.pop() if len(prices) == 1 else None)
        return Intent(kind="offer", options=options, **price)

    def _message(self, own: str, standing: Offer | None, mine: Offer | None) -> Message[int]:
        find = partial(
            find_prices,
            language=self._language,
            currency=self._currency,
            usual=standing[0] if standing else None,
            in_a_unit=partial(self._in_a_unit, list(filter(None, (standing, mine)))),
        )
        return Message(own, find, self._language)

    def _in_a_unit(self, offers: list[Offer], amount: Amount, text: str) -> tuple[int, int] | None:
        """A rounded rate is the offer that it was rounded from. The game converts any other."""
        _, end = self._basis.rate_at(text, amount.end)
        per = text[amount.end : end].strip()
        try:
            factors = [self._basis.factor(per, terms) for _, terms in offers or [(0, {})]]
        except ValueError:
            return None
        if not per:
            return None
        same = (
            p for (p, _), f in zip(offers, factors, strict=False) if round(p / f) == amount.cents
        )
        value = next(same, round(amount.cents * factors[0]))
        self._written[value] = {"price": amount.cents, "per": per}
        return value, end

    def _as_written(self, price: int | None) -> dict[str, Any]:
        return self._written.get(price or 0, {"price": price})

    def _cites_a_rival(self, message: Message[int], standing: int | None) -> bool:
        """Whether it only names a rival's price, and asks for an answer. That binds nobody."""
        before = [use.clause.rpartition(MARK)[0] for use in message.uses if use.value != standing]
        is_a_rivals = before and all(map(self._rules["rivals_before"].search, before))
        return bool(is_a_rivals) and "?" in "".join(message.sentences) and message.only_talks()

    def _without_a_verb(self, message: Message[int], standing: int | None) -> Sense[int] | None:
        """A package that is only stated: "$52,000 with premium support"."""
        new = [use for use in message.uses if use.value != standing]
        if len(new) != 1 or new[0].role is not Role.NAMED or new[0].doubt:
            return None
        stated = self._rules["package"].match(message.sentences[new[0].sentence])
        return message.move("offer", new[0].sentence, new[0].value) if stated else None

    def _package(
        self, message: Message[int], sense: Sense[int], theirs: Options, mine: Options | None
    ) -> dict[str, str]:
        named: dict[str, str] = {}
        asides: list[tuple[str, set[str]]] = []
        for is_the_offer, block in _blocks(message, sense):
            if not is_the_offer:
                asides += ((text, set(named)) for text in block)
                continue
            # A heading may turn its items down. In every language, a bracket ends a piece.
            for issue, option in self._chosen(" (".join(block)):
                if named.setdefault(issue, option) != option:
                    raise _Unclear
        options = {**self._base(" ".join(message.sentences), theirs, mine, sense.kind), **named}
        if any(self._may_change(text, options, set(named) - so_far) for text, so_far in asides):
            raise _Unclear
        return options

    def _chosen(self, sentence: str) -> Iterator[tuple[str, str]]:
        """The options in a sentence of the offer. Beside a second price, none can be placed."""
        rules, left = self._rules, []
        for name in ("standard_terms", "my_terms", "their_terms", "same_terms"):
            sentence = rules[name].sub(_NAMED, sentence)
        is_mixed = sentence.count(MARK) > 1 or rules["package_end"].search(sentence)
        for piece in rules["piece"].split(sentence):
            named, rest = self._mentioned(piece)
            is_odd = set(_LONG_WORD.findall(rest.rpartition(MARK)[2])) - self._language.vocabulary()
            if named and (is_mixed or is_odd):
                raise _Unclear
            yield from ((issue, option or self._extra(issue, sentence)) for issue, option in named)
            left.append(rest)
        rest = " ".join(left)
        is_qualified = _NAMED in rest and self._turns_down(rest)
        if is_qualified or re.search(r"\d(?![.)] )", rest) or rules["unnamed"].search(rest):
            raise _Unclear

    def _extra(self, name: str, sentence: str) -> str:
        """An issue's name alone asks for its one option, where the standard is to have none."""
        [(standard, *others)] = (issue.options for issue in self._issues if issue.name == name)
        if plain(standard) not in ("none", "no") or len(others) > 1 or self._turns_down(sentence):
            raise _Unclear
        return others[0]

    def _turns_down(self, text: str) -> bool:
        return any(self._rules[name].search(text) for name in ("without", "set_aside", "replaced"))

    def _may_change(self, aside: str, options: Options, settled: set[str]) -> bool:
        """Whether words outside the offer may change it. It names the `settled` issues later."""
        if aside.endswith("?") and self._rules["about_terms"].search(aside):
            return False
        named, rest = self._mentioned(aside)
        differing = {i for i, option in named if self._turns_down(aside) or options[i] != option}
        return "%" in rest or bool(differing - settled)

    def _base(self, text: str, theirs: Options, mine: Options | None, kind: str) -> Options:
        rules = self._rules
        fitting: list[Options] = [self._standard] * bool(rules["standard_terms"].search(text))
        fitting += [theirs] * bool(rules["their_terms"].search(text))
        if mine and (
            kind == "again" or rules["my_terms"].search(text) or rules["stands"].search(text)
        ):
            fitting.append(mine)
        if not fitting and rules["same_terms"].search(text):
            fitting = [mine or theirs, theirs]
        if any(each != fitting[0] for each in fitting):
            raise _Unclear
        return fitting[0] if fitting else theirs if kind == "accept" else mine or self._standard

    def _mentioned(self, text: str) -> tuple[list[tuple[str, str]], str]:
        """Each issue that it names, with any option; and the text without those names."""
        about = [issue for issue in self._issues if any(n.search(text) for n in self._names(issue))]
        named = self._options_in(text, about)
        named += [(issue, "") for issue in about if issue not in dict(named)]
        for issue, option in named:
            text = _spelled(option, self._language).sub(_NAMED, text) if option else text
            for name in self._names(issue):
                text = name.sub(_NAMED, text)
        return [(issue.name, option) for issue, option in named], text

    def _options_in(self, text: str, about: list[IssueNames]) -> list[tuple[IssueNames, str]]:
        """`about` are the issues that the text names. A vague option counts only for those."""
        vague = ENGLISH.rules("reader")["vague"]
        claims: dict[int, list[tuple[IssueNames, str]]] = {}
        for issue in self._issues:
            for option in issue.options:
                found = _spelled(option, self._language).search(text)
                if found and (issue in about or not vague.match(plain(option))):
                    claims.setdefault(found.end(), []).append((issue, option))
        named = []
        for rivals in claims.values():  # "30 days" is an option of several issues.
            named += [claim for claim in rivals if claim[0] in about] or rivals
        return named

    def _names(self, issue: IssueNames) -> list[re.Pattern[str]]:
        """A stock issue's own name counts only as it stands: "terms" are not the term."""
        language = self._language
        if not (issue.stock and issue.name in language.rules("issues")):
            return [_spelled(issue.name, language)]
        return [language.rules("issues")[issue.name], language.whole(re.escape(issue.name))]


def _blocks(message: Message[int], sense: Sense[int]) -> Iterator[tuple[bool, list[str]]]:
    """Runs of sentences. The offer is its own sentence, and the items of a list that touch it."""
    own = {sense.sentence, *(use.sentence for use in message.uses if use.value == sense.terms)}
    priced = {use.sentence for use in message.uses}

    def is_listed(place: int) -> bool:
        return place in own or (place not in priced and bool(ITEM.match(message.sentences[place])))

    for _, run in groupby(range(len(message.sentences)), key=is_listed):
        places = list(run)
        yield not own.isdisjoint(places), message.sentences[places[0] : places[-1] + 1]


@lru_cache(maxsize=1024)
def _spelled(name: str, language: Language) -> re.Pattern[str]:
    """A name in any spacing, in the singular too, and with its number in digits or in words."""
    data = language.data("reader")
    words = {str(number): word for word, number in data["numbers"].items()} | data["options"]
    stems = (
        word.removesuffix("s") for word in re.split(r"[\s_-]+", plain(language.translate(name)))
    )
    parts = (f"(?:{re.escape(stem)}s?|{words.get(stem, '(?!)')})" for stem in stems)
    spellings = filter(None, (r"[\s_-]?".join(parts), data["options"].get(name)))
    return language.whole("|".join(spellings))
