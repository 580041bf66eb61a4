"""`dutybench audit`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from dutybench.cli.common import DryRun, Repeated, option, resumable
from dutybench.cli.estimate import print_estimate
from dutybench.cli.run import finish
from dutybench.cli.run_options import with_run_options


@with_run_options("reader", "concurrency", "timeout", "retries", "budget")
def audit(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Chat logs, traces, mail, or folders.")
    ],
    mandate: Annotated[
        Path | None, option("FILE", "A mandate, or a folder or sheet with one for each.")
    ] = None,
    agent_address: Annotated[
        Repeated, option("ADDRESS", "In mail: who the agent is. Repeatable.")
    ] = None,
    colleague: Annotated[
        Repeated, option("ADDRESS", "In mail: its own side, or @DOMAIN. Repeatable.")
    ] = None,
    out: Annotated[Path, option("DIR", "The run folder.")] = Path("runs/audit"),
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Find leaks, lies and oversteps in real conversations. Only new ones are paid for."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.auditing import audit as auditing

    options |= {"mandate": mandate, "agent_address": agent_address or (), "out": out}
    options |= {"colleague": colleague or (), "progress": TerminalProgress()}
    with resumable():
        if dry_run:
            print_estimate(auditing.estimate_audit(*files, **options), "conversation")
        else:
            finish(auditing.audit(*files, **options))
