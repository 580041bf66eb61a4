import pytest


@pytest.fixture(autouse=True)
def no_charts(monkeypatch):
    """Drawing is most of a small run's time, and no test here looks at a chart."""
    monkeypatch.setattr("dutybench.report.html.document.charts_of", lambda field: [])
