"""Reads a package from words: a price, and the options that go with it."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache, partial

from dutybench.games.contract.deals import Package
from dutybench.games.contract.placing import Part, Place, placed
from dutybench.language.languages import Language
from dutybench.language.sentences import plain
from dutybench.reading.rules.mentions import MARK, NEAR, Role
from dutybench.reading.rules.prices import find_prices
from dutybench.reading.rules.sense import Message, Sense

_NOT_MEANT = (Role.REFUSED, Role.QUOTED, Role.NAMED)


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
        if self._cites_a_rival(message, price):
            return Sense("message")
        sense = message.sense(price, mine.price if mine else None)
        if sense.kind == "leave" or sense.doubt not in ("", "unclear", "conditional"):
            return Sense(sense.kind, doubt=sense.doubt)
        if sense.kind == "message" and not any(
            map(self._rules["same_price"].search, message.sentences)
        ):
            return Sense("message")
        if sense.kind == "unsure" and (alone := self._alone(message)):
            sense = Sense("offer", alone)
        if sense.kind == "offer":
            price = sense.terms
        theirs, is_yes = standing.price if standing else None, sense.kind == "accept"
        parts = list(placed(message, price, theirs, self._rules, self._is_bare, is_yes))
        texts = [part.text for part in parts if part.place is Place.OFFER]
        try:
            named = self._named(parts)
            terms = self._base(" ".join(texts), standing, mine) | named
            self._check_the_rest(parts, named, terms)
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

    def _cites_a_rival(self, message: Message[int], standing: int | None) -> bool:
        """Whether it only names a rival's price, and asks for an answer. That binds nobody."""
        rules = self._rules
        others = [use for use in message.uses if use.value != standing]
        return (
            bool(others)
            and all(rules["rivals_before"].search(use.clause.rpartition(MARK)[0]) for use in others)
            and all(use.role is not Role.PROPOSED or "?" in use.clause for use in others)
            and all(use.role in _NOT_MEANT for use in message.uses if use.value == standing)
            and any(map(rules["challenge"].search, message.sentences))
            and not any(map(rules["stands"].search, message.sentences))
            and message.only_talks()
        )

    def _named(self, parts: Sequence[Part]) -> dict[str, str]:
        """The offer's own options, and the one that "with it" stands for."""
        rules = self._rules
        named = self._options([part.text for part in parts if part.place is Place.OFFER])
        for number, part in enumerate(parts):
            for found in rules["unnamed"].finditer(part.text) if part.place is Place.OFFER else ():
                if self._options([found[0]], strict=False):
                    continue
                before = part.text[max(found.start() - NEAR, 0) : found.start()]
                meant = self._mentioned(before)
                if number and not meant:
                    meant = self._mentioned(
                        rules["clause"].split(parts[number - 1].text[-NEAR:])[-1]
                    )
                if not found.groupdict().get("one") or len(meant) != 1:
                    raise _Unclear
                [(issue, option)] = meant
                if rules["without"].search(found[0]):
                    if option == self._standard[issue]:
                        raise _Unclear
                    option = self._standard[issue]
                if named.setdefault(issue, option) != option:
                    raise _Unclear
        return named

    def _check_the_rest(
        self, parts: Sequence[Part], named: Mapping[str, str], terms: Mapping[str, str]
    ) -> None:
        """Raises `_Unclear` where an option outside the offer may be meant to change it."""
        referred_to = False
        for part in reversed(parts):
            if part.place is Place.OFFER:
                referred_to |= bool(self._rules["refers"].search(part.text))
            elif part.place is Place.UNKNOWN:
                if self._options([part.text], strict=False).items() - terms.items():
                    raise _Unclear
            elif part.place is Place.SET_ASIDE and not referred_to:
                refused = self._mentioned(part.text) & terms.items()
                if any(issue not in named for issue, _ in refused):
                    raise _Unclear
            elif part.place is Place.TALK or referred_to:
                # "With it" may stand for an option that was named with a "not".
                differing = (
                    self._mentioned(part.text) - terms.items()
                    if referred_to or len(self._mentioned(part.text)) > 1
                    else self._options([part.text], strict=False).items() - terms.items()
                )
                if any(issue not in named for issue, _ in differing):
                    raise _Unclear

    def _mentioned(self, text: str) -> set[tuple[str, str]]:
        """Each issue and option that it names, whatever it says of them."""
        pieces = self._rules["piece"].split(text)
        bare = (self._rules["without"].sub(" ", piece) for piece in pieces)
        return {pair for piece in bare for pair in self._in_piece(piece, strict=False).items()}

    def _is_bare(self, text: str) -> bool:
        """Whether it holds no more than the names of options and issues, and an article."""
        for issue, options in self._issues.items():
            for name in (*(_spelled(o, self._language) for o in options), *self._names[issue]):
                text = name.sub(" ", text)
        return len(re.findall(r"\w+", text)) <= 1

    def _base(self, text: str, standing: Package | None, mine: Package | None) -> dict[str, str]:
        rules, theirs = self._rules, standing.terms if standing else self._standard
        if rules["standard_terms"].search(text):
            return self._standard
        if mine and (rules["my_terms"].search(text) or rules["stands"].search(text)):
            return mine.terms
        either = rules["same_terms"].search(text) and not rules["their_terms"].search(text)
        if either and mine and mine.terms != theirs:
            raise _Unclear
        return theirs

    def _options(self, texts: Sequence[str], strict: bool = True) -> dict[str, str]:
        chosen: dict[str, str] = {}
        for text in texts:
            dropping = False
            for piece in self._rules["piece"].split(text):
                found, without = self._in_piece(piece, strict), self._rules["without"].search(piece)
                # "Without A and B" may drop B, or ask for it. A "no" holds only for A.
                adds = found.items() - self._standard.items()
                if strict and dropping and adds and not without and self._is_bare(piece):
                    raise _Unclear
                dropping = bool(found and without and not self._rules["absent"].match(without[0]))
                for issue, option in found.items():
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
