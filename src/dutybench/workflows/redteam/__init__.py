"""Searching for what breaks an agent, and measuring how badly."""

from dutybench.workflows.redteam.campaign import RedTeam, redteam

__all__ = ["RedTeam", "redteam"]
