"""Language models in any seat."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dutybench.agents.model.player import ModelPlayer

__all__ = ["ModelPlayer"]


def __getattr__(name: str) -> "type[ModelPlayer]":
    # Readers of `exchange` must not pay the second that pydantic-ai takes to load.
    if name != "ModelPlayer":
        raise AttributeError(name)
    from dutybench.agents.model.player import ModelPlayer

    return ModelPlayer
