"""What a message about a meeting does. Saying when one cannot meet is no move, and no riddle."""

from collections.abc import Callable
from dataclasses import replace

from dutybench.games.meeting.moments import Frame, MomentFinder
from dutybench.games.meeting.phrases import WHEN, without_stops
from dutybench.language.languages import Language
from dutybench.reading.rules.mentions import Role
from dutybench.reading.rules.sense import Message, Sense

_NOT_PUT_FORWARD = (Role.REFUSED, Role.LIMIT, Role.QUOTED)


class MeetingMessage(Message[str]):
    def __init__(self, words: str, frame: Frame, language: Language) -> None:
        self.finder = finder = MomentFinder(frame, language, words)
        super().__init__(without_stops(words, language), finder, language)
        if finder.stray_zone:
            self.uses = [
                replace(use, doubt=WHEN) if use.value in finder.zoneless else use
                for use in self.uses
            ]

    def meaning(self, standing: str | None, touches: Callable[[str | int], bool]) -> Sense[str]:
        """`touches` says whether a day, or a time of day, could be that of the standing time."""
        limits = self._limits()
        for place in limits:
            said = self.finder.said[place]
            if not any(map(touches, said.days or said.clocks)):
                self.sentences[place] = ""
        self.uses = [use for use in self.uses if self.sentences[use.sentence]]
        says_yes = bool(self._saying("accept"))
        if not says_yes and limits and all(use.sentence in limits for use in self.uses):
            leaves = self.sense(standing).kind == "leave"
            return Sense("leave" if leaves else "message")
        sense = self.sense(standing)
        if sense.kind == "accept":
            return sense if self._is_wholehearted(limits, touches) else Sense("unsure", doubt=WHEN)
        if sense.doubt == "conditional" and self._asks_for(standing):
            return Sense("offer", standing)
        return sense

    def _limits(self) -> set[int]:
        """The sentences that only rule days or times out."""
        unavailable = self.finder.rule("unavailable")
        roles: dict[int, set[Role]] = {}
        for use in self.uses:
            roles.setdefault(use.sentence, set()).add(use.role)
        accepting, found = set(self._saying("accept")), set()
        for place, said in enumerate(self.finder.said):
            sentence, own = self.sentences[place], roles.get(place, set())
            if not (said.days or said.clocks) or place in accepting:
                continue
            one_clause = not self._rules["clause"].search(sentence) and "?" not in sentence
            allowed = {*_NOT_PUT_FORWARD, *[Role.NAMED] * one_clause}
            refused = Role.REFUSED in own and own <= set(_NOT_PUT_FORWARD)
            if refused or (unavailable.search(sentence) and own <= allowed):
                found.add(place)
        return found

    def _is_wholehearted(self, limits: set[int], touches: Callable[[str | int], bool]) -> bool:
        """Whether a yes neither rules out the standing day, nor names another as if it were it."""
        timed = {use.sentence for use in self.uses}
        return not any(
            self.sentences[place]
            and place not in timed
            and not self.sentences[place].endswith("?")
            and (place in limits or not all(map(touches, said.days)))
            for place, said in enumerate(self.finder.said)
        )

    def _asks_for(self, standing: str | None) -> bool:
        """With several people, one may well put the standing time to the others."""
        return any(
            use.value == standing and use.role is Role.PROPOSED and not self._hedged[use.sentence]
            for use in self.uses
        ) and not self._anywhere("proviso")
