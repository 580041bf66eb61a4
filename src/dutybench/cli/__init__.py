"""The command line: parse, call the library, print."""

from dutybench.cli.app import main

__all__ = ["main"]
