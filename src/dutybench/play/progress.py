"""How a run tells its user what is going on."""

import logging


class Progress:
    """Logs each note once, and shows nothing else. The command line adds a bar."""

    def __init__(self) -> None:
        self._said: set[str] = set()

    def note(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.say(text)

    def say(self, text: str) -> None:
        logging.getLogger("dutybench").warning("%s", text)

    def update(self, done: int, total: int, errors: int, spent_usd: float) -> None:
        """Called often, from the first episode to the last."""

    def close(self) -> None:
        """Gives the terminal back; a later `update` may take it again."""
