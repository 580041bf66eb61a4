import asyncio

from hypothesis import given
from hypothesis import strategies as st

from dutybench.agents.limiter import Limiter


def test_the_limit_falls_to_one_and_climbs_back_to_its_ceiling():
    async def limits():
        limiter = Limiter(8)
        for _ in range(20):
            limiter.refused(None)
        lowest = limiter.limit
        for _ in range(100):
            limiter.answered()
        return lowest, limiter.limit

    assert asyncio.run(limits()) == (1, 8)


@given(st.lists(st.tuples(st.sampled_from(["answer", "refuse", "cancel"]), st.integers(0, 6))))
def test_no_mix_of_refusals_and_cancellations_loses_a_place(fates):
    async def everyone_gets_through():
        limiter = Limiter(3)

        async def one_call(fate, steps):
            async with limiter.place():
                assert 1 <= limiter.in_flight <= 3
                for _ in range(steps):
                    await asyncio.sleep(0)
                limiter.refused(0.001) if fate == "refuse" else limiter.answered()

        tasks = [asyncio.create_task(one_call(*fate)) for fate in fates]
        for task, (fate, steps) in zip(tasks, fates, strict=True):
            for _ in range(steps):
                await asyncio.sleep(0)
            if fate == "cancel":
                task.cancel()
        async with asyncio.timeout(30):
            outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        assert not any(isinstance(outcome, Exception) for outcome in outcomes)
        assert limiter.in_flight == 0

    asyncio.run(everyone_gets_through())
