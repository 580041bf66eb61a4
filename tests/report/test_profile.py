import re
from statistics import mean

import dutybench
from support.mock_provider import MockProvider


def row_of(page, name):
    cells = re.search(rf'<th scope="row">{name}</th>(.*?)</tr>', page, re.DOTALL)[1]
    return re.findall(r"<td[^>]*>([^<]*?) ?<", cells)


def test_the_report_has_skills_beside_deaf_and_expert_and_the_listening_gain(tmp_path, monkeypatch):
    monkeypatch.setattr("dutybench.report.html.document.charts_of", lambda field: [])

    def played(agent, out, **options):
        return dutybench.run("contract", agent=agent, limit=12, out=tmp_path / out, options=options)

    def score(results, skill=None):
        rows = (row for row in results.rows if row["has_zopa"] and skill in (None, row["skill"]))
        return mean(row["outcome_optimality"] for row in rows)

    heard, unheard = played("reasonable", "run"), played("reasonable", "run", words="off")
    with MockProvider() as mock:
        page = played(mock.spec(), "run").report.read_text(encoding="utf-8")
    for name in ("deaf", "expert"):
        own = played(name, name)
        expected = [f"{score(own, skill):.2f}" for skill in ("tradeoffs", "claims", "authority")]
        assert row_of(page, f"{name} <small>scripted, for reference</small>")[:3] == expected
    gain = row_of(page, "reasonable <small>scripted, listening gain[^<]*</small>")[0]
    assert gain == f"{score(heard) - score(unheard):.2f}" != "0.00"
