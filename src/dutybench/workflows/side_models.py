"""Models that work beside the table: the judge and the writer."""

from functools import cache
from importlib import resources
from typing import TYPE_CHECKING

from dutybench.agents.players import Players
from dutybench.agents.spec import Spec
from dutybench.core.errors import InputError
from dutybench.core.secrets import redact
from dutybench.play.runner import check_prices

if TYPE_CHECKING:
    from dutybench.agents.model.player import ModelPlayer


def side_model(
    role: str, players: Players, spec: str, budget_usd: float | None = None, check: bool = True
) -> "ModelPlayer":
    """Raises `InputError` for a bad SPEC, a budget without a price, or with `check` no key."""
    from dutybench.agents.model.player import ModelPlayer

    try:
        parsed = Spec.parse(spec)
        provider, colon, _ = parsed.head.partition(":")
        if not colon or provider in ("python", "a2a"):
            raise InputError("it must be a model, written with its provider: openai:gpt-5.4.")
        player = ModelPlayer(parsed, players.transport, players.notify)
        check_prices([player], players, budget_usd)
        if check:
            player.check()
    except InputError as error:
        raise InputError(redact(f"The {role}: {error}")) from None
    return player


@cache
def prompt_text(name: str) -> str:
    file = resources.files("dutybench.workflows").joinpath("prompts", f"{name}.txt")
    return file.read_text(encoding="utf-8").strip()
