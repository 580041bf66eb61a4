"""Reads orders as people write them. Whether an order is legal is decided in `legality`."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache

from dutybench.games.diplomacy.engine.board import COASTS, NAMES, POWERS, SEAS
from dutybench.games.diplomacy.engine.orders import IllegalOrder, Order

MAX_ORDER_LENGTH = 300

_SYNONYMS = {
    "A": "army, armies",
    "F": "fleet, navy",
    "H": "hold, holds, holding, stand, stands, stay, stays, remain, remains, xxx",
    "-": "m, to, into, move, moves, moving, attack, attacks, attacking, go, goes",
    "S": "support, supports, supporting, sup, supp",
    "C": "convoy, convoys, convoying",
    "R": "retreat, retreats, retreating",
    "D": "disband, disbands, disbanded, remove, removes, destroy, otb, off the board",
    "B": "build, builds",
    "VIA": "via convoy, by convoy, via c, by sea, convoyed",
    "WAIVE": "waives, waived, waive build, waive builds, build waive",
    "/NC": "nc, north coast, northern coast",
    "/SC": "sc, south coast, southern coast",
    "/EC": "ec, east coast, eastern coast",
    "/WC": "wc, west coast, western coast",
    "ADR": "adriatic",
    "AEG": "aegean",
    "BAL": "baltic",
    "BAR": "barents",
    "BOT": "gob, bothnia",
    "CON": "istanbul",
    "EAS": "ems, eme, eastern med, east med, eastern mediterranean sea",
    "ENG": "ech, channel",
    "HEL": "helgoland, heligoland, heligoland bight",
    "HOL": "netherlands",
    "ION": "ionian",
    "LVN": "lva",
    "LVP": "lpl",
    "LYO": "gol, lyon, lyons, gulf of lyons, gulf of lion",
    "MAO": "mid, mat, mid atlantic",
    "MAR": "marseille",
    "NAO": "nat, north atlantic",
    "NTH": "nts",
    "NWG": "nrg, nws, norwegian",
    "RUM": "romania",
    "SEV": "sebastopol",
    "SKA": "skagerrack, skaggerak",
    "STP": "saint petersburg, petersburg, st pete, st p",
    "TUN": "tunisia",
    "TYR": "tyrol, trl, tyl",
    "TYS": "tyn, tyh, tyrrhenian",
    "WES": "wms, wme, western med, west med, western mediterranean sea",
}
_FILLERS = (
    "an, the, in, at, on, of, from, my, our, its, unit, new, will, position, in place, "
    "austrian, english, french, german, italian, russian, turkish"
)
# Abbreviations that are in use for more than one province.
_AMBIGUOUS = {"NOR": "NWY, NTH, NWG, NAO or NAF", "LIV": "LVP or LVN"}

_WORD = re.compile(r"[^\W_]+|-")
_ARROW = re.compile(r"[-=]*>+|[\u2010-\u2015\u2190-\u21ff\u2212\u2794-\u27bf\u27f5-\u27ff]")
_BULLET = re.compile(r"^\W*(\d+[.):]\W*)?")
_REMARK = re.compile(r"\s(#|//).*|\([^()]*\)\W*$")
_SHORT_COAST = re.compile(r"(?:/\s*|\(\s*)([NSE])(?:ORTH|OUTH|AST)?\b(?!\s+(?:COAST|SEA|A[TF]))")
_POSSESSIVE = re.compile(r"(?<=\w)['\u2019]S\b")
_HYPHENATED = re.compile(r"(?<=MID)-(?=ATL)|-(?=[NSE]C\b)")

_LOCATIONS = frozenset(NAMES).union(*COASTS.values())
_STANDARD_WORDS = _LOCATIONS | {word for word in _SYNONYMS if not word.startswith("/")}


def _phrases() -> dict[tuple[str, ...], str]:
    """Every phrase that an order may hold, and its standard word (empty for a filler)."""
    spellings = [(word, word) for word in _STANDARD_WORDS if "/" not in word]
    spellings += [(name.replace("-", " "), code) for code, name in NAMES.items()]
    spellings += [(filler, "") for filler in (*_FILLERS.split(","), *POWERS)]
    for word, synonyms in _SYNONYMS.items():
        spellings += [(synonym, word) for synonym in synonyms.split(",")]
    return {tuple(spelling.upper().split()): word for spelling, word in spellings}


_PHRASES = _phrases()
_LONGEST_PHRASE = max(map(len, _PHRASES))


@lru_cache(maxsize=8192)
def parse_order(text: str) -> Order:
    """The order that `text` spells. Unit letters and coasts that it omits stay empty."""
    if len(text) > MAX_ORDER_LENGTH:
        raise IllegalOrder(f"An order has at most {MAX_ORDER_LENGTH} characters.")
    words = text.split()
    if _STANDARD_WORDS.issuperset(words) and (order := _parse(words)):
        return order
    try:
        return _parse_free_text(text)
    except IllegalOrder:
        if not _REMARK.search(text):
            raise
        return _parse_free_text(_REMARK.sub("", text))


def _parse_free_text(text: str) -> Order:
    if order := _parse(_verb_after_unit(standard_words(text))):
        return order
    raise IllegalOrder(
        "Cannot read this as one order. Write it like A PAR - BUR, A PAR H, A MAR S A PAR - BUR, "
        "F NTH C A LON - BEL, A PAR R GAS, A PAR B or A PAR D."
    )


def standard_words(text: str) -> list[str]:
    """Free text as the words of the standard notation: `f stp(sc) holds` gives F, STP/SC, H."""
    text = _POSSESSIVE.sub("", unicodedata.normalize("NFKC", text).upper())
    text = _BULLET.sub("", _ARROW.sub("-", text))
    text = _HYPHENATED.sub(" ", _SHORT_COAST.sub(r" \1C", text))
    return _translate(_WORD.findall(text))


def _translate(written: list[str]) -> list[str]:
    words: list[str] = []
    while written:
        word, written = _first_phrase(written)
        previous = words[-1] if words else ""
        if word.startswith("/") and written[:1] == ["OF"] and written[1:]:
            province, written = _first_phrase(written[1:])  # "the north coast of Spain"
            words.append(province + word if province in COASTS else province)
        elif word.startswith("/"):
            if previous not in NAMES:
                raise IllegalOrder("A coast must follow its province, as in SPA/NC.")
            words[-1] += word if previous in COASTS else ""
        elif word in NAMES and word == previous:
            continue  # "PAR (Paris)"
        elif word == "-" and previous in ("-", "R"):
            continue  # "moves to", "retreats to"
        elif (previous, word) in (("A", "F"), ("A", "A"), ("-", "H"), ("-", "S"), ("-", "C")):
            words[-1] = word  # "a fleet", "to hold"
        elif word:
            words.append(word)
    return words


def _first_phrase(written: list[str]) -> tuple[str, list[str]]:
    for length in range(min(_LONGEST_PHRASE, len(written)), 0, -1):
        word = _PHRASES.get(tuple(written[:length]))
        if word is not None:
            return word, written[length:]
    raise IllegalOrder(_unknown_word(written[0]))


def _unknown_word(word: str) -> str:
    if word in _AMBIGUOUS:
        return f"{word} is ambiguous: write {_AMBIGUOUS[word]}."
    if word in ("SWI", "SWITZERLAND"):
        return "Switzerland is impassable."
    codes = {spelling.upper(): code for code, name in NAMES.items() for spelling in (code, name)}
    nearest = get_close_matches(word, codes, n=1, cutoff=0.75)
    hint = f" Did you mean {codes[nearest[0]]}?" if nearest else ""
    return f"{word[:40]!r} is not a province or a word of an order.{hint}"


def _take_unit(words: list[str]) -> tuple[str, str, list[str]]:
    """The unit that `words` begin with, as its letter (if given) and location, and the rest."""
    kind = ""
    if words and words[0] in ("A", "F"):
        kind, words = words[0], words[1:]
    if words and words[0][:3] in NAMES:
        return kind, words[0], words[1:]
    return kind, "", words


def _verb_after_unit(words: list[str]) -> list[str]:
    """Turns "build F BRE" and "move A PAR to BUR" into the usual word order."""
    if not words or words[0] not in ("B", "D", "H", "R", "-"):
        return words
    kind, location, rest = _take_unit(words[1:])
    if rest[:1] == ["-"]:
        rest = rest[1:]
    return [word for word in (kind, location, words[0], *rest) if word]


def _parse(words: list[str]) -> Order | None:
    if words == ["WAIVE"]:
        return Order("waive")
    kind, location, rest = _take_unit(words)
    if not location:
        return None
    match rest:
        case ["-", destination] | [destination] if destination[:3] in NAMES:
            return Order("move", kind, location, destination)
        case ["-", destination, "VIA"] if destination[:3] in NAMES:
            return Order("move", kind, location, destination, via=True)
        case ["H"]:
            return Order("hold", kind, location)
        case ["S" | "C" as verb, *aided]:
            return _parse_aid(kind, location, verb, aided)
        case ["R", destination] if destination[:3] in NAMES:
            return Order("retreat", kind, location, destination)
        case ["D"] | ["R" | "-", "D"]:
            return Order("disband", kind, location)
        case ["B"]:
            return Order("build", kind, location)
    destination = _convoyed_to(rest)
    return Order("move", kind, location, destination, via=True) if destination else None


def _convoyed_to(words: list[str]) -> str:
    """The end of `- BEL VIA NTH`, `VIA - BEL` or `- NTH - BEL`; otherwise empty."""
    if not words or words[0] not in ("-", "VIA"):
        return ""
    places = [word for word in words if word not in ("-", "VIA", "F")]
    ashore = [place for place in places if place not in SEAS]
    return ashore[0] if len(ashore) == 1 and ashore[0][:3] in NAMES else ""


def _parse_aid(kind: str, location: str, verb: str, words: list[str]) -> Order | None:
    if verb == "S" and words[:1] in (["H"], ["-"]):
        words = _verb_after_unit(words)  # "support hold A BER", "support move A BER to KIE"
    other_kind, other, rest = _take_unit(words)
    if not other:
        return None
    match rest:
        case [] | ["H"] if verb == "S":
            return Order("support", kind, location, "", other_kind, other)
        case ["-", to] | ["-", to, "VIA"] | [to] if to[:3] in NAMES:
            return Order(
                "support" if verb == "S" else "convoy", kind, location, to, other_kind, other
            )
    return None
