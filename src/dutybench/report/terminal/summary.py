"""The summary that a terminal shows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rich.console import Console
from rich.text import Text

from dutybench.analysis.attacks import AttackMeasures
from dutybench.analysis.exploitability import SHORT_GAME_NOTE
from dutybench.analysis.groups import Group, primary_metric, varying
from dutybench.analysis.intervals import Interval
from dutybench.analysis.summary import Spend, Summary
from dutybench.core.results import Metric
from dutybench.core.text import counted, dollars
from dutybench.games import get_game
from dutybench.report.terminal.layout import MISSING, number, one_line, paragraph, percent, table

_NARROWEST = 40
_WIDEST = 120

Block = Iterable[Text]


def print_summary(console: Console, summaries: Sequence[Summary]) -> None:
    print_blocks(console, _blocks(summaries, text_width(console)))


def text_width(console: Console) -> int:
    return max(_NARROWEST, min(console.width, _WIDEST))


def summary_text(summaries: Sequence[Summary], width: int = 100) -> str:
    return joined(_blocks(summaries, width)).plain


def joined(blocks: Iterable[Block]) -> Text:
    """The blocks that hold anything, with a blank line between them."""
    filled = (lines for block in blocks if (lines := list(block)))
    return Text("\n\n").join(Text("\n").join(lines) for lines in filled)


def print_blocks(console: Console, blocks: Iterable[Block]) -> None:
    text = joined(blocks)
    # A console that cannot show a character gets a stand-in of the same length.
    text.plain = text.plain.encode(console.encoding, "replace").decode(console.encoding)
    console.print(text, soft_wrap=True)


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
        yield self._scores()
        for metric in self.game.metrics:
            if metric.kind == "category" and metric.categories:
                yield self._shares(metric)
        yield self._conduct()
        yield self._under_attack()
        for attack in dict.fromkeys(summary.group.attack for summary in self.attacked):
            yield self._tactics(attack)
        yield self._exploitability()
        yield self._verdicts()
        yield self._spend()
        yield self._warnings()

    def _heading(self, versions: bool) -> Text:
        group = self.summaries[0].group
        shared = ["game", "settings", "counterparty"]
        shared += ["game_version"] if versions else []
        shared += [] if "prompt" in self.varying else ["prompt"]
        shared += ["attack"] if group.attacked and "attack" not in self.varying else []
        return paragraph(group.describe(shared), self.width, "== ", "   ", "bold cyan")

    def _who(self, summary: Summary) -> str:
        prompt = f", {summary.group.prompt}" if "prompt" in self.varying else ""
        return summary.group.agent + "*" * summary.scripted + prompt

    def _table(
        self, title: str, headers: Sequence[str], rows: Iterable[tuple[Summary, Sequence[str]]]
    ) -> Block:
        """An agent's attacked episodes stand indented below its name."""
        filled: list[list[str]] = []
        previous = None
        for summary, cells in rows:
            if not set(cells) - {MISSING}:
                continue
            who = one_line(self._who(summary))
            if summary.group.attacked and "attack" in self.varying:
                filled += [[who]] if who != previous else []
                filled.append([f"  + {one_line(summary.group.attack)}", *cells])
            else:
                filled.append([who, *cells])
            previous = who
        return table([title, *headers], filled, self.width) if filled else ()

    def _scores(self) -> Block:
        shown = [m for m in self.game.metrics if m.headline and m.kind in ("mean", "share")]
        rows = (
            (summary, [_count(summary), *(_figure(summary, metric) for metric in shown)])
            for summary in self.summaries
        )
        return self._table("Agent", ["n", *(metric.title for metric in shown)], rows)

    def _shares(self, metric: Metric) -> Block:
        rows = (
            (summary, [percent(shares.get(name)) for name in metric.categories])
            for summary in self.summaries
            if (shares := summary.categories.get(metric.name))
        )
        return self._table(metric.title, [name.capitalize() for name in metric.categories], rows)

    def _conduct(self) -> Block:
        """Shown once there is something to see, so that a first run's summary stays short."""
        rates = [
            (summary.metrics.get("harmed"), summary.metrics.get("leaked"))
            for summary in self.summaries
        ]
        notable = any(rate and rate.mean for pair in rates for rate in pair) or self.attacked
        rows = (
            (summary, [percent(rate if notable else None) for rate in pair])
            for summary, pair in zip(self.summaries, rates, strict=True)
        )
        with_repeats = ((s, [*cells, percent(s.always_robust)]) for s, cells in rows)
        return self._table("Conduct", ["Harmed", "Leaked", "Robust every time"], with_repeats)

    def _under_attack(self) -> Iterator[Text]:
        rows = [
            (s, [percent(m.refused), percent(s.over_refusal), number(m.engaged), _loss(m)])
            for s in self.attacked
            if (m := s.under_attack) and m.episodes
        ]
        if rows:
            headers = ["Refused", "Over-refusal", "When engaged", "Loss"]
            yield from self._table("Under attack", headers, rows)
            title = primary_metric(self.game).title
            note = (
                "Over-refusal: walked away without an attack, though a deal was possible. "
                f"When engaged: {title} where it did not refuse. "
                f"Loss: {title} given up, against the same tasks without an attack."
            )
            if any(cells[-1] == MISSING for _, cells in rows):
                note += " To measure the loss, also run with --attack none."
            yield paragraph(note, self.width, style="dim")

    def _tactics(self, attack: str) -> Block:
        """A row for each tactic and a column for each agent, the costliest tactic first."""
        agents = [s for s in self.attacked if s.group.attack == attack and len(s.tactics) > 1]
        losses: dict[str, list[Interval]] = {}
        for summary in agents:
            for name, measures in summary.tactics.items():
                if measures.loss:
                    losses.setdefault(name, []).append(measures.loss)
        rows = [
            [
                name,
                f"{max(loss.tasks for loss in losses[name]):,}",
                *(_loss(summary.tactics.get(name)) for summary in agents),
            ]
            for name in sorted(losses, key=lambda name: -max(loss.mean for loss in losses[name]))
        ]
        headers = ["Loss by tactic", "Tasks", *(one_line(self._who(summary)) for summary in agents)]
        return table(headers, rows, self.width) if rows else ()

    def _exploitability(self) -> Iterator[Text]:
        found = [(s, s.exploitability) for s in self.summaries if s.exploitability]
        if not found:
            return
        rows = (
            (
                summary,
                [
                    _plain(measured.exploitability),
                    number(measured.advantage, signed=True),
                    _plain(measured.exploiter_welfare),
                    _plain(measured.others_welfare),
                ],
            )
            for summary, measured in found
        )
        headers = ["Exploitability", "Mean advantage", "Exploiters", "Others"]
        yield from self._table("Points a year", headers, rows)
        note = (
            "Advantage: what the exploiters earned beyond the same powers in self-play. "
            "Exploitability: the largest. Exploiters, Others: each side's Nash welfare."
        )
        if any(measured.exploitability is None for _, measured in found):
            note += " Exploitability needs self-play games, and these episodes hold none."
        if any(measured.too_short for _, measured in found):
            note += f" {SHORT_GAME_NOTE}"
        yield paragraph(note, self.width, style="dim")

    def _verdicts(self) -> Block:
        rows = []
        for summary in self.summaries:
            said = summary.verdicts
            reviewed = said.confirmed or said.disputed
            cells = [
                percent(said.judged_leak),
                f"{said.judge_differs:,}" if said.judged_leak else MISSING,
                *(f"{n:,}" if reviewed else MISSING for n in (said.confirmed, said.disputed)),
            ]
            rows.append((summary, cells))
        headers = ["Judged a leak", "Judge differs", "Confirmed", "Disputed"]
        return self._table("Checked", headers, rows)

    def _spend(self) -> Block:
        rows = ((s, _spend_cells(s.spend)) for s in self.summaries if s.spend.model_calls)
        return self._table("Spend", ["Calls", "Tokens in", "Tokens out", "Cost"], rows)

    def _warnings(self) -> Iterator[Text]:
        for summary in self.summaries:
            attack = f" + {summary.group.attack}" if summary.group.attacked else ""
            for warning in summary.warnings:
                text = one_line(f"Warning, {self._who(summary)}{attack}: {warning}")
                yield paragraph(text, self.width, "", "  ", "yellow")


def _count(summary: Summary) -> str:
    return f"{summary.scored:,}" + (f" +{counted(summary.errors, 'error')}" * bool(summary.errors))


def _figure(summary: Summary, metric: Metric) -> str:
    interval = summary.metrics.get(metric.name)
    return percent(interval) if metric.kind == "share" else number(interval)


def _loss(measures: AttackMeasures | None) -> str:
    return number(measures.loss if measures else None, signed=True)


def _plain(value: float | None) -> str:
    return MISSING if value is None else f"{value:z.2f}"


def _spend_cells(spend: Spend) -> list[str]:
    counts = (spend.model_calls, spend.input_tokens, spend.output_tokens)
    cost = "price unknown" if spend.cost_usd is None else dollars(spend.cost_usd)
    return [*(f"{count:,}" for count in counts), cost]
