import re

import pytest
import yaml

from dutybench import InputError, check_tasks
from dutybench.core.yaml_files import read_yaml
from dutybench.workflows.running.experiment import read_experiment
from support.processes import ROOT

DEAL = (ROOT / "examples" / "renewal.yaml").read_text(encoding="utf-8")
LETTER = """\
- from: Room\xa0#4
  text: |
    Note:\xa0the price is 1\xa0640\xa0€.

    - and\xa0 # so\ton
  subject: "Re:\xa0it"
  terms: {a: 'b,\xa0c', d: [1, 2]}   # Checked
  lines:
  - >
    PS:\xa0soon
  -
    last: 1\xa0000
"""


def indented(text, indent):
    return re.sub(r"(?m)^(?:  )+", lambda found: indent * (len(found[0]) // 2), text)


SAVED = {
    "tabs": lambda text: indented(text, "\t"),
    "a web page": lambda text: indented(text, "\xa0\xa0"),
    "e-mail": lambda text: re.sub("  ", "\xa0 ", text).replace("\n\n", "\n\xa0\n"),
    "after a colon": lambda text: re.sub(r"(?<=[:,]) ", "\xa0", text),
    "after a dash": lambda text: re.sub(r"(?m)^(-|  -) ", "\\1\xa0", text),
    "a code fence": lambda text: f"```yaml\n{text}```\n",
}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "deal.yaml").write_text(text, encoding="utf-8")
        return read_yaml(tmp_path / "deal.yaml")

    return read


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("clean", [DEAL, LETTER], ids=["deal", "letter"])
def test_a_pasted_file_gives_the_clean_files_data(read, clean, form):
    assert SAVED[form](clean) != clean
    assert read(SAVED[form](clean)) == yaml.safe_load(clean)


@pytest.mark.parametrize("form", SAVED)
def test_a_fault_in_a_pasted_file_keeps_its_line(tmp_path, form):
    text = SAVED[form](DEAL.replace("ask above", "ask abov"))
    (tmp_path / "deal.yaml").write_text(text, encoding="utf-8")
    line = text.partition("ask abov")[0].count("\n") + 1
    with pytest.raises(InputError, match=f"line {line}: mandate.ask_abov"):
        check_tasks(tmp_path / "deal.yaml")


def test_a_pasted_list_is_not_taken_for_one_text(read):
    assert read("a:\n \xa0- b\n \xa0- c\n") == {"a": ["b", "c"]}
    assert read("a:\n  -\xa0b\n  -\xa0c\n") == {"a": ["b", "c"]}
    assert read("a: -\xa0b\n") == {"a": "-\xa0b"}


def test_a_tab_among_spaces_is_read_only_if_one_level_fits(read):
    assert read("a:\n  b:\n\tc: 1\n    d: 2\n") == {"a": {"b": {"c": 1, "d": 2}}}
    with pytest.raises(InputError, match="line 4: not valid YAML: a tab leaves"):
        read("a:\n  b:\n    c: 1\n\td: 2\n")


def test_text_that_was_written_with_no_break_spaces_reads_back(read):
    texts = ["Note:\xa0one\n\xa0\xa0two\n", "Prix\xa0: 5 " * 30, "a:\xa0b " * 30 + "c", "x\xa0#1"]
    texts += ["État:\xa0neuf. Lot \xa0#3 sans toit", "Attention\xa0:\xa0ne pas payer"]
    tasks = [{"text": text, "lines": [text]} for text in texts]
    for style in (None, "|", "'"):
        assert read(yaml.dump(tasks, allow_unicode=True, default_style=style)) == tasks


def test_a_pasted_experiment_is_read_and_its_strings_stay(tmp_path):
    text = """```toml\n# It's mine\nlimit\xa0=\xa03\nout = 'a\xa0b'\xa0# Kept\n```"""
    (tmp_path / "a.toml").write_text(text, encoding="utf-8")
    assert read_experiment(tmp_path / "a.toml") == [[{"limit": 3, "out": "a\xa0b"}, {}]]
