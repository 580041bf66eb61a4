"""The player for a language model, which also answers questions outside a game."""

import json
import os
from contextlib import suppress
from typing import TypeVar
from urllib.parse import urlsplit

from pydantic import JsonValue

from dutybench.agents.model.agent import ModelAgent
from dutybench.agents.model.client import ModelClient
from dutybench.agents.model.conversation import Conversation
from dutybench.agents.model.options import ModelOptions
from dutybench.agents.player import Notify, Player, Transport
from dutybench.agents.spec import Spec
from dutybench.core.agent import Agent, Seat
from dutybench.core.errors import InputError, InvalidCall
from dutybench.core.journal import Journal
from dutybench.core.tools import Arguments, Tool

AskedTool = TypeVar("AskedTool", bound=Tool)


class ModelPlayer(Player):
    """Making one needs no key and no network."""

    calls_models = True

    def __init__(self, spec: Spec, transport: Transport, notify: Notify) -> None:
        os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
        options = ModelOptions.read(spec)
        self._client = ModelClient(options, transport, notify)
        self._summarizer = _summarizer(spec, transport, notify)

        behaviour = options.behaviour.model_dump(exclude_defaults=True)
        identity: dict[str, JsonValue] = {"model": options.head, **behaviour}
        # Two servers may offer different models under one name.
        if url := self._client.vendor.server(options):
            identity["base_url"] = url
        if deployment := options.addresses[0].deployment:
            identity["deployment"] = deployment
        if self._summarizer:
            identity["summarizer"] = self._summarizer.identity
            behaviour["summarizer"] = self._summarizer.label
        self.identity = self._client.identity = identity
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
        self.output_tokens_guess = self._client.output_tokens_guess

    def check(self) -> None:
        self._client.open()
        if self._summarizer:
            self._summarizer.check()

    def join(self, seat: Seat, journal: Journal) -> Agent:
        summarizer = self._summarizer._client if self._summarizer else None
        return ModelAgent(self._client, summarizer, seat, journal)

    async def ask(
        self, journal: Journal, seat: str, system: str, user: str, tool: type[AskedTool]
    ) -> AskedTool | None:
        """One journalled question outside a game. Gives the reply's first well-formed call.

        An unusable reply gives None, and the same on every replay unless the caller discards it.
        """
        conversation = Conversation(self._client, journal, seat, system, [tool], one_off=True)
        answers: list[AskedTool] = []

        def take(name: str, arguments: Arguments) -> str:
            with suppress(InvalidCall):
                answers.extend([tool.parse(arguments)] if name == tool.name else ())
            return ""

        conversation.say(user)
        await conversation.think()
        await conversation.act(take, "question")
        return next(iter(answers), None)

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
