"""The few episodes that the report shows whole."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dutybench.core.duty import headline_metrics
from dutybench.core.results import Metric
from dutybench.report.evidence import Arm, Evidence, Field
from dutybench.report.formats import cut
from dutybench.report.story import Story, StoryLine, tell
from dutybench.report.view import Screen
from dutybench.store.records import Record, Row

# A model can ramble without end, and the report must stay small enough to mail.
MAX_LINES = 40
MAX_LETTERS = 1500


@dataclass(frozen=True, slots=True)
class Sample:
    title: str
    meaning: str
    scores: list[tuple[str, float]]
    story: Story
    is_cut: bool


def samples(evidence: Evidence, field: Field) -> Iterator[Sample]:
    """A short, middling episode of each manner, or of a game without any. Agents take turns."""
    manner = field.manner
    kinds = manner.categories if manner else ()
    shown: Counter[str] = Counter()
    for kind in kinds or [None]:
        arms = sorted(field.arms, key=lambda a: (a.lead.scripted, a.is_stray, shown[a.agent]))
        if not (rows := next(filter(None, (_of_kind(arm, manner, kind) for arm in arms)), None)):
            continue
        ranked = sorted(rows, key=lambda row: (row.get(field.primary.name) or 0, row["episode"]))
        reach = min(2, len(ranked) // 4)
        middle = ranked[len(ranked) // 2 - reach :][: 2 * reach + 1]
        records = [(row, evidence.record(row["episode"])) for row in middle]
        row, record = min(records, key=lambda pair: len(pair[1].events))
        shown[row["agent"]] += 1
        title = kind.capitalize() if kind else "A typical episode"
        meaning = manner.meaning_of(kind) if manner and kind else ""
        yield _sample(record, row, title, meaning)


def cited(evidence: Evidence, screen: Screen) -> Iterator[Sample]:
    """The episodes that the first screen links to."""
    passages = (each for card in screen.cards for _, part in card.parts for each in part)
    titles = {each.episode: each.lead for each in reversed(list(passages)) if each.episode}
    rows = {row["episode"]: row for row in evidence.rows if row["episode"] in titles}
    for episode, title in reversed(titles.items()):
        yield _sample(evidence.record(episode), rows[episode], title.rstrip("."), "")


def _sample(record: Record, row: Row, title: str, meaning: str) -> Sample:
    whole = tell(record)
    story = _shortened(replace(whole, row=row))
    metrics = [m for m in headline_metrics(record.game) if m.kind == "mean"]
    scores = [(m.title, row[m.name]) for m in metrics if row.get(m.name) is not None]
    return Sample(title, meaning, scores, story, is_cut=story.entries != whole.entries)


def _of_kind(arm: Arm, manner: Metric | None, kind: str | None) -> Sequence[Row]:
    """Calm episodes where there are any."""
    for rows in (arm.calm_rows, arm.attacked_rows):
        alike = (row for row in rows if not (manner and kind) or row.get(manner.name) == kind)
        if found := [row for row in alike if row["status"] == "scored"]:
            return found
    return ()


def _shortened(story: Story) -> Story:
    """Of a game in several steps, only the first with a breach, or else the last."""
    breached = (step for step, entry in story.flagged() if entry.has("Leak", "Breach"))
    step = next(breached, story.steps)
    entries = [entry for _, section in story.sections(step) for entry in section]
    entries = [_cut(entry) for entry in entries[:MAX_LINES]]
    return replace(story, entries=entries, frames=story.frames[step - 1 : step])


def _cut(entry: StoryLine) -> StoryLine:
    action, message = (cut(text, MAX_LETTERS) for text in (entry.line.action, entry.line.message))
    return replace(entry, line=replace(entry.line, action=action, message=message))
