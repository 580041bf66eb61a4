import pytest


@pytest.fixture(autouse=True)
def quick_reports(no_charts):
    """Every run writes a report, whose charts no test here looks at."""
