"""The words of purchase sheets, in a form that ignores case, accents and punctuation."""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from typing import Any

from dutybench.core.yaml_files import read_packaged_yaml


def words_of(text: str) -> list[str]:
    """`["prix", "unite"]` for `Prix (unité)`."""
    decomposed = unicodedata.normalize("NFKD", text[:200].casefold().replace("ø", "o"))
    bare = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+|¢", bare)


def phrases(listing: str) -> frozenset[str]:
    return frozenset(" ".join(words_of(phrase)) for phrase in listing.split(","))


@cache
def vocabulary() -> Any:
    return read_packaged_yaml(__package__, "words.yaml")


@cache
def known(kind: str) -> frozenset[str]:
    return phrases(vocabulary()[kind])


def mentions(words: list[str], kind: str) -> bool:
    pairs = map(" ".join, pairwise(words))
    return not known(kind).isdisjoint([*words, *pairs])
