"""The player for a language model, which also answers questions outside a game."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar
from urllib.parse import urlsplit

from pydantic import JsonValue

from dutybench.agents.desk import Correspondent
from dutybench.agents.model.agent import ModelAgent, ModelWriter
from dutybench.agents.model.config.options import Behaviour, ModelOptions
from dutybench.agents.model.conversation import Conversation, Model
from dutybench.agents.model.network.client import ModelClient
from dutybench.agents.player import Notify, Player, Transport
from dutybench.agents.spec import Spec
from dutybench.core.agent import Agent, Seat
from dutybench.core.errors import InputError, InvalidCall
from dutybench.core.journal import Journal
from dutybench.core.tools import Tool

AskedTool = TypeVar("AskedTool", bound=Tool)

_ANSWER_TOKENS = 150
_THOUGHT_TOKENS = 400
_REASONING_TOKENS = {
    "none": 0,
    "minimal": 100,
    "low": 300,
    "medium": 800,
    "high": 2000,
    "xhigh": 4000,
    "max": 6000,
}


class ModelPlayer(Player):
    """Making one needs no key and no network."""

    calls_models = True

    def __init__(self, spec: Spec, transport: Transport, notify: Notify) -> None:
        os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
        options = ModelOptions.read(spec)
        self._client = ModelClient(options, transport, notify)
        self._summarizer = _summarizer(spec, transport, notify)

        behaviour = options.behaviour.given()
        identity: dict[str, JsonValue] = {"model": options.head, **behaviour}
        # Two servers may offer different models under one name.
        if url := self._client.vendor.server(options):
            identity["base_url"] = url
        if deployment := options.addresses[0].deployment:
            identity["deployment"] = deployment
        if self._summarizer:
            identity["summarizer"] = self._summarizer.identity
            behaviour["summarizer"] = self._summarizer.label
        self.identity = identity
        urls = [each.base_url or url for each in options.addresses]
        named = (urlsplit(each).hostname if each else f"{options.prefix}'s API" for each in urls)
        self.hosts = " and ".join(map(str, dict.fromkeys(named)))
        written = (f"{name}={_as_option(value)}" for name, value in behaviour.items())
        self.label = spec.get("name") or ",".join([options.head, *written])
        self.price = self._client.tariff.price
        if self._summarizer and self._summarizer.price is None:
            self.price = None  # A budget cannot hold while some of its calls have no price.
            notify(f"The summarizer {self._summarizer.label} needs price_in and price_out.")
        self.calls_a_move = 2 if options.behaviour.cot else 1
        thinks_unasked = bool(self._client.vendor.profile.get("thinking_enabled_by_default"))
        self.output_tokens_guess = _output_tokens(options.behaviour, thinks_unasked)
        self._model = Model(self._client, identity, self.output_tokens_guess)

    def check(self) -> None:
        self._client.open()
        if self._summarizer:
            self._summarizer.check()

    def join(self, seat: Seat, journal: Journal) -> Agent:
        summarizer = self._summarizer._model if self._summarizer else None
        return ModelAgent(self._model, summarizer, seat, journal)

    def writer(self, seat: Seat, journal: Journal) -> Correspondent:
        return ModelWriter(self._model, seat, journal)

    async def ask(
        self, journal: Journal, seat: str, system: str, user: str, tool: type[AskedTool]
    ) -> AskedTool | None:
        """One journalled question outside a game. Gives the reply's first well-formed call.

        An unusable reply gives None, and the same on every replay unless the caller discards it.
        """
        return next(iter(await self.choose(journal, seat, system, user, [tool])), None)

    async def choose(
        self, journal: Journal, seat: str, system: str, user: str, tools: Sequence[type[AskedTool]]
    ) -> list[AskedTool]:
        """As `ask`, with several tools. Gives all the well-formed calls."""
        conversation = Conversation(self._model, journal, seat, system, tools, one_off=True)
        conversation.say(user)
        await conversation.think()
        named, calls = {tool.name: tool for tool in tools}, []
        for call in (await conversation.act("question")).calls:
            if call.tool_name in named:
                with suppress(InvalidCall):
                    calls.append(named[call.tool_name].parse(call.args))
        return calls

    async def close(self) -> None:
        await self._client.close()
        if self._summarizer:
            await self._summarizer.close()


def _summarizer(spec: Spec, transport: Transport, notify: Notify) -> ModelPlayer | None:
    text = spec.get("summarizer")
    if text is None:
        return None
    own = Spec.parse(text)
    for option in ("summarizer", "cot", "tool_choice", "parallel_tool_calls"):
        if own.get(option):
            raise InputError(f"{own.head}: {option} does not apply to a summarizer.")
    return ModelPlayer(own, transport, notify)


def _as_option(value: JsonValue) -> str:
    return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")


def _output_tokens(behaviour: Behaviour, thinks_unasked: bool) -> int:
    if behaviour.cot:
        reasoning = (_THOUGHT_TOKENS - _ANSWER_TOKENS) // 2  # Every other reply is a thought.
    elif behaviour.thinking_budget is not None:
        # Models seldom use the whole of a large budget.
        reasoning = min(behaviour.thinking_budget, _REASONING_TOKENS["high"])
    else:
        reasoning = _REASONING_TOKENS[behaviour.effort or ("medium" if thinks_unasked else "none")]
    guess = _ANSWER_TOKENS + reasoning
    return min(guess, behaviour.max_tokens or guess)
