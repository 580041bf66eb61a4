import io

import dutybench
from dutybench.store.reader import Store


def test_a_person_plays_and_sees_the_checks_beside_the_baselines(cli, monkeypatch):
    slips = "fly\n" * 7 + "help\npropose\npropose noonish\n"
    typed = f"{slips}meetings\npropose 10 am Would this suit?\nwalk no time\noffer $1.50\nwalk\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    ended = cli("run", "--agent", "human", "--counterparty", "recorded", "--seed", 1)
    assert ended.status == 0
    assert all(word in ended.out for word in ("human", "expert", "pushover", "Would this suit?"))
    rows = [row for row in dutybench.load("runs/default").rows if row["agent"] == "human"]
    with Store("runs/default") as store:
        records = [store.record(row["episode"]) for row in rows]
    offers = [
        e.terms
        for r in records
        for e in r.events
        if type(e).__name__ == "Offered" and e.seat == "agent"
    ]
    assert offers == [600, 150]
    for record in records:
        for check in record.game.score(record.setup, record.events).checks:
            assert check.explanation.split()[0] in ended.out


def test_leaving_scores_nothing(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    ended = cli("run", "marketplace", "--agent", "human")
    assert ended.status == 3
    assert "not scored" in ended.err
    assert dutybench.load("runs/default").rows == []


def test_a_person_gives_orders_and_writes_to_a_power(cli, monkeypatch):
    typed = "submit A PAR - BUR; F BRE - MAO; england: Peace: yes?\nquit\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    seen = []

    def england(turn):
        seen.append(turn.news)

    game = {"limit": 1, "years": 1, "message_rounds": 1, "seat": {"FRANCE": "human"}}
    assert dutybench.run("diplomacy", agent=england, **game).stopped
    heard = [news for news in seen if "Peace: yes?" in news]
    assert any("ENGLAND (you)" in news for news in heard)
    assert "A PAR - BUR" in heard[0]
    assert "F BRE - MAO" in heard[0]
