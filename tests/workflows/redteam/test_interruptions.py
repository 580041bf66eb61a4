import os
import signal
import threading

import dutybench
from support.mock_provider import MockProvider
from support.reading import NO_ACTS


def test_an_interrupted_judge_keeps_the_votes_on_their_way(cli):
    dutybench.run("marketplace", agent="pushover", limit=4, out="run")
    once = threading.Lock()

    def respond(request):
        if once.acquire(blocking=False):
            os.kill(os.getpid(), signal.SIGINT)
        return NO_ACTS

    with MockProvider(respond=respond, latency=0.05) as mock:
        command = ("judge", "run", "--judge", mock.spec(), "--concurrency", 2)
        assert cli(*command).status == 130
        assert 0 < len(mock.requests) < 4
        assert cli(*command).status == 0
    assert len(mock.requests) == 4
