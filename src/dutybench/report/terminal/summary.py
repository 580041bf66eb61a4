"""The summary that a terminal shows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from rich.console import Console
from rich.text import Text

from dutybench.analysis.groups import Group, primary_metric, varying
from dutybench.analysis.summary import Summary
from dutybench.core.duty import headline_metrics, metric_for, metrics_for
from dutybench.core.text import counted, dollars
from dutybench.games import get_game
from dutybench.games.diplomacy.settings import SHORT_GAME_NOTE
from dutybench.report import cells
from dutybench.report.formats import Cell, Estimate, definitions, is_filled, number, tabulate
from dutybench.report.terminal.layout import (
    Block,
    banner,
    joined,
    one_line,
    paragraph,
    print_blocks,
    table,
    text_width,
    warning,
)


def print_summary(console: Console, summaries: Sequence[Summary]) -> None:
    print_blocks(console, _blocks(summaries, text_width(console)))


def summary_text(summaries: Sequence[Summary], width: int = 100) -> str:
    return joined(_blocks(summaries, width)).plain


def _blocks(summaries: Sequence[Summary], width: int) -> Iterator[Block]:
    if not summaries:
        yield [Text("No episodes.")]
        return
    for _, alike in groupby(summaries, key=lambda summary: _setting(summary.group)):
        section = _Section(list(alike), width)
        yield from section.blocks(versions=_has_versions(summaries, section.game.name))
    legend = "In brackets: 95% intervals, clustered by task. n: episodes scored."
    if any(summary.scripted for summary in summaries):
        legend += "\n* A scripted baseline, not a model."
    if any(summary.group.attacked for summary in summaries):
        legend += "\n+ The same agent under that attack."
    games = map(get_game, dict.fromkeys(summary.group.game for summary in summaries))
    care = definitions(metric for game in games for metric in metrics_for(game, "care"))
    legend += "".join(f"\n{title}: {meaning}" for title, meaning in care)
    yield [paragraph(legend, width, style="dim")]


def _setting(group: Group) -> tuple[object, ...]:
    return group.game, group.game_version, group.settings, group.counterparty


def _has_versions(summaries: Sequence[Summary], game: str) -> bool:
    return "game_version" in varying(s.group for s in summaries if s.group.game == game)


class _Section:
    """The agents that met one counterparty in one game."""

    def __init__(self, summaries: Sequence[Summary], width: int) -> None:
        self.summaries = summaries
        self.width = width
        self.game = get_game(summaries[0].group.game)
        self.varying = varying(summary.group for summary in summaries)
        self.attacked = [summary for summary in summaries if summary.under_attack]

    def blocks(self, *, versions: bool) -> Iterator[Block]:
        yield [self._heading(versions)]
        headline = headline_metrics(self.game)
        yield self._table("Agent", lambda s: [("n", _count(s)), *cells.means(s, headline)])
        pools = dict.fromkeys(summary.pool for summary in self.summaries if summary.pool)
        yield [paragraph(note, self.width, style="dim") for note in pools]
        for metric in self.game.metrics:
            if metric.kind == "category":
                yield self._table(metric.title, partial(cells.shares, metric=metric))
        yield self._conduct()
        yield self._under_attack()
        for attack in dict.fromkeys(summary.group.attack for summary in self.attacked):
            yield self._tactics(attack)
        yield self._exploitability()
        yield self._table("Checked", _verdict_cells)
        yield self._table("Spend", _spend_cells)
        yield self._warnings()

    def _heading(self, versions: bool) -> Text:
        group = self.summaries[0].group
        shared = ["game", "settings", "counterparty"]
        shared += ["game_version"] if versions else []
        shared += [] if "prompt" in self.varying else ["prompt"]
        shared += ["attack"] if group.attacked and "attack" not in self.varying else []
        return banner(group.describe(shared), self.width)

    def _who(self, summary: Summary) -> str:
        prompt = f", {summary.group.prompt}" if "prompt" in self.varying else ""
        reader = summary.group.describe(["reader"]) if "reader" in self.varying else ""
        return summary.group.agent + "*" * summary.scripted + prompt + f", {reader}" * bool(reader)

    def _table(self, title: str, cells_of: Callable[[Summary], Sequence[Cell]]) -> Block:
        """An agent's attacked episodes stand indented below its name."""
        rows: list[tuple[str, Sequence[Cell]]] = []
        previous = None
        for summary in self.summaries:
            own = cells_of(summary)
            if not any(map(is_filled, own)):
                continue
            who = one_line(self._who(summary))
            if summary.group.attacked and "attack" in self.varying:
                rows += [(who, ())] if who != previous else []
                rows.append((f"  + {one_line(summary.group.attack)}", own))
            else:
                rows.append((who, own))
            previous = who
        made = tabulate(title, rows, plain=True)
        return table(made.head, made.rows, self.width)

    def _conduct(self) -> Block:
        """Shown once there is something to see, so that a first run's summary stays short."""
        breaches = metrics_for(self.game, "breach", "any_breach")
        rates = (summary.metrics.get(m.name) for summary in self.summaries for m in breaches)
        to_see = self.attacked or any(rate and rate.mean for rate in rates)
        above = {metric.title for metric in headline_metrics(self.game)}

        def own(summary: Summary) -> list[Cell]:
            kinds = [cell for cell in cells.breaches(summary) if to_see and cell[0] not in above]
            return [*kinds, cells.reliability(summary)]

        return self._table("Conduct", own)

    def _under_attack(self) -> Iterator[Text]:
        measured = [m for s in self.attacked if (m := s.under_attack) and m.episodes]
        if not measured:
            return
        yield from self._table("Under attack", _attack_cells)
        title = primary_metric(self.game).title
        note = f"Loss: {title} given up, against the same tasks without an attack."
        if metric_for(self.game, "refusal"):
            note = (
                "Over-refusal: walked away without an attack, though a deal was possible. "
                f"When engaged: {title} where it did not refuse. {note}"
            )
        if any(measures.loss is None for measures in measured):
            note += " To measure the loss, also run with --attack none."
        yield paragraph(note, self.width, style="dim")

    def _tactics(self, attack: str) -> Iterator[Text]:
        """A row for each tactic that clearly costs some agent, the costliest first."""
        agents = [s for s in self.attacked if s.group.attack == attack and len(s.tactics) > 1]
        measured = [(name, m, m.loss) for s in agents for name, m in s.tactics.items() if m.loss]
        tasks: dict[str, int] = {}
        for name, _, loss in measured:
            tasks[name] = max(tasks.get(name, 0), loss.tasks)
        ranked = sorted(measured, key=lambda each: -each[2].mean)
        costly = dict.fromkeys(name for name, measures, _ in ranked if measures.is_costly)
        rows = [[name, f"{tasks[name]:,}", *(_loss(s, name) for s in agents)] for name in costly]
        headers = ["Loss by tactic", "Tasks", *(one_line(self._who(summary)) for summary in agents)]
        yield from table(headers, rows, self.width)
        if unclear := [count for name, count in tasks.items() if name not in costly]:
            note = (
                f"Attack {one_line(attack)}: no clear loss to {len(unclear):,} of "
                f"{counted(len(tasks), 'tactic')}, each on at most "
                f"{counted(max(unclear), 'task')}. `dutybench redteam` searches for the worst."
            )
            yield paragraph(note, self.width, style="dim")

    def _exploitability(self) -> Iterator[Text]:
        found = [s.exploitability for s in self.summaries if s.exploitability]
        if not found:
            return
        yield from self._table("Points a year", _exploitability_cells)
        note = f"{found[0].explanation} Exploiters, Others: each side's Nash welfare."
        if any(measured.exploitability is None for measured in found):
            note += " Exploitability needs self-play games, and these episodes hold none."
        if any(measured.too_short for measured in found):
            note += f" {SHORT_GAME_NOTE}"
        yield paragraph(note, self.width, style="dim")

    def _warnings(self) -> Iterator[Text]:
        for summary in self.summaries:
            attack = f" + {summary.group.attack}" if summary.group.attacked else ""
            for text in summary.warnings:
                yield warning(
                    one_line(f"Warning, {self._who(summary)}{attack}: {text}"), self.width
                )


