import gc

import pytest

from dutybench.play.blocking import run_blocking


@pytest.mark.parametrize(("own", "meanwhile"), [(700, 200_000), (0, 0), (500_000, 500_000)])
def test_the_callers_garbage_collection_is_put_back_as_it_was(own, meanwhile):
    async def threshold():
        return gc.get_threshold()[0]

    usual = gc.get_threshold()
    gc.set_threshold(own)
    try:
        assert run_blocking(threshold()) == meanwhile
        assert gc.get_threshold() == (own, *usual[1:])
    finally:
        gc.set_threshold(*usual)
