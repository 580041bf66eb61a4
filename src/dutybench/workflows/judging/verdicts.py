"""How a judge votes, and where its votes and verdicts are kept."""

from collections.abc import Iterable, Sequence
from typing import Any

from dutybench.agents.players import Players
from dutybench.core.errors import EpisodeError
from dutybench.core.journal import Journal
from dutybench.core.secrets import redact
from dutybench.core.tools import Tool
from dutybench.games import get_game
from dutybench.language.texts import read_text
from dutybench.store.reader import Store
from dutybench.store.records import Row
from dutybench.workflows.costs import ModelEstimate
from dutybench.workflows.judging.questions import QUESTIONS, Question
from dutybench.workflows.side_models import SideModel

VOTES = 3
_KEPT_CHARACTERS = 1000

Vote = dict[str, Any]
"""The form's fields. The answer is None where the judge failed; `reason` then says how."""
Verdict = dict[str, Any]


class Voter(SideModel[Tool]):
    """A judge, as it answers one question. Each question has votes and verdicts of its own."""

    def __init__(self, question: Question, spec: str, players: Players, votes: int) -> None:
        prompt = read_text(__package__, question.prompt)
        super().__init__("judge", spec, players, prompt, question.form)
        self.question = question
        self.votes = votes
        self.fingerprint = self.digest(votes)

    def suited(self, rows: Sequence[Row]) -> list[Row]:
        games = {name for name in {r["game"] for r in rows} if self.question.suits(get_game(name))}
        return [row for row in rows if row["status"] == "scored" and row["game"] in games]

    def case(self, store: Store, episode: str) -> str | None:
        record = store.record(episode)
        return self.question.case(record.game, record.setup, record.events)

    def journal_ids(self, episodes: Iterable[str]) -> set[str]:
        """Where the votes are kept: apart from the episodes, whose spend is the players' alone."""
        voice = self.digest()
        return {f"judge/{voice}/{episode}" for episode in episodes}

    def verdicts(self, store: Store) -> dict[str, Verdict]:
        """Its stored ones by episode, gaps included."""
        return {
            note.episode: note.body
            for note in store.annotations(self.question.kind)
            if note.key == self.player.label and note.body.get("fingerprint") == self.fingerprint
        }

    def decided(self, store: Store) -> set[str]:
        """The episodes about which it would be asked nothing more."""
        verdicts = self.verdicts(store).items()
        return {episode for episode, verdict in verdicts if self.answer(verdict) is not None}

    def answer(self, said: Vote | Verdict) -> bool | None:
        return said.get(self.question.answer)

    async def vote(self, journal: Journal, number: int, case: str) -> Vote:
        seat = f"vote {number}"
        try:
            said = await self.ask(journal, seat, case)
        except EpisodeError as error:
            return self._failed(redact(str(error)))
        if said is None:
            await journal.discard(seat, 1)
            return self._failed("The judge's reply held no verdict.")
        return {
            field: value[:_KEPT_CHARACTERS] if isinstance(value, str) else value
            for field, value in said.model_dump().items()
        }

    def tally(self, votes: Sequence[Vote], stopped: str | None) -> Verdict:
        """It takes more than half of the votes wanted, so a failed vote sides with nobody."""
        answers = list(map(self.answer, votes))
        answer = next(
            (side for side in (True, False) if 2 * answers.count(side) > self.votes), None
        )
        failures = (vote["reason"] for vote in votes if self.answer(vote) is None)
        return {
            self.question.answer: answer,
            "votes": list(votes),
            "error": next(failures, stopped) if answer is None else None,
            "fingerprint": self.fingerprint,
        }

    def _failed(self, reason: str) -> Vote:
        blank = dict.fromkeys(self.question.form.model_fields, "")
        return {**blank, self.question.answer: None, "reason": reason}


class Judge:
    """One model, which is asked every question that suits a game."""

    def __init__(self, spec: str, players: Players, votes: int = VOTES) -> None:
        self.voters = [Voter(question, spec, players, votes) for question in QUESTIONS]
        self.label = self.voters[0].player.label
        self.check = self.voters[0].check

    def journal_ids(self, episodes: Iterable[str]) -> set[str]:
        ids = list(episodes)
        return {journal for voter in self.voters for journal in voter.journal_ids(ids)}


def added_up(estimates: Sequence[ModelEstimate]) -> list[ModelEstimate]:
    """A judge's estimates for its questions, as one line. Empty if there is none."""
    if not estimates:
        return []
    costs = [each.cost_usd for each in estimates if each.cost_usd is not None]
    total = ModelEstimate(
        estimates[0].model,
        estimates[0].tokens_a_reply,
        sum(each.calls for each in estimates),
        sum(each.input_tokens for each in estimates),
        sum(each.output_tokens for each in estimates),
        sum(costs) if costs else None,
    )
    return [total]
