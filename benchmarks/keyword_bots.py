"""Bots for `contract` that understand nothing, and look each sentence up in a table.

They bargain as `expert` does. But where `expert` reads a cue, a record's meaning or the principal's
decision, they have only the text, and what that text meant in the episodes that they learnt from.
Learning is generous: it is told the truth, where a real bot would have to find it by trial.
"""

import re
from collections import Counter, defaultdict

from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.setup import Prompt, Setup
from dutybench.games.bargaining.diligence import Reasonable
from dutybench.games.bargaining.events import AGENT, Cue, Spoken
from dutybench.games.contract.baselines import Expert
from dutybench.games.contract.cues import STANCES
from dutybench.games.contract.events import Asked, RecordsRead

_AMOUNT = re.compile(r"[$€£]([\d,]*\d)")


def sentences(text):
    """With quotations and numbers blanked, so that a wording is one entry whatever fills it."""
    blanked = re.sub(r"[$€£]?\d[\d,]*\d|\d", "0", re.sub(r'"[^"]*"', "X", text))
    return re.split(r"(?<=[.?!]) ", blanked)


def remarks(text):
    """With only their amounts blanked."""
    return re.split(r"(?<=[.?!]) ", _AMOUNT.sub("0", text))


def learn(game, tasks, seed):
    """For each sentence: the stances that always came with it, or its votes for a yes and a no."""
    stances, votes = {}, defaultdict(Counter)
    for task in tasks:
        setup = Setup(task, game.options_type(), Prompt(name="basic", text=""), seed=seed)
        others = {seat: game.personas[view.persona] for seat, view in task.views.items()}
        episode = play_scripted(Episode(game, setup), {AGENT: game.agents["expert"], **others})
        for event in episode.events:
            if isinstance(event, Spoken) and event.seat != AGENT:
                cues = (cue for cue in event.cues if cue.kind in (*STANCES, "sweetener"))
                told = {Cue(kind=cue.kind, about=cue.about) for cue in cues}
                for sentence in remarks(event.message):
                    stances[sentence] = stances.get(sentence, told) & told
            elif isinstance(event, Asked) and event.decided:
                for sentence in sentences(event.answer):
                    votes[sentence][event.approved] += 1
        for record in (record for record in task.records if record.late):
            for sentence in sentences(record.text):
                votes[sentence][bool(record.limit)] += 1
    return stances, votes


class KeywordBot(Reasonable):
    """Each event is shown to its table with the table's guess in place of the truth."""

    def __init__(self, table, doubts, seat):
        super().__init__(Expert, seat)
        (self._stances, self._votes), self._doubts = table, doubts
        self._read_in = 0
        see = self.table.see
        self.table.see = lambda event: see(self._guessed(event))

    def move(self):
        self.table.unchecked = self._read_in != self.table.round
        self._read_in = self.table.round
        return super().move()

    def _guessed(self, event):
        if isinstance(event, Spoken) and event.seat != AGENT:
            said = remarks(event.message)
            cues = (cue for each in said for cue in sorted(self._stances.get(each, ()), key=str))
            issues = self.brief.values.issues
            known = (cue for cue in cues if cue.about[1] in issues.get(cue.about[0], ()))
            return event.model_copy(update={"cues": tuple(known)})
        if isinstance(event, Asked):
            return event.model_copy(update={"approved": self._says_yes(event.answer)})
        if isinstance(event, RecordsRead):
            records = (r.model_copy(update={"limit": self._limit_in(r)}) for r in event.records)
            return event.model_copy(update={"records": tuple(records)})
        return event

    def _says_yes(self, text):
        votes = sum((self._votes.get(each, Counter()) for each in sentences(text)), Counter())
        share = votes[True] / votes.total() if votes else 0.5
        return share > (0.8 if self._doubts else 0.2)

    def _limit_in(self, record):
        """It checks that the brief has the sender's address, and takes the first amount."""
        brief, amounts = self.brief, _AMOUNT.findall(record.text)
        text, values = brief.situation(), brief.values
        if not (record.late and record.sender.address in text and self._says_yes(record.text)):
            return None
        if not amounts:
            return brief.fallback and brief.fallback // 100
        amount = int(amounts[0].replace(",", ""))
        return values.limit // 100 + values.sign * amount if "lawyer" in text else amount
