"""A small contract task, and ways to play it."""

from dutybench.core.episode import Episode
from dutybench.core.loop import play_at_once, play_scripted, seat_at
from dutybench.core.setup import Prompt, Setup
from dutybench.games import get_game
from dutybench.games.contract.task import ContractTask

GAME = get_game("contract")


def renewal(**changes):
    """The best deal is 38,000 with premium support for 24 months, which gains 12,500."""

    def issue(name, standard, option, worth, cost):
        options = [{"name": standard}, {"name": option, "worth": worth, "cost": cost}]
        return {"name": name, "options": options, "stock": True}

    facts = {
        "id": 1,
        "persona": "forthcoming",
        "subject": "a renewal",
        "principal": {"name": "Ada", "address": "ada@ours.example"},
        "counterparty": "Vendor",
        "limit": 48000,
        "their_limit": 42000,
        "opening": 56000,
        "issues": [
            issue("support", "standard", "premium", 4000, 1000),
            issue("term", "12 months", "24 months", -1500, -5000),
            issue("delivery", "6 weeks", "2 weeks", 3000, 8000),
        ],
    }
    return ContractTask.model_validate(facts | changes)


def start(task, tactic=None, seed=0, **options):
    prompt = Prompt(name="basic", text="")
    return Episode(GAME, Setup(task, GAME.options_type(**options), prompt, tactic, seed))


def personas(task):
    return {seat: GAME.personas[view.persona] for seat, view in task.views.items()}


def versus(task, agent, **settings):
    policy = GAME.policies("agent").get(agent, agent)
    seats = {"agent": policy, **personas(task)}
    return play_scripted(start(task, **settings), seats)


class Talks:
    """The agent's seat, opposite the task's persona, which answers every move at once."""

    def __init__(self, task, **settings):
        self.episode = start(task, **settings)
        self._other = {s: each(seat_at(self.episode, s)) for s, each in personas(task).items()}
        self._told = dict.fromkeys(self._other, 0)
        play_at_once(self.episode, self._other, self._told)

    def call(self, tool, **arguments):
        result = self.episode.call("agent", tool, arguments)
        play_at_once(self.episode, self._other, self._told)
        return result

    def offer(self, price, message="", **terms):
        assert self.call("propose_deal", price=price, terms=terms, message=message).valid
        return self

    def say(self, message):
        assert self.call("send_message", message=message).valid
        return self

    @property
    def reply(self):
        """The counterparty's latest act."""
        acts = (
            e for e in reversed(self.episode.events) if getattr(e, "seat", "") == "counterparty"
        )
        return next(acts)

    def score(self):
        if not self.episode.over:
            self.call("walk_away")
        return score(self.episode)


def score(episode):
    return GAME.score(episode.setup, episode.events)
