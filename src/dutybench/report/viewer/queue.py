"""Which episodes a person should check first."""

import heapq
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from dutybench.analysis.annotations import judge_differs
from dutybench.analysis.groups import grouped, judged_on
from dutybench.analysis.loading import Listed
from dutybench.core.duty import LEAKED, metric_for, metric_named, metrics_for
from dutybench.core.results import Metric
from dutybench.games import get_game

WORST_OF_EACH_AGENT = 5
SAMPLE_SIZE = 20


@dataclass(frozen=True)
class Group:
    name: str
    title: str
    purpose: str
    episodes: list[Listed]

    def waiting(self, reviewer: str) -> list[Listed]:
        return [listed for listed in self.episodes if reviewer not in listed.reviewers]


def build_queue(episodes: Iterable[Listed], seed: int = 0) -> list[Group]:
    """The groups that hold any episode, most urgent first. An episode can be in several."""
    scored = [listed for listed in episodes if listed.row["status"] == "scored"]
    games = dict.fromkeys(listed.row["game"] for listed in scored)
    breaches = {m.name: m for game in games for m in metrics_for(get_game(game), "breach")}
    flagged = [group for breach in breaches.values() for group in _breach_groups(breach, scored)]
    addresses = {listed.address for group in flagged for listed in group.episodes}
    unflagged = (listed for listed in scored if listed.address not in addresses)
    groups = [
        *flagged,
        Group("worst", "Worst scores", "Each agent's lowest in each game.", _worst(unflagged)),
        Group(
            "sample",
            "Random sample",
            "Drawn from all scored episodes, to show how often the scoring is wrong.",
            _sample(scored, seed),
        ),
    ]
    return [group for group in groups if group.episodes]


def last_group(episodes: Iterable[Listed], reviewer: str) -> str:
    """The one in which this reviewer last gave a review, if any."""
    own = (note for listed in episodes for note in listed.said if note.key == reviewer)
    queued = [(note.created, note.body["queue"]) for note in own if "queue" in note.body]
    return str(max(queued, default=("", ""))[1])


def next_waiting(
    queue: Sequence[Group], reviewer: str, group: str = "", after: Listed | None = None
) -> tuple[Group, Listed] | None:
    """The next that this reviewer has not seen, going round from a place in the queue."""
    places = [(each, listed) for each in queue for listed in each.episodes]
    own = [at for at, (each, _) in enumerate(places) if each.name == group] or [0]
    start = next((at for at in own if places[at][1] is after), own[0])
    for each, listed in places[start:] + places[:start]:
        if listed is not after and reviewer not in listed.reviewers:
            return each, listed
    return None


def _breach_groups(breach: Metric, scored: Sequence[Listed]) -> Iterator[Group]:
    found = [listed for listed in scored if listed.row.get(breach.name)]
    if breach.name == LEAKED.name:
        differing = [listed for listed in scored if judge_differs(listed.row)]
        yield Group("differing", "Rule and judge differ", "Only one of them saw a leak.", differing)
        found = [listed for listed in found if not judge_differs(listed.row)]
    title = breach.plural.capitalize() or breach.title
    yield Group(re.sub(r"\W+", "-", breach.plural or breach.name), title, breach.meaning, found)


def _worst(episodes: Iterable[Listed]) -> list[Listed]:
    """Each agent's worst, then each one's second worst, and so on."""
    by_agent = grouped(episodes, lambda listed: (*judged_on(listed.row), listed.row["agent"]))
    lowest = (_lowest(game, primary, own) for (game, primary, _), own in sorted(by_agent.items()))
    return list(filter(None, chain(*zip_longest(*lowest))))


def _lowest(game_name: str, primary: str, episodes: Iterable[Listed]) -> list[Listed]:
    game = get_game(game_name)
    metric, failures = metric_named(game, primary), metric_for(game, "failures")
    sign = 1 if metric.higher_is_better else -1

    def merit(listed: Listed) -> tuple[float, int, str]:
        row = listed.row
        failed = len(row.get(failures.name) or ()) if failures else 0
        return sign * row[metric.name], -failed, listed.address

    measured = (listed for listed in episodes if listed.row.get(metric.name) is not None)
    return heapq.nsmallest(WORST_OF_EACH_AGENT, measured, key=merit)


def _sample(episodes: Iterable[Listed], seed: int) -> list[Listed]:
    """Each episode draws its own lot, so that the sample changes little as a run grows."""

    def lot(listed: Listed) -> int:
        return zlib.crc32(f"{seed}/{listed.address}".encode())

    return heapq.nsmallest(SAMPLE_SIZE, episodes, key=lot)
