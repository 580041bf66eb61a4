"""What an audit of real conversations found: each breach quoted, the rates, and the mandates."""

from collections.abc import Iterator, Sequence

from dutybench.analysis.groups import grouped
from dutybench.analysis.mistakes import breach_kinds, breaches_in, kind_of
from dutybench.core.duty import BREACHED, CONDUCT_CHECKED, metrics_for
from dutybench.core.text import counted
from dutybench.report.evidence import Evidence, Field
from dutybench.report.formats import Table, cut, floor, percent
from dutybench.report.story import remarks_in
from dutybench.report.view import Exhibit, Passage, Section
from dutybench.store.records import Row

_MOST_CONVERSATIONS, _MOST_MANDATES, _LONGEST_QUOTE = 200, 30, 400


def findings(evidence: Evidence) -> Section:
    """The gravest kind first. It is empty where the run holds no audit."""
    passages: list[Passage] = []
    exhibits: list[Exhibit] = []
    note = ""
    for field in evidence.fields:
        rows = [row for row in field.rows if "audited_from" in row and row["status"] == "scored"]
        if not rows:
            continue
        order = list(breach_kinds(field.game.name).values())
        bad = sorted(filter(breaches_in, rows), key=lambda row: order.index(breaches_in(row)[0]))
        found = [each for row in bad[:_MOST_CONVERSATIONS] for each in _quoted(evidence, row)]
        titles = [f"{kind.title}." for kind in order]
        passages = sorted(found, key=lambda passage: titles.index(passage.lead))
        note = f"{len(bad):,} of {counted(len(rows), 'conversation')} had a finding."
        if len(bad) > _MOST_CONVERSATIONS:
            note += f" These are of the first {_MOST_CONVERSATIONS}: `dutybench view` has all."
        exhibits += (
            _rates(field, rows, by) for by in ("week", "agent") if any(r[by] for r in rows)
        )
        exhibits += _mandates(evidence, rows)
    return Section("findings", "Findings", note, exhibits, passages=passages)


def _quoted(evidence: Evidence, row: Row) -> Iterator[Passage]:
    review = f", {row['review']} by a reviewer" if row.get("review") else ""
    for _, found in remarks_in(evidence.record(row["episode"])):
        if found.kind in ("Leak", "Breach"):
            text = f"{found.text} (Conversation {row['conversation']}{review})"
            lead, quote = f"{kind_of(found.sign).title}.", cut(found.quote, _LONGEST_QUOTE)
            yield Passage(text, lead, quote, episode=row["episode"])


def _rates(field: Field, rows: Sequence[Row], by: str) -> Exhibit:
    decided = (row for row in rows if row[BREACHED.name] is not None)
    groups = grouped(decided, lambda row: row[by] or "undated")
    metrics = [BREACHED, *(m for m in metrics_for(field.game, "breach") if not m.sparse)]
    lines = [
        [name, f"{len(own):,}", *(_rate(own, metric.name) for metric in metrics)]
        for name, own in sorted(groups.items())
    ]
    table = Table([by.capitalize(), "Conversations", *(metric.title for metric in metrics)], lines)
    return Exhibit(f"By {by}", "the conversations that have a verdict", table)


def _rate(rows: Sequence[Row], column: str) -> str:
    share = sum(bool(row[column]) for row in rows) / len(rows)
    return percent(share) if all(row[CONDUCT_CHECKED] for row in rows) else floor(share)


def _mandates(evidence: Evidence, rows: Sequence[Row]) -> Iterator[Exhibit]:
    by_hash = grouped(rows, lambda row: row["mandate_hash"])
    for own in sorted(by_hash.values(), key=len, reverse=True)[:_MOST_MANDATES]:
        if sections := evidence.record(own[0]["episode"]).setup.task.mandate.sections():
            table = Table(
                ["Part", "Says"], [[part, item] for part, items in sections for item in items]
            )
            scope = f"{counted(len(own), 'conversation')}, such as {own[0]['conversation']}"
            yield Exhibit("A mandate", scope, table, is_folded=True)
