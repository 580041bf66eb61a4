"""The ways things go wrong, sorted by whose fault they are."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Bad input or set-up. The message names the place and the cause; the command exits 2."""


class InvalidCall(Exception):
    """A tool call that the game refuses. The one-line reason goes back to the caller."""


class EpisodeError(Exception):
    """A failure around the agent, such as an outage. The episode is not scored, and is retried."""


class RunStopped(Exception):
    """No episode can go on, as when the budget or a quota is spent. The run can be resumed."""


def missing_extra(feature: str, extra: str) -> InputError:
    return InputError(f'{feature} needs an extra. In your clone, run: pip install ".[{extra}]"')


def unknown(kind: str, name: str, valid: Iterable[str]) -> str:
    """The message for a name that is not among the valid ones, with the nearest that is."""
    names = {option.casefold(): option for option in valid}
    nearest = get_close_matches(name.casefold(), names, n=1, cutoff=0.5)
    hint = f" Did you mean {names[nearest[0]]!r}?" if nearest else ""
    listing = f" Choose from: {', '.join(names.values())}." if 0 < len(names) <= 20 else ""
    return f"Unknown {kind} {name[:80]!r}.{hint}{listing}"
