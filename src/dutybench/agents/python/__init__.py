"""An agent written in Python: a class with `take_turn(self, turn)`, or a function of `turn`."""
