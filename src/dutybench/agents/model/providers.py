"""What pydantic-ai knows about a provider's prefix and a model's name. Needs no key or network."""

import inspect
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Literal, get_args

from pydantic_ai.models import OpenAIChatCompatibleProvider, known_model_names
from pydantic_ai.providers import Provider, infer_provider_class

from dutybench.agents.model.options import Address, ModelOptions, is_web_address
from dutybench.agents.model.prices import listing
from dutybench.core.errors import InputError, unknown

Wire = Literal["responses", "chat", "anthropic", "gemini", "other"]

_WIRES: dict[str, Wire] = {
    "openai": "responses",
    "openai-responses": "responses",
    "azure-responses": "responses",
    "meta": "responses",
    "openai-chat": "chat",
    "anthropic": "anthropic",
    "google": "gemini",
    "google-cloud": "gemini",
}
_MAKERS = {"openai": "openai", "azure": "openai", "anthropic": "anthropic", "google": "google"}
_URL_VARIABLES = {
    "azure": ("AZURE_OPENAI_ENDPOINT",),
    "google": ("GOOGLE_GEMINI_BASE_URL",),
    "google-cloud": ("GOOGLE_VERTEX_BASE_URL",),
    "cohere": ("CO_BASE_URL",),
    "heroku": ("HEROKU_INFERENCE_URL",),
    "github-copilot": ("GITHUB_COPILOT_BASE_URL", "COPILOT_API_URL", "GITHUB_COPILOT_API_BASE"),
    "gateway": ("PYDANTIC_AI_GATEWAY_BASE_URL", "PAIG_BASE_URL"),
}
"""Where SDKs look for their server, when that is not PROVIDER_BASE_URL."""


@dataclass(frozen=True, slots=True)
class Vendor:
    """A provider, and what it says of one model."""

    provider_type: type[Provider[Any]]
    arguments: frozenset[str]
    """What the provider's constructor takes."""
    wire: Wire
    family: str
    """The prefix without its choice of API: `openai` for `openai-chat`."""
    key_variables: tuple[str, ...]
    profile: Mapping[str, Any]
    knows_model: bool
    """Whether it is a big maker's own closed model. If not, the user overrules `profile`."""

    @classmethod
    def of(cls, options: ModelOptions) -> "Vendor":
        provider_type = _provider_type(options)
        through_gateway = options.prefix.startswith("gateway/")
        arguments = frozenset(
            () if through_gateway else inspect.signature(provider_type).parameters
        )
        prefix = options.prefix.removeprefix("gateway/")
        family = prefix.removesuffix("-chat").removesuffix("-responses")
        key_variables = provider_type.credential_env_vars
        if through_gateway:
            key_variables = ()
        elif family == "azure":
            key_variables = ("AZURE_OPENAI_API_KEY",)
        maker = _MAKERS.get(family)
        vendor = cls(
            provider_type,
            arguments,
            _WIRES.get(prefix, "chat" if "openai_client" in arguments else "other"),
            family,
            key_variables,
            provider_type.model_profile(options.model) or {},
            bool(maker and "-oss" not in options.model and listing(options.model, maker)),
        )
        vendor._check_addresses(options)
        return vendor

    def server(self, options: ModelOptions) -> str | None:
        """The URL that the user chose, in the SPEC or in the environment, without its secrets."""
        if url := options.addresses[0].public_url:
            return url
        owner = "gateway" if options.prefix.startswith("gateway/") else self.family
        usual = f"{owner.upper().replace('-', '_')}_BASE_URL"
        for variable in _URL_VARIABLES.get(owner, (usual,)):
            if url := os.environ.get(variable):
                if not is_web_address(url):
                    raise InputError(
                        f"{options.head}: {variable} must be a URL like http://127.0.0.1:8000/v1."
                    )
                return Address(url).public_url
        return None

    def _check_addresses(self, options: ModelOptions) -> None:
        first = options.addresses[0]
        takes_key = "api_key" in self.arguments
        takes_url = takes_key and not self.arguments.isdisjoint({"base_url", "openai_client"})
        for option, given, applies in (
            ("base_url", first.base_url, takes_url),
            ("api_key_env", first.api_key_env, takes_key),
            ("api_version", options.api_version, self.family == "azure"),
        ):
            if given and not applies:
                raise InputError(f"{options.head}: {option} does not apply to this provider.")


def _provider_type(options: ModelOptions) -> type[Provider[Any]]:
    try:
        return infer_provider_class(options.prefix)
    except ImportError as error:
        raise missing_sdk(options, error) from None
    except (ValueError, RuntimeError):
        prefixes = {name.partition(":")[0] for name in known_model_names() if ":" in name}
        prefixes.update(_WIRES, get_args(OpenAIChatCompatibleProvider.__value__))
        raise InputError(
            unknown("provider", options.prefix, sorted({*prefixes, "python", "a2a"}))
            + " Gemini is google:, Claude is anthropic:, and an OpenAI-compatible server is "
            "openai-chat:MODEL,base_url=URL."
        ) from None


def missing_sdk(options: ModelOptions, error: ImportError) -> InputError:
    named = re.search(r"pydantic-ai-slim\[([\w,-]+)\]", str(error))
    extra = named[1] if named else options.prefix
    if extra == "openai" and (installed := version("openai")).startswith("2."):
        return InputError(
            f"{options.head} needs version 3 of the openai package, and this environment has "
            f"{installed}, as verifiers requires. Run dutybench from another environment."
        )
    return InputError(
        f'{options.head} needs its provider\'s SDK: pip install "pydantic-ai-slim[{extra}]"'
    )