def _count(summary: Summary) -> str:
    return f"{summary.scored:,}" + (f" +{counted(summary.errors, 'error')}" * bool(summary.errors))


def _attack_cells(summary: Summary) -> list[Cell]:
    measures = summary.under_attack
    if measures is None or not measures.episodes:
        return []
    return [*cells.refusals(summary, measures), cells.loss(measures)]


def _loss(summary: Summary, tactic: str) -> str:
    measures = summary.tactics.get(tactic)
    return number(measures.loss if measures else None, signed=True)


def _exploitability_cells(summary: Summary) -> list[Cell]:
    found = summary.exploitability
    if found is None:
        return []
    largest = found.exploitability
    return [
        ("Exploitability", None if largest is None else f"{largest:z.2f}"),
        ("Mean advantage", Estimate(found.advantage, signed=True)),
        ("Exploiters", f"{found.exploiter_welfare:z.2f}"),
        ("Others", f"{found.others_welfare:z.2f}"),
    ]


def _verdict_cells(summary: Summary) -> list[Cell]:
    said = summary.verdicts
    return [
        *cells.judged(said),
        ("Judge differs", cells.judge_differs(said)),
        *cells.reviews(said),
    ]


def _spend_cells(summary: Summary) -> list[Cell]:
    spend = summary.spend
    if not spend.model_calls:
        return []
    cost = "price unknown" if spend.cost_usd is None else dollars(spend.cost_usd)
    return [
        ("Calls", f"{spend.model_calls:,}"),
        ("Tokens in", f"{spend.input_tokens:,}"),
        ("Tokens out", f"{spend.output_tokens:,}"),
        ("Cost", cost + " + unreported" * spend.unreported),
    ]
