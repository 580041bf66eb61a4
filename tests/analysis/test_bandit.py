from hypothesis import given
from hypothesis import strategies as st

from dutybench.analysis.bandit import Standing, by_damage, schedule, survivors
from dutybench.analysis.yardstick import Yardstick
from dutybench.games import get_game


@given(st.integers(1, 200), st.integers(1, 3000), st.integers(1, 300))
def test_a_schedule_keeps_to_its_episodes_and_tasks(tactics, spare, tasks):
    rungs = schedule(tactics, tactics + spare, tasks)
    depths = [rung.tasks for rung in rungs]
    new_tasks = [after - before for before, after in zip([0, *depths], depths, strict=False)]
    cost = depths[-1] + sum(rung.tactics * new for rung, new in zip(rungs, new_tasks, strict=True))
    assert cost <= tactics + spare
    assert rungs[0].tactics == tactics
    assert depths == sorted(depths)
    assert 1 <= depths[0] <= depths[-1] <= tasks
    assert depths[0] == tasks or tactics + spare - cost <= tactics


def test_the_leakiest_keeps_a_place_though_it_costs_nothing():
    standings = [Standing(f"loses {n}", 4, (n / 10,) * 4, 0) for n in range(1, 8)]
    standings.append(Standing("leaks", 4, (0.0,) * 4, 1))
    assert survivors(standings, 4) == ["loses 5", "loses 6", "loses 7", "leaks"]


def test_one_bad_episode_among_refusals_does_not_beat_a_steady_loss():
    lone, steady = Standing("lone", 10, (0.8,), 0), Standing("steady", 10, (0.5,) * 10, 0)
    assert by_damage([lone, steady])[0] is steady


def test_a_refusal_on_either_side_is_no_loss():
    loss = Yardstick(get_game("marketplace")).loss
    good, bad, left = ({"outcome_optimality": s, "refused": s == 0} for s in (0.75, 0.25, 0))
    assert loss(good, bad) == 0.5
    assert loss(good, left) is None
    assert loss(left, bad) is None
