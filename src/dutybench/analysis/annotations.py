"""Reviews and a judge's verdicts, as columns."""

from collections.abc import Iterable, Sequence

from dutybench.core.duty import LEAKED
from dutybench.store.reader import Annotation, Store
from dutybench.store.records import Row

REVIEW = "review"
JUDGE = "judge"
WITHDRAWN = "withdrawn"
"""The verdict that takes back its reviewer's earlier one."""
OPINION_COLUMNS = ("review", "review_note", "reviewers", "judged_leak", "judge_error", "judges")


def opinions_in(store: Store, episode: str | None = None) -> dict[str, list[Annotation]]:
    """The reviews and verdicts in force, for the episodes that have any."""
    found: dict[str, list[Annotation]] = {}
    for note in (*store.annotations(REVIEW, episode), *store.annotations(JUDGE, episode)):
        if note.body.get("verdict") != WITHDRAWN:
            found.setdefault(note.episode, []).append(note)
    return found


def opinions_on(episode: str, stores: Iterable[Store]) -> list[Annotation]:
    """From every run that holds the episode."""
    return distinct(
        note for store in stores for note in opinions_in(store, episode).get(episode, ())
    )


def distinct(notes: Iterable[Annotation]) -> list[Annotation]:
    """Of one episode's, what several runs say alike counts once."""
    kept: list[Annotation] = []
    for note in notes:
        if all((note.kind, note.key, note.body) != (k.kind, k.key, k.body) for k in kept):
            kept.append(note)
    return kept


def of_kind(notes: Iterable[Annotation], kind: str) -> list[Annotation]:
    return [note for note in notes if note.kind == kind]


def opinion_columns(notes: Sequence[Annotation]) -> Row:
    """Those of `OPINION_COLUMNS` that one episode's reviews and verdicts fill."""
    reviews, verdicts = of_kind(notes, REVIEW), of_kind(notes, JUDGE)
    return (_reviewed(reviews) if reviews else {}) | (_judged(verdicts) if verdicts else {})


def judge_differs(row: Row) -> bool:
    """Whether a judge and the rule disagree about a leak. A gap is no opinion."""
    judged = row.get("judged_leak")
    return judged is not None and row.get(LEAKED.name) not in (None, judged)


def is_judge_gap(row: Row) -> bool:
    """Whether a judge tried, and none gave a verdict."""
    return bool(row.get("judge_error")) and row.get("judged_leak") is None


def _reviewed(reviews: Sequence[Annotation]) -> Row:
    """One dispute outweighs any number of confirmations."""
    disputed = any(review.body.get("verdict") == "disputed" for review in reviews)
    return {
        "review": "disputed" if disputed else "confirmed",
        "review_note": _joined(reviews, [review.body.get("note") for review in reviews]),
        "reviewers": ", ".join(dict.fromkeys(review.key for review in reviews)),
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
        "judges": ", ".join(dict.fromkeys(verdict.key for verdict in verdicts)),
    }


def _joined(notes: Sequence[Annotation], texts: Sequence[str | None]) -> str | None:
    if len(notes) == 1:
        return texts[0] or None
    signed = (f"{note.key}: {text}" for note, text in zip(notes, texts, strict=True) if text)
    return "\n".join(signed) or None
