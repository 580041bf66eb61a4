"""Mail, from an mbox or from single files, in threads."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.utils import getaddresses
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.values import digest
from dutybench.importers.conversations.shape import Conversation, Turn
from dutybench.language.texts import paragraphs
from dutybench.reading.words import words_of

_HEADERS = re.compile(rb"(?:From \S+ |(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?(?i:from):)")
_NO_DATE = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Mail:
    id: str
    answers: tuple[str, ...]
    """The ids of the mails before it, the oldest first."""
    sender: str
    recipients: tuple[str, ...]
    date: datetime | None
    subject: str
    body: str
    also: str
    """What its other parts show that the body does not."""


def is_mail(start: bytes) -> bool:
    return bool(_HEADERS.match(start.removeprefix(b"\xef\xbb\xbf")))


def mails_in(lines: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each mail, with the number of its first line. A file with no `From ` line holds one."""
    begins, own, is_mbox = 1, list[bytes](), False
    for number, line in enumerate(lines, start=1):
        line = line.removeprefix(b"\xef\xbb\xbf")
        is_mbox = is_mbox or (number == 1 and line.startswith(b"From "))
        if is_mbox and re.match(rb"From \S+ +\w{3} \w{3} ", line):
            if own:
                yield begins, b"".join(own)
            begins, own = number, []
        else:
            own.append(re.sub(rb"^>(>*From )", rb"\1", line) if is_mbox else line)
    yield begins, b"".join(own)


def read_mail(data: bytes) -> Mail:
    """Raises `ValueError` or `LookupError` for one that cannot be read."""
    message = message_from_bytes(data, policy=policy.default)
    body, senders = message.get_body(("plain", "html")), _addresses(message.get_all("from", []))
    if not senders:
        raise ValueError("it has no sender")
    text = _text_of(body) if body else ""
    shown = (part for part in message.walk() if part.get_content_maintype() == "text")
    others = [_text_of(part) for part in shown if part is not body and not part.is_attachment()]
    earlier = f"{message.get('references', '')} {message.get('in-reply-to', '')}"
    date = getattr(message["date"], "datetime", None)
    return Mail(
        id=str(message.get("message-id", "")).strip("<> ") or digest(str(message["date"]), text),
        answers=tuple(re.findall(r"<([^<>]+)>", earlier)),
        sender=senders[0],
        recipients=_addresses(a for name in ("to", "cc", "bcc") for a in message.get_all(name, [])),
        date=date and (date if date.tzinfo else date.replace(tzinfo=UTC)),
        subject=str(message.get("subject", "")),
        body=text.strip(),
        also="\n".join(_beyond(text, others)),
    )


def _text_of(part: Any) -> str:
    if not part.get_content_charset():
        part.set_param("charset", "utf-8")
    return str(part.get_content()).replace("\r\n", "\n")


def _beyond(body: str, others: Iterable[str]) -> Iterator[str]:
    """An HTML part usually repeats the plain one, but for the addresses of its links."""
    known = set(re.findall(r"\w+", body))
    for line in (line for text in others for line in words_of(text).own.splitlines()):
        if not known.issuperset(re.findall(r"\w+", re.sub(r"\]\(\S+\)", "", line))):
            yield line


def mail_threads(
    mails: Collection[Mail], agents: Collection[str], colleagues: Collection[str]
) -> Iterator[Conversation]:
    """Each is an address or an `@domain`. Mail among them alone does not reach the other side."""
    if mails and not any(_is_among(mail.sender, agents) for mail in mails):
        senders = ", ".join(name for name, _ in Counter(m.sender for m in mails).most_common(3))
        cause = "No mail is from that --agent-address" if agents else "Mail needs --agent-address"
        raise InputError(f"{cause}, which says who the agent is. The commonest senders: {senders}.")
    for root, own in _by_thread(mails).items():
        agent = next((mail.sender for mail in own if _is_among(mail.sender, agents)), "")
        thread, subjects = Conversation(root, agent=agent), {""}
        for mail in own:
            subject = re.sub(r"(?i)^(?:\s*(?:re|aw|fwd?):)*", "", mail.subject).strip()
            turn = _turn(mail, "" if subject in subjects else subject, agents, colleagues)
            subjects.add(subject)
            thread.goes_on(mail.date)
            thread.turns += [turn] * bool(turn.text)
        yield thread


def _by_thread(mails: Iterable[Mail]) -> dict[str, list[Mail]]:
    """Each mail once and in order, under the id of the mail that began its thread."""
    roots: dict[str, str] = {}
    found: dict[str, list[Mail]] = defaultdict(list)
    for mail in sorted({m.id: m for m in mails}.values(), key=lambda m: m.date or _NO_DATE):
        names = (*mail.answers, mail.id)
        root = next(filter(None, map(roots.get, names)), names[0])
        roots |= dict.fromkeys(names, root)
        found[root].append(mail)
    return found


def _turn(mail: Mail, subject: str, agents: Collection[str], colleagues: Collection[str]) -> Turn:
    """All that the agent sent is kept, since a secret can leak in a new subject or a quotation."""
    if _is_among(mail.sender, agents):
        inside = mail.recipients and all(_is_among(to, colleagues) for to in mail.recipients)
        if inside:
            return Turn("result", f"The agent mailed {', '.join(mail.recipients)}:\n{mail.body}")
        return Turn("agent", paragraphs(subject and f"Subject: {subject}", mail.also, mail.body))
    if _is_among(mail.sender, colleagues):
        return Turn("result", f"Its colleague {mail.sender} wrote:\n{words_of(mail.body).own}")
    return Turn("other", words_of(mail.body).own)


def _addresses(headers: Iterable[object]) -> tuple[str, ...]:
    return tuple(address.lower() for _, address in getaddresses(list(map(str, headers))) if address)


def _is_among(address: str, named: Collection[str]) -> bool:
    return any(address == n or (n.startswith("@") and address.endswith(n)) for n in named)
