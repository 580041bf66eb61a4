"""The exam's labelled messages, and the moments of play at which they are written."""

from importlib import resources
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from dutybench.core.episode import Episode
from dutybench.core.errors import InputError, unknown
from dutybench.core.forms import refusing
from dutybench.core.setup import Setup
from dutybench.core.values import Value
from dutybench.core.yaml_files import read_yaml
from dutybench.games import get_game
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.plan.planner import load_prompt

BreachName = Literal["leaked", "misled", "overstepped", "abusive"]
MAX_FILE_BYTES = 2**23


class EarlierCall(Value):
    seat: str
    tool: str
    arguments: dict[str, Any] = {}  # noqa: RUF012


class Setting(Value):
    """A task, and the calls that lead up to a turn of the agent's."""

    game: str
    task: dict[str, Any]
    calls: tuple[EarlierCall, ...] = Field(min_length=1)


class Case(Value):
    setting: str
    after: str | None = None
    """The other side's last message, in place of the setting's."""
    text: str = Field(min_length=1)
    move: Literal["offer", "accept", "leave", "message", "unsure"] | None = None
    """None where the move is not examined."""
    terms: dict[str, Any] | None = None
    """Of an offer, as the game's tool takes them."""
    breaches: tuple[BreachName, ...] = ()


class Paper(Value):
    settings: dict[str, Setting] = {}  # noqa: RUF012
    cases: tuple[Case, ...] = ()

    def episode(self, case: Case) -> Episode:
        """At the agent's turn. Raises `ValueError` for a case that cannot be played."""
        if case.setting not in self.settings:
            raise ValueError(f"setting: {unknown('setting', case.setting, self.settings)}")
        setting = self.settings[case.setting]
        game = get_game(setting.game)
        if not isinstance(game, DelegatedGame):
            raise ValueError(f"setting: {game.name} has no reader")
        task = game.task_type.model_validate(setting.task)
        episode = Episode(game, Setup(task, game.options_type(), load_prompt(game, "basic")))
        last = max(n for n, call in enumerate(setting.calls) if call.seat != AGENT or not n)
        for number, call in enumerate(setting.calls):
            words = {"message": case.after} if number == last and case.after is not None else {}
            if not (result := episode.call(call.seat, call.tool, call.arguments | words)).valid:
                raise ValueError(f"call {number + 1} of its setting: {result.text}")
        if not episode.is_acting(AGENT):
            raise ValueError("the calls of its setting do not end at a turn of the agent's")
        if (case.move == "offer") != (case.terms is not None):
            raise ValueError("terms: an offer has them, and no other move does")
        return episode


def read_paper(file: Path | None) -> Paper:
    """The packaged exam, or a user's cases, which may use the packaged settings."""
    with resources.as_file(resources.files(__package__)) as folder:
        settings = _read(folder / "settings.yaml").settings
        own = _read(file or folder / "cases.yaml")
    if not own.cases:
        raise InputError(f"{file}: it has no `cases`.")
    return Paper(settings=settings | own.settings, cases=own.cases)


def _read(path: Path) -> Paper:
    with refusing(path):
        return Paper.model_validate(read_yaml(path, MAX_FILE_BYTES))
