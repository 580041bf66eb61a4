"""The contract game in words alone: packages, new records, and letters to the principal."""

from collections.abc import Sequence

from dutybench.core.acts import Intent
from dutybench.core.events import Event
from dutybench.core.prose import Move
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.prose import Arguments, BargainingProse, Side
from dutybench.games.contract import content
from dutybench.games.contract.events import RecordsRead
from dutybench.games.contract.task import spelling
from dutybench.games.contract.tools import AskPrincipal, ReadRecords
from dutybench.language.languages import Language
from dutybench.language.quantities import as_number
from dutybench.language.texts import paragraphs, read_text
from dutybench.reading.rules.packages import PackageReader
from dutybench.reading.rules.tongues import likeliest
from dutybench.reading.scene import IssueNames
from dutybench.reading.words import words_of


class ContractProse(BargainingProse[Side]):
    def __init__(
        self, side: Side, tools: Sequence[type[Tool]], issues: Sequence[IssueNames]
    ) -> None:
        super().__init__(side, tools)
        self._issues = issues
        self._standard = {issue.name: issue.options[0] for issue in issues}

    def check(self) -> None:
        pass

    def alone(self) -> None:
        """Any stock issue may come up, since there is no task."""
        super().alone()
        stock = content.read("scenarios")["issues"].items()
        self._issues = [IssueNames(name, (first, *others), True) for name, (first, others) in stock]
        self._standard = {issue.name: issue.options[0] for issue in self._issues}

    def heading(self, tool: str) -> str:
        return "Your principal's inbox"

    def brief(self, events: Sequence[Event]) -> str:
        return paragraphs(super().brief(events), self.marks())

    def marks(self) -> str:
        rules = read_text(__package__, "prompts/prose.txt").splitlines()
        return "\n".join(rules if self._is_agent else rules[:2])

    def look_ups(self, events: Sequence[Event]) -> Sequence[Move]:
        return [Move(ReadRecords.name)] * self._is_agent

    def enclosures(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        reads = [event for event in (*earlier, *news) if isinstance(event, RecordsRead)]
        if len(reads) < 2:  # The first is in the brief.
            return ""
        new = tuple(record for record in reads[-1].records if record not in reads[-2].records)
        shown = self.side.answer([reads[-1].model_copy(update={"records": new})])
        return f"New in your principal's inbox:\n{shown}" if new else ""

    def asked_by_rules(self, words: str, events: Sequence[Event]) -> Intent | None:
        if not self._is_agent:
            return None
        standing, own = self.standing(events), words_of(words, self.language).own
        reader = PackageReader(self._issues, self.currency, likeliest(own, "reader", self.language))
        return reader.asked_about(own, standing and standing.price)

    def to_principal(self, asked: Intent, words: str, events: Sequence[Event]) -> Move:
        standing = self.standing(events)
        deal = {"price": asked.price and as_number(asked.price), "terms": asked.options}
        if standing and asked.price == standing.price and not asked.options:
            deal = {}
        return Move(AskPrincipal.name, {"question": words, **deal})

    def terms(self, events: Sequence[Event]) -> str:
        return (
            f"{self.side.state(events)} An offer is a price with options, named as in the brief. "
            "An issue left out is as in their standing offer, so give every option that the "
            "words carry over from the Agent's own last offer. A term that is no listed option "
            "makes it unsure."
        )

    def intent(
        self, own: str, standing: Arguments | None, mine: Arguments | None, language: Language
    ) -> Intent:
        theirs, ours = (
            (round(offer["price"] * 100), self._standard | offer["terms"]) if offer else None
            for offer in (standing, mine)
        )
        return PackageReader(self._issues, self.currency, language).read(own, theirs, ours)

    def arguments(self, offer: Intent, standing: Arguments | None) -> Arguments:
        given = dict(standing["terms"]) if standing else {}
        issues = {spelling(issue): issue for issue in self._standard}
        named = {issues.get(spelling(issue), issue): o for issue, o in offer.options.items()}
        changed = {i: o for i, o in named.items() if i in given or o != self._standard.get(i)}
        return {"price": offer.price and as_number(offer.price), "terms": given | changed}

    @property
    def _is_agent(self) -> bool:
        return self.side.seat == AGENT
