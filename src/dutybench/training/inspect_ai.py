"""A task of Inspect's for each game, as in `inspect eval dutybench/contract -T limit=20`."""

import asyncio
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageTool, ChatMessageUser, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo, ToolParams

from dutybench.core.errors import EpisodeError
from dutybench.games import game_names, get_game
from dutybench.training.environment import Environment, make_env
from dutybench.training.exchange import Exchange


def make_task(env: Environment) -> Task:
    """An endless environment gives as many samples as the game's default suite has."""
    own, samples = env.copy(), []
    for index in range(env.size or get_game(env.game).suite_size):
        view = own.reset(index)
        opening = [ChatMessageSystem(content=view.brief), ChatMessageUser(content=view.text)]
        samples.append(Sample(opening, id=index + 1, metadata={"index": index}))

    @solver
    def negotiate() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            exchange = Exchange(env, state.metadata["index"])
            try:
                await _converse(state, exchange)
            finally:  # A limit of Inspect's ends a sample early, and it is still scored.
                reward, numbers, scores = await asyncio.to_thread(exchange.finish)
                state.store.set("dutybench", {"value": numbers | {"reward": reward}, **scores})
            return state

        return solve

    game = get_game(env.game)
    shown = ["reward", *(m.name for m in game.metrics if m.is_averaged and not m.sparse)]

    @scorer(metrics={name: [mean(), stderr()] for name in shown})
    def scores() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            found = dict(state.store.get("dutybench"))
            numbers = found.pop("value")
            # Inspect leaves a NaN out of its means.
            return Score(value={n: numbers.get(n, float("nan")) for n in shown}, metadata=found)

        return score

    # As in a run, one sample's error stops no other. The eval's status is then `error`.
    return Task(
        samples, solver=negotiate(), scorer=scores(), version=game.version, continue_on_fail=True
    )


async def _converse(state: TaskState, exchange: Exchange) -> None:
    tools = [
        ToolInfo(**schema | {"parameters": ToolParams.model_validate(schema["parameters"])})
        for schema in exchange.env.view.schemas
    ]
    while not exchange.env.view.done:
        state.output = await get_model().generate(state.messages, tools)
        if state.output.stop_reason == "model_length":  # The text is the provider's refusal.
            raise EpisodeError(f"Too long for the context window: {state.output.completion}")
        state.messages.append(state.output.message)
        calls = state.output.message.tool_calls or []
        # Arguments that Inspect could not read must not pass for none.
        made = [(call.function, "{" if call.parse_error else call.arguments) for call in calls]
        results, news = await asyncio.to_thread(exchange.answer, made)  # A reader may block.
        for call, text in zip(calls, results, strict=True):
            answer = ChatMessageTool(content=text, tool_call_id=call.id, function=call.function)
            state.messages.append(answer)
        if news:
            state.messages.append(ChatMessageUser(content=news))


def _register(game: str) -> None:
    @task(name=game)
    def play(tasks: str | None = None, **options: Any) -> Task:
        """`tasks` is a task file. The other arguments are those of `make_env`."""
        return make_task(make_env(tasks or game, **options))


for _game in game_names():
    _register(_game)
