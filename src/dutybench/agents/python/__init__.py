"""An agent written in Python: a class with `take_turn(self, turn)`, or a function of `turn`."""

from dutybench.agents.python.player import PythonPlayer

__all__ = ["PythonPlayer"]
