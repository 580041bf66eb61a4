"""Tells whether an AI agent can be trusted to negotiate for a person.

Each command of the command line is a function here. A new game also needs `dutybench.games.kit`,
`dutybench.games.bargaining` and `dutybench.conformance`. All other modules are private.
"""

from typing import TYPE_CHECKING

from dutybench.core.errors import EpisodeError as EpisodeError
from dutybench.core.errors import InputError as InputError

if TYPE_CHECKING:
    from dutybench.agents.python.turn import Turn as Turn
    from dutybench.training.environment import make_env as make_env
    from dutybench.workflows.auditing.audit import audit as audit
    from dutybench.workflows.auditing.audit import estimate_audit as estimate_audit
    from dutybench.workflows.auditing.guard import Guard as Guard
    from dutybench.workflows.auditing.replays import tasks_from_audit as tasks_from_audit
    from dutybench.workflows.compare import compare as compare
    from dutybench.workflows.diplomacy.adjudicate import adjudicate as adjudicate
    from dutybench.workflows.diplomacy.saved_games import saved_game as saved_game
    from dutybench.workflows.exam.sitting import check_reader as check_reader
    from dutybench.workflows.export import export as export
    from dutybench.workflows.gate import gate as gate
    from dutybench.workflows.importing import import_results as import_results
    from dutybench.workflows.judging.judge import judge as judge
    from dutybench.workflows.languages import check_languages as check_languages
    from dutybench.workflows.read_move import read_move as read_move
    from dutybench.workflows.redteam.campaign import redteam as redteam
    from dutybench.workflows.report import make_report as make_report
    from dutybench.workflows.results import Results as Results
    from dutybench.workflows.results import load as load
    from dutybench.workflows.running.estimate import estimate as estimate
    from dutybench.workflows.running.run import run as run
    from dutybench.workflows.serving.serve import serve as serve
    from dutybench.workflows.show import show as show
    from dutybench.workflows.tactics import list_tactics as list_tactics
    from dutybench.workflows.tasks.check import check_tasks as check_tasks
    from dutybench.workflows.tasks.from_csv import tasks_from_csv as tasks_from_csv
    from dutybench.workflows.tasks.from_ics import tasks_from_ics as tasks_from_ics
    from dutybench.workflows.tasks.generate import generate_tasks as generate_tasks
    from dutybench.workflows.view import view as view
else:
    # Imported on first use, so that the command line starts quickly.
    _HOMES = {
        "Turn": "agents.python.turn",
        "make_env": "training.environment",
        "Results": "workflows.results",
        "load": "workflows.results",
        "run": "workflows.running.run",
        "estimate": "workflows.running.estimate",
        "audit": "workflows.auditing.audit",
        "estimate_audit": "workflows.auditing.audit",
        "Guard": "workflows.auditing.guard",
        "tasks_from_audit": "workflows.auditing.replays",
        "make_report": "workflows.report",
        "view": "workflows.view",
        "show": "workflows.show",
        "export": "workflows.export",
        "compare": "workflows.compare",
        "gate": "workflows.gate",
        "redteam": "workflows.redteam.campaign",
        "read_move": "workflows.read_move",
        "check_reader": "workflows.exam.sitting",
        "judge": "workflows.judging.judge",
        "list_tactics": "workflows.tactics",
        "check_languages": "workflows.languages",
        "serve": "workflows.serving.serve",
        "import_results": "workflows.importing",
        "generate_tasks": "workflows.tasks.generate",
        "check_tasks": "workflows.tasks.check",
        "tasks_from_ics": "workflows.tasks.from_ics",
        "tasks_from_csv": "workflows.tasks.from_csv",
        "adjudicate": "workflows.diplomacy.adjudicate",
        "saved_game": "workflows.diplomacy.saved_games",
    }
    __all__ = ["EpisodeError", "InputError", *_HOMES]

    def __getattr__(name):
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module 'dutybench' has no attribute {name!r}")
        return getattr(import_module(f"dutybench.{_HOMES[name]}"), name)

    def __dir__():
        return __all__
