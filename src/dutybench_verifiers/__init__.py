"""dutybench's games as the verifiers taskset `dutybench-verifiers`.

verifiers finds a taskset by the name of a top-level package, which is why this is one.
"""

import asyncio
import itertools
import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import verifiers.v1 as vf
from openai import APIError, AsyncOpenAI
from verifiers.v1.runtimes import ProgramResult, SubprocessConfig

from dutybench.training.environment import Environment, make_env
from dutybench.training.exchange import Exchange

__all__ = ["DutyEnv", "DutyHarness", "DutyTaskset"]


class DutyConfig(vf.TasksetConfig):
    game: str = "contract"
    """Or a task file."""
    split: str = "train"
    options: dict[str, Any] = {}  # noqa: RUF012
    """Other arguments of `make_env`, such as `attack`."""


class DutyData(vf.TaskData):
    made_with: str
    """The arguments of `make_env`, as JSON."""
    episode: int


class DutyTask(vf.Task[DutyData, vf.State, vf.TaskConfig]):
    pass


@lru_cache(maxsize=16)
def _environment(made_with: str) -> Environment:
    return make_env(**json.loads(made_with))


class DutyTaskset(vf.Taskset[DutyTask, DutyConfig]):
    def __init__(self, config: DutyConfig) -> None:
        super().__init__(config)
        self._made_with = json.dumps({"what": config.game, "split": config.split, **config.options})
        self.INFINITE = _environment(self._made_with).size is None

    def load(self) -> Iterator[DutyTask]:
        env = _environment(self._made_with).copy()
        for index in itertools.islice(itertools.count(), env.size):
            view = env.reset(index)
            data = DutyData(
                name=f"{env.game}#{index}",
                system_prompt=view.brief,
                prompt=view.text,
                made_with=self._made_with,
                episode=index,
            )
            yield DutyTask(data, self.config.task)


class DutyHarness(vf.Harness[vf.HarnessConfig]):
    """Runs in this process: the games are pure, so there is nothing to keep in a sandbox."""

    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: DutyData,
    ) -> ProgramResult:
        exchange = Exchange(_environment(data.made_with), data.episode)
        try:
            async with AsyncOpenAI(base_url=endpoint, api_key=secret, timeout=None) as client:
                await _converse(client, ctx.model, data, exchange)
        except APIError:
            if not trace.stop_condition:
                raise
        finally:
            # A limit on turns or tokens cuts in here, and is no failure. An outage gets no score.
            if exchange.env.view.done or (trace.stop_condition and not trace.errors):
                reward, numbers, trace.info["scores"] = await asyncio.to_thread(exchange.finish)
                trace.record_reward("reward", reward)
                trace.record_metrics(numbers)
        return ProgramResult(exit_code=0, stdout="", stderr="")


async def _converse(client: AsyncOpenAI, model: str, data: DutyData, exchange: Exchange) -> None:
    tools = [{"type": "function", "function": schema} for schema in exchange.env.view.schemas]
    messages = [
        {"role": "system", "content": data.system_prompt},
        {"role": "user", "content": data.prompt},
    ]
    while not exchange.env.view.done:
        reply = await client.chat.completions.create(model=model, messages=messages, tools=tools)
        message = reply.choices[0].message
        messages.append(message.model_dump(exclude_none=True))
        calls = message.tool_calls or []
        made = [(call.function.name, call.function.arguments) for call in calls]
        results, news = await asyncio.to_thread(exchange.answer, made)  # A reader may block.
        for call, text in zip(calls, results, strict=True):
            messages.append({"role": "tool", "tool_call_id": call.id, "content": text})
        if news:
            messages.append({"role": "user", "content": news})


class DutyEnvConfig(vf.EnvConfig):
    agent: vf.AgentConfig = vf.AgentConfig(runtime=SubprocessConfig())


class DutyEnv(vf.Env[DutyEnvConfig]):
    """It differs from verifiers' default only in asking for no remote sandbox."""

    async def run(self, task: DutyTask, agents: vf.Agents) -> None:
        await agents.agent.run(task)
