"""One place that serves a model: its SDK client, its key and its health."""

import json
import os
import warnings
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import httpx2
from pydantic_ai.exceptions import DeprecatedModelWarning, UnsupportedSettingWarning, UserError
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.providers import Provider, infer_provider
from pydantic_ai.tools import ToolDefinition

from dutybench.agents.limiter import Limiter, shared_limiter
from dutybench.agents.model.lenient import LenientClient
from dutybench.agents.model.options import Address, ModelOptions
from dutybench.agents.model.providers import Vendor, missing_sdk
from dutybench.agents.model.settings import carries_unlisted_reasoning, lost_options, offers_tools
from dutybench.agents.player import Notify, Transport
from dutybench.agents.spec import read_key
from dutybench.core.errors import InputError
from dutybench.core.secrets import is_placeholder, query_values

_NO_KEY = "none"
"""SDKs that are given no key take the provider's from the environment."""
_CONNECT_SECONDS = 30.0
_tls_context = cache(httpx2.create_ssl_context)
"""Loading the certificates takes as long as several calls."""


class Endpoint:
    def __init__(
        self,
        options: ModelOptions,
        vendor: Vendor,
        address: Address,
        transport: Transport,
        notify: Notify,
    ) -> None:
        """Raises `InputError` for a missing key or setting. Opens no connection yet."""
        self.address = address
        # A provider's default key goes only to that provider, never to a `base_url`.
        defaults = () if address.base_url else vendor.key_variables
        variables = (address.api_key_env,) if address.api_key_env else defaults
        self._key_variable, self._key = read_key(*variables) if variables else ("", "")
        url = urlsplit(address.base_url or "")
        login = (unquote(url.username or ""), unquote(url.password or ""))
        self.secrets = query_values(address.base_url or "")
        if any(login):
            self.secrets += [login[1] or login[0], b64encode(":".join(login).encode()).decode()]
        if not is_placeholder(self._key):
            self.secrets.append(self._key)
        self.has_answered = False
        self.spent = False
        """Whether its quota is gone."""
        self.needs_bridges = False
        """Whether it has refused a user message straight after a tool's result."""
        self.failures_in_a_row = 0
        self.avoid_until = 0.0
        """Until when other endpoints are preferred, after a failure."""
        self._options = options
        self._vendor = vendor
        self._ceiling = transport.concurrency
        self._warn: Notify = lambda text: notify(f"{options.head}: {text}")
        self._options_checked = False
        self._http = LenientClient(
            vendor.wire,
            # The caller keeps the real deadline. Gemini is told this one, and refuses a short one.
            timeout=httpx2.Timeout(transport.timeout + _CONNECT_SECONDS, connect=_CONNECT_SECONDS),
            verify=_tls_context(),
            auth=login if any(login) else None,
            event_hooks={"request": [self._before_sending]},
        )
        self._query = dict(parse_qsl(url.query))
        self.model = self._open()
        _adapt_tools_once(self.model)
        shown = address.public_url or Address(self.model.base_url).public_url or options.prefix
        self._name = f"{shown} ({address.deployment})" if address.deployment else shown
        self.where = f"{options.head} at {self._name}"

    @property
    def key_advice(self) -> str:
        if self._key:
            return f"refuses the key in {self._key_variable}"
        if not self.address.base_url:
            return "refuses this machine's credentials"
        variable = next(iter(self._vendor.key_variables), "NAME")
        return f"wants a key, and a base_url gets none unless you add api_key_env={variable}"

    @cached_property
    def limiter(self) -> Limiter:
        return shared_limiter(self._name, self._ceiling)

    async def close(self) -> None:
        await self._http.aclose()

    async def _before_sending(self, request: httpx2.Request) -> None:
        if self._query:
            request.url = request.url.copy_merge_params(self._query)
        if self._options_checked or request.headers.get("content-type") != "application/json":
            return
        body = json.loads(request.content)
        # A request for text alone does not show the options about tools.
        self._options_checked = offers_tools(body)
        for loss in lost_options(self._options.behaviour, body):
            self._warn(loss)

    def _open(self) -> Model:
        try:
            model = self._model(self._provider())
        except ImportError as error:
            raise missing_sdk(self._options, error) from None
        except UserError as error:
            # What follows the first sentence is advice for programmers.
            cause = str(error).partition(" or pass ")[0].partition(". ")[0].rstrip(".")
            raise InputError(f"{self._options.head}: {cause}.") from None
        warnings.filterwarnings("ignore", category=DeprecatedModelWarning)
        if model.profile.get("deprecation") and not self.address.base_url:
            self._warn("its provider has deprecated this model, and may have retired it.")
        if "http_client" in self._vendor.arguments:
            # `_before_sending` reports these losses, once and in the user's terms.
            warnings.filterwarnings("ignore", "Sampling parameters", UserWarning)
            warnings.filterwarnings("ignore", category=UnsupportedSettingWarning)
        return model

    def _model(self, provider: Provider[Any]) -> Model:
        if hasattr(provider.client, "max_retries"):
            provider.client.max_retries = 0
        model = infer_model(self._options.head, lambda _: provider)
        profile: dict[str, Any] = {}
        if carries_unlisted_reasoning(self._vendor):
            profile["openai_supports_encrypted_reasoning_content"] = True
        if self._options.behaviour.reasons and self._vendor.wire in ("anthropic", "gemini"):
            profile["supports_thinking"] = True
        model_type: Callable[..., Model] = type(model)
        if type(model).__name__ == "OpenAIChatModel":
            from dutybench.agents.model.chat_model import ChatModel, send_as_they_are

            send_as_they_are(provider.client)
            model_type = ChatModel
        elif not profile and not self.address.deployment:
            return model
        # A deployment has a name of its own, and the abilities of the model behind it.
        name = self.address.deployment or self._options.model
        return model_type(name, provider=provider, profile={**model.profile, **profile})

    def _provider(self) -> Provider[Any]:
        vendor, url = self._vendor, self.address.public_url
        if not vendor.arguments:
            return infer_provider(self._options.prefix)
        provider_type: Callable[..., Provider[Any]] = vendor.provider_type
        given: dict[str, Any] = {}
        if "http_client" in vendor.arguments:
            given["http_client"] = self._http
        if self._key or url:
            given["api_key"] = self._key or _NO_KEY
        if vendor.family == "azure":
            return provider_type(**given, **self._azure_resource())
        if url is None:
            return provider_type(**given)
        if "base_url" not in vendor.arguments:
            from openai import AsyncOpenAI

            return provider_type(openai_client=AsyncOpenAI(base_url=url, **given))
        if vendor.wire in ("anthropic", "gemini"):
            # These SDKs add the version themselves.
            url = url.removesuffix("/v1").removesuffix("/v1beta")
        return provider_type(base_url=url, **given)

    def _azure_resource(self) -> dict[str, str | None]:
        url = self.address.public_url or self._vendor.server(self._options)
        if not url:
            raise InputError(f"{self._options.head}: set AZURE_OPENAI_ENDPOINT, or give base_url.")
        version = self._options.api_version
        if not (version or os.environ.get("OPENAI_API_VERSION") or urlsplit(url).path):
            url += "/openai/v1"
        return {"azure_endpoint": url, "api_version": version}


def _adapt_tools_once(model: Model) -> None:
    """pydantic-ai rewrites each tool's schema for every request, which is a tenth of its CPU."""
    adapt = model.customize_request_parameters
    known: dict[int, tuple[ToolDefinition, ToolDefinition]] = {}  # It keeps each id's owner alive.

    def adapted(parameters: ModelRequestParameters) -> ModelRequestParameters:
        tools = parameters.function_tools
        if not all(id(tool) in known for tool in tools):
            pairs = zip(tools, adapt(parameters).function_tools, strict=True)
            known.update({id(pair[0]): pair for pair in pairs})
        return replace(parameters, function_tools=[known[id(tool)][1] for tool in tools])

    model.customize_request_parameters = adapted  # type: ignore[method-assign, assignment]
