import pytest
from msgspec.structs import replace

from models.league.sides import Side
from models.records.game import Ending, Game
from models.records.timeline import Kind, Stat, Timeline
from models.story.ending import finish_of
from tests.support.timelines import PATCH, QUIET, event, with_events

END = 1_800_000
SIEGE = [
    event(END - 40_000, Kind.INHIBITOR, target=2),
    *(event(END - 9_000 + n, Kind.TOWER, tier=3) for n in range(2)),
]
KILLS = [event(END - 30_000 + n, Kind.KILL, target=5 + n, x=7000, y=7000) for n in range(5)]


def finish(*events, attackers=range(5), racers=(), ending=Ending.NEXUS):
    frame_ms = QUIET.frame_ms[:1].repeat(31) + range(0, END + 1, 60_000)
    frames = QUIET.frames[:1].repeat(31, axis=0)
    frames[-1, :, Stat.X :] = 7000
    frames[-1, list(attackers), Stat.X :] = 13_000
    frames[-1, list(racers), Stat.X :] = 1500
    timeline = with_events(Timeline(frame_ms, frames, QUIET.events), *events)
    game = Game("EUW1_1", PATCH, 0, END // 1000, Side.BLUE, ending)
    return finish_of(replace(game, timeline=timeline), timeline, Side.BLUE)


@pytest.mark.parametrize(
    ("kind", "events", "where"),
    [
        ("push", SIEGE, {}),
        ("fight", SIEGE + KILLS[:3], {}),
        ("ace", [*SIEGE, *KILLS, event(KILLS[-1].ms, Kind.ACE)], {}),
        ("backdoor", SIEGE, {"attackers": [0]}),
        ("fight", SIEGE + KILLS[:4], {"attackers": [0]}),
        ("base_race", [*SIEGE, event(END - 5000, Kind.TOWER, side=1, tier=3)], {"racers": [7]}),
        ("surrender", SIEGE, {"ending": Ending.SURRENDER}),
        ("surrender", SIEGE[:1], {}),  # a timeline alone, with the Nexus towers standing
    ],
)
def test_how_it_ended(kind, events, where):
    assert finish(*events, **where).kind == kind


def test_a_push_has_its_lane_and_the_buff_that_was_still_on():
    assert finish(*SIEGE, event(END - 170_000, Kind.BARON))[1:3] == ("bot", Kind.BARON)
    assert finish(*SIEGE, event(END - 190_000, Kind.BARON)).buff is None
