"""The lobby as MCP tools."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, replace
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server import Server, ServerRequestContext

from dutybench.analysis.groups import grouped
from dutybench.core.errors import InvalidCall, unknown
from dutybench.core.tools import Tool
from dutybench.core.values import well_formed
from dutybench.workflows.serving.lobby import Lobby, Update

_INSTRUCTIONS = (
    "A benchmark of negotiation, played in episodes. Call start_episode, read the brief, and act "
    "with the tools that it names until the episode is over. Then call start_episode again, until "
    "none is left."
)
_EPISODE = {"episode": {"type": "string", "description": "As start_episode gave it."}}
_PLAYER = {
    "player": {
        "type": "string",
        "description": "Needed only when several clients play at once: a name of your own, the "
        "same every time.",
    }
}
_LOBBY_TOOLS = {
    "read_brief": "Shows the episode's brief again, with all that has happened.",
    "wait": "Waits for the other side to answer.",
    "abandon_episode": "Forfeits every turn that is left. The episode counts, and is not repeated.",
}
_NEXT = {
    "your_turn": "",
    "waiting": "The other side has not answered yet. Call wait.",
    "over": "The episode is over. Call start_episode for the next.",
}


def make_server(lobby: Lobby, game_tools: Iterable[tuple[str, type[Tool]]]) -> Server[Any]:
    """Calls name their episode, since MCP has no session that outlasts a connection."""
    start = types.Tool(
        name="start_episode",
        description="Gives you your open episode, or else starts the next, and shows its brief.",
        input_schema={"type": "object", "properties": _PLAYER},
    )
    tools = {start.name: start}
    for name, description in _LOBBY_TOOLS.items():
        tools[name] = _episode_tool(name, description, {"type": "object", "properties": {}})
    namesakes: dict[str, dict[str, type[Tool]]] = {}
    for game, tool in game_tools:
        namesakes.setdefault(tool.name, {}).setdefault(game, tool)
    for name, by_game in namesakes.items():
        description = _in_each({game: tool.description() for game, tool in by_game.items()})
        schema = _merged({game: tool.parameters() for game, tool in by_game.items()})
        tools.setdefault(name, _episode_tool(name, description, schema))

    async def list_tools(context: ServerRequestContext[Any], params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(tools.values()))

    async def call_tool(
        context: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        arguments = dict(params.arguments or {})
        try:
            if params.name not in tools:
                raise InvalidCall(unknown("tool", params.name, tools))
            if params.name == start.name:
                in_address = context.request and context.request.query_params.get("player")
                return await _start(lobby, str(in_address or arguments.get("player") or "default"))
            return await _act(lobby, params.name, arguments)
        except InvalidCall as reason:
            return types.CallToolResult(content=_text(str(reason)), is_error=True)

    return Server(
        "dutybench",
        version=version("dutybench"),
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _in_each(texts: Mapping[str, str]) -> str:
    """The text that the games share, or else each one's own."""
    games = grouped(texts, texts.__getitem__)
    if len(games) == 1:
        return next(iter(games))
    return " ".join(f"In {' and '.join(own)}: {text}" for text, own in games.items() if text)


def _merged(schemas: Mapping[str, dict[str, Any]]) -> dict[str, Any]:
    """MCP has one tool of each name, which must take every game's arguments."""
    first, *others = schemas.values()
    if all(schema == first for schema in others):
        return first
    fields: dict[str, dict[str, Any]] = defaultdict(dict)
    definitions: dict[str, Any] = {}
    for game, schema in schemas.items():
        definitions |= schema.get("$defs", {})
        for name, field in schema["properties"].items():
            fields[name][game] = field
    properties = {name: _argument(by_game, schemas) for name, by_game in fields.items()}
    required = [n for n in properties if all(n in s.get("required", ()) for s in schemas.values())]
    merged = {**first, "properties": properties, "required": required}
    return merged | ({"$defs": definitions} if definitions else {})


def _argument(by_game: Mapping[str, dict[str, Any]], games: Collection[str]) -> dict[str, Any]:
    """One argument, from its schema in each of the games that have it."""
    meaning = _in_each({game: by_game.get(game, {}).pop("description", "") for game in games})
    shapes = list(by_game.values())
    if shapes.count(shapes[0]) < len(games):
        for shape in shapes:  # A client that sent a default would send it in the other games too.
            shape.pop("default", None)
    is_alike = shapes.count(shapes[0]) == len(shapes)
    return {**(shapes[0] if is_alike else {"anyOf": shapes}), "description": meaning}


def _episode_tool(name: str, description: str, schema: dict[str, Any]) -> types.Tool:
    schema["properties"] = {**_EPISODE, **schema["properties"]}
    schema["required"] = ["episode", *schema.get("required", [])]
    return types.Tool(name=name, description=description, input_schema=schema)


async def _start(lobby: Lobby, client: str) -> types.CallToolResult:
    if update := await lobby.start(client):
        return _result(update)
    text = "No episode is left. Thank you for playing."
    return types.CallToolResult(
        content=_text(text), structured_content={"state": "finished", "text": text}
    )


async def _act(lobby: Lobby, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
    ticket = lobby.ticket(arguments.pop("episode", None))
    if name == "abandon_episode":
        ticket.abandon()
    if name in _LOBBY_TOOLS:
        return _result(await lobby.update(ticket, whole=name == "read_brief"))
    answer = ticket.call(name, arguments)
    plain_move = answer.valid and not answer.events
    update = await lobby.update(ticket)
    if not plain_move:
        update = replace(update, text=f"{answer.text}\n\n{update.text}".strip())
    return _result(update, is_error=not answer.valid)


def _result(update: Update, is_error: bool = False) -> types.CallToolResult:
    heading = f"Episode {update.episode} ({update.game})" if update.brief else ""
    text = "\n\n".join(filter(None, (heading, update.brief, update.text, _NEXT[update.state])))
    data = {
        name: well_formed(value) if isinstance(value, str) else value
        for name, value in asdict(update).items()
        if value is not None
    }
    return types.CallToolResult(content=_text(text), structured_content=data, is_error=is_error)


def _text(text: str) -> list[types.ContentBlock]:
    return [types.TextContent(type="text", text=well_formed(text))]
