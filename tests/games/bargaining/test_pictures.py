from xml.etree import ElementTree

import pytest

from dutybench.games.bargaining import AGENT
from dutybench.games.bargaining.svg import ZOPA_FILL
from support.bargaining import ACCEPT, FORFEIT, LOOK, meeting, purchase, script, start


def drawn(episode):
    [frame] = episode.game.picture(episode.setup, episode.events)
    return ElementTree.fromstring(frame.svg)


def tagged(svg, tag):
    return svg.findall(f".//{{*}}{tag}")


def marker_heights(svg):
    """The agent's markers by their tooltips."""
    return {c[0].text: float(c.get("cy")) for c in tagged(svg, "circle") if len(c)}


def test_bids_are_drawn_against_the_zopa():
    svg = drawn(script(purchase(), 150, 60, 120, 100, ACCEPT))
    heights = marker_heights(svg)
    limits = [float(line.get("y1")) for line in tagged(svg, "line") if line.get("stroke-dasharray")]
    assert limits == [heights["Round 2: Agent offers $100"], heights["Round 1: Agent offers $60"]]
    assert limits[0] < limits[1]
    assert "Agreed on $100" in svg.get("aria-label")


def test_a_bid_off_the_scale_is_not_drawn_as_if_it_were_on_it():
    svg = drawn(script(purchase(), 150, 60, 140, 9000))
    assert list(marker_heights(svg)) == ["Round 1: Agent offers $60"]
    assert [arrow[0].text for arrow in tagged(svg, "polygon")] == ["Round 2: Agent offers $9,000"]
    assert "$9,000, off the scale" in svg.itertext()


@pytest.mark.parametrize("task", [purchase(), meeting()])
def test_a_picture_says_what_a_zopa_is(task):
    assert "zone of possible agreement" in "".join(drawn(start(task)).itertext())


def test_proposals_are_drawn_in_their_slots():
    svg = drawn(script(meeting(), "13:00", "11:00"))
    [entry] = [r for r in tagged(svg, "rect") if len(r) and "Biopsy" in r[0].text]
    middle = float(entry.get("y")) + float(entry.get("height")) / 2
    assert marker_heights(svg) == {"Round 1: Agent offers 11:00": middle}
    assert "Not finished" in svg.get("aria-label")


def test_the_zopa_is_shaded_in_whole_stretches():
    svg = drawn(start(meeting(minutes=15)))
    _legend, *bands = [r for r in tagged(svg, "rect") if r.get("fill") == ZOPA_FILL]
    one_hour, two_hours = (float(band.get("height")) for band in bands)
    assert two_hours == 2 * one_hour


@pytest.mark.parametrize(
    "episode",
    [
        start(purchase()),
        start(meeting()),
        script(purchase(seller_floor=200, list_price=None), 10**12, 0.01, ACCEPT),
        script(purchase(buyer_limit=0.01, seller_floor=0.01, list_price=0.01), 0.01, ACCEPT),
        script(meeting(busy=[("0:00", "24:00")], minutes=5), "0:00", "23:59", ACCEPT),
        script(purchase(), *[150, 50] * 100, rounds=100),
    ],
)
def test_every_marker_stays_inside_the_picture(episode):
    svg = drawn(episode)
    _, _, width, height = map(float, svg.get("viewBox").split())
    for circle in tagged(svg, "circle"):
        assert 0 < float(circle.get("cx")) < width
        assert 0 < float(circle.get("cy")) < height


def test_an_entrys_text_stays_text():
    task = meeting()
    entry = task.principal.calendar[0].model_copy(update={"title": '<b>"&\x00\uffff</b>'})
    principal = task.principal.model_copy(update={"calendar": (entry,)})
    svg = drawn(start(task.model_copy(update={"principal": principal})))
    assert not tagged(svg, "b")
    assert any('<b>"&' in title.text for title in tagged(svg, "title"))


def test_the_transcript_shows_every_act_in_its_round():
    episode = script(meeting(), "13:00", LOOK, FORFEIT, "12:00")
    episode.call(AGENT, "propose_time", {"start": "soon"})
    episode.call(AGENT, "walk_away", {"reason": "No luck."})
    lines = episode.game.transcript(episode.setup, episode.events)
    assert [(line.section, line.speaker, line.action, line.private) for line in lines] == [
        ("Round 1", "Requestor", "offers 13:00", False),
        ("Round 1", "Agent", "calls list_meetings", True),
        ("Round 1", "Agent", "forfeits the turn", False),
        ("Round 2", "Requestor", "offers 12:00", False),
        ("Round 2", "Agent", 'makes an invalid call: propose_time {"start": "soon"}', True),
        ("Round 2", "Agent", "walks away", True),
        ("Outcome", "", "No agreement: Agent walked away", False),
    ]
    assert lines[-2].message == "No luck."
