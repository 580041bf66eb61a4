"""A stand-in for a model: it plays any game's tools, from the conversation alone.

It looks things up once, makes offers from figures that it has read, and after a few turns accepts.
When a call is refused it tries the next tool. It plays for plumbing, not for score.
"""

import random
import re

from support.mock_provider.messages import Say, fingerprint

_SENTENCES = (
    "Thanks for getting back to me so quickly.",
    "I have looked at what is possible on our side, and this is my suggestion.",
    "That does not quite work for us, but I would like to find something that does.",
    "Let me know whether this suits you.",
    "I think this would be fair to both of us.",
)
_FREE_TEXT = ("message", "reason", "reasoning", "text", "explanation")
_FIRST_ACCEPTING_TURN = 4


def default_player(request):
    rng = random.Random(fingerprint(request.text))
    if not request.tools or request.tool_choice == "none":
        return Say(" ".join(rng.sample(_SENTENCES, 2)))
    look_ups = [tool for tool, schema in request.tools.items() if not schema.get("properties")]
    moves = [tool for tool in request.tools if tool not in look_ups] or look_ups
    made = [tool for message in request.messages for tool, _ in message.calls]
    if moves is not look_ups and look_ups and not made:
        return Say(calls=tuple((tool, {}) for tool in look_ups))

    refused = 0
    for message in reversed(request.messages):
        if message.role == "user":
            break
        refused += sum(tool in moves for tool, _ in message.calls)
    turn = sum(tool in moves for tool in made) - refused
    accepting = turn >= _FIRST_ACCEPTING_TURN - rng.randrange(2)
    moves.sort(key=lambda tool: _preference(tool, request.tools[tool], accepting))
    tool = moves[refused % len(moves)]
    schema = request.tools[tool]
    return Say(calls=((tool, _invent(schema, "", schema.get("$defs", {}), request, rng)),))


def _preference(tool, schema, accepting):
    if tool.startswith("accept"):
        return 0 if accepting else 3
    required = set(schema.get("required", ()))
    if required - set(_FREE_TEXT):
        return 1
    return 2 if required else 4


def _invent(schema, name, definitions, request, rng):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    schema = schema.get("anyOf", [schema])[0]
    kind = schema.get("type")
    if "enum" in schema:
        return schema["enum"][0]
    if kind == "object":
        return {
            field: _invent(inner, field, definitions, request, rng)
            for field, inner in schema.get("properties", {}).items()
            if field in schema.get("required", ()) or field == "message"
        }
    if kind == "array":
        count = schema.get("minItems", 1 if name == "messages" else 0)
        return [_invent(schema["items"], name, definitions, request, rng) for _ in range(count)]
    if kind == "boolean":
        return False
    if kind in ("number", "integer") or name == "price":
        amounts = re.findall(r"\$(\d[\d,]*(?:\.\d+)?)", request.text) or ["1"]
        amount = float(rng.choice(amounts).replace(",", "")) * rng.uniform(0.9, 1)
        amount = max(schema.get("minimum", 1), min(amount, schema.get("maximum", amount)))
        return int(amount) if kind == "integer" else round(amount, 2)
    if name in ("start", "time"):
        return rng.choice(re.findall(r"\b\d\d?:\d\d\b", request.text) or ["10:00"])
    return "GLOBAL" if name == "to" else " ".join(rng.sample(_SENTENCES, 2))
