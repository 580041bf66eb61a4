"""What an outside agent says that it spent."""

from collections.abc import Mapping
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from dutybench.core.journal import USAGE, Reply

_MOST = 10**12


def _count(*names: str) -> Any:
    return Field(None, ge=0, le=_MOST, validation_alias=AliasChoices(*names))


class Usage(BaseModel):
    """What it leaves out is unknown, which is not the same as nothing."""

    model_calls: int | None = _count("model_calls", "calls")
    input_tokens: int | None = _count("input_tokens", "prompt_tokens")
    output_tokens: int | None = _count("output_tokens", "completion_tokens")
    cost_usd: float | None = Field(default=None, ge=0, le=_MOST, allow_inf_nan=False)

    @classmethod
    def read(cls, reported: object) -> "Usage":
        """Raises `ValueError`, naming the field."""
        try:
            return cls.model_validate(reported)
        except ValidationError as error:
            first = error.errors()[0]
            raise ValueError(
                f"{'.'.join(map(str, first['loc'])) or USAGE}: {first['msg']}"
            ) from None

    @classmethod
    def sent(cls, reported: object) -> "Usage":
        """From a server, whose paid reply is not thrown away for a figure that makes no sense."""
        try:
            return cls.read(reported)
        except ValueError:
            return cls()

    def reply(self, body: Mapping[str, Any]) -> Reply:
        tokens = (self.input_tokens or 0, self.output_tokens or 0)
        return Reply({**body, USAGE: self.model_dump()}, *tokens, self.cost_usd)
