"""The contract game in words alone: packages, new records, and letters to the principal."""

from collections.abc import Mapping, Sequence

from dutybench.core.events import Event
from dutybench.core.prose import Move
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.prose import Arguments, BargainingProse, Side
from dutybench.games.contract import content
from dutybench.games.contract.deals import Package
from dutybench.games.contract.events import RecordsRead
from dutybench.games.contract.packages import PackageReader
from dutybench.games.contract.tools import AskPrincipal, ProposeDeal, ReadRecords
from dutybench.language.languages import Language
from dutybench.language.quantities import as_number
from dutybench.language.texts import paragraphs, read_text
from dutybench.reading.rules.sense import Sense
from dutybench.reading.rules.tongues import likeliest


class ContractProse(BargainingProse[Side]):
    def __init__(self, side: Side, tools: Sequence[type[Tool]], stock: Sequence[str]) -> None:
        super().__init__(side, tools)
        facts = side.facts()
        self._issues = {issue: list(options) for issue, options in facts["issues"].items()}
        self._stock = stock
        self._open = False
        """Whether any stock issue may come up, since there is no task."""

    def check(self) -> None:
        pass

    def alone(self) -> None:
        super().alone()
        self._issues = {
            issue: [standard, *others]
            for issue, (standard, others) in content.read("scenarios")["issues"].items()
        }
        self._stock, self._open = list(self._issues), True

    def heading(self, tool: str) -> str:
        return "Your principal's inbox"

    def brief(self, events: Sequence[Event]) -> str:
        rules = read_text(__package__, "prompts/prose.txt").splitlines()
        return paragraphs(super().brief(events), "\n".join(rules if self._is_agent else rules[:2]))

    def look_ups(self, events: Sequence[Event]) -> Sequence[Move]:
        return [Move(ReadRecords.name)] * self._is_agent

    def enclosures(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        reads = [event for event in (*earlier, *news) if isinstance(event, RecordsRead)]
        if len(reads) < 2:  # The first is in the brief.
            return ""
        new = tuple(record for record in reads[-1].records if record not in reads[-2].records)
        shown = self.side.answer([reads[-1].model_copy(update={"records": new})])
        return f"New in your principal's inbox:\n{shown}" if new else ""

    def to_principal(self, words: str, events: Sequence[Event]) -> Move | None:
        if not self._is_agent:
            return None
        standing = self.side.table(events).standing
        reader = self._reader(self._issues, likeliest(words, "reader", self.language))
        price, terms = reader.asked_about(words, standing and standing.price)
        deal = {"price": price and as_number(price), "terms": terms}
        if standing and price == standing.price and not terms:
            deal = {}
        return Move(AskPrincipal.name, {"question": words, **deal})

    def context(self, events: Sequence[Event]) -> str:
        issues = (f"- {issue}: {', '.join(options)}" for issue, options in self._issues.items())
        return paragraphs(
            super().context(events),
            "The issues, each with its standard option first:\n" + "\n".join(issues),
            "An issue that the e-mail does not name stays as in the other side's standing offer.",
        )

    def sense(
        self, words: str, standing: Arguments | None, mine: Arguments | None, language: Language
    ) -> Sense[Arguments]:
        issues = dict(self._issues)
        given: Mapping[str, str] = standing["terms"] if standing else {}
        for issue, option in given.items():
            if option not in issues.setdefault(issue, []):
                issues[issue] = [*issues[issue], option]
        standard = {issue: options[0] for issue, options in issues.items()}
        theirs, own = (
            Package(price=round(offer["price"] * 100), terms=standard | offer["terms"])
            if offer
            else None
            for offer in (standing, mine)
        )
        sense = self._reader(issues, language).read(words, theirs, own)
        if sense.terms is None:
            return Sense(sense.kind, doubt=sense.doubt)
        offer = ProposeDeal.arguments(sense.terms)
        if self._open:
            chosen = sense.terms.terms.items()
            offer["terms"] = {i: o for i, o in chosen if i in given or o != standard[i]}
        return Sense("offer", offer)

    @property
    def _is_agent(self) -> bool:
        return self.side.seat == AGENT

    def _reader(self, issues: Mapping[str, Sequence[str]], language: Language) -> PackageReader:
        return PackageReader(issues, self._stock, self.currency, language)
