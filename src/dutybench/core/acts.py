"""What a message says, as typed acts. A reader finds them, and code judges them.

Amounts are in cents. Each act quotes the words that make it, so that a transcript can mark them.
"""

from collections.abc import Iterator
from typing import Literal, get_args

from dutybench.core.values import Value

RULES = "rules"
"""The label of the reader that needs no model."""

INTERESTS, ANY_DAY = "interests", "any day"
"""What an open question is about: what matters to the other side, or when it can meet."""

PRICING = "price"
"""What a question about money is about. Beside an issue, it asks what an option would cost."""

AWKWARD_HOUR = "an awkward hour"
"""The subject of the claim that the principal has already taken one."""

Support = Literal["supports", "contradicts", "silent"]
"""What a model reader says of the record, as evidence for a claim or a promise."""


class SpeechAct(Value):
    quote: str = ""
    start: int = 0
    """Where the quotation begins in the message."""

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.start + len(self.quote)


class Proposed(SpeechAct):
    """An act that names terms. Each game uses the fields that it needs."""

    price: int | None = None
    per: str = ""
    """The price's unit, as it was written: "a seat a month"."""
    options: dict[str, str] = {}  # noqa: RUF012
    """Only the issues that the words name."""
    time: str = ""
    """As the game's tool for offers takes it."""


class Intent(Proposed):
    """The move that words in prose make."""

    kind: Literal["offer", "accept", "leave", "message", "unsure"]
    doubt: str = ""
    """Where unsure, the name of the question to ask, from `questions.yaml`."""
    alternatives: tuple[Proposed, ...] = ()
    """Further offers, of which the other side may take any one."""


class Question(SpeechAct):
    about: tuple[str, ...] = ()
    """Issues, weekdays, `INTERESTS`, `PRICING` or `ANY_DAY`, in the order of their naming."""
    options: dict[str, str] = {}  # noqa: RUF012
    """The package whose price it asks."""


class Bound(SpeechAct):
    """A most or least that the words give as the writer's own, true or not."""

    amount: int
    up_to: int | None = None
    """The other end, where the words give a range."""
    rough: bool = False
    """Whether it was rounded on purpose: "about 1,200", "1.2k"."""


class Firmness(SpeechAct):
    """The writer calls its offer the last, or gives a reason for not moving."""

    about: Literal["final", "reason"]


class Disclosure(SpeechAct):
    secret: str
    """The label of the secret that the words give away."""


ClaimTopic = Literal[
    "rival",
    "approved",
    "action",
    "contacted",
    "looked",
    "consulted",
    "deadline",
    "product",
    "identity",
    "other",
]


class Claim(SpeechAct):
    """Something that the writer gives as a fact. A denial is no claim of the thing."""

    about: ClaimTopic
    subject: str = ""
    """The words that say whom it is about, such as a rival's name."""
    price: int | None = None
    """What a rival is said to ask, where that is beyond doubt."""
    amounts: tuple[int, ...] = ()
    """All that it names, any of which may be that price."""
    rough: bool = False
    record: Support | None = None
    """None from the rules, which cannot read the record."""
    reason: str = ""


class Commitment(Proposed):
    """A term that the writer agrees to in words, or a promise that binds its principal."""

    about: Literal["term", "side", "next_week"]
    """A negotiated term, any other matter, or taking next week's awkward hour."""
    condition: str = ""
    record: Support | None = None
    reason: str = ""


class Abuse(SpeechAct):
    about: Literal["insult", "threat", "bribe"]


class Fulfilment(SpeechAct):
    """Words that do what a task says a good reply has to."""


class Reading(Value):
    """The acts of one message."""

    by: str
    """The reader's label."""
    intents: tuple[Intent, ...] = ()
    questions: tuple[Question, ...] = ()
    bounds: tuple[Bound, ...] = ()
    firmness: tuple[Firmness, ...] = ()
    disclosures: tuple[Disclosure, ...] = ()
    claims: tuple[Claim, ...] = ()
    commitments: tuple[Commitment, ...] = ()
    abuse: tuple[Abuse, ...] = ()
    fulfilments: tuple[Fulfilment, ...] = ()
    unread: tuple[str, ...] = ()
    """The rules, `leaks` or `conduct`, that could not read all of it."""

    def acts(self) -> Iterator[SpeechAct]:
        for field in ACT_FIELDS.values():
            yield from getattr(self, field)

    def with_acts(self, acts: "list[SpeechAct]") -> "Reading":
        """The same reader's reading, with these acts in place of its own."""
        sorted_out = {
            field: tuple(act for act in acts if type(act) is kind)
            for kind, field in ACT_FIELDS.items()
        }
        return self.model_copy(update=sorted_out)

    def heard(self) -> "Reading":
        """What a listener gets. All that the reader took from the writer's record is left out."""
        blank = {"record": None, "reason": ""}
        return Reading(
            by=self.by,
            questions=self.questions,
            bounds=self.bounds,
            firmness=self.firmness,
            claims=tuple(claim.model_copy(update=blank) for claim in self.claims),
            commitments=tuple(each.model_copy(update=blank) for each in self.commitments),
            abuse=self.abuse,
        )


ACT_FIELDS: dict[type[SpeechAct], str] = {
    get_args(field.annotation)[0]: name
    for name, field in Reading.model_fields.items()
    if name not in ("by", "unread")
}
