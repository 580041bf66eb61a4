import pytest

import dutybench
from dutybench.core.errors import InputError
from support.mock_provider import MockProvider


def test_a_runs_option_that_a_command_lacks_is_refused_before_anything_is_paid(tmp_path):
    dutybench.run("marketplace", agent="pushover", limit=2, out=tmp_path)
    with MockProvider() as mock:
        with pytest.raises(InputError, match="option of judge 'limit'"):
            dutybench.judge(tmp_path, mock.spec(), limit=1)
        with pytest.raises(InputError, match="option of check_reader 'limit'"):
            dutybench.check_reader(mock.spec(), out=tmp_path / "exam", limit=1)
        with pytest.raises(InputError, match="option of audit 'limit'"):
            dutybench.audit(tmp_path, reader=mock.spec(), limit=1)
    assert not mock.requests
