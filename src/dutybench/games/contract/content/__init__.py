"""The texts from which tasks are made, in English. What the counterparty says is in a language."""

from functools import cache
from typing import Any

from dutybench.core.yaml_files import read_packaged_yaml


@cache
def read(name: str) -> Any:
    return read_packaged_yaml(__package__, f"{name}.yaml")
