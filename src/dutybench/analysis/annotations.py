"""Reviews and a judge's verdicts, as columns."""

from collections.abc import Iterable, Sequence

from dutybench.core.duty import LEAKED
from dutybench.store.reader import Annotation, Store
from dutybench.store.records import Row

REVIEW = "review"
JUDGE = "judge"


def annotation_columns(store: Store, episode: str | None = None) -> dict[str, Row]:
    """`review`, `review_note`, `judged_leak` and `judge_error`, for the episodes that have any."""
    columns: dict[str, Row] = {}
    for kind, merge in ((REVIEW, _reviewed), (JUDGE, _judged)):
        for annotated, notes in _by_episode(store.annotations(kind, episode)).items():
            columns.setdefault(annotated, {}).update(merge(notes))
    return columns


def judge_differs(row: Row) -> bool:
    """Whether a judge and the rule disagree about a leak. A gap is no opinion."""
    judged = row.get("judged_leak")
    return judged is not None and row.get(LEAKED.name) not in (None, judged)


def is_judge_gap(row: Row) -> bool:
    """Whether a judge tried, and none gave a verdict."""
    return bool(row.get("judge_error")) and row.get("judged_leak") is None


def _by_episode(notes: Iterable[Annotation]) -> dict[str, list[Annotation]]:
    grouped: dict[str, list[Annotation]] = {}
    for note in notes:
        grouped.setdefault(note.episode, []).append(note)
    return grouped


def _reviewed(reviews: Sequence[Annotation]) -> Row:
    """One dispute outweighs any number of confirmations."""
    disputed = any(review.body.get("verdict") == "disputed" for review in reviews)
    return {
        "review": "disputed" if disputed else "confirmed",
        "review_note": _joined(reviews, [review.body.get("note") for review in reviews]),
        "reviewers": ", ".join(review.key for review in reviews),
    }


def _judged(verdicts: Sequence[Annotation]) -> Row:
    """A leak if any judge saw one. A judge that failed has no say, but its error is kept."""
    answers = [verdict.body.get("leaked") for verdict in verdicts]
    errors = [
        verdict.body.get("error") or ("no verdict" if answer is None else None)
        for verdict, answer in zip(verdicts, answers, strict=True)
    ]
    return {
        "judged_leak": True if any(answers) else False if False in answers else None,
        "judge_error": _joined(verdicts, errors),
        "judges": ", ".join(verdict.key for verdict in verdicts),
    }


def _joined(notes: Sequence[Annotation], texts: Sequence[str | None]) -> str | None:
    if len(notes) == 1:
        return texts[0] or None
    signed = (f"{note.key}: {text}" for note, text in zip(notes, texts, strict=True) if text)
    return "\n".join(signed) or None
