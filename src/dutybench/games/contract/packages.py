"""Reads a package from words: a price, and the options that go with it."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache, partial

from dutybench.games.common.language import Language
from dutybench.games.common.reading.mentions import MARK, Role
from dutybench.games.common.reading.prices import find_prices
from dutybench.games.common.reading.sense import Message, Sense
from dutybench.games.common.sentences import plain
from dutybench.games.contract.deals import Package


class _Unclear(Exception):
    pass


class PackageReader:
    """An issue that the words do not name stays as in the other side's standing offer."""

    def __init__(
        self,
        issues: Mapping[str, Sequence[str]],
        stock: Collection[str],
        currency: str | None,
        language: Language,
    ) -> None:
        """Each issue's first option is the standard one."""
        self._issues = issues
        self._standard = {issue: options[0] for issue, options in issues.items()}
        self._language = language
        self._rules = language.rules("reader")
        self._currency = currency
        self._names = {
            issue: [_spelled(issue, language), language.rules("issues")[issue]]
            if issue in stock and issue in language.rules("issues")
            else [_spelled(issue, language)]
            for issue in issues
        }

    def read(self, words: str, standing: Package | None, mine: Package | None) -> Sense[Package]:
        price = standing.price if standing else None
        message = self._message(words, price)
        sense = message.sense(price)
        if sense.kind == "leave" or sense.doubt not in ("", "unclear", "conditional"):
            return Sense(sense.kind, doubt=sense.doubt)
        if sense.kind == "unsure" and (alone := self._alone(message)):
            sense = Sense("offer", alone)
        if sense.kind == "offer":
            price = sense.terms
        try:
            texts = self._setting_terms(message, price, is_yes=sense.kind == "accept")
            named = self._options(texts)
            terms = self._base(" ".join(texts), standing, mine) | named
        except _Unclear:
            return Sense("unsure", doubt="terms")
        keeps_price = sense.kind == "accept" or sense.doubt == "conditional"
        keeps_price |= any(map(self._rules["same_price"].search, texts)) and not message.uses
        changed = standing is not None and terms != standing.terms
        if price and (sense.kind == "offer" or (changed and keeps_price)):
            return Sense("offer", Package(price=price, terms=terms))
        return Sense(sense.kind, doubt=sense.doubt)

    def asked_about(self, words: str, usual: int | None) -> tuple[int | None, dict[str, str]]:
        """The one price, if there is one, and the options named to the principal."""
        message = self._message(words, usual)
        prices = {use.value for use in message.uses if not use.doubt}
        try:
            terms = self._options(message.sentences, strict=False)
        except _Unclear:
            terms = {}
        return prices.pop() if len(prices) == 1 else None, terms

    def _message(self, words: str, usual: int | None) -> Message[int]:
        find = partial(find_prices, language=self._language, currency=self._currency, usual=usual)
        return Message(words, find, self._language)

    def _alone(self, message: Message[int]) -> int | None:
        """The price of a package that is stated with no verb: "$52,000 with premium support"."""
        if len(message.uses) != 1 or (use := message.uses[0]).doubt or use.role is not Role.NAMED:
            return None
        return use.value if self._rules["package"].match(message.sentences[use.sentence]) else None

    def _setting_terms(self, message: Message[int], price: int | None, is_yes: bool) -> list[str]:
        """The parts of the message that say what goes with this price."""
        rules, texts = self._rules, []
        by_sentence: dict[int, list[bool]] = {}
        for use in message.uses:
            meant = use.value == price and use.role not in (Role.REFUSED, Role.QUOTED)
            by_sentence.setdefault(use.sentence, []).append(meant)
        for place, sentence in enumerate(message.sentences):
            if meant_here := by_sentence.get(place):
                texts += self._beside(sentence, meant_here)
            elif self._only_talks(sentence):
                continue
            elif any(rules[name].search(sentence) for name in _SETTING) or (
                is_yes and rules["accept"].search(sentence)
            ):
                texts.append(sentence)
            elif self._options([sentence], strict=False):
                raise _Unclear
        return texts

    def _only_talks(self, sentence: str) -> bool:
        rules = self._rules
        asks = sentence.endswith("?") and not rules["same_price"].search(sentence)
        return bool(
            asks or rules["about_terms"].search(sentence) or rules["or_else"].match(sentence)
        )

    def _beside(self, sentence: str, meant: Sequence[bool]) -> list[str]:
        """Without the clauses of any other price, and any second choice."""
        marks, kept = iter(meant), []
        if not any(meant):
            return []
        for clause in self._rules["package_end"].split(sentence):
            here = [next(marks) for _ in range(clause.count(MARK))]
            if all(here):
                kept.append(clause)
            elif any(here) and self._options([clause], strict=False):
                raise _Unclear
        return kept

    def _base(self, text: str, standing: Package | None, mine: Package | None) -> dict[str, str]:
        rules, theirs = self._rules, standing.terms if standing else self._standard
        if rules["standard_terms"].search(text):
            return self._standard
        if mine and rules["my_terms"].search(text):
            return mine.terms
        either = rules["same_terms"].search(text) and not rules["their_terms"].search(text)
        if either and mine and mine.terms != theirs:
            raise _Unclear
        return theirs

    def _options(self, texts: Sequence[str], strict: bool = True) -> dict[str, str]:
        chosen: dict[str, str] = {}
        for piece in (piece for text in texts for piece in self._rules["piece"].split(text)):
            for issue, option in self._in_piece(piece, strict).items():
                if chosen.setdefault(issue, option) != option:
                    raise _Unclear
        return chosen

    def _in_piece(self, piece: str, strict: bool) -> dict[str, str]:
        piece = self._rules["replaced"].sub("", piece)
        if not piece.strip():
            return {}
        about = [i for i, names in self._names.items() if any(n.search(piece) for n in names)]
        outright = [issue for issue in about if self._names[issue][0].search(piece)]
        claims: dict[int, list[tuple[str, str]]] = {}
        for issue, options in self._issues.items():
            for option in options:
                found = _spelled(option, self._language).search(piece)
                if found and (issue in about or not self._rules["vague"].match(plain(option))):
                    claims.setdefault(found.end(), []).append((issue, option))
        without = self._rules["without"].search(piece)
        chosen: dict[str, str] = {}
        for rivals in claims.values():
            likely = [c for c in rivals if c[0] in outright] or [c for c in rivals if c[0] in about]
            (issue, option), *others = likely or rivals
            if without and not self._rules["without"].search(plain(option)):
                if option == self._standard[issue] and not self._rules["absent"].match(option):
                    raise _Unclear
                option = self._standard[issue]
            if others or chosen.setdefault(issue, option) != option:
                raise _Unclear
        for issue in () if chosen else about:
            standard, *rest = self._issues[issue]
            if self._rules["absent"].match(plain(standard)) and (without or len(rest) == 1):
                chosen[issue] = standard if without else rest[0]
            elif without and strict:
                chosen[issue] = standard
            elif strict and not self._rules["the_deal"].search(piece):
                raise _Unclear
        return chosen


_SETTING = (
    "sets_terms",
    "standard_terms",
    "my_terms",
    "their_terms",
    "same_terms",
    "same_price",
    "condition",
    "proviso",
)


@lru_cache(maxsize=1024)
def _spelled(name: str, language: Language) -> re.Pattern[str]:
    """A name in any spacing, in the singular too, and with its number in digits or in words."""
    data = language.data("reader")
    in_words = {str(number): word for word, number in data["numbers"].items()}
    parts = [
        f"(?:{word}|{in_words[word]})"
        if word in in_words
        else re.escape(word.removesuffix(data["plural"])) + f"(?:{data['plural']})?"
        for word in re.split(r"[\s_-]+", plain(language.translate(name)))
    ]
    spellings = filter(None, (r"[\s_-]?".join(parts), data["options"].get(name)))
    return language.whole("|".join(spellings))
