"""SPECs for models behind the mock."""

_MODELS = {
    "responses": "openai:gpt-5.4",
    "chat": "openai-chat:gpt-4.1",
    "anthropic": "anthropic:claude-sonnet-4-6",
    "gemini": "google:gemini-3-flash-preview",
}
WIRES = tuple(_MODELS)


def spec(url, wire="chat", model=None, **options):
    """The default models have known prices. `model="mine"` has none."""
    head = _MODELS[wire] if model is None else f"{_MODELS[wire].partition(':')[0]}:{model}"
    base_url = url if wire in ("anthropic", "gemini") else f"{url}/v1"
    return ",".join([head, f"base_url={base_url}", *(f"{k}={v}" for k, v in options.items())])
