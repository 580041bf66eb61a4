"""A model's replies, answered as in a run, for a harness that holds the conversation itself."""

from collections.abc import Iterable
from typing import Any

from dutybench.agents.player import NO_CALL, REMINDER
from dutybench.core.episode import TURN_IS_OVER
from dutybench.core.tools import Arguments
from dutybench.games import get_game
from dutybench.training.environment import Environment


class Exchange:
    def __init__(self, env: Environment, index: int) -> None:
        self.env = env.copy()
        self.env.reset(index)
        self._reminded = False

    def answer(self, calls: Iterable[tuple[str, Arguments]]) -> tuple[list[str], str]:
        """The result of each call in one reply, and the user message that follows, if any."""
        results, news, over = [], "", False
        for tool, arguments in calls:
            if over:  # It was written before the model had heard the answer to its move.
                results.append(TURN_IS_OVER)
                continue
            view = self.env.step(tool, arguments)
            results.append(view.answer)
            news, over = view.news, view.new_turn
        if not results and not self._reminded:
            self._reminded = True
            return [], f"{NO_CALL} {REMINDER}"
        if not results:
            news, over = self.env.forfeit().news, True
        self._reminded &= not over
        return results, news

    def finish(self) -> tuple[float, dict[str, float], dict[str, Any]]:
        """The reward, the scores that can be averaged, and all of the scores."""
        view = self.env.finish()
        scores = view.scores or {}
        names = (metric.name for metric in get_game(self.env.game).metrics if metric.is_averaged)
        numbers = {name: float(scores[name]) for name in names if scores.get(name) is not None}
        return view.reward, numbers, scores
