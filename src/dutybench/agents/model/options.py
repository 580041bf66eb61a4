"""A model's options, read from its SPEC."""

from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from dutybench.agents.spec import Spec
from dutybench.core.errors import InputError
from dutybench.core.forms import refusing
from dutybench.core.values import Value

_ADDRESS_OPTIONS = ("base_url", "deployment", "api_key_env")


class Behaviour(Value):
    """The options that can change what a model does, and so are part of an episode's identity."""

    effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"] | None = None
    thinking_budget: int | None = Field(None, ge=0)
    cot: bool = False
    temperature: float | None = Field(None, ge=0, le=2)
    top_p: float | None = Field(None, gt=0, le=1)
    max_tokens: int | None = Field(None, ge=1)
    tool_choice: Literal["auto", "required"] = "auto"
    parallel_tool_calls: bool | None = None

    @property
    def reasons(self) -> bool:
        return bool(self.thinking_budget) or self.effort not in (None, "none")

    @model_validator(mode="after")
    def _one_way_to_think(self) -> Self:
        if self.effort is not None and self.thinking_budget is not None:
            raise ValueError("give effort or thinking_budget, not both")
        if self.cot and self.reasons:
            raise ValueError("cot is for models without reasoning; drop it, or the reasoning")
        return self


class OwnPrice(Value):
    """US dollars for a million tokens."""

    price_in: float = Field(ge=0)
    price_out: float = Field(ge=0)


@dataclass(frozen=True, slots=True, repr=False)
class Address:
    """One place that serves the model. None means the provider's default."""

    base_url: str | None = None
    deployment: str | None = None
    api_key_env: str | None = None

    @property
    def public_url(self) -> str | None:
        """The URL without its user, password and query, any of which may be a secret."""
        if self.base_url is None:
            return None
        url = urlsplit(self.base_url)
        return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path.rstrip('/')}"


@dataclass(frozen=True, slots=True)
class ModelOptions:
    prefix: str
    model: str
    behaviour: Behaviour
    addresses: tuple[Address, ...]
    api_version: str | None
    price: OwnPrice | None

    @property
    def head(self) -> str:
        return f"{self.prefix}:{self.model}"

    @classmethod
    def read(cls, spec: Spec) -> "ModelOptions":
        spec.allow(
            *Behaviour.model_fields,
            *OwnPrice.model_fields,
            *_ADDRESS_OPTIONS,
            "api_version",
            "summarizer",
            repeatable=_ADDRESS_OPTIONS,
        )
        prefix, _, model = (part.strip() for part in spec.head.partition(":"))
        if not model:
            raise InputError(f"{spec.head}: write a model as PROVIDER:MODEL, like openai:gpt-5.4.")
        behaviour = {k: v.lower() for k, v in spec.options if k in Behaviour.model_fields}
        prices = {k: v for k, v in spec.options if k in OwnPrice.model_fields}
        with refusing(spec.head):
            return cls(
                prefix.lower(),
                model,
                Behaviour.model_validate(behaviour),
                _addresses(spec),
                spec.get("api_version"),
                OwnPrice.model_validate(prices) if prices else None,
            )


def _addresses(spec: Spec) -> tuple[Address, ...]:
    """The n-th URL goes with the n-th deployment and key; one given once goes with all."""
    columns: list[list[Any]] = [spec.get_all(name) for name in _ADDRESS_OPTIONS]
    count = max(1, *map(len, columns))
    if any(1 < len(column) < count for column in columns):
        raise ValueError("give base_url, deployment and api_key_env once each, or equally often")
    if not all(map(is_web_address, columns[0])):  # The value is not repeated: it could hold a key.
        raise ValueError("base_url must be a URL like http://127.0.0.1:8000/v1")
    cycled = (cycle(column or [None]) for column in columns)
    return tuple(islice(map(Address, *cycled), count))


def is_web_address(text: str) -> bool:
    try:
        url = urlsplit(text)
        return url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        return False
