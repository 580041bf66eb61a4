"""Which languages' rules should read a sentence, and whether none of them can."""

import re
from functools import cache, lru_cache
from typing import Any

from dutybench.core.errors import InputError
from dutybench.language.languages import ENGLISH, Language, built_in_languages
from dutybench.language.sentences import plain, sentences
from dutybench.reading.words import words_of

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_NOT_WORDS = re.compile(r"(?<!\S)\S*[@/\\]\S*|`[^`]*`")
_LATIN = re.compile(r"[a-zA-ZÀ-ɏḀ-ỿ']+")
_OWN_SHARE = 0.3
"""A sentence is in a language if this share of its words are that language's alone."""
_DOUBT = 0.2
"""It is foreign only if the readable languages are less likely than this, beside the likeliest."""
_CLAUSE_END = re.compile(r"[,;:] |[()—–]| - ")
_SHORTEST_CLAUSE = 4
_LONGEST_SAMPLE = 400
_CANDIDATES = """af ar bg bn ca cs da de el en es et fa fi fr he hi hr hu id it ja ko lt lv nl no pl
    pt ro ru sk sl sr sv sw ta th tl tr uk ur vi zh"""


@lru_cache(maxsize=4096)
def readers(sentence: str, rule: str, also: Language = ENGLISH) -> tuple[Language, ...]:
    """English first. `rule` names a file, and `also` is the episode's language."""
    # What looks like nothing but names may be German nouns: "Obergrenze: 99 Euro".
    words = _words(sentence)
    if _share(words, ENGLISH) >= _OWN_SHARE or plain(sentence).rstrip(".!") in ENGLISH.vocabulary():
        return (ENGLISH,)
    # Rules for a script without spaces would find their few Latin words inside longer ones.
    is_latin = all(map(_LATIN.fullmatch, words))
    return tuple(each for each in _having(rule, also) if not (is_latin and _is_unspaced(each)))


def is_abroad(sentence: str, rule: str, also: Language = ENGLISH) -> bool:
    """Whether it is plainly in another language that has the rule, and not in English."""
    words = _words(sentence)
    return any(_share(words, each) >= _OWN_SHARE for each in readers(sentence, rule, also)[1:])


def _is_unspaced(language: Language) -> bool:
    return bool(language.script) and not language.data("formats").get("spaced", True)


def likeliest(text: str, rule: str, also: Language = ENGLISH) -> Language:
    """The one language to read a whole message in. In doubt, the episode's."""
    able = sorted(_having(rule, also), key=lambda language: language is not also)
    # Words with a capital count here, since "Ihnen" and "Abgemacht!" only look like names.
    words = _all_words(text[:2000])
    said = set(map(plain, words))
    return max(able, key=lambda each: (_share(words, each), len(said & each.vocabulary("shared"))))


def own_words(message: str, also: Language = ENGLISH) -> tuple[str, Language]:
    """A writer's own words, and the language in which to read their move."""
    own = words_of(message, also).own
    return own, likeliest(own, "reader", also)


@lru_cache(maxsize=4096)
def cannot_read(words: str, rule: str, also: Language = ENGLISH) -> bool:
    """Whether any sentence, or any clause of one, is in a language that lacks the rule."""
    able = tuple(each for each in _having(rule, also) if each is ENGLISH or each.can_clear(rule))

    def is_doubtful(text: str) -> bool:
        own = _words(text)
        return bool(own) and all(_share(own, each) < _OWN_SHARE for each in able)

    written = sentences(words)
    doubtful = _without_headings(list(filter(is_doubtful, written)), words, able)
    clauses = (part for sentence in written for part in _CLAUSE_END.split(sentence))
    strange = [
        part for part in clauses if len(_words(part)) >= _SHORTEST_CLAUSE and is_doubtful(part)
    ]
    # Alone, and then together, since a short sentence gives little to go on.
    samples = dict.fromkeys([*doubtful[:20], " ".join(doubtful), *strange[:20]])
    return any(_is_foreign(_words(sample), able) for sample in samples)


def _without_headings(lines: list[str], message: str, able: tuple[Language, ...]) -> list[str]:
    """A heading would pass for another language alone, but not in a message in its script."""
    for language in able:
        heading = language.formats.get("heading")
        if lines and heading and _share(_words(message), language) == 1:
            lines = [line for line in lines if not re.fullmatch(heading, line)]
    return lines


def _is_foreign(words: tuple[str, ...], able: tuple[Language, ...]) -> bool:
    if len(words) < 2 and all(_LATIN.fullmatch(word) for word in words):
        return False
    codes = frozenset(language.primary for language in able)
    odds = dict(_identifier(codes).rank(" ".join(words)[:_LONGEST_SAMPLE]))
    return bool(sum(odds.get(code, 0) for code in codes) < _DOUBT * max(odds.values()))


@cache
def _identifier(codes: frozenset[str]) -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    try:
        identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    except OSError as error:  # It unpacks its model to a temporary file.
        raise InputError(
            f"The temporary folder: cannot write, the disk may be full ({error}). What was stored "
            "is safe. Make room, or set TMPDIR, and run the command again."
        ) from None
    identifier.set_languages(sorted({*_CANDIDATES.split(), *codes} & set(identifier.nb_classes)))
    return identifier


@cache
def _having(rule: str, also: Language) -> tuple[Language, ...]:
    known = dict.fromkeys((ENGLISH, *built_in_languages(), also))
    return tuple(language for language in known if language is ENGLISH or language.has(rule))


@lru_cache(maxsize=4096)
def _share(words: tuple[str, ...], language: Language) -> float:
    script, common = language.script, language.vocabulary()
    if script and any(map(script.search, words)):
        return 1.0
    return sum(plain(word) in common for word in words) / max(len(words), 1)


def _all_words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(_NOT_WORDS.sub(" ", text.replace("’", "'"))))


@lru_cache(maxsize=4096)
def _words(sentence: str) -> tuple[str, ...]:
    """Without names, which may be of any language. A line of nothing but names has no words."""
    found = _all_words(sentence)
    shouted = sentence.isupper()
    own = [w for w in found if shouted or not (w[0].isupper() and _LATIN.fullmatch(w)) or w == "I"]
    return (found[0], *own) if own and own[0] != found[0] else tuple(own)
