"""The reader of prose, outside any episode."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from dutybench.core.episode import Episode
from dutybench.core.errors import InputError
from dutybench.core.forms import refusing
from dutybench.core.prose import Prose, SpokenMove
from dutybench.core.setup import Prompt, Setup
from dutybench.games import get_game
from dutybench.language.languages import get_language
from dutybench.plan.languages import refuse_gaps_in
from dutybench.reading.words import MAX_OWN_CHARACTERS, without_thoughts, words_of


def read_move(
    game: str, text: str, standing: Mapping[str, Any] | None = None, language: str | None = None
) -> SpokenMove | None:
    """The move that these words make, with its `tool` and `arguments`, or None when unsure.

    `standing` is the other side's offer, as the offering tool takes it: `{"price": 26}`.
    Without `language`, such as `de`, the words say which they are in.
    """
    if not isinstance(text, str):
        raise InputError(f"text must be text, not {type(text).__name__}.")
    if words_of(text).too_long:
        raise InputError(f"text is over {MAX_OWN_CHARACTERS:,} characters long.")
    prose = _prose(game)
    with refusing("language"):
        spoken = get_language(language) if language else None
    if spoken and spoken.packed:
        refuse_gaps_in(spoken, "formats", "reader", *["issues"] * (game == "contract"))
    text = without_thoughts(text)
    words = prose.split(text)[0]
    move = prose.read_alone(words, standing, spoken)
    if move is None or not words:
        return next(reversed(prose.errands(text)), None) if not words else None
    move, words, _ = prose.post(move, words, ())
    return prose.deliver(move, words, ())


@cache
def _prose(name: str) -> Prose:
    """Any task will do, since `alone` has it forget what is that task's own."""
    game = get_game(name)
    setup = Setup(game.generate(0, 1)[0], game.options_type(), Prompt(name="basic", text=""))
    view = Episode(game, setup).view(game.seats[0])
    prose = view.brief.prose(view.tools)
    prose.alone()
    return prose
