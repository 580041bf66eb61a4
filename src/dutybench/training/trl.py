"""For TRL's `GRPOTrainer`. It needs nothing of TRL's, which reads tools from a class's methods."""

import inspect
import json
from collections.abc import Callable, Iterable
from typing import Any

from dutybench.training.environment import Environment

_TYPES = {
    "string": str,
    "number": float,
    "integer": int,
    "boolean": bool,
    "array": list,
    "object": dict,
}


def prompts(env: Environment, indices: Iterable[int]) -> list[dict[str, Any]]:
    """The rows of a `train_dataset`. A group of rollouts shares a row, and so an episode."""
    own = env.copy()
    rows = []
    for index in indices:
        view = own.reset(index)
        chat = [{"role": "system", "content": view.brief}, {"role": "user", "content": view.text}]
        rows.append({"prompt": chat, "index": index})
    return rows


def environment_factory(env: Environment) -> type:
    """A class with `reset`, `get_reward`, and a method for each of the game's tools."""

    class Rollout:
        def __init__(self) -> None:
            self.env = env.copy()

        def reset(self, index: int, **_: object) -> None:
            self.env.reset(index)

        def get_reward(self) -> float:
            return self.env.finish().reward

    methods = {schema["name"]: _method(schema) for schema in env.copy().reset(0).schemas}
    return type(env.game, (Rollout,), methods)


def _method(schema: dict[str, Any]) -> Callable[..., str]:
    """It takes any arguments, so that the game answers a bad call. Its signature lists the good."""

    def method(self: Any, /, **arguments: Any) -> str:
        return str(self.env.step(schema["name"], arguments).text)

    required = schema["parameters"].get("required", ())
    parameters = [inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
    lines = []
    method.__annotations__ = {}
    for name, about in schema["parameters"].get("properties", {}).items():
        kind = next((each["type"] for each in about.get("anyOf", [about]) if "type" in each), "")
        hint = method.__annotations__[name] = _TYPES.get(kind, str)
        default = inspect.Parameter.empty if name in required else None
        parameters.append(
            inspect.Parameter(name, parameters[0].KEYWORD_ONLY, default=default, annotation=hint)
        )
        items = f" Each item is {json.dumps(about['items'])}" if "items" in about else ""
        lines.append(f"    {name}: {about.get('description', name)}{items}")
    method.__name__ = schema["name"]
    method.__doc__ = "\n".join([schema["description"], *(["", "Args:", *lines] if lines else [])])
    vars(method)["__signature__"] = inspect.Signature(parameters)
    return method
