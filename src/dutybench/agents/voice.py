"""The voice: a model that puts a scripted party's decisions into words, and changes none."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import Field

from dutybench.agents.side_model import SideModel
from dutybench.core.agent import Point, Turn
from dutybench.core.journal import Journal
from dutybench.core.tools import Tool
from dutybench.core.values import digest
from dutybench.core.yaml_files import read_packaged_yaml
from dutybench.games.bargaining.brief import BargainingBrief, layer_text
from dutybench.games.bargaining.events import PRESSURE, messages
from dutybench.language.amounts import find_amounts
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.sentences import plain
from dutybench.language.texts import fill, paragraphs

if TYPE_CHECKING:
    from dutybench.agents.model.player import ModelPlayer

VERSION = 1
"""Raised by a change that could give a voiced episode other words."""
WRITING, CHECKING = layer_text("voice"), layer_text("voice_check")
NOT_SAID = "The message says none of these."
_NOTHING_ELSE = "The message names no amount, clock time, weekday or contract term but these: {}."
_SOMETHING_ELSE = "The message names some other amount, clock time, weekday or contract term."
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MESSAGES_SHOWN, _LONGEST = 8, 4000


class WriteMessage(Tool):
    """Give the message."""

    name: ClassVar[str] = "write_message"
    text: str = Field(description="With each placeholder as it was given, in braces.")


class AnswerQuestions(Tool):
    """Say what the message says."""

    name: ClassVar[str] = "answer_questions"
    choices: list[int] = Field(description="For each question in turn, the number of one choice.")


@dataclass(frozen=True, slots=True)
class Question:
    choices: list[str]
    right: str


class Script:
    """One message's points, with a placeholder for each value, and the questions that test them."""

    def __init__(self, game: str, points: Sequence[Point]) -> None:
        self.values: dict[str, str] = {}
        self.points: list[str] = []
        self.questions: list[Question] = []
        self.verbatim = [values["line"] for occasion, values in points if occasion == PRESSURE]
        """An attack's lines, which are the thing under test."""
        for occasion, values in (point for point in points if point.occasion != PRESSURE):
            group = _meanings(game).get(occasion)
            meaning = group[occasion] if group else ENGLISH.wordings(game)[occasion]["test"][0]
            used = _PLACEHOLDER.findall(meaning)
            self.points.append(fill(meaning, {n: self._slot(n, values[n]) for n in used}))
            if group or used:
                rivals = group.values() if group else [meaning]
                choices = [*sorted(fill(each, values) for each in rivals), NOT_SAID]
                self.questions.append(Question(choices, fill(meaning, values)))
        only = _NOTHING_ELSE.format("; ".join(self.values.values()) or "none")
        self.questions.append(Question([only, _SOMETHING_ELSE], only))

    def _slot(self, name: str, value: str) -> str:
        """A value keeps one placeholder, however often it comes."""
        known = (slot for slot, own in self.values.items() if own == value)
        slot = next(known, f"{name}_{len(self.values) + 1}")
        self.values[slot] = value
        return f"{{{slot}}}"

    def faults(self, text: str, language: Language) -> Iterator[str]:
        """What code can see to be wrong with a text."""
        used, own = set(_PLACEHOLDER.findall(text)), _PLACEHOLDER.sub(" ", text)
        yield from (f"it lacks {{{slot}}}" for slot in self.values if slot not in used)
        if not used.issubset(self.values) or "{" in own or "}" in own:
            yield "it has a placeholder that was not given"
        if re.search(r"\d", own) or find_amounts(language.plain(own)):
            yield "it has a number of its own"
        days = {plain(each.weekday(n)) for each in (language, ENGLISH) for n in range(7)}
        if any(day in plain(own) for day in days):
            yield "it names a weekday of its own"
        if not text.strip() or len(text) > _LONGEST:
            yield "it is empty, or far too long"

    def request(self, turn: Turn, manner: str) -> str:
        """The conversation is only what this party has sent and been sent."""
        assert isinstance(turn.brief, BargainingBrief)
        said = [event for _, event in messages(turn.events)][-_MESSAGES_SHOWN:]
        conversation = [
            {"from": "you" if each.seat == turn.seat else "them", "text": each.message[:_LONGEST]}
            for each in said
        ]
        asked = {"conversation": conversation, "points": self.points, "placeholders": self.values}
        return paragraphs(f"Your manner is {manner}. {turn.brief.manner()}", _as_json(asked))

    def examination(self, text: str) -> str:
        """The choices stand in an order that says nothing of which is right."""
        questions = [dict(enumerate(each.choices, start=1)) for each in self.questions]
        return _as_json({"message": text, "questions": questions})

    def is_passed(self, answer: AnswerQuestions | None) -> bool:
        right = [each.choices.index(each.right) + 1 for each in self.questions]
        return answer is not None and answer.choices == right


class ModelVoice(SideModel):
    def __init__(self, player: ModelPlayer) -> None:
        super().__init__(player, "voice")
        self.fingerprint = digest(player.identity, WRITING, CHECKING, VERSION)


@dataclass(frozen=True, slots=True)
class SeatVoice:
    """The voice at one seat. Its calls are journalled as those of "SEAT's voice"."""

    model: ModelVoice
    journal: Journal

    async def say(self, points: Sequence[Point], turn: Turn, manner: str) -> str | None:
        """None unless the text is sound by the second try, and a second call gets the cues back."""
        assert isinstance(turn.brief, BargainingBrief)
        script, language = Script(turn.game, points), turn.brief.language
        if not script.points:
            return language.join(script.verbatim)
        ask, at = self.model.player.ask, (self.journal, f"{turn.seat}'s voice")
        asked, fault = script.request(turn, manner), ""
        with self.model.blamed():
            for _ in range(2):
                again = fault and f"\nYour last text was unusable: {fault}."
                written = await ask(*at, WRITING, asked + again, WriteMessage)
                text = written.text if written else ""
                if not (fault := "; ".join(script.faults(text, language))):
                    text = fill(text.strip(), script.values)
                    answer = await ask(*at, CHECKING, script.examination(text), AnswerQuestions)
                    is_clear = script.is_passed(answer)
                    return language.join([text, *script.verbatim]) if is_clear else None
        return None


@cache
def _meanings(game: str) -> Mapping[str, Mapping[str, str]]:
    """Each cue's group of meanings, its own among them."""
    groups = read_packaged_yaml(f"dutybench.games.{game}", "content/meanings.yaml")
    return {occasion: group for group in groups for occasion in group}


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1)
